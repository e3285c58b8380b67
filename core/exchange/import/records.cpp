#include "core/exchange/import/records.h"

#include "core/exchange/import/gdal_tables.h"
#include "core/model/countries.h"
#include "core/model/format.h"
#include "core/model/schema.h"

#include <algorithm>
#include <set>

namespace rackatlas {
namespace {

Text unitInWords(const Unit& unit, const CurrencyInfo& currency)
{
    if (isPrice(unit.measure))
        return text("%1", symbolOf(unit, Language{.currency = currency.sign}));
    return text(*unit.symbol ? unit.symbol : TR("a plain number"));
}

using Rows = std::span<const TableRow>;

bool isNumeric(const Target& target)
{
    return target.field && (target.field->type == FieldType::Number || target.field->type == FieldType::Integer);
}

bool isCoordinate(const Target& target)
{
    return target.key == "lat" || target.key == "lon";
}

/// What `evidenceOf` makes of a column's cells.
template <typename T>
std::set<T> evidenceIn(Rows rows, std::size_t column, std::optional<T> (*evidenceOf)(std::string_view))
{
    std::set<T> found;
    for (const TableRow& row : rows)
        if (const std::optional<T> evidence = evidenceOf(row.at(column)))
            found.insert(*evidence);
    return found;
}

template <typename T>
std::optional<T> onlyOf(const std::set<T>& found)
{
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

/// On one line, as names are.
std::string oneLine(std::string_view cell)
{
    std::string words;
    for (const char letter : cell) {
        if (static_cast<unsigned char>(letter) >= ' ')
            words += letter;
        else if (!words.ends_with(' '))
            words += ' ';
    }
    return words;
}

std::string choiceFrom(std::string_view cell, const Field& field)
{
    std::vector<std::string> keys;
    for (const Choice& choice : field.choices) {
        if (squashed(cell) == squashed(choice.key) || squashed(cell) == squashed(choice.label))
            return choice.key;
        keys.emplace_back(choice.key);
    }
    throw unknown(TR("choice"), cell, keys);
}

std::string entryFrom(std::string_view cell, const Field& field, const Plan& offered)
{
    const ChildList& list = *Plan::schema().list(field.refersTo);
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < list.size(&offered); ++index) {
        const void* entry = list.at(&offered, index);
        if (squashed(cell) == squashed(ids.emplace_back(list.schema->nameOf(entry))) ||
            squashed(cell) == squashed(std::get<std::string>(list.schema->field("name")->get(entry))))
            return ids.back();
    }
    // "H100" will do for "h100-sxm", as long as there is no other.
    const auto begins = [&](const std::string& id) { return squashed(id.substr(0, id.find('-'))) == squashed(cell); };
    if (std::ranges::count_if(ids, begins) == 1)
        return *std::ranges::find_if(ids, begins);
    throw unknown(list.schema->noun, cell, ids);
}

bool isTotal(const TableRow& row)
{
    constexpr std::array words{"total", "totals", "subtotal", "grandtotal", "sum", "summe", "gesamt"};
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return first != row.cells.end() && std::ranges::count(words, squashed(*first)) > 0;
}

/// So many rows' faults are named at once, so that a file need not be mended and tried once for each.
constexpr std::size_t mostFaults = 5;

Text listOf(const std::vector<Text>& faults)
{
    Text all = faults.front();
    for (std::size_t index = 1; index < faults.size(); ++index)
        all = index < mostFaults ? text(TR("%1; and %2"), all, faults[index]) : text(TR("%1; and more"), all);
    return all;
}

struct Column {
    std::size_t index = 0;
    const Target* target = nullptr;
    std::string heading;
    Notation notation;
    std::optional<DateOrder> dates;
    /// Nothing in the table tells its decimal mark.
    bool assumesMark = false;
};

class RecordReader {
public:
    RecordReader(const SourceTable& table, const Mapping& mapping, const Plan& plan, const Library& library,
                 Tally& tally)
        : m_table(table),
          m_mapping(mapping),
          m_headings(table.rows.at(mapping.headings)),
          m_rows(Rows(table.rows).subspan(mapping.headings + 1)),
          m_coinage(coinageOf(plan)),
          m_offered{.catalog = offeredCatalog(plan, library.catalog)},
          m_tally(tally)
    {
        for (std::size_t index = 0; index < mapping.columns.size(); ++index)
            if (const Target* target = targetOf(mapping.kind, mapping.columns[index]))
                m_columns.push_back({index, target, excerpt(m_headings.at(index)), {.currency = currencyOf(plan)}});
        takeUnitsRow();
        settleMarks();
        for (Column& column : m_columns)
            if (isNumeric(*column.target) && !isCoordinate(*column.target))
                settleUnit(column);
        noteLeftOut();
    }

    std::vector<Record> records() const
    {
        std::vector<Record> all;
        all.reserve(m_rows.size());
        std::vector<Text> faults;
        for (const TableRow& row : m_rows) {
            if (row.cells == m_headings.cells && m_table.form != TableForm::Features)
                m_tally.skip(TR("Skipped %1 for repeating the headings (%2)."), row);
            else if (isTotal(row) && m_table.form != TableForm::Features)
                m_tally.skip(TR("Skipped %1 for being a total (%2)."), row);
            else if (faults.size() <= mostFaults)
                addRecord(row, all, faults);
        }
        if (!faults.empty())
            throw InputError(listOf(faults));
        return all;
    }

private:
    /// A row under the headings that has no number, and a unit in a column of numbers.
    void takeUnitsRow()
    {
        if (m_rows.empty())
            return;
        const auto unitAt = [&](const Column& column) {
            const std::string_view cell = m_rows.front().at(column.index);
            return cell.starts_with('(') || cell.starts_with('[') ? cell.substr(1, cell.size() - 2) : cell;
        };
        const auto hasDigit = [&](const Column& column) {
            return unitAt(column).substr(0, 2).find_first_of("0123456789") != std::string_view::npos;
        };
        const auto hasUnit = [&](const Column& column) {
            return isNumeric(*column.target) && !isBlank(unitAt(column)) &&
                   isUnitOf(unitAt(column), column.target->field->unit, column.notation.currency);
        };
        if (std::ranges::any_of(m_columns, hasDigit) || std::ranges::none_of(m_columns, hasUnit))
            return;
        for (Column& column : m_columns)
            column.notation.unit = isBlank(unitAt(column)) ? "" : unitAt(column);
        m_tally.note(text(TR("The units are taken from %1."), m_tally.placeOf(m_rows.front())));
        m_rows = m_rows.subspan(1);
    }

    void settleMarks()
    {
        std::set<char> marks;
        std::set<DateOrder> orders;
        std::vector<std::optional<char>> ownMarks;
        for (const Column& column : m_columns) {
            std::set<char> own =
                isNumeric(*column.target) ? evidenceIn(m_rows, column.index, decimalMarkOf) : std::set<char>();
            ownMarks.push_back(onlyOf(own));
            marks.merge(own);
            if (column.target->field && column.target->field->type == FieldType::Date)
                orders.merge(evidenceIn(m_rows, column.index, dateOrderOf));
        }
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            Column& column = m_columns[index];
            column.dates = m_mapping.dates ? m_mapping.dates : onlyOf(orders);
            // The numbers of a workbook always come with a point, whatever its text cells have.
            std::optional<char> mark = m_table.form == TableForm::Text ? onlyOf(marks) : '.';
            mark = ownMarks[index] ? ownMarks[index] : mark;
            mark = m_mapping.decimal ? m_mapping.decimal : mark;
            column.assumesMark = !mark;
            column.notation.decimal = mark.value_or(m_table.separator == ';' ? ',' : '.');
        }
    }

    void settleUnit(Column& column)
    {
        const Unit& own = column.target->field->unit;
        const std::string_view heading = m_headings.at(column.index);
        if (column.notation.unit.empty())
            column.notation.unit = unitOfHeading(heading, *column.target, column.notation.currency);
        if (!isUnitOf(column.notation.unit, own, column.notation.currency))
            throw InputError(text(TR("the column \"%1\" is not in a unit that converts to %2"), column.heading,
                                  unitInWords(own, column.notation.currency)));
        const auto isBare = [&](const TableRow& row) {
            return !isBlank(row.at(column.index)) && unitIn(row.at(column.index)).empty();
        };
        if (!column.notation.unit.empty() || !*own.symbol || std::ranges::none_of(m_rows, isBare))
            return;
        if (own.measure == Measure::Share) {
            if (std::ranges::any_of(m_rows,
                                    [&](const TableRow& row) { return isBare(row) && isOverMost(row, column); })) {
                column.notation.unit = "%";
                m_tally.note(text(TR("\"%1\" names no unit, and is read as per cent."), column.heading));
            }
        } else if (squashed(heading) != squashed(column.target->key) && own.measure != Measure::RackUnits) {
            m_tally.note(text(TR("\"%1\" names no unit, and is read in %2."), column.heading,
                              unitInWords(own, column.notation.currency)));
        }
    }

    /// As a share of one, it would be more than the whole.
    static bool isOverMost(const TableRow& row, const Column& column)
    {
        try {
            return numberFrom(row.at(column.index), unit::none, column.notation) > 1 &&
                   (squashed(column.heading) != squashed(column.target->key) || column.target->field->max <= 1);
        } catch (const InputError&) {
            return false;
        }
    }

    void noteLeftOut()
    {
        constexpr int mostNamed = 8;
        std::string names;
        int count = 0;
        for (std::size_t index = 0; index < m_mapping.columns.size(); ++index) {
            const auto isFilled = [&](const TableRow& row) { return !row.at(index).empty(); };
            if (!m_mapping.columns[index].empty() || m_headings.at(index) == kindColumn ||
                std::ranges::none_of(m_rows, isFilled))
                continue;
            if (++count <= mostNamed + 1)
                names.append(count == 1 ? "" : ", ")
                    .append(count > mostNamed ? "…" : '"' + excerpt(m_headings.at(index)) + '"');
        }
        if (count > 0)
            m_tally.note(text(TR("Columns left out: %1."), names));
    }

    void addRecord(const TableRow& row, std::vector<Record>& records, std::vector<Text>& faults) const
    {
        try {
            records.push_back(recordOf(row));
        } catch (const InputError& error) {
            faults.push_back(error.message());
        }
    }

    Record recordOf(const TableRow& row) const
    {
        if (m_table.form == TableForm::Text && row.cells.size() > m_headings.cells.size())
            throw InputError(text(TR("%1: it has more cells than there are headings. Does a cell hold the separator, "
                                     "without quotation marks?"),
                                  m_tally.placeOf(row)));
        Record record{&row};
        record.values.reserve(m_columns.size());
        for (const Column& column : m_columns) {
            const Field* field = column.target->field;
            const std::string_view cell = row.at(column.index);
            // "NA" may be a name, or Namibia.
            const bool isWords = !field || field->type == FieldType::Text;
            if (isBlank(cell) && (squashed(cell).empty() || cell == "—" || cell == "–"))
                continue;
            if (isBlank(cell) && !isWords) {
                m_tally.remark(TR("Took %1 of the cells as blank, so the usual or the earlier value holds (%2)."), row,
                               excerpt(cell));
                continue;
            }
            try {
                const Value& value = record.values.emplace_back(column.target, valueOf(cell, row, column)).second;
                if (field)
                    field->check(value, m_coinage);
            } catch (const InputError& error) {
                throw InputError(
                    text(TR("%1, column \"%2\": %3"), m_tally.placeOf(row), column.heading, error.message()));
            }
        }
        return record;
    }

    Value valueOf(std::string_view cell, const TableRow& row, const Column& column) const
    {
        const Field* field = column.target->field;
        if (isCoordinate(*column.target))
            return degreesFrom(cell, column.target->key == "lat");
        if (isNumeric(*column.target)) {
            if (column.assumesMark && isAmbiguous(cell))
                m_tally.remark(column.notation.decimal == '.'
                                   ? TR("Nothing in the table tells the decimal mark, so for %1 of its numbers a comma "
                                        "is taken to mark thousands, and a point decimals (%2).")
                                   : TR("Nothing in the table tells the decimal mark, so for %1 of its numbers a point "
                                        "is taken to mark thousands, and a comma decimals (%2)."),
                               row, excerpt(cell));
            return numberFrom(cell, field->unit, column.notation);
        }
        switch (field ? field->type : FieldType::Text) {
        case FieldType::Flag:
            return flagFrom(cell);
        case FieldType::Choice:
            if (field->key == "workload" && squashed(cell) == "inference") {
                m_tally.remark(TR("Took the workload of %1 as chat, where it only says inference (%2)."), row);
                return "chat";
            }
            return choiceFrom(cell, *field);
        case FieldType::CatalogEntry:
            return entryFrom(cell, *field, m_offered);
        case FieldType::Date: {
            const auto [date, isLoose] = dateFrom(cell, column.dates);
            if (isLoose)
                m_tally.remark(TR("Took a month for %1 of the dates, where it is not spelt out (%2)."), row,
                               excerpt(cell) + " → " + date.spelt());
            return date.spelt();
        }
        default:
            return field && field->listsCountries ? tidyCountries(cell) : oneLine(cell);
        }
    }

    const SourceTable& m_table;
    const Mapping& m_mapping;
    const TableRow& m_headings;
    Rows m_rows;
    Coinage m_coinage;
    Plan m_offered;
    Tally& m_tally;
    std::vector<Column> m_columns;
};

} // namespace

const Value* Record::find(std::string_view key) const
{
    const auto found = std::ranges::find(values, key, [](const auto& item) { return item.first->key; });
    return found == values.end() ? nullptr : &found->second;
}

std::string Record::words(std::string_view key) const
{
    const Value* value = find(key);
    return value ? std::get<std::string>(*value) : std::string();
}

std::optional<double> Record::number(std::string_view key) const
{
    const Value* value = find(key);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

std::vector<Record> recordsOf(const SourceTable& table, const Mapping& mapping, const Plan& plan,
                              const Library& library, Tally& tally)
{
    return RecordReader(table, mapping, plan, library, tally).records();
}

void setOwnValues(void* object, const Record& record)
{
    for (const auto& [target, value] : record.values)
        if (target->isOwn)
            target->field->set(object, value);
}

} // namespace rackatlas
