#include "app/demand_actions.h"

#include "app/beside_map.h"
#include "widgets/dialogs/population_dialog.h"

#include <QMenu>

#include <algorithm>

namespace rackatlas {

DemandActions::DemandActions(Workspace& workspace, QWidget& map, QMenu& menu)
    : QObject(&menu),
      m_workspace(workspace),
      m_map(map),
      m_population(menu.addAction(tr("Add demand &by population…"), this, &DemandActions::openPopulation)),
      m_candidates(menu.addAction(QString(), this, &DemandActions::toggleCandidates)),
      m_findSite(menu.addAction(tr("Find a site f&or this demand"), this,
                                [this] { emit m_workspace.siteWanted(chosenDemand()); }))
{
    m_population->setObjectName("demand:population");
    m_candidates->setObjectName("demand:candidates");
    m_findSite->setObjectName("demand:findSite");
    connect(&menu, &QMenu::aboutToShow, this, &DemandActions::updateEnabled);
    updateEnabled();
}

void DemandActions::updateEnabled()
{
    const std::vector<ObjectId> sites = chosenSites();
    m_candidates->setEnabled(!sites.empty());
    if (sites.size() > 1)
        m_candidates->setText(areCandidates(sites) ? tr("Unmark as candidates") : tr("Mark as candidates"));
    else
        m_candidates->setText(areCandidates(sites) ? tr("Unmark as a candidate") : tr("Mark as a candidate"));
    m_findSite->setEnabled(chosenDemand() != planId);
}

void DemandActions::offerIn(QMenu& menu)
{
    updateEnabled();
    for (QAction* action : {m_candidates, m_findSite})
        if (action->isEnabled())
            menu.addAction(action);
    if (m_workspace.selection().empty())
        menu.addAction(m_population);
}

std::vector<ObjectId> DemandActions::chosenSites() const
{
    std::vector<ObjectId> sites;
    for (const Shared<Site>& site : m_workspace.document().committed().sites)
        if (m_workspace.selection().empty() ? site->uid == m_workspace.scope() : m_workspace.isSelected(site->uid))
            sites.push_back(site->uid);
    return sites;
}

bool DemandActions::areCandidates(const std::vector<ObjectId>& sites) const
{
    const Plan& plan = m_workspace.document().committed();
    return !sites.empty() && std::ranges::all_of(sites, [&](ObjectId id) { return plan.site(id)->candidate; });
}

ObjectId DemandActions::chosenDemand() const
{
    const std::vector<ObjectId>& selection = m_workspace.selection();
    return selection.size() == 1 && m_workspace.document().committed().demand(selection.front()) ? selection.front()
                                                                                                 : planId;
}

void DemandActions::toggleCandidates()
{
    const std::vector<ObjectId> sites = chosenSites();
    const bool mark = !areCandidates(sites);
    m_workspace.edit(mark ? tr("Mark candidates") : tr("Unmark candidates"), [&](const Plan& plan) {
        return Edited{
            setField(plan, sites, *Site::schema().field("candidate"), mark, m_workspace.document().library())};
    });
}

void DemandActions::openPopulation()
{
    PopulationDialog dialog(m_workspace, m_map.window());
    moveBesideMap(dialog, *m_map.window());
    if (m_map.isVisible())
        connect(&dialog, &PopulationDialog::regionPreviewed, this,
                [this] { emit m_workspace.revealRequested(planId); });
    dialog.exec();
}

} // namespace rackatlas
