#pragma once

#include "widgets/theme/theme.h"

#include <QIcon>

class QLabel;
class QWidget;

namespace rackatlas {

const Theme& currentTheme();

/// Restyles the whole application. Every widget then gets QEvent::StyleChange and is repainted.
void applyTheme(const Theme& theme);

/// One of resources/icons, in the colours of whichever theme is current when it is painted.
QIcon themedIcon(const QString& name);

/// Picks a look from the style sheet.
/// Labels: "muted", "caution", "violation". Buttons: "primary", "link", "tab", "tool". Frames: "card", "panel", "rule".
void setRole(QWidget* widget, const char* role);

/// A label that never reads its text as HTML.
QLabel* plainLabel(const QString& text, TextStyle style = TextStyle::Body, const char* role = "");

} // namespace rackatlas
