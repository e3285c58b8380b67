#pragma once

#include "core/editing/air_edits.h"
#include "core/editing/clipboard.h"
#include "widgets/canvas/map_view.h"
#include "widgets/canvas/tools/tool.h"

namespace rackatlas {

/// The map view with the mouse and keys: it pans and zooms, and hands everything else to the current tool.
class Canvas : public MapView, public ToolHost {
    Q_OBJECT
public:
    explicit Canvas(Workspace& workspace, QWidget* parent = nullptr);

    Workspace& workspace() const override { return shownWorkspace(); }
    const Camera& camera() const override { return view(); }
    Scene scene() const override;
    const ToolOptions& toolOptions() const override { return m_options; }
    void flyTo(const Camera& goal) override { glideTo(goal); }
    void setTool(ToolKind kind) override;

    ToolKind toolKind() const { return m_kind; }
    QString hint() const { return m_hint; }
    void setToolOptions(const ToolOptions& options);
    void setSnapping(bool on) { m_snapping = on; }

    /// Under the pointer if that is on the canvas, and else in what is selected or zoomed into.
    PasteTarget pasteTarget() const;
    std::optional<UnitRef> usualUnitUnderPointer() const;

    /// Ends a gesture that is under way, and gives whether there was one.
    bool cancelGesture();

signals:
    void toolChanged();
    void hintChanged();
    void menuRequested(QPoint globalPosition);

protected:
    void prepare(Scene& scene) const override;
    void paintOnPlan(QPainter& painter, const Scene& scene) const override;
    void paintOver(QPainter& painter, const Scene& scene) const override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Pan {
        Qt::MouseButton button = Qt::NoButton;
        QPointF last;
        bool moved = false;
    };

    Tool& tool() const { return *m_tools.at(static_cast<std::size_t>(m_kind)); }
    void track(QPointF pixel, Qt::KeyboardModifiers modifiers);
    /// Runs one of the tool's handlers, and shows what it refuses.
    void useTool(void (Tool::*handler)(const Pointer&));
    void guarded(const std::function<void()>& work);
    void refresh();
    void escape();
    /// The keys that stand in for the mouse. Gives whether this is one.
    bool steer(const QKeyEvent& event);
    void nudge(QPointF direction, bool far);
    ObjectId dropTargetAt(QPointF pixel) const;

    std::array<std::unique_ptr<Tool>, 9> m_tools;
    ToolOptions m_options;
    ToolKind m_kind = ToolKind::Select;
    QString m_hint;
    std::optional<Pointer> m_pointer;
    std::optional<Pan> m_pan;
    bool m_spaceDown = false;
    /// The keys last moved the pointer; and they have begun a drag.
    bool m_steered = false;
    bool m_held = false;
    bool m_snapping = true;
    ObjectId m_dropTarget = planId;
};

} // namespace rackatlas
