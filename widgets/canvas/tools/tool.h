#pragma once

#include "widgets/canvas/scene.h"
#include "widgets/document/workspace.h"

#include <QCoreApplication>

class QPainter;

namespace rackatlas {

enum class ToolKind : std::uint8_t { Select, Site, Parcel, Hall, Row, Link, Hub, Demand, Measure };

/// What is chosen beside the tools.
struct ToolOptions {
    bool candidate = false;
    Workload workload = Workload::Chat;
};

struct Pointer {
    QPointF pixel;
    bool shift = false;
    /// Snapping is on, after Ctrl has had its say.
    bool snap = true;
};

/// What a tool may ask of the canvas.
class ToolHost {
public:
    virtual ~ToolHost() = default;

    virtual Workspace& workspace() const = 0;
    virtual const Camera& camera() const = 0;
    /// Of the committed plan, without the running drag's preview.
    virtual Scene scene() const = 0;
    virtual const ToolOptions& toolOptions() const = 0;
    virtual void flyTo(const Camera& goal) = 0;
    virtual void setTool(ToolKind kind) = 0;
};

/// One way of working on the canvas. It previews while the pointer moves, and commits once. An InputError that it
/// throws cancels the gesture and is shown in the status bar.
class Tool {
public:
    explicit Tool(ToolHost& host) : m_host(host) {}
    virtual ~Tool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    virtual void press(const Pointer& pointer) = 0;
    /// With or without the button down.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }

    /// Whether the tool wants a key for itself now, ahead of any shortcut.
    virtual bool takes(int /*key*/) const { return false; }
    virtual void key(int /*key*/, const Pointer& /*pointer*/) {}

    /// Forgets the gesture, and gives whether there was one. The canvas drops its preview.
    virtual bool cancel() = 0;

    /// What belongs to the plan's objects, and passes under the legend as they do.
    virtual void paintGrips(QPainter& /*painter*/, const Scene& /*scene*/) const {}
    /// Over the scene. There is no pointer while it is off the canvas.
    virtual void paint(QPainter& painter, const Scene& scene, const std::optional<Pointer>& pointer) const = 0;

    /// The object to light up under the pointer.
    virtual ObjectId hovered() const { return planId; }
    virtual std::optional<HeldFloorPlan> heldFloorPlan() const { return {}; }

protected:
    ToolHost& host() const { return m_host; }
    Workspace& workspace() const { return m_host.workspace(); }
    Document& document() const { return m_host.workspace().document(); }
    const Plan& plan() const { return document().committed(); }
    const Library& library() const { return document().library(); }
    const Camera& camera() const { return m_host.camera(); }

private:
    ToolHost& m_host;
};

/// A press that moves less than this is a click.
inline constexpr double dragPixels = 4;

inline bool isDrag(QPointF from, QPointF to)
{
    return (to - from).manhattanLength() >= dragPixels;
}

std::unique_ptr<Tool> makeSelectTool(ToolHost& host);
std::unique_ptr<Tool> makeSiteTool(ToolHost& host);
std::unique_ptr<Tool> makeParcelTool(ToolHost& host);
std::unique_ptr<Tool> makeHallTool(ToolHost& host);
std::unique_ptr<Tool> makeRowTool(ToolHost& host);
std::unique_ptr<Tool> makeLinkTool(ToolHost& host);
std::unique_ptr<Tool> makeHubTool(ToolHost& host);
std::unique_ptr<Tool> makeDemandTool(ToolHost& host);
std::unique_ptr<Tool> makeMeasureTool(ToolHost& host);

} // namespace rackatlas
