#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace rackatlas {

struct Selected;

/// The colocation offers of the selected site, or of the selected offer's. A click on a line selects its offer, and one
/// on its ring puts it in force. They are named "offers:<index>" and "offers:<index>:use", and the button "offers:add".
class OfferList : public QWidget {
    Q_OBJECT
public:
    explicit OfferList(Workspace& workspace);

    /// It is hidden unless one site or one offer is selected.
    void display(const Selected& selected);

    /// How many there are; empty with none.
    QString summary() const;

private:
    class Line;

    void addLine();
    void showMenu(ObjectId offer, QPoint globalPosition);

    Workspace& m_workspace;
    ObjectId m_site = planId;
    std::vector<ObjectId> m_offers;

    QVBoxLayout* m_layout;
    QLabel* m_note;
    QPushButton* m_add;
    std::vector<Line*> m_lines;
};

} // namespace rackatlas
