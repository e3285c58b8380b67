// Delimited text, every reader of cells and of typed values, and the import of the table as each kind.

#include "core/atlas/coordinates.h"
#include "core/exchange/import/cells.h"
#include "core/exchange/projects.h"
#include "core/model/typed_number.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/imports.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::test {
namespace {

void readCell(std::string_view cell)
{
    expect([&] { return std::isfinite(numberFrom(cell, unit::kW, {})); });
    expect([&] { return std::isfinite(numberFrom(cell, unit::gbps, {})); });
    expect([&] { return std::isfinite(numberFrom(cell, unit::perKWh, {',', "/MWh", {"EUR", "", "€"}})); });
    expect([&] { return std::isfinite(degreesFrom(cell, true)); });
    expect([&] { return std::isfinite(degreesFrom(halvesOf(cell).second, false)); });
    expect([&] { return YearMonth::parse(dateFrom(cell, DateOrder::DayFirst).date.spelt()).has_value(); });
    expect([&] { return !(isAmbiguous(cell) && decimalMarkOf(cell)); });
    expect([&] { return std::isfinite(parseTypedNumber(cell, unit::m)); });
    expect([&] { return !std::isnan(parseCoordinates(cell).value_or(GeoPoint()).lat); });
}

bool isReadable(const SourceTable& table)
{
    return std::ranges::all_of(table.rows, [](const TableRow& row) { return std::ranges::all_of(row.cells, isUtf8); });
}

} // namespace

void fuzz(std::string_view bytes)
{
    static const Plan plan = openProject("example:retrofit", library()).base;
    readCell(bytes);
    expect([&] {
        const SourceTable table = tableFromText(bytes);
        if (table.rows.size() > 1 && kindOf(table, "", currencyOf(plan)))
            expect([&] { return imported(table, plan).plan.sites.size() >= plan.sites.size(); });
        return isReadable(table);
    });
}

} // namespace rackatlas::test
