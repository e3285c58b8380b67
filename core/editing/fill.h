#pragma once

#include "core/editing/edits.h"
#include "core/facility/layout.h"

namespace rackatlas {

inline constexpr int mostRacksInOneFill = 100'000;

/// Room for a road and the plant between halls, in metres.
inline constexpr double hallSpacing = 24;

/// Copies the rack type, and any support positions that it needs, into the plan. The pattern lasts as long as the
/// plan's catalogue does.
RowPattern patternFor(Plan& plan, const std::string& rackType, bool reserve, const Catalog& builtIn,
                      PodSupport least = {});

/// Likewise, with the support positions that a row has now.
RowPattern patternLike(Plan& plan, const Row& row, const std::string& rackType, const Catalog& builtIn);

/// Likewise for a new row in a hall: like its other rows of the type, and bare if the hall is an existing one.
RowPattern patternIn(Plan& plan, const Hall& hall, const std::string& rackType, const Catalog& builtIn);

/// Adds rows of a pattern to a hall, with names, and ids from the plan.
void addRows(Plan& plan, Hall& hall, int racks, const RowPattern& pattern);

/// Adds rows of so many racks to a hall, with ids from the plan. A side of the hall that is zero is sized to fit, and
/// each type then gets rows of its own; else partly used lines are filled too. In a new hall, pods get their support
/// positions unless only leaving those out makes room for the racks.
void fillRows(Plan& plan, Hall& hall, std::span<const Run> wanted, const Catalog& builtIn);

/// How many more racks of a type fill() would place within a hall's walls, with their support positions.
int roomIn(const Plan& plan, ObjectId hall, const std::string& rackType, const Library& library);

/// Fills a hall, or gives a site new halls that are sized to fit, inside its parcel where there is room.
Edited fill(Plan plan, ObjectId siteOrHall, const std::string& rackType, int count, const Library& library);

/// Sets halls out on a grid: around the site's centre, or east of what stands there already.
void arrange(std::span<Hall* const> halls, const std::optional<Bounds>& standing);

} // namespace rackatlas
