// The part of Readings that knows demand and placement.

#include "core/editing/demand_edits.h"
#include "core/evaluation/coverage.h"
#include "core/model/input.h"
#include "core/model/month_amount.h"
#include "core/workload/job_terms.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/readings.h"

#include <algorithm>

namespace rackatlas {

void Readings::readDemand()
{
    const auto* demand = m_selected.only<Demand>();
    const DemandResult* result = demand ? m_results.coverage->demand(demand->uid) : nullptr;
    if (!result)
        return;
    const Need& need = *result->need;
    m_terms.insert(m_terms.end(), {need.base, need.peakOverMean, need.peakHour});
    if (need.inference)
        m_terms.insert(m_terms.end(), {need.inference->parameters, need.inference->apiPrice});
}

bool Readings::addDemandDefault(const Field& field, Reading& reading) const
{
    const auto* demand = m_selected.only<Demand>();
    const bool inRequests = demand && demand->requestsPerSecond;
    if (demand && field.key == "max_rtt_ms") {
        const std::optional<Duration> limit = usualRttLimit(setting(*demand, demand->workload));
        reading.hint = limit ? hintOf(field, limit->si) : said(TR("No limit"));
        reading.estimate = limit.has_value();
    } else if (inRequests && field.key == "model/preset") {
        reading.hint = translated(field.choice(termsOfModel(*demand).preset).label);
    } else if (inRequests && field.key == "model/gated_ffn") {
        reading.hint = editedText(field, termsOfModel(*demand).shape.gatedFfn);
    } else if (field.key == "placement/by" && m_results.coverage->month) {
        reading.hint = shown(monthAmount(*m_results.coverage->month));
    } else if (field.key == "placement/rack_type") {
        const RackType* type = findEntry(m_offered.catalog.rackTypes, rackTypeToPlace(m_selected.plan));
        reading.hint = type ? qt(type->listing.title()) : QString();
    } else {
        return false;
    }
    reading.source = translated(field.whenUnset);
    return true;
}

std::vector<Option> Readings::unmeasuredSites() const
{
    const std::vector<MeasuredRtt>& measured = m_selected.first.as<Demand>()->measured;
    const ObjectId own = m_selected.only<MeasuredRtt>()->site;
    std::vector<Option> options;
    for (const Shared<Site>& site : m_selected.plan.sites)
        if (site->uid == own || std::ranges::count(measured, site->uid, &MeasuredRtt::site) == 0)
            options.push_back({qt(site->name), valueOf(site->uid)});
    std::ranges::sort(options, {}, &Option::label);
    return options;
}

} // namespace rackatlas
