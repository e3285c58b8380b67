#include "core/finance/cash_table.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool opensItsMonth(const CashLine& line)
{
    return line.key == "capex" || line.key == "refreshes" || line.key == "resale" || line.key == "borrowed";
}

} // namespace

bool CashLine::isEmpty() const
{
    return std::ranges::all_of(days, [](Money amount) { return amount == Money{}; });
}

std::vector<CashLine> cashLinesOf(const CashFlow& flow, const FinanceTerms& terms)
{
    const CashStatement statement(flow, terms);
    const auto ofFlow = [&](Money CashDay::* member, double sign) {
        std::vector<Money> days(flow.days.size());
        std::ranges::transform(flow.days, days.begin(),
                               [&](const CashDay& day) { return Money{} + day.*member * sign; });
        return days;
    };
    const auto ofStatement = [&](const auto& of) {
        std::vector<Money> days(flow.days.size());
        std::ranges::transform(statement.days, days.begin(), of);
        days.back() += of(statement.closing);
        return days;
    };
    std::vector<Money> remaining(flow.days.size());
    remaining.back() = flow.remaining;
    return {
        {"revenue", TR("Revenue"), false, ofFlow(&CashDay::revenue, 1)},
        {"running_costs", TR("Running costs"), false, ofFlow(&CashDay::running, -1)},
        {"capex", TR("CapEx"), false, ofFlow(&CashDay::purchases, -1)},
        {"refreshes", TR("Refreshes"), false, ofFlow(&CashDay::refreshes, -1)},
        {"resale", TR("Resale"), false, ofFlow(&CashDay::resale, 1)},
        {"remaining_value", TR("Remaining value"), false, remaining},
        {"tax", TR("Tax"), false, ofStatement([](const StatementLine& line) { return Money{} - line.tax; })},
        {"net", TR("Net cash"), true, statement.flows(&StatementLine::net)},
        {"borrowed", TR("Borrowed"), false, ofStatement([](const StatementLine& line) { return line.borrowed; })},
        {"repaid", TR("Loan payments"), false,
         ofStatement([](const StatementLine& line) { return Money{} - line.repaid; })},
        {"interest_tax_saving", TR("Tax saved by interest"), false,
         ofStatement([](const StatementLine& line) { return line.tax - line.taxWithDebt; })},
        {"equity", TR("Your own cash"), true, statement.flows(&StatementLine::equity)},
    };
}

std::vector<CashYear> cashYearsOf(const CashFlow& flow, const std::vector<CashLine>& lines)
{
    const int firstYear = flow.first < 0 ? 0 : 1;
    std::vector<CashYear> years;
    for (int number = firstYear; number <= flow.horizon() / 12; ++number)
        years.push_back({number, std::vector<Money>(lines.size())});
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const CashLine& line = lines[index];
        for (int when = flow.first; when <= flow.horizon() && !line.isSum; ++when) {
            const int counted = std::clamp(opensItsMonth(line) ? when : when - 1, flow.first, flow.horizon() - 1);
            const int number = counted < 0 ? 0 : counted / 12 + 1;
            years[static_cast<std::size_t>(number - firstYear)].amounts[index] +=
                line.days[static_cast<std::size_t>(when - flow.first)];
        }
    }
    for (CashYear& part : years) {
        Money sum;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (lines[index].isSum)
                part.amounts[index] = sum;
            else
                sum += part.amounts[index];
        }
    }
    return years;
}

} // namespace rackatlas
