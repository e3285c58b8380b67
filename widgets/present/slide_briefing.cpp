#include "widgets/present/slide_briefing.h"

#include "core/evaluation/difference_words.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"
#include "widgets/document/shown_month.h"
#include "widgets/panels/severity_words.h"
#include "widgets/placement/placement_briefing.h"
#include "widgets/present/view_parts.h"
#include "widgets/scene3d/view_picture.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::size_t mostFindingsWithFigures = 3;
constexpr std::size_t mostDifferencesInWords = 2;

void append(Briefing& briefing, std::vector<Chapter> chapters)
{
    std::ranges::move(chapters, std::back_inserter(briefing.chapters));
}

QString placeInWords(const SlideFacts& facts, const Subject& subject)
{
    const Figures& figures = subject.figures;
    const Amount gpus = countOf(*figures.gpus);
    if (facts.results->whole)
        return said(TR("In %1, %2 of %3 GPUs are live, with an IT load of %4."),
                    monthName(facts.results->month).toStdString(), gpus,
                    countOf(*facts.whole->figuresOf(subject.id).gpus), amount(*figures.itDesign));
    if (*figures.gpus == 0)
        return figures.itDesign.si() > 0
                   ? said(TR("%1 has an IT load of %2, and no GPUs."), subject.name, amount(*figures.itDesign))
                   : said(TR("%1 holds no racks yet."), subject.name);
    if (facts.results->hall(subject.id))
        return said(TR("%1 holds %2 GPUs, in racks of up to %3."), subject.name, gpus, amount(*figures.densestRack));
    if (const std::size_t halls = subject.sites.front()->halls.size(); subject.id != planId && halls > 1)
        return said(TR("%1 has %2 halls and %3 GPUs, with an IT load of %4."), subject.name, countOf(halls), gpus,
                    amount(*figures.itDesign));
    if (subject.sites.size() > 1)
        return said(TR("The fleet's %1 sites hold %2 GPUs, and need up to %3 from the grid."),
                    countOf(subject.sites.size()), gpus, amount(*figures.facilityPeak));
    return said(TR("%1 holds %2 GPUs, and needs up to %3 from the grid."), subject.name, gpus,
                amount(*figures.facilityPeak));
}

Briefing ofPlace(const SlideFacts& facts)
{
    const Subject subject(*facts.results, subjectOnPlan(facts.view, facts.whole->plan));
    if (subject.sites.empty())
        return {said(TR("The plan has no sites yet."))};
    Briefing briefing{placeInWords(facts, subject)};
    if (facts.view.page == ViewPage::Title)
        briefing.figures = subject.keyFigures({"gpus", "facility_peak_kw", "capex", "cost_per_gpu_hour"});
    else if (facts.results->hall(subject.id))
        briefing.figures =
            subject.keyFigures({"gpus", "racks", "it_design_kw", "max_rack_kw", "kw_per_m2", "cost_per_gpu_hour"});
    else
        briefing.figures =
            subject.keyFigures({"gpus", "it_design_kw", "facility_peak_kw", "pue", "capex", "cost_per_gpu_hour"});
    for (KeyFigure& figure : briefing.figures)
        if (facts.results->whole && figure.key == "capex")
            figure.label = said(TR("CapEx so far"));
    return briefing;
}

Briefing ofEnergy(const SlideFacts& facts)
{
    Briefing briefing = energyBriefing(*facts.results, facts.view.subject);
    if (!briefing.chapters.empty()) // that of the PUE, whose words name the weather's source
        briefing.chapters.front() = {.charts = std::move(briefing.chapters.front().charts)};
    for (Chapter& chapter : briefing.chapters) // its words go on from its title, which names the site
        if (facts.results->sites.size() > 1 && std::ranges::count(chapter.charts, QString("plants"), &Chart::id) > 0)
            chapter.words = said(TR("%1. %2"), chapter.title.toStdString(), chapter.words.toStdString());
    return briefing;
}

Briefing ofNetwork(const SlideFacts& facts, Ledger& ledger)
{
    const NetworkFocus focus = facts.networkFocus();
    if (!focus.site)
        return networkAnswer(focus);
    const std::optional<NetworkPart> part = networkPartOf(facts.chart);
    if (part == NetworkPart::Training && focus.job) {
        Chapter chapter = trainingChapters(focus, ledger).front();
        return {.answer = chapter.title, .figures = std::move(chapter.figures), .charts = std::move(chapter.charts)};
    }
    const bool ofLinks = part == NetworkPart::Links ? focus.from != planId : !part && focus.spansSites();
    Briefing briefing = ofLinks ? linksAnswer(focus) : fabricAnswer(focus);
    briefing.chapters = ofLinks ? linkChapters(focus, facts.splits, ledger, Reader::OnPaper)
                                : fabricChapters(focus, facts.fabrics, ledger);
    if (focus.spansSites() && ofLinks)
        briefing.answer += ' ' + std::exchange(briefing.detail, {});
    for (Chapter& chapter : briefing.chapters) {
        chapter.words.clear();
        if (briefing.figures.empty())
            briefing.figures = chapter.figures;
    }
    return briefing;
}

Briefing ofCosts(const SlideFacts& facts, Ledger& ledger)
{
    const CostFocus focus(*facts.whole, facts.view.subject, Reader::OnPaper);
    Briefing briefing = costAnswer(focus, facts.costs ? &facts.costs->options : nullptr);
    if (!focus.hasCosts())
        return briefing;
    std::vector<KeyFigure> returns = briefing.figures;
    std::erase_if(returns, [](const KeyFigure& figure) {
        return figure.key != "npv" && figure.key != "peak_cash" && !figure.key.ends_with("irr") &&
               figure.key != "payback_months";
    });
    std::erase_if(briefing.figures,
                  [&](const KeyFigure& figure) { return figure.key == (focus.hasRevenue() ? "peak_cash" : "npv"); });
    briefing.charts = costCharts(focus, ledger);
    if (facts.costs) {
        append(briefing, optionChapters(focus, facts.costs->options, ledger));
        briefing.chapters.front().words.clear();
        append(briefing, offerChapters(focus, *facts.costs, ledger));
    }
    append(briefing, cashChapters(focus, ledger));
    if (focus.hasRevenue())
        briefing.chapters.back().figures = returns;
    if (facts.risk) {
        std::vector<Chapter> chapters = riskChapters(focus, *facts.risk, ledger);
        std::erase_if(chapters.front().figures,
                      [](const KeyFigure& figure) { return figure.key.starts_with("risk/tco"); });
        append(briefing, std::move(chapters));
    }
    return briefing;
}

/// Without the note that it was not typed, which means nothing to an audience.
std::string bare(std::string value)
{
    for (const char* pattern : {TR("%1 (default)"), TR("%1 (not typed)")})
        if (const std::string note = said(pattern, std::string()).toStdString(); value.ends_with(note))
            value.resize(value.size() - note.size());
    return value;
}

/// The words after what makes the scenario, if that is one or two values. More need the slide with their list.
QString withCause(QString words, const ComparedPlan& base, const ComparedPlan& scenario)
{
    if (scenario.differences.size() > mostDifferencesInWords)
        return words;
    const Results& before = base.whole();
    const Results& after = scenario.whole();
    QStringList causes;
    for (const Difference& difference : scenario.differences) {
        const DifferenceWords one = inWords(difference, {before.plan, &before}, {after.plan, &after}, uiLanguage());
        if (one.before.empty() || one.after.empty())
            return words;
        causes << said(difference.object == planId || after.sites.size() == 1 ? TR("%1: %3 in place of %4")
                                                                              : TR("%1 at %2: %3 in place of %4"),
                       one.what, one.where, bare(one.after), bare(one.before));
    }
    return causes.isEmpty() ? words : said(TR("%1. %2"), causes.join("; ").toStdString(), words.toStdString());
}

Briefing ofComparison(const SlideFacts& facts, Ledger& ledger)
{
    if (facts.plan == 0)
        return compareBriefing(*facts.comparison, ledger, Reader::OnPaper);
    Chapter chapter = scenarioChapter(*facts.comparison, 0, facts.plan, ledger, Reader::OnPaper);
    chapter.words = chapter.words.section('\n', -1); // without the scenario's notes
    if (!facts.chart.starts_with(compare_chart::changes))
        chapter.words = withCause(chapter.words, facts.comparison->plans.front(), facts.comparison->plans[facts.plan]);
    return {.answer = chapter.words, .chapters = {chapter}};
}

Briefing ofPlacement(const SlideFacts& facts, Ledger& ledger)
{
    constexpr std::size_t mostLines = 12;
    Briefing briefing;
    if (facts.demand)
        briefing = demandBriefing(*facts.demand,
                                  {facts.view.subject, acceleratorOf(facts.chart), Reader::OnPaper, mostLines}, ledger);
    else if (facts.proposal)
        briefing = proposalBriefing(*facts.proposal, ledger);
    else if (!facts.frontier.empty())
        briefing = frontierBriefing(facts.frontier, ledger);
    else if (const std::optional<PlacementPart> part = placementPartOf(facts.chart))
        briefing = lackFor(*part, *facts.whole, Reader::OnPaper).value_or(Briefing());
    if (facts.showsPlacementMap())
        return {.answer = briefing.answer, .figures = briefing.figures};
    return briefing;
}

Briefing ofFindings(const SlideFacts& facts)
{
    const QStringList counts = countsBySeverity(facts.whole->findings);
    std::vector<KeyFigure> figures;
    if (!facts.whole->sites.empty() && facts.whole->findings.size() <= mostFindingsWithFigures)
        figures = Subject(*facts.whole, planId).keyFigures({"gpus", "it_design_kw", "facility_peak_kw", "max_rack_kw"});
    if (counts.isEmpty())
        return {.answer = said(TR("The checks found nothing wrong, and nothing unknown.")), .figures = figures};
    return {.answer = said(TR("The checks found %1."), listInWords(counts)), .figures = figures};
}

} // namespace

Briefing briefingOf(const SlideFacts& facts, Ledger& ledger)
{
    switch (facts.view.page) {
    case ViewPage::Energy:
        return ofEnergy(facts);
    case ViewPage::Network:
        return ofNetwork(facts, ledger);
    case ViewPage::Costs:
        return ofCosts(facts, ledger);
    case ViewPage::Compare:
        return ofComparison(facts, ledger);
    case ViewPage::Findings:
        return ofFindings(facts);
    case ViewPage::Placement:
        return ofPlacement(facts, ledger);
    case ViewPage::Title:
    case ViewPage::Map:
    case ViewPage::Space:
        break;
    }
    if (facts.air && !facts.air->halls.empty()) {
        Briefing briefing = airBriefing(facts.air->warmest(), facts.whole->plan, ledger);
        briefing.answer += ' ' + said(TR("This is a screening, not CFD."));
        return briefing;
    }
    return ofPlace(facts);
}

} // namespace rackatlas
