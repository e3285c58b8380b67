#include "core/exchange/csv.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace rackatlas {
namespace {

bool startsFormula(std::string_view words)
{
    const std::size_t first = words.find_first_not_of(" \t\r\n\"");
    return first != std::string_view::npos && std::string_view("=+-@").find(words[first]) != std::string_view::npos;
}

/// A spreadsheet that splits at another separator than ours starts a cell inside the text, so that is guarded too.
std::string cellOf(std::string_view words, char separator)
{
    const std::string_view separators = separator == ',' ? ",;\t\n" : "\t\n";
    std::string safe = startsFormula(words) ? "'" : "";
    for (std::size_t index = 0; index < words.size(); ++index) {
        safe.append(words[index] == '"' ? 2 : 1, words[index]);
        if (separators.find(words[index]) != std::string_view::npos && words.substr(index + 1).starts_with('='))
            safe += '\'';
    }
    const bool plain = words.find_first_of(std::string(separators) + "\"\r") == std::string_view::npos;
    return plain ? safe : '"' + safe + '"';
}

std::string cellOf(double number, char decimal)
{
    if (!std::isfinite(number))
        return {};
    std::array<char, 32> digits{};
    std::string cell(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, std::chars_format::general, 12).ptr);
    std::ranges::replace(cell, '.', decimal);
    return cell;
}

std::string joined(const SheetRows& rows, char separator, char decimal, const char* lineEnd)
{
    std::string out;
    for (const std::vector<SheetCell>& row : rows) {
        for (const SheetCell& cell : row) {
            if (&cell != row.data())
                out += separator;
            if (const auto* number = std::get_if<double>(&cell))
                out += cellOf(*number, decimal);
            else if (const auto* words = std::get_if<std::string>(&cell))
                out += cellOf(*words, separator);
        }
        out += lineEnd;
    }
    return out;
}

} // namespace

std::string csvOf(const SheetRows& rows)
{
    return "\xEF\xBB\xBF" + joined(rows, ',', '.', "\r\n");
}

std::string tabbed(const SheetRows& rows, char decimal)
{
    return joined(rows, '\t', decimal, "\n");
}

} // namespace rackatlas
