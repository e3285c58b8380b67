#pragma once

// The solved air of some halls, as the map, the 3D view, slides and reports show it.

#include "core/studies/air/hall_air.h"
#include "widgets/charts/ledger.h"

#include <QImage>

#include <stop_token>

namespace rackatlas {

struct AirLayer {
    struct Entry {
        std::shared_ptr<const HallAir> air;
        /// The plan has changed since.
        bool stale = false;
    };

    /// The one that is looked at comes first.
    std::vector<Entry> halls;
    /// The ends of the colour scale.
    double lowC = 0;
    double highC = 1;

    /// Null if there is none.
    const Entry* of(ObjectId hall) const;
    /// That with the warmest inlet, which is one that could not be solved only if none could. There must be a hall.
    const HallAir& warmest() const;
    /// From the supply upwards, and always as wide, so that a colour keeps its meaning from edit to edit.
    void fitScale();

    QColor colourOf(double temperatureC, const Theme& theme) const;
    /// A pixel for each cell of the slice across an axis. Its rows and columns follow the other two axes upwards, and
    /// racks take the colour of the air beside them.
    QImage sliceOf(const air::AirField& field, int axis, double place, const Theme& theme) const;
};

/// The floor plan shows the air so far above the floor.
inline constexpr double airLevelOnPlan = 1.8;

/// The halls whose air goes with an object, no more than twelve: its own hall first, then its site's others that have
/// rows. For the fleet, those of its only site.
std::vector<ObjectId> hallsAround(const Plan& plan, ObjectId id);

/// Solves one, unless one of the known halls has the same field. Null if `onProgress` gives false.
std::shared_ptr<const HallAir> airOf(AirSetup setup, std::span<const AirLayer::Entry> known,
                                     const std::function<bool(double)>& onProgress);

/// The results must be of the full build-out. Any thread may call it. Null if it is stopped.
std::shared_ptr<const AirLayer> airLayerOf(const Results& results, std::span<const ObjectId> halls,
                                           const Stages* stages, const std::stop_token& stop);

/// Its answer and key figures.
Briefing airBriefing(const HallAir& air, const Plan& plan, Ledger& ledger);

/// The lines of a tip on one of its racks.
QStringList notesOnRack(const HallAir& air, std::size_t rack);

/// In the smallest of its measure's units.
QString toATenth(Amount amount, bool withUnit);

/// With one decimal, which a difference between inlets needs.
QString shownTemperature(double temperatureC);

} // namespace rackatlas
