#pragma once

#include "widgets/charts/cost_briefing.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;
class QMenu;
class QProgressBar;
class QPushButton;

namespace rackatlas {

/// In the order of the page.
enum class CostPart : std::uint8_t { Answer, Options, Offers, Cash, Risk };

/// Stays at the top of the Costs page. It leads to the inputs and to the page's parts, and shows the risk's progress.
class CostsBar : public QWidget {
    Q_OBJECT
public:
    explicit CostsBar(Workspace& workspace, QWidget* parent = nullptr);

    void display(const CostFocus& focus);
    void setPart(CostPart part);
    void showProgress(int done, int samples);
    void hideProgress();

signals:
    void partChosen(rackatlas::CostPart part);
    void cancelRequested();
    void workbookRequested();
    void offerRequested();

private:
    QHBoxLayout* makeInputs();
    QHBoxLayout* makeTabs();
    void offerQuotes(const QPushButton& button);
    void addQuotes(QMenu& menu, const Site& site);

    Workspace& m_workspace;
    /// The sites in scope, the largest first.
    std::vector<Shared<Site>> m_sites;
    QPushButton* m_rate = nullptr;
    QPushButton* m_horizon = nullptr;
    QPushButton* m_rents = nullptr;
    QPushButton* m_price = nullptr;
    QButtonGroup* m_tabs = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_cancel = nullptr;
};

} // namespace rackatlas
