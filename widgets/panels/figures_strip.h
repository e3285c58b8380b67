#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace rackatlas {

class FigureCell;
class ShownMonth;

/// The headline figures of the fleet, site or hall in view, in the month shown, and what the last edit did to them.
class FiguresStrip : public QWidget {
    Q_OBJECT
public:
    /// A line one pixel wide follows it.
    static constexpr int scopeWidth = 220;

    explicit FiguresStrip(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showScope();
    void showFigures();
    void showMonth();
    void offerScopes();
    QString captionOf(std::string_view key, const char* usual, int cellWidth) const;

    Workspace& m_workspace;
    const ShownMonth& m_month;
    QAbstractButton* m_scope;
    QLabel* m_asOf;
    std::vector<FigureCell*> m_cells;
};

} // namespace rackatlas
