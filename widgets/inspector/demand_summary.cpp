#include "widgets/inspector/demand_summary.h"

#include "core/evaluation/coverage.h"
#include "widgets/charts/lettering.h"
#include "widgets/document/shown_month.h"
#include "widgets/inspector/demand_lines.h"
#include "widgets/inspector/figure_tiles.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"

#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

constexpr std::array<TileOf, 9> tiles{{{"gpus", TR("NEEDS")},
                                       {"served_gpus", TR("GETS")},
                                       {"rtt_ms", TR("ROUND TRIP")},
                                       {"ttft_ms", TR("FIRST TOKEN")},
                                       {"tpot_ms", TR("EACH TOKEN")},
                                       {"replica_gpus", TR("REPLICA GPUS")},
                                       {"batch", TR("BATCH SIZE")},
                                       {"cost_per_mtok", TR("1M TOKENS")},
                                       {"api_price_per_mtok", TR("FROM AN API")}}};

QString whenInWords(const DemandResult* result, const std::optional<YearMonth>& date)
{
    if (!date)
        return said(TR("GPUs at the daily peak"));
    const std::string when = monthName(*date).toStdString();
    if (result && !result->demand().isThereIn(date))
        return said(
            TR("The plan's coverage is that of %1, which is outside its dates. The timeline shows other months."),
            when);
    return said(TR("GPUs at the daily peak in %1"), when);
}

ResultList* linesThatSelect(Workspace& workspace)
{
    auto* lines = new ResultList({}, 0);
    QObject::connect(lines, &ResultList::objectChosen, &workspace,
                     [&workspace](ObjectId id) { workspace.select({id}); });
    return lines;
}

} // namespace

DemandSummary::DemandSummary(Workspace& workspace)
    : m_when(wrappedLabel({}, TextStyle::Small, "muted")),
      m_tiles(new FigureTiles("demand", tiles)),
      m_lines(linesThatSelect(workspace))
{
    setObjectName("demandSummary");
    m_when->setObjectName("demand:when");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::small, 0, spacing::small);
    layout->setSpacing(spacing::small);
    layout->addWidget(m_when);
    layout->addWidget(m_tiles);
    layout->addWidget(m_lines);
    connect(m_tiles, &FigureTiles::chosen, this, &DemandSummary::chosen);
    connect(m_lines, &ResultList::chosen, this, &DemandSummary::chosen);
}

void DemandSummary::display(const Selected& selected, const Results& results)
{
    const Coverage& coverage = *results.coverage;
    const bool one = selected.objects.size() == 1;
    const DemandResult* result = coverage.demand(selected.objects.front().id());
    setVisible(result != nullptr);
    if (!result)
        return;
    m_when->setText(whenInWords(one ? result : nullptr, coverage.month));
    m_tiles->setVisible(one);
    if (one)
        m_tiles->display(reported(*result, results));
    const std::vector<ResultLine> lines =
        one ? servingLinesOf(*result, coverage, mostServingLines) : totalLinesOf(selected, coverage);
    m_lines->display(lines);
    m_lines->setVisible(!lines.empty());
}

SiteDemand::SiteDemand(Workspace& workspace) : m_lines(linesThatSelect(workspace))
{
    setObjectName("siteDemand");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_lines);
    connect(m_lines, &ResultList::chosen, this, &SiteDemand::chosen);
}

void SiteDemand::display(ObjectId site, std::shared_ptr<const Results> results)
{
    const auto found = std::ranges::find(results->sites, site, [](const auto& each) { return each->site->uid; });
    std::optional<std::size_t> index;
    if (found != results->sites.end() && !results->coverage->demands.empty())
        index = static_cast<std::size_t>(found - results->sites.begin());
    m_stale = m_stale || index != m_site || results != m_results;
    m_site = index;
    m_results = std::move(results);
    setVisible(m_site.has_value());
    if (isVisible())
        showLines();
}

QString SiteDemand::summary() const
{
    const double gpus = m_site ? m_results->sites[*m_site]->figures.gpus.si() : 0;
    return gpus > 0 ? said(TR("%1 in use"), Amount{m_results->coverage->usedAt(*m_site) / gpus, Measure::Share})
                    : QString();
}

void SiteDemand::showEvent(QShowEvent* /*event*/)
{
    showLines();
}

void SiteDemand::showLines()
{
    if (m_site && std::exchange(m_stale, false))
        m_lines->display(servedLinesOf(*m_site, *m_results));
}

} // namespace rackatlas
