#pragma once

#include "widgets/document/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace rackatlas {

/// A popup of all that sets the shown scenario apart from the base. A line leads to its object or field, and can be
/// reverted.
class ChangesList : public QFrame {
    Q_OBJECT
public:
    ChangesList(Workspace& workspace, QWidget* parent);

    void popUpUnder(const QWidget& anchor);

    /// "No changes", "1 change", "3 changes"
    static QString countInWords(std::size_t count);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class View;

    void refresh();
    void goTo(const QModelIndex& index);
    void revert(const QModelIndex& index);

    Workspace& m_workspace;
    Model* m_model;
    View* m_view;
    QLabel* m_title;
    QLabel* m_notes;
    QLabel* m_footer;
    QPushButton* m_revertAll;
};

} // namespace rackatlas
