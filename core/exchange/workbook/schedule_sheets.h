#pragma once

// The sheets with a row for each asset or stream, and a column for the first day of each month.

#include "core/exchange/workbook/model.h"

namespace rackatlas::workbook {

/// The months from the first payment to the horizon, both included.
struct Months {
    int first = 0;
    int horizon = 0;

    int count() const { return horizon - first + 1; }
};

Months monthsOf(const Model& model);

/// Ends a row of headings with the months' dates, if they have any, and adds a row with their numbers.
void addMonthHeadings(const Model& model, Sheet& sheet, RowWriter headings, const Months& months);

/// Rows of one kind, site after site.
struct Block {
    const Sheet* sheet = nullptr;
    /// The row in which each site's begin, and then the one after the last.
    std::vector<int> starts;

    /// Without a site, of all.
    Range column(int index, std::optional<std::size_t> site = {}) const;
    /// `index` counts from the first month.
    Range inMonth(int index, std::optional<std::size_t> site = {}) const;
};

struct Grids {
    /// The column that names each row's line.
    static constexpr int line = 1;
    /// Of the refreshes.
    static constexpr int resale = 8;
    static constexpr int remaining = 9;
    /// Of the tax values.
    static constexpr int opening = 7;
    static constexpr int kept = 8;

    Block purchases;
    Block refreshes;
    Block taxValues;
    Block costs;
    Block revenue;
    Block hours;
};

/// The rows that the model's assets and streams take.
std::size_t rowsOfSchedule(const Model& model);

/// Merges the assets, and the streams, that differ only in their site and amount.
void pool(Model& model);

void addAssetSheets(Model& model, const Months& months, Grids& grids);
void addOperations(Model& model, const Months& months, Grids& grids);

/// The site of what is pooled.
inline constexpr std::size_t allSites = std::numeric_limits<std::size_t>::max();

/// Writes one row for each item, which must be in the order of their sites, and begins it with its site's name.
template <typename Item, typename Write>
Block addBlock(const Model& model, Sheet& sheet, const std::vector<Item>& items, const Write& write)
{
    Block block{&sheet, {sheet.rowCount()}};
    for (const Item& item : items) {
        if (item.site != allSites)
            block.starts.resize(std::max(block.starts.size(), item.site + 1), sheet.rowCount());
        RowWriter row = sheet.newRow();
        row.text(item.site == allSites ? model.language.translate(TR("Pooled")) : model.nameOf(item.site));
        write(item, row);
    }
    block.starts.resize(model.results.sites.size() + 1, sheet.rowCount());
    return block;
}

/// Ends a row with `cell(month, index)` for each month.
template <typename Make>
void fillMonths(const Sheet& sheet, RowWriter& row, const Months& months, Digits digits, const Make& cell)
{
    row.skip(*sheet.firstMonthColumn - row.column());
    for (int index = 0; index < months.count(); ++index)
        row.add(cell(sheet.at(sheet.frozenRows - 1, row.column(), Pin::Row), index), digits);
}

} // namespace rackatlas::workbook
