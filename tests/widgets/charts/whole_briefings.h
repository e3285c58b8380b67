#pragma once

// All that a page can say, with its studies done.

#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/network_briefing.h"

#include <algorithm>

namespace rackatlas {

inline Briefing costBriefing(const Results& results, ObjectId scope)
{
    const CostFocus focus(results, scope, Reader::OnPaper);
    const auto comparisons = focus.hasCosts() ? compareCosts(focus.results, scope) : std::nullopt;
    if (!comparisons)
        return costAnswer(focus, nullptr);
    Briefing briefing = costAnswer(focus, &comparisons->options);
    Ledger ledger;
    briefing.charts = costCharts(focus, ledger);
    const auto add = [&](std::vector<Chapter> chapters) {
        std::ranges::move(chapters, std::back_inserter(briefing.chapters));
    };
    add(optionChapters(focus, comparisons->options, ledger));
    add(offerChapters(focus, *comparisons, ledger));
    add(cashChapters(focus, ledger));
    if (const auto risk = studyRisk(focus.results, {scope, usualSamplesFor(focus.subject.sites.size())}))
        add(riskChapters(focus, *risk, ledger));
    return briefing;
}

inline Briefing networkBriefing(const Results& results, ObjectId scope)
{
    const NetworkFocus focus(results, scope);
    Briefing briefing = networkAnswer(focus);
    if (!focus.site)
        return briefing;
    Ledger ledger;
    const auto add = [&briefing](const std::vector<Chapter>& chapters) {
        std::ranges::copy_if(chapters, std::back_inserter(briefing.chapters), [](const Chapter& chapter) {
            return !chapter.title.isEmpty() || !chapter.charts.empty();
        });
    };
    std::vector<FabricCase> fabrics;
    if (focus.fabric->model)
        fabrics = studyFabrics(focus.site, focus.fabric->owner, focus.jobOnFabric());
    std::vector<std::shared_ptr<const JobResult>> splits;
    if (focus.spansSites())
        splits = studySplits(focus.job);
    const std::vector<Chapter> links = linkChapters(focus, splits, ledger, Reader::OnPaper);
    if (focus.spansSites())
        add(links);
    add(fabricChapters(focus, fabrics, ledger));
    add(trainingChapters(focus, ledger));
    if (!focus.spansSites())
        add(links);
    return briefing;
}

} // namespace rackatlas
