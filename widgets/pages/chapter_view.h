#pragma once

#include "widgets/charts/briefing.h"
#include "widgets/charts/chart_view.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace rackatlas {

class FigureButton;

/// A wrapped label, whose text can be selected.
QLabel* paragraphLabel(const char* name, TextStyle style, const char* role = "");

/// For the corner of a card, to open the commands that copy and save it.
QToolButton* exportButton();

/// A title, words, key figures and charts, of which any may be missing. Its widgets outlast a change of figures.
class ChapterView : public QWidget {
    Q_OBJECT
public:
    explicit ChapterView(QWidget* parent = nullptr);

    void setChapter(const Chapter& chapter);
    /// Until the next chapter, it has these words, and its figures and charts are faded and out of reach.
    void setOutOfDate(const QString& words);
    /// Sets as much side by side as fits in this width.
    void arrange(int room);

signals:
    void figureClicked(rackatlas::ObjectId id, const std::string& key);
    /// A button of a table was clicked.
    void choiceMade(const rackatlas::Datum& cell);
    /// For the commands that copy and save a chart.
    void menuRequested(const rackatlas::ChartView& view, QPoint globalPosition);

private:
    struct Card {
        QWidget* frame;
        QLabel* title;
        QLabel* note;
        ChartView* view;
        QToolButton* menu;
    };

    Card makeCard();
    void showFigures();
    void showCharts();
    void setFaded(bool faded);

    Chapter m_chapter;
    QLabel* m_title;
    QLabel* m_words;
    QGridLayout* m_figureGrid;
    QGridLayout* m_cardGrid;
    std::vector<FigureButton*> m_figures;
    std::vector<Card> m_cards;
};

} // namespace rackatlas
