#include "widgets/table/object_model.h"

#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool isNumeric(const Field& field)
{
    return field.type == FieldType::Number || field.type == FieldType::Integer;
}

std::vector<std::string_view> figuresOf(const Schema& schema)
{
    if (&schema == &Site::schema() || &schema == &Hall::schema())
        return {"gpus", "it_design_kw", "pue", "capex", "cost_per_gpu_hour"};
    return {};
}

/// What an unset field reads sorts among the typed values.
QVariant orderOf(const Field& field, const Reading& reading, const QString& words)
{
    if (const auto* number = std::get_if<double>(&reading.value); number && isNumeric(field))
        return *number;
    try {
        return isNumeric(field) ? QVariant(typedNumber(field, words.toStdString())) : QVariant(words);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

ObjectModel::ObjectModel(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), m_workspace(workspace)
{
    const Document& document = workspace.document();
    for (const auto signal : {&Document::planChanged, &Document::resultsChanged})
        connect(&document, signal, this, [this, &document] {
            if (m_schema && !document.isPreviewing())
                follow();
        });
}

std::vector<const Field*> ObjectModel::fieldsOf(const Schema& schema)
{
    constexpr std::array left{FieldType::Months, FieldType::Series, FieldType::Sites};
    std::vector<const Field*> fields;
    for (const Field& field : schema.fields)
        if (!field.snapshot && *field.label && std::ranges::count(left, field.type) == 0)
            fields.push_back(&field);
    if (&schema == &Row::schema())
        fields.insert(fields.begin() + 1, {Run::schema().field("rack_type"), Run::schema().field("count")});
    return fields;
}

std::vector<const Field*> ObjectModel::usualFieldsOf(const Schema& schema)
{
    std::vector<const Field*> fields = fieldsOf(schema);
    std::erase_if(fields, [](const Field* field) { return *field->group; });
    return fields;
}

std::vector<ObjectModel::Line> ObjectModel::linesOf(const Plan& plan) const
{
    std::vector<Line> lines;
    walk(plan, [&](const Trail& trail) {
        if (trail.last().schema != m_schema)
            return;
        const Trail owner{{trail.crumbs.begin(), trail.crumbs.end() - 1}};
        lines.push_back(
            {trail.last().id(), qt(trail.last().name()), owner.crumbs.size() > 1 ? qt(owner.title()) : QString()});
    });
    return lines;
}

void ObjectModel::list(const Schema& schema, const std::vector<const Field*>& fields)
{
    beginResetModel();
    m_schema = &schema;
    m_columns.clear();
    for (const Field* field : fields)
        m_columns.push_back({field});
    if (&schema == &Hall::schema() || &schema == &Row::schema())
        m_columns.insert(m_columns.begin() + 1, Column());
    for (const std::string_view key : figuresOf(schema))
        m_columns.push_back({nullptr, key});
    m_lines = linesOf(m_workspace.document().committed());
    endResetModel();
}

/// While the objects are the same, the selection and the place stay.
void ObjectModel::follow()
{
    std::vector<Line> lines = linesOf(m_workspace.document().committed());
    const bool same = std::ranges::equal(lines, m_lines, {}, &Line::id, &Line::id);
    if (!same)
        beginResetModel();
    m_lines = std::move(lines);
    if (!same)
        endResetModel();
    else if (!m_lines.empty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
}

ObjectModel::Cell ObjectModel::cellOf(const Field& field, const Readings& readings)
{
    Cell cell{.reading = readings.of(field), .applies = readings.applies(field)};
    const Value& value = cell.reading.value;
    if (cell.applies)
        cell.words = isSet(value) ? editedText(field, value) : cell.reading.hint;
    if (cell.applies && isSet(value) && !isTypedIn(field))
        for (const Option& option : readings.optionsOf(field))
            cell.words = option.value == value ? option.label : cell.words;
    cell.order = orderOf(field, cell.reading, cell.words);
    return cell;
}

const ObjectModel::Cell& ObjectModel::cellAt(const QModelIndex& index) const
{
    const Line& line = m_lines.at(static_cast<std::size_t>(index.row()));
    if (line.cells.empty()) {
        const Document& document = m_workspace.document();
        const Results& results = *document.results();
        const Selected selected(document.committed(), {line.id});
        const Readings readings(selected, results, document.library().catalog);
        const Figures figures = results.siteAround(line.id) ? results.figuresOf(line.id) : Figures();
        for (const Column& column : m_columns) {
            const AnyTerm* term = column.figure.empty() ? nullptr : &figure(column.figure).of(figures);
            if (term)
                line.cells.push_back(
                    {.words = shown(*term), .order = term->hasValue() ? QVariant(term->amount().si) : QVariant()});
            else
                line.cells.push_back(column.field && selected.schema ? cellOf(*column.field, readings) : Cell());
        }
    }
    return line.cells.at(static_cast<std::size_t>(index.column()));
}

const Reading& ObjectModel::readingAt(const QModelIndex& index) const
{
    return cellAt(index).reading;
}

std::vector<Option> ObjectModel::optionsAt(const QModelIndex& index) const
{
    const Document& document = m_workspace.document();
    const Field& field = *fieldAt(index.column());
    const Selected selected(document.committed(), {idAt(index.row())});
    return isTypedIn(field) ? std::vector<Option>()
                            : Readings(selected, *document.results(), document.library().catalog).optionsOf(field);
}

int ObjectModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int ObjectModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const
{
    const Line& line = m_lines.at(static_cast<std::size_t>(index.row()));
    const Field* field = fieldAt(index.column());
    const bool isFigure = !figureAt(index.column()).empty();
    switch (role) {
    case Qt::DisplayRole:
    case sortRole:
        if (index.column() == 0 || (!field && !isFigure))
            return field ? line.name : line.owner;
        return role == sortRole ? cellAt(index).order : cellAt(index).words;
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (isFigure || (field && isNumeric(*field)) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole:
        return field && !isSet(readingAt(index).value) ? currentTheme().muted : currentTheme().text;
    case Qt::BackgroundRole:
        return field && cellAt(index).applies ? QVariant() : currentTheme().panel;
    case Qt::ToolTipRole:
        return isFigure ? tr("Double-click to see how it came about") : plainToolTip(readingAt(index).source);
    default:
        return {};
    }
}

QVariant ObjectModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole && section >= 0 && section < rowCount({}) ? index(section, 0).data()
                                                                                 : QVariant();
    if (section >= columnCount({}))
        return {};
    const Field* field = fieldAt(section);
    if (role == Qt::ToolTipRole && field)
        return plainToolTip(translated(field->help));
    if (role != Qt::DisplayRole)
        return {};
    if (!field)
        return figureAt(section).empty() ? tr("Where") : translated(figure(figureAt(section)).label);
    const QString unit = qt(symbolOf(editedUnit(*field), uiLanguage()));
    return translated(field->label) + (unit.isEmpty() ? "" : '\n' + unit);
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const
{
    const bool edits = index.isValid() && fieldAt(index.column()) && cellAt(index).applies;
    return QAbstractTableModel::flags(index) | (edits ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace rackatlas
