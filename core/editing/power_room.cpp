#include "core/editing/power_room.h"

#include "core/editing/fill.h"
#include "core/evaluation/evaluator.h"

#include <algorithm>

namespace rackatlas {

std::optional<int> roomByPower(const Plan& plan, ObjectId siteOrHall, const std::string& rackType,
                               const Library& library)
{
    const Trail trail = locate(plan, siteOrHall);
    const Site* site = trail.within<Site>();
    const Hall* hall = trail.as<Hall>();
    if (!site || (!site->gridCapacity && !(hall && hall->itCapacity)))
        return std::nullopt;

    Plan alone = plan;
    alone.sites = {*site};
    alone.links.clear();
    Evaluator evaluator;
    const auto fits = [&](int racks) {
        const auto results = evaluator.evaluate(fill(alone, siteOrHall, rackType, racks, library).plan);
        return std::ranges::none_of(results->findings, [&](const Finding& finding) {
            const bool ofPower =
                finding.code == "grid-capacity" || (finding.code == "hall-capacity" && finding.object == siteOrHall);
            return ofPower && finding.severity == Severity::Error;
        });
    };
    int fitting = 0;
    int tooMany = 1;
    for (; fits(tooMany); tooMany = std::min(2 * tooMany, mostRacksInOneFill)) {
        if (tooMany == mostRacksInOneFill)
            return std::nullopt;
        fitting = tooMany;
    }
    while (tooMany - fitting > 1) {
        const int middle = (fitting + tooMany) / 2;
        (fits(middle) ? fitting : tooMany) = middle;
    }
    return fitting;
}

} // namespace rackatlas
