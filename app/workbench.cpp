#include "app/workbench.h"

#include "app/panel_layout.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/colour_chooser.h"
#include "widgets/hardware/entry_actions.h"
#include "widgets/hardware/hardware_page.h"
#include "widgets/inspector/inspector.h"
#include "widgets/pages/compare_page.h"
#include "widgets/pages/costs_page.h"
#include "widgets/pages/energy_page.h"
#include "widgets/pages/network_page.h"
#include "widgets/pages/placement_page.h"
#include "widgets/panels/catalog_panel.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/figures_strip.h"
#include "widgets/panels/findings_panel.h"
#include "widgets/panels/outline.h"
#include "widgets/panels/parts.h"
#include "widgets/present/deck_actions.h"
#include "widgets/present/views_panel.h"
#include "widgets/present/window_view.h"
#include "widgets/scenarios/scenario_bar.h"
#include "widgets/scene3d/space_page.h"
#include "widgets/scene3d/space_view.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"
#include "widgets/timeline/timeline_bar.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace rackatlas {
namespace {

/// The parts, with a hairline between each and the next. One of them takes the spare room.
QBoxLayout* ruled(QWidget* parent, QBoxLayout::Direction direction, const QList<QWidget*>& parts, int stretching)
{
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (int index = 0; index < parts.size(); ++index) {
        if (index > 0)
            layout->addWidget(ruleLine(direction == QBoxLayout::TopToBottom ? Qt::Horizontal : Qt::Vertical));
        layout->addWidget(parts[index], index == stretching ? 1 : 0);
    }
    return layout;
}

QToolButton* buttonFor(QAction* action, const char* role)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

/// Adds a page to a stack, and gives the action that shows it.
QAction* addTab(QStackedWidget* stack, QActionGroup* group, QWidget* page, const QString& label, const char* name)
{
    QAction* action = group->addAction(label);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(stack->addWidget(page) == 0);
    QObject::connect(action, &QAction::triggered, stack, [stack, page] { stack->setCurrentWidget(page); });
    return action;
}

/// The pages, with the timeline under those that know months.
QWidget* withTimeline(QStackedWidget* pages, const QWidgetList& dated, TimelineBar* timeline)
{
    auto* both = new QWidget;
    ruled(both, QBoxLayout::TopToBottom, {pages}, 0)->addWidget(timeline);
    QObject::connect(pages, &QStackedWidget::currentChanged, timeline,
                     [=] { timeline->setOnMap(dated.contains(pages->currentWidget())); });
    return both;
}

} // namespace

Workbench::Workbench(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_canvas(new Canvas(workspace)),
      m_controls(new CanvasControls(*m_canvas)),
      m_hardware(new HardwarePage(workspace)),
      m_pages(new QStackedWidget),
      m_title(new ElidedLabel({}, TextStyle::Heading)),
      m_headerButtons(new QHBoxLayout)
{
    auto* body = new QWidget;
    QWidget* middle = makeMiddle();
    makeDeck();
    auto* tabs = new QActionGroup(this);
    QWidget* sidebar = makeSidebar(tabs);
    connect(&workspace, &Workspace::fieldRequested, this,
            [this] { m_panels->showInspector(); }); // before it takes the focus
    auto* inspector = new Inspector(workspace);
    inspector->explainOver(middle);
    ruled(body, QBoxLayout::LeftToRight, {sidebar, middle, inspector}, 1);
    ruled(this, QBoxLayout::TopToBottom, {makeHeader(), new FiguresStrip(workspace), body}, 2);
    m_panels = new PanelLayout(*sidebar, *tabs, *middle->findChild<QSplitter*>({}, Qt::FindDirectChildrenOnly),
                               *inspector, this);
    connect(findChild<FindingsPanel*>(), &FindingsPanel::foldChanged, m_panels, &PanelLayout::shareHeight);

    connect(&workspace, &Workspace::revealRequested, this, [this](ObjectId id) {
        if (m_space->isVisible() && m_space->view().showsSomething() && m_space->view().reveal(id))
            return;
        showMap();
        m_canvas->reveal(id);
    });
    connect(&workspace.document(), &Document::planChanged, this, &Workbench::showTitle);
    connect(&workspace.document(), &Document::fileChanged, this, &Workbench::showTitle);
    connect(m_pages, &QStackedWidget::currentChanged, this, &Workbench::pageChanged);
    // Left to itself, Qt hands the focus of what it hides to the next field, where a tool's key would be typed.
    for (const QAction* action : m_pageActions)
        connect(action, &QAction::triggered, this, [this] { m_pages->currentWidget()->setFocus(); });
    setFocusProxy(m_canvas);
}

void Workbench::makeDeck()
{
    auto* shown = new WindowView(m_workspace, *m_canvas, *m_pages,
                                 {{ViewPage::Map, findChild<QAction*>("page:map")},
                                  {ViewPage::Space, findChild<QAction*>("page:3d")},
                                  {ViewPage::Energy, findChild<QAction*>("page:energy")},
                                  {ViewPage::Network, findChild<QAction*>("page:network")},
                                  {ViewPage::Costs, findChild<QAction*>("page:costs")},
                                  {ViewPage::Placement, findChild<QAction*>("page:placement")},
                                  {ViewPage::Compare, findChild<QAction*>("page:compare")}});
    m_deck = new DeckActions(m_workspace, *shown, this);
}

QWidget* Workbench::makeSidebar(QActionGroup* group)
{
    auto* stack = new QStackedWidget;
    auto* tabs = new QHBoxLayout;
    tabs->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, 0);
    tabs->setSpacing(2);
    tabs->addWidget(buttonFor(addTab(stack, group, new Outline(m_workspace), tr("Outline"), "tab:outline"), "tab"));
    auto* catalog = new CatalogPanel(m_workspace);
    QAction* showCatalog = addTab(stack, group, catalog, tr("Catalogue"), "tab:catalogue");
    tabs->addWidget(buttonFor(showCatalog, "tab"));
    connect(this, &Workbench::pageChanged, showCatalog, [this, showCatalog] {
        if (m_pages->currentWidget() == m_hardware)
            showCatalog->trigger();
    });
    connect(catalog, &CatalogPanel::menuRequested, this,
            [this](QPoint position) { m_hardware->entryActions().popUp(position); });
    QAction* showViews = addTab(stack, group, new ViewsPanel(m_workspace, *m_deck), tr("Views"), "tab:views");
    tabs->addWidget(buttonFor(showViews, "tab"));
    connect(m_deck, &DeckActions::added, showViews, &QAction::trigger);
    tabs->addStretch();

    auto* sidebar = new QFrame;
    setRole(sidebar, "panel");
    int words = 0;
    for (const QAction* tab : group->actions())
        words += widthOf(tab->text(), fontFor(TextStyle::Body));
    sidebar->setStyleSheet(
        QString(R"(QToolButton[role="tab"] { padding: 6px %1px; })").arg(words > 150 ? 1 : 5)); // so that the three fit
    sidebar->setFixedWidth(FiguresStrip::scopeWidth);
    ruled(sidebar, QBoxLayout::TopToBottom, {stack}, 0)->insertLayout(0, tabs);
    return sidebar;
}

QWidget* Workbench::makeMiddle()
{
    auto* group = new QActionGroup(this);
    auto* network = new NetworkPage(m_workspace);
    auto* costs = new CostsPage(m_workspace);
    auto* placement = new PlacementPage(m_workspace);
    auto* comparison = new ComparePage(m_workspace);
    m_space = new SpacePage(m_workspace, *m_canvas->findChild<ColourChooser*>());
    m_pageActions = {addTab(m_pages, group, m_canvas, tr("Map"), "page:map"),
                     addTab(m_pages, group, m_space, tr("3D"), "page:3d"),
                     addTab(m_pages, group, new EnergyPage(m_workspace), tr("Energy"), "page:energy"),
                     addTab(m_pages, group, network, tr("Network"), "page:network"),
                     addTab(m_pages, group, costs, tr("Costs"), "page:costs"),
                     addTab(m_pages, group, placement, tr("Placement"), "page:placement"),
                     addTab(m_pages, group, comparison, tr("Compare"), "page:compare"),
                     addTab(m_pages, group, m_hardware, tr("Hardware"), "page:hardware")};
    for (int index = 0; index < m_pageActions.size(); ++index)
        m_pageActions[index]->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    connect(&m_workspace, &Workspace::hardwareRequested, this, [this] {
        if (m_pages->currentWidget() != m_hardware)
            m_pageActions[m_pages->indexOf(m_hardware)]->trigger();
    });
    connect(&m_workspace, &Workspace::siteWanted, m_pageActions[m_pages->indexOf(placement)], &QAction::trigger);

    auto* middle = new QWidget;
    auto* findings = new FindingsPanel(m_workspace);
    auto* split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->setHandleWidth(1);
    split->addWidget(withTimeline(m_pages, {m_canvas, m_space}, new TimelineBar(m_workspace)));
    split->addWidget(findings);
    split->setStretchFactor(0, 1);
    connect(m_pages, &QStackedWidget::currentChanged, findings, [this, findings] {
        findings->setUnderCanvas(m_pages->currentWidget() == m_canvas || m_pages->currentWidget() == m_hardware);
    });
    ruled(middle, QBoxLayout::TopToBottom, {split}, 0);
    auto* explanation = new ExplanationPanel(m_workspace, middle);
    explanation->installEventFilter(this);
    connect(network, &NetworkPage::explaining, explanation, &QWidget::hide);
    connect(costs, &CostsPage::explaining, explanation, &QWidget::hide);
    connect(placement, &PlacementPage::explaining, explanation, &QWidget::hide);
    connect(comparison, &ComparePage::explaining, explanation, &QWidget::hide);
    connect(costs, &CostsPage::workbookRequested, this, [this] {
        if (auto* action = window()->findChild<QAction*>("export_workbook"))
            action->trigger();
    });
    return middle;
}

QWidget* Workbench::makeHeader()
{
    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(spacing::large, 6, spacing::large, 6);
    layout->setSpacing(spacing::small);
    m_title->setObjectName("planTitle");
    auto* left = new QHBoxLayout;
    left->addWidget(m_title, 1000); // all that it needs, before the gap gets any
    left->addSpacing(spacing::medium);
    left->addWidget(new ScenarioBar(m_workspace));
    left->addStretch(1);
    m_headerButtons->setSpacing(6);
    m_headerButtons->addStretch(1);
    // The two sides share the room by a fixed ratio, so the tabs stay put when a scenario is shown.
    layout->addLayout(left, 3);
    for (QAction* action : m_pageActions)
        layout->addWidget(buttonFor(action, "tab"));
    layout->addLayout(m_headerButtons, 2);
    return header;
}

void Workbench::addHeaderButtons(QAction* undo, QAction* redo, QAction* report, QAction* save)
{
    m_headerButtons->addWidget(buttonFor(undo, "tool"));
    m_headerButtons->addWidget(buttonFor(redo, "tool"));
    m_headerButtons->addSpacing(spacing::medium);
    const auto add = [this](const char* name, const QString& label, QAction* action, const char* role) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, role);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        m_headerButtons->addWidget(button);
    };
    add("header:present", tr("Present"), m_deck->action("present"), "");
    add("header:report", tr("Report…"), report, "");
    add("header:save", tr("Save"), save, "primary");
}

void Workbench::showMap()
{
    if (m_pages->currentWidget() != m_canvas)
        m_pageActions.front()->trigger();
}

void Workbench::showTimeline()
{
    if (m_pages->currentWidget() != m_space)
        showMap();
}

QString Workbench::hint() const
{
    if (m_pages->currentWidget() == m_hardware)
        return m_hardware->hint();
    if (m_pages->currentWidget() == m_space)
        return tr("Drag to orbit · The right button or Shift pans · The wheel zooms · Click to select · Double-click "
                  "to fly there");
    return m_pages->currentWidget() == m_canvas ? m_canvas->hint() : tr("Click a figure to see how it came about");
}

/// The explanation gives the focus back to the page when it closes.
bool Workbench::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Hide && !event->spontaneous() && isVisible()) {
        const auto* card = static_cast<QWidget*>(watched);
        if (card->isAncestorOf(window()->focusWidget()))
            m_pages->currentWidget()->setFocus();
    }
    return false;
}

void Workbench::showTitle()
{
    m_title->setText(m_workspace.document().title());
    m_title->setMaximumWidth(widthOf(m_title->text(), m_title->font()) + 2);
}

} // namespace rackatlas
