#pragma once

#include <algorithm>
#include <optional>

namespace rackatlas {

/// The largest count for which `fits` holds, found by multiplying by `growth` until one does not, and then by halving
/// the gap. None if even `limit` fits.
template <typename Fits>
std::optional<int> mostThatFit(int limit, int growth, const Fits& fits)
{
    int fitting = 0;
    int tooMany = 1;
    for (; fits(tooMany); tooMany = std::min(growth * tooMany, limit)) {
        if (tooMany == limit)
            return std::nullopt;
        fitting = tooMany;
    }
    while (tooMany - fitting > 1) {
        const int middle = (fitting + tooMany) / 2;
        (fits(middle) ? fitting : tooMany) = middle;
    }
    return fitting;
}

} // namespace rackatlas
