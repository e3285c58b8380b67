#pragma once

#include "core/model/quantity.h"

#include <span>
#include <vector>

namespace rackatlas {

/// The monthly rate that compounds to an effective yearly one.
double monthlyRate(double yearlyRate);

/// The level payment at the end of each period that repays one unit, as a spreadsheet's −PMT.
double levelPayment(double rate, double periods);

/// Of flows at the ends of periods, the first of them now.
Money presentValue(double rate, std::span<const Money> flows);

/// Something that is bought, worn out, sold and bought again.
struct Asset {
    Money price;
    int lifeMonths = 1;
    /// What it sells for at the end of its life, as a share of its price.
    double residualShare = 0;
};

/// Money by month, from the day of purchase (0) to the end of the horizon. All amounts are positive.
struct CashFlow {
    std::vector<Money> purchases;
    /// Replacements, less what the old assets sell for.
    std::vector<Money> refreshes;
    std::vector<Money> running;
    /// What the assets are worth at the end, written down in a straight line.
    std::vector<Money> remaining;

    /// What leaves in a month.
    Money net(std::size_t index) const
    {
        return purchases[index] + refreshes[index] + running[index] - remaining[index];
    }
};

/// One phase: everything is bought at once and runs from the first month.
CashFlow cashFlowOf(std::span<const Asset> assets, Money runningPerYear, int horizonMonths);

} // namespace rackatlas
