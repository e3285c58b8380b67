#pragma once

#include "core/evaluation/results.h"
#include "core/facility/works.h"

namespace rackatlas {

/// Adds the limits and findings of a site and its halls to a result whose figures are done.
void checkSite(SiteResult& result);

void checkLink(const LinkResult& result, bool reachesASite, std::vector<Finding>& findings);

void checkFinance(const Plan& plan, std::vector<Finding>& findings);

/// Adds a finding about the site, a hall or a row. The reference lasts until the next is added.
Finding& report(SiteResult& result, std::string_view code, Severity severity, Text message);
Finding& report(SiteResult& result, const Hall& hall, std::string_view code, Severity severity, Text message);
Finding& report(SiteResult& result, const Hall& hall, const Row& row, std::string_view code, Severity severity,
                Text message);

inline const Field& fieldOf(const Site& site, const void* member)
{
    return Site::schema().fieldOf(&site, member);
}

/// "Remove about 3 racks", where the racks alone can mend a limit that is over.
Text remedyFor(const Limit& limit, const ComputeLoad& load);

/// The racks of a hall or a site by type, with the IT load of each and of its share of network and storage.
std::vector<Lot> rackLoadsOf(const SiteResult& result, const ComputeLoad& load);

/// Zero if there are no racks.
double mostOf(std::span<const Lot> racks);

/// A limit that racks share. Room is counted in the racks that use the most of it, and an excess by taking those first.
Limit sharedLimit(LimitKind kind, const AnyTerm& used, const AnyTerm& capacity, std::vector<Lot> racks);

/// The power under one limit that the tightest of the others keeps racks from using.
Term<Power> strandedUnder(LimitKind kind, const std::vector<Limit>& limits, Power perRack);

// The parts of checkSite(), each in a file of its own.

/// A parcel that crosses itself, or else the halls that leave it.
void checkParcel(SiteResult& result);

/// Feed, air heat, floor and rack units, which each rack must keep by itself.
void checkRackLimits(SiteResult& result, HallResult& hall);

/// Space, power and liquid cooling, which a hall's racks share. It comes last, and works out the stranded power.
void checkHallLimits(SiteResult& result, HallResult& hall);

/// Fabric ports, switches, cables and storage.
void checkNetwork(SiteResult& result);

/// Grid, water, a colocation commitment and the room in the halls, once those are checked.
void checkSiteLimits(SiteResult& result);

/// Choices that break no limit, but that an engineer would question.
void checkDesign(SiteResult& result, const Catalog& catalog);

/// Racks that wait, dates that cannot be kept, and a contract that does not match the load. It works out the cost of a
/// month's slip.
void checkTiming(SiteResult& result);

/// Whether a finding is one of checkTiming()'s.
bool isAboutTiming(const Finding& finding);

/// Whether the weather file is of the site's own surroundings.
void checkWeatherStation(SiteResult& result);

} // namespace rackatlas
