#pragma once

// What there is to say about scenarios. The Compare page, the report and the slides all show it, so they agree.

#include "core/studies/comparison.h"
#include "widgets/charts/ledger.h"

namespace rackatlas {

/// The ids of the charts. Those of one scenario end in its index among the plans: "compare:bridge/2".
namespace compare_chart {
/// A table of the figures, with each scenario's change from the base.
inline constexpr const char* figures = "compare:figures";
/// Bars of one figure, a bar for each plan. Its key follows.
inline constexpr const char* bars = "compare:bars/";
/// Each plan's cumulative spending on one pair of axes.
inline constexpr const char* spending = "compare:spending";
/// From the base's TCO to a scenario's, by cost line.
inline constexpr const char* bridge = "compare:bridge/";
/// Likewise by site, where more than one changes.
inline constexpr const char* siteBridge = "compare:site_bridge/";
/// A table of what a scenario changes.
inline constexpr const char* changes = "compare:changes/";
} // namespace compare_chart

/// The answer and the charts of all the plans, then a chapter for each scenario. With the base alone it has no charts,
/// and says what to add.
Briefing compareBriefing(const Comparison& comparison, Ledger& ledger, Reader reader);

/// What sets one plan apart from another, and the bridges between their TCOs. The briefing's chapters start from 0.
Chapter scenarioChapter(const Comparison& comparison, std::size_t from, std::size_t to, Ledger& ledger, Reader reader);

/// The index of the plan in whose currency the ledger holds a figure of these charts.
std::size_t planOfFigure(const std::string& key);

} // namespace rackatlas
