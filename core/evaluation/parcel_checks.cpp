#include "core/evaluation/checks.h"

#include "core/facility/floor.h"
#include "core/facility/parcel.h"

namespace rackatlas {
namespace {

/// More would bury the other findings, so they become one of the site.
constexpr std::size_t mostHallsListed = 20;

Text messageFor(double outside, double floor)
{
    if (outside >= floor * (1 - 1e-9))
        return text(TR("The whole hall, %1, stands outside the parcel. Move the hall, or enlarge the parcel."),
                    amount(floor * squareMetre));
    return text(TR("%1 of the hall's %2 stand outside the parcel. Move the hall, or enlarge the parcel."),
                amount(outside * squareMetre), amount(floor * squareMetre));
}

} // namespace

void checkParcel(SiteResult& result)
{
    const Site& site = *result.site;
    const Boundary boundary = boundaryOf(site);
    if (boundary.empty())
        return;
    if (const auto sides = crossingOf(boundary)) {
        report(result, "parcel-crossed", Severity::Error,
               text(TR("Sides %1 and %2 of the parcel cross, so it has no inside to check the halls "
                       "against. Move or remove a corner."),
                    countOf(static_cast<double>(sides->first + 1)), countOf(static_cast<double>(sides->second + 1))));
        return;
    }

    std::vector<std::pair<const Hall*, Text>> found;
    double allOutside = 0;
    for (const Shared<Hall>& hall : site.halls) {
        const Box box = hall->box();
        const double floor = box.width * box.depth;
        const double outside = floor - areaOf(partWithin(boundary, box));
        if (outside <= floorTolerance * (box.width + box.depth))
            continue;
        allOutside += outside;
        found.emplace_back(hall.get(), messageFor(outside, floor));
    }
    if (found.size() > mostHallsListed)
        report(result, "outside-parcel", Severity::Error,
               text(TR("%1 halls stand outside the parcel, by %2 in all. Enlarge it, or remove them."),
                    countOf(static_cast<double>(found.size())), amount(allOutside * squareMetre)));
    else
        for (const auto& [hall, message] : found)
            report(result, *hall, "outside-parcel", Severity::Error, message);
}

} // namespace rackatlas
