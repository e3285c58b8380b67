#pragma once

#include "core/model/quantity.h"
#include "core/model/year_month.h"

#include <array>
#include <cstdint>
#include <optional>

namespace rackatlas {

/// An index into currencies().
enum class Currency : std::uint8_t { Usd };

enum class Depreciation : std::uint8_t { StraightLine, DecliningBalance, Immediate };
enum class TaxLosses : std::uint8_t { Offset, CarryForward };

/// What the risk analysis varies.
enum class Uncertain : std::uint8_t {
    HardwarePrice,
    Life,
    Residual,
    Utilization,
    PowerPrice,
    BuildingCost,
    DiscountRate,
    Upkeep,
    Leases,
    SalePrice,
};
inline constexpr std::size_t uncertainCount = 10;

/// How far an input may lie below and above the plan's value.
struct RiskRange {
    std::optional<double> low;
    std::optional<double> high;

    bool operator==(const RiskRange&) const = default;
};

/// What renting GPUs costs.
struct RentSettings {
    std::optional<MoneyRate> onDemand;
    std::optional<MoneyRate> reserved;
    std::optional<int> reservedYears;
    std::optional<MoneyRate> spot;
    std::optional<double> spotLostShare;
    std::optional<double> yearlyChange;

    bool operator==(const RentSettings&) const = default;
};

struct RevenueSettings {
    std::optional<MoneyRate> price;
    std::optional<double> soldShare;
    std::optional<double> spareShare;
    std::optional<double> creditShare;
    std::optional<double> yearlyChange;

    bool operator==(const RevenueSettings&) const = default;
};

struct TaxSettings {
    std::optional<double> rate;
    std::optional<Depreciation> depreciation;
    std::optional<int> itYears;
    std::optional<int> facilityYears;
    std::optional<TaxLosses> losses;

    bool operator==(const TaxSettings&) const = default;
};

struct DebtSettings {
    std::optional<double> share;
    std::optional<double> rate;
    std::optional<int> years;

    bool operator==(const DebtSettings&) const = default;
};

struct Finance {
    std::optional<double> discountRate;
    std::optional<int> horizonYears;
    std::optional<Duration> itLife;
    std::optional<Duration> facilityLife;
    std::optional<double> residualShare;
    std::optional<YearMonth> start;
    std::optional<Currency> currency;
    std::optional<double> exchangeRate;

    std::optional<double> itMaintenanceShare;
    std::optional<double> facilityMaintenanceShare;
    std::optional<double> insuranceShare;
    std::optional<Money> softwarePerGpu;
    std::optional<double> powerEscalation;
    std::optional<double> costEscalation;

    RentSettings rent;
    RevenueSettings revenue;
    TaxSettings tax;
    DebtSettings debt;
    /// In the order of Uncertain.
    std::array<RiskRange, uncertainCount> ranges;

    bool operator==(const Finance&) const = default;
};

} // namespace rackatlas
