#include "core/studies/air/air_setup.h"

#include "core/airflow/grid.h"
#include "core/facility/layout.h"
#include "core/facility/plant_layout.h"
#include "core/model/input.h"
#include "core/model/tree.h"
#include "core/studies/air/rack_heat.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

// In metres. All are estimates.
constexpr double returnDepth = 1.2;
constexpr double handlerHeight = 2.4;
constexpr double leastClearance = 0.3;

/// A part of a box that starts `from` its centre along its own y.
Box stripOf(const Box& box, double from, double depth)
{
    return {{box.pose.toParent({0, from + depth / 2}), box.pose.rotationDeg}, box.width, std::abs(depth)};
}

class RoomBuilder {
public:
    RoomBuilder(const Results& results, ObjectId hall, AirResolution resolution)
        : m_site(*results.siteAround(hall)),
          m_result(*results.hall(hall)),
          m_hall(*m_result.hall),
          m_catalog(results.plan.catalog),
          m_floor{{}, m_hall.width.si, m_hall.depth.si},
          m_units(airHandlersOf(*m_site.site, m_hall, m_result.plant, m_catalog)),
          m_setup{.hall = hall,
                  .path = locate(results.plan, hall).path(),
                  .containment = m_result.plant.containment,
                  .delivery = setting(m_hall, m_hall.air.delivery),
                  .assumesHandlers = m_hall.existing && !m_hall.hasOwnAirUnits()},
          m_room(m_setup.room)
    {
        const Site& site = *m_site.site;
        const Term<Length> height = input(m_hall, m_hall.air.height);
        const Term<double> leakage = input(m_hall, m_hall.air.leakage);
        const Term<Temperature> supply = input(site, site.airSupply);
        m_setup.inputs = {supply, height, input(m_hall, m_hall.air.delivery), input(site, site.plant.coilApproach)};
        if (m_setup.containment != Containment::None)
            m_setup.inputs.push_back(leakage);
        m_flowPerWatt = flowFor({literal(1)}).si();
        m_room = {.width = m_floor.width,
                  .depth = m_floor.depth,
                  .height = height.si(),
                  .wallLength = 1 / (*leakage * *leakage),
                  .supplyC = supply.si(),
                  .heatCapacity = 1 / (m_flowPerWatt * setting(site, site.plant.airRise).si)};
        m_setup.cellSize = air::cellSizeFor(m_room, resolution.cellSize, resolution.mostCells);
        m_setup.coarsened = m_setup.cellSize > resolution.cellSize;
        m_returnFrom = m_room.height - std::max(std::min(returnDepth, m_room.height / 5),
                                                std::min(m_setup.cellSize, m_room.height / 4));
    }

    AirSetup finish(const Stages* stages) &&
    {
        addRows(stages);
        addHandlers();
        if (m_setup.containment == Containment::HotAisle)
            m_room.contained.push_back({m_floor, m_returnFrom, m_room.height});
        return std::move(m_setup);
    }

private:
    Term<Flow> flowFor(const Term<Power>& heat) const
    {
        return airflowFor(*m_site.site, heat, constant(TR("No air to spare"), 1.0, ""), m_site.weather->pressure);
    }

    /// A rack's vents must end where its solid cells do, or air takes a short cut over the top.
    double inLayers(double height) const
    {
        const double layer = m_room.height / air::countsOf(m_room, m_setup.cellSize)[2];
        return layer * std::max(1.0, std::min(std::round(height / layer), std::floor((m_returnFrom - 0.1) / layer)));
    }

    bool isInside(Point point) const { return m_floor.excess(point) <= 0; }

    void addRows(const Stages* stages)
    {
        const auto heats = roomHeatByType(m_result, m_catalog);
        double count = 0;
        for (const Shared<Row>& row : m_hall.rows) {
            m_obstacles.push_back(boxOf(*row, m_catalog));
            for (const Run& run : row->runs)
                count += run.count;
        }
        for (const PlacedUnit& unit : m_units)
            m_obstacles.push_back(unit.box);
        m_setup.hasTooManyRacks = count > mostAirRacks;
        Power later;
        for (std::size_t index = 0; index < m_hall.rows.size() && !m_setup.hasTooManyRacks; ++index) {
            const Row& row = *m_hall.rows[index];
            if (!stages || stages->of(row.uid).stage == Stage::Live) {
                addRow(row, m_obstacles[index], heats);
                continue;
            }
            for (const Run& run : row.runs)
                if (const auto found = heats.find(run.rackType); found != heats.end())
                    later += static_cast<double>(run.count) * found->second;
        }
        Power drawn;
        for (const AirRack& rack : m_setup.racks)
            drawn += rack.heat;
        m_setup.heat = worked(TR("Heat to the air"), drawn,
                              TR("The part of the hall's that comes from the racks drawn in it, at their design load."),
                              {m_result.plant.roomHeat});
        m_setup.undrawn = std::max(Power{}, *m_result.plant.roomHeat - drawn - later);
        m_setup.needed = named(TR("Air that the racks draw"), Measure::Airflow, same(flowFor(m_setup.heat)));
    }

    void addRow(const Row& row, const Box& box, const std::map<std::string, Power, std::less<>>& heats)
    {
        const std::vector<Position> positions = positionsOf(row, m_catalog);
        const std::vector<Box> near = obstaclesNear(box);
        double height = 0;
        double flow = 0;
        for (std::size_t place = 0; place < positions.size(); ++place) {
            const Position& position = positions[place];
            const double own = inLayers(heightOf(*position.type));
            if (!isInside(position.box.pose.centre))
                continue;
            height = std::max(height, own);
            const auto heat = heats.find(position.type->listing.id);
            if (heat == heats.end())
                continue;
            const Box standing{position.box.pose, position.box.width, box.depth};
            addRack({row.uid, place, nameOf(row, position.number), standing, own, heat->second,
                     inletLimitsOf(setting(*position.type, position.type->airClass), m_site.site->place.elevation),
                     heat->second > Power{} && isBlocked(standing, near)});
            flow += heat->second.si * m_flowPerWatt;
        }
        if (height == 0)
            return;
        m_room.solids.push_back({box, 0, height});
        contain(box, height);
        if (flow > 0 && m_setup.delivery == AirDelivery::ColdAisles)
            m_room.tiles.push_back({{stripOf(box, -box.depth / 2, -aisle::cold / 2), 0, 0}, flow});
    }

    /// Half an aisle, so that two rows make a whole one. It reaches into the racks, to hold their faces on any grid.
    void contain(const Box& row, double height)
    {
        if (m_setup.containment == Containment::ColdAisle)
            m_room.contained.push_back({stripOf(row, 0, -(row.depth + aisle::cold) / 2), 0, height});
        if (m_setup.containment != Containment::HotAisle)
            return;
        const double chimney = std::max(aisle::hot / 2, 1.05 * m_setup.cellSize);
        m_room.contained.push_back({stripOf(row, 0, (row.depth + aisle::hot) / 2), 0, height});
        m_room.contained.push_back({stripOf(row, (row.depth + aisle::hot) / 2, -chimney), 0, m_room.height});
    }

    /// Its exhaust is mixed. Else its top band would feed on itself, and the more so the finer the grid.
    void addRack(AirRack rack)
    {
        const Box front = stripOf(rack.box, -rack.box.depth / 2, 0);
        const Box back = stripOf(rack.box, rack.box.depth / 2, 0);
        const double heat = rack.heat.si / bandsInRack;
        for (std::size_t band = 0; band < bandsInRack; ++band) {
            const double bottom = rack.height * static_cast<double>(band) / bandsInRack;
            const double top = bottom + rack.height / bandsInRack;
            m_room.heaters.push_back({{front, bottom, top}, {back, 0, rack.height}, heat * m_flowPerWatt, heat});
        }
        m_setup.racks.push_back(std::move(rack));
    }

    std::vector<Box> obstaclesNear(const Box& row) const
    {
        const Box around{row.pose, row.width, row.depth + 2 * leastClearance};
        const double reach = std::hypot(around.width, around.depth) / 2;
        std::vector<Box> near;
        for (const Box& other : m_obstacles) {
            const Point apart = other.pose.centre - row.pose.centre;
            if (&other != &row && std::max(std::abs(apart.x), std::abs(apart.y)) < reach + other.width + other.depth &&
                overlapDepth(around, other) > 0)
                near.push_back(other);
        }
        return near;
    }

    bool isBlocked(const Box& rack, std::span<const Box> near) const
    {
        return std::ranges::any_of(std::array{-1.0, 1.0}, [&](double side) {
            const Point point = rack.pose.toParent({0, side * (rack.depth / 2 + leastClearance - floorTolerance)});
            return !isInside(point) ||
                   std::ranges::any_of(near, [&](const Box& other) { return other.excess(point) < 0; });
        });
    }

    /// One that stands outside works through the wall that is nearest to it.
    Box openingOf(const Box& unit) const
    {
        const Point centre = unit.pose.centre;
        const Point half{m_floor.width / 2, m_floor.depth / 2};
        const bool atEnd = std::abs(centre.x) - half.x > std::abs(centre.y) - half.y;
        return {{{std::clamp(centre.x, -half.x, half.x), std::clamp(centre.y, -half.y, half.y)}, atEnd ? 90.0 : 0.0},
                unit.width,
                0};
    }

    air::Cooler coolerAt(const Box& unit)
    {
        const double top = std::min(handlerHeight, m_returnFrom - 0.1);
        air::Cooler cooler;
        Box face = stripOf(unit, unit.depth / 2, 0);
        if (!isInside(unit.pose.centre)) {
            face = openingOf(unit);
            cooler.intake = {face, m_returnFrom, m_room.height};
        } else if (m_setup.containment == Containment::HotAisle) {
            cooler.intake = {unit, m_returnFrom, m_room.height};
        } else {
            cooler.intake = {unit, top, top};
        }
        if (m_setup.delivery == AirDelivery::Room)
            cooler.outlet = {face, 0, top};
        return cooler;
    }

    /// The share of the way to its water that a coil takes the air, at a part of its rated flow.
    double effectivenessOf(const AirRating& rating, double partOfFlow, double approach) const
    {
        const double ratedFall = rating.capacity.si() / (rating.airflow.si() * m_room.heatCapacity);
        return 1 - std::pow(approach / (ratedFall + approach), 1 / partOfFlow);
    }

    void addHandlers()
    {
        std::vector<AirRating> ratings;
        std::vector<Term<Flow>> flows;
        std::vector<Term<Power>> capacities;
        auto names = std::make_shared<std::vector<std::string>>();
        for (const PlacedUnit& unit : m_units) {
            if (isInside(unit.box.pose.centre))
                m_room.solids.push_back({unit.box, 0, std::min(handlerHeight, m_returnFrom - 0.1)});
            m_setup.handlers.push_back({unit.own ? unit.own->uid : m_hall.uid, unit.name()});
            if (unit.hasFailed())
                continue;
            m_setup.handlers.back().cooler = m_room.coolers.size();
            m_room.coolers.push_back(coolerAt(unit.box));
            const AirRating& rating = ratings.emplace_back(ratingOf(m_hall, unit.own, m_catalog));
            flows.push_back(rating.airflow);
            capacities.push_back(rating.capacity);
            names->push_back(unit.name());
        }
        const Power all = *m_setup.heat + m_setup.undrawn;
        const Term<double> share =
            worked(TR("The drawn racks' share of the heat"), all > Power{} ? *m_setup.heat / all : 1.0,
                   TR("Load that is not drawn takes the rest of the air handlers."),
                   {m_setup.heat, m_result.plant.roomHeat}, Measure::Share);
        const Term<Flow> rated = total(TR("Flow of the working air handlers"), flows, names, Measure::Airflow);
        m_setup.mostFlow = named(TR("The most air for these racks"), Measure::Airflow, rated * share);
        m_setup.capacity = named(TR("Cooling for these racks"),
                                 total(TR("Capacity of the working air handlers"), capacities, names) * share);
        // Unless it is typed, it is the least that any hall is sized for, so that containment alone tells layouts
        // apart.
        const Term<Flow> wanted = named(TR("Air called for"), Measure::Airflow,
                                        m_setup.needed * input(m_hall, m_hall.air.oversupply, same(usualOversupply())));
        m_setup.supplied = worked(TR("Air supplied"), std::min(*wanted, *m_setup.mostFlow),
                                  TR("What is called for, as far as the working air handlers move it."),
                                  {wanted, m_setup.mostFlow}, Measure::Airflow);
        if (*m_setup.supplied == Flow{}) {
            m_room.coolers.clear();
            return;
        }
        const double approach = std::max(1.0, setting(*m_site.site, m_site.site->plant.coilApproach).si);
        for (std::size_t index = 0; index < ratings.size(); ++index) {
            air::Cooler& cooler = m_room.coolers[index];
            cooler.flow = m_setup.supplied.si() * ratings[index].airflow.si() / rated.si();
            cooler.effectiveness = effectivenessOf(ratings[index], *m_setup.supplied / *m_setup.mostFlow, approach);
            cooler.waterC = m_room.supplyC - approach;
        }
    }

    const SiteResult& m_site;
    const HallResult& m_result;
    const Hall& m_hall;
    const Catalog& m_catalog;
    Box m_floor;
    std::vector<PlacedUnit> m_units;
    /// The rows, then the air handlers.
    std::vector<Box> m_obstacles;
    AirSetup m_setup;
    air::Room& m_room;
    double m_flowPerWatt = 0;
    /// The height above which air goes back to the air handlers.
    double m_returnFrom = 0;
};

} // namespace

/// The limits are those of ASHRAE's Thermal Guidelines, 5th edition, second-hand. Their fall with height is an
/// estimate.
InletLimits inletLimitsOf(AirClass grade, Length elevation)
{
    constexpr std::array allowable{32.0, 35.0, 40.0, 45.0, 25.0};
    constexpr std::array metresForOneKelvin{300.0, 300.0, 175.0, 125.0, 500.0};
    constexpr double fallsAbove = 900;
    const auto index = static_cast<std::size_t>(grade);
    const double most = allowable.at(index) - std::max(0.0, elevation.si - fallsAbove) / metresForOneKelvin.at(index);
    return {grade, std::min(most, grade == AirClass::H1 ? 22.0 : 27.0), most};
}

const char* nameOf(AirClass grade)
{
    return RackType::schema().field("air_class")->choice(grade).label;
}

AirSetup airSetupOf(const Results& results, ObjectId hall, const Stages* stages, AirResolution resolution)
{
    return RoomBuilder(results, hall, resolution).finish(stages);
}

} // namespace rackatlas
