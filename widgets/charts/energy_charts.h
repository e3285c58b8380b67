#pragma once

// The larger parts of the energy briefing. The subject must draw power. A chart with nothing to say has no data.

#include "widgets/charts/briefing.h"

namespace rackatlas {

/// From the sources to IT, cooling and losses, on to their parts, and to reused heat.
Chart energyFlows(const Subject& subject);

Chart pueByMonth(const Subject& subject);
Chart waterByMonth(const Subject& subject);

// Of a site whose cooling is modelled.
Chart pueByHour(const SiteResult& site);
Chart temperatureByMonth(const SiteResult& site);
Chart freeCoolingByMonth(const SiteResult& site);
/// It evaluates the site five more times, or in a month six.
Chapter plantsChapter(const SiteResult& site, bool amongOthers);

/// For a hall, its site's.
Chapter powerChapter(const Results& results, const Subject& subject);

} // namespace rackatlas
