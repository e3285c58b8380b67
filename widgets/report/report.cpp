#include "widgets/report/report.h"

#include "core/evaluation/month_results.h"
#include "core/model/month_amount.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/charts/lettering.h"
#include "widgets/placement/placement_briefing.h"
#include "widgets/report/sections.h"

#include <QLocale>

#include <algorithm>
#include <future>

namespace rackatlas {
namespace {

/// Adds up the work of several threads. The risk's samples count for as much as all the other studies.
class Tally {
public:
    explicit Tally(const std::function<void(double)>& listener) : m_listener(listener) {}

    /// Runs one of the other studies on a thread of its own.
    template <typename Study>
    auto start(Study study)
    {
        return std::async(std::launch::async, [this, work = std::move(study)] {
            auto result = work();
            note(0, 1);
            return result;
        });
    }

    void note(double sampled, int finished = 0)
    {
        const std::scoped_lock lock(m_mutex);
        m_sampled = std::max(m_sampled, sampled);
        m_finished += finished;
        if (m_listener)
            m_listener((m_sampled + m_finished / studies) / 2);
    }

private:
    static constexpr double studies = 8;

    const std::function<void(double)>& m_listener;
    std::mutex m_mutex;
    double m_sampled = 0;
    int m_finished = 0;
};

/// Empty for a project without scenarios to compare.
Briefing scenariosOf(const ReportSource& source, const std::stop_token& stop)
{
    const std::vector<std::string> names = comparedIn(source.project, source.stamp.scenario.toStdString());
    if (names.size() < 2)
        return {};
    const std::optional<Comparison> comparison =
        compare(source.project, names, *source.cache, source.stamp.month, stop);
    Ledger ledger;
    return comparison ? compareBriefing(*comparison, ledger, Reader::OnPaper) : Briefing();
}

std::optional<Risk> riskOf(const CostFocus& focus, const std::stop_token& stop, Tally& tally)
{
    const int samples = usualSamplesFor(focus.subject.sites.size());
    const auto progress = [&tally, samples](int done) { tally.note(static_cast<double>(done) / samples); };
    return studyRisk(focus.results, {.samples = samples, .progress = progress}, stop);
}

/// Those that need no study.
void addPlainSections(std::vector<ReportSection>& sections, const Results& results, const SectionChoice& wanted,
                      const std::stop_token& stop)
{
    constexpr std::array<std::pair<SectionKind, ReportSection (*)(const Results&)>, 5> makers{
        {{SectionKind::Map, mapSection},
         {SectionKind::Sites, sitesSection},
         {SectionKind::Findings, findingsSection},
         {SectionKind::Assumptions, assumptionsSection},
         {SectionKind::Method, methodSection}}};
    for (const auto& [kind, make] : makers)
        if (wanted.contains(kind) && !results.sites.empty() && !stop.stop_requested())
            sections.push_back(make(results));
}

ReportSection sectionOf(SectionKind kind, const Briefing& briefing)
{
    ReportSection section(kind);
    if (!briefing.figures.empty() || !briefing.charts.empty())
        section.add(briefing);
    return section;
}

QString currencyInWords(const Plan& plan)
{
    const std::string code = currencyOf(plan).code;
    if (plan.finance.currency.value_or(Currency::Usd) == Currency::Usd)
        return qt(code);
    return said(TR("%1, at %2 to the US dollar"), code, formatExact(Exchange(plan).perDollar(), uiLanguage()));
}

} // namespace

std::shared_ptr<const Results> ReportSource::results() const
{
    const std::shared_ptr<const Results> whole = cache->of(project, stamp.scenario.toStdString());
    return stamp.month ? resultsAt(whole, *stamp.month) : whole;
}

std::vector<const ReportSection*> Report::chosen(const SectionChoice& choice) const
{
    std::vector<const ReportSection*> found;
    for (const ReportSection& section : sections)
        if (choice.contains(section.kind))
            found.push_back(&section);
    return found;
}

bool Report::hasContents(const SectionChoice& choice) const
{
    return choice.contains(SectionKind::Contents) && chosen(choice).size() > 1;
}

std::vector<std::pair<QString, QString>> Report::facts(const Cover& cover) const
{
    std::vector<std::pair<QString, QString>> lines{
        {said(TR("Prepared for")), qt(cover.preparedFor).trimmed()},
        {said(TR("Prepared by")), qt(cover.preparedBy).trimmed()},
        {said(TR("Scenario")), stamp.scenario.isEmpty() ? said(TR("Base plan")) : stamp.scenario},
        {said(TR("Shown as of")), stamp.month ? shown(monthAmount(*stamp.month)) : said(TR("Full build-out"))},
        {said(TR("Date")), QLocale().toString(stamp.date, said(TR("d MMMM yyyy")))},
        {said(TR("Amounts in")), currencyInWords(results->plan)},
        {said(TR("Made with")), Stamp::program()}};
    std::erase_if(lines, [](const auto& line) { return line.second.isEmpty(); });
    return lines;
}

QString Report::byline() const
{
    return stamp.line() + " · " + said(TR("Amounts in %1"), currencyInWords(results->plan).toStdString());
}

QString Report::genre()
{
    return said(TR("GPU infrastructure plan"));
}

std::optional<Report> prepareReport(const ReportSource& source, const Library& library, const SectionChoice& wanted,
                                    const std::stop_token& stop, const std::function<void(double)>& progress)
{
    Report report{source.stamp, source.results()};
    if (report.stamp.title.trimmed().isEmpty())
        report.stamp.title = said(TR("Untitled plan"));
    const Results& results = *report.results;
    const auto needs = [&wanted](SectionKind kind) {
        return wanted.contains(kind) || wanted.contains(SectionKind::Summary);
    };
    const CostFocus focus(results, planId, Reader::OnPaper);
    const bool costed = needs(SectionKind::Costs) && focus.hasCosts();

    std::optional<Proposal> proposal;
    Tally tally(progress);
    auto risk = std::async(std::launch::async, [&] { return costed ? riskOf(focus, stop, tally) : std::nullopt; });
    auto options = tally.start([&] { return costed ? compareCosts(focus.results, planId, stop) : std::nullopt; });
    auto scenarios =
        tally.start([&] { return needs(SectionKind::Comparison) ? scenariosOf(source, stop) : Briefing(); });
    auto energy = tally.start(
        [&] { return wanted.contains(SectionKind::Energy) ? energyBriefing(results, planId) : Briefing(); });
    const auto ifWanted = [&](SectionKind kind, std::function<ReportSection()> make) {
        return tally.start(
            [&wanted, kind, work = std::move(make)] { return wanted.contains(kind) ? work() : ReportSection(kind); });
    };
    auto network = ifWanted(SectionKind::Network, [&] { return networkSection(results, stop); });
    auto coverage = ifWanted(SectionKind::Coverage, [&] { return coverageSection(report.results, stop); });
    const std::shared_ptr<const Results>& whole = results.whole ? results.whole : report.results;
    auto air = tally.start([&] { return wanted.contains(SectionKind::Air) ? airForReport(results, stop) : nullptr; });
    auto space = ifWanted(SectionKind::Space, [&] {
        return spaceSection(whole, source.project.views, source.stamp.scenario.toStdString(), stop);
    });
    auto placement = tally.start([&] {
        if (needs(SectionKind::Placement) && canBeAsked(PlacementPart::Proposal, *whole))
            proposal = briefProposal(whole, library, stop);
        return placementSection(wanted.contains(SectionKind::Placement) ? proposal : std::nullopt, library, stop);
    });
    std::vector<ReportSection>& sections = report.sections;
    addPlainSections(sections, results, wanted, stop);

    const StudiedCosts costs{focus, options.get(), risk.get()};
    const Briefing comparison = scenarios.get();
    sections.push_back(sectionOf(SectionKind::Energy, energy.get()));
    sections.push_back(network.get());
    sections.push_back(coverage.get());
    sections.push_back(placement.get());
    sections.push_back(space.get());
    const std::shared_ptr<const AirLayer> solved = air.get();
    sections.push_back(airSection(report.results, solved));
    if (stop.stop_requested())
        return std::nullopt;
    sections.push_back(summarySection(results, costs, comparison, proposal, solved.get()));
    sections.push_back(costsSection(results, costs));
    sections.push_back(sectionOf(SectionKind::Comparison, comparison));
    std::erase_if(sections, [&](const ReportSection& section) {
        return section.parts.empty() || !wanted.contains(section.kind);
    });
    std::ranges::sort(sections, {}, &ReportSection::kind);
    return report;
}

} // namespace rackatlas
