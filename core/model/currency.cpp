#include "core/model/currency.h"

namespace rackatlas {
namespace {

/// A copy in which every price says that it is in dollars.
StepPtr markedAsDollars(const StepPtr& step)
{
    if (step->inDollars && step->operands.empty())
        return step;
    if (*step->label && !isPrice(step->measure))
        return step;
    auto copy = std::make_shared<Step>(*step);
    copy->inDollars = true;
    for (StepPtr& operand : copy->operands)
        operand = markedAsDollars(operand);
    return copy;
}

bool isInDollars(const Plan& plan)
{
    return plan.finance.currency.value_or(Currency::Usd) == Currency::Usd;
}

} // namespace

std::span<const CurrencyInfo> currencies()
{
    static const std::vector<CurrencyInfo> all{
        {"USD", TR("US dollar"), "$"},
        {"EUR", TR("Euro"), "€"},
        {"GBP", TR("Pound sterling"), "£"},
        {"AED", TR("UAE dirham"), "AED\u00a0"},
        {"AUD", TR("Australian dollar"), "A$"},
        {"BRL", TR("Brazilian real"), "R$"},
        {"CAD", TR("Canadian dollar"), "C$"},
        {"CHF", TR("Swiss franc"), "CHF\u00a0"},
        {"CNY", TR("Chinese yuan"), "CN¥"},
        {"DKK", TR("Danish krone"), "DKK\u00a0"},
        {"HKD", TR("Hong Kong dollar"), "HK$"},
        {"IDR", TR("Indonesian rupiah"), "IDR\u00a0"},
        {"ILS", TR("Israeli shekel"), "ILS\u00a0"},
        {"INR", TR("Indian rupee"), "INR\u00a0"},
        {"ISK", TR("Icelandic króna"), "ISK\u00a0"},
        {"JPY", TR("Japanese yen"), "¥"},
        {"KRW", TR("South Korean won"), "KRW\u00a0"},
        {"MXN", TR("Mexican peso"), "MX$"},
        {"MYR", TR("Malaysian ringgit"), "MYR\u00a0"},
        {"NOK", TR("Norwegian krone"), "NOK\u00a0"},
        {"NZD", TR("New Zealand dollar"), "NZ$"},
        {"PLN", TR("Polish złoty"), "PLN\u00a0"},
        {"SAR", TR("Saudi riyal"), "SAR\u00a0"},
        {"SEK", TR("Swedish krona"), "SEK\u00a0"},
        {"SGD", TR("Singapore dollar"), "S$"},
        {"THB", TR("Thai baht"), "THB\u00a0"},
        {"TWD", TR("New Taiwan dollar"), "NT$"},
        {"ZAR", TR("South African rand"), "ZAR\u00a0"},
    };
    return all;
}

const CurrencyInfo& currencyOf(const Plan& plan)
{
    return currencies()[static_cast<std::size_t>(plan.finance.currency.value_or(Currency::Usd))];
}

Coinage coinageOf(const Plan& plan)
{
    if (isInDollars(plan))
        return {1, "$"};
    return {plan.finance.exchangeRate.value_or(Coinage().perDollar), currencyOf(plan).sign};
}

Language languageOf(const Plan& plan)
{
    return {.currency = currencyOf(plan).sign};
}

Exchange::Exchange(const Plan& plan)
{
    if (!isInDollars(plan))
        m_rate = input(plan, plan.finance.exchangeRate, rackatlas::usual(1.0, TR("None is given")));
}

bool Exchange::operator==(const Exchange& other) const
{
    const auto originOf = [](const Exchange& exchange) {
        return exchange.m_rate.step ? exchange.m_rate.step->origin : Origin::Computed;
    };
    return perDollar() == other.perDollar() && originOf(*this) == originOf(other);
}

StepPtr Exchange::converted(const StepPtr& step) const
{
    auto source = std::make_shared<Step>(*markedAsDollars(step));
    const char* label = step->label;
    if (*label && source->subject.empty())
        source->subject = currencies().front().code;
    StepPtr product = steps::combined(Operation::Multiply, std::move(source), m_rate.step);
    return *label ? steps::named(label, std::move(product), step->measure, "", step->subject) : product;
}

} // namespace rackatlas
