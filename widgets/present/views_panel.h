#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace rackatlas {

class DeckActions;

/// The sidebar's list of the deck's views, and under it the pinned inputs. It does no work while hidden.
class ViewsPanel : public QWidget {
    Q_OBJECT
public:
    ViewsPanel(Workspace& workspace, DeckActions& deck, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void setUpList();
    void refresh();
    void showCurrent();
    void goTo(int row);
    /// That which a key in the list stands for; null if none.
    QAction* actionFor(const QKeyEvent& event) const;

    Workspace& m_workspace;
    DeckActions& m_deck;
    QLabel* m_usual;
    QListWidget* m_list;
};

} // namespace rackatlas
