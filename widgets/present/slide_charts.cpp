#include "widgets/present/slide_charts.h"

#include "core/studies/comparison.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot.h"
#include "widgets/present/slide_text.h"

#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

/// In twentieths.
constexpr int mostZoom = 28;
constexpr int leastZoom = 15;
constexpr double gutter = 28;
constexpr double leastDiagramWidth = 640;
constexpr Type titleType{15, 12, true};
constexpr Type noteType{12, 10};
constexpr double titleHeight = 20;
constexpr double mostNoteHeight = 30;
constexpr double remarkHeight = 17;

bool isTable(const Chart& chart)
{
    return chart.kind == Chart::Kind::Table;
}

bool canBeCut(const Chart& chart)
{
    using enum Chart::Kind;
    return chart.kind == Table || chart.kind == Scorecard || chart.kind == List || chart.kind == Bars;
}

/// A scorecard gives up lines rather than size.
int leastZoomOf(const Chart& chart)
{
    return chart.kind == Chart::Kind::Scorecard ? 21 : leastZoom;
}

/// A slide has no use for a table's last column if that holds its buttons.
Chart withoutButtons(Chart chart)
{
    if ((!isTable(chart) && chart.kind != Chart::Kind::List) || chart.headings.size() < 2 ||
        !chart.headings.back().isEmpty())
        return chart;
    chart.headings.removeLast();
    std::erase_if(chart.data, [&](const Datum& cell) { return std::cmp_equal(cell.column, chart.headings.size()); });
    return chart;
}

double widthOfEach(std::span<const Chart> charts, double room)
{
    return (room + gutter) / static_cast<double>(charts.size()) - gutter;
}

double heightOfTitle(const Chart& chart)
{
    return chart.title.isEmpty() ? 0 : titleHeight;
}

double headHeight(std::span<const Chart> charts, double width)
{
    double note = 0;
    for (const Chart& chart : charts)
        note = std::max(note, sizeOf(chart.note, noteType, {width, mostNoteHeight}).height());
    return heightOfTitle(charts.front()) + note + 6;
}

std::ptrdiff_t columnsLeftOut(const Chart& chart, QSizeF size)
{
    if (!isTable(chart))
        return 0;
    const ChartLayout layout = layoutOf(chart, size);
    return std::ranges::count_if(std::span(layout.areas).first(static_cast<std::size_t>(chart.headings.size())),
                                 [](const QRectF& area) { return area.width() <= 0; });
}

bool fits(const Chart& chart, QSizeF size)
{
    if (leastHeightOf(chart) > size.height())
        return false;
    if (isTable(chart))
        return columnsLeftOut(chart, size) == 0;
    return size.width() >= (chart.isDiagram() ? leastDiagramWidth : leastChartWidth);
}

/// The last of those that matter least to a board. One on which all plans agree matters less than any other.
std::size_t dullestLine(const Chart& scorecard)
{
    constexpr std::array<std::string_view, 12> wanted{decidingKey, "gpus", "served_share", "tco",
                                                      "capex",     "days", "npv",          "facility_peak_kw",
                                                      "irr",       "pue",  "water_m3",     "co2_t"};
    const std::size_t plans = scorecard.series.size();
    std::vector<std::tuple<bool, std::ptrdiff_t, std::size_t>> dullness;
    for (std::size_t line = 0; line < scorecard.data.size() / plans; ++line) {
        const auto cells = std::span(scorecard.data).subspan(line * plans, plans);
        const std::string_view key = std::string_view(cells[0].key).substr(cells[0].key.rfind('/') + 1);
        const bool agree = std::ranges::all_of(cells, [&](const Datum& cell) { return cell.text == cells[0].text; });
        dullness.emplace_back(agree && line > 0, std::ranges::find(wanted, key) - wanted.begin(), line);
    }
    return std::get<2>(std::ranges::max(dullness));
}

/// Takes lines out until it is low enough, and says what is missing.
QString cutDown(Chart& chart, QSizeF size)
{
    QStringList remarks;
    const bool isScorecard = chart.kind == Chart::Kind::Scorecard;
    const bool hasCells = isTable(chart) || isScorecard || chart.kind == Chart::Kind::List;
    const std::size_t perLine = hasCells ? static_cast<std::size_t>(chart.headings.size()) : 1;
    const std::size_t lines = chart.data.size() / perLine;
    while (canBeCut(chart) && chart.data.size() > perLine && leastHeightOf(chart) > size.height()) {
        const std::size_t first = isScorecard ? dullestLine(chart) * perLine : chart.data.size() - perLine;
        const auto from = chart.data.begin() + static_cast<std::ptrdiff_t>(first);
        chart.data.erase(from, from + static_cast<std::ptrdiff_t>(perLine));
    }
    if (const std::size_t kept = chart.data.size() / perLine; kept < lines)
        remarks << said(isScorecard ? TR("The main %1 of %2 figures.") : TR("The first %1 of %2 lines."), countOf(kept),
                        countOf(lines));
    if (const auto missing = columnsLeftOut(chart, size); missing > 0)
        remarks << said(TR("There is no room for %1 of the %2 columns."), countOf(missing), countOf(perLine));
    return remarks.join(' ');
}

void paintZoomed(QPainter& painter, QRectF box, Chart chart, double zoom, const Theme& theme)
{
    if (zoom == 0) {
        zoom = leastZoomOf(chart) / 20.0;
        box.setHeight(box.height() - remarkHeight);
        write(painter, {box.bottomLeft() + QPointF(0, 2), QSizeF(box.width(), remarkHeight)},
              cutDown(chart, box.size() / zoom), noteType, theme.muted);
        zoom = std::min(zoom, box.height() / leastHeightOf(chart));
    }
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(zoom, zoom);
    paintChart(painter, {{}, box.size() / zoom}, chart, theme);
    painter.restore();
}

} // namespace

double zoomFor(std::span<const Chart> charts, QSizeF room)
{
    const double width = widthOfEach(charts, room.width());
    const QSizeF each(width, room.height() - headHeight(charts, width));
    std::vector<Chart> plain;
    std::ranges::transform(charts, std::back_inserter(plain), withoutButtons);
    for (int step = mostZoom; step >= leastZoomOf(charts.front()); --step)
        if (std::ranges::all_of(plain, [&](const Chart& chart) { return fits(chart, each / (step / 20.0)); }))
            return step / 20.0;
    return 0;
}

void paintCharts(QPainter& painter, const QRectF& room, std::span<const Chart> charts, const Theme& theme)
{
    const double zoom = zoomFor(charts, room.size());
    QRectF box(room.topLeft(), QSizeF(widthOfEach(charts, room.width()), room.height()));
    const double head = headHeight(charts, box.width());
    for (const Chart& chart : charts) {
        write(painter, {box.topLeft(), QSizeF(box.width(), titleHeight)}, chart.title, titleType, theme.text);
        write(painter, {box.left(), box.top() + heightOfTitle(chart), box.width(), mostNoteHeight}, chart.note,
              noteType, theme.muted);
        paintZoomed(painter, box.adjusted(0, head, 0, 0), withoutButtons(chart), zoom, theme);
        box.translate(box.width() + gutter, 0);
    }
}

} // namespace rackatlas
