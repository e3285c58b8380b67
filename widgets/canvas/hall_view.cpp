#include "widgets/canvas/hall_view.h"

#include "core/facility/works.h"
#include "widgets/air/air_layer.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// In pixels a metre.
constexpr double detailFrom = 3;

const HallResult* resultOf(const Results& results, const Site& site, const Hall& hall)
{
    const SiteResult* owner = results.site(site.uid);
    if (!owner)
        return nullptr;
    const auto found = std::ranges::find(owner->halls, hall.uid, [](const HallResult& it) { return it.hall->uid; });
    return found == owner->halls.end() ? nullptr : &*found;
}

void addSupports(Drawn& drawn, const Hall& hall, const RackColours& colours)
{
    for (const Shared<Row>& row : hall.rows)
        for (const Run& run : row->runs)
            if (const RackRole role = colours.of(run.rackType)->type->role; role != RackRole::Compute)
                drawn.signs.insert(supportSign(role));
}

void addClusters(Drawn& drawn, const HallView& view, const RackColours& colours)
{
    if (view.showsRows)
        for (const Shared<Row>& row : view.hall->rows)
            drawn.clusters.insert(colours.clusterOf(*view.hall, *row));
    else if (!view.result->load.stock.empty())
        drawn.clusters.insert(colours.clusterOf(*view.hall));
    drawn.clusters.erase(nullptr);
}

void addStages(Drawn& drawn, const HallView& view, const Scene& scene)
{
    if (!view.progress.stands())
        drawn.signs.insert(view.progress.stage == Stage::Planned ? Sign::HallPlanned : Sign::HallBuilding);
    if (view.progress.waits)
        drawn.signs.insert(Sign::Waiting);
    if (view.showsRows && scene.stages)
        for (const Shared<Row>& row : view.hall->rows)
            if (const Progress& progress = scene.progressOf(row->uid); progress.stage != Stage::Live && !progress.waits)
                drawn.signs.insert(Sign::Undelivered);
}

/// The racks of a type that get one of the doors that works add.
double doorsByWorks(const HallResult& result, const std::string& rackType)
{
    const std::vector<Stock>& stock = result.load.stock;
    const double air = result.hall->airPerRack.value_or(result.hall->existing ? Power{} : mostAirPerRack).si;
    std::vector<Lot> needs(stock.size());
    std::ranges::transform(stock, needs.begin(), [air](const Stock& item) {
        return Lot{item.airHeat.si(), passes(item.airHeat.si(), air) ? std::ceil(*item.racks - 1e-9) : 0};
    });
    std::vector<Lot> doors;
    for (const Work* work : worksOf(*result.hall, WorkKind::RearDoors))
        doors.push_back({air + work->power.si, static_cast<double>(work->racks)});
    const Allotment allotment = allot(needs, doors);
    for (std::size_t index = 0; index < stock.size(); ++index)
        if (stock[index].type->listing.id == rackType)
            return needs[index].count - allotment.unserved[index];
    return 0;
}

} // namespace

HallView::HallView(const Scene& scene, const Site& site, const SiteView& siteView, const Hall& shownHall)
    : hall(&shownHall),
      progress(scene.progressOf(shownHall.uid)),
      toScreen(transformOf(shownHall.pose) * siteView.toScreen),
      pixelsPerMetre(siteView.pixelsPerMetre),
      showsRows(siteView.showsRows()),
      onScreen(outlineOf(shownHall.box(), siteView.toScreen).boundingRect()),
      withPlant(onScreen)
{
    const QRectF viewport = scene.camera.viewport();
    const double reach = 40 + galleryReach * pixelsPerMetre;
    if (!onScreen.intersects(viewport.adjusted(-reach, -reach, reach, reach)))
        return;
    result = resultOf(scene.results, site, shownHall);
    then = scene.then ? resultOf(*scene.then, site, shownHall) : result;
    if (result && showsRows && progress.stands())
        galleries = galleriesIn(scene, site, shownHall, result->plant);
    const AirLayer::Entry* solved = scene.overlays.air ? scene.overlays.air->of(shownHall.uid) : nullptr;
    if (solved && solved->air->field) {
        air = solved->air.get();
        airIsStale = solved->stale;
    }
    galleryRooms = galleryRoomsOf(shownHall, galleries);
    for (const Bounds& room : galleryRooms)
        withPlant |= toScreen.mapRect(rectOf(room));
    inView = withPlant.intersects(viewport.adjusted(-4, -4, 4, 4));
}

bool HallView::hasRearDoors() const
{
    return result && !isImmersion() && (*result->plant.doorRating > Power{} || *result->plant.doorHeat > Power{});
}

int HallView::rearDoorsIn(const Row& row, const Run& run) const
{
    if (!hasRearDoors())
        return 0;
    if (const Term<Power>& own = result->plant.doorRating; !own.hasValue() || *own > Power{})
        return run.count;
    double left = doorsByWorks(*result, run.rackType);
    for (const Shared<Row>& other : hall->rows) {
        for (const Run& earlier : other->runs) {
            if (left <= 0 || (other->uid == row.uid && &earlier == &run))
                return static_cast<int>(std::clamp(left, 0.0, 1.0 * run.count));
            left -= earlier.rackType == run.rackType ? earlier.count : 0;
        }
    }
    return 0;
}

std::optional<Sign> HallView::aisleSign() const
{
    if (!result || isImmersion() || pixelsPerMetre < detailFrom)
        return std::nullopt;
    constexpr std::array signs{Sign::Exhaust, Sign::ColdAisle, Sign::HotAisle};
    const Sign sign = signs.at(static_cast<std::size_t>(result->plant.containment));
    return sign == Sign::Exhaust && hasRearDoors() ? std::nullopt : std::optional(sign);
}

bool HallView::isOverLimit(const RackType& type) const
{
    return result && std::ranges::any_of(result->limits, [&](const Limit& limit) {
               return limit.state == LimitState::Over && std::ranges::count(limit.rackTypes, type.listing.id) > 0;
           });
}

void HallView::addTo(Drawn& drawn, const Scene& scene) const
{
    if (!inView || !result)
        return;
    addStages(drawn, *this, scene);
    for (const Stock& item : result->load.stock) {
        const RackLook* look = showsRows ? scene.colours.of(item.type->listing.id) : scene.colours.of(*result);
        if (!look || (showsRows && *item.drawn == 0))
            continue;
        drawn.looks.insert(look);
        if (showsRows && isOverLimit(*item.type))
            drawn.signs.insert(Sign::OverLimit);
    }
    if (scene.colours.by() == ColourBy::Cluster)
        addClusters(drawn, *this, scene.colours);
    for (const PlacedUnit& unit : galleries)
        drawn.signs.insert(signOf(unit));
    if (air)
        addAirSigns(drawn, *air);
    if (!galleryRooms.empty())
        drawn.signs.insert(Sign::Gallery);
    if (!showsRows || hall->rows.empty() || progress.stage != Stage::Live)
        return;
    if (const std::optional<Sign> sign = aisleSign(); sign && !air)
        drawn.signs.insert(*sign);
    if (isImmersion() || hasRearDoors())
        drawn.signs.insert(isImmersion() ? Sign::Tank : Sign::RearDoor);
    addSupports(drawn, *hall, scene.colours);
}

std::vector<PlacedUnit> galleriesIn(const Scene& scene, const Site& site, const Hall& hall, const HallPlant& plant)
{
    const bool showsAir = scene.overlays.air && scene.overlays.air->of(hall.uid);
    return galleriesOf(site, hall, plant, scene.plan.catalog, showsAir ? Assumed::Yes : Assumed::No);
}

Sign signOf(const PlacedUnit& unit)
{
    if (unit.kind == PlantKind::Cdu)
        return Sign::Cdu;
    return unit.hasFailed() ? Sign::FailedUnit : Sign::AirHandler;
}

Sign supportSign(RackRole role)
{
    constexpr std::array supports{Sign::Network, Sign::Storage, Sign::Cdu};
    return supports.at(static_cast<std::size_t>(role) - 1);
}

void addAirSigns(Drawn& drawn, const HallAir& air)
{
    drawn.showsAir = true;
    for (std::size_t rack = 0; rack < air.inletsC.size(); ++rack)
        if (air.isOverRecommended(rack))
            drawn.signs.insert(air.isOverAllowable(rack) ? Sign::InletOverAllowable : Sign::InletOverRecommended);
}

QStringList coolingWords(const HallView& view)
{
    if (!view.result || view.result->load.stock.empty())
        return {};
    constexpr std::array coolings{QT_TRANSLATE_NOOP("Canvas", "air"), QT_TRANSLATE_NOOP("Canvas", "rear doors"),
                                  QT_TRANSLATE_NOOP("Canvas", "direct liquid"),
                                  QT_TRANSLATE_NOOP("Canvas", "immersion")};
    constexpr std::array containments{QT_TRANSLATE_NOOP("Canvas", "open aisles"),
                                      QT_TRANSLATE_NOOP("Canvas", "cold-aisle containment"),
                                      QT_TRANSLATE_NOOP("Canvas", "hot-aisle containment")};
    const auto word = [](const auto& words, auto choice) {
        return QCoreApplication::translate("Canvas", words.at(static_cast<std::size_t>(choice)));
    };
    const HallPlant& plant = view.result->plant;
    QStringList words{word(coolings, plant.cooling)};
    if (view.hall->existing && !view.hall->cooling)
        words.front() = QCoreApplication::translate("Canvas", "%1, assumed").arg(words.front());
    const bool dry = plant.cooling == HallCooling::Air || plant.cooling == HallCooling::RearDoor;
    if (dry && !worksOf(*view.hall, WorkKind::Liquid).empty())
        words.prepend(word(coolings, HallCooling::DirectLiquid));
    if (view.hasRearDoors() && plant.cooling != HallCooling::RearDoor)
        words << word(coolings, HallCooling::RearDoor);
    if (!view.isImmersion())
        words << word(containments, plant.containment);
    return words;
}

} // namespace rackatlas
