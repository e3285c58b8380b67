#include "app/main_window.h"

#include "app/backdrop_actions.h"
#include "app/edit_actions.h"
#include "app/export_actions.h"
#include "app/file_actions.h"
#include "app/help_menu.h"
#include "app/import_actions.h"
#include "app/panel_layout.h"
#include "app/preferences.h"
#include "app/status_line.h"
#include "app/weather_import.h"
#include "app/workbench.h"
#include "widgets/air/air_watch.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/dialogs/file_choice.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/fit/fit_window.h"
#include "widgets/hardware/entry_actions.h"
#include "widgets/hardware/hardware_page.h"
#include "widgets/panels/outline.h"
#include "widgets/present/deck_actions.h"
#include "widgets/scenarios/scenario_bar.h"
#include "widgets/start/start_page.h"
#include "widgets/table/object_table.h"
#include "widgets/theme/style.h"
#include "widgets/tiles/tile_action.h"
#include "widgets/timeline/timeline_bar.h"

#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

namespace rackatlas {
namespace {

constexpr auto geometryKey = "windowGeometry";

/// Runs before any widget is made, so that each is made in its final style.
QStackedWidget* themedStack()
{
    applyChosenTheme();
    return new QStackedWidget;
}

QString droppedFile(const QMimeData& data)
{
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Library& library)
    : m_document(library),
      m_workspace(m_document),
      m_stack(themedStack()),
      m_startPage(new StartPage(library)),
      m_workbench(new Workbench(m_workspace)),
      m_files(new FileActions(m_document, this)),
      m_weather(new WeatherImport(m_workspace, this)),
      m_imports(new ImportActions(m_workspace, this)),
      m_status(new StatusLine(m_workspace, *m_workbench)),
      m_fileState(plainLabel({}, TextStyle::Small, "muted"))
{
    m_stack->addWidget(m_startPage);
    m_stack->addWidget(m_workbench);
    setCentralWidget(m_stack);
    setWindowIcon(QIcon(":/theme/rackatlas.svg"));
    setAcceptDrops(true);
    addMenus();
    addStatusBar();

    connect(m_startPage, &StartPage::newRequested, m_files, &FileActions::startNew);
    connect(m_startPage, &StartPage::browseRequested, m_files, &FileActions::browse);
    connect(m_startPage, &StartPage::openRequested, this, [this](const QString& name) {
        if (open(name) && name == "example:retrofit")
            askRetrofitsQuestion();
    });
    connect(&m_workspace, &Workspace::fitRequested, this, [this](ObjectId id) { fitWindow().openFor(id); });
    connect(m_files, &FileActions::opened, this, [this] { showPlan(true); });
    connect(m_files, &FileActions::closed, this, [this] { showPlan(false); });
    connect(m_files, &FileActions::recentFilesChanged, this, [this] { m_startPage->setRecentFiles(recentFiles()); });
    m_startPage->setRecentFiles(recentFiles());
    showPlan(false);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize usual(1600, 940);
        const QSize room = screen()->availableSize();
        resize(usual.boundedTo(room));
        if (room.width() < usual.width() || room.height() < usual.height() + 40) // with the title bar
            setWindowState(Qt::WindowMaximized);
    }
}

/// The widgets refer to the document, so they must go before it does.
MainWindow::~MainWindow()
{
    m_document.disconnect();
    m_workspace.disconnect();
    m_document.history().disconnect();
    delete m_status;
    delete m_fit;
    delete m_stack;
    qDeleteAll(findChildren<ImportDialog*>());
    delete findChild<ObjectTable*>();
    delete m_files;
}

bool MainWindow::open(const QString& name, const std::string& scenario)
{
    return m_files->open(name, scenario);
}

void MainWindow::offerRecovery()
{
    m_files->offerRecovery();
}

FitWindow& MainWindow::fitWindow()
{
    if (!m_fit)
        m_fit = new FitWindow(m_workspace, this);
    return *m_fit;
}

void MainWindow::importFile(const QString& path)
{
    if (m_stack->currentWidget() == m_startPage)
        m_files->startNew();
    m_imports->importFile(path);
}

void MainWindow::askRetrofitsQuestion()
{
    const ObjectId hall = follow(m_document.plan(), "sites/Slough/halls/Old hall").trail.last().id();
    m_workspace.setRackType("gb300-nvl72");
    m_workspace.select({hall});
    fitWindow().openFor(hall, 8);
}

QAction* MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    m_files->addOpenAndSave(*menu);
    menu->addSeparator();
    const QList<QAction*> imports = m_imports->actions() + QList{m_weather->action()};
    menu->addActions(imports);
    menu->addSeparator();
    const auto* exports = new ExportActions(m_workspace, *menu);
    menu->addSeparator();
    m_files->addClose(*menu);
    m_needPlan << imports << exports->actions();
    return exports->reportAction();
}

void MainWindow::addMenus()
{
    QAction* report = addFileMenu();

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    auto* edits = new EditActions(m_workspace, m_workbench->canvas(), *edit);
    connect(m_workbench->findChild<Outline*>(), &Outline::menuRequested, edits, &EditActions::showContextMenu);
    connect(m_startPage, &StartPage::campusRequested, this, [this, edits] {
        m_files->startNew();
        edits->openCampus();
    });
    m_workbench->addHeaderButtons(edits->undoAction(), edits->redoAction(), report, m_files->saveAction());

    CanvasControls* controls = &m_workbench->controls();
    connect(controls, &CanvasControls::campusRequested, edits, &EditActions::openCampus);
    addViewMenu(*controls);
    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    tools->addActions(controls->toolActions());
    tools->addSeparator();
    tools->addAction(themedIcon("search"), tr("&Find a place"), QKeySequence::Find, this, [this, controls] {
        m_workbench->showMap();
        controls->focusSearch();
    });
    tools->addAction(edits->campusAction());
    tools->addMenu(controls->metroMenu());
    connect(controls->metroMenu(), &QMenu::triggered, m_workbench, &Workbench::showMap);
    tools->addAction(themedIcon("circle-help"), tr("&Will it fit?"), Qt::Key_W, this,
                     [this] { emit m_workspace.fitRequested(m_workspace.subject()); });
    QAction* snap = tools->addAction(tr("S&napping"));
    snap->setCheckable(true);
    snap->setChecked(true);
    connect(snap, &QAction::toggled, &m_workbench->canvas(), &Canvas::setSnapping);
    for (const QAction* action : controls->toolActions() + controls->zoomActions())
        connect(action, &QAction::triggered, m_workbench, &Workbench::showMap);
    m_needPlan << edit->menuAction() << tools->menuAction();

    QMenu* catalogue = menuBar()->addMenu(tr("&Catalogue"));
    m_workbench->hardware().entryActions().addTo(*catalogue);
    m_needPlan << catalogue->menuAction();

    m_needPlan << menuBar()->addMenu(m_workbench->findChild<ScenarioBar*>()->menu());
    m_needPlan << menuBar()->addMenu(m_workbench->deck().menu());

    addHelp(*menuBar()->addMenu(tr("&Help")), *this, *m_workbench);
}

void MainWindow::addViewMenu(const CanvasControls& controls)
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_workbench->pageActions());
    view->addAction(themedIcon("table"), tr("Ta&ble of objects"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        auto* table = findChild<ObjectTable*>();
        (table ? table : new ObjectTable(m_workspace, this))->showSelection();
    });
    view->addMenu(m_workbench->panels().menu());
    view->addSeparator();
    view->addActions(controls.zoomActions());
    view->addAction(themedIcon("maximize"), tr("&Zoom to the selection"), Qt::Key_Z, this,
                    [this] { emit m_workspace.revealRequested(m_workspace.subject()); });
    view->addMenu(controls.layerMenu());
    view->addAction(tileAction(m_workspace, this));
    view->addMenu(controls.colourMenu());
    view->addAction(&AirWatch::of(m_workspace).action());
    QMenu* timeline = m_workbench->findChild<TimelineBar*>()->menu();
    view->addMenu(timeline);
    for (const QAction* action : timeline->actions() + QList{&AirWatch::of(m_workspace).action()})
        connect(action, &QAction::triggered, m_workbench, &Workbench::showTimeline);
    m_needPlan << view->actions();
    view->addSeparator();
    addPreferences(*view, m_document);
}

void MainWindow::addStatusBar()
{
    m_fileState->setObjectName("fileState");
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(12, 0, 12, 0);
    statusBar()->addPermanentWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_fileState);
    connect(m_files, &FileActions::done, m_status, [this](const QString& message) { m_status->say(message); });
    connect(&m_files->autosave(), &Autosave::failed, m_status,
            [this](const QString& message) { m_status->say(message, "violation"); });
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showFileState);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, &MainWindow::showFileState);
}

void MainWindow::showPlan(bool open)
{
    m_stack->setCurrentIndex(open ? 1 : 0);
    m_files->setPlanOpen(open);
    for (QWidget* tool : std::initializer_list<QWidget*>{m_fit, findChild<ObjectTable*>()})
        if (tool)
            tool->hide();
    for (QAction* action : m_needPlan)
        action->setEnabled(open);
    statusBar()->setVisible(open);
    if (open)
        m_workbench->showMap();
    m_stack->currentWidget()->setFocus();
    showFileState();
    m_status->showHint();
}

void MainWindow::showFileState()
{
    const QString title = m_document.title().replace("[*]", "[*][*]");
    setWindowTitle(m_stack->currentWidget() == m_workbench ? tr("%1[*] – RackAtlas").arg(title) : "RackAtlas[*]");
    setWindowModified(m_document.isModified());
    if (m_files->isReadOnly())
        m_fileState->setText(m_document.isModified() ? tr("Read-only, with unsaved changes") : tr("Read-only"));
    else if (m_document.isModified())
        m_fileState->setText(tr("Unsaved changes"));
    else
        m_fileState->setText(m_document.path().isEmpty() ? QString() : tr("Saved"));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayLeave());
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometryKey, saveGeometry());
    m_workbench->panels().remember();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // The file is opened once the drag has ended, since that may need a dialog.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event->mimeData())] {
        if (path.endsWith(".epw", Qt::CaseInsensitive))
            m_weather->importFile(path);
        else if (ImportActions::takes(path))
            importFile(path);
        else if (BackdropActions::takes(path) && m_stack->currentWidget() == m_workbench)
            findChild<EditActions*>()->backdrop().placeFile(path);
        else
            open(path);
    });
}

} // namespace rackatlas
