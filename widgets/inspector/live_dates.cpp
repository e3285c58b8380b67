#include "widgets/inspector/live_dates.h"

#include "widgets/charts/lettering.h"

namespace rackatlas {

std::vector<SelectedBatch> batchesOf(const Selected& selected, const Results& results)
{
    std::unordered_set<ObjectId> ids;
    for (const Crumb& object : selected.objects)
        ids.insert(object.id());
    std::vector<SelectedBatch> batches;
    for (const std::shared_ptr<const SiteResult>& result : results.sites) {
        const Site& site = *result->site;
        for (const Batch& batch : result->rollout->batches) {
            if (batch.racks == 0)
                continue;
            if (ids.contains(site.uid))
                batches.push_back({&batch, !batch.datedBy});
            else if (batch.hall && ids.contains(site.halls[*batch.hall]->uid))
                batches.push_back({&batch, batch.datedBy.value_or(site.uid) == site.uid});
            else if (ids.contains(batch.object))
                batches.push_back({&batch, true});
        }
    }
    return batches;
}

QString monthsInWords(const std::vector<int>& months, const Calendar& calendar)
{
    const auto [first, last] = std::ranges::minmax(months);
    if (last == always)
        return said(TR("At the start"));
    const int from = first == always ? std::min(last, 0) : first;
    return from == last ? shown(calendar.inWords(last))
                        : said(TR("%1 to %2"), calendar.inWords(from), calendar.inWords(last));
}

LiveWords liveInWords(const Selected& selected, const Results& results)
{
    std::vector<int> months;
    const Batch* longest = nullptr;
    double waiting = 0;
    for (const auto& [batch, follows] : batchesOf(selected, results)) {
        months.push_back(batch->when.live);
        waiting += batch->waits() > 0 ? batch->racks : 0;
        if (!longest || batch->waits() > longest->waits())
            longest = batch;
    }
    if (!longest)
        return {said(TR("No racks to go live yet."))};
    const int last = std::ranges::max(months);
    if (last == always)
        return {said(TR("Live from the plan's start."))};
    const std::string when = monthsInWords(months, results.assumptions->terms.calendar).toStdString();
    if (waiting == 0)
        return {said(last < 0 ? TR("Live since %1.") : TR("Goes live %1."), when)};
    const Text racks =
        std::ceil(waiting) == 1 ? text(TR("1 rack waits")) : text(TR("%1 racks wait"), countOf(std::ceil(waiting)));
    return {said(longest->powered == longest->when.live ? TR("Goes live %1; %2 up to %3 for power.")
                                                        : TR("Goes live %1; %2 up to %3 for the hall."),
                 when, racks, Amount{(longest->waits() * month).si, Measure::Months}),
            true};
}

} // namespace rackatlas
