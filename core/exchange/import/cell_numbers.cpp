// The part of cells.h that reads numbers and positions.

#include "core/exchange/import/cells.h"
#include "core/exchange/import/table.h"
#include "core/model/spelling.h"
#include "core/model/typed_number.h"

#include <algorithm>
#include <charconv>

namespace rackatlas {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

std::size_t digitsAt(std::string_view words, std::size_t from)
{
    const std::string_view rest = words.substr(std::min(from, words.size()));
    return static_cast<std::size_t>(std::ranges::find_if_not(rest, isDigit) - rest.begin());
}

bool strip(std::string& words, std::string_view part, std::string_view with = {})
{
    const std::size_t at = words.find(part);
    if (at != std::string::npos)
        words.replace(at, part.size(), with);
    return at != std::string::npos;
}

/// A cell as what stands before its number, the digits with their points and commas, the exponent, and the rest.
struct Parts {
    explicit Parts(std::string_view cell)
    {
        std::size_t at = std::min(cell.find_first_of("0123456789"), cell.size());
        at -= at > 0 && at < cell.size() && (cell[at - 1] == '.' || cell[at - 1] == ',') ? 1 : 0;
        before = cell.substr(0, at);
        for (std::size_t was = std::string_view::npos; was != at;) {
            was = at;
            if (at < cell.size() && (isDigit(cell[at]) || cell[at] == '.' || cell[at] == ','))
                digits += cell[at++];
            for (const std::string_view gap : {" ", "'", "’", "\u00a0", "\u202f"})
                if (cell.substr(at).starts_with(gap) && digitsAt(cell, at + gap.size()) == 3)
                    at += gap.size();
        }
        if (at + 1 < cell.size() && (cell[at] == 'e' || cell[at] == 'E')) {
            const std::size_t sign = cell[at + 1] == '-' || cell[at + 1] == '+' ? 1 : 0;
            if (const std::size_t count = digitsAt(cell, at + 1 + sign); count > 0)
                exponent = cell.substr(at, 1 + sign + count);
        }
        after = trimmed(cell.substr(at + exponent.size()));
    }

    std::size_t marks() const { return std::ranges::count(digits, '.') + std::ranges::count(digits, ','); }

    bool isAmbiguous() const
    {
        const std::size_t at = digits.find_first_of(".,");
        return marks() == 1 && at >= 1 && at <= 3 && digits.size() == at + 4 && digits[0] != '0' && exponent.empty();
    }

    std::optional<char> mark() const
    {
        if (marks() == 0 || isAmbiguous())
            return std::nullopt;
        const char last = digits[digits.find_last_of(".,")];
        const char other = last == '.' ? ',' : '.';
        return std::ranges::count(digits, last) > 1 ? other : last;
    }

    /// With a point, and no groups; empty if the groups make no sense. India's have two digits but for the last.
    std::string plain(char decimal) const
    {
        decimal = mark().value_or(decimal);
        std::string result;
        for (std::size_t at = 0; at < digits.size(); ++at) {
            const std::size_t follow = digitsAt(digits, at + 1);
            const bool isLast = at + 1 + follow == digits.size() || digits[at + 1 + follow] == decimal;
            if (isDigit(digits[at]) || digits[at] == decimal)
                result += digits[at] == decimal ? '.' : digits[at];
            else if (at == 0 || result.find('.') != std::string::npos || (follow != 3 && (follow != 2 || isLast)))
                return {};
        }
        return result.empty() ? result : result.append(exponent);
    }

    std::string_view before;
    std::string digits;
    std::string_view exponent;
    std::string_view after;
};

/// As the inspector takes it, and without the currency if that is the right one.
std::string plainUnit(std::string_view given, const Unit& unit, const CurrencyInfo& currency)
{
    std::string words = lowered(given);
    if (isPrice(unit.measure) && (unit.inDollars || std::string_view(currency.code) == "USD")) {
        for (const char* sign : {"us$", "usd", "$"})
            strip(words, sign);
    } else if (isPrice(unit.measure)) {
        for (const char* sign : {currency.code, currency.sign})
            strip(words, lowered(trimmed(sign)));
    }
    constexpr std::array<std::pair<const char*, const char*>, 15> spellings{{{"lbs", "lb"},
                                                                             {"pounds", "lb"},
                                                                             {"kilograms", "kg"},
                                                                             {"megawatts", "mw"},
                                                                             {"kilowatts", "kw"},
                                                                             {"watts", "w"},
                                                                             {"gbit/s", "gbps"},
                                                                             {"tbit/s", "tbps"},
                                                                             {"mbps", "mb/s"},
                                                                             {"miles", "mi"},
                                                                             {"per ", "/"},
                                                                             {"gco2e/", "g/"},
                                                                             {"gco2/", "g/"},
                                                                             {"percent", "%"},
                                                                             {"amps", "a"}}};
    for (const auto& [spelt, plain] : spellings)
        strip(words, spelt, plain);
    if (given.find("B/s") != std::string_view::npos) // bytes
        strip(words, "b/s", "B/s");
    return std::string(trimmed(words));
}

/// The inspector's arithmetic must not see "10-20" as a difference.
bool mayBeUnit(std::string_view words)
{
    for (std::size_t at = 0; at < words.size(); ++at)
        if (isDigit(words[at]) && (at == 0 || (words[at - 1] != 'm' && words[at - 1] != 't') || at + 1 < words.size()))
            return false;
    return words.find_first_of("$+-*()") == std::string_view::npos;
}

/// The sign that a compass letter at either end gives, which is taken off; zero without one.
int takeCompass(std::string& words, bool isLatitude)
{
    for (const std::size_t at : {std::size_t{0}, words.size() - 1}) {
        const std::size_t found = words.empty() ? std::string_view::npos : std::string_view("nsew").find(words[at]);
        if (found == std::string_view::npos)
            continue;
        if ((found < 2) != isLatitude)
            throw InputError(text(TR("its compass letter is of the other coordinate. Are the columns swapped?")));
        words.erase(at, 1);
        return found % 2 == 0 ? 1 : -1;
    }
    return 0;
}

} // namespace

bool isBlank(std::string_view cell)
{
    constexpr std::array<std::string_view, 12> blanks{"",   "-",    "--",  "–", "—",   "n/a",
                                                      "na", "null", "tbd", "?", "tbc", "unknown"};
    return cell.empty() || (cell.size() < 8 && !isDigit(cell[0]) && std::ranges::count(blanks, lowered(cell)) > 0);
}

std::optional<char> decimalMarkOf(std::string_view cell)
{
    return Parts(cell).mark();
}

bool isAmbiguous(std::string_view cell)
{
    return Parts(cell).isAmbiguous();
}

std::string_view unitIn(std::string_view cell)
{
    return Parts(cell).after;
}

double numberFrom(std::string_view cell, const Unit& unit, const Notation& notation)
{
    // Waves are listed as "2x100G".
    for (const std::string_view times : {"x", "×"}) {
        const std::size_t at = cell.find(times);
        if (unit.measure == Measure::BitRate && at <= 5 && cell.rfind(times) == at &&
            cell.find_first_not_of("0123456789 ") == at)
            return numberFrom(trimmed(cell.substr(0, at)), unit::none, {}) *
                   numberFrom(trimmed(cell.substr(at + times.size())), unit, notation);
    }
    const Parts parts(cell);
    std::string number = parts.plain(notation.decimal);
    std::string before(parts.before);
    if (strip(before, "-") || strip(before, "−"))
        number.insert(0, number.empty() ? "" : "-");
    strip(before, "+");
    std::string own = plainUnit(parts.after, unit, notation.currency);
    if (own.empty())
        own = plainUnit(notation.unit, unit, notation.currency);
    for (const std::string_view cents : {"c/", "ct/", "¢/", "cents/", "cent/"}) {
        if (isPrice(unit.measure) && own.starts_with(cents) && !number.empty()) {
            own.erase(0, cents.size() - 1);
            number += "/100";
        }
    }
    if (!number.empty() && plainUnit(before, unit, notation.currency).empty() && mayBeUnit(own)) {
        double value = 0;
        const char* end = number.data() + number.size();
        if (const auto read = std::from_chars(number.data(), end, value);
            own.empty() && read.ptr == end && read.ec == std::errc())
            return value;
        try {
            return parseTypedNumber(number + own, unit);
        } catch (const InputError&) {
            number.clear(); // the message below quotes the cell as it stands
        }
    }
    if (isPrice(unit.measure))
        throw InputError(text(TR("\"%1\" is not a price in %2"), excerpt(cell),
                              std::string(unit.inDollars ? "USD" : notation.currency.code)));
    throw InputError(*unit.symbol ? text(TR("\"%1\" is not a number in %2"), excerpt(cell), text(unit.symbol))
                                  : text(TR("\"%1\" is not a number"), excerpt(cell)));
}

bool isUnitOf(std::string_view words, const Unit& unit, const CurrencyInfo& currency)
{
    try {
        numberFrom("1", unit, {'.', std::string(words), currency});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

double degreesFrom(std::string_view cell, bool isLatitude)
{
    const auto refusal = [&] {
        return InputError(
            text(isLatitude ? TR("\"%1\" is not a latitude") : TR("\"%1\" is not a longitude"), excerpt(cell)));
    };
    std::string words = lowered(cell.substr(0, 100));
    const int compass = takeCompass(words, isLatitude);
    words = std::string(trimmed(words));
    const bool isNegative =
        (words.starts_with('-') && strip(words, "-")) || (words.starts_with("−") && strip(words, "−"));
    if (words.starts_with('+'))
        words.erase(0, 1);
    for (const char* mark : {"°", "º", "deg", "′", "″", "’", "”", "'", "\"", ":", "\u00a0"})
        while (strip(words, mark, " ")) {
        }
    std::ranges::replace(words, ',', '.');
    double degrees = 0;
    double share = 1;
    bool isWhole = true;
    for (std::string_view rest = trimmed(words); !rest.empty(); share /= 60) {
        const std::string_view part = rest.substr(0, rest.find(' '));
        double value = 0;
        const auto read = std::from_chars(part.data(), part.data() + part.size(), value);
        if (read.ec != std::errc() || read.ptr != part.data() + part.size() || (!isDigit(part[0]) && part[0] != '.') ||
            !isWhole || (share < 1 && value >= 60) || share < 1e-4)
            throw refusal();
        degrees += value * share;
        isWhole = part.find('.') == std::string_view::npos;
        rest = trimmed(rest.substr(part.size()));
    }
    if (share == 1 || (isNegative && compass != 0) || cell.size() > 100)
        throw refusal();
    return isNegative || compass < 0 ? -degrees : degrees;
}

std::pair<std::string_view, std::string_view> halvesOf(std::string_view position)
{
    if (position.starts_with('(') && position.ends_with(')'))
        position = position.substr(1, position.size() - 2);
    for (const std::string_view between : {";", "/", ", ", ",", " "})
        if (const std::size_t at = position.find(between);
            at != std::string_view::npos && at == position.rfind(between))
            return {trimmed(position.substr(0, at)), trimmed(position.substr(at + between.size()))};
    if (const std::size_t at = position.find_first_of("NS"); at != std::string_view::npos && at > 0)
        return {position.substr(0, at + 1), trimmed(position.substr(at + 1))};
    throw InputError(text(TR("\"%1\" is not a latitude and a longitude"), excerpt(position)));
}

bool flagFrom(std::string_view cell)
{
    const std::string word = squashed(cell);
    constexpr std::array yes{"yes", "y", "true", "1", "x", "ja", "wahr", "oui", "vrai"};
    constexpr std::array no{"no", "n", "false", "0", "nein", "falsch", "non", "faux"};
    if (std::ranges::count(yes, word) + std::ranges::count(no, word) == 0)
        throw InputError(text(TR("\"%1\" is neither yes nor no"), excerpt(cell)));
    return std::ranges::count(yes, word) > 0;
}

} // namespace rackatlas
