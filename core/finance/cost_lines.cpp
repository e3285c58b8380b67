#include "core/finance/cost_lines.h"

#include <algorithm>

namespace rackatlas {
namespace {

template <typename Cost, typename Line>
Term<Money> sumOf(const char* label, const Cost& cost, std::span<const Line> lines)
{
    std::vector<Term<Money>> parts;
    for (const Line& line : lines)
        if (const Term<Money>& part = cost.*line.member; *part != Money{})
            parts.push_back(part);
    // Lines that are nothing stay out of the formula, unless all are.
    if (parts.empty())
        parts.push_back(cost.*lines.front().member);
    return total(label, parts);
}

} // namespace

std::span<const CapitalLine> capitalLines()
{
    using enum AssetKind;
    static const std::vector<CapitalLine> all{
        {"compute", TR("Compute"), TR("Compute a year"), It, &CapitalCost::compute, &Quotes::compute},
        {"network", TR("Network"), TR("Network a year"), It, &CapitalCost::network, &Quotes::network},
        {"storage", TR("Storage"), TR("Storage a year"), It, &CapitalCost::storage, &Quotes::storage},
        {"facility", TR("Facility"), TR("Facility a year"), Facility, &CapitalCost::facility, &Quotes::facility},
        {"grid", TR("Grid works"), TR("Grid works a year"), Facility, &CapitalCost::grid, &Quotes::grid},
        {"land", TR("Land"), TR("Land a year"), Land, &CapitalCost::land, &Quotes::land},
        {"works", TR("Upgrade works"), TR("Upgrade works a year"), Facility, &CapitalCost::works, &Quotes::works},
        {"fit_out", TR("Fit-out"), TR("Fit-out a year"), FitOut, &CapitalCost::fitOut, &Quotes::fitOut},
        {"link_setup", TR("Link set-up"), TR("Link set-up a year"), Facility, &CapitalCost::linkSetup,
         &Quotes::linkSetup},
    };
    return all;
}

std::span<const RunningLine> runningLines()
{
    static const std::vector<RunningLine> all{
        {"energy", TR("Energy"), &RunningCost::energy, &Quotes::energy},
        {"demand_charges", TR("Demand charges"), &RunningCost::demandCharges, &Quotes::demandCharges},
        {"water", TR("Water"), &RunningCost::water, &Quotes::water},
        {"colocation", TR("Colocation"), &RunningCost::colocation, &Quotes::colocation},
        {"rent", TR("Rented GPUs"), &RunningCost::rent, &Quotes::rent},
        {"staff", TR("Staff"), &RunningCost::staff, &Quotes::staff},
        {"maintenance", TR("Maintenance"), &RunningCost::maintenance, &Quotes::maintenance},
        {"software", TR("Software"), &RunningCost::software, &Quotes::software},
        {"insurance", TR("Insurance"), &RunningCost::insurance, &Quotes::insurance},
        {"links", TR("Link leases"), &RunningCost::links, &Quotes::links},
        {"egress", TR("Egress"), &RunningCost::egress, &Quotes::egress},
    };
    return all;
}

const CapitalLine& lineOf(Term<Money> CapitalCost::* member)
{
    return *std::ranges::find(capitalLines(), member, &CapitalLine::member);
}

const RunningLine& lineOf(Term<Money> RunningCost::* member)
{
    return *std::ranges::find(runningLines(), member, &RunningLine::member);
}

const Field& quoteField(std::optional<Money> Quotes::* quote)
{
    static const Site sample;
    return Site::schema().fieldOf(&sample, &(sample.quotes.*quote));
}

Term<Money> totalOf(const char* label, const CapitalCost& cost)
{
    return sumOf(label, cost, capitalLines());
}

Term<Money> totalOf(const char* label, const RunningCost& cost)
{
    return sumOf(label, cost, runningLines());
}

} // namespace rackatlas
