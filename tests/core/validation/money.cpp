#include "core/editing/edits.h"
#include "core/evaluation/evaluator.h"
#include "core/finance/discounting.h"
#include "tests/core/validation/comparison.h"
#include "tests/support/plans.h"

#include <QRegularExpression>

#include <cmath>

namespace rackatlas::validation {
namespace {

std::vector<double> numbersOf(const std::string& list)
{
    std::vector<double> numbers;
    for (const QString& word : QString::fromStdString(list).split(QRegularExpression("[^-0-9.]"), Qt::SkipEmptyParts))
        numbers.push_back(word.toDouble());
    return numbers;
}

std::vector<Money> flowsOf(std::span<const double> amounts, std::size_t delay = 0)
{
    std::vector<Money> flows(delay);
    for (const double flow : amounts)
        flows.push_back(flow * dollar);
    return flows;
}

/// None where there is no solution.
std::optional<double> ourResult(const std::string& function, std::vector<double> given)
{
    const double rate = given.front();
    if (function.starts_with("IRR"))
        return internalRate(flowsOf(given));
    if (function.starts_with("NPV"))
        return presentValue(rate, flowsOf(std::span(given).subspan(1), function.ends_with("t=1") ? 1 : 0)) / dollar;
    given.resize(5);
    return -(given[2] + given[3] / std::pow(1 + rate, given[1])) * levelPayment(rate, given[1]) / (1 + rate * given[4]);
}

void addFunctions(Comparison& result)
{
    result.addTable({"Function", "Cases from the tests of formulajs and numpy-financial", "Within their tolerance"});
    for (const std::string kind : {"NPV", "IRR", "PMT"}) {
        int cases = 0;
        int matching = 0;
        for (const Record& row : referenceTable("finance-functions")) {
            if (!row.at("function").starts_with(kind))
                continue;
            const std::optional<double> ours = ourResult(row.at("function"), numbersOf(row.at("args_json")));
            const bool solvable = row.at("expected") != "no solution";
            ++cases;
            if (ours ? solvable && std::abs(*ours - numberIn(row, "expected")) <= numberIn(row, "abs_tolerance")
                     : !solvable)
                ++matching;
        }
        result.addLine({kind, std::to_string(cases), std::to_string(matching)});
        result.require(cases > 0 && matching == cases, kind);
    }
    result.addParagraph("One IRR case has no solution, and two have several.");
}

void addOwnersCosts(Comparison& result)
{
    const std::map<std::string, std::string> rackTypes{{"H100", "dgx-h100-x4"}, {"GB200", "gb200-nvl72"}};
    result.addTable({"SemiAnalysis, April 2026", "A hyperscaler owns", "A GPU cloud owns", "Ours, colocated",
                     "Three-year rent", "Ours, reserved"});
    for (const Record& row : referenceTable("gpu-hour-cost")) {
        const auto type = rackTypes.find(row.at("gpu"));
        if (type == rackTypes.end())
            continue;
        const auto ours = [&](const std::string& tenure) {
            const std::string members = "'utilization': 1, 'undrawn_gpus': 4608, 'undrawn_rack_type': '" +
                                        type->second + "', 'tenure': '" + tenure + "'";
            return '$' + decimal(*test::resultsOfSite(members)->totals.costPerGpuHour * hour / dollar, 2);
        };
        result.addLine({row.at("gpu") + ", an hour", '$' + row.at("own_hyperscaler_usd_h"),
                        '$' + row.at("own_neocloud_usd_h"), ours("colocated"), '$' + row.at("rent_3yr_usd_h"),
                        ours("reserved")});
    }
    result.addParagraph(
        "Ours are 4,608 GPUs near Ashburn at full use, with every default. Their own assumptions were not "
        "read, so no bound is set. The default reserved rent was drawn from their H100's.");
}

/// James Hamilton's model of 2010.
Figures eightMegawatts()
{
    const Plan plan = test::planOfSite(
        test::hallJson("air", 400) + test::computeAlone +
            ", 'utilization': 0.8, 'fixed_pue': 1.45, 'electricity_per_kwh': 0.07, 'facility_cost_per_mw': 11e6",
        "'finance': {'discount_rate': 0.05, 'it_life_years': 3, 'facility_life_years': 10, 'residual_share': 0}");
    return evaluate(withChanged<RackType>(plan, test::idAt(plan, "catalog/rack_types/air"),
                                          [](RackType& type) {
                                              type.draw.idleShare = 0;
                                              type.draw.busyShare = 1;
                                              type.price = 66.7e6 * dollar / 400;
                                          }))
        ->totals;
}

} // namespace

Comparison money()
{
    Comparison result;
    result.addHeading("Money");
    result.addTable({"Reference", "Its figure", "Ours", "Error", "Bound"});
    const auto add = [&](const std::string& what, double published, double ours, const char* unit, int decimals,
                         double bound) {
        result.addLine({what, '$' + decimal(published, decimals) + unit, '$' + decimal(ours, decimals) + unit,
                        errorOf(ours, published), percent(bound, 0)});
        result.require(std::abs(ours / published - 1) <= bound, what);
    };
    const Figures hamilton = eightMegawatts();
    add("James Hamilton's 8 MW model of 2010: servers a month", 2000,
        hamilton.ownership.annualCapital.compute.si() / 12e3, "k", 0, 0.01);
    add("The same: facility a month", 935, hamilton.ownership.annualCapital.facility.si() / 12e3, "k", 0, 0.01);
    add("The same: energy a month", 475, hamilton.running.energy.si() / 12e3, "k", 0, 0.01);

    const Figures epoch = test::resultsOfSite("'undrawn_gpus': 482400, 'undrawn_rack_type': 'gb200-nvl72'",
                                              "'finance': {'discount_rate': 0.065, 'facility_life_years': 14}")
                              ->totals;
    const double gigawatts = *epoch.itDesign / (1000 * megawatt);
    add("Epoch AI: CapEx for 1 GW of GB200 IT load", 38, epoch.ownership.capex.si() / gigawatts / 1e9, "B", 1, 0.15);
    add("The same: annual cost", 8.5, epoch.ownership.annualCost.si() / gigawatts / 1e9, "B", 1, 0.2);
    result.addParagraph("Hamilton's case has his prices, lives and PUE typed in, so it checks the arithmetic. The "
                        "gigawatt has the catalogue's and the atlas's prices, at 6.5% with a 14-year facility.");
    addFunctions(result);
    addOwnersCosts(result);
    return result;
}

} // namespace rackatlas::validation
