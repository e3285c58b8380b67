#pragma once

#include "widgets/pages/cost_studies.h"
#include "widgets/pages/costs_bar.h"

#include <QTimer>

class QLabel;
class QScrollArea;

namespace rackatlas {

class ChapterList;
class ExplanationPanel;
class SamplingBar;

/// What the fleet, a site or a hall costs at full build-out, how else it could be had, and how sure that is. It does no
/// work while hidden.
class CostsPage : public QWidget {
    Q_OBJECT
public:
    explicit CostsPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Whether a study is still being worked out.
    bool isBusy() const { return m_studies.isComparing() || m_studies.isSampling(); }

signals:
    /// It is about to open an explanation of its own.
    void explaining();
    void workbookRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeBody();
    void connectParts();
    ChapterList& section(CostPart part) const { return *m_sections.at(static_cast<std::size_t>(part)); }
    CostFocus focus() const;
    std::size_t yearsAbreast() const;
    int topOf(CostPart part) const;
    void followScroll();

    void refresh();
    void display();
    void displayComparisons(const CostFocus& now);
    void displayRisk(const CostFocus& now);
    void showProgress();

    /// None if the figure is no longer there.
    std::optional<Ledger::Entry> explained() const;
    void explain(CostPart part, ObjectId id, const std::string& key);
    void act(const Datum& cell);

    Workspace& m_workspace;
    /// The figure that was last clicked.
    struct {
        CostPart part = CostPart::Answer;
        ObjectId object = planId;
        std::string key;
    } m_clicked;
    /// After a click on one of its buttons, a part keeps its distance from the top while those above it change in
    /// height.
    std::optional<std::pair<CostPart, int>> m_held;
    std::size_t m_yearsAbreast = usualYearsAbreast;

    CostsBar* m_bar;
    QScrollArea* m_scroller = nullptr;
    QLabel* m_answer = nullptr;
    QLabel* m_detail = nullptr;
    QLabel* m_notes = nullptr;
    QPushButton* m_fill = nullptr;
    QPushButton* m_addOffer = nullptr;
    SamplingBar* m_sampling = nullptr;
    /// In the order of CostPart.
    std::vector<ChapterList*> m_sections;
    /// Its own, since the window's knows neither the studies nor, in a month of the timeline, the full build-out.
    ExplanationPanel* m_explanation = nullptr;
    /// After an edit the page waits a moment for the comparisons, so that it changes once.
    QTimer m_patience;
    QTimer m_ticker;
    CostStudies m_studies;
};

} // namespace rackatlas
