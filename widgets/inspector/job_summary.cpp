#include "widgets/inspector/job_summary.h"

#include "core/evaluation/job_result.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/figure_tiles.h"
#include "widgets/inspector/limit_bars.h"
#include "widgets/inspector/result_list.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"

#include <QPainter>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

constexpr std::array<TileOf, 6> tiles{{{"days", TR("TIME")},
                                       {"mwh", TR("ENERGY")},
                                       {"cost", TR("COST")},
                                       {"step_s", TR("STEP")},
                                       {"mfu", TR("MFU")},
                                       {"goodput", TR("GOODPUT")}}};

} // namespace

class JobSummary::MemoryBar : public PaintedButton {
public:
    MemoryBar()
    {
        prepareFigureButton(*this, "job:memory_gb", 34);
        setAccessibleName(JobSummary::tr("GPU memory"));
    }

    void display(const AnyTerm& needed, const AnyTerm& held)
    {
        m_share = held.si() > 0 ? std::optional(needed.si() / held.si()) : std::nullopt;
        setText(m_share ? JobSummary::tr("%1 of %2").arg(shown(needed), shown(held))
                        : JobSummary::tr("%1, limit unknown").arg(shown(needed)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const QFont font = fontFor(TextStyle::Body);
        const bool over = m_share > 1.0;
        // The search fills the memory on purpose, so a bar that is nearly full is no warning.
        const QColor known = over ? theme.violation : theme.bar;
        QPainter painter(this);
        drawPair(painter, {0, 0, width(), 24}, accessibleName(), font, theme.muted, text(), font,
                 over ? theme.violation : figureInkOf(*this));
        drawTrack(painter, QRectF(0, 25, width(), 6), m_share, m_share ? known : theme.caution);
    }

private:
    std::optional<double> m_share;
};

JobSummary::JobSummary()
    : m_tiles(new FigureTiles("job", tiles)), m_lines(new ResultList({}, 0)), m_memory(new MemoryBar)
{
    setObjectName("jobSummary");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::small, 0, spacing::medium);
    layout->setSpacing(0);
    layout->addWidget(m_tiles);
    layout->addSpacing(spacing::small);
    layout->addWidget(m_lines);
    layout->addWidget(m_memory);
    connect(m_tiles, &FigureTiles::chosen, this, &JobSummary::chosen);
    connect(m_lines, &ResultList::chosen, this, &JobSummary::chosen);
    connect(m_memory, &MemoryBar::clicked, this, [this] { emit chosen("memory_gb"); });
}

void JobSummary::display(const JobResult* job)
{
    setVisible(job && job->runs());
    if (!job || !job->runs())
        return;
    const std::vector<Reported> figures = reported(*job);
    const auto figureAt = [&](std::string_view key) { return *std::ranges::find(figures, key, &Reported::key); };
    m_tiles->display(figures);
    std::vector<ResultLine> lines;
    if (job->sites.size() > 1) {
        const Reported item = figureAt("cross_site_efficiency");
        lines.push_back({translated(item.label), shown(item.term), std::string(item.key)});
    }
    lines.push_back({translated(figureAt("gpus").label), shown(job->figures.gpus), "gpus"});
    lines.push_back({tr("Layout"), shown(layoutInWords(*job->layout())), "layout/dp"});
    m_lines->display(lines);
    m_memory->display(job->figures.memory, job->machine.memory);
}

} // namespace rackatlas
