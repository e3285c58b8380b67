#pragma once

#include "core/facility/plant_layout.h"
#include "widgets/canvas/scene.h"
#include "widgets/canvas/signs.h"

namespace rackatlas {

struct HallAir;

/// What a frame shows of one hall.
struct HallView {
    HallView(const Scene& scene, const Site& site, const SiteView& siteView, const Hall& shownHall);

    const Hall* hall;
    /// Null while the results are behind.
    const HallResult* result = nullptr;
    /// In the month shown.
    Progress progress;
    const HallResult* then = nullptr;
    QTransform toScreen;
    double pixelsPerMetre;
    bool showsRows;
    /// Its walls, and those with its galleries.
    QRectF onScreen;
    QRectF withPlant;
    bool inView = false;
    /// Empty where they are too small to see.
    std::vector<PlacedUnit> galleries;
    std::vector<Bounds> galleryRooms;
    /// Null unless its temperatures are shown. It then has a field.
    const HallAir* air = nullptr;
    bool airIsStale = false;

    bool isImmersion() const { return result && result->plant.cooling == HallCooling::Immersion; }
    bool hasRearDoors() const;
    /// How many racks of one of a row's runs have one. Doors that works add go to the racks that the check of air heat
    /// gives them to, and within a type to those drawn first.
    int rearDoorsIn(const Row& row, const Run& run) const;
    /// What marks the air's way past its rows: HotAisle, ColdAisle or Exhaust. None for tanks, and from afar.
    std::optional<Sign> aisleSign() const;
    /// Whether racks of a type break one of its limits on a single rack.
    bool isOverLimit(const RackType& type) const;

    void addTo(Drawn& drawn, const Scene& scene) const;
};

/// As a scene shows them: an existing hall's usual air handlers only while its air is shown.
std::vector<PlacedUnit> galleriesIn(const Scene& scene, const Site& site, const Hall& hall, const HallPlant& plant);

Sign signOf(const PlacedUnit& unit);
/// Of any role but Compute.
Sign supportSign(RackRole role);

/// Adds what the legend has to say of a hall's temperatures.
void addAirSigns(Drawn& drawn, const HallAir& air);

/// "direct liquid", "hot-aisle containment" and the like.
QStringList coolingWords(const HallView& view);

} // namespace rackatlas
