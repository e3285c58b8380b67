#include "core/finance/cash_flow.h"

#include <cmath>

namespace rackatlas {

double monthlyRate(double yearlyRate)
{
    return std::expm1(std::log1p(yearlyRate) / 12);
}

double levelPayment(double rate, double periods)
{
    return rate < 1e-12 ? 1 / periods : rate / -std::expm1(-periods * std::log1p(rate));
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

CashFlow cashFlowOf(std::span<const Asset> assets, Money runningPerYear, int horizonMonths)
{
    const std::vector<Money> nothing(static_cast<std::size_t>(horizonMonths) + 1);
    CashFlow flow{nothing, nothing, std::vector(nothing.size(), runningPerYear / 12), nothing};
    flow.running.front() = {};
    for (const Asset& asset : assets) {
        const Money wear = asset.price * (1 - asset.residualShare);
        flow.purchases.front() += asset.price;
        int bought = 0;
        while (bought + asset.lifeMonths < horizonMonths) {
            bought += asset.lifeMonths;
            flow.refreshes[static_cast<std::size_t>(bought)] += wear;
        }
        flow.remaining.back() += asset.price - wear * (horizonMonths - bought) / asset.lifeMonths;
    }
    return flow;
}

} // namespace rackatlas
