#include "core/facility/supply_kinds.h"

namespace rackatlas {

const UsualSupply& usualFor(SupplyKind kind)
{
    static constexpr std::array<UsualSupply, 5> all{{
        {0.085, 490, 0.92, 0.9, 0}, // gas
        {0.11, 12, 0.92, 1, 0},     // nuclear
        {0.05, 45, 0.24, 0, 0.5},   // solar
        {0.05, 11, 0.38, 0, 1},     // wind
        {0.05, 24, 0.6, 0.6, 0},    // hydro
    }};
    return all.at(static_cast<std::size_t>(kind));
}

} // namespace rackatlas
