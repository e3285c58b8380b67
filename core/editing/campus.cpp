#include "core/editing/campus.h"

#include "core/editing/fill.h"
#include "core/editing/naming.h"
#include "core/editing/parcels.h"
#include "core/evaluation/evaluator.h"
#include "core/facility/site_layout.h"
#include "core/model/input.h"
#include "core/model/validation.h"
#include "core/model/whole_numbers.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// A hall with the yard that its own racks need.
Term<Area> landOf(const Hall& hall, const Catalog& catalog)
{
    Power load;
    for (const Shared<Row>& row : hall.rows)
        load += contentOf(row->runs, catalog).design;
    const Term<Length> yard =
        worked(TR("Plant yard"), clearanceFor({hall.width.si, hall.depth.si}, load).yard * metre,
               TR("Estimate: a strip around the hall with 250 m² for each MW of racks, and at least 7 m wide."),
               {{steps::leaf(TR("Design load of its racks"), load.si, Measure::Power, Origin::Drawn, "")}});
    const Term<Length> yards = literal(2) * yard;
    return named(TR("Hall with its yard"), (input(hall, hall.width) + yards) * (input(hall, hall.depth) + yards));
}

Term<Area> landOf(const Site& site, const Catalog& catalog)
{
    std::vector<Term<Area>> parts;
    auto names = std::make_shared<std::vector<std::string>>();
    for (const Shared<Hall>& hall : site.halls) {
        parts.push_back(landOf(*hall, catalog));
        names->push_back(hall->name);
    }
    return total(TR("Land taken"), parts, std::move(names));
}

constexpr Power usualHallLoad = 40 * megawatt;
constexpr int racksInRowPair = 48;
constexpr int mostRowPairs = 12;
constexpr int mostHalls = 2000;

/// The fewest network positions a pod with which so many racks hold their share of the site's switches.
int networkPerPod(const SiteResult& site, int racks, int gpusPerRack)
{
    const Fabric& fabric = site.network.largest();
    if (!fabric.model)
        return 1;
    const double units = *total("", fabric.bill.rackUnits, {}, Measure::RackUnits);
    const double needed = std::ceil(units * racks * gpusPerRack / *fabric.load.gpus / usableRackUnits - 1e-6);
    // With n a pod, the racks get n × racks ÷ 8 positions, rounded up.
    return static_cast<int>(std::clamp(std::floor((needed - 1) * podSize / racks) + 1, 1.0, 1.0 * longestRun));
}

/// By heat and by coolant flow, as the hall's own sizing goes, but without its spares.
int cdusPerPod(const HallResult& hall)
{
    const double each = *cdusFor(hall.load.liquidHeat, hall.plant.coolantFlow, nullptr) / *hall.load.racks;
    return static_cast<int>(std::clamp(std::ceil(podSize * each - 1e-6), 1.0, 1.0 * longestRun));
}

class CampusBuilder {
public:
    CampusBuilder(const Plan& plan, const CampusRequest& request, const Library& library) : m_request(request)
    {
        Edited start = request.site == planId ? addSite(plan, request.position, library) : Edited{plan, {request.site}};
        m_site = start.added.front();
        m_plan = withChanged<Site>(start.plan, m_site, [&](Site& site) {
            site.power.tier = request.tier ? request.tier : site.power.tier;
            site.heatRejection = request.heatRejection ? request.heatRejection : site.heatRejection;
            if (request.measure == CampusMeasure::GridPower)
                site.gridCapacity = request.power;
            else if (request.gridOffer)
                site.gridCapacity = request.gridOffer;
        });
        if (request.parcel) {
            const double east = request.parcel->x / 2;
            const double north = request.parcel->y / 2;
            m_plan = setParcel(m_plan, m_site, {{-east, -north}, {east, -north}, {east, north}, {-east, north}});
        }
        patternFor(m_plan, request.rackType, true, library.catalog);

        checkEdit(plan, m_plan);

        m_type = &entry(m_plan.catalog.rackTypes, request.rackType);
        if (m_type->role != RackRole::Compute)
            throw InputError(text(TR("%1 only reserves floor: choose a compute rack"), m_type->listing.title()));
        m_spec = specOf(*m_type, m_plan.catalog);
        m_perHall = request.racksPerHall.value_or(usualRacksPerHall(m_spec.design));
        if (m_perHall < 1 || m_perHall > longestRun)
            throw InputError(text(TR("%1 racks in a hall are outside the limits, 1 to %2"), countOf(m_perHall),
                                  countOf(longestRun)));
        m_most = std::min(mostRacksInOneFill, m_perHall * (mostHalls - static_cast<int>(site().halls.size())));
    }

    Campus build()
    {
        const int racks = m_request.measure == CampusMeasure::Gpus ? racksForGpus() : racksForPower();
        // Support positions draw no power, so a first layout tells how many the final one needs.
        const std::shared_ptr<const SiteResult> first = laidOut(racks, {}).result;
        return laidOut(racks, {networkPerPod(*first, racks, m_spec.gpus), cdusPerPod(first->halls.back())});
    }

private:
    const Site& site() const { return *m_plan.site(m_site); }

    InputError tooLarge() const
    {
        return InputError(text(TR("that takes more than %1 racks, the most that one campus of such halls can have"),
                               countOf(m_most)));
    }

    int racksForGpus() const
    {
        if (m_spec.gpus == 0)
            throw InputError(text(TR("the rack type %1 has no GPUs: give the campus in MW"), m_type->listing.title()));
        if (!(m_request.gpus >= 1))
            throw InputError(text(TR("a campus needs at least one GPU")));
        const double racks = std::ceil(m_request.gpus / m_spec.gpus);
        if (racks > m_most)
            throw tooLarge();
        return static_cast<int>(racks);
    }

    Power loadWith(int racks)
    {
        const std::shared_ptr<const SiteResult> result = laidOut(racks, {}).result;
        return m_request.measure == CampusMeasure::ItPower ? *result->figures.itDesign : *result->figures.facilityPeak;
    }

    /// Load is nearly proportional to racks, so interpolation closes in within a few evaluations. It has steps where
    /// the fabric gains a tier, so every third try halves the range instead.
    int racksForPower()
    {
        if (m_most < 1)
            throw tooLarge();
        const Power limit = m_request.power;
        int low = 1;
        Power atLow = loadWith(low);
        if (!(atLow <= limit))
            throw InputError(text(TR("with one rack the site already takes %1, which is more than %2"), amount(atLow),
                                  amount(limit)));
        int high = 1;
        Power atHigh = atLow;
        while (atHigh <= limit) {
            if (high == m_most)
                throw tooLarge();
            low = high;
            atLow = atHigh;
            const double more = m_spec.design > Power{} ? (limit - atLow) / m_spec.design : m_most;
            high = static_cast<int>(std::min(low + 1 + more, 1.0 * m_most));
            atHigh = loadWith(high);
        }
        for (int round = 1; high - low > 1; ++round) {
            const double share = round > 3 && round % 3 == 0 ? 0.5 : (limit - atLow) / (atHigh - atLow);
            const int racks = std::clamp(low + static_cast<int>(share * (high - low)), low + 1, high - 1);
            const Power load = loadWith(racks);
            (load <= limit ? low : high) = racks;
            (load <= limit ? atLow : atHigh) = load;
        }
        return low;
    }

    /// Gives the places of all the halls, and notes how many the parcel holds.
    std::vector<Pose> placesFor(Campus& campus, Point size, const Clearance& clearance) const
    {
        const auto count = static_cast<std::size_t>(campus.halls);
        std::vector<Pose> places = placesInParcel(site(), size, count, clearance);
        campus.hallsFitting = static_cast<int>(places.size());
        if (places.size() < count && m_request.drawParcel)
            return placesBeside(boundsOf(site()), size, count, clearance);
        std::ranges::copy(placesBeside(extentOf(site()), size, count - places.size(), clearance),
                          std::back_inserter(places));
        return places;
    }

    Campus laidOut(int racks, PodSupport pod)
    {
        const RowPattern pattern(m_plan.catalog, *m_type, true, pod);
        const int evenShare = dividedUp(racks, dividedUp(racks, m_perHall));
        const int perHall = std::min({racks, m_perHall, podSize * dividedUp(evenShare, podSize)});
        const Point size = hallSizeFor(perHall, pattern, {});
        const Clearance clearance = clearanceFor(size, perHall * m_spec.design);

        Campus campus{.plan = m_plan,
                      .site = m_site,
                      .halls = dividedUp(racks, perHall),
                      .racks = racks,
                      .racksPerHall = perHall};
        Site built = site();
        Names names(built.halls);
        for (const Pose& place : placesFor(campus, size, clearance)) {
            Hall hall{.uid = campus.plan.newId(),
                      .name = names.forHall(),
                      .width = size.x * metre,
                      .depth = size.y * metre,
                      .pose = {tidied(place.centre), place.rotationDeg}};
            addRows(campus.plan, hall, std::min(racks, perHall), pattern);
            racks -= perHall;
            built.halls.emplace_back(std::move(hall));
        }
        if (m_request.drawParcel && campus.hallsFitting < campus.halls) {
            built.parcel.clear();
            for (const Point corner : parcelAround(built, clearance))
                built.parcel.push_back({tidied(corner)});
        }
        campus.landUsed = landOf(built, campus.plan.catalog);

        const Plan alone = campus.plan.withOnly(std::move(built));
        *std::ranges::find(campus.plan.sites, m_site, [](const Shared<Site>& other) { return other->uid; }) =
            alone.sites.front();
        campus.result = m_evaluator.evaluate(alone)->sites.front();
        return campus;
    }

    const CampusRequest& m_request;
    /// With the site, its settings and the catalogue's entries, but none of the new halls.
    Plan m_plan;
    ObjectId m_site{};
    const RackType* m_type = nullptr;
    RackSpec m_spec;
    int m_perHall = 0;
    int m_most = 0;
    Evaluator m_evaluator;
};

} // namespace

int usualRacksPerHall(Power rackDesign)
{
    const double pairs = rackDesign > Power{} ? usualHallLoad / (racksInRowPair * rackDesign) : mostRowPairs;
    return racksInRowPair * static_cast<int>(std::clamp(std::round(pairs), 1.0, 1.0 * mostRowPairs));
}

Campus layOutCampus(const Plan& plan, const CampusRequest& request, const Library& library)
{
    return CampusBuilder(plan, request, library).build();
}

} // namespace rackatlas
