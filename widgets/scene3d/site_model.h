#pragma once

// What there is to see of one site in 3D, whatever draws it.

#include "core/facility/plant_layout.h"
#include "widgets/canvas/scene.h"
#include "widgets/canvas/signs.h"
#include "widgets/scene3d/mesh.h"

namespace rackatlas {

/// What the pointer can find.
struct Piece {
    Block3 block;
    /// What a click selects: a row, a hall or the site.
    ObjectId id = planId;
    /// planId for what stands outdoors.
    ObjectId hall = planId;
    std::optional<PlacedUnit> unit;
    /// For what has no other words.
    QString title;
};

/// It points into the scene's plan, which must outlive it.
struct SiteModel {
    /// Only the halls in `near` get each rack by itself; in the others a run of like racks is one block.
    SiteModel(const Scene& scene, const Site& site, std::span<const ObjectId> near);

    Mesh solids;
    Mesh shadows;
    Mesh glass;
    std::vector<Piece> pieces;
    Drawn drawn;

    /// One that stands on the ground, with its shadow.
    void addStanding(const Block3& block, const QColor& colour, const Theme& theme);
};

/// The halls in which single racks can be told apart, as many as are quick to draw.
std::vector<ObjectId> hallsNear(const Site& site, const Orbit& orbit, QSizeF size);

/// From the eye to the nearest point of a hall's floor.
double wayTo(const Hall& hall, const Orbit& orbit);

double heightOf(const Hall& hall);

// The parts of the model.
void addHall(SiteModel& model, const Scene& scene, const Site& site, const Hall& hall, bool isNear);
void addRows(SiteModel& model, const Scene& scene, const Hall& hall, const HallResult* result, bool isNear);
/// Generators and outdoor coolers, in the yards of halls that are built new. Their places are only indicative.
void addYards(SiteModel& model, const Scene& scene, const SiteResult& site);

} // namespace rackatlas
