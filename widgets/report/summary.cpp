#include "core/model/month_amount.h"
#include "core/model/tree.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"
#include "widgets/coverage/demand_briefing.h"
#include "widgets/report/sections.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Look = content::Paragraph::Look;

QString planInWords(const Subject& fleet)
{
    const Figures& figures = fleet.figures;
    const Site& first = *fleet.sites.front()->site;
    const Text where = fleet.sites.size() == 1 ? text(TR("at %1 (%2)"), first.name, placeOf(first).toStdString())
                                               : text(TR("at %1 sites"), countOf(fleet.sites.size()));
    if (figures.itDesign.si() == 0)
        return said(TR("There is no IT load yet %1."), where);
    return said(TR("The plan puts %1 GPUs %2. Its IT design load is %3, and it needs up to %4 from the grid."),
                format(countOf(*figures.gpus), uiLanguage(), 4), where, amount(*figures.itDesign),
                amount(*figures.facilityPeak));
}

std::vector<KeyFigure> headlineFigures(const Subject& fleet, bool hasRevenue)
{
    std::vector<KeyFigure> figures = fleet.keyFigures({"gpus", "it_design_kw", "facility_peak_kw", "max_rack_kw",
                                                       "kw_per_m2", "fabric/bisection_tbps", "pue", "wue_l_per_kwh",
                                                       "capex", "tco", "annual_cost", "cost_per_gpu_hour"});
    if (fleet.sites.size() > 1)
        std::ranges::find(figures, "fabric/bisection_tbps", &KeyFigure::key)->label = said(TR("Largest bisection"));
    if (hasRevenue) {
        std::erase_if(figures,
                      [](const KeyFigure& item) { return item.key == "kw_per_m2" || item.key == "annual_cost"; });
        figures.push_back(fleet.keyFigure("npv"));
        figures.push_back(fleet.keyFigure("irr"));
    }
    return figures;
}

QString costInWords(const StudiedCosts& costs)
{
    const Ownership& ownership = costs.focus.subject.figures.ownership;
    if (!costs.focus.hasCosts())
        return {};
    return costs.answer().answer + ' ' +
           said(TR("CapEx is %1, and the total cost of ownership (TCO) over %2 is %3 in today's money."),
                amount(*ownership.capex), costs.focus.horizon(), amount(*ownership.tco));
}

QString returnsInWords(const CostFocus& focus)
{
    if (!focus.hasRevenue())
        return {};
    const Figures& figures = focus.subject.figures;
    const Returns& returns = figures.returns;
    const Amount rate{*focus.terms.discountRate, Measure::Share};
    QStringList words{said(TR("Sales of %1 a year give a net present value (NPV) of %2, discounted at %3."),
                           amount(*figures.revenue), amount(*returns.npv), rate)};
    if (returns.irr.hasValue())
        words << ((*returns.irr > rate.si) == (*returns.npv > Money{})
                      ? said(TR("The internal rate of return (IRR) is %1."), returns.irr.amount())
                      : said(TR("Cash comes in before it goes out, so the IRR is no return: judge by the NPV.")));
    const AnyTerm& payback = figure("payback_months").of(figures);
    words << (payback.hasValue() ? said(TR("The cash is earned back in %1."), payback.amount())
                                 : translated(payback.step ? payback.step->note : ""));
    return words.join(' ');
}

QString riskInWords(const std::optional<Risk>& risk)
{
    if (!risk)
        return {};
    const auto tcoAt = [&risk](double share) { return amount(Money{risk->tco.percentile(share)}); };
    QString words = said(TR("With prices, lives and use drawn from their ranges, the TCO lies between %1 and %2 in "
                            "eight samples out of ten."),
                         tcoAt(0.1), tcoAt(0.9));
    if (risk->hasRevenue && risk->chanceOfLoss() > 0)
        words += ' ' + said(TR("The NPV is negative in %1 of the samples."),
                            shareInWords(risk->chanceOfLoss()).toStdString());
    return words;
}

QString networkInWords(const Results& results)
{
    const NetworkFocus focus(results, planId);
    const bool hasOwnFabric = focus.fabric->model && !isRented(focus.site->site->heldAs());
    return focus.spansSites() || hasOwnFabric ? networkAnswer(focus).answer : QString();
}

/// The verdict quotes another cost of a GPU-hour than the key figures do, so it says which.
QString scenariosInWords(const Briefing& scenarios, const Figures& figures)
{
    const Term<MoneyRate>& levelized = figures.returns.levelizedCost;
    if (scenarios.answer.isEmpty() || !levelized.hasValue())
        return scenarios.answer;
    return scenarios.answer + ' ' +
           said(TR("Plans are ranked by the cost of a GPU-hour levelised over the horizon, which for this one is %1."),
                amount(*levelized));
}

QString checksInWords(const Results& results)
{
    if (results.findings.empty() || results.findings.front().severity == Severity::Note)
        return findingsInWords(results);
    const Finding& worst = results.findings.front();
    const std::string where = worst.object == planId ? std::string() : locate(results.plan, worst.object).title();
    return findingsInWords(results) + ' ' +
           (where.empty() ? shown(worst.message) : said(TR("At %1: %2"), where, worst.message));
}

} // namespace

ReportSection summarySection(const Results& results, const StudiedCosts& costs, const Briefing& scenarios,
                             const std::optional<Proposal>& proposal, const AirLayer* air)
{
    ReportSection section(SectionKind::Summary);
    const Subject fleet(results, planId);
    if (fleet.sites.empty()) {
        section.say(said(TR("The plan has no sites yet.")), Look::Lead);
        return section;
    }
    section.say(planInWords(fleet), Look::Lead);
    if (std::ranges::count(results.findings, Severity::Error, &Finding::severity) > 0)
        section.say(
            said(TR("The plan has errors, so it does not work as it stands. The figures do not include the cost "
                    "of mending them.")),
            Look::Strong);
    if (results.whole)
        section.say(said(TR("This report shows the plan as of %1: the racks that are live then, and the CapEx that is "
                            "paid by then. The TCO, the returns, the costs and the assumptions are those of the full "
                            "build-out."),
                         monthAmount(results.month)),
                    Look::Strong);
    section.add(headlineFigures(fleet, costs.focus.hasRevenue()));

    content::Topics topics{
        {{said(results.whole ? TR("Cost at full build-out") : TR("Cost")), costInWords(costs)},
         {said(TR("Returns")), returnsInWords(costs.focus)},
         {said(TR("Risk")), riskInWords(costs.risk)},
         {said(TR("Energy")), energyAnswer(fleet)},
         {said(TR("Air")), airInWords(air, results.plan)},
         {said(TR("Network")), networkInWords(results)},
         {said(TR("Demand")), results.plan.demands.empty() ? QString() : coverageAnswer(*results.coverage)},
         {said(TR("Proposal")), proposal ? shown(summaryOf(*proposal)) : QString()},
         {said(TR("Scenarios")), scenariosInWords(scenarios, costs.focus.subject.figures)},
         {said(TR("Findings")), checksInWords(results)}}};
    std::erase_if(topics.items, [](const auto& topic) { return topic.second.isEmpty(); });
    section.parts.emplace_back(std::move(topics));
    return section;
}

} // namespace rackatlas
