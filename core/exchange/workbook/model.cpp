#include "core/exchange/workbook/model.h"

#include <algorithm>

namespace rackatlas::workbook {
namespace {

constexpr int valueColumn = 3;

Formula monthly(const Formula& yearlyRate)
{
    return power(1 + yearlyRate, Formula("(1/12)", 1.0 / 12)) - 1;
}

void addRates(Model& model)
{
    const Plan& plan = model.results.plan;
    const FinanceTerms& terms = model.terms;
    Translator& translate = model.translate;
    const auto working = [&](const char* name, const char* label, const Formula& formula, Digits digits,
                             const char* how) {
        translate.addWorking(label, formula, digits, model.language.translate(how));
        return model.define(name, model.sheets.workings, valueColumn);
    };
    const auto taxYears = [&](const std::optional<int>& years) {
        const AnyTerm term = input(plan, years, usual(0.0, TR("Empty for the asset's own life")));
        return years ? translate(term) : model.inputs.addBlank(term.step);
    };
    const auto isChosen = [&](const AnyTerm& term, auto option) {
        const char* label = term.step->field->choice(option).label;
        return choice(equal(model.inputs.add(term.step), model.say(label)), 1, 0);
    };
    const char* yesOrNo = TR("1 for yes, 0 for no");

    Rates& rates = model.rates;
    translate.addQuantity(TR("Horizon"), "", terms.horizonMonths(), unit::wholeMonths,
                          model.language.translate(TR("It sets the number of columns of the cash flow.")));
    rates.horizon = model.define("Horizon", model.sheets.quantities, valueColumn);
    rates.discountRate = translate(terms.discountRate);
    rates.monthlyDiscount = working("MonthlyDiscountRate", TR("Discount rate a month"), monthly(rates.discountRate),
                                    Digits::Percent, TR("It compounds to the yearly rate."));
    rates.taxRate = translate(terms.tax.rate);
    rates.itTaxYears = taxYears(plan.finance.tax.itYears);
    rates.facilityTaxYears = taxYears(plan.finance.tax.facilityYears);
    rates.declines = working("BalanceDeclines", TR("IT is written off by a declining balance"),
                             isChosen(terms.tax.depreciation, Depreciation::DecliningBalance), Digits::Whole, yesOrNo);
    rates.writesOffAtOnce = working("WrittenOffAtOnce", TR("IT is written off at once"),
                                    isChosen(terms.tax.depreciation, Depreciation::Immediate), Digits::Whole, yesOrNo);
    rates.carriesLosses = working("LossesAreCarried", TR("Tax losses are carried forward"),
                                  isChosen(terms.tax.losses, TaxLosses::CarryForward), Digits::Whole, yesOrNo);
    rates.debtShare = translate(terms.debt.share);
    rates.monthlyInterest =
        working("MonthlyInterestRate", TR("Interest rate a month"), monthly(translate(terms.debt.rate)),
                Digits::Percent, TR("It compounds to the yearly rate."));
    rates.loanMonths =
        working("LoanMonths", TR("Loan term in months"), 12 * translate(terms.debt.years), Digits::Whole, "");
    rates.instalment =
        working("Instalment", TR("Monthly payment on a loan"), payment(rates.monthlyInterest, rates.loanMonths),
                Digits::Percent, TR("As a share of what was borrowed."));
}

} // namespace

Sheets::Sheets(const Language& language)
    : summary(TR("Summary"), language),
      sites(TR("Sites"), language),
      options(TR("Options"), language),
      assumptions(TR("Assumptions"), language),
      quantities(TR("Quantities"), language),
      bill(TR("Bill of materials"), language),
      workings(TR("Workings"), language),
      costs(TR("Costs"), language),
      pooling(TR("Pooling"), language),
      purchases(TR("Purchases"), language),
      refreshes(TR("Refreshes"), language),
      taxValues(TR("Tax values"), language),
      operations(TR("Operations"), language),
      cash(TR("Cash flow"), language),
      siteCash(TR("Cash by site"), language),
      irrSearch(TR("IRR search"), language),
      about(TR("About"), language)
{
}

std::vector<const Sheet*> Sheets::written() const
{
    std::vector<const Sheet*> all{&summary,    &sites, &options,  &assumptions, &quantities, &bill,
                                  &workings,   &costs, &pooling,  &purchases,   &refreshes,  &taxValues,
                                  &operations, &cash,  &siteCash, &irrSearch,   &about};
    std::erase_if(all, [](const Sheet* sheet) { return sheet->rowCount() == 0; });
    return all;
}

Model::Model(const Results& whole, const Language& words)
    : results(whole),
      language(words),
      terms(whole.assumptions->terms),
      sheets(words),
      inputs(whole.plan, words),
      translate(inputs, sheets.quantities, sheets.workings)
{
    const Plan& plan = whole.plan;
    terms.revenue.price = input(plan, plan.finance.revenue.price, usual(MoneyRate{}, TR("No sale price is given")));
    addRates(*this);
}

Formula Model::define(const char* name, const Sheet& sheet, int column)
{
    const Formula cell = sheet.at(sheet.rowCount() - 1, column, Pin::Both);
    names.push_back({name, cell.text});
    return {name, cell.value};
}

} // namespace rackatlas::workbook
