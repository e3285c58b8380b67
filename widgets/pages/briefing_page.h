#pragma once

#include "widgets/charts/briefing.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace rackatlas {

class ChartView;
class FigureButton;

/// Answers one question about the workspace's scope: a sentence, key figures, then charts. It does no work while
/// hidden.
class BriefingPage : public QWidget {
    Q_OBJECT
public:
    using Source = Briefing (*)(const Results&, ObjectId);

    BriefingPage(Workspace& workspace, const QString& question, Source source, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Card {
        QWidget* frame;
        QLabel* title;
        QLabel* note;
        ChartView* view;
    };

    QWidget* makeContent(const QString& question);
    Card makeCard();
    void refresh();
    void showScopes(const Results& results);
    void showFigures(const std::vector<KeyFigure>& figures);
    void showCharts(const std::vector<Chart>& charts);
    void arrange();

    Workspace& m_workspace;
    Source m_source;
    /// What "Fill with…" would fill.
    ObjectId m_toFill = planId;

    QComboBox* m_scopes = nullptr;
    QLabel* m_answer = nullptr;
    QLabel* m_detail = nullptr;
    QPushButton* m_fill = nullptr;
    QGridLayout* m_figureGrid = nullptr;
    QGridLayout* m_cardGrid = nullptr;
    QLabel* m_notes = nullptr;
    std::vector<FigureButton*> m_figures;
    std::vector<Card> m_cards;
};

} // namespace rackatlas
