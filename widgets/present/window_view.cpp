#include "widgets/present/window_view.h"

#include "core/model/tree.h"
#include "core/studies/comparison.h"
#include "widgets/air/air_watch.h"
#include "widgets/canvas/colour_chooser.h"
#include "widgets/canvas/framing.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/lettering.h"
#include "widgets/coverage/demand_briefing.h"
#include "widgets/document/shown_month.h"
#include "widgets/pages/placement_page.h"
#include "widgets/placement/cards.h"
#include "widgets/present/view_parts.h"
#include "widgets/scene3d/space_view.h"

#include <QAction>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>

namespace rackatlas {
namespace {

// In ticks of the seeker.
constexpr int patienceToCome = 300;
constexpr int patienceToRest = 12;

/// From the top of the page, with the maps that stand among them.
QWidgetList chartsOn(const QWidget& page)
{
    QWidgetList charts = page.findChildren<QWidget*>();
    charts.removeIf([&](const QWidget* chart) {
        return !(qobject_cast<const ChartView*>(chart) || qobject_cast<const PlacementMapView*>(chart)) ||
               !chart->isVisibleTo(&page);
    });
    std::ranges::sort(charts, {}, [&](const QWidget* chart) {
        const QPoint corner = chart->mapTo(&page, QPoint());
        return std::pair(corner.y(), corner.x());
    });
    return charts;
}

QScrollArea* scrollerOf(const QWidget& chart)
{
    QWidget* parent = chart.parentWidget();
    while (parent && !qobject_cast<QScrollArea*>(parent))
        parent = parent->parentWidget();
    return static_cast<QScrollArea*>(parent);
}

/// The first that is mostly in view, or else that of which most is. Null if there is none.
const QWidget* chartInView(const QWidget& page)
{
    const QWidgetList charts = chartsOn(page);
    const auto shareSeen = [](const QWidget* chart) {
        const QScrollArea* scroller = scrollerOf(*chart);
        const QWidget* port = scroller ? scroller->viewport() : chart;
        const QRect seen = QRect(chart->mapTo(port, QPoint()), chart->size()) & port->rect();
        return std::min(0.7, seen.height() / std::max(1.0, 1.0 * std::min(chart->height(), port->height())));
    };
    return charts.isEmpty() ? nullptr : *std::ranges::max_element(charts, {}, shareSeen);
}

/// The job or the cluster that the Network page is about, where the scope alone would give another.
ObjectId networkSubject(const QWidget& page, const Results& results, ObjectId scope)
{
    const NetworkFocus usual(results, scope);
    for (const char* name : {"network:jobs", "network:fabrics"}) {
        const auto* chooser = page.findChild<QComboBox*>(name);
        if (!chooser || !chooser->isVisibleTo(&page) || chooser->currentIndex() < 0)
            continue;
        const ObjectId id{chooser->currentData().toUInt()};
        if ((!usual.job || usual.job->job->uid != id) && (!usual.fabric || usual.fabric->owner != id))
            return id;
    }
    return scope;
}

void setOrbit(View& view, const Orbit& orbit)
{
    view.distance = orbit.distance * metre;
    view.east = orbit.target.x * metre;
    view.north = orbit.target.y * metre;
    view.rotationDeg = orbit.rotationDeg;
    view.tiltDeg = orbit.tiltDeg;
}

} // namespace

WindowView::WindowView(Workspace& workspace, MapView& map, QStackedWidget& pages, std::map<ViewPage, QAction*> tabs)
    : QObject(&pages), m_workspace(workspace), m_map(map), m_pages(pages), m_tabs(std::move(tabs))
{
    m_seeker.setInterval(40);
    connect(&m_seeker, &QTimer::timeout, this, &WindowView::seekChart);
    connect(&pages, &QStackedWidget::currentChanged, &m_seeker, &QTimer::stop);
}

View WindowView::current() const
{
    const auto tab = std::ranges::find_if(m_tabs, [](const auto& item) { return item.second->isChecked(); });
    if (tab == m_tabs.end())
        throw InputError(text(TR("this page has no slides; save a view of the map, or of a page with charts")));
    const Document& document = m_workspace.document();
    View view{.page = tab->first, .scenario = document.scenario(), .subject = m_workspace.scope()};
    QStringList title;
    if (view.page == ViewPage::Map || view.page == ViewPage::Space) {
        const ColourBy by = m_map.findChild<ColourChooser*>()->chosen();
        view.part = by == ColourBy::Power ? "" : keyOf(by);
        view.month = ShownMonth::of(m_workspace).chosen();
        const AirDisplay& air = AirWatch::of(m_workspace).display();
        if (view.page == ViewPage::Map) {
            setCamera(view, m_map.view());
            view.air.shown = air.shown && view.subject != planId;
        } else {
            setOrbit(view, m_pages.findChild<SpaceView*>()->orbit());
            view.air = air.shown ? air : AirDisplay();
        }
        if (view.subject == planId)
            title << tr("The fleet");
    } else {
        readChart(view);
        title << qt(view.title);
    }
    if (view.subject != planId)
        title << qt(locate(document.committed(), view.subject).title());
    if (view.page == ViewPage::Space || view.air.shown)
        title << (view.air.shown ? tr("Air temperatures") : nameOf(view.page));
    if (view.month)
        title << monthName(*view.month);
    view.title = asTitle(title.join(" · "));
    return view;
}

void WindowView::readChart(View& view) const
{
    const Document& document = m_workspace.document();
    const QWidget& page = *m_pages.currentWidget();
    const QWidget* chart = chartInView(page);
    const auto* drawn = qobject_cast<const ChartView*>(chart);
    QString title = drawn ? drawn->chart().title : QString();
    if (chart && !drawn)
        title = chart->accessibleName();
    view.title = (title.isEmpty() ? nameOf(view.page) : title).toStdString();
    if (chart)
        setChart(view, chart->objectName().toStdString(), comparedIn(document.project(), document.scenario()));
    if (view.page == ViewPage::Network)
        view.subject = networkSubject(page, *document.results(), view.subject);
    if (view.page == ViewPage::Compare || view.page == ViewPage::Placement)
        view.subject = planId;
    if (const std::vector<ObjectId>& ids = m_workspace.selection();
        demandPartOf(view.part) == DemandPart::Forces && ids.size() == 1 && document.committed().site(ids.front()))
        view.subject = ids.front();
}

void WindowView::show(const View& view)
{
    Document& document = m_workspace.document();
    // The chart of one scenario stands beside the others', whichever of them is shown.
    if (!isOfOneScenario(view) ||
        std::ranges::count(comparedIn(document.project(), document.scenario()), view.scenario) == 0)
        document.showScenario(view.scenario);
    const auto tab = m_tabs.find(view.page);
    m_tabs.at(tab == m_tabs.end() ? ViewPage::Map : view.page)->trigger();
    const Trail subject = locate(document.plan(), view.subject);
    const bool onMap = tab == m_tabs.end() || view.page == ViewPage::Map;
    if (view.page == ViewPage::Space) {
        showOnPlan(view);
        m_pages.findChild<SpaceView*>()->showView(view);
        return;
    }
    if (onMap)
        showMap(view);
    m_workspace.setScope(subject.as<Site>() || subject.as<Hall>() ? view.subject : planId);
    if (onMap)
        return;
    if (view.page == ViewPage::Network)
        showNetworkPart(view);
    if (auto* placement = qobject_cast<PlacementPage*>(m_pages.currentWidget()))
        placement->showTabOf(view.part);
    m_sought = qt(chartIdOf(view, comparedIn(document.project(), document.scenario())));
    m_patience = patienceToCome;
    m_seeker.start();
}

/// What the map and the 3D view share.
void WindowView::showOnPlan(const View& view)
{
    ShownMonth::of(m_workspace).choose(view.month);
    if (view.page != ViewPage::Map && view.page != ViewPage::Space)
        return;
    m_map.findChild<ColourChooser*>()->choose(colouringOf(view.part));
    AirWatch& air = AirWatch::of(m_workspace);
    if (view.page == ViewPage::Space && view.air.shown)
        air.setDisplay(view.air);
    else
        air.action().setChecked(view.air.shown);
}

void WindowView::showMap(const View& view)
{
    showOnPlan(view);
    m_map.jumpTo(view.hasCamera() ? cameraOf(view, m_map.size())
                                  : framed(m_workspace.document().plan(), view.subject, m_map.size()));
}

void WindowView::showNetworkPart(const View& view)
{
    constexpr std::array tabs{"network:fabric", "network:training", "network:links"};
    const QWidget& page = *m_pages.currentWidget();
    if (const std::optional<NetworkPart> part = networkPartOf(view.part))
        page.findChild<QAbstractButton*>(tabs.at(static_cast<std::size_t>(*part)))->click();
    const Results& results = *m_workspace.document().results();
    const bool isChosen = !results.siteAround(view.subject);
    auto* bar = page.findChild<NetworkBar*>();
    emit bar->chosen(&NetworkChoice::fabric, isChosen ? view.subject : planId);
    emit bar->chosen(&NetworkChoice::job, view.subject);
}

void WindowView::seekChart()
{
    if (--m_patience <= 0)
        m_seeker.stop();
    const QWidgetList charts = chartsOn(*m_pages.currentWidget());
    const auto found = m_sought.isEmpty() ? charts.begin() : std::ranges::find(charts, m_sought, &QObject::objectName);
    QScrollArea* scroller = found == charts.end() ? nullptr : scrollerOf(**found);
    if (!scroller)
        return;
    QScrollBar* bar = scroller->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, &m_seeker, &QTimer::stop, Qt::UniqueConnection);
    const int cardTop = (*found)->parentWidget()->mapTo(scroller->widget(), QPoint()).y();
    const int goal = found == charts.begin() ? 0 : std::clamp(cardTop - spacing::medium, 0, bar->maximum());
    m_patience = goal == bar->value() ? std::min(m_patience, patienceToRest) : patienceToRest;
    bar->setValue(goal);
}

BackdropLayers WindowView::layers() const
{
    return {.floorPlans = m_map.overlays().floorPlans, .landmarks = m_map.overlays().landmarks};
}

} // namespace rackatlas
