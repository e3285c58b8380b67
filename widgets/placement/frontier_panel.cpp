#include "widgets/placement/frontier_panel.h"

#include "widgets/charts/lettering.h"
#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/controls.h"
#include "widgets/placement/cards.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace rackatlas {

FrontierPanel::FrontierPanel(Workspace& workspace, QWidget* parent)
    : StudyPanel(workspace, PlacementPart::Frontier, "frontier", parent),
      m_point(paragraphLabel("frontier:point", TextStyle::Body)),
      m_cards(new QHBoxLayout),
      m_curve(new CurveSlider),
      m_map(new PlacementMapView(workspace.document().library()))
{
    m_curve->setObjectName(placement_chart::curve);
    m_map->setObjectName("frontier_map");
    m_map->setAccessibleName(tr("Where the racks go"));
    const auto ofCurve = [this](const Exhibit& words) {
        return exhibitOf(m_curve->chart(), m_curve->size(), words.stamp, {});
    };
    m_curveCard = new PictureCard(workspace, m_curve, ofCurve, true);
    m_mapCard =
        new PictureCard(workspace, m_map, [this](Exhibit words) { return m_map->drawnInto(std::move(words)); }, false);
    m_cards->setSpacing(pageGutter);
    m_cards->addWidget(m_curveCard, 2);
    m_cards->addWidget(m_mapCard, 3);
    // The curve must not move under the pointer as the sentence changes.
    m_point->setFixedHeight(2 * m_point->fontMetrics().lineSpacing() + 2);
    m_point->setAlignment(Qt::AlignTop);
    body().addWidget(m_point);
    body().addLayout(m_cards);
    m_chapters = addChapters("frontier:chapters");

    connect(m_curve, &CurveSlider::moved, this, [this](std::size_t index) {
        if (std::exchange(m_dragged, index) == index || m_points.empty())
            return;
        showPoint();
        offerScenario(m_points[chosen()].proposal.addedGpus > 0);
    });
    connect(&workspace.document(), &Document::replaced, this, [this] { m_dragged.reset(); });
}

void FrontierPanel::resizeEvent(QResizeEvent* event)
{
    const bool abreast = width() - pageFrameWidth >= 2 * (leastChartWidth + 30) + pageGutter;
    m_cards->setDirection(abreast ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_map->setMinimumHeight(std::clamp(width() / 3, 260, 520));
    StudyPanel::resizeEvent(event);
}

void FrontierPanel::study(const std::shared_ptr<const Results>& whole)
{
    errand().start([this, whole, &library = workspace().document().library()](const Errand::Line& line) {
        frontierOf(whole, library, [this, &line](const FrontierPoint& point) {
            line.post([this, point] {
                m_points.push_back(point);
                displaySoon();
            });
            return !line.isStopped();
        });
    });
}

void FrontierPanel::forget()
{
    m_points.clear();
}

std::size_t FrontierPanel::chosen() const
{
    return m_dragged ? std::min(*m_dragged, m_points.size() - 1) : tightestServed(m_points);
}

void FrontierPanel::showPoint()
{
    const FrontierPoint& point = m_points[chosen()];
    m_curve->setChosen(chosen());
    m_point->setText(pointInWords(m_points, chosen()));
    PlacementMap map(point.proposal);
    map.places = placesIn(map.results->plan); // so that the view stays as the point moves
    m_map->setMap(std::move(map));
    m_mapCard->setWords(point.rttLimit ? said(TR("Where the racks go at %1"), limitInWords(point).toStdString())
                                       : tr("Where the racks go with no limit"),
                        tr("The fleet with the additions, and who is then served."));
}

std::optional<StudyPanel::Shown> FrontierPanel::showStudy()
{
    for (PictureCard* card : {m_curveCard, m_mapCard})
        setFaded(*card, m_points.empty());
    if (m_points.empty()) {
        m_point->setText(tr("What is faded is out of date."));
        if (m_chapters->isVisible())
            m_chapters->displayWaiting({}, {});
        return std::nullopt;
    }
    Ledger ledger;
    Shown shown{frontierBriefing(m_points, ledger), tr("Drag along the curve, or use the arrow keys."),
                m_points[chosen()].proposal.addedGpus > 0};
    const Chart& curve = shown.briefing.charts.front();
    m_curve->setChart(curve);
    m_curveCard->setWords(curve.title, curve.note);
    showPoint();
    m_chapters->display(shown.briefing.chapters, std::move(ledger));
    if (errand().isRunning())
        shown.status = tr("Trying tighter limits…");
    else if (errand().isStopped())
        shown.status = tr("The search was stopped, so tighter limits may be missing.");
    return shown;
}

StudyPanel::Offer FrontierPanel::offer() const
{
    const FrontierPoint& point = m_points[chosen()];
    const std::string limit = limitInWords(point).toStdString();
    const QString changed = point.rttLimit ? said(TR("All demand that had a latency limit now has one of %1."), limit)
                                           : tr("The demand's latency limits are lifted.");
    return {point.proposal, point.rttLimit ? said(TR("Within %1"), limit) : tr("No latency limit"),
            QStringList{questionInWords(point.proposal), changed, pointInWords(m_points, chosen())}.join(' ')};
}

} // namespace rackatlas
