#pragma once

#include "core/model/shared.h"

#include <QToolButton>

class QActionGroup;

namespace rackatlas {

class MapView;
class Surveyor;
class Workspace;

/// "Layers": flows, rings, the fleet's reach, the loss of a site and suitability. It keeps the view's overlays in step
/// with the plan and the selection.
class LayerChooser : public QToolButton {
    Q_OBJECT
public:
    LayerChooser(MapView& view, Workspace& workspace);

private:
    QAction* addSwitch(const char* name, const QString& label, bool on);
    void addReach();
    void addSuitability();
    void startOver();
    void showSwitches();
    void showLoss();
    void followDesign();
    void showSuitability();

    MapView& m_view;
    Workspace& m_workspace;
    Surveyor* m_surveyor;
    QAction* m_flows = nullptr;
    QAction* m_rings = nullptr;
    QAction* m_loss = nullptr;
    QAction* m_floorPlans = nullptr;
    QAction* m_landmarks = nullptr;
    QActionGroup* m_reach;
    QActionGroup* m_criteria;
    /// The site that was last selected, whose design is surveyed.
    ObjectId m_site = planId;
    QString m_design;
};

} // namespace rackatlas
