#pragma once

// The summary's sections. The results and the library must outlive the flow.

#include "core/editing/library.h"
#include "widgets/report/blocks.h"

namespace rackatlas {

/// The answer in words, the headline figures and the map.
void addOverview(PageFlow& flow, const Results& results, const Briefing& costs, const Library& library);
/// With hubs and jobs.
void addSitesAndLinks(PageFlow& flow, const Results& results);
/// When racks arrive and go live, in a plan with dates. The results must be of the full build-out.
void addPhases(PageFlow& flow, const Results& results);
/// What a page of the window shows, if it shows anything.
void addBriefing(PageFlow& flow, const QString& heading, const Briefing& briefing);
/// The Network page's answer and its three tabs, for the largest fabric and the first job, or the first across sites.
void addNetwork(PageFlow& flow, const Results& results);
void addLargestSites(PageFlow& flow, const Results& results, const Library& library);
/// A site's limits, then those of its existing halls with their works.
void addLimitsOf(PageFlow& flow, const SiteResult& site);
/// Likewise, with one line for each site.
void addLimitsOfOthers(PageFlow& flow, std::span<const SiteResult* const> others);
void addFindings(PageFlow& flow, const Results& results);
/// The inputs that the figures rest on, with their origins and sources.
void addAssumptions(PageFlow& flow, const Results& results);
void addMethod(PageFlow& flow);

/// What the canvas shows of an object, across the page.
Block pictureOf(ObjectId subject, QSizeF size, const Results& results, const Library& library);

/// "Texas, United States"
QString placeOf(const Site& site);

/// "Colocated"
QString tenureOf(const Site& site);

} // namespace rackatlas
