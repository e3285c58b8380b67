#pragma once

// What charts and reports need to set text.

#include "widgets/theme/words.h"

#include <QStringList>

class QFont;

namespace rackatlas {

/// A translated sentence. Strings go in as they are, even if they hold "%1".
template <typename... Arguments>
QString said(const char* pattern, Arguments&&... arguments)
{
    return shown(text(pattern, std::forward<Arguments>(arguments)...));
}

/// The window's, with this sign for prices unless it is empty.
Language languageIn(const QString& currency);

/// With exactly so many decimals, in the user's locale.
QString withDecimals(double number, int decimals);

/// The lines of a text, none wider than `width`. The last of `most` lines ends in an ellipsis if there is more.
QStringList wrapped(const QString& words, const QFont& font, double width, int most);

} // namespace rackatlas
