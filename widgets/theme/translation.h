#pragma once

#include <QString>

#include <span>

namespace rackatlas {

struct Translation {
    /// As --language takes it, and as its file is named.
    const char* key;
    /// In its own language.
    const char* name;
};

/// English first.
std::span<const Translation> translations();

/// Has the application speak one of them, or with an empty key the system's language if it is one of them. Call it
/// before any text is made. Numbers and dates keep to the system's locale, unless another language than its own is
/// asked for.
void speak(const QString& key);

} // namespace rackatlas
