#pragma once

#include "widgets/document/workspace.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace rackatlas {

/// "Fill with…": asks for a rack type and a number, and previews the layout and its figures while it is open.
class FillDialog : public QDialog {
    Q_OBJECT
public:
    /// The target is a hall, or a site that is to get new halls.
    FillDialog(Workspace& workspace, ObjectId target, QWidget* parent);

    void done(int result) override;

private:
    void chooseType();
    void showPreview();
    QString roomNote() const;

    Workspace& m_workspace;
    ObjectId m_target;
    bool m_isHall;
    /// How many more racks the floor and the power limits allow.
    int m_room = 0;
    std::optional<int> m_power;
    std::optional<int> m_powerOnBars;
    bool m_countWasTyped = false;
    QSpinBox* m_racks;
    QSpinBox* m_gpus;
    QLabel* m_summary;
    QLabel* m_note;
};

} // namespace rackatlas
