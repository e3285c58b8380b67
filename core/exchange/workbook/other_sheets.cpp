#include "core/exchange/workbook/summary_sheets.h"

#include "core/studies/offers.h"
#include "core/studies/options.h"

#include <algorithm>

namespace rackatlas::workbook {
namespace {

void addOffers(Model& model, const std::stop_token& stop)
{
    Sheet& sheet = model.sheets.options;
    for (const auto& site : model.results.sites) {
        if (site->site->offers.empty() || stop.stop_requested())
            continue;
        sheet.newRow();
        sheet.addHeadings({"", TR("TCO"), TR("Cost per used GPU-hour"), TR("Effective rent, a kW-month"),
                           TR("With power, a kW-month")},
                          1);
        RowWriter(sheet, sheet.rowCount() - 1)
            .text(text(TR("Offers for %1"), site->site->name).in(model.language), Look::Heading);
        for (const OfferCase& item : compareOffers(*site)) {
            RowWriter row = sheet.newRow();
            row.text(text(item.inForce ? TR("%1 (in force)") : "%1", item.offer->name).in(model.language));
            addGiven(row, item.result->figures.ownership.tco, unit::money);
            addGiven(row, item.result->figures.costPerGpuHour, unit::perHour);
            addGiven(row, item.effectiveRent, unit::perKWMonth);
            addGiven(row, item.effectiveCost, unit::perKWMonth);
        }
    }
}

} // namespace

void addOptions(Model& model, const std::stop_token& stop)
{
    const std::optional<OptionStudy> study = studyOptions(model.results, planId, stop);
    if (!study || model.sites.empty())
        return;
    Sheet& sheet = model.sheets.options;
    sheet.open(model.language.translate(TR("Build, colocate or rent")),
               text(TR("Values as RackAtlas gave them. They do not follow the assumptions.")));
    sheet.addHeadings({TR("For the same GPU-hours"), TR("TCO"), TR("Levelised cost per GPU-hour"), TR("CapEx"),
                       TR("Running cost a year"), TR("Break-even utilisation"), TR("Crossover, months"), ""},
                      1, 7);
    for (const CostOption& option : study->options) {
        RowWriter row = sheet.newRow();
        const bool marked = option.planned && option.kind != OptionKind::Mixed;
        row.text(text(marked ? TR("%1 (planned)") : "%1", text(labelOf(option.kind))).in(model.language));
        addGiven(row, option.tco, unit::money);
        addGiven(row, option.levelizedCost, unit::perHour);
        addGiven(row, option.figures.ownership.capex, unit::money);
        addGiven(row, option.figures.ownership.opex, unit::money);
        addGiven(row, option.breakEven, unit::share);
        addGiven(row, option.crossover, unit::months);
        row.label(option.breakEven.hasValue() ? "" : option.breakEven.step->note, Look::Detail);
    }
    sheet.newRow().text(text(TR("Break-even and crossover are of owning (%1) against each of the others."),
                             text(labelOf(study->options[study->owning].kind)))
                            .in(model.language),
                        Look::Note);
    sheet.newRow().label(
        TR("For live formulas on another option, click Use beside it on the Costs page, and export again."),
        Look::Note);
    addOffers(model, stop);
}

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
