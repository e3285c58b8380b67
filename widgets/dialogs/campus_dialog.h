#pragma once

#include "core/editing/campus.h"
#include "widgets/document/workspace.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace rackatlas {

class CampusSummary;
class ExplanationPanel;
class SiteChoice;
class UnitEdit;

/// "New campus…": asks for a size and a rack type, and previews the campus and its figures while it is open.
class CampusDialog : public QDialog {
    Q_OBJECT
public:
    /// With planId for `site`, it starts with a new site at `position`, or else by asking where.
    CampusDialog(Workspace& workspace, ObjectId site, std::optional<GeoPoint> position, QWidget* parent);

    void done(int result) override;

signals:
    /// The document shows a new preview of this site.
    void previewed(rackatlas::ObjectId site);

private:
    void addLand(QFormLayout& form);
    void addSize(QFormLayout& form);
    void addOptions(QFormLayout& form);
    void addOutcome(QFormLayout& form);

    void showSite();
    void showMeasure();
    /// Throws InputError, and marks the field, if something typed cannot be read.
    CampusRequest request();
    void readLand(CampusRequest& wanted);
    void showPreview();
    void showFit(const Campus& campus);
    void explain(std::size_t figure);

    Workspace& m_workspace;
    std::optional<Campus> m_campus;
    /// Waits for a pause in the typing.
    QTimer m_pause;
    bool m_sizeWasTyped = false;
    SiteChoice* m_where = nullptr;
    UnitEdit* m_grid = nullptr;
    UnitEdit* m_parcel = nullptr;
    QLineEdit* m_size = nullptr;
    QComboBox* m_measure = nullptr;
    QLineEdit* m_perHall = nullptr;
    QComboBox* m_perHallUnit = nullptr;
    QComboBox* m_tier = nullptr;
    QComboBox* m_heatRejection = nullptr;
    QCheckBox* m_drawParcel = nullptr;
    CampusSummary* m_summary = nullptr;
    QLabel* m_note = nullptr;
    ExplanationPanel* m_explanation = nullptr;
};

} // namespace rackatlas
