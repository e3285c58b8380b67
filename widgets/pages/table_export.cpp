#include "widgets/pages/table_export.h"

#include "widgets/pages/exhibit_actions.h"
#include "widgets/report/blocks.h"
#include "widgets/report/content.h"

#include <QMenu>
#include <QPainter>

namespace rackatlas {
namespace {

/// It is set as a report's tables are, with wrapped cells on a light ground.
Exhibit exhibitOf(const PlainTable& plain, const Stamp& stamp)
{
    constexpr QSizeF page(760, 6000);
    Table table;
    SheetRows rows;
    for (const QString& heading : plain.lines.front())
        table.columns.push_back({heading, 0, Qt::AlignLeft});
    for (const QStringList& line : plain.lines) {
        if (!rows.empty())
            table.lines.push_back({line});
        std::vector<SheetCell>& row = rows.emplace_back();
        for (const QString& cell : line)
            row.emplace_back(cell.toStdString());
    }
    const auto flow = std::make_shared<PageFlow>(page);
    addTable(*flow, table);
    const bool isCut = flow->pageCount() > 1;
    const QSizeF size(page.width(), isCut ? page.height() : page.height() - flow->room());
    return {.title = plain.title,
            .note = isCut ? QObject::tr("A picture has only the first lines; the cells have all.") : QString(),
            .stamp = stamp,
            .size = size,
            .paint =
                [flow, size](QPainter& painter, const Theme& /*theme*/) {
                    painter.fillRect(QRectF({}, size), lightTheme().surface);
                    flow->paint(painter, 0);
                },
            .cells = [rows] { return rows; }};
}

} // namespace

void offerExport(QWidget& widget, Workspace& workspace, const std::function<PlainTable()>& source)
{
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&widget, &QWidget::customContextMenuRequested, &widget, [&widget, &workspace, source](QPoint at) {
        const PlainTable table = source();
        if (table.lines.size() < 2)
            return;
        auto* menu = new QMenu(&widget);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addExhibitActions(
            *menu, workspace, widget, [table, stamp = stampOf(workspace)] { return exhibitOf(table, stamp); }, true);
        menu->popup(widget.mapToGlobal(at));
    });
}

} // namespace rackatlas
