#pragma once

#include "core/finance/calendar.h"
#include "core/model/currency.h"

namespace rackatlas {

/// How one kind of asset wears out.
struct Wear {
    /// Without a step for land.
    Term<Duration> life;
    /// What it sells for at the end of its life, as a share of its price. Without a step if nothing.
    Term<double> residualShare;
    /// A year's level payments for each unit of price.
    Term<double> charge;
};

Wear wearOf(const char* label, const Term<double>& discountRate, const Term<Duration>& life,
            const Term<double>& residualShare = {});

struct RentTerms {
    /// Each is for one GPU, and has no step unless the plan names it.
    Term<MoneyRate> onDemand;
    Term<MoneyRate> reserved;
    Term<MoneyRate> spot;
    Term<double> reservedYears;
    Term<double> spotLostShare;
    Term<double> yearlyChange;
};

struct RevenueTerms {
    /// These two have no step unless the plan names them.
    Term<MoneyRate> price;
    Term<double> soldShare;
    Term<double> spareShare;
    Term<double> creditShare;
    Term<double> yearlyChange;
};

struct TaxTerms {
    Term<double> rate;
    Term<Depreciation> depreciation;
    /// These two have no step where an asset is written off over its own life.
    Term<double> itYears;
    Term<double> facilityYears;
    Term<TaxLosses> losses;
};

struct DebtTerms {
    Term<double> share;
    Term<double> rate;
    Term<double> years;
};

/// What a plan's finance inputs come to, for every site alike.
struct FinanceTerms {
    explicit FinanceTerms(const Plan& plan);

    Calendar calendar;
    /// Without a step unless it is typed.
    AnyTerm start;
    Exchange exchange;
    Term<double> discountRate;
    Term<double> horizonYears;
    /// A site may have an IT life of its own.
    Wear it;
    Wear facility;
    Wear land;

    Term<double> itMaintenanceShare;
    Term<double> facilityMaintenanceShare;
    Term<double> insuranceShare;
    Term<Money> softwarePerGpu;
    Term<double> powerEscalation;
    Term<double> costEscalation;

    RentTerms rent;
    RevenueTerms revenue;
    TaxTerms tax;
    DebtTerms debt;

    int horizonMonths() const { return 12 * static_cast<int>(*horizonYears); }
};

} // namespace rackatlas
