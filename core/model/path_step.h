#pragma once

#include <string>
#include <string_view>

namespace rackatlas {

/// The name that one step of a path spells; the way back from escapedName().
inline std::string unescapedName(std::string_view step)
{
    std::string name;
    for (std::size_t i = 0; i < step.size(); ++i) {
        if (step.substr(i, 2) == "~0" || step.substr(i, 2) == "~1")
            name += step[++i] == '0' ? '~' : '/';
        else
            name += step[i];
    }
    return name;
}

} // namespace rackatlas
