#include "widgets/placement/placement_briefing.h"

#include "core/evaluation/coverage.h"
#include "core/model/month_amount.h"
#include "widgets/charts/lettering.h"
#include "widgets/placement/placement_terms.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr int briefNodes = 200;
constexpr std::size_t mostBars = 20;
constexpr std::size_t mostLines = 100;

/// The winners, then the runner-up, then the other candidates by how narrowly they lost.
std::vector<const Placed*> rankingOf(const Proposal& proposal)
{
    std::vector<const Placed*> ranked;
    for (const Placed& placed : proposal.sites)
        if (placed.candidate || placed.racks > 0)
            ranked.push_back(&placed);
    std::ranges::stable_sort(ranked, {}, [&](const Placed* placed) {
        return std::tuple(-placed->itLoad.si, proposal.runnerUp != placed->site,
                          placed->regret ? placed->regret->si : HUGE_VAL);
    });
    return ranked;
}

/// Empty unless the list is longer than `most`, to which it is cut.
QString cutTo(std::size_t most, std::vector<const Placed*>& sites)
{
    const std::size_t all = sites.size();
    sites.resize(std::min(most, all));
    return all > most ? ' ' + said(TR("The first %1 of %2."), countOf(most), countOf(all)) : QString();
}

Chart loadsOf(const Proposal& proposal, Ledger& ledger)
{
    std::vector<const Placed*> winners = winnersOf(proposal);
    Chart chart{.id = placement_chart::loads,
                .title = said(TR("IT load added, by site")),
                .note = said(TR("In racks of %1, with their network and storage."), proposal.rackTitle) +
                        cutTo(mostBars, winners),
                .measure = Measure::Power,
                .series = {{.hue = Hue::Blue}}};
    for (const Placed* placed : winners)
        chart.data.push_back(
            {.label = qt(placed->name),
             .value = placed->itLoad.si,
             .text = said(TR("%1 · %2 GPUs"), amount(placed->itLoad), countOf(placed->gpus)),
             .tip = said(TR("%1: %2 in %3 racks, for %4 of CapEx and %5 a year"), placed->name, amount(placed->itLoad),
                         countOf(placed->racks), amount(placed->capex), amount(placed->annualCost)),
             .key = ledger.add("proposal/load/" + std::to_string(chart.data.size()), qt(placed->name),
                               PlacedTerms(*placed).itLoad)});
    return chart;
}

QString resultOf(const Placed& placed, const Proposal& proposal)
{
    if (placed.racks > 0)
        return said(TR("Gets %1 of IT"), amount(placed.itLoad));
    return said(proposal.runnerUp == placed.site ? TR("Runner-up") : TR("Not chosen"));
}

Chart reasonsOf(const Proposal& proposal)
{
    std::vector<const Placed*> ranked = rankingOf(proposal);
    const bool allWin = std::ranges::all_of(proposal.sites, [](const Placed& placed) { return placed.racks > 0; });
    Chart chart{
        .id = placement_chart::reasons,
        .kind = Chart::Kind::List,
        .title = said(TR("Why each site won or lost")),
        .note =
            said(allWin
                     ? TR("Every candidate gets racks, so there is no runner-up.")
                     : TR("The winners, then the runner-up, which lost by the least for each GPU, then the others.")) +
            cutTo(mostLines, ranked),
        .headings = {said(TR("Site")), said(TR("Result")), said(TR("Why"))}};
    for (const Placed* placed : ranked) {
        const QString tip = said(TR("%1: %2"), placed->name, placed->why);
        std::size_t column = 0;
        for (const QString& words : {shortened(placed->name), resultOf(*placed, proposal), shown(placed->why)})
            chart.data.push_back({.text = words, .tip = tip, .column = column++});
    }
    return chart;
}

Chart candidatesOf(const Proposal& proposal, Ledger& ledger)
{
    std::vector<const Placed*> ranked = rankingOf(proposal);
    const QString note =
        said(proposal.runnerUp ? TR("Costs are a year's. The runner-up is shaded.") : TR("Costs are a year's.")) +
        cutTo(mostLines, ranked);
    TableMaker table(ledger, placement_chart::candidates, said(TR("The candidates side by side")), note,
                     {said(TR("GPUs added")), said(TR("Cost added")), said(TR("Cost of opening")),
                      said(TR("Cost of a GPU")), said(TR("Extra cost if used")), said(TR("Room, in GPUs")),
                      said(TR("Room set by"))});
    for (const Placed* placed : ranked) {
        const PlacedTerms terms(*placed);
        const bool won = placed->racks > 0;
        const bool hasRoom = placed->mostGpus > 0;
        table.startLine(qt(placed->name), qt(placed->name), proposal.runnerUp == placed->site);
        table.addFigure(won ? AnyTerm(terms.gpus) : AnyTerm());
        table.addFigure(won ? AnyTerm(terms.annualCost) : AnyTerm());
        table.addFigure(hasRoom ? AnyTerm(terms.fixedCost) : AnyTerm(), TableMaker::Best::Least);
        table.addFigure(hasRoom ? AnyTerm(terms.costOfGpu) : AnyTerm(), TableMaker::Best::Least);
        table.addFigure(terms.regret);
        if (placed->ceiling == Ceiling::None) {
            table.addWords(said(TR("Enough")));
            table.addFigure({});
        } else {
            table.addFigure(terms.mostGpus);
            table.addWords(translated(labelOf(placed->ceiling)));
        }
    }
    return table.finish();
}

QString runnerUpInWords(const Proposal& proposal)
{
    const auto found = std::ranges::find(proposal.sites, proposal.runnerUp.value_or(planId), &Placed::site);
    return found == proposal.sites.end() ? QString() : said(TR("The runner-up is %1. %2"), found->name, found->why);
}

std::vector<KeyFigure> figuresOf(const Proposal& proposal, Ledger& ledger)
{
    const ProposalTerms terms(proposal);
    std::vector<KeyFigure> figures;
    const auto add = [&](const char* key, const AnyTerm& term) {
        figures.push_back(ledger.keyFigure(std::string("proposal/") + key, said(TR("The proposal")), term));
    };
    add("it_load", terms.itLoad);
    add("annual_cost", terms.annualCost);
    if (proposal.neededGpus > 0) {
        add("served_share", terms.servedShare);
        add("cost_of_proximity", terms.costOfProximity);
        if (!proposal.costOfProximity)
            figures.back().number = said(proposal.explained ? TR("Not comparable") : TR("Not yet known"));
    }
    add("capex", terms.capex);
    add("gpus", terms.gpus);
    return figures;
}

/// Zero unless an amount was asked for that goes well beyond the demand.
double spareAfter(const Proposal& proposal)
{
    constexpr double worthSaying = 0.05;
    const PlacementSettings& asked = proposal.asked->plan.placement;
    if (!proposal.sketch || proposal.neededGpus <= 0 || proposal.addedGpus <= 0 || !(asked.gpus || asked.itLoad))
        return 0;
    const double spare = *proposal.sketch->totals.gpus - (proposal.neededGpus - proposal.unservedGpus);
    return proposal.unservedGpus <= 0 && spare > worthSaying * proposal.addedGpus ? spare : 0;
}

struct Lack {
    const char* answer;
    const char* advice;
};

std::optional<Lack> lackOf(PlacementPart part, const Results& whole)
{
    const Plan& plan = whole.plan;
    const auto hasLimit = [](const DemandResult& result) { return result.need->rttLimit.hasValue(); };
    if (part == PlacementPart::Frontier && std::ranges::none_of(whole.coverage->demands, hasLimit))
        return Lack{TR("No demand has a latency limit, so nearness costs nothing."),
                    TR("Add demand on the map with the Demand tool, with a workload such as chat, voice or gaming.")};
    if (plan.demands.empty() && !plan.placement.gpus && !plan.placement.itLoad)
        return Lack{TR("There is nothing to place yet."),
                    TR("Add demand on the map with the Demand tool, or choose above to place so many MW or GPUs.")};
    if (std::ranges::none_of(plan.sites, &Site::candidate))
        return Lack{TR("No site is a candidate for more racks yet."),
                    part == PlacementPart::Proposal
                        ? TR("Use “Suggest candidates”, or select a site and set “Candidate” to Yes in the inspector.")
                        : TR("Use “Suggest candidates” on the Place tab, or select a site and set “Candidate” to Yes "
                             "in the inspector.")};
    return std::nullopt;
}

} // namespace

std::optional<PlacementPart> placementPartOf(std::string_view chart)
{
    if (chart.starts_with("proposal_"))
        return PlacementPart::Proposal;
    return chart.starts_with("frontier_") ? std::optional(PlacementPart::Frontier) : std::nullopt;
}

bool canBeAsked(PlacementPart part, const Results& whole)
{
    return !lackOf(part, whole);
}

std::optional<Briefing> lackFor(PlacementPart part, const Results& whole, Reader reader)
{
    const std::optional<Lack> lack = lackOf(part, whole);
    if (!lack)
        return std::nullopt;
    return Briefing{said(lack->answer), reader == Reader::AtTheWindow ? said(lack->advice) : QString()};
}

Proposal briefProposal(const std::shared_ptr<const Results>& whole, const Library& library, const std::stop_token& stop)
{
    return propose(whole, library, {.nodes = briefNodes, .isCancelled = [&stop] { return stop.stop_requested(); }});
}

std::vector<const Placed*> winnersOf(const Proposal& proposal)
{
    std::vector<const Placed*> winners = rankingOf(proposal);
    std::erase_if(winners, [](const Placed* placed) { return placed->racks == 0; });
    return winners;
}

/// The gap is rounded up, since it is a bound.
QString gapInWords(const Proposal& proposal)
{
    constexpr double solversTolerance = 1e-6;
    if (!proposal.gap)
        return said(TR("It is a first answer, not checked against the best possible."));
    if (*proposal.gap <= solversTolerance)
        return said(TR("It is proven to be the best possible."));
    return said(TR("It is within %1% of the best possible."),
                withDecimals(std::ceil(*proposal.gap * 1000) / 10, 1).toStdString());
}

QString questionInWords(const Proposal& proposal)
{
    const Plan& plan = proposal.asked->plan;
    const PlacementSettings& asked = plan.placement;
    Text goal = text(TR("serve the demand"));
    if (asked.gpus && asked.itLoad)
        goal = text(TR("place %1 GPUs, within %2"), countOf(*asked.gpus), amount(*asked.itLoad));
    else if (asked.gpus)
        goal = text(TR("place %1 GPUs"), countOf(*asked.gpus));
    else if (asked.itLoad)
        goal = text(TR("place %1 of IT load"), amount(*asked.itLoad));
    QStringList words{proposal.month ? said(TR("Asked to %1 by %2, in racks of %3."), goal,
                                            monthAmount(*proposal.month), proposal.rackTitle)
                                     : said(TR("Asked to %1, in racks of %2."), goal, proposal.rackTitle)};
    const auto addLimit = [&](const auto& member) {
        const Field& field = Plan::schema().fieldOf(&plan, &member);
        if (member)
            words << said(TR("%1: %2."), text(field.label), field.show(field.get(&plan), uiLanguage()));
    };
    addLimit(asked.budget);
    addLimit(asked.co2);
    addLimit(asked.water);
    addLimit(asked.redundancy);
    addLimit(asked.siteShare);
    return words.join(' ');
}

Briefing proposalBriefing(const Proposal& proposal, Ledger& ledger)
{
    QStringList shortfalls;
    for (const Text& shortfall : proposal.shortfalls)
        shortfalls << shown(shortfall);
    if (const double spare = spareAfter(proposal); spare > 0)
        shortfalls << said(TR("That is more than the demand takes: %1 of the fleet's GPUs would stand idle."),
                           countOf(spare));
    Briefing briefing{.answer = shown(summaryOf(proposal)),
                      .detail = shortfalls.join(' '),
                      .figures = figuresOf(proposal, ledger),
                      .notes = {questionInWords(proposal),
                                said(TR("Placement serves as much demand as it can first, and costs the least second. "
                                        "A candidate's costs come from the same models as any site's, with estimates "
                                        "for its place wherever nothing is typed."))}};
    if (proposal.addedGpus > 0)
        briefing.chapters.push_back({.charts = {loadsOf(proposal, ledger)}});
    if (proposal.explained && !rankingOf(proposal).empty())
        briefing.chapters.push_back({.title = said(TR("Why these sites?")),
                                     .words = runnerUpInWords(proposal),
                                     .charts = {reasonsOf(proposal), candidatesOf(proposal, ledger)}});
    return briefing;
}

} // namespace rackatlas
