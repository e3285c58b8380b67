#pragma once

// The drags of the Select tool. Each turns the pointer into a plan.

#include "core/editing/air_edits.h"
#include "widgets/canvas/tools/tool.h"

namespace rackatlas {

class Drag {
public:
    virtual ~Drag() = default;

    /// For the undo history.
    virtual QString description() const = 0;
    virtual Plan planAt(const Pointer& pointer) = 0;
    /// What it makes, to be selected once it is done.
    virtual std::vector<ObjectId> added() const { return {}; }
    virtual std::optional<HeldFloorPlan> heldFloorPlan() const { return {}; }
    /// What to say at the pointer.
    virtual QStringList notes() const = 0;
    virtual void paintGuides(QPainter& /*painter*/, const Scene& /*scene*/) const {}
};

/// Moves the selection with the site, hub, demand, hall, row or air handler that was gripped. Null for anything else.
std::unique_ptr<Drag> moveDrag(ToolHost& host, ObjectId gripped, QPointF pixel);

/// Moves one of a hall's usual air handlers, which makes them all its own.
std::unique_ptr<Drag> moveDrag(ToolHost& host, UnitRef gripped, QPointF pixel);

/// A grip on the one selected object.
struct Handle {
    QPointF pixel;
    bool round = false;
    Qt::CursorShape cursor = Qt::SizeAllCursor;
    std::function<std::unique_ptr<Drag>(ToolHost&)> start;
    /// What a double-click does: it takes the corner away. Empty for other grips.
    std::function<Plan(const Plan&)> remove;
};

/// A hall's corners and sides, a row's end, the grip that turns either, a parcel's corners or a link's waypoints.
std::vector<Handle> handlesOf(const Plan& plan, ObjectId id, const Camera& camera);

/// One on each corner, and one in the middle of each side that adds a corner.
std::vector<Handle> parcelHandles(const Site& site, const Camera& camera);

/// The sides that meet at a corner, and the area, as the lines of a tip.
QStringList notesOn(const Boundary& parcel, std::size_t corner);

/// A hall's size and area, as the lines of a tip.
QStringList notesOn(const Box& hall);

} // namespace rackatlas
