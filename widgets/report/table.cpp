#include "widgets/report/blocks.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

constexpr double padding = 3.5;
constexpr double gutter = 10;
/// No page gets fewer of a table's lines, unless they are tall.
constexpr std::size_t fewestOnPage = 4;

QFont cellFont(bool strong)
{
    QFont font = tableFont();
    if (strong)
        font.setWeight(QFont::DemiBold);
    return font;
}

/// What each column needs for its cells, and this share of its title, to stand on one line.
std::vector<double> needsOf(const Table& table, double titleShare)
{
    const QFontMetricsF metrics(cellFont(true));
    std::vector<double> needs;
    for (const Table::Column& column : table.columns) {
        double need = titleShare * metrics.horizontalAdvance(column.title.section('\n', 0, 0));
        for (const QString& word : column.title.simplified().split(' '))
            need = std::max(need, metrics.horizontalAdvance(word));
        for (const Table::Line& line : table.lines)
            need = std::max(need, metrics.horizontalAdvance(line.cells.value(std::ssize(needs))));
        needs.push_back(need + gutter + 1);
    }
    return needs;
}

/// With the gutters. Where the text decides and there is too much of it, the widest columns give way.
std::vector<double> pitchesOf(const Table& table, double width)
{
    std::vector<double> pitches;
    if (table.columns.front().weight > 0) {
        for (const Table::Column& column : table.columns)
            pitches.push_back(column.weight);
    } else {
        pitches = needsOf(table, 1);
        if (std::accumulate(pitches.begin(), pitches.end(), 0.0) > width + gutter)
            pitches = needsOf(table, 0.6);
        std::vector<double> rising = pitches;
        std::ranges::sort(rising);
        double left = width + gutter;
        double cap = left;
        for (std::size_t index = 0; index < rising.size(); ++index) {
            cap = left / static_cast<double>(rising.size() - index);
            left -= std::min(cap, rising[index]);
        }
        for (double& pitch : pitches)
            pitch = std::min(pitch, cap) + left / static_cast<double>(pitches.size());
    }
    const double sum = std::accumulate(pitches.begin(), pitches.end(), 0.0);
    for (double& pitch : pitches)
        pitch *= (width + gutter) / sum;
    return pitches;
}

Block cellBlock(const QString& words, const Table::Column& column, const QFont& font, const QColor& colour,
                double width)
{
    std::vector<Block> items;
    for (const QString& item : column.listed ? words.split('\n') : QStringList{words})
        items.push_back(textBlock(item, font, colour, width, column.side));
    return stacked(std::move(items));
}

Block lineBlock(const Table& table, const Table::Line& line, bool header, const std::vector<double>& pitches)
{
    const Theme& theme = lightTheme();
    std::vector<std::pair<double, Block>> cells;
    std::vector<std::pair<double, double>> shades;
    double left = 0;
    double tallest = 0;
    for (qsizetype index = 0; index < line.cells.size(); ++index) {
        const auto column = static_cast<std::size_t>(index);
        const QFont font = header ? fontFor(TextStyle::Caption) : cellFont(line.isStrong(index));
        const QColor colour = colourOf(header ? table.columns.at(column).titleTone : table.toneOf(line, index));
        cells.emplace_back(
            left, cellBlock(line.cells[index], table.columns.at(column), font, colour, pitches[column] - gutter));
        tallest = std::max(tallest, cells.back().second.height);
        if (table.shadesBest && line.best.contains(index))
            shades.emplace_back(left, pitches[column] - gutter);
        left += pitches[column];
    }
    const double width = std::accumulate(pitches.begin(), pitches.end(), -gutter);
    if (line.shaded)
        shades.emplace_back(0, width);
    const double height = tallest + 2 * padding;
    const QColor rule = header ? theme.muted : theme.border;
    return {height, [=, cells = std::move(cells)](QPainter& painter) {
                for (const auto& [x, wide] : shades)
                    painter.fillRect(QRectF(x - 3, 0, wide + 6, height), lightTheme().accentSoft);
                for (const auto& [x, cell] : cells) {
                    const QPointF corner(x, padding + (header ? tallest - cell.height : 0));
                    painter.translate(corner);
                    cell.paint(painter);
                    painter.translate(-corner);
                }
                painter.fillRect(QRectF(0, height - 0.75, width, 0.75), rule);
            }};
}

} // namespace

void addTable(PageFlow& flow, const Table& table)
{
    constexpr double tallestKept = 60;
    const std::vector<double> pitches = pitchesOf(table, flow.width());
    Table::Line titles;
    for (const Table::Column& column : table.columns)
        titles.cells << column.title;
    const Block header = lineBlock(table, titles, true, pitches);
    flow.addKeptWithNext(header);
    for (std::size_t index = 0; index < table.lines.size(); ++index) {
        Block line = lineBlock(table, table.lines[index], false, pitches);
        const std::size_t after = table.lines.size() - 1 - index;
        if (after > 0 && (index + 1 < fewestOnPage || after < fewestOnPage) && line.height <= tallestKept) {
            flow.addKeptWithNext(std::move(line));
        } else {
            flow.add(std::move(line));
            flow.setRepeated(header);
        }
    }
    flow.setRepeated({});
    flow.addSpace(spacing::large);
}

} // namespace rackatlas
