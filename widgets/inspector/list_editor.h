#pragma once

#include "widgets/document/workspace.h"
#include "widgets/inspector/readings.h"

#include <QPointer>
#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace rackatlas {

class BaseLine;
class FieldRow;
class ItemLine;

/// A hall's works, a site's supplies or grid steps, an offer's steps or a demand's round trips: a line for each, of
/// which one at a time unfolds into its fields. The lines are named "<list>:<index>", and the buttons "<list>:add",
/// "<list>:remove" and "<list>:raise".
class ListEditor : public QWidget {
    Q_OBJECT
public:
    ListEditor(Workspace& workspace, const ChildList& list);

    /// The heading of each list that has an editor; null for the others.
    static const char* titleOf(const ChildList& list);

    const ChildList& list() const { return m_list; }

    /// The owner's id, or planId for none: edits then go nowhere.
    void setOwner(ObjectId owner);
    void refresh();

    /// The cost of works, the number of round trips, or the power of the others; empty with no items.
    QString summary() const;

    /// Unfolds an item. Null if it has no such field.
    FieldRow* unfoldTo(std::size_t index, const Field* field);

private:
    QPushButton* makeAddButton();
    void makeBody();
    void unfold(std::optional<std::size_t> index);
    void showFields(const Trail& owner);
    void add(const std::string& kind);
    void remove();
    void raise();
    void revertToBase(const Field& field);
    void pin(const Field& field);
    void commit(const Field& field, const Value& value);

    QPointer<Workspace> m_workspace;
    const ChildList& m_list;
    ObjectId m_owner = planId;
    std::string m_scenario;
    std::optional<std::size_t> m_open;
    /// How many items there were, since an index means another item once that changes.
    std::size_t m_count = 0;

    QVBoxLayout* m_layout;
    QPushButton* m_add;
    BaseLine* m_baseLine;
    std::vector<ItemLine*> m_lines;
    // These are made when an item is first unfolded.
    QWidget* m_body = nullptr;
    QPushButton* m_raise = nullptr;
    std::vector<FieldRow*> m_rows;
};

/// "4 × 160 kW"
QString sizeInWords(const Work& work);

} // namespace rackatlas
