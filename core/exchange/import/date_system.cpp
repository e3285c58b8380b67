#include "core/exchange/import/date_system.h"

#include "core/model/year_month.h"

#include <algorithm>
#include <chrono>
#include <set>

namespace rackatlas {
namespace {

/// GDAL spells a date so, with or without a time after it.
constexpr std::string_view pattern = "0000/00/00";

bool startsAsDate(std::string_view words)
{
    return std::ranges::equal(words.substr(0, pattern.size()), pattern, [](char letter, char wanted) {
        return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
    });
}

std::set<std::string> datesTypedAsText(std::string_view strings)
{
    std::set<std::string> dates;
    for (std::size_t at = strings.find('>'); at != std::string_view::npos; at = strings.find('>', at + 1))
        if (startsAsDate(strings.substr(at + 1)))
            dates.emplace(strings.substr(at + 1, strings.find('<', at) - at - 1));
    return dates;
}

void moveOn(std::string& cell)
{
    constexpr std::chrono::days between{1462};
    const std::chrono::year_month_day read =
        std::chrono::year(std::stoi(cell)) / std::stoi(cell.substr(5)) / std::stoi(cell.substr(8));
    const std::chrono::year_month_day meant = std::chrono::sys_days(read) + between;
    const auto dayOfMonth = static_cast<unsigned>(meant.day());
    cell.replace(
        0, pattern.size(),
        YearMonth{static_cast<int>(meant.year()), static_cast<int>(static_cast<unsigned>(meant.month()))}.spelt() +
            (dayOfMonth < 10 ? "-0" : "-") + std::to_string(dayOfMonth));
}

} // namespace

void mendDates(std::vector<SourceTable>& sheets, const GdalSource& workbook)
{
    const std::string settings = workbook.part("xl/workbook.xml");
    constexpr std::string_view key = "date1904=";
    const std::size_t at = settings.find(key);
    if (at == std::string::npos || settings.find_first_of("1t", at + key.size()) != at + key.size() + 1)
        return;
    const std::set<std::string> typed = datesTypedAsText(workbook.part("xl/sharedStrings.xml"));
    for (SourceTable& sheet : sheets)
        for (TableRow& row : sheet.rows)
            for (std::string& cell : row.cells)
                if (startsAsDate(cell) && !typed.contains(cell))
                    moveOn(cell);
}

} // namespace rackatlas
