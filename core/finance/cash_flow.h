#pragma once

#include "core/finance/schedule.h"

namespace rackatlas {

/// What changes hands on the first day of a month: its purchases, and the bills and revenue of the month before.
struct CashDay {
    Money purchases;
    Money refreshes;
    /// What the assets that are replaced sell for.
    Money resale;
    Money running;
    Money revenue;
    /// Used in the month before.
    Duration gpuHours;
    /// What is left to write off for tax afterwards. Zero in a plan without tax.
    Money taxValue;

    Money spent() const { return purchases + refreshes - resale + running; }
};

/// Before tax and debt. All amounts are positive.
struct CashFlow {
    /// With no days, for a plan that ends so many months after its start.
    explicit CashFlow(int horizonMonths = 0) : days(static_cast<std::size_t>(horizonMonths) + 1) {}

    /// The month of the first day. It is negative where construction precedes the start.
    int first = 0;
    /// The last is the horizon.
    std::vector<CashDay> days;
    /// What the assets that the plan buys are worth at the horizon, written down in a straight line.
    Money remaining;
    /// Of the assets that are owned already: before the first day, and of those that are still in use after the last.
    Money openingTaxValue;
    Money keptTaxValue;

    int horizon() const { return first + static_cast<int>(days.size()) - 1; }
    CashDay& on(int monthOfPlan) { return days[static_cast<std::size_t>(monthOfPlan - first)]; }
    const CashDay& on(int monthOfPlan) const { return days[static_cast<std::size_t>(monthOfPlan - first)]; }

    /// Adds days before the first, if it is later than that month.
    void reachBack(int monthOfPlan);
    /// Both must have the same horizon.
    CashFlow& operator+=(const CashFlow& other);
};

/// Other prices and lives than the plan's, for the risk analysis.
struct Shift {
    /// These are factors.
    double hardware = 1;
    double building = 1;
    double power = 1;
    double upkeep = 1;
    double leases = 1;
    double salePrice = 1;
    double use = 1;
    /// These are added to the IT's life and resale share.
    int lifeMonths = 0;
    double residual = 0;

    double of(const Outlay& outlay) const;
    /// Use stops at every hour, so the factor depends on the site's utilisation.
    double of(const Stream& stream, double utilization) const;
    int lifeOf(const Term<Duration>& itLife) const;
    /// `never` for land.
    int lifeOf(const Outlay& outlay) const;
    double residualOf(const Outlay& outlay) const;
};

/// Adds a schedule's payments up to the flow's horizon.
void addTo(CashFlow& flow, const Schedule& schedule, const TaxTerms& tax, const Shift& shift = {});

CashFlow cashFlowOf(const Schedule& schedule, const FinanceTerms& terms);

/// A cash flow's lines at the plan's start, where earlier payments have gathered interest.
struct PresentValues {
    PresentValues(const CashFlow& flow, double discountRate);

    CashDay sum;
    Money remaining;

    Money tco() const { return sum.spent() - remaining; }
};

} // namespace rackatlas
