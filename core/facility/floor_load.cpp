#include "core/facility/floor_load.h"

#include "core/facility/layout.h"
#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {

Term<Length> aisleShareOf(const Hall& hall, const Catalog& catalog)
{
    constexpr double usualShare = (aisle::cold + aisle::hot) / 2;
    std::vector<Box> claims;
    claims.reserve(hall.rows.size());
    for (const Shared<Row>& row : hall.rows) {
        Box& claim = claims.emplace_back(boxOf(*row, catalog));
        claim.pose.centre = claim.pose.toParent({0, (aisle::hot - aisle::cold) / 4});
        claim.depth += usualShare;
    }
    // Two rows whose claims overlap each give up half of that, in front or behind.
    std::vector<std::array<double, 2>> lost(claims.size());
    for (const Overlap& overlap : overlapsAmong(claims, 4 * claims.size() + 1)) {
        for (const auto& [own, other] : {std::pair{overlap.first, overlap.second}, {overlap.second, overlap.first}}) {
            double& side = lost[own][claims[own].pose.toLocal(claims[other].pose.centre).y > 0 ? 1 : 0];
            side = std::max(side, overlap.depth / 2);
        }
    }
    double most = 0;
    for (const auto& [front, back] : lost)
        most = std::max(most, front + back);
    return {{steps::leaf(TR("Half of each aisle"), std::max(0.0, usualShare - most), Measure::Length, Origin::Drawn,
                         TR("In the tightest row, and of no more than 1.8 m in front and 1.2 m behind"))}};
}

Term<FloorLoad> floorLoadOf(const Stock& item, const Term<Length>& aisleShare)
{
    const RackType& type = *item.type;
    const Term<FloorLoad> load = item.each.weight / (input(type, type.width) * (input(type, type.depth) + aisleShare));
    return namedFor(type.listing.title(), TR("Floor load"), Measure::FloorLoad, load);
}

Term<Mass> pointLoadOf(const Stock& item)
{
    static const Term<double> feet = constant(TR("Feet"), 4.0, Measure::Count, TR("One at each corner"));
    return namedFor(item.type->listing.title(), TR("Point load"), item.each.weight / feet);
}

} // namespace rackatlas
