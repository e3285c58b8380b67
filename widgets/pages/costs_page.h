#pragma once

#include "widgets/pages/briefing_page.h"

namespace rackatlas {

/// What the fleet, a site or a hall costs.
class CostsPage : public BriefingPage {
    Q_OBJECT
public:
    explicit CostsPage(Workspace& workspace, QWidget* parent = nullptr)
        : BriefingPage(workspace, tr("What does it cost?"), costBriefing, parent)
    {
    }
};

} // namespace rackatlas
