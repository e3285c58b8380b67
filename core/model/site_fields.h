#pragma once

// The parts of a site's description, each in a file of its own.

#include "core/model/describe.h"
#include "core/model/site.h"

namespace rackatlas {

void addPowerFields(Describer<Site>& d);
void addCoolingFields(Describer<Site>& d);
void addNetworkFields(Describer<Site>& d);
void addDateFields(Describer<Site>& d);
void addCostFields(Describer<Site>& d);
void addPlaceFields(Describer<Site>& d);

} // namespace rackatlas
