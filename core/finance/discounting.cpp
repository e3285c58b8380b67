#include "core/finance/discounting.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace rackatlas {
namespace {

/// It has the sign of the present value at the continuous rate `growth`, and cannot overflow.
double scaledValue(double growth, std::span<const Money> flows)
{
    const double factor = std::exp(-std::abs(growth));
    double sum = 0;
    for (std::size_t index = 0; index < flows.size(); ++index)
        sum = sum * factor + flows[growth < 0 ? index : flows.size() - 1 - index].si;
    return sum;
}

/// Walks away from zero in steps that grow by a twentieth, and bisects the first change of sign.
std::optional<double> firstRoot(double direction, std::span<const Money> flows)
{
    constexpr double farthest = 12;
    const bool gainsAtZero = scaledValue(0, flows) > 0;
    const auto crossed = [&](double distance) { return (scaledValue(direction * distance, flows) > 0) != gainsAtZero; };
    double near = 0;
    double far = 5e-4;
    while (!crossed(far)) {
        if (far > farthest)
            return std::nullopt;
        near = far;
        far += std::max(far / 20, 5e-4);
    }
    for (int halving = 0; halving < 50; ++halving) {
        const double middle = (near + far) / 2;
        (crossed(middle) ? far : near) = middle;
    }
    return std::expm1(direction * far);
}

} // namespace

double monthlyRate(double yearlyRate)
{
    return std::expm1(std::log1p(yearlyRate) / 12);
}

double levelPayment(double rate, double periods)
{
    return rate < 1e-12 ? 1 / periods : rate / -std::expm1(-periods * std::log1p(rate));
}

double yearlyCharge(double discountRate, int lifeMonths, double residualShare)
{
    const double rate = monthlyRate(discountRate);
    return 12 * (1 - residualShare / std::pow(1 + rate, lifeMonths)) * levelPayment(rate, lifeMonths);
}

Money presentValue(double rate, std::span<const Money> flows)
{
    Money sum;
    double discount = 1;
    for (const Money flow : flows) {
        sum += flow * discount;
        discount /= 1 + rate;
    }
    return sum;
}

std::optional<double> internalRate(std::span<const Money> flows)
{
    // Zeros at the ends change no root, and would make the value underflow.
    while (!flows.empty() && flows.front() == Money{})
        flows = flows.subspan(1);
    while (!flows.empty() && flows.back() == Money{})
        flows = flows.first(flows.size() - 1);
    if (flows.empty() || std::ranges::min(flows) >= Money{} || std::ranges::max(flows) <= Money{})
        return std::nullopt;
    if (scaledValue(0, flows) == 0)
        return 0;
    const std::optional<double> above = firstRoot(1, flows);
    return above ? above : firstRoot(-1, flows);
}

int monthsIn(Duration time)
{
    return static_cast<int>(std::lround(time / month));
}

} // namespace rackatlas
