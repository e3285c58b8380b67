#include "widgets/report/blocks.h"

#include "widgets/charts/lettering.h"
#include "widgets/charts/plot.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

/// With that, no block is taller than a page.
constexpr int mostLines = 16;

Block rule(double width)
{
    return {1, [width](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, 1), lightTheme().border); }};
}

} // namespace

QFont tableFont()
{
    QFont font = fontFor(TextStyle::Caption);
    font.setWeight(QFont::Normal);
    return font;
}

Block textBlock(const QString& words, const QFont& font, const QColor& colour, double width, Qt::Alignment side)
{
    const QStringList lines = wrapped(words, font, width, mostLines);
    const double pitch = std::round(font.pixelSize() * 1.4);
    return {pitch * lines.size(), [=](QPainter& painter) {
                painter.setFont(font);
                painter.setPen(colour);
                double baseline = font.pixelSize() * 1.05;
                for (const QString& line : lines) {
                    const double x = side == Qt::AlignRight ? width - QFontMetricsF(font).horizontalAdvance(line) : 0;
                    painter.drawText(QPointF(x, baseline), line);
                    baseline += pitch;
                }
            }};
}

Block paragraph(const QString& words, TextStyle style, double width)
{
    return textBlock(words, fontFor(style), lightTheme().text, width);
}

Block aside(const QString& words, double width)
{
    return textBlock(words, fontFor(TextStyle::Small), lightTheme().muted, width);
}

Block stacked(std::vector<Block> blocks, double space)
{
    double height = -space;
    for (const Block& block : blocks)
        height += block.height + space;
    return {height, [blocks = std::move(blocks), space](QPainter& painter) {
                painter.save();
                for (const Block& block : blocks) {
                    block.paint(painter);
                    painter.translate(0, block.height + space);
                }
                painter.restore();
            }};
}

Block abreast(std::vector<Block> blocks, const std::vector<double>& pitches)
{
    const double height = std::ranges::max_element(blocks, {}, &Block::height)->height;
    return {height, [blocks = std::move(blocks), pitches](QPainter& painter) {
                painter.save();
                for (std::size_t index = 0; index < blocks.size(); ++index) {
                    blocks[index].paint(painter);
                    painter.translate(pitches.at(index), 0);
                }
                painter.restore();
            }};
}

void addHeading(PageFlow& flow, const QString& words)
{
    flow.addSpace(spacing::large);
    flow.addKeptWithNext(textBlock(words, fontFor(TextStyle::Figure), lightTheme().site, flow.width()),
                         spacing::medium);
}

void addSubheading(PageFlow& flow, const QString& words)
{
    flow.addKeptWithNext(paragraph(words, TextStyle::Strong, flow.width()), spacing::small);
}

Block figureGrid(const std::vector<KeyFigure>& figures, std::size_t inRow, double width)
{
    std::vector<double> pitches(inRow);
    for (std::size_t index = 0; index < figures.size(); ++index)
        pitches[index % inRow] = std::max(pitches[index % inRow], widthOf(figures[index]));
    const double slack = width - std::accumulate(pitches.begin(), pitches.end(), 0.0);
    for (double& pitch : pitches)
        pitch += slack / inRow;

    std::vector<Block> rows{rule(width)};
    std::vector<Block> row;
    for (const KeyFigure& figure : figures) {
        row.push_back(
            {keyFigureHeight, [figure](QPainter& painter) { paintKeyFigure(painter, {}, figure, lightTheme()); }});
        if (row.size() == inRow || &figure == &figures.back())
            rows.push_back(abreast(std::exchange(row, {}), pitches));
    }
    rows.push_back(rule(width));
    return stacked(std::move(rows), spacing::medium);
}

Block chartRow(std::span<const Chart> charts, double width)
{
    constexpr double gutter = 28;
    const double pitch = (width + gutter) / charts.size();
    const QRectF rect(0, 0, pitch - gutter, std::max(leastHeightOf(charts.front()), leastHeightOf(charts.back())));
    std::vector<Block> captions;
    std::vector<Block> plots;
    for (const Chart& chart : charts) {
        captions.push_back(
            stacked({paragraph(chart.title, TextStyle::Strong, rect.width()), aside(chart.note, rect.width())}));
        plots.push_back({rect.height(), [=](QPainter& painter) { paintChart(painter, rect, chart, lightTheme()); }});
    }
    return stacked({abreast(std::move(captions), {pitch, pitch}), abreast(std::move(plots), {pitch, pitch})},
                   spacing::medium);
}

} // namespace rackatlas
