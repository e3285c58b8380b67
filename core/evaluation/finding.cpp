#include "core/evaluation/finding.h"

#include <cmath>

namespace rackatlas {

const char* keyOf(Severity severity)
{
    constexpr std::array keys{"error", "unknown", "warning", "note"};
    return keys.at(static_cast<std::size_t>(severity));
}

Text Fix::inWords() const
{
    return cost.hasValue() ? text(TR("%1 for about %2"), label, amount(*cost)) : label;
}

Fix fixBySetting(Text label, const Field& field, Value value)
{
    return {std::move(label), {{&field, std::move(value)}}};
}

Fix fixByWork(Text label, Work work)
{
    return {.label = std::move(label), .work = std::move(work)};
}

double roundedUpTidily(double value)
{
    if (value <= 0)
        return 0;
    const double digits = 1 - std::floor(std::log10(value));
    const double scale = std::pow(10.0, std::abs(digits));
    const auto up = [](double number) { return std::ceil(number * (1 - 1e-12)); };
    return digits > 0 ? up(value * scale) / scale : up(value / scale) * scale;
}

} // namespace rackatlas
