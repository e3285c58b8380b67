#include "core/exchange/workbook/workbook.h"

#include "core/exchange/workbook/cost_sheet.h"
#include "core/exchange/workbook/summary_sheets.h"
#include "core/exchange/workbook/xlsx.h"

namespace rackatlas {
namespace {

using namespace workbook;

/// Of cells in the columns of months. Beyond the first a spreadsheet is slow to open, so the sites are pooled.
constexpr std::size_t mostCellsBySite = 400'000;
constexpr std::size_t mostCells = 1'000'000;

/// Gives whether the sites keep rows of their own.
bool fitToSize(Model& model, const Months& months)
{
    const auto columns = static_cast<std::size_t>(months.count());
    const std::size_t sites = model.sites.size();
    if (sites > 1 && (rowsOfSchedule(model) + sites * rowsOfStatement) * columns > mostCellsBySite)
        pool(model);
    if (const std::size_t rows = rowsOfSchedule(model); rows * columns > mostCells)
        throw InputError(text(TR("the plan is too large for a workbook: its schedule takes %1 rows for each of %2 "
                                 "months, and the limit is %3 cells. Shorten the horizon, or export fewer sites"),
                              countOf(static_cast<double>(rows)), countOf(months.count()), countOf(mostCells)));
    return model.sheets.pooling.rowCount() == 0;
}

} // namespace

std::optional<std::string> workbookOf(const Results& results, const WorkbookOptions& options,
                                      const std::stop_token& stop)
{
    const Results& whole = results.inFull();
    Language language = options.language;
    language.currency = currencyOf(whole.plan).sign;
    Model model(whole, language);
    addCosts(model);
    const Months months = monthsOf(model);
    const bool bySite = fitToSize(model, months);

    Grids grids;
    addAssetSheets(model, months, grids);
    if (stop.stop_requested())
        return std::nullopt;
    addOperations(model, months, grids);
    const std::vector<CashRow> cash = addCashFlow(model, months, grids);
    if (stop.stop_requested())
        return std::nullopt;
    if (model.sites.size() == 1)
        model.sites.front().insert(model.fleet.begin(), model.fleet.end());
    else if (bySite && !model.sites.empty())
        addCashBySite(model, months, grids);

    addSummary(model, options, months, cash, model.inputs.write(model.sheets.assumptions, model.names));
    addSites(model);
    addOptions(model, stop);
    addAbout(model);
    return xlsxOf({options.title, language.currency, model.sheets.written(), model.names}, stop);
}

} // namespace rackatlas
