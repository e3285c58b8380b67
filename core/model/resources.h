#pragma once

#include <functional>
#include <string_view>

namespace rackatlas {

/// Gives the bytes of a file under resources/, such as "atlas/cities.bin". They stay valid for the life of the
/// process. It may be called from any thread, and throws if there is no such file.
using Resources = std::function<std::string_view(std::string_view name)>;

} // namespace rackatlas
