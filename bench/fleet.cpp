#include "bench/fleet.h"

#include "core/editing/fill.h"
#include "core/exchange/projects.h"
#include "core/model/validation.h"
#include "widgets/theme/bundle.h"

#include <array>

namespace rackatlas::bench {
namespace {

/// Data-centre metros, from west to east.
constexpr std::array<GeoPoint, 25> metros{{
    {45.6, -121.2}, {37.4, -121.9}, {33.4, -112.0}, {20.6, -100.4}, {32.8, -96.8}, {41.9, -87.9}, {39.0, -77.5},
    {45.5, -73.6},  {-33.4, -70.7}, {-23.2, -46.9}, {53.3, -6.4},   {40.5, -3.7},  {48.9, 2.4},   {6.6, 3.3},
    {50.1, 8.6},    {52.2, 21.0},   {65.6, 22.1},   {-26.1, 28.1},  {24.4, 54.6},  {19.1, 73.0},  {1.5, 103.7},
    {41.0, 113.1},  {37.5, 127.0},  {35.8, 140.1},  {-33.8, 150.9},
}};

/// One campus of 100,000 GPUs for every nine smaller sites; the mean is 280.
constexpr std::array racksOfSites{1400, 480, 288, 192, 144, 96, 80, 56, 40, 24};

Plan fleetOf(std::size_t sites)
{
    Plan plan;
    const std::size_t perMetro = sites / metros.size();
    for (std::size_t index = 0; index < sites; ++index) {
        const GeoPoint metro = metros[index / perMetro];
        const std::size_t line = index % perMetro / 5;
        const std::size_t column = index % perMetro % 5;
        const GeoPoint position{metro.lat + 0.2 * static_cast<double>(line),
                                metro.lon - 0.2 * static_cast<double>(column)};
        const Edited placed = addSite(std::move(plan), position, library());
        const ObjectId site = placed.added.front();
        plan = fill(placed.plan, site, index % 2 == 0 ? "gb300-nvl72" : "gb200-nvl72",
                    racksOfSites[index % racksOfSites.size()], library())
                   .plan;
        if (index % 3 == 0)
            plan = withChanged<Site>(plan, site, [](Site& target) { target.heatRejection = HeatRejection::Tower; });
    }
    for (std::size_t index = 0; index < sites; ++index)
        plan = addLink(plan, plan.sites[index]->uid, plan.sites[(index + 1) % sites]->uid, {}).plan;
    checkPlan(plan);
    return plan;
}

} // namespace

const Library& library()
{
    static const Library loaded = loadLibrary(bundledResources());
    return loaded;
}

const Plan& millionGpuFleet()
{
    static const Plan fleet = fleetOf(50);
    return fleet;
}

const Plan& tenfoldFleet()
{
    static const Plan fleet = fleetOf(500);
    return fleet;
}

} // namespace rackatlas::bench
