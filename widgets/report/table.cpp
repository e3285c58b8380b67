#include "widgets/report/table.h"

#include "widgets/report/blocks.h"

#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr double padding = 3.5;
constexpr double gutter = 10;
/// No page gets fewer of a table's lines, unless they are tall.
constexpr std::size_t fewestOnPage = 4;

Block lineBlock(const Table& table, const Table::Line& line, bool header, double width)
{
    const Theme& theme = lightTheme();
    QFont font = header ? fontFor(TextStyle::Caption) : tableFont();
    if (line.strong)
        font.setWeight(QFont::DemiBold);
    double weights = 0;
    for (const Table::Column& column : table.columns)
        weights += column.weight;

    std::vector<std::pair<double, Block>> cells;
    double left = 0;
    double tallest = 0;
    for (qsizetype index = 0; index < line.cells.size(); ++index) {
        const Table::Column& column = table.columns.at(static_cast<std::size_t>(index));
        const double pitch = (width + gutter) * column.weight / weights;
        const QColor& usual = header ? theme.muted : theme.text;
        const QColor& colour = line.mark.isValid() && index == line.marked ? line.mark : usual;
        std::vector<Block> items;
        for (const QString& item : column.listed ? line.cells[index].split('\n') : QStringList{line.cells[index]})
            items.push_back(textBlock(item, font, colour, pitch - gutter, column.side));
        cells.emplace_back(left, stacked(std::move(items)));
        tallest = std::max(tallest, cells.back().second.height);
        left += pitch;
    }
    const double height = tallest + 2 * padding;
    const QColor rule = header ? theme.muted : theme.border;
    return {height, [=, cells = std::move(cells)](QPainter& painter) {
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
    Table::Line titles;
    for (const Table::Column& column : table.columns)
        titles.cells << column.title;
    const Block header = lineBlock(table, titles, true, flow.width());
    flow.addKeptWithNext(header);
    for (std::size_t index = 0; index < table.lines.size(); ++index) {
        Block line = lineBlock(table, table.lines[index], false, flow.width());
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
