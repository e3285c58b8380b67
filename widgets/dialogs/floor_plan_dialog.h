#pragma once

#include "core/editing/backdrop_edits.h"

#include <QDialog>

class QLabel;

namespace rackatlas {

class PointPicker;
class UnitEdit;
class Workspace;

/// Puts a picture under a hall. Two clicks on one wall give its place, its turn and its scale.
class FloorPlanDialog : public QDialog {
    Q_OBJECT
public:
    /// `stored` is the picture, as FloorPlan holds it. If the hall has that already, its marks are shown.
    FloorPlanDialog(Workspace& workspace, Hall hall, std::string stored, QWidget* parent);

    /// As one undo step.
    void accept() override;

private:
    /// Without its picture. Throws InputError.
    FloorPlan placed() const;
    void showState();

    Workspace& m_workspace;
    Hall m_hall;
    std::string m_stored;
    QImage m_picture;
    PointPicker* m_picker;
    UnitEdit* m_apart;
    QLabel* m_step;
    QPushButton* m_place;
};

} // namespace rackatlas
