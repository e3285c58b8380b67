#include "widgets/hardware/entry_actions.h"

#include "core/editing/project_edits.h"
#include "core/facility/floor.h"
#include "widgets/scenarios/change_marks.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

namespace rackatlas {
namespace {

QAction* makeAction(const char* name, const QString& label, const QString& tip, QObject* parent)
{
    auto* action = new QAction(label, parent);
    action->setObjectName(QString("entry-") + name);
    action->setToolTip(tip);
    return action;
}

} // namespace

EntryActions::EntryActions(Workspace& workspace, QWidget* parent)
    : QObject(parent),
      newMenu(new QMenu(tr("&New"), parent)),
      edit(makeAction("edit", tr("&Edit"), tr("Change this plan's copy in the inspector"), this)),
      duplicate(makeAction("duplicate", tr("D&uplicate"), tr("Start an entry of your own from this one"), this)),
      rename(makeAction("rename", tr("Rena&me"), {}, this)),
      restore(makeAction("restore", tr("&Restore"), tr("Go back to the built-in figures"), this)),
      remove(makeAction("delete", tr("&Delete"), tr("Take it out of this plan's catalogue"), this)),
      elevation(makeAction("elevation", tr("Rack e&levation"), {}, this)),
      m_workspace(workspace)
{
    addKind(NewEntry::Cabinet, "cabinet", tr("&Cabinet, to fill with servers"), tr("New cabinet"));
    addKind(NewEntry::WholeSystem, "system", tr("&Whole system, such as an NVL72"), tr("New system"));
    newMenu->addSeparator();
    addKind(NewEntry::Server, "server", tr("&Server"), tr("New server"));
    addKind(NewEntry::Accelerator, "accelerator", tr("&Accelerator"), tr("New accelerator"));
    addKind(NewEntry::Switch, "switch", tr("Sw&itch"), tr("New switch"));
    addKind(NewEntry::StorageServer, "storage", tr("S&torage server"), tr("New storage server"));
    addKind(NewEntry::Cdu, "cdu", tr("C&DU"), tr("New CDU"));
    addKind(NewEntry::AirHandler, "air-handler", tr("Air &handler"), tr("New air handler"));
    newMenu->setIcon(themedIcon("plus"));
    elevation->setIcon(themedIcon("server"));
    elevation->setShortcut(Qt::CTRL | Qt::Key_L);

    connect(edit, &QAction::triggered, this, [this] { adoptAndGoTo(nullptr); });
    connect(rename, &QAction::triggered, this, [this] { adoptAndGoTo("name"); });
    connect(elevation, &QAction::triggered, this, &EntryActions::showElevation);
    connect(duplicate, &QAction::triggered, this, [this] {
        const std::string name = tr("%1 copy").arg(title()).toStdString();
        change(
            tr("Duplicate %1").arg(title()),
            [&](const Plan& plan) { return duplicateEntry(plan, m_workspace.entry(), name, builtIn()); }, "name");
    });
    connect(restore, &QAction::triggered, this, [this] {
        change(
            tr("Restore %1").arg(title()),
            [&](const Plan& plan) { return Edited{restoreEntry(plan, m_workspace.entry(), builtIn())}; }, nullptr);
    });
    connect(remove, &QAction::triggered, this, [this] {
        const Document& document = m_workspace.document();
        change(
            tr("Delete %1").arg(title()),
            [&](const Plan&) {
                return Edited{withoutEntry(document.project(), document.scenario(), m_workspace.entry())};
            },
            nullptr);
    });
    connect(&workspace, &Workspace::entryChanged, this, &EntryActions::updateEnabled);
    connect(&workspace.document(), &Document::planChanged, this, &EntryActions::updateEnabled);
    updateEnabled();
}

void EntryActions::addTo(QMenu& menu) const
{
    menu.addAction(elevation);
    menu.addSeparator();
    menu.addMenu(newMenu);
    menu.addActions({edit, duplicate, rename, restore, remove});
}

void EntryActions::popUp(QPoint globalPosition) const
{
    auto* menu = new QMenu(newMenu->parentWidget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({edit, duplicate, rename, restore, remove});
    menu->popup(globalPosition);
}

QString EntryActions::title() const
{
    const Catalog offered = offeredCatalog(m_workspace.document().committed(), builtIn());
    return qt(titleOfEntry(entryAt(offered, m_workspace.entry())));
}

void EntryActions::addKind(NewEntry kind, const char* name, const QString& label, const QString& title)
{
    QAction* action = newMenu->addAction(label, this, [this, kind, title] {
        change(title, [&](const Plan& plan) { return addEntry(plan, kind, title.toStdString(), builtIn()); }, "name");
    });
    action->setObjectName(QString("new:") + name);
}

/// On the page, where the planner sees which entry is meant and why an edit was refused.
void EntryActions::change(const QString& description, const std::function<Edited(const Plan&)>& edited,
                          const char* fieldKey)
{
    emit m_workspace.hardwareRequested();
    if (!m_workspace.edit(description, edited) || !fieldKey)
        return;
    const Crumb held = entryAt(m_workspace.document().committed().catalog, m_workspace.entry());
    emit m_workspace.fieldRequested(held.id(), held.schema->field(fieldKey));
}

void EntryActions::adoptAndGoTo(const char* fieldKey)
{
    const EntryKey key = m_workspace.entry();
    const auto adopted = [&](Plan plan) {
        adopt(plan, key.list, key.id, builtIn());
        const ObjectId id = entryAt(plan.catalog, key).id();
        return Edited{std::move(plan), {id}};
    };
    change(tr("Add %1 to the plan").arg(title()), adopted, fieldKey);
}

void EntryActions::showElevation()
{
    const Plan& plan = m_workspace.document().committed();
    const std::vector<ObjectId>& selection = m_workspace.selection();
    const Row* row = selection.empty() ? nullptr : locate(plan, selection.front()).as<Row>();
    const RackType* type = row ? contentOf(row->runs, plan.catalog).mainType : nullptr;
    m_workspace.chooseEntry({catalog_key::rackTypes, type ? type->listing.id : m_workspace.rackType()});
    emit m_workspace.hardwareRequested();
}

void EntryActions::updateEnabled()
{
    const EntryKey& key = m_workspace.entry();
    const bool editable = !isFrozen(m_workspace.document());
    for (QAction* action : {newMenu->menuAction(), edit, duplicate, rename})
        action->setEnabled(editable);
    remove->setEnabled(editable && !entryAt(builtIn(), key).object);
    restore->setEnabled(editable && isChanged(m_workspace.document().committed(), key, builtIn()));
}

} // namespace rackatlas
