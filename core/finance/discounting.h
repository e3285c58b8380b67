#pragma once

// The arithmetic of interest.

#include "core/model/quantity.h"

#include <optional>
#include <span>

namespace rackatlas {

/// The monthly rate that compounds to an effective yearly one.
double monthlyRate(double yearlyRate);

/// The level payment at the end of each period that repays one unit, as a spreadsheet's −PMT.
double levelPayment(double rate, double periods);

/// Twelve of the level monthly payments that repay one unit, less its discounted resale value, over a life.
double yearlyCharge(double discountRate, int lifeMonths, double residualShare);

/// Of flows at the ends of periods, the first of them now.
Money presentValue(double rate, std::span<const Money> flows);

/// The rate a period at which the flows' present value is zero. Of several, it is the least that is not negative, or
/// else the nearest to zero.
std::optional<double> internalRate(std::span<const Money> flows);

/// To the nearest whole one.
int monthsIn(Duration time);

} // namespace rackatlas
