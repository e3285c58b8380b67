#pragma once

#include "widgets/document/workspace.h"
#include "widgets/inspector/form_shape.h"
#include "widgets/inspector/readings.h"

#include <QPointer>
#include <QWidget>

#include <set>

class QAbstractButton;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace rackatlas {

class BaseLine;
class ClusterHalls;
class DemandSummary;
class FieldRow;
class JobSummary;
class LimitBars;
class ListEditor;
class OfferList;
class OfferSummary;
class OwnFindings;
class ResultList;
class SiteDemand;

/// The editors of one kind of object, made from its schema, with the limits of a site or a hall, or what a job or a
/// demand comes to, under the first few.
class Form : public QWidget {
    Q_OBJECT
public:
    /// `unfolded` holds the groups that are open. It outlives the form, so that the next one opens the same.
    Form(Workspace& workspace, const FormShape& shape, std::set<std::string>& unfolded);

    const FormShape& shape() const { return m_shape; }

    /// The selection must have the form's shape.
    void display(const Selected& selected);

    /// Edits go nowhere from here on.
    void retire();

    /// Unfolds the field's group. Null if the form has no such field.
    FieldRow* unfoldTo(const Field& field);
    /// Likewise for an item of one of the object's lists.
    FieldRow* unfoldTo(const Crumb& item, const Field* field);

    /// The site under the one selected offer. Null for anything else, and while there is no result.
    const OfferCase* offerCase() const;

    /// That of the field's group; null for one of the first fields.
    QWidget* headingOf(const Field& field) const;

private:
    struct Section {
        QAbstractButton* heading;
        QWidget* body;
        QLabel* summary;
        QWidget* changed;
    };

    void addFirstFields(QVBoxLayout* layout);
    void addMoney(QVBoxLayout* layout);
    void addGroup(QVBoxLayout* layout, const char* group);
    void addRow(QVBoxLayout* layout, const Field& field);
    void addFeedLine(QVBoxLayout* layout);
    void addLimits(QVBoxLayout* layout);
    void addLists(QVBoxLayout* layout);
    void addSummary(QVBoxLayout* layout);
    void addSiteDemand(QVBoxLayout* layout);
    void addClusters(QVBoxLayout* layout);
    void addBaseLines(QVBoxLayout* layout);
    void connectStandings();
    void showStandings(const Selected& selected);
    void revertToBase(const Field& field);
    void explain(const std::string& key);
    void showNetwork(const Selected& selected, const Results& results);
    void showDemand(const Selected& selected);
    /// Gives the layout of its body.
    QVBoxLayout* addSection(QVBoxLayout* layout, const char* group);
    void setUnfolded(const std::string& group, bool open);
    void showSections(const Selected& selected);
    void showLimits(const Selected& selected, const Results& results);
    void showMoney(const Selected& selected, const Results& results);
    void goToUnknown(LimitKind kind);
    void commit(const Field& field, const Value& value);

    /// A field commits as it loses the focus, which may be while its window is being destroyed.
    QPointer<Workspace> m_workspace;
    FormShape m_shape;
    const Schema& m_schema;
    std::set<std::string>& m_unfolded;
    std::vector<ObjectId> m_ids;
    /// That which it last showed.
    std::string m_scenario;
    bool m_frozen = false;
    std::vector<FieldRow*> m_rows;
    /// For lists that are edited elsewhere, such as a hall's rows.
    std::vector<std::pair<const ChildList*, BaseLine*>> m_baseLines;
    QPushButton* m_feed = nullptr;
    LimitBars* m_limits = nullptr;
    JobSummary* m_job = nullptr;
    DemandSummary* m_demand = nullptr;
    SiteDemand* m_siteDemand = nullptr;
    OwnFindings* m_findings = nullptr;
    ClusterHalls* m_halls = nullptr;
    ResultList* m_clusters = nullptr;
    QPushButton* m_addCluster = nullptr;
    OfferList* m_offers = nullptr;
    OfferSummary* m_offer = nullptr;
    QLabel* m_live = nullptr;
    std::vector<ListEditor*> m_lists;
    std::map<std::string, Section> m_sections;
};

} // namespace rackatlas
