#pragma once

#include "widgets/theme/words.h"

namespace rackatlas {

/// Does the work, and gives what it throws in words; empty if it throws nothing.
template <typename Work>
QString failureOf(const Work& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return shown(error.message());
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace rackatlas
