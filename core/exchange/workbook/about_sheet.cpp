// The part of summary_sheets.h that says how to read the workbook.

#include "core/exchange/workbook/summary_sheets.h"

namespace rackatlas::workbook {

void addAbout(Model& model)
{
    Sheets& sheets = model.sheets;
    Sheet& sheet = sheets.about;
    sheet.open(model.language.translate(TR("About this workbook")),
               text(TR("It has no macros and no links to other files. Nothing that is changed here goes back to the "
                       "plan.")));
    sheet.addHeadings({TR("A cell like this"), TR("Is")}, 2);
    for (const auto& [look, sample, meaning] :
         {std::tuple<Look, const char*, const char*>{Look::Input, TR("Input"), TR("An assumption. Change it freely.")},
          {Look::Default, TR("Default"), TR("An assumption that follows others until you type over it.")},
          {Look::Fixed, TR("Fixed"), TR("A value that only RackAtlas can work out again, such as energy or a date.")},
          {Look::Plain, TR("Formula"), TR("Worked out from the others.")}})
        sheet.newRow().label(sample, look).label(meaning);
    sheet.newRow();
    sheet.addHeadings({TR("Sheet"), TR("Holds")}, 2);
    for (const auto& [other, holds] : std::initializer_list<std::pair<const Sheet*, const char*>>{
             {&sheets.summary,
              TR("The figures of all sites beside those of RackAtlas, cash by year and costs by line.")},
             {&sheets.sites, TR("The same figures for each site.")},
             {&sheets.options, TR("Build, colocate or rent, and the colocation offers, as values.")},
             {&sheets.assumptions, TR("Each price, rate and life once, with its origin and source.")},
             {&sheets.quantities, TR("The loads, energy, GPUs and hours that the prices apply to.")},
             {&sheets.bill, TR("Quantity × unit price for each item of CapEx, and the quotes that replace them.")},
             {&sheets.workings, TR("The steps between the assumptions and the lines of cost.")},
             {&sheets.costs, TR("CapEx and annual cost, by site and line.")},
             {&sheets.pooling, TR("The sites' amounts that share a row of the schedule.")},
             {&sheets.purchases, TR("When each asset is paid for.")},
             {&sheets.refreshes, TR("When it is bought again, and what it is worth at the horizon.")},
             {&sheets.taxValues, TR("How it is written off for tax.")},
             {&sheets.operations, TR("Each running cost, the revenue and the GPU-hours, month by month.")},
             {&sheets.cash, TR("The cash of all sites by line and month, with tax, debt and discounting.")},
             {&sheets.siteCash, TR("The same for each site.")},
             {&sheets.irrSearch, TR("The trial rates that lead the IRR function to the right root.")}})
        if (other->rowCount() > 0)
            sheet.newRow().text(other->name()).label(holds);
}

} // namespace rackatlas::workbook
