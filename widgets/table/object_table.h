#pragma once

#include "widgets/document/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSortFilterProxyModel;
class QTableView;

namespace rackatlas {

class ObjectModel;

/// A window that lists the objects of one kind, to be sorted, filtered and edited many at a time.
class ObjectTable : public QDialog {
    Q_OBJECT
public:
    ObjectTable(Workspace& workspace, QWidget* window);

    /// Shows the window, on the kind that is selected.
    void showSelection();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Editors;

    const Schema& schema() const;
    std::vector<const Field*> chosenFields() const;
    void addCommands();
    void list();
    void offerColumns();
    void selectInPlan();
    /// Sets a cell, and those that are selected in its column, as one undo step.
    void commit(const QModelIndex& cell, const std::function<Value()>& read);
    void copy() const;
    void showHint();

    Workspace& m_workspace;
    /// Null while the window is hidden, so that edits then cost nothing here.
    ObjectModel* m_model = nullptr;
    QSortFilterProxyModel* m_sorted;
    QComboBox* m_kind;
    QLineEdit* m_filter;
    QMenu* m_columns;
    QTableView* m_view;
    QLabel* m_hint;
};

} // namespace rackatlas
