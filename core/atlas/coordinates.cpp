#include "core/atlas/coordinates.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace rackatlas {
namespace {

/// A number ('#'), a hemisphere ('N', 'S', 'E', 'W') or a separator (',').
struct Token {
    char kind = '#';
    double value = 0;
    bool hasSign = false;
    /// 0 for degrees, 1 for minutes and 2 for seconds, if a mark says so.
    std::optional<std::size_t> unit;
};

struct Angle {
    double degrees = 0;
    /// The hemisphere's letter, or 0.
    char hemisphere = 0;
    /// Minutes follow the degrees with no mark to say so.
    bool unmarked = false;

    bool isLatitude() const { return hemisphere == 'N' || hemisphere == 'S'; }
    bool isLongitude() const { return hemisphere == 'E' || hemisphere == 'W'; }
};

/// In capitals and ASCII, with '*' for the degree sign.
std::string plain(std::string_view text)
{
    static constexpr std::array<std::pair<std::string_view, char>, 16> marks{{
        {"−", '-'},
        {"–", '-'},
        {"°", '*'},
        {"º", '*'},
        {"′", '\''},
        {"’", '\''},
        {"″", '"'},
        {"”", '"'},
        {"''", '"'},
        {";", ','},
        {"/", ','},
        {"(", ' '},
        {")", ' '},
        {"\u00a0", ' '},
        {"\u202f", ' '},
        {"\u2009", ' '},
    }};
    std::string result;
    while (!text.empty()) {
        const auto mark = std::ranges::find_if(marks, [&](const auto& each) { return text.starts_with(each.first); });
        const char letter = mark != marks.end() ? mark->second : text.front();
        result += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        text.remove_prefix(mark != marks.end() ? mark->first.size() : 1);
    }
    return result;
}

std::optional<Token> takeNumber(std::string_view& text)
{
    const bool negative = text.starts_with('-');
    Token token{.hasSign = negative || text.starts_with('+')};
    text.remove_prefix(token.hasSign ? 1 : 0);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), token.value);
    if (error != std::errc() || end != digits.data() + digits.size())
        return std::nullopt;
    text.remove_prefix(digits.size());
    token.value = negative ? -token.value : token.value;
    return token;
}

std::optional<std::vector<Token>> tokensOf(std::string_view text)
{
    std::vector<Token> tokens;
    while (!text.empty()) {
        const char letter = text.front();
        if (const std::size_t unit = std::string_view("*'\"").find(letter); unit != std::string_view::npos) {
            if (tokens.empty() || tokens.back().kind != '#' || tokens.back().unit)
                return std::nullopt;
            tokens.back().unit = unit;
        } else if (std::string_view("NSEW,").find(letter) != std::string_view::npos) {
            tokens.push_back({.kind = letter});
        } else if (std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
            const std::optional<Token> number = takeNumber(text);
            if (!number)
                return std::nullopt;
            tokens.push_back(*number);
            continue;
        }
        text.remove_prefix(1);
    }
    return tokens;
}

std::optional<Angle> angleOf(std::span<const Token> tokens)
{
    const auto isLetter = [](const Token& token) { return token.kind != '#' && token.kind != ','; };
    Angle angle;
    if (!tokens.empty() && isLetter(tokens.front())) {
        angle.hemisphere = tokens.front().kind;
        tokens = tokens.subspan(1);
    } else if (!tokens.empty() && isLetter(tokens.back())) {
        angle.hemisphere = tokens.back().kind;
        tokens = tokens.first(tokens.size() - 1);
    }
    if (tokens.empty() || tokens.size() > 3)
        return std::nullopt;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& part = tokens[place];
        if (part.kind != '#' || part.unit.value_or(place) != place)
            return std::nullopt;
        if (place > 0 && (part.hasSign || part.value >= 60 || std::fmod(tokens[place - 1].value, 1) != 0))
            return std::nullopt;
        angle.degrees += std::abs(part.value) / std::pow(60, place);
    }
    angle.unmarked = tokens.size() > 1 && !tokens[1].unit;
    const bool negative = std::signbit(tokens.front().value);
    if (negative && (angle.hemisphere == 'N' || angle.hemisphere == 'E'))
        return std::nullopt;
    if (negative || angle.hemisphere == 'S' || angle.hemisphere == 'W')
        angle.degrees = -angle.degrees;
    return angle;
}

/// The point whose second angle starts at `split`, after any separator.
std::optional<GeoPoint> pointOf(std::span<const Token> tokens, std::size_t split)
{
    const bool separated = tokens[split].kind == ',';
    const std::optional<Angle> first = angleOf(tokens.first(split));
    const std::optional<Angle> second = angleOf(tokens.subspan(separated ? split + 1 : split));
    if (!first || !second || (first->isLatitude() && second->isLatitude()) ||
        (first->isLongitude() && second->isLongitude()))
        return std::nullopt;
    const bool lettered = first->hemisphere != 0 && second->hemisphere != 0;
    if (!separated && !lettered && (first->unmarked || second->unmarked) && 2 * split != tokens.size())
        return std::nullopt;
    if (first->isLongitude() || second->isLatitude())
        return GeoPoint{second->degrees, first->degrees};
    return GeoPoint{first->degrees, second->degrees};
}

} // namespace

std::optional<GeoPoint> parseCoordinates(std::string_view text)
{
    const std::optional<std::vector<Token>> tokens = tokensOf(plain(text));
    if (!tokens)
        return std::nullopt;
    // From the end, so that the letter in "33N 112" goes with the number before it.
    for (std::size_t split = tokens->size(); split > 1; --split)
        if (const std::optional<GeoPoint> point = pointOf(*tokens, split - 1))
            return point;
    return std::nullopt;
}

} // namespace rackatlas
