#pragma once

// The theme, the units and the language, which are the user's and no plan's.

#include <QString>

class QMenu;

namespace rackatlas {

class Document;

/// Call it before any widget is made. `language` and `units` are as the command line takes them, and unless they are
/// empty, they stand in for the settings.
void applyPreferences(const QString& language, const QString& units);

/// Likewise, so that each widget is made in its final style.
void applyChosenTheme();

void addPreferences(QMenu& menu, Document& document);

} // namespace rackatlas
