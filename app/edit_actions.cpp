#include "app/edit_actions.h"

#include "app/backdrop_actions.h"
#include "app/beside_map.h"
#include "app/demand_actions.h"
#include "app/network_actions.h"
#include "app/removal_words.h"
#include "core/editing/money_edits.h"
#include "core/editing/moves.h"
#include "core/editing/parcels.h"
#include "core/model/currency.h"
#include "widgets/air/air_actions.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/scene.h"
#include "widgets/dialogs/campus_dialog.h"
#include "widgets/dialogs/currency_dialog.h"
#include "widgets/dialogs/existing_hall_dialog.h"
#include "widgets/dialogs/fill_dialog.h"
#include "widgets/inspector/selected.h"
#include "widgets/pages/exhibit_actions.h"
#include "widgets/theme/style.h"

#include <QMenu>

namespace rackatlas {
namespace {

template <typename T>
void addIds(const std::vector<Shared<T>>& objects, std::vector<ObjectId>& ids)
{
    for (const Shared<T>& object : objects)
        ids.push_back(object->uid);
}

QMenu* addMapExports(QMenu& menu, Canvas& canvas)
{
    QMenu* exports = menu.addMenu(themedIcon("image"), EditActions::tr("Copy or sa&ve the map"));
    exports->setObjectName("mapExports");
    addExhibitActions(*exports, canvas.workspace(), canvas, [&canvas] { return exhibitOf(canvas); }, false);
    return exports;
}

} // namespace

EditActions::EditActions(Workspace& workspace, Canvas& canvas, QMenu& menu)
    : QObject(&menu), m_workspace(workspace), m_canvas(canvas)
{
    addHistory(menu);
    menu.addSeparator();
    addClipboard(menu);
    QMenu* map = addMapExports(menu, canvas);
    connect(&menu, &QMenu::aboutToShow, map, [map, &canvas] { map->setEnabled(canvas.isVisible()); });
    menu.addSeparator();
    addLayout(menu);
    connect(&workspace, &Workspace::selectionChanged, this, &EditActions::updateEnabled);
    connect(&workspace, &Workspace::fillRequested, this, &EditActions::openFill);
    connect(&canvas, &Canvas::menuRequested, this, [this](QPoint globalPosition) {
        m_menuTarget = m_canvas.pasteTarget();
        showContextMenu(globalPosition);
        m_menuTarget.reset();
    });
    updateEnabled();
}

void EditActions::addHistory(QMenu& menu)
{
    const QUndoStack& history = m_workspace.document().history();
    m_undo = history.createUndoAction(this, tr("&Undo"));
    m_redo = history.createRedoAction(this, tr("&Redo"));
    // Their texts name the edit too, which a list of keys must not.
    m_undo->setWhatsThis(m_undo->text());
    m_redo->setWhatsThis(m_redo->text());
    m_undo->setIcon(themedIcon("undo-2"));
    m_redo->setIcon(themedIcon("redo-2"));
    m_undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({m_undo, m_redo});
}

void EditActions::addClipboard(QMenu& menu)
{
    QAction* cut = menu.addAction(themedIcon("scissors"), tr("Cu&t"), QKeySequence::Cut, this, [this] {
        copy();
        remove(tr("Cut"));
    });
    QAction* copyAction = menu.addAction(themedIcon("copy"), tr("&Copy"), QKeySequence::Copy, this, &EditActions::copy);
    m_paste =
        menu.addAction(themedIcon("clipboard-paste"), tr("&Paste"), QKeySequence::Paste, this, &EditActions::pasteClip);
    QAction* twin = menu.addAction(themedIcon("copy-plus"), tr("Duplicate"), Qt::CTRL | Qt::Key_D, this, [this] {
        m_workspace.edit(tr("Duplicate"), [this](const Plan& plan) {
            return duplicate(plan, chosen(), m_workspace.document().library());
        });
    });
    m_rename = menu.addAction(tr("Rename"), Qt::Key_F2, this, &EditActions::rename);
    QAction* erase = menu.addAction(themedIcon("trash-2"), tr("&Delete"), this, [this] { remove(tr("Delete")); });
    erase->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    menu.addAction(tr("Select &all"), QKeySequence::SelectAll, this, &EditActions::selectAll);
    m_needCopyable << cut << copyAction;
    m_needSelection << twin << erase;
    m_context << cut << copyAction << m_paste << twin << m_rename << erase;
}

void EditActions::addLayout(QMenu& menu)
{
    m_fill = menu.addAction(themedIcon("layout-grid"), tr("&Fill with…"), Qt::Key_F, this,
                            [this] { openFill(fillTarget()); });
    m_campus = menu.addAction(themedIcon("warehouse"), tr("New ca&mpus…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                              &EditActions::openCampus);
    menu.addAction(tr("Add an e&xisting hall…"), this,
                   [this] {
                       m_canvas.setTool(ToolKind::Select);
                       ExistingHallDialog(m_workspace, m_canvas.window()).exec();
                   })
        ->setObjectName("addExistingHall");
    m_removeParcel = menu.addAction(tr("Remove parcel"), this, [this] {
        if (const Site* site = m_workspace.inHand<Site>())
            m_workspace.edit(tr("Remove parcel"),
                             [id = site->uid](const Plan& plan) { return Edited{setParcel(plan, id, {})}; });
    });
    m_removeParcel->setObjectName("removeParcel");
    connect(&menu, &QMenu::aboutToShow, this, &EditActions::updateEnabled);
    const auto turn = [this](double degrees) {
        return [this, degrees] {
            m_workspace.edit(tr("Rotate"),
                             [&](const Plan& plan) { return Edited{rotateObjects(plan, chosen(), degrees)}; });
        };
    };
    m_turns = {
        menu.addAction(themedIcon("rotate-cw"), tr("Rotate r&ight"), Qt::CTRL | Qt::Key_R, this, turn(-90)),
        menu.addAction(themedIcon("rotate-ccw"), tr("Rotate &left"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, turn(90))};

    menu.addSeparator();
    m_network = new NetworkActions(m_workspace, menu);
    menu.addSeparator();
    QMenu* air = menu.addMenu(tr("Air &handlers"));
    connect(air, &QMenu::aboutToShow, this, [this, air] {
        air->clear();
        addAirActions(*air, m_workspace, {}, true);
    });
    m_demand = new DemandActions(m_workspace, m_canvas, menu);
    m_backdrop = new BackdropActions(m_workspace, menu);
    menu.addSeparator();
    m_finance = menu.addAction(tr("Plan and fi&nance…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this] {
        emit m_workspace.fieldRequested(planId, Plan::schema().field("finance/discount_rate"));
    });
    menu.addAction(tr("Currenc&y…"), this, [this] {
        askForCurrency(m_workspace, m_workspace.document().committed().finance.currency.value_or(Currency::Usd),
                       m_canvas.window());
    });
    menu.addAction(themedIcon("refresh-cw"), tr("Update r&eference data"), this, [this] {
        m_workspace.edit(tr("Update reference data"), [this](const Plan& plan) {
            return Edited{withNewReferenceData(plan, m_workspace.document().library())};
        });
    });
}

void EditActions::updateEnabled()
{
    const std::vector<ObjectId> ids = chosen();
    const std::vector<Crumb> objects = Selected(m_workspace.document().committed(), ids).objects;
    const bool anyPart = std::ranges::any_of(objects, [](const Crumb& object) {
        return object.as<Cluster>() || object.as<Offer>() || object.as<AirUnit>();
    });
    const bool anyTurns = std::ranges::any_of(objects, [](const Crumb& object) {
        return object.as<Site>() || object.as<Hall>() || object.as<Row>() || object.as<AirUnit>();
    });
    for (QAction* action : m_needSelection)
        action->setEnabled(!ids.empty());
    for (QAction* action : m_needCopyable)
        action->setEnabled(!ids.empty() && !anyPart);
    for (QAction* action : m_turns)
        action->setEnabled(anyTurns);
    m_rename->setEnabled(ids.size() == 1);
    m_paste->setEnabled(!m_clip.empty());
    const Site* site = m_workspace.inHand<Site>();
    m_removeParcel->setEnabled(site && !site->parcel.empty());
}

void EditActions::showContextMenu(QPoint globalPosition)
{
    QMenu menu(m_canvas.window());
    menu.setObjectName("contextMenu");
    if (const std::vector<ObjectId> ids = chosen(); ids.size() == 1)
        menu.addAction(themedIcon("maximize"), tr("&Zoom to it"), this,
                       [this, id = ids.front()] { emit m_workspace.revealRequested(id); });
    if (fillTarget() != planId)
        menu.addAction(m_fill);
    menu.addAction(m_campus);
    updateEnabled();
    if (m_removeParcel->isEnabled())
        menu.addAction(m_removeParcel);
    if (const Plan& plan = m_workspace.document().committed();
        !plan.demands.empty() && std::ranges::any_of(chosen(), [&](ObjectId id) { return plan.site(id) != nullptr; }))
        menu.addActions(m_canvas.findChildren<QAction*>("layer:loss"));
    addAirActions(menu, m_workspace, m_menuTarget ? m_canvas.usualUnitUnderPointer() : std::nullopt);
    m_network->offerIn(menu);
    m_demand->offerIn(menu);
    m_backdrop->offerIn(menu);
    menu.addSeparator();
    menu.addActions(m_context);
    if (m_turns.front()->isEnabled())
        menu.addActions(m_turns);
    menu.addSeparator();
    if (m_menuTarget) // not in the outline
        addMapExports(menu, m_canvas);
    menu.addAction(m_finance);
    menu.exec(globalPosition);
}

std::vector<ObjectId> EditActions::chosen() const
{
    return outermost(m_workspace.document().committed(), m_workspace.selection());
}

ObjectId EditActions::fillTarget() const
{
    const Plan& plan = m_workspace.document().committed();
    for (const ObjectId id : {m_workspace.subject(), m_workspace.scope()}) {
        const Trail trail = locate(plan, id);
        if (const Hall* hall = trail.within<Hall>())
            return hall->uid;
        if (const Site* site = trail.as<Site>())
            return site->uid;
    }
    return plan.sites.size() == 1 ? plan.sites.front()->uid : planId;
}

void EditActions::copy()
{
    m_copiedFrom = m_workspace.document().committed();
    m_copied = chosen();
    m_clip = copyObjects(m_copiedFrom, m_copied);
    updateEnabled();
}

void EditActions::pasteClip()
{
    const PasteTarget target = m_menuTarget.value_or(m_canvas.pasteTarget());
    m_workspace.edit(tr("Paste"), [&](const Plan& plan) {
        const Library& library = m_workspace.document().library();
        if (&currencyOf(plan) == &currencyOf(m_copiedFrom))
            return paste(plan, m_clip, target, library);
        // Quotes and rents keep their worth in a plan of another currency.
        const Plan converted = withCurrency(m_copiedFrom, plan.finance.currency.value_or(Currency::Usd),
                                            Exchange(plan).perDollar(), TypedAmounts::Convert);
        return paste(plan, copyObjects(converted, m_copied), target, library);
    });
}

void EditActions::rename()
{
    const std::vector<ObjectId> ids = chosen();
    if (ids.size() != 1)
        return;
    const Schema& schema = *locate(m_workspace.document().committed(), ids.front()).last().schema;
    emit m_workspace.fieldRequested(ids.front(), &schema.fields.front());
}

void EditActions::remove(const QString& description)
{
    QString words;
    const bool done = m_workspace.edit(description, [&](const Plan& plan) {
        Edited edited{removeObjects(plan, chosen())};
        words = removalInWords(plan, edited.plan, *m_workspace.document().results());
        return edited;
    });
    if (done && !words.isEmpty())
        emit m_workspace.announced(words);
}

/// All that the view is about: a hall's rows, a site's halls, or the fleet's sites, hubs and demand.
void EditActions::selectAll()
{
    const Plan& plan = m_workspace.document().committed();
    const Trail scope = locate(plan, m_workspace.scope());
    std::vector<ObjectId> ids;
    if (const Hall* hall = scope.as<Hall>())
        addIds(hall->rows, ids);
    else if (const Site* site = scope.as<Site>())
        addIds(site->halls, ids);
    else
        addIds(plan.sites, ids);
    if (!scope.within<Site>()) {
        addIds(plan.hubs, ids);
        addIds(plan.demands, ids);
    }
    m_workspace.select(std::move(ids));
}

void EditActions::openFill(ObjectId target)
{
    m_canvas.cancelGesture();
    const Trail trail = locate(m_workspace.document().committed(), target);
    if (!trail.as<Site>() && !trail.as<Hall>()) {
        emit m_workspace.refused(tr("Select a site or a hall to fill."));
        return;
    }
    const bool zoomedIn = trail.as<Site>() && m_workspace.scope() == target;
    FillDialog dialog(m_workspace, target, m_canvas.window());
    moveBesideMap(dialog, *m_canvas.window());
    if (zoomedIn) { // new halls come into view as they are previewed
        m_canvas.reveal(target);
        connect(&m_workspace.document(), &Document::planChanged, &dialog, [this, target] { m_canvas.reveal(target); });
    }
    dialog.exec();
}

void EditActions::openCampus()
{
    constexpr double continentScale = 2000; // metres a pixel, where the middle of the map is no chosen place
    m_canvas.setTool(ToolKind::Select);
    const Camera before = m_canvas.view();
    const Site* site = m_workspace.inHand<Site>();
    if (site) {
        const Plan& plan = m_workspace.document().committed();
        const SiteView view(*site, before);
        if (!before.viewport().contains(view.centre()) &&
            !(view.open && view.groundsOnScreen().intersects(before.viewport())))
            site = locate(plan, scopeOf(plan, before)).within<Site>();
    }
    // A second campus is more often meant for another place than for a site that is built up.
    const bool builtUp = site && !site->halls.empty() && !m_menuTarget;
    std::optional<GeoPoint> position = m_menuTarget.value_or(PasteTarget()).position;
    if (!position && !builtUp && before.metresPerPixel() <= continentScale)
        position = unproject(before.centre);
    CampusDialog dialog(m_workspace, site && !builtUp ? site->uid : planId, position, m_canvas.window());
    moveBesideMap(dialog, *m_canvas.window());
    connect(&dialog, &CampusDialog::previewed, this, [&](ObjectId id) {
        emit m_workspace.revealRequested(id);
        // The campus shows in the part of the canvas that the dialog leaves free.
        const int covered =
            std::clamp(m_canvas.mapToGlobal(m_canvas.rect().topRight()).x() - dialog.x(), 0, m_canvas.width() / 3);
        Camera goal = framed(m_workspace.document().plan(), id, m_canvas.size() - QSize(covered, 0));
        goal.size = m_canvas.size();
        m_canvas.glideTo(panned(goal, {-covered / 2.0, 0}));
    });
    if (dialog.exec() == QDialog::Rejected)
        m_canvas.jumpTo(before);
}

} // namespace rackatlas
