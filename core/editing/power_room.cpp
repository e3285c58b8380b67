#include "core/editing/power_room.h"

#include "core/editing/fill.h"
#include "core/editing/most_that_fit.h"
#include "core/evaluation/evaluator.h"
#include "core/evaluation/spare_racks.h"

#include <algorithm>

namespace rackatlas {
std::optional<int> roomByPower(const Plan& plan, ObjectId siteOrHall, const std::string& rackType,
                               const Library& library)
{
    const Trail trail = locate(plan, siteOrHall);
    const Site* site = trail.within<Site>();
    const Hall* hall = trail.as<Hall>();
    if (!site || (!site->gridCapacity && site->gridSteps.empty() && !(hall && hall->itCapacity)))
        return std::nullopt;

    const Plan alone = plan.withOnly(*site);
    Evaluator evaluator;
    const auto fits = [&](int racks) {
        const auto results = evaluator.evaluate(fill(alone, siteOrHall, rackType, racks, library).plan);
        return std::ranges::none_of(results->findings, [&](const Finding& finding) {
            const bool ofPower =
                finding.code == "grid-capacity" || (finding.code == "hall-capacity" && finding.object == siteOrHall);
            return ofPower && finding.severity == Severity::Error;
        });
    };
    return mostThatFit(mostRacksInOneFill, 2, fits);
}

SpareOnBars spareOnBars(const Plan& plan, ObjectId siteOrHall, const std::string& rackType)
{
    const Site* site = locate(plan, siteOrHall).within<Site>();
    if (!site)
        return {};
    const auto results = evaluate(plan.withOnly(*site));
    const SiteResult& whole = *results->sites.front();
    const auto spare = [&](const auto& owner, LimitKind kind) -> std::optional<int> {
        const Stock* densest = densestOf(whole, owner.load);
        const Limit* limit = findLimit(owner.limits, kind);
        if (!densest || densest->type->listing.id != rackType || !limit || limit->spareRacks.value_or(-1) < 0)
            return std::nullopt;
        return static_cast<int>(std::min(limit->spareRacks.value_or(0), 1e9));
    };
    SpareOnBars bars{.power = spare(whole, LimitKind::Grid)};
    if (const HallResult* hall = results->hall(siteOrHall)) {
        bars.space = spare(*hall, LimitKind::Space);
        if (const std::optional<int> own = spare(*hall, LimitKind::HallPower))
            bars.power = std::min(*own, bars.power.value_or(*own));
    }
    return bars;
}

} // namespace rackatlas
