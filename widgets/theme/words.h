#pragma once

// The engine's text and numbers, in the user's language and locale.

#include "core/model/format.h"
#include "core/model/term.h"

#include <QStringList>

namespace rackatlas {

struct Plan;

/// Any thread may call it. The reference stays valid, but keeps the currency that it had.
const Language& uiLanguage();

/// Amounts are shown in this plan's currency from now on.
void setUiCurrency(const Plan& plan);

/// Whether they are shown in feet, pounds, gallons and degrees Fahrenheit.
void setUsUnits(bool on);

inline QString qt(const std::string& utf8)
{
    return QString::fromStdString(utf8);
}

/// A label that the engine marked with TR().
QString translated(const char* label);

QString shown(const Text& text);
QString shown(Amount amount);

/// A dash for a figure without a value.
QString shown(const AnyTerm& term);

Text listInWords(const QStringList& names, std::size_t mostNamed = SIZE_MAX);

QString capitalised(const QString& words);

/// With a capital and a full stop.
QString sentence(const InputError& error);

/// Does the work, and gives what it throws in words; empty if it throws nothing. An InputError is a part of a sentence,
/// unless `inWords` makes more of it, as sentence() does.
QString failureOf(const std::function<void()>& work, QString (*inWords)(const InputError&) = nullptr);

/// A tooltip that shows the text as it is, wrapped, whatever a user has put in it.
QString plainToolTip(const QString& text);

} // namespace rackatlas
