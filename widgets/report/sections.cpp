#include "widgets/report/sections.h"

#include "widgets/canvas/picture.h"
#include "widgets/charts/chart_layout.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/network_briefing.h"
#include "widgets/report/fabric_table.h"
#include "widgets/report/table.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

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

QString findingsInWords(const Results& results)
{
    if (const Money works = *results.totals.capital.works; results.findings.empty() && works > Money{})
        return said(TR("Every limit holds once upgrade works of %1 are done."), amount(works));
    if (results.findings.empty())
        return said(TR("The checks of limits, layout and links find nothing wrong."));
    // In the order of Severity.
    constexpr std::array<std::pair<const char*, const char*>, 4> nouns{{{TR("%1 error"), TR("%1 errors")},
                                                                        {TR("%1 unknown"), TR("%1 unknowns")},
                                                                        {TR("%1 warning"), TR("%1 warnings")},
                                                                        {TR("%1 note"), TR("%1 notes")}}};
    QStringList counts;
    for (std::size_t index = 0; index < nouns.size(); ++index)
        if (const auto count = std::ranges::count(results.findings, static_cast<Severity>(index), &Finding::severity))
            counts << said(count == 1 ? nouns.at(index).first : nouns.at(index).second, countOf(count));
    const std::string last = counts.takeLast().toStdString();
    if (counts.isEmpty())
        return said(TR("The checks find %1; see Findings."), last);
    return said(TR("The checks find %1 and %2; see Findings."), counts.join(", ").toStdString(), last);
}

std::vector<Block> chartRows(std::span<const Chart> charts, double width)
{
    std::vector<Block> rows;
    while (!charts.empty()) {
        const std::size_t count = chartsInRow(charts);
        rows.push_back(chartRow(charts.first(count), width));
        charts = charts.subspan(count);
    }
    return rows;
}

/// A shorter row goes ahead of one that would leave the foot of the page empty.
void addAllButLast(PageFlow& flow, std::vector<Block>& rows)
{
    while (rows.size() > 1) {
        auto next = std::ranges::find_if(rows, [&flow](const Block& row) { return row.height <= flow.room(); });
        if (next == rows.end())
            next = rows.begin();
        flow.add(std::move(*next), spacing::large);
        rows.erase(next);
    }
}

/// Adds its title and words, and returns the rest, which is never nothing.
std::vector<Block> openChapter(PageFlow& flow, const Chapter& chapter)
{
    const double width = flow.width();
    if (!chapter.title.isEmpty())
        flow.addKeptWithNext(paragraph(chapter.title, TextStyle::Heading, width), spacing::small);
    if (chapter.figures.empty() && chapter.charts.empty())
        return {paragraph(chapter.words, TextStyle::Body, width)};
    if (!chapter.words.isEmpty())
        flow.addKeptWithNext(paragraph(chapter.words, TextStyle::Body, width), spacing::medium);
    std::vector<Block> rows = chartRows(chapter.charts, width);
    if (chapter.figures.empty())
        return rows;
    Block grid = figureGrid(chapter.figures, figuresInRow(chapter.figures, width, spacing::large), width);
    if (rows.empty())
        return {std::move(grid)};
    flow.add(std::move(grid), spacing::large);
    return rows;
}

} // namespace

Block pictureOf(ObjectId subject, QSizeF size, const Results& results, const Library& library)
{
    return {size.height(), [subject, size, &results, &library](QPainter& painter) {
                const QRectF rect({}, size);
                painter.save();
                paintPicture(painter, rect, results, subject, library, lightTheme());
                painter.restore();
                painter.setPen(lightTheme().border);
                painter.drawRect(rect);
            }};
}

QString placeOf(const Site& site)
{
    const Territory& territory = site.place.territory;
    return qt(territory.stateName.empty() ? territory.countryName : territory.stateName + ", " + territory.countryName);
}

QString tenureOf(const Site& site)
{
    const Field& field = Site::schema().fieldOf(&site, &site.tenure);
    return translated(field.choices.at(static_cast<std::size_t>(site.heldAs())).label);
}

void addOverview(PageFlow& flow, const Results& results, const Briefing& costs, const Library& library)
{
    const Subject fleet(results, planId);
    const double width = flow.width();
    if (fleet.sites.empty()) {
        flow.add(paragraph(said(TR("The plan has no sites yet.")), TextStyle::Heading, width), spacing::medium);
        return;
    }
    flow.add(paragraph(planInWords(fleet), TextStyle::Heading, width), spacing::medium);
    if (results.whole)
        flow.add(paragraph(said(TR("This summary shows the plan as of %1: the racks that are live then, and the CapEx "
                                   "that is paid by then. The TCO, the costs chapter and the assumptions are those of "
                                   "the full build-out."),
                                results.month.spelt()),
                           TextStyle::Strong, width),
                 spacing::medium);
    if (!costs.figures.empty())
        flow.add(paragraph((results.whole ? said(TR("At full build-out:")) + ' ' : QString()) + costs.answer + ' ' +
                               costs.detail,
                           TextStyle::Body, width),
                 spacing::medium);
    flow.add(paragraph(energyAnswer(fleet) + ' ' + findingsInWords(results), TextStyle::Body, width), spacing::large);

    std::vector<KeyFigure> figures;
    for (const char* key :
         {"gpus", "it_design_kw", "facility_peak_kw", "max_rack_kw", "kw_per_m2", "fabric/bisection_tbps", "pue",
          "wue_l_per_kwh", "capex", "tco", "annual_cost", "cost_per_gpu_hour"})
        figures.push_back(fleet.keyFigure(key));
    if (fleet.sites.size() > 1)
        std::ranges::find(figures, "fabric/bisection_tbps", &KeyFigure::key)->label = said(TR("Largest bisection"));
    flow.add(figureGrid(figures, 6, width), spacing::large);
    flow.add(pictureOf(planId, {width, std::max(flow.room(), 360.0)}, results, library));
}

void addBriefing(PageFlow& flow, const QString& heading, const Briefing& briefing)
{
    if (briefing.figures.empty())
        return;
    const double width = flow.width();
    // The words go with the first charts, unless that would leave about half a page empty.
    const bool wordsStay = flow.room() > 480;
    addHeading(flow, heading);
    flow.addKeptWithNext(paragraph(briefing.answer, TextStyle::Strong, width), spacing::small);
    flow.addKeptWithNext(paragraph(briefing.detail, TextStyle::Body, width), spacing::medium);
    Block grid = figureGrid(briefing.figures, figuresInRow(briefing.figures, width, spacing::large), width);
    if (wordsStay)
        flow.add(std::move(grid), spacing::large);
    else
        flow.addKeptWithNext(std::move(grid), spacing::large);
    std::vector<Block> last = chartRows(briefing.charts, width);
    for (const Chapter& chapter : briefing.chapters) {
        addAllButLast(flow, last);
        flow.add(stacked(std::move(last)), spacing::large);
        last = openChapter(flow, chapter);
    }
    addAllButLast(flow, last);
    last.push_back(aside(briefing.notes.join(' '), width));
    flow.add(stacked(std::move(last), spacing::medium), spacing::large);
}

void addNetwork(PageFlow& flow, const Results& results)
{
    const Briefing briefing = networkBriefing(results, planId);
    if (briefing.chapters.empty())
        return;
    const double width = flow.width();
    addHeading(flow, said(TR("Network")));
    flow.addKeptWithNext(paragraph(briefing.answer, TextStyle::Strong, width), spacing::small);
    flow.addKeptWithNext(paragraph(briefing.detail, TextStyle::Body, width), spacing::large);
    addFabricTable(flow, results);
    for (const Chapter& chapter : briefing.chapters) {
        std::vector<Block> rows = openChapter(flow, chapter);
        addAllButLast(flow, rows);
        flow.add(std::move(rows.front()), spacing::large);
    }
}

void addFindings(PageFlow& flow, const Results& results)
{
    constexpr std::size_t mostListed = 200;
    if (results.findings.empty())
        return;
    const Theme& theme = lightTheme();
    const std::array<std::pair<const char*, QColor>, 4> looks{{{TR("Error"), theme.violation},
                                                               {TR("Unknown"), theme.caution},
                                                               {TR("Warning"), theme.caution},
                                                               {TR("Note"), theme.muted}}};
    Table table{{{said(TR("Severity")), 1, Qt::AlignLeft},
                 {said(TR("Where")), 2, Qt::AlignLeft},
                 {said(TR("What was found")), 5.5, Qt::AlignLeft}}};
    const bool fixes =
        std::ranges::any_of(results.findings, [](const Finding& finding) { return finding.fix.has_value(); });
    if (fixes)
        table.columns.push_back({said(TR("Fix")), 2.5, Qt::AlignLeft});
    for (const Finding& finding : std::span(results.findings).first(std::min(mostListed, results.findings.size()))) {
        const auto& [word, colour] = looks.at(static_cast<std::size_t>(finding.severity));
        table.lines.push_back(
            {.cells = {said(word), qt(locate(results.plan, finding.object).title()), shown(finding.message)},
             .mark = colour});
        if (finding.fix)
            table.lines.back().cells << shown(finding.fix->inWords());
    }
    addHeading(flow, said(TR("Findings")));
    if (results.findings.size() > mostListed)
        flow.addKeptWithNext(aside(said(TR("The worst %1 of %2. The command “rackatlas check” lists them all."),
                                        countOf(mostListed), countOf(results.findings.size())),
                                   flow.width()));
    addTable(flow, table);
}

void addMethod(PageFlow& flow)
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
    constexpr double indent = 80;
    static_assert(notes.size() % 2 == 0);
    addHeading(flow, said(TR("Method")));
    bool opensPair = true;
    for (const auto& [topic, words] : notes) {
        Block note = abreast({paragraph(said(topic), TextStyle::Strong, indent),
                              paragraph(said(words), TextStyle::Small, flow.width() - indent)},
                             {indent, flow.width() - indent});
        // In pairs, so that no note has a page to itself.
        if (std::exchange(opensPair, !opensPair))
            flow.addKeptWithNext(std::move(note), spacing::medium);
        else
            flow.add(std::move(note), spacing::medium);
    }
}

} // namespace rackatlas
