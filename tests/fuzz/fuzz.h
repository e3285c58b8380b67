#pragma once

// Each file here is a target for libFuzzer. Run them with ./dev fuzz.

#include "core/model/text.h"

#include <cstdlib>

namespace rackatlas::test {

/// A reader gives something sound, or refuses.
inline void expect(const std::function<bool()>& isSound)
{
    try {
        if (!isSound())
            std::abort();
    } catch (const InputError&) {
        return;
    }
}

/// What each target defines.
void fuzz(std::string_view bytes);

} // namespace rackatlas::test
