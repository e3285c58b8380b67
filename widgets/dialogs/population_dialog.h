#pragma once

#include "core/editing/population.h"
#include "widgets/document/workspace.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace rackatlas {

class ShareList;

/// "Add demand by population…": spreads a total over a region's cities, and previews them in a list and in the plan
/// while it is open.
class PopulationDialog : public QDialog {
    Q_OBJECT
public:
    PopulationDialog(Workspace& workspace, QWidget* parent);

    void done(int result) override;

signals:
    /// The document now previews the demand of another region.
    void regionPreviewed();

private:
    void addWhere(QFormLayout& form);
    void addWhat(QFormLayout& form);
    void addWhen(QFormLayout& form);
    QLayout* makePreview();
    void showStates();

    /// Throws InputError, and marks the field at fault.
    PopulationDemand asked() const;
    /// None, with the reason in the note, if what is typed will not do.
    std::optional<Edited> showPreview();
    void showShares(const PopulationDemand& demand, const std::vector<CityShare>& shares);

    Workspace& m_workspace;
    Census m_census;
    bool m_regionIsNew = true;
    QComboBox* m_region = nullptr;
    QComboBox* m_state = nullptr;
    QLineEdit* m_cities = nullptr;
    QComboBox* m_workload = nullptr;
    QLineEdit* m_amount = nullptr;
    QComboBox* m_measure = nullptr;
    QComboBox* m_model = nullptr;
    QCheckBox* m_resident = nullptr;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_growth = nullptr;
    QLabel* m_summary = nullptr;
    ShareList* m_list = nullptr;
    QLabel* m_note = nullptr;
    QTimer m_pause;
};

} // namespace rackatlas
