#include "core/evaluation/hall_check.h"
#include "core/evaluation/rack_tally.h"
#include "core/facility/floor_load.h"
#include "core/model/cabinets.h"
#include "core/model/input.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// "4 racks need up to 142 kW each (GB300 NVL72)", for a pattern of one rack and one of several.
Text whoNeeds(const RackTally& tally, const char* ofOne, const char* ofMany)
{
    const std::string& type = tally.worst->type->listing.title();
    const Amount need = tally.limit.usedAmount();
    if (tally.unserved <= 1)
        return text(ofOne, type, need);
    return text(ofMany, countOf(tally.unserved),
                tally.limit.rackTypes.size() > 1 ? text(TR("such as %1"), type) : text(TR("of %1"), type), need);
}

class RackCheck : public HallCheck {
public:
    using HallCheck::HallCheck;

    void run()
    {
        checkFeed();
        checkAir();
        checkFloor();
        checkRackUnits();
    }

private:
    template <typename Each>
    std::vector<AnyTerm> needs(const Each& each) const
    {
        std::vector<AnyTerm> all(m_load.stock.size());
        std::ranges::transform(m_load.stock, all.begin(), each);
        return all;
    }

    template <typename Each>
    std::vector<Provision> provisions(WorkKind kind, const Each& capacityOf) const
    {
        std::vector<Provision> all;
        for (const Work* work : worksOf(m_hall, kind)) {
            const AnyTerm capacity = capacityOf(*work);
            all.push_back({namedFor(work->name, TR("After works"), capacity.step->measure, capacity),
                           static_cast<double>(work->racks)});
        }
        return all;
    }

    RackTally record(const RackDemand& demand)
    {
        RackTally result = tally(m_load, demand);
        m_result.limits.push_back(result.limit);
        return result;
    }

    void recordDesigned(LimitKind kind, const std::vector<AnyTerm>& all)
    {
        m_result.limits.push_back(designedLimit(kind, std::ranges::max(all, {}, &AnyTerm::si)));
    }

    static int positionsFor(const RackTally& tally) { return static_cast<int>(std::min(tally.unserved, 1e7)); }

    static Text forPositions(const RackTally& tally, const char* ofOne, const char* ofMany, Amount size)
    {
        return tally.unserved == 1 ? text(ofOne, size) : text(ofMany, size, countOf(tally.unserved));
    }

    /// A new feed is sized on the peak, so that it brings no warning.
    Fix feedFix(const RackTally& tally) const
    {
        if (!m_hall.existing)
            return {text(TR("Design the feed to fit")),
                    {{&fieldOf(&m_hall.feed.amps), {}}, {&fieldOf(&m_hall.feed.circuits), {}}}};
        double peak = tally.need;
        for (const Stock& item : m_load.stock)
            if (std::ranges::count(tally.limit.rackTypes, item.type->listing.id) > 0)
                peak = std::max(peak, item.each.peak.si());
        const Power each = roundedUpTidily(peak) * watt;
        return fixByWork(
            forPositions(tally, TR("Feed a position with %1"), TR("Feed %2 positions with %1 each"), amount(each)),
            {.name = "Rack feeds", .kind = WorkKind::Feed, .racks = positionsFor(tally), .power = each});
    }

    void checkFeed()
    {
        RackDemand demand{LimitKind::RackFeed, needs([](const Stock& item) { return item.each.design; }),
                          m_result.feed.capacity,
                          provisions(WorkKind::Feed, [](const Work& work) { return input(work, work.power); })};
        const RackTally found = record(demand);
        const Limit& limit = found.limit;
        if (m_result.feed.designed) {
            m_result.limits.back().state = LimitState::Designed;
        } else if (limit.state == LimitState::Unknown) {
            add(limit, "rack-feed",
                m_hall.feed.volts ? static_cast<const void*>(&m_hall.feed.amps) : &m_hall.feed.volts,
                text(TR("A rack of %1 needs %2, and this existing hall's feed is not known. Give its voltage and "
                        "breaker."),
                     found.worst->type->listing.title(), limit.usedAmount()));
        } else if (limit.state == LimitState::Over) {
            add(limit, "rack-feed", &m_hall.feed.amps,
                text(m_result.feed.sources > 1
                         ? TR("%1, which is %2 over the %3 that the feed gives with one source lost.")
                         : TR("%1, which is %2 over the feed's %3."),
                     whoNeeds(found, TR("A rack of %1 needs %2"), TR("%1 racks %2 need %3 each")), limit.excess(),
                     limit.capacityAmount()))
                .fix = feedFix(found);
        } else {
            demand.needs = needs([](const Stock& item) { return item.each.peak; });
            checkPeak(tally(m_load, demand));
        }
    }

    void checkPeak(const RackTally& found)
    {
        if (found.limit.state != LimitState::Over)
            return;
        Finding& finding = report(m_site, m_hall, "rack-feed", Severity::Warning,
                                  text(TR("%1, above the feed's %2, and may trip a breaker. Give the rack type a power "
                                          "cap, or strengthen the feed."),
                                       whoNeeds(found, TR("A rack of %1 peaks at %2"), TR("%1 racks %2 peak at %3")),
                                       found.limit.capacityAmount()));
        finding.field = &fieldOf(&m_hall.feed.amps);
        finding.fix = feedFix(found);
    }

    /// What the room's air and a door take together; without a value while either is unknown.
    static Term<Power> together(const Term<Power>& air, const Term<Power>& door)
    {
        if (!air.hasValue() || !door.hasValue())
            return air.hasValue() ? door : air;
        return *door == Power{} ? air : named(TR("Air and rear door"), air + door);
    }

    std::optional<Fix> airFix(const RackTally& tally, Power air) const
    {
        const Power need = tally.need * watt;
        if (!m_hall.existing && need <= mostAirPerRack) {
            const double raised = roundedUpTidily(need / kilowatt);
            return fixBySetting(text(TR("Design it for %1"), amount(raised * kilowatt)), fieldOf(&m_hall.airPerRack),
                                raised);
        }
        if (need - air > mostPerRearDoor)
            return std::nullopt;
        // A door is sized on all of its rack's heat where it can be, which leaves the room as it was.
        const Power door = std::min(roundedUpTidily(need.si) * watt, mostPerRearDoor);
        if (m_hall.existing)
            return fixByWork(
                forPositions(tally, TR("Fit a rear door of %1"), TR("Fit %2 rear doors of %1"), amount(door)),
                {.name = "Rear doors", .kind = WorkKind::RearDoors, .racks = positionsFor(tally), .power = door});
        Fix fix =
            fixBySetting(text(TR("Fit rear doors of %1"), amount(door)), fieldOf(&m_hall.rearDoor), door / kilowatt);
        if (m_hall.cooling == HallCooling::Air)
            fix.values.emplace_back(&fieldOf(&m_hall.cooling), "rear_door");
        return fix;
    }

    void checkAir()
    {
        static const Term<Power> most =
            constant(TR("The most that air takes"), mostAirPerRack, TR("Estimate: air cooling ends near 50 kW a rack"));
        static const Term<Power> mostDoor =
            constant(TR("The most that a rear door takes"), mostPerRearDoor, TR("Estimate"));
        const Term<Power> air = m_hall.airPerRack || m_hall.existing ? rating(m_hall.airPerRack) : most;
        const Term<Power>& door = m_result.plant.doorRating;
        const auto withDoor = [&](const Work& work) {
            return air.hasValue() ? together(air, input(work, work.power)) : input(work, work.power);
        };
        const RackTally found =
            record({LimitKind::AirHeat, needs([](const Stock& item) { return item.airHeat; }), together(air, door),
                    provisions(WorkKind::RearDoors, withDoor), air.hasValue() ? air : door,
                    together(air.hasValue() ? air : most, door.hasValue() ? door : mostDoor)});
        const Limit& limit = found.limit;
        if (limit.state == LimitState::Unknown)
            add(limit, "rack-air-heat", air.hasValue() ? &m_hall.rearDoor : &m_hall.airPerRack,
                text(air.hasValue() ? TR("A rack of %1 gives %2 to the air, and what this existing hall's rear doors "
                                         "take is not known. Give their rating.")
                                    : TR("A rack of %1 gives %2 to the air, and what this existing hall's air takes is "
                                         "not known. Give its air per rack."),
                     found.worst->type->listing.title(), limit.usedAmount()));
        if (limit.state != LimitState::Over)
            return;
        std::optional<Fix> fix = airFix(found, *air);
        add(limit, "rack-air-heat", &m_hall.airPerRack,
            text(fix ? TR("%1, which is %2 over the %3 that the hall takes from a rack.")
                     : TR("%1, which is %2 over the %3 that the hall takes from a rack. Even rear doors cannot take "
                          "that: use fewer servers, or cold plates."),
                 whoNeeds(found, TR("A rack of %1 gives %2 to the air"), TR("%1 racks %2 give %3 each to the air")),
                 limit.excess(), limit.capacityAmount()))
            .fix = std::move(fix);
    }

    /// One work serves both limits, for every rack that needs either.
    Fix floorWorks(const RackTally& spread, const RackTally& point, const RackDemand& spreadDemand,
                   const RackDemand& pointDemand) const
    {
        const RackTally& more = spread.unserved >= point.unserved ? spread : point;
        const auto highest = [](const RackDemand& demand) {
            return roundedUpTidily(worksMargin * std::ranges::max(demand.needs, {}, &AnyTerm::si).si());
        };
        const Work work{.name = "Stronger floor",
                        .kind = WorkKind::Floor,
                        .racks = positionsFor(more),
                        .floorRating = {highest(spreadDemand)},
                        .pointRating = {highest(pointDemand)}};
        return fixByWork(text(more.unserved == 1 ? TR("Strengthen a position to %1, %2 on each foot")
                                                 : TR("Strengthen %3 positions to %1, %2 on each foot"),
                              amount(work.floorRating), amount(work.pointRating), countOf(more.unserved)),
                         work);
    }

    Fix raising(const void* member, const RackTally& tally) const
    {
        const Field& field = fieldOf(member);
        const double raised = roundedUpTidily(tally.need);
        return fixBySetting(text(TR("Design it for %1"), Amount{raised, field.unit.measure}), field, raised);
    }

    template <typename T>
    RackTally recordFloor(const RackDemand& demand, const std::optional<T>& member)
    {
        if (member || m_hall.existing)
            return record(demand);
        recordDesigned(demand.kind, demand.needs);
        return {m_result.limits.back()};
    }

    void checkFloor()
    {
        static const Term<Mass> anyFloor =
            constant(TR("What any data hall's floor carries"), 200 * kilogram,
                     TR("Estimate: the working load of the lightest class of access floor, 2 kN"));
        const Term<Length> aisles = aisleShareOf(m_hall, m_site.assumptions->catalog);
        const RackDemand spreadDemand{
            LimitKind::FloorLoad, needs([&](const Stock& item) { return floorLoadOf(item, aisles); }),
            rating(m_hall.floorRating),
            provisions(WorkKind::Floor, [](const Work& work) { return input(work, work.floorRating); })};
        const RackDemand pointDemand{
            LimitKind::PointLoad, needs(pointLoadOf), rating(m_hall.pointRating),
            provisions(WorkKind::Floor, [](const Work& work) { return input(work, work.pointRating); }), anyFloor};
        const RackTally spread = recordFloor(spreadDemand, m_hall.floorRating);
        const RackTally point = recordFloor(pointDemand, m_hall.pointRating);
        if (const Limit& limit = spread.limit; limit.state == LimitState::Unknown)
            add(limit, "floor-load", &m_hall.floorRating,
                text(TR("A rack of %1 loads the floor with %2, and what this existing floor carries is not known. Give "
                        "its rating."),
                     spread.worst->type->listing.title(), limit.usedAmount()));
        else if (limit.state == LimitState::Over)
            add(limit, "floor-load", &m_hall.floorRating,
                text(TR("%1, which is %2 over its rating of %3."),
                     whoNeeds(spread, TR("A rack of %1 loads the floor with %2"),
                              TR("%1 racks %2 load the floor with %3")),
                     limit.excess(), limit.capacityAmount()))
                .fix = m_hall.existing ? floorWorks(spread, point, spreadDemand, pointDemand)
                                       : raising(&m_hall.floorRating, spread);
        if (const Limit& limit = point.limit; limit.state == LimitState::Unknown)
            add(limit, "point-load", &m_hall.pointRating,
                text(TR("A rack of %1 puts %2 on each foot, and what this existing floor carries there is not known. "
                        "Give its point rating."),
                     point.worst->type->listing.title(), limit.usedAmount()));
        else if (limit.state == LimitState::Over)
            add(limit, "point-load", &m_hall.pointRating,
                text(TR("%1, which is %2 over the floor's point rating of %3."),
                     whoNeeds(point, TR("A rack of %1 puts %2 on each foot"), TR("%1 racks %2 put %3 on each foot")),
                     limit.excess(), limit.capacityAmount()))
                .fix = m_hall.existing ? floorWorks(spread, point, spreadDemand, pointDemand)
                                       : raising(&m_hall.pointRating, point);
        else if (limit.capacity.step == anyFloor.step)
            report(
                m_site, m_hall, "point-load", Severity::Note,
                text(TR("The point rating is not given. The racks' %1 on each foot are taken to pass, since any data "
                        "hall's floor should carry %2."),
                     limit.usedAmount(), limit.capacityAmount()))
                .field = &fieldOf(&m_hall.pointRating);
    }

    /// It shows the fullest cabinet.
    void checkRackUnits()
    {
        std::optional<Limit> fullest;
        std::vector<std::string> broken;
        std::vector<TypeUse> byType;
        double tooMany = 0;
        for (const Stock& item : m_load.stock) {
            const RackType& type = *item.type;
            if (type.devices.empty())
                continue;
            // Where one passes the top of the cabinet, the gaps under it count too.
            const Catalog& catalog = m_site.assumptions->catalog;
            const double top = elevationOf(type, catalog).back().top();
            const Term<double> used =
                top > setting(type, type.rackUnits)
                    ? Term<double>{{steps::leaf(TR("Top of the highest device"), top, Measure::RackUnits, Origin::Drawn,
                                                "", type.listing.title())}}
                    : unitsTaken(type, catalog);
            const Limit limit = limitOf(LimitKind::RackUnits, used, input(type, type.rackUnits));
            byType.push_back({type.listing.id, limit.state, limit.used, limit.capacity});
            if (limit.state == LimitState::Over) {
                broken.push_back(type.listing.id);
                tooMany += std::ceil(*item.racks - 1e-9);
                report(m_site, m_hall, "rack-units", Severity::Error,
                       text(TR("The devices in %1 reach %2, which is %3 over the cabinet's %4. Take some out in the "
                               "catalogue, or use a taller cabinet."),
                            type.listing.title(), limit.usedAmount(), limit.excess(), limit.capacityAmount()))
                    .limit = limit.kind;
            }
            if (!fullest || limit.share() > fullest->share())
                fullest = limit;
        }
        if (!fullest)
            return;
        fullest->rackTypes = std::move(broken);
        fullest->byType = std::move(byType);
        fullest->spareRacks = tooMany > 0 ? std::optional(-tooMany) : std::nullopt;
        m_result.limits.push_back(std::move(*fullest));
    }
};

} // namespace

void checkRackLimits(SiteResult& result, HallResult& hall)
{
    if (!hall.load.stock.empty())
        RackCheck(result, hall).run();
}

} // namespace rackatlas
