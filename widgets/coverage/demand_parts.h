#pragma once

// What the briefings of demand share.

#include "core/evaluation/coverage.h"
#include "widgets/charts/lettering.h"
#include "widgets/coverage/demand_briefing.h"

namespace rackatlas {

Briefing coverageBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger);
Briefing capacityBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger);
Briefing forcesBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger);

/// With every digit, since they are promised to customers.
std::string gpusInWords(double gpus);

/// "Jul 2028"
std::string spokenMonth(YearMonth date);

/// "GB300 GPUs", or "GPUs" for any type.
Text gpusOfType(const Plan& plan, const std::optional<std::string>& accelerator);

/// "Abilene, Quincy and 3 more"
std::string shortListOf(const std::vector<std::string>& names, std::size_t most);

/// The sites of some services, the largest first.
std::string sitesInWords(std::span<const Service> services, const Plan& plan);

/// Cuts a list to the focus's length. Gives a sentence that says so, with a space before it, or nothing.
template <typename Item>
QString cutFor(const DemandFocus& focus, std::vector<Item>& items)
{
    const std::size_t all = items.size();
    if (all <= focus.mostLines)
        return {};
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(focus.mostLines), items.end());
    return ' ' + said(TR("The first %1 of %2."), countOf(focus.mostLines), countOf(all));
}

/// Adds a line to a table of words. The first names it.
void addWords(Chart& list, const QStringList& cells);

/// Adds a line of two parts to a split bar. Both terms must have a step.
void addSplit(Chart& split, const QString& label, const AnyTerm& left, const AnyTerm& right, Ledger& ledger,
              bool marked = false);

/// Adds a chapter, unless none of its charts has data.
void addChapter(Briefing& briefing, Chapter chapter);

} // namespace rackatlas
