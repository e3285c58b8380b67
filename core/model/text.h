#pragma once

#include "core/model/units.h"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace rackatlas {

/// How to write for the reader. The default is English.
struct Language {
    std::function<std::string(const char*)> translator;
    std::string decimal = ".";
    std::string group = ",";
    /// The sign of the project's currency.
    std::string currency = "$";
    /// Feet, pounds, gallons and degrees Fahrenheit.
    bool usUnits = false;

    std::string signOf(bool inDollars) const { return inDollars && currency != "$" ? "US$" : currency; }

    std::string translate(const char* text) const { return translator && *text ? translator(text) : text; }
};

/// A sentence whose language is not chosen yet: a pattern with %1 to %9, and what goes there. A string goes in as it
/// is, so users' names are never translated or read as patterns.
struct Text {
    using Argument = std::variant<std::string, Amount, Text>;

    const char* pattern = "";
    std::vector<Argument> arguments;

    std::string in(const Language& language) const;
    std::string english() const { return in({}); }
};

template <typename... Arguments>
Text text(const char* pattern, Arguments&&... arguments)
{
    Text result{pattern};
    result.arguments.reserve(sizeof...(arguments));
    (result.arguments.emplace_back(std::forward<Arguments>(arguments)), ...);
    return result;
}

/// "A, B and C", or with more than `mostNamed` "A, B and 3 more". Empty for none.
Text listInWords(const std::vector<Text>& items, std::size_t mostNamed = SIZE_MAX);
Text listInWords(const std::vector<std::string>& names, std::size_t mostNamed = SIZE_MAX);

/// Something that the user gave cannot be used. The message names the place and the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Text message) : std::runtime_error(message.english()), m_message(std::move(message)) {}
    const Text& message() const { return m_message; }

    /// The same error, said of a file or of a place in one.
    InputError at(const std::string& place) const { return InputError(text("%1: %2", place, m_message)); }

private:
    Text m_message;
};

bool isUtf8(std::string_view bytes);

/// A user's word, safe to quote in a one-line message.
std::string excerpt(std::string_view word);

/// The candidate that is spelt most like `word`; empty if there are none.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

/// Says that there is no `kind` called `word`, and which known one comes nearest.
InputError unknown(const char* kind, std::string_view word, const std::vector<std::string>& known);

} // namespace rackatlas
