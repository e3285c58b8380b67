#include "widgets/scenarios/scenario_bar.h"

#include <QMenu>

namespace rackatlas {

ScenarioBar::ScenarioBar(Workspace& /*workspace*/, QWidget* parent) : QWidget(parent) {}

QMenu* ScenarioBar::menu()
{
    return new QMenu(tr("&Scenario"), this);
}

} // namespace rackatlas
