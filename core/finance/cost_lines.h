#pragma once

// The lines that costs are told in. Each stands alone: no amount is in two of them.

#include "core/model/site.h"
#include "core/model/term.h"

namespace rackatlas {

struct CapitalCost {
    Term<Money> compute;
    Term<Money> network;
    Term<Money> storage;
    Term<Money> facility;
    Term<Money> grid;
    Term<Money> land;
    /// In halls that stand already.
    Term<Money> works;
    /// In a colocation provider's hall.
    Term<Money> fitOut;
    Term<Money> linkSetup;
};

/// A year's, at the prices of the plan's start.
struct RunningCost {
    Term<Money> energy;
    Term<Money> demandCharges;
    Term<Money> water;
    Term<Money> colocation;
    Term<Money> rent;
    Term<Money> staff;
    Term<Money> maintenance;
    Term<Money> software;
    Term<Money> insurance;
    Term<Money> links;
    Term<Money> egress;
};

enum class AssetKind : std::uint8_t { It, Facility, Land, FitOut };

struct CapitalLine {
    /// The last part of its figures' keys.
    std::string_view key;
    const char* label;
    /// Of its yearly charge.
    const char* annualLabel;
    AssetKind kind;
    Term<Money> CapitalCost::* member;
    std::optional<Money> Quotes::* quote;
};

struct RunningLine {
    std::string_view key;
    const char* label;
    Term<Money> RunningCost::* member;
    std::optional<Money> Quotes::* quote;
};

std::span<const CapitalLine> capitalLines();
std::span<const RunningLine> runningLines();

const CapitalLine& lineOf(Term<Money> CapitalCost::* member);
const RunningLine& lineOf(Term<Money> RunningCost::* member);

/// The site's field that holds a line's quote.
const Field& quoteField(std::optional<Money> Quotes::* quote);

Term<Money> totalOf(const char* label, const CapitalCost& cost);
Term<Money> totalOf(const char* label, const RunningCost& cost);

} // namespace rackatlas
