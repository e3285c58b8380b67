#include "core/exchange/workbook/summary_sheets.h"

#include "core/exchange/workbook/cost_sheet.h"

#include <algorithm>

namespace rackatlas::workbook {
namespace {

struct Headline {
    std::string_view key;
    const char* label;
    const char* meaning;
};

constexpr std::array headlines{
    Headline{"capex", TR("CapEx"), TR("What is still to be bought, not discounted.")},
    Headline{"annual_cost", TR("Annual cost"), TR("A steady year, in which each asset is paid off over its own life.")},
    Headline{"cost_per_gpu_hour", TR("Cost per used GPU-hour"), TR("The annual cost over a year's used GPU-hours.")},
    Headline{"tco", TR("TCO"), TR("The present cost of the monthly cash flow, before tax and debt.")},
    Headline{"levelized_cost_per_gpu_hour", TR("Levelised cost per GPU-hour"),
             TR("The TCO over the horizon's used GPU-hours, discounted alike.")},
    Headline{"npv", TR("NPV"), TR("After tax, before debt.")},
    Headline{"irr", TR("IRR"), TR("The discount rate at which the NPV is zero.")},
    Headline{"equity_irr", TR("Equity IRR"), TR("The IRR of your own cash, with the loans.")},
    Headline{"payback_months", TR("Payback, months"), TR("Until the cash after tax has repaid all the CapEx.")},
    Headline{"peak_cash", TR("Peak cash"), TR("The most of your own cash that is out at one time.")},
    Headline{"break_even_utilization", TR("Break-even utilisation"),
             TR("Above it, a steady year costs less than renting on demand.")},
};

Formula agree(const Formula& live, const Formula& given)
{
    if (!given.words.empty())
        return equal(isNumber(live), isNumber(given));
    return choice(isNumber(live), magnitude(live - given) <= (magnitude(given) + 1) / 1e6, Formula("FALSE", 0));
}

void addFacts(Model& model, const WorkbookOptions& options, const Formula& changed)
{
    Sheet& sheet = model.sheets.summary;
    const Language& language = model.language;
    const auto add = [&](const char* label, const Text& fact) {
        sheet.newRow().label(label).text(fact.in(language), Look::Note);
    };
    const CurrencyInfo& currency = currencyOf(model.results.plan);
    const Calendar& calendar = model.terms.calendar;
    const Amount years = countOf(*model.terms.horizonYears);
    add(TR("Scenario"), options.scenario.empty() ? text(TR("The base plan")) : text("%1", options.scenario));
    add(TR("Exported"), text(TR("%1, by RackAtlas %2"), options.date, options.version));
    add(TR("Currency"), text("%1 (%2)", text(currency.name), std::string(currency.code)));
    add(TR("Horizon, years"),
        calendar.start() ? text(TR("%1, from %2"), years, calendar.inWords(0)) : text("%1", years));
    sheet.newRow()
        .label(TR("Assumptions"))
        .add(choice(changed > 0, model.say(TR("Changed since the export: see the column Changed under Assumptions")),
                    model.say(TR("As exported"))),
             {Digits::Text, Look::Note});
    model.define("AssumptionsCheck", sheet, 1);
    sheet.newRow();
}

void addHeadlines(Model& model)
{
    Sheet& sheet = model.sheets.summary;
    sheet.addHeadings({TR("All sites"), TR("This workbook"), TR("RackAtlas gave"), TR("Check")}, 1);
    for (const Headline& headline : headlines) {
        const Figure& item = figure(headline.key);
        RowWriter row = sheet.newRow();
        const Formula live = row.label(headline.label).add(model.fleet.at(item.key), digitsOf(item.unit));
        const Formula given = addGiven(row, item.of(model.results.totals), item.unit);
        row.add(choice(agree(live, given), model.say(TR("Agrees")), model.say(TR("Differs"))),
                {Digits::Whole, Look::Detail});
        row.label(headline.meaning, Look::Note);
    }
    sheet.newRow();
}

/// One table, of the years from `first` to `last`.
void addYears(Model& model, const std::vector<CashRow>& cash, int first, int last)
{
    Sheet& sheet = model.sheets.summary;
    RowWriter headings = sheet.addHeadings({TR("Cash by year"), TR("All years")}, 1);
    RowWriter numbers = sheet.newRow();
    numbers.label(TR("Year of the plan"), Look::Section).skip(1, Look::Section);
    const Calendar& calendar = model.terms.calendar;
    for (int number = first; number <= last; ++number) {
        const Text heading = number == 0 ? text(TR("Before")) : text(TR("From %1"), calendar.inWords(12 * number - 12));
        headings.text(heading.in(model.language), Look::NumberHeading);
        numbers.add(number, {Digits::Whole, Look::Section});
    }
    int top = sheet.rowCount();
    for (const CashRow& line : cash) {
        const Style style(Digits::Money, line.isSum ? Look::Total : Look::Plain);
        RowWriter row = sheet.newRow();
        row.label(line.label, style.look).add(sum(line.amounts), style);
        while (row.column() < numbers.column())
            row.add(line.isSum ? sum({&sheet, top, row.column(), row.row() - 1, row.column()})
                               : sumWhere(line.years, sheet.at(numbers.row(), row.column(), Pin::Row), line.amounts),
                    style);
        if (line.isSum)
            top = row.row();
    }
    sheet.newRow();
}

void addLines(Model& model)
{
    Sheet& sheet = model.sheets.summary;
    sheet.addHeadings({TR("Costs by line"), TR("CapEx"), TR("Annual cost")}, 1);
    const int top = sheet.rowCount();
    const auto add = [&](const char* label, bool isCapital) {
        const auto names = [&](const std::vector<Cell>& cells) {
            return cells.size() > 1 && cells[1].content.words == model.language.translate(label);
        };
        if (std::ranges::none_of(model.sheets.costs.rows(), names))
            return;
        RowWriter row = sheet.newRow();
        const Formula line = sheet.at(row.label(label).row(), 0, Pin::Column);
        if (isCapital)
            row.add(capexOf(model, line), Digits::Money);
        else
            row.skip();
        row.add(annualCostOf(model, line), Digits::Money);
    };
    for (const CapitalLine& line : capitalLines())
        add(line.label, true);
    for (const RunningLine& line : runningLines())
        add(line.label, false);
    RowWriter total = sheet.newRow();
    total.label(TR("Total"), Look::Total);
    for (const int column : {1, 2})
        total.add(sum({&sheet, top, column, total.row() - 1, column}), {Digits::Money, Look::Total});
}

} // namespace

Digits digitsOf(const Unit& unit)
{
    if (isPrice(unit.measure))
        return unit.measure == Measure::Money ? Digits::Money : Digits::Price;
    return unit.measure == Measure::Share ? Digits::Percent : Digits::Whole;
}

Formula addGiven(RowWriter& row, const AnyTerm& term, const Unit& unit)
{
    const Style style(digitsOf(unit), Look::Fixed);
    return term.hasValue() ? row.add(inUnit(term.si(), unit), style) : row.addWords(TR("None"), style);
}

void addSummary(Model& model, const WorkbookOptions& options, const Months& months, const std::vector<CashRow>& cash,
                const Formula& changed)
{
    model.sheets.summary.open(options.title, text(TR("A financial model of the plan. Change the shaded cells under "
                                                     "Assumptions, and every figure follows.")));
    addFacts(model, options, changed);
    addHeadlines(model);
    constexpr int yearsAcross = 10;
    const int lastYear = months.horizon / 12;
    for (int number = 1; number <= lastYear; number += yearsAcross)
        addYears(model, cash, number == 1 && months.first < 0 ? 0 : number,
                 std::min(number + yearsAcross - 1, lastYear));
    addLines(model);
}

void addSites(Model& model)
{
    Sheet& sheet = model.sheets.sites;
    sheet.open(sheet.name(),
               text(model.sheets.pooling.rowCount() > 0
                        ? TR("The sites' cash flows are pooled, so by site only the figures of a steady year are live.")
                        : TR("Each site as if it stood alone.")));
    std::vector<const char*> labels{TR("Site")};
    for (const Headline& headline : headlines)
        labels.push_back(headline.label);
    sheet.addHeadings(labels, 1);
    sheet.freeze(1);
    const auto columns = static_cast<int>(labels.size());
    sheet.addSection(model.language.translate(TR("This workbook")), columns);
    for (std::size_t site = 0; site < model.sites.size(); ++site) {
        RowWriter row = sheet.newRow();
        row.text(model.nameOf(site));
        for (const Headline& headline : headlines) {
            const Digits digits = digitsOf(figure(headline.key).unit);
            if (const auto found = model.sites[site].find(headline.key); found != model.sites[site].end())
                row.add(found->second, digits);
            else
                row.addWords(TR("Pooled"), {digits, Look::Detail});
        }
    }
    sheet.addSection(model.language.translate(TR("RackAtlas gave")), columns);
    for (const auto& site : model.results.sites) {
        RowWriter row = sheet.newRow();
        row.text(site->site->name);
        for (const Headline& headline : headlines)
            addGiven(row, figure(headline.key).of(site->figures), figure(headline.key).unit);
    }
}

} // namespace rackatlas::workbook
