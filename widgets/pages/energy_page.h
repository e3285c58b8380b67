#pragma once

#include "widgets/pages/briefing_page.h"

namespace rackatlas {

/// Where the energy of the fleet, a site or a hall goes.
class EnergyPage : public BriefingPage {
    Q_OBJECT
public:
    explicit EnergyPage(Workspace& workspace, QWidget* parent = nullptr)
        : BriefingPage(workspace, tr("Where does the energy go?"), energyBriefing, parent)
    {
    }
};

} // namespace rackatlas
