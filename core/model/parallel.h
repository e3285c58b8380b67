#pragma once

#include <cstddef>
#include <functional>

namespace rackatlas {

/// Calls `work` with each index, on as many threads as there are cores. It throws what one of the calls throws.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace rackatlas
