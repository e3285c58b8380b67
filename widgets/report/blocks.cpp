#include "widgets/report/blocks.h"

#include "widgets/charts/lettering.h"
#include "widgets/charts/plot.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

constexpr double chartGutter = 28;

} // namespace

QFont tableFont()
{
    QFont font = fontFor(TextStyle::Caption);
    font.setWeight(QFont::Normal);
    return font;
}

Block linesBlock(const QStringList& lines, const QFont& font, const QColor& colour, double width, Qt::Alignment side)
{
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

Block textBlock(const QString& words, const QFont& font, const QColor& colour, double width, Qt::Alignment side,
                int most)
{
    return linesBlock(wrapped(words, font, width, most), font, colour, width, side);
}

Block ruleBlock(double width, const QColor& colour, double height)
{
    return {height, [=](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, height), colour); }};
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

Block shrunk(Block block, double factor)
{
    const double height = block.height * factor;
    return {height, [block = std::move(block), factor](QPainter& painter) {
                painter.save();
                painter.scale(factor, factor);
                block.paint(painter);
                painter.restore();
            }};
}

Block figureGrid(const std::vector<KeyFigure>& figures, double width)
{
    const std::size_t inRow = figuresInRow(figures, width, spacing::large);
    std::vector<double> pitches(inRow);
    for (std::size_t index = 0; index < figures.size(); ++index)
        pitches[index % inRow] = std::max(pitches[index % inRow], widthOf(figures[index]));
    const double slack = width - std::accumulate(pitches.begin(), pitches.end(), 0.0);
    for (double& pitch : pitches)
        pitch += slack / inRow;

    std::vector<Block> rows{ruleBlock(width, lightTheme().border)};
    std::vector<Block> row;
    for (const KeyFigure& figure : figures) {
        row.push_back(
            {keyFigureHeight, [figure](QPainter& painter) { paintKeyFigure(painter, {}, figure, lightTheme()); }});
        if (row.size() == inRow || &figure == &figures.back())
            rows.push_back(abreast(std::exchange(row, {}), pitches));
    }
    rows.push_back(ruleBlock(width, lightTheme().border));
    return stacked(std::move(rows), spacing::medium);
}

QSizeF chartSize(const content::ChartRow& row, double width)
{
    return {(width + chartGutter) / row.charts.size() - chartGutter,
            static_cast<double>(std::max(leastHeightOf(row.charts.front()), leastHeightOf(row.charts.back())))};
}

Block chartRow(const content::ChartRow& row, double width)
{
    const Theme& theme = lightTheme();
    const QRectF rect({}, chartSize(row, width));
    const double pitch = rect.width() + chartGutter;
    std::vector<Block> captions;
    std::vector<Block> plots;
    for (const Chart& chart : row.charts) {
        captions.push_back(stacked({textBlock(chart.title, fontFor(TextStyle::Strong), theme.text, rect.width()),
                                    textBlock(chart.note, fontFor(TextStyle::Small), theme.muted, rect.width())}));
        plots.push_back(
            {rect.height(), [rect, &chart](QPainter& painter) { paintChart(painter, rect, chart, lightTheme()); }});
    }
    return stacked({abreast(std::move(captions), {pitch, pitch}), abreast(std::move(plots), {pitch, pitch})},
                   spacing::medium);
}

double usualHeightOf(const content::Picture& picture)
{
    constexpr double forNameAndLegend = 114;
    constexpr double tallest = 520;
    return std::clamp(std::round(picture.aspect * pictureWidth) + forNameAndLegend, leastPictureHeight, tallest);
}

} // namespace rackatlas
