#include "widgets/air/air_actions.h"

#include "widgets/air/air_watch.h"
#include "widgets/charts/lettering.h"
#include "widgets/document/workspace.h"

#include <QMenu>

#include <algorithm>

namespace rackatlas {
namespace {

std::vector<ObjectId> selectedUnits(const Workspace& workspace)
{
    std::vector<ObjectId> ids = workspace.selection();
    std::erase_if(ids, [&](ObjectId id) { return !locate(workspace.document().committed(), id).as<AirUnit>(); });
    return ids;
}

/// The temperatures come into view, since they are what a failure changes.
void setFailed(Workspace& workspace, const std::optional<UnitRef>& usual, bool failed)
{
    const Document& document = workspace.document();
    const bool done =
        workspace.edit(said(failed ? TR("Fail an air handler") : TR("Restore an air handler")), [&](const Plan& plan) {
            Edited edited =
                usual ? withOwnAirUnit(plan, *document.results(), *usual) : Edited{plan, selectedUnits(workspace)};
            edited.plan =
                setField(edited.plan, edited.added, *AirUnit::schema().field("failed"), failed, document.library());
            return edited;
        });
    if (done)
        AirWatch::of(workspace).action().setChecked(true);
}

} // namespace

void addAirActions(QMenu& menu, Workspace& workspace, const std::optional<UnitRef>& pointed, bool all)
{
    const auto add = [&](const char* name, const char* label, bool applies, const std::function<void()>& deed) {
        if (!applies && !all)
            return;
        QAction* action = menu.addAction(said(label), &workspace, deed);
        action->setObjectName(name);
        action->setEnabled(applies);
    };
    const Plan& plan = workspace.document().committed();
    const Hall* hall = workspace.inHand<Hall>();
    const std::vector<ObjectId> units = selectedUnits(workspace);
    const std::optional<UnitRef> usual = units.empty() ? pointed : std::nullopt;
    const bool fails = units.empty() ||
                       !std::ranges::all_of(units, [&](ObjectId id) { return locate(plan, id).as<AirUnit>()->failed; });
    const char* fail = units.size() > 1 ? TR("Fail these units") : TR("Fail this unit");
    const char* restore = units.size() > 1 ? TR("Restore these units") : TR("Restore this unit");
    add("air:fail", fails ? fail : restore, usual || !units.empty(),
        [&workspace, usual, fails] { setFailed(workspace, usual, fails); });

    const ObjectId id = hall ? hall->uid : planId;
    const bool hasOwn = hall && hall->hasOwnAirUnits();
    add("air:add", TR("Add an air handler"), hall != nullptr, [&workspace, id] {
        workspace.edit(said(TR("Add an air handler")),
                       [&](const Plan& now) { return addAirUnit(now, *workspace.document().results(), id); });
    });
    add("air:own", TR("Place the air handlers by hand"), hall && !hasOwn, [&workspace, id] {
        workspace.edit(said(TR("Place the air handlers by hand")),
                       [&](const Plan& now) { return withOwnAirUnits(now, *workspace.document().results(), id); });
    });
    add("air:usual", TR("Go back to the usual air handlers"), hasOwn, [&workspace, id] {
        workspace.edit(said(TR("Go back to the usual air handlers")),
                       [id](const Plan& now) { return Edited{withUsualAirUnits(now, id), {id}}; });
    });
}

} // namespace rackatlas
