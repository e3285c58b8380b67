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

} // namespace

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

} // namespace rackatlas::validation
