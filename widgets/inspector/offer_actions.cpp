#include "widgets/inspector/offer_actions.h"

#include "core/editing/clipboard.h"
#include "core/editing/money_edits.h"
#include "widgets/charts/lettering.h"

namespace rackatlas {

void useOffer(Workspace& workspace, ObjectId offer)
{
    if (!workspace.edit(said(TR("Choose offer")),
                        [offer](const Plan& plan) { return Edited{chooseOffer(plan, offer)}; }))
        return;
    const Trail trail = locate(workspace.document().committed(), offer);
    emit workspace.announced(said(TR("%1 is colocated under “%2”."), trail.parent().name(), trail.last().name()));
}

void duplicateOffer(Workspace& workspace, ObjectId offer)
{
    workspace.edit(said(TR("Duplicate offer")), [&](const Plan& plan) {
        return duplicate(plan, std::array{offer}, workspace.document().library());
    });
}

void removeOffer(Workspace& workspace, ObjectId offer)
{
    workspace.edit(said(TR("Remove offer")), [offer](const Plan& plan) {
        const Trail trail = locate(plan, offer);
        return trail.as<Offer>() ? Edited{removeObjects(plan, std::array{offer}), {trail.parent().id()}} : Edited{plan};
    });
}

} // namespace rackatlas
