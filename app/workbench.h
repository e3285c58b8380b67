#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QAction;
class QActionGroup;
class QHBoxLayout;
class QLabel;
class QStackedWidget;

namespace rackatlas {

class Canvas;
class CanvasControls;
class DeckActions;
class HardwarePage;
class PanelLayout;
class SpacePage;

/// The window while a plan is open: header, figures strip, outline, catalogue and views, canvas and pages, findings,
/// inspector.
class Workbench : public QWidget {
    Q_OBJECT
public:
    explicit Workbench(Workspace& workspace, QWidget* parent = nullptr);

    Canvas& canvas() const { return *m_canvas; }
    HardwarePage& hardware() const { return *m_hardware; }
    DeckActions& deck() const { return *m_deck; }
    PanelLayout& panels() const { return *m_panels; }
    /// Map, 3D, Energy, Network, Costs, Placement, Compare, Hardware.
    const QList<QAction*>& pageActions() const { return m_pageActions; }
    void showMap();
    /// Likewise, unless the 3D view is shown, which has the timeline too.
    void showTimeline();
    /// For the status bar.
    QString hint() const;
    CanvasControls& controls() const { return *m_controls; }

    void addHeaderButtons(QAction* undo, QAction* redo, QAction* report, QAction* save);

signals:
    void pageChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeDeck();
    QWidget* makeHeader();
    QWidget* makeSidebar(QActionGroup* group);
    QWidget* makeMiddle();
    void showTitle();

    Workspace& m_workspace;
    Canvas* m_canvas;
    CanvasControls* m_controls;
    HardwarePage* m_hardware;
    SpacePage* m_space = nullptr;
    QStackedWidget* m_pages;
    DeckActions* m_deck = nullptr;
    PanelLayout* m_panels = nullptr;
    QLabel* m_title;
    QHBoxLayout* m_headerButtons;
    QList<QAction*> m_pageActions;
};

} // namespace rackatlas
