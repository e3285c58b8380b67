#pragma once

// A workbook in memory. Rows and columns count from 0.

#include "core/exchange/workbook/formula.h"
#include "core/model/text.h"

#include <optional>

namespace rackatlas::workbook {

enum class Look : std::uint8_t {
    Plain,
    /// These three may run on into the cells beside them.
    Title,
    Note,
    Section,
    Heading,
    NumberHeading,
    Total,
    Detail,
    /// A detail that may take several lines.
    Remark,
    /// A detail that names a part of the line above.
    Part,
    Input,
    /// An input that follows others until it is typed over.
    Default,
    /// Only RackAtlas can work it out again.
    Fixed,
};

enum class Digits : std::uint8_t { Text, Whole, Two, Four, Exact, Percent, Money, Price, Age };

struct Style {
    Style(Digits number = Digits::Text, Look appearance = Look::Plain) : digits(number), look(appearance) {}

    Digits digits;
    Look look;
};

Digits digitsOf(Measure measure, double value);

struct Cell {
    enum class Kind : std::uint8_t { None, Blank, Text, Number, Formula };

    Kind kind = Kind::None;
    Style style;
    Formula content{"", 0};
};

/// What an input's cell accepts: one of the choices, or without any a number within the limits.
struct Rule {
    int row = 0;
    int column = 0;
    double min = 0;
    double max = 0;
    bool whole = false;
    std::vector<std::string> choices;
};

/// Which parts of a reference stay when it is copied.
enum class Pin : std::uint8_t { None, Column, Row, Both };

class Sheet;

/// Both corners are in it. It is empty if `bottom` is above `top`.
struct Range {
    const Sheet* sheet = nullptr;
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    std::string text() const;
    std::vector<double> values() const;
};

Formula sum(const Range& range);
Formula sumOfProducts(const Range& a, const Range& b);
/// Of the amounts whose key is `wanted`, which must be no text of the user's: it would be read as a pattern.
Formula sumWhere(const Range& keys, const Formula& wanted, const Range& amounts);

/// Fills a row from left to right.
class RowWriter {
public:
    RowWriter(Sheet& sheet, int row, int column = 0) : m_sheet(sheet), m_row(row), m_column(column) {}

    RowWriter& text(const std::string& words, Look look = Look::Plain);
    /// Translates it.
    RowWriter& label(const char* words, Look look = Look::Plain);
    RowWriter& skip(int columns = 1, Look look = Look::Plain);
    /// Gives a reference to the cell. A constant looks fixed unless the style says otherwise.
    Formula add(const Formula& formula, Style style);
    /// Translated text in the place of a number.
    Formula addWords(const char* words, Style style);

    int row() const { return m_row; }
    int column() const { return m_column; }

private:
    Sheet& m_sheet;
    int m_row;
    int m_column;
};

class Sheet {
public:
    Sheet(const char* name, const Language& language);

    /// The title and a note, above a blank row.
    void open(const std::string& title, const Text& note);
    RowWriter newRow();
    /// Those from `firstNumber` to before `endOfNumbers` stand on the right.
    RowWriter addHeadings(const std::vector<const char*>& labels, int firstNumber, int endOfNumbers = 1000);
    /// A band across the table.
    void addSection(const std::string& title, int columns);
    /// The rows so far and so many columns stay in view, and on every printed page.
    void freeze(int columns);

    void put(int row, int column, Cell cell);
    const Cell& cell(int row, int column) const;
    Formula at(int row, int column, Pin pin = Pin::None) const;

    int rowCount() const { return static_cast<int>(m_rows.size()); }
    const std::vector<std::vector<Cell>>& rows() const { return m_rows; }
    const std::string& name() const { return m_name; }
    /// What other sheets write before a cell of this one.
    const std::string& prefix() const { return m_prefix; }
    const Language& language() const { return m_language; }

    int frozenRows = 0;
    int frozenColumns = 0;
    /// Of a sheet with a column for each month.
    std::optional<int> firstMonthColumn;
    std::vector<Rule> rules;

private:
    const Language& m_language;
    std::string m_name;
    std::string m_prefix;
    std::vector<std::vector<Cell>> m_rows;
};

struct DefinedName {
    std::string name;
    std::string cell;
};

} // namespace rackatlas::workbook
