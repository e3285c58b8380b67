#include "core/exchange/workbook/sheet.h"

#include <cmath>
#include <numeric>

namespace rackatlas::workbook {
namespace {

std::string addressOf(int row, int column, Pin pin)
{
    std::string letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    return (pin == Pin::Column || pin == Pin::Both ? "$" : "") + letters + (pin >= Pin::Row ? "$" : "") +
           std::to_string(row + 1);
}

template <typename Visit>
void forEachIn(const Range& range, const Visit& visit)
{
    for (int row = range.top; row <= range.bottom; ++row)
        for (int column = range.left; column <= range.right; ++column)
            visit(range.sheet->cell(row, column).content);
}

} // namespace

Digits digitsOf(Measure measure, double value)
{
    if (measure == Measure::Share)
        return Digits::Percent;
    if (std::abs(value) >= 1000 || value == std::round(value))
        return Digits::Whole;
    return std::abs(value) >= 10 ? Digits::Two : Digits::Four;
}

std::string Range::text() const
{
    return sheet->prefix() + addressOf(top, left, Pin::Both) + ":" + addressOf(bottom, right, Pin::Both);
}

std::vector<double> Range::values() const
{
    std::vector<double> all;
    forEachIn(*this, [&](const Formula& content) { all.push_back(content.value); });
    return all;
}

Formula sum(const Range& range)
{
    const std::vector<double> all = range.values();
    return all.empty() ? Formula() : call("SUM", {range.text()}, std::accumulate(all.begin(), all.end(), 0.0));
}

Formula sumOfProducts(const Range& a, const Range& b)
{
    const std::vector<double> first = a.values();
    const std::vector<double> second = b.values();
    if (first.empty())
        return 0;
    return call("SUMPRODUCT", {a.text(), b.text()},
                std::inner_product(first.begin(), first.end(), second.begin(), 0.0));
}

Formula sumWhere(const Range& keys, const Formula& wanted, const Range& amounts)
{
    const std::vector<double> all = amounts.values();
    double result = 0;
    std::size_t index = 0;
    forEachIn(keys, [&](const Formula& key) {
        result += key.value == wanted.value && key.words == wanted.words ? all[index] : 0;
        ++index;
    });
    return all.empty() ? Formula() : call("SUMIF", {keys.text(), wanted.text, amounts.text()}, result);
}

RowWriter& RowWriter::text(const std::string& words, Look look)
{
    Cell cell{words.empty() ? Cell::Kind::Blank : Cell::Kind::Text, {Digits::Text, look}};
    cell.content.words = words;
    m_sheet.put(m_row, m_column++, std::move(cell));
    return *this;
}

RowWriter& RowWriter::label(const char* words, Look look)
{
    return text(m_sheet.language().translate(words), look);
}

RowWriter& RowWriter::skip(int columns, Look look)
{
    for (int count = 0; count < columns; ++count)
        text("", look);
    return *this;
}

Formula RowWriter::add(const Formula& formula, Style style)
{
    if (formula.isConstant && style.look == Look::Plain)
        style.look = Look::Fixed;
    m_sheet.put(m_row, m_column, {formula.isConstant ? Cell::Kind::Number : Cell::Kind::Formula, style, formula});
    return m_sheet.at(m_row, m_column++, Pin::Column);
}

Formula RowWriter::addWords(const char* words, Style style)
{
    m_sheet.put(m_row, m_column, {Cell::Kind::Text, style, inWords(m_sheet.language().translate(words))});
    return m_sheet.at(m_row, m_column++, Pin::Column);
}

Sheet::Sheet(const char* name, const Language& language) : m_language(language), m_name(language.translate(name))
{
    m_prefix = "'";
    for (const char letter : m_name)
        m_prefix.append(letter == '\'' ? 2 : 1, letter);
    m_prefix += "'!";
}

void Sheet::open(const std::string& title, const Text& note)
{
    newRow().text(title, Look::Title);
    newRow().text(note.in(m_language), Look::Note);
    newRow();
}

RowWriter Sheet::newRow()
{
    m_rows.emplace_back();
    return {*this, rowCount() - 1};
}

RowWriter Sheet::addHeadings(const std::vector<const char*>& labels, int firstNumber, int endOfNumbers)
{
    RowWriter row = newRow();
    for (const char* label : labels)
        row.label(label,
                  row.column() >= firstNumber && row.column() < endOfNumbers ? Look::NumberHeading : Look::Heading);
    return row;
}

void Sheet::addSection(const std::string& title, int columns)
{
    newRow().text(title, Look::Section).skip(columns - 1, Look::Section);
}

void Sheet::freeze(int columns)
{
    frozenRows = rowCount();
    frozenColumns = columns;
}

void Sheet::put(int row, int column, Cell cell)
{
    std::string& formula = cell.content.text;
    for (std::size_t at = formula.find(m_prefix); at != std::string::npos; at = formula.find(m_prefix, at))
        formula.erase(at, m_prefix.size());
    std::vector<Cell>& cells = m_rows.at(static_cast<std::size_t>(row));
    if (const auto needed = static_cast<std::size_t>(column) + 1; cells.size() < needed)
        cells.resize(needed);
    cells[static_cast<std::size_t>(column)] = std::move(cell);
}

const Cell& Sheet::cell(int row, int column) const
{
    static const Cell none;
    const std::vector<Cell>& cells = m_rows.at(static_cast<std::size_t>(row));
    return static_cast<std::size_t>(column) < cells.size() ? cells[static_cast<std::size_t>(column)] : none;
}

Formula Sheet::at(int row, int column, Pin pin) const
{
    const Formula& content = cell(row, column).content;
    Formula reference(m_prefix + addressOf(row, column, pin), content.value);
    reference.words = content.words;
    return reference;
}

} // namespace rackatlas::workbook
