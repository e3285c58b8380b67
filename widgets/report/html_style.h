#pragma once

#include <QString>

namespace rackatlas {

/// The style sheet of htmlOf(), in the light theme: for a desk, a phone and a printer.
QString reportStyleSheet();

} // namespace rackatlas
