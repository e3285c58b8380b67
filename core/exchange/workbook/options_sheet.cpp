// The part of summary_sheets.h that compares building, colocating and renting.

#include "core/exchange/workbook/summary_sheets.h"

#include "core/studies/offers.h"
#include "core/studies/options.h"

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

} // namespace rackatlas::workbook
