#pragma once

// Build, colocate or rent: the same GPU-hours in the same months, had in each way.

#include "core/studies/variants.h"

#include <stop_token>

namespace rackatlas {

struct CostOption {
    OptionKind kind = OptionKind::Mixed;
    /// It is the plan as it stands.
    bool planned = false;
    /// Of the sites together.
    Figures figures;
    /// An option that rents sells the racks that are owned already at their book value, and gives up what they would be
    /// worth at the horizon.
    Term<Money> tco;
    Term<MoneyRate> levelizedCost;
    /// What has been spent by each day from OptionStudy::first, discounted. The remaining value is not taken off.
    std::vector<Money> spent;
    /// The utilisation above which owning has a lower TCO than this option.
    Term<double> breakEven;
    /// From the start until owning, with all its CapEx paid, has spent less than this option.
    Term<Duration> crossover;
    /// Some site's rent is not typed.
    bool estimatedRent = false;
    /// The offers that it colocates under.
    std::vector<std::string> offers;
    /// What withOption() gives, where racks then go live in other months than the plan's: a provider does not wait for
    /// your grid, and a contract has dates of its own.
    std::optional<Figures> atOwnDates;
    /// The sites that the plan does not build, and that could not be built between a typed start and their racks.
    std::vector<std::string> late;
    /// By how much the worst of them misses.
    int monthsLate = 0;

    /// Says so; without a pattern if none is late.
    Text latenessInWords() const;
};

struct OptionStudy {
    /// A plan that holds its sites in different ways comes first, and then each way in the order of OptionKind.
    std::vector<CostOption> options;
    /// The option that stands for owning: the plan, or where it rents everything, the cheaper of build and colocate.
    std::size_t owning = 0;
    std::size_t planned = 0;
    /// By TCO.
    std::size_t cheapest = 0;
    /// The month of each option's first amount.
    int first = 0;
};

/// `scope` is a site, or a hall for its site; any other id stands for the fleet. None if it is stopped.
std::optional<OptionStudy> studyOptions(const Results& results, ObjectId scope, const std::stop_token& stop = {});

} // namespace rackatlas
