#pragma once

#include <concepts>

namespace rackatlas {

/// How many groups of a size it takes to hold a count.
template <std::integral T>
constexpr T dividedUp(T count, T size)
{
    return (count + size - 1) / size;
}

} // namespace rackatlas
