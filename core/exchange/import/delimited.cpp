// The part of table.h that reads CSV and its kin.

#include "core/exchange/encoding.h"
#include "core/exchange/import/table.h"
#include "core/model/text.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

/// A quote counts only at the start of a cell, so that 47°22'48"N needs none.
class Splitter {
public:
    Splitter(std::string_view source, char separator) : m_rest(source), m_separator(separator) {}

    bool isAtEnd() const { return m_rest.empty(); }

    TableRow row()
    {
        TableRow found{m_line};
        while (true) {
            // Spreadsheets pad lines with thousands of empty cells.
            if (std::string next = cell(); found.cells.size() <= table_limit::columns)
                found.cells.push_back(std::move(next));
            else if (!next.empty())
                found.cells.back() = std::move(next);
            if (!take(m_separator))
                break;
        }
        take('\r');
        take('\n');
        ++m_line;
        return found;
    }

private:
    bool take(char letter)
    {
        const bool found = m_rest.starts_with(letter);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string_view upTo(std::size_t end)
    {
        const std::string_view part = m_rest.substr(0, end);
        m_rest.remove_prefix(part.size());
        return part;
    }

    std::string cell()
    {
        upTo(m_rest.find_first_not_of(' '));
        std::string words = take('"') ? quoted() : std::string();
        const auto* end = std::ranges::find_if(
            m_rest, [this](char letter) { return letter == m_separator || letter == '\r' || letter == '\n'; });
        words += upTo(static_cast<std::size_t>(end - m_rest.begin()));
        // The apostrophe that keeps a spreadsheet from taking text for a formula.
        if (words.size() > 1 && words[0] == '\'' && std::string_view("=+-@").find(words[1]) != std::string_view::npos)
            words.erase(0, 1);
        return words;
    }

    std::string quoted()
    {
        std::string words;
        while (true) {
            words += upTo(m_rest.find('"'));
            if (!take('"'))
                throw InputError(text(TR("line %1: a quotation mark is never closed"), std::to_string(m_line)));
            if (!take('"'))
                break;
            words += '"';
        }
        m_line += static_cast<int>(std::ranges::count(words, '\n'));
        return words;
    }

    std::string_view m_rest;
    char m_separator;
    int m_line = 1;
};

/// How many of the first rows have their most usual number of cells, if that is more than one.
int evennessWith(std::string_view source, char separator)
{
    constexpr int rowsToLookAt = 50;
    std::map<std::size_t, int> widths;
    int best = 0;
    try {
        Splitter splitter(source, separator);
        for (int count = 0; count < rowsToLookAt && !splitter.isAtEnd(); ++count)
            if (const std::size_t width = splitter.row().cells.size(); width > 1)
                best = std::max(best, ++widths[width]);
    } catch (const InputError&) {
        return best;
    }
    return best;
}

} // namespace

SourceTable tableFromText(std::string_view bytes)
{
    const std::string all = decoded(bytes);
    std::string_view source = all;
    source = source.substr(0, source.find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    if (source.find('\0') != std::string_view::npos)
        throw InputError(text(TR("it is neither text nor a workbook or a GIS file that can be read")));
    SourceTable table;
    const bool announces =
        source.starts_with("sep=") && source.size() > 4 && static_cast<unsigned char>(source[4]) < 0x80U;
    int best = 0;
    // Commas come last, since they may be decimal ones.
    for (const char separator : {'\t', ';', '|', ','}) {
        if (const int evenness = evennessWith(source, separator); evenness > best) {
            best = evenness;
            table.separator = separator;
        }
    }
    table.separator = announces ? source[4] : table.separator;
    Splitter splitter(source, table.separator);
    if (announces)
        splitter.row();
    for (TableBuilder builder(table); !splitter.isAtEnd();)
        builder.add(splitter.row());
    return table;
}

} // namespace rackatlas
