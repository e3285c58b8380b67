#include "widgets/report/sections.h"

#include "core/model/tree.h"
#include "widgets/charts/lettering.h"
#include "widgets/panels/severity_words.h"

#include <algorithm>

namespace rackatlas {

QString findingsInWords(const Results& results)
{
    if (const Money works = *results.totals.capital.works; results.findings.empty() && works > Money{})
        return said(TR("Every limit holds once upgrade works of %1 are done."), amount(works));
    if (results.findings.empty())
        return said(TR("The checks of limits, layout and links find nothing wrong."));
    return said(TR("The checks find %1."), listInWords(countsBySeverity(results.findings)));
}

QString placeOf(const Site& site)
{
    const Territory& territory = site.place.territory;
    return qt(territory.stateName.empty() ? territory.countryName : territory.stateName + ", " + territory.countryName);
}

QString tenureOf(const Site& site)
{
    const Field& field = Site::schema().fieldOf(&site, &site.tenure);
    return translated(field.choice(site.heldAs()).label);
}

QString shownOrNone(const AnyTerm& term)
{
    return term.hasValue() ? shown(term) : said(TR("none"));
}

ReportSection mapSection(const Results& /*results*/)
{
    ReportSection section(SectionKind::Map);
    section.parts.emplace_back(content::Picture{planId, said(TR("A map of the sites and their links")), 0.5});
    return section;
}

ReportSection costsSection(const Results& results, const StudiedCosts& costs)
{
    ReportSection section(SectionKind::Costs);
    if (!costs.comparisons || !costs.risk)
        return section;
    if (results.whole)
        section.title = said(TR("Costs at full build-out"));
    const CostFocus& focus = costs.focus;
    Ledger ledger;
    Briefing briefing = costs.answer();
    briefing.charts = costCharts(focus, ledger);
    for (const std::vector<Chapter>& chapters :
         {optionChapters(focus, costs.comparisons->options, ledger), offerChapters(focus, *costs.comparisons, ledger),
          cashChapters(focus, ledger), riskChapters(focus, *costs.risk, ledger)})
        briefing.chapters.insert(briefing.chapters.end(), chapters.begin(), chapters.end());
    section.add(briefing);
    return section;
}

Table findingsTable(std::span<const Finding> findings, const Plan& plan)
{
    constexpr std::array tones{Tone::Violation, Tone::Caution, Tone::Caution, Tone::Muted};
    Table table{{{said(TR("Severity")), 1, Qt::AlignLeft},
                 {said(TR("Where")), 2, Qt::AlignLeft},
                 {said(TR("What was found")), 5.5, Qt::AlignLeft}}};
    const bool fixes = std::ranges::any_of(findings, [](const Finding& finding) { return finding.fix.has_value(); });
    if (fixes)
        table.columns.push_back({said(TR("Fix")), 2.5, Qt::AlignLeft});
    for (const Finding& finding : findings) {
        const Tone tone = tones.at(static_cast<std::size_t>(finding.severity));
        table.lines.push_back({.cells = {severityName(finding.severity), qt(locate(plan, finding.object).title()),
                                         shown(finding.message)},
                               .mark = tone});
        if (finding.fix)
            table.lines.back().cells << shown(finding.fix->inWords());
    }
    return table;
}

ReportSection findingsSection(const Results& results)
{
    constexpr std::size_t mostListed = 200;
    ReportSection section(SectionKind::Findings);
    section.say(findingsInWords(results));
    if (results.findings.size() > mostListed)
        section.aside(said(TR("These are the worst %1 of %2."), countOf(mostListed), countOf(results.findings.size())));
    section.add(
        findingsTable(std::span(results.findings).first(std::min(mostListed, results.findings.size())), results.plan));
    return section;
}

ReportSection methodSection(const Results& results)
{
    constexpr std::array<std::pair<const char*, const char*>, 6> notes{{
        {TR("Power"), TR("The IT design load is every compute rack at its rating, with the network and storage that "
                         "its GPUs need. The peak grid load adds electrical losses and cooling in the design weather. "
                         "Energy follows the average draw, between idle and busy by utilisation.")},
        {TR("Cooling"),
         TR("An air loop and a liquid loop are simulated over a year of hourly weather, from a weather file or the "
            "site's monthly climate. Coolers, towers or outside air take what heat they can, and chillers the "
            "rest. PUE is facility energy ÷ IT energy and WUE is water ÷ IT energy; a fleet's are "
            "ratios of its sums.")},
        {TR("Network"), TR("A site's fabric is a Clos network with one port for each GPU. A link's round trip follows "
                           "from its fibre route, which is estimated from the geodesic unless it is typed. A job's "
                           "step is its compute and the traffic that this does not hide, in the fastest layout that "
                           "fits in memory; interruptions and checkpoints lengthen the run. Each job is worked out as "
                           "if it had its GPUs and links to itself.")},
        {TR("Costs"), TR("The TCO is the present cost of a monthly cash flow, before tax and debt: purchases, running "
                         "costs and refreshes, less what the assets are worth at the horizon. The cost per GPU-hour "
                         "is that of a steady year, in which each asset is paid off over its own life. The NPV "
                         "adds revenue and tax. The risk draws prices, lives and use from their ranges, and leaves the "
                         "design as it is.")},
        {TR("Constants"), TR("The models also use constants, such as the losses of transformers and UPSs and the delay "
                             "in fibre. Unless typed, the costs of land, grid works, staff and link leases are "
                             "estimates. In RackAtlas, a click on a figure shows its formula, inputs and constants, "
                             "with their sources.")},
        {TR("Accuracy"), TR("These are planning figures, not a design or a quote. Replace the estimates with offers "
                            "before committing money.")},
    }};

    content::Topics topics;
    for (const auto& [topic, words] : notes)
        topics.items.emplace_back(said(topic), said(words));
    if (!results.plan.demands.empty() || std::ranges::any_of(results.plan.sites, &Site::candidate))
        topics.items.emplace(
            topics.items.end() - 2, said(TR("Demand")),
            said(TR("A minimum-cost flow gives each demand the GPUs of its daily peak from the sites within its "
                    "latency limit, residency and law. Round trips are estimated from distance unless they are "
                    "measured. Placement solves a mixed-integer program over the candidates' fixed and marginal "
                    "costs, and then evaluates the winners like any other site.")));
    ReportSection section(SectionKind::Method);
    section.parts.emplace_back(std::move(topics));
    return section;
}

} // namespace rackatlas
