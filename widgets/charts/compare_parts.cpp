#include "widgets/charts/compare_parts.h"

#include "core/model/currency.h"

#include <charconv>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::string_view keyPrefix = "compare/";

/// The middle goes, since variants of one name often differ only at the end.
QString abridged(const QString& name, qsizetype longest)
{
    const QList<uint> letters = name.simplified().toUcs4();
    if (letters.size() <= longest)
        return name.simplified();
    const std::u32string whole(letters.begin(), letters.end());
    const auto tail = static_cast<std::size_t>(longest / 3);
    return QString::fromStdU32String(whole.substr(0, static_cast<std::size_t>(longest) - tail - 1) + U'…' +
                                     whole.substr(whole.size() - tail));
}

} // namespace

CompareFocus::CompareFocus(const Comparison& all)
    : comparison(all), plans(all.plans), language(languageIn(currencyOf(plans.front().whole().plan).sign))
{
}

QString CompareFocus::nameOf(std::size_t plan) const
{
    return abridged(shown(plans[plan].name()), 36);
}

Text CompareFocus::called(std::size_t plan) const
{
    const std::string& name = plans[plan].scenario;
    return name.empty() ? text(TR("the base")) : text(TR("“%1”"), abridged(qt(name), 60).toStdString());
}

Text CompareFocus::errorsOf(std::size_t plan) const
{
    return text(plans[plan].errors == 1 ? TR("%1 error") : TR("%1 errors"), countOf(plans[plan].errors));
}

QString CompareFocus::marked(const QString& words, std::size_t plan) const
{
    return plans[plan].errors > 0 ? words + " · " + shown(errorsOf(plan)) : words;
}

Series CompareFocus::seriesOf(std::size_t plan) const
{
    // Green and amber are for the falls and rises of a bridge.
    // A what-if may come on top of the plans that are compared.
    constexpr std::array<Hue, mostCompared + 1> hues{Hue::Navy, Hue::Violet, Hue::Brown,
                                                     Hue::Blue, Hue::Pink,   Hue::Grey};
    const bool violates = plans[plan].errors > 0;
    return {.name = nameOf(plan),
            .hue = hues.at(plan % hues.size()),
            .dashed = violates,
            .strong = comparison.winner() == plan,
            .violates = violates};
}

std::string CompareFocus::apart(Amount amount, double other) const
{
    const auto decimalsIn = [this](const std::string& number) {
        const std::size_t point = number.find(language.decimal);
        return point == std::string::npos ? 0 : number.size() - point;
    };
    for (int digits = 3; digits <= 5 && differ(amount.si, other); ++digits) {
        Formatted own = formatParts(amount, language, digits);
        const Formatted rival = formatParts({other, amount.measure}, language, digits);
        if (own.number == rival.number && own.symbol == rival.symbol)
            continue;
        // "$10.70B" beside "$10.69B"
        if (digits > 3 && decimalsIn(own.number) > 0 && decimalsIn(own.number) < decimalsIn(rival.number))
            own.number.append(decimalsIn(rival.number) - decimalsIn(own.number), '0');
        return own.number + own.symbol;
    }
    return format(amount, language);
}

QString CompareFocus::changeInWords(Amount change) const
{
    const QString sign = change.si < 0 ? "−" : "+";
    if (change.measure == Measure::Share)
        return sign + say(TR("%1 points"), Amount{100 * std::abs(change.si), Measure::Number});
    if (change.measure == Measure::Number && std::abs(change.si) < 1) // as far as a PUE is known
        return qt(formatChange(change, language));
    return sign + qt(apart({std::abs(change.si), change.measure}, 0));
}

std::string CompareFocus::enter(Ledger& ledger, std::size_t plan, const std::string& what, const QString& owner,
                                const AnyTerm& term) const
{
    return ledger.add(std::string(keyPrefix) + std::to_string(plan) + '/' + what,
                      owner.isEmpty() ? nameOf(plan) : owner, term);
}

std::size_t planOfFigure(const std::string& key)
{
    std::size_t plan = 0;
    if (key.starts_with(keyPrefix))
        std::from_chars(key.data() + keyPrefix.size(), key.data() + key.size(), plan);
    return plan;
}

bool isOfTwoPlans(const std::string& key)
{
    return key.find(compare_chart::bridge) != std::string::npos ||
           key.find(compare_chart::siteBridge) != std::string::npos;
}

bool differ(double one, double other)
{
    return std::abs(one - other) > 1e-9 * std::max(std::abs(one), std::abs(other));
}

std::string shareOfChange(double from, double to)
{
    const double percent = 100 * std::abs((to - from) / from);
    if (percent < 0.005)
        return '<' + withDecimals(0.01, 2).toStdString() + '%';
    const int decimals = (percent < 99.95 ? 1 : 0) + (percent < 0.095 ? 1 : 0);
    return withDecimals(percent, decimals).toStdString() + '%';
}

Amount changeAsShown(Amount before, Amount now)
{
    const auto asShown = [](Amount price) {
        const double cent = rungFor(price).si / 100;
        return std::round(price.si / cent) * cent;
    };
    return {now.measure == Measure::HourlyPrice ? asShown(now) - asShown(before) : now.si - before.si, now.measure};
}

} // namespace rackatlas
