#include "widgets/canvas/layer_chooser.h"

#include "widgets/canvas/demand_notes.h"
#include "widgets/canvas/map_view.h"
#include "widgets/canvas/site_loss.h"
#include "widgets/canvas/suitability_painter.h"
#include "widgets/canvas/surveyor.h"
#include "widgets/document/shown_month.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QActionGroup>
#include <QMenu>

#include <algorithm>

namespace rackatlas {
namespace {

/// Its data is invalid for "Off".
void addChoice(QMenu& menu, QActionGroup& group, const QString& name, const QString& label, const QVariant& data = {})
{
    QAction* action = group.addAction(menu.addAction(label));
    action->setObjectName(name);
    action->setData(data);
    action->setCheckable(true);
    action->setChecked(!data.isValid());
}

ObjectId largestSite(const Results& results)
{
    const auto found =
        std::ranges::max_element(results.sites, {}, [](const auto& site) { return *site->figures.itDesign; });
    return found == results.sites.end() ? planId : (*found)->site->uid;
}

Text inWords(const Design& design, const Site* site)
{
    if (!design.usual && site)
        return text(TR("The design of %1, built anew"), excerpt(site->name));
    const Undrawn& load = design.plan.sites.front()->undrawn;
    return text(TR("A usual design: %1 GPUs in %2"), countOf(load.gpus.value_or(0)),
                entry(design.plan.catalog.rackTypes, load.rackType.value_or("")).listing.title());
}

} // namespace

LayerChooser::LayerChooser(MapView& view, Workspace& workspace)
    : QToolButton(&view),
      m_view(view),
      m_workspace(workspace),
      m_surveyor(new Surveyor(workspace.document().library(), this)),
      m_reach(new QActionGroup(this)),
      m_criteria(new QActionGroup(this))
{
    setObjectName("layers");
    setText(tr("Layers"));
    setIcon(themedIcon("layers"));
    setIconSize({22, 16});
    setRole(this, "tool");
    setFocusPolicy(Qt::NoFocus);
    setPopupMode(InstantPopup);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setMenu(new QMenu(tr("Map la&yers"), this));

    m_flows = addSwitch("layer:flows", tr("&Flows from sites to demand"), true);
    m_rings = addSwitch("layer:rings", tr("&Round trips around the selection"), true);
    m_loss = addSwitch("layer:loss", tr("If the selected site is &lost"), false);
    m_loss->setShortcut(Qt::Key_X);
    m_floorPlans = addSwitch("layer:floorPlans", tr("Floor &plans"), true);
    m_landmarks = addSwitch("layer:landmarks", tr("Refere&nce points"), true);
    menu()->addSeparator();
    addReach();
    addSuitability();

    const Document& document = workspace.document();
    connect(m_loss, &QAction::triggered, this, [this](bool on) {
        if (on && !m_view.overlays().loss)
            emit m_workspace.announced(m_workspace.document().plan().demands.empty()
                                           ? tr("Add demand (D) to see what losing a site does to it.")
                                           : tr("Select a site to see what losing it does."));
    });
    connect(&document, &Document::projectChanged, this, [this, &document] {
        m_floorPlans->setVisible(!document.project().backdrop->floorPlans.empty());
        m_landmarks->setVisible(!document.project().backdrop->landmarks.empty());
    });
    connect(&document, &Document::replaced, this, &LayerChooser::startOver);
    connect(&document, &Document::resultsChanged, this, &LayerChooser::showLoss);
    connect(&ShownMonth::of(workspace), &ShownMonth::resultsChanged, this, &LayerChooser::showLoss);
    connect(&workspace, &Workspace::selectionChanged, this, &LayerChooser::showLoss);
    connect(&workspace, &Workspace::selectionChanged, this, &LayerChooser::followDesign);
    connect(&document, &Document::planChanged, this, &LayerChooser::followDesign);
    connect(m_surveyor, &Surveyor::progressed, this, &LayerChooser::showSuitability);
    connect(m_surveyor, &Surveyor::failed, this, [this](const QString& message) {
        m_criteria->actions().front()->trigger();
        emit m_workspace.refused(tr("Suitability could not be worked out: %1").arg(message));
    });
}

QAction* LayerChooser::addSwitch(const char* name, const QString& label, bool on)
{
    QAction* action = menu()->addAction(label);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::toggled, this, &LayerChooser::showSwitches);
    return action;
}

void LayerChooser::addReach()
{
    QMenu* limits = menu()->addMenu(tr("R&each of the fleet"));
    addChoice(*limits, *m_reach, "reach:off", tr("Off"));
    for (const int limit : {5, 10, 20, 30, 50, 100})
        addChoice(*limits, *m_reach, QString("reach:%1").arg(limit),
                  tr("Within %1").arg(shownLimit(1.0 * limit * millisecond)), limit);
    connect(m_reach, &QActionGroup::triggered, this, &LayerChooser::showSwitches);
}

void LayerChooser::addSuitability()
{
    constexpr std::array keys{"pue", "water", "carbon", "cost"};
    QMenu* criteria = menu()->addMenu(tr("&Suitability for the selected design"));
    addChoice(*criteria, *m_criteria, "suitability:off", tr("Off"));
    for (const Criterion by : allCriteria)
        addChoice(*criteria, *m_criteria, QString("suitability:") + keys.at(static_cast<std::size_t>(by)), nameOf(by),
                  static_cast<int>(by));
    connect(m_criteria, &QActionGroup::triggered, this, &LayerChooser::followDesign);
}

/// What was asked of one project says nothing of the next.
void LayerChooser::startOver()
{
    m_site = planId;
    m_loss->setChecked(false);
    m_floorPlans->setChecked(true);
    m_landmarks->setChecked(true);
    m_reach->actions().front()->trigger();
    m_criteria->actions().front()->trigger();
}

void LayerChooser::showSwitches()
{
    Overlays overlays = m_view.overlays();
    overlays.flows = m_flows->isChecked();
    overlays.rings = m_rings->isChecked();
    overlays.floorPlans = m_floorPlans->isChecked();
    overlays.landmarks = m_landmarks->isChecked();
    const QVariant limit = m_reach->checkedAction()->data();
    overlays.reach = limit.isValid() ? std::optional(limit.toDouble() * millisecond) : std::nullopt;
    m_view.setOverlays(std::move(overlays));
    showLoss();
}

void LayerChooser::showLoss()
{
    Overlays overlays = m_view.overlays();
    if (!m_loss->isChecked() && !overlays.loss)
        return;
    overlays.loss = m_loss->isChecked()
                        ? lossOf(*ShownMonth::of(m_workspace).results()->coverage, m_workspace.selection())
                        : nullptr;
    m_view.setOverlays(std::move(overlays));
}

void LayerChooser::followDesign()
{
    const Document& document = m_workspace.document();
    const Plan& plan = document.committed();
    if (const std::vector<ObjectId>& ids = m_workspace.selection(); !ids.empty())
        if (const Site* site = locate(plan, ids.front()).within<Site>())
            m_site = site->uid;
    if (document.isPreviewing())
        return;
    if (m_criteria->checkedAction()->data().isValid()) {
        if (!plan.site(m_site))
            m_site = largestSite(*document.results());
        Design design = designOf(plan, m_site, document.library());
        m_design = shown(inWords(design, plan.site(m_site)));
        m_surveyor->survey(std::move(design), m_view.view());
    } else {
        m_surveyor->stop();
    }
    showSuitability();
}

void LayerChooser::showSuitability()
{
    Overlays overlays = m_view.overlays();
    const QVariant by = m_criteria->checkedAction()->data();
    if (!by.isValid() && !overlays.suitability)
        return;
    overlays.suitability = by.isValid() ? std::make_shared<const SuitabilityLayer>(SuitabilityLayer{
                                              m_surveyor->current(), static_cast<Criterion>(by.toInt()), m_design})
                                        : nullptr;
    m_view.setOverlays(std::move(overlays));
}

} // namespace rackatlas
