#include "core/exchange/text_table.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::size_t widthOf(const std::string& utf8)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

} // namespace

std::string aligned(const TextTable& table)
{
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    std::string out;
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - widthOf(row[column]), ' ');
            out += "  " + (column == 0 ? row[column] + padding : padding + row[column]);
        }
        out += '\n';
    }
    return out;
}

std::string cellOf(const AnyTerm& term, const Language& language)
{
    return term.hasValue() ? format(term.amount(), language) : "–";
}

} // namespace rackatlas
