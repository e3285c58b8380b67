#include "widgets/hardware/data_sheet.h"

#include "core/editing/entries.h"
#include "core/model/sources.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QGridLayout>
#include <QScrollArea>

namespace rackatlas {
namespace {

/// A label, a value and its source.
using Line = std::array<QString, 3>;

std::vector<Line> linesOf(const Crumb& entry, const Catalog& offered)
{
    const auto source = std::get<std::string>(entry.schema->field("source")->get(entry.object));
    std::vector<Line> lines;
    for (const Field& field : entry.schema->fields) {
        const Value value = field.get(entry.object);
        if (!isSet(value) || field.type == FieldType::Text || (field.appliesTo && !field.appliesTo(entry.object)))
            continue;
        const std::string words = field.type == FieldType::CatalogEntry
                                      ? titleOfEntry(entryAt(offered, {field.refersTo, std::get<std::string>(value)}))
                                      : field.show(value, uiLanguage());
        const bool figure = std::holds_alternative<double>(value);
        lines.push_back({translated(field.label), qt(words), figure ? qt(sourceOfField(source, field)) : QString()});
    }
    return lines;
}

void addLine(QGridLayout& grid, const Line& line)
{
    grid.addWidget(ruleLine(), grid.rowCount(), 0, 1, 3);
    const std::array labels{
        wrappedLabel(line[0], TextStyle::Body, "muted"), wrappedLabel(line[1], TextStyle::Strong),
        wrappedLabel(line[2], TextStyle::Small, isEstimate(line[2].toStdString()) ? "caution" : "muted")};
    const int row = grid.rowCount();
    for (int column = 0; QLabel * label : labels)
        grid.addWidget(label, row, column++);
}

} // namespace

DataSheet::DataSheet(QWidget* parent) : QWidget(parent), m_area(scrollWithin(this, new QWidget))
{
    setObjectName("dataSheet");
    setAccessibleName(tr("Figures and sources"));
}

void DataSheet::display(const Crumb& entry, const Catalog& offered)
{
    const std::vector<Line> lines = linesOf(entry, offered);
    QStringList words;
    m_lines = {{tr("Figure"), tr("Value"), tr("Source")}};
    for (const Line& line : lines) {
        words << QString("%1: %2 (%3)").arg(line[0], line[1], line[2]);
        m_lines.emplace_back(line.begin(), line.end());
    }
    if (words.join('\n') == accessibleDescription())
        return;
    setAccessibleDescription(words.join('\n'));

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    grid->setHorizontalSpacing(spacing::large);
    grid->setVerticalSpacing(spacing::medium);
    for (int column = 0; const QString& heading : {tr("FIGURE"), tr("VALUE"), tr("SOURCE")})
        grid->addWidget(plainLabel(heading, TextStyle::Caption, "muted"), 0, column++);
    for (const Line& line : lines)
        addLine(*grid, line);
    grid->setColumnMinimumWidth(0, 150);
    grid->setColumnMinimumWidth(1, 150);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    m_area->setWidget(content);
    content->setAutoFillBackground(false);
}

} // namespace rackatlas
