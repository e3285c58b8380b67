// Who is served from where, what is unserved and why, and what losing a site does.

#include "core/studies/losses.h"
#include "widgets/charts/compare_parts.h"
#include "widgets/coverage/demand_parts.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace rackatlas {
namespace {

const AnyTerm& termIn(const std::vector<Reported>& figures, std::string_view key)
{
    return std::ranges::find(figures, key, &Reported::key)->term;
}

/// A demand that is there in the month.
struct Line {
    const DemandResult* result = nullptr;
    std::vector<Reported> figures;

    const AnyTerm& operator[](std::string_view key) const { return termIn(figures, key); }
    QString name() const { return qt(result->demand().name); }
};

class CoverageWriter {
public:
    CoverageWriter(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
        : m_results(*study.results),
          m_coverage(*m_results.coverage),
          m_losses(*study.losses),
          m_focus(focus),
          m_ledger(ledger)
    {
        for (const DemandResult& result : m_coverage.demands)
            if (result.needed > 0)
                m_lines.push_back({&result, reported(result, m_results)});
        std::ranges::stable_sort(m_lines, std::greater(), [](const Line& line) { return line.result->needed; });
    }

    Briefing briefing()
    {
        Briefing briefing{.answer = coverageAnswer(m_coverage),
                          .detail = QStringList{shortInWords(), lossInWords()}.join(' ').trimmed(),
                          .figures = keyFigures(),
                          .charts = {byWorkload()},
                          .notes = {said(TR("Demand is counted in GPUs at its daily peak. Firm commitments are served "
                                            "first. Round trips are estimates unless they are marked as measured."))}};
        addChapter(briefing, {said(TR("What is not served")), obstaclesInWords(), {}, {unserved()}});
        addChapter(briefing, {said(TR("If a site is lost")), lossInWords(), {}, {losses()}});
        addChapter(briefing, {.title = said(TR("Who is served from where")), .charts = {siteUse(), served()}});
        addChapter(briefing, {.title = said(TR("What tokens cost")), .charts = {tokens()}});
        return briefing;
    }

private:
    std::vector<KeyFigure> keyFigures()
    {
        const std::vector<Reported> all = reportedCoverage(m_results);
        std::vector<KeyFigure> figures;
        for (const char* key :
             {"coverage/served_share", "coverage/gpus", "coverage/unserved_gpus", "coverage/free_gpus"})
            figures.push_back(m_ledger.keyFigure(key, said(TR("The fleet")), termIn(all, key)));
        return figures;
    }

    /// The firm ones first, then the largest.
    std::vector<const Line*> shortLines() const
    {
        std::vector<const Line*> lines;
        for (const Line& line : m_lines)
            if (line.result->unserved() > 0)
                lines.push_back(&line);
        std::ranges::stable_sort(lines, std::greater(), [](const Line* line) {
            return std::pair(line->result->demand().firm, line->result->unserved());
        });
        return lines;
    }

    QString shortInWords() const
    {
        const std::vector<const Line*> lines = shortLines();
        if (lines.empty())
            return {};
        const DemandResult& worst = *lines.front()->result;
        return said(worst.demand().firm ? TR("The firm commitment %1 is short of %2 GPUs: %3.")
                                        : TR("The largest gap is %1, short of %2 GPUs: %3."),
                    worst.demand().name, gpusInWords(worst.unserved()), whyUnserved(worst, m_coverage));
    }

    QString obstaclesInWords() const
    {
        // In the order of Obstacle.
        constexpr std::array causes{TR("%1 for want of GPUs"),
                                    TR("%1 for want of their type of GPU"),
                                    TR("%1 for residency"),
                                    TR("%1 for jurisdiction"),
                                    TR("%1 for latency"),
                                    TR("%1 for want of one large fabric"),
                                    TR("%1 because their sites are full")};
        std::map<Obstacle, double> sums;
        for (const Line* line : shortLines())
            sums[line->result->obstacle] += line->result->unserved();
        std::vector<std::pair<Obstacle, double>> largestFirst(sums.begin(), sums.end());
        std::ranges::stable_sort(largestFirst, std::greater(), [](const auto& item) { return item.second; });
        QStringList parts;
        for (const auto& [obstacle, gpus] : largestFirst)
            parts << said(causes.at(static_cast<std::size_t>(obstacle)), gpusInWords(gpus));
        return said(TR("GPUs go unserved: %1."), listInWords(parts));
    }

    QString lossInWords() const
    {
        if (m_losses.empty())
            return {};
        const SiteLoss& worst = m_losses.front();
        if (worst.gpus == 0)
            return said(TR("Any one site can be lost, and the others take over all that it serves."));
        const std::string& name = m_coverage.sites[worst.site]->name;
        return worst.firmGpus > 0
                   ? said(TR("Losing %1 would hurt most: %2 more GPUs would go unserved, %3 of them firm."), name,
                          gpusInWords(worst.gpus), gpusInWords(worst.firmGpus))
                   : said(TR("Losing %1 would hurt most: %2 more GPUs would go unserved."), name,
                          gpusInWords(worst.gpus));
    }

    Chart byWorkload()
    {
        Chart chart{.id = demand_chart::byWorkload,
                    .kind = Chart::Kind::Split,
                    .title = said(TR("Demand served, by workload")),
                    .note = said(TR("In GPUs at the daily peak. The workloads that need to be nearest come first.")),
                    .measure = Measure::Count,
                    .series = {{said(TR("Served")), Hue::Blue}, {said(TR("Unserved")), Hue::Amber}}};
        std::map<std::pair<double, Workload>, std::vector<const Line*>> groups;
        for (const Line& line : m_lines) {
            const Workload workload = line.result->demand().workload.value_or(Workload::Chat);
            groups[{usualRttLimit(workload).value_or(Duration{HUGE_VAL}).si, workload}].push_back(&line);
        }
        for (const auto& [key, lines] : groups) {
            const Choice& choice = Demand::schema().field("workload")->choice(key.second);
            addSplit(chart, translated(choice.label), sumOf(lines, "served_gpus"), sumOf(lines, "unserved_gpus"),
                     m_ledger);
        }
        return chart;
    }

    static Term<double> sumOf(const std::vector<const Line*>& lines, std::string_view key)
    {
        auto names = std::make_shared<std::vector<std::string>>();
        std::vector<Term<double>> parts;
        for (const Line* line : lines) {
            names->push_back(line->result->demand().name);
            parts.push_back({(*line)[key]});
        }
        return total(parts.front().step->label, parts, names, Measure::Count);
    }

    Chart siteUse()
    {
        std::vector<const SiteResult*> sites = Subject(m_results, planId).sites;
        std::erase_if(sites, [](const SiteResult* site) { return *site->figures.gpus == 0; });
        Chart chart{.id = demand_chart::siteUse,
                    .kind = Chart::Kind::Split,
                    .title = said(TR("How full each site is")),
                    .note = said(TR("In GPUs, the largest site first.")) + cutFor(m_focus, sites),
                    .measure = Measure::Count,
                    .series = {{said(TR("Serve demand")), Hue::Blue}, {said(TR("Free")), Hue::Green}}};
        for (const SiteResult* site : sites) {
            const std::vector<Reported> figures = reportedCoverage(m_results, *site);
            addSplit(chart, qt(site->site->name), termIn(figures, "coverage/served_gpus"),
                     termIn(figures, "coverage/free_gpus"), m_ledger, site->site->uid == m_focus.site);
        }
        return chart;
    }

    Chart unserved() const
    {
        std::vector<const Line*> lines = shortLines();
        Chart chart{.id = demand_chart::unserved,
                    .kind = Chart::Kind::List,
                    .title = said(TR("Unserved demand, and why")),
                    .note = said(TR("Firm commitments first, then the largest gaps.")) + cutFor(m_focus, lines),
                    .headings = {said(TR("Demand")), said(TR("GPUs unserved")), said(TR("Why"))}};
        const bool withButtons = m_focus.reader == Reader::AtTheWindow;
        if (withButtons)
            chart.headings << QString();
        for (const Line* line : lines) {
            const DemandResult& result = *line->result;
            const Demand& demand = result.demand();
            addWords(chart, {demand.firm ? said(TR("%1 (firm)"), shortened(demand.name).toStdString())
                                         : shortened(demand.name),
                             said(TR("%1 of %2"), gpusInWords(result.unserved()), gpusInWords(result.needed)),
                             capitalised(shown(whyUnserved(result, m_coverage)))});
            if (withButtons)
                chart.data.push_back({.text = said(TR("Find a site")),
                                      .tip = said(TR("Suggest candidates that could serve %1"), demand.name),
                                      .object = demand.uid,
                                      .column = 3,
                                      .choice = "site"});
        }
        return chart;
    }

    Chart losses() const
    {
        std::vector<SiteLoss> harmful = m_losses;
        const std::size_t harmless = std::erase_if(harmful, [](const SiteLoss& loss) { return loss.gpus == 0; });
        QString note = said(TR("What more goes unserved, once the other sites have taken over what they can."));
        if (harmless > 0)
            note += ' ' + said(TR("Sites whose loss is made good: %1."), countOf(harmless));
        Chart chart{.id = demand_chart::losses,
                    .kind = Chart::Kind::List,
                    .title = said(TR("The loss of each site")),
                    .note = note + cutFor(m_focus, harmful),
                    .headings = {said(TR("Site")), said(TR("GPUs it serves")), said(TR("Unserved without it")),
                                 said(TR("Of those, firm")), said(TR("Who is short"))}};
        for (const SiteLoss& loss : harmful) {
            std::vector<std::string> names;
            names.reserve(loss.demands.size());
            for (const auto& [demand, gpus] : loss.demands)
                names.push_back(m_coverage.demands[demand].demand().name);
            addWords(chart,
                     {shortened(m_coverage.sites[loss.site]->name), qt(gpusInWords(m_coverage.usedAt(loss.site))),
                      qt(gpusInWords(loss.gpus)), qt(gpusInWords(loss.firmGpus)), qt(shortListOf(names, 2))});
        }
        return chart;
    }

    Chart served() const
    {
        std::vector<Line> lines = m_lines;
        std::erase_if(lines, [](const Line& line) { return line.result->served == 0; });
        Chart chart{.id = demand_chart::served,
                    .kind = Chart::Kind::List,
                    .title = said(TR("Each demand's sites")),
                    .note = said(TR("The largest demand first.")) + cutFor(m_focus, lines),
                    .headings = {said(TR("Demand")), said(TR("GPUs served")), said(TR("From")),
                                 said(TR("Longest round trip")), said(TR("Limit"))}};
        for (const Line& line : lines) {
            const DemandResult& result = *line.result;
            const auto rttOf = [&result](const Service& service) { return result.wayTo(service.site).rtt; };
            const bool measured = result.wayTo(std::ranges::max(result.services, {}, rttOf).site).measured;
            addWords(chart, {shortened(result.demand().name), inFull(line["served_gpus"]),
                             qt(sitesInWords(result.services, m_results.plan)),
                             measured ? said(TR("%1, measured"), line["rtt_ms"].amount()) : shown(line["rtt_ms"]),
                             line["max_rtt_ms"].hasValue() ? shown(line["max_rtt_ms"]) : said(TR("None"))});
        }
        return chart;
    }

    Chart tokens()
    {
        std::vector<Line> lines = m_lines;
        std::erase_if(lines, [](const Line& line) { return !line.result->need->inference; });
        const QString note = said(TR("Each demand bears the whole cost of the GPUs that its peak takes. Costs and "
                                     "prices are for a million tokens, in and out together.")) +
                             cutFor(m_focus, lines);
        TableMaker table(m_ledger, demand_chart::tokens, said(TR("Own cost beside an API's price")), note,
                         {said(TR("Own cost")), said(TR("API price")), said(TR("GPUs")), said(TR("First token")),
                          said(TR("Each token")), said(TR("GPUs in a replica"))});
        for (const Line& line : lines) {
            table.startLine(line.name(), line.name());
            for (const char* key :
                 {"cost_per_mtok", "api_price_per_mtok", "gpus", "ttft_ms", "tpot_ms", "replica_gpus"})
                table.addFigure(line[key]);
        }
        return table.finish();
    }

    const Results& m_results;
    const Coverage& m_coverage;
    const std::vector<SiteLoss>& m_losses;
    const DemandFocus& m_focus;
    Ledger& m_ledger;
    /// The largest first.
    std::vector<Line> m_lines;
};

} // namespace

QString coverageAnswer(const Coverage& coverage)
{
    Text words = text(TR("there is no demand"));
    if (coverage.served < coverage.needed)
        words =
            text(TR("the fleet serves %1 of the %2 GPUs of demand, and %3 go unserved"), gpusInWords(coverage.served),
                 gpusInWords(coverage.needed), gpusInWords(coverage.needed - coverage.served));
    else if (coverage.needed > 0)
        words = text(TR("the fleet serves all %1 GPUs of demand"), gpusInWords(coverage.needed));
    return coverage.month ? said(TR("In %1, %2."), spokenMonth(*coverage.month), words)
                          : capitalised(said(TR("%1."), words));
}

Briefing coverageBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
{
    const Coverage& coverage = *study.results->coverage;
    if (coverage.demands.empty())
        return {said(TR("The plan has no demand yet.")),
                said(TR("Click the map with the Demand tool (D), or choose Edit › Add demand by population."))};
    if (coverage.needed == 0)
        return {coverageAnswer(coverage), said(TR("Change the demand's dates, or “Plan for” on the Place tab."))};
    return CoverageWriter(study, focus, ledger).briefing();
}

} // namespace rackatlas
