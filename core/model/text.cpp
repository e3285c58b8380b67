#include "core/model/text.h"

#include "core/model/format.h"

#include <algorithm>
#include <cctype>
#include <limits>
#include <numeric>
#include <set>

namespace rackatlas {
namespace {

std::string written(const Text::Argument& argument, const Language& language)
{
    if (const auto* number = std::get_if<Amount>(&argument))
        return format(*number, language);
    if (const auto* inner = std::get_if<Text>(&argument))
        return inner->in(language);
    return std::get<std::string>(argument);
}

bool sameLetter(char a, char b)
{
    return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// The letters to add, drop, change or swap. Those missing at the end of `word` count a quarter, as in "grid" for
/// "grid_mw", and so do those that follow the whole candidate, as in "latitude" for "lat".
double spellingDistance(std::string_view word, std::string_view candidate)
{
    word = word.substr(0, 200);
    std::vector<double> row(candidate.size() + 1);
    std::iota(row.begin(), row.end(), 0.0);
    std::vector<double> above = row;
    std::vector<double> twoAbove = row;
    for (std::size_t line = 0; line < word.size(); ++line) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = above[0] + 1;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const double changed = above[i - 1] + (sameLetter(word[line], candidate[i - 1]) ? 0 : 1);
            row[i] = std::min({changed, above[i] + 1, row[i - 1] + 1});
            if (line > 0 && i > 1 && word[line] == candidate[i - 2] && word[line - 1] == candidate[i - 1])
                row[i] = std::min(row[i], twoAbove[i - 2] + 1);
        }
    }
    double best = row.back();
    for (std::size_t i = 0; i < row.size(); ++i)
        best = std::min(best, row[i] + 0.25 * static_cast<double>(candidate.size() - i));
    if (candidate.size() >= 3 && std::ranges::equal(word.substr(0, candidate.size()), candidate, sameLetter))
        best = std::min(best, 0.25 * static_cast<double>(word.size() - candidate.size()));
    return best;
}

/// Near enough to be what was meant: a slip for every four letters.
bool isMisspelling(std::string_view word, std::string_view candidate)
{
    const auto letters = static_cast<double>(std::max(word.size(), candidate.size()));
    return !word.empty() && spellingDistance(word, candidate) <= std::max(1.0, letters / 4);
}

/// The few that are spelt most like `word`, in quotes.
std::string choicesLike(std::string_view word, const std::vector<std::string>& known)
{
    constexpr std::size_t mostListed = 10;
    std::set<std::pair<double, std::string_view>> ranked;
    for (const std::string& candidate : known)
        ranked.emplace(spellingDistance(word, candidate), candidate);
    std::string list;
    std::size_t listed = 0;
    for (const auto& [distance, candidate] : ranked) {
        if (listed++ == mostListed)
            return list + ", …";
        list += (list.empty() ? "\"" : ", \"") + excerpt(candidate) + '"';
    }
    return list;
}

/// U+0300 to U+033F, which macOS puts in file names. The word then looks like another that it does not equal.
bool hasCombiningAccent(std::string_view word)
{
    return word.find('\xCC') != std::string_view::npos;
}

} // namespace

std::string Text::in(const Language& language) const
{
    const std::string translated = language.translate(pattern);
    std::string result;
    for (std::size_t i = 0; i < translated.size(); ++i) {
        const auto index = static_cast<std::size_t>(translated[i + 1] - '1');
        if (translated[i] == '%' && index < arguments.size()) {
            result += written(arguments[index], language);
            ++i;
        } else {
            result += translated[i];
        }
    }
    return result;
}

Text listInWords(const std::vector<Text>& items, std::size_t mostNamed)
{
    if (items.size() < 2)
        return items.empty() ? Text() : items.front();
    const bool more = items.size() > mostNamed;
    const std::size_t named = more ? mostNamed : items.size() - 1;
    Text words = items.front();
    for (std::size_t index = 1; index < named; ++index)
        words = text(TR("%1, %2"), std::move(words), items[index]);
    return more ? text(TR("%1 and %2 more"), words, countOf(static_cast<double>(items.size() - named)))
                : text(TR("%1 and %2"), words, items.back());
}

Text listInWords(const std::vector<std::string>& names, std::size_t mostNamed)
{
    std::vector<Text> items(names.size());
    std::ranges::transform(names, items.begin(), [](const std::string& name) { return text("%1", name); });
    return listInWords(items, mostNamed);
}

bool isUtf8(std::string_view bytes)
{
    for (std::size_t i = 0; i < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[i++]);
        if (lead < 0x80U)
            continue;
        if (lead < 0xC2U || lead > 0xF4U)
            return false;
        const int more = 1 + (lead >= 0xE0U ? 1 : 0) + (lead >= 0xF0U ? 1 : 0);
        std::uint32_t code = lead & (0x3FU >> static_cast<unsigned>(more));
        for (int n = 0; n < more; ++n, ++i) {
            if (i == bytes.size() || (static_cast<unsigned char>(bytes[i]) & 0xC0U) != 0x80U)
                return false;
            code = (code << 6U) | (static_cast<unsigned char>(bytes[i]) & 0x3FU);
        }
        if ((more == 2 && code < 0x800) || (more == 3 && code < 0x10000) || code > 0x10FFFF ||
            (code >= 0xD800 && code < 0xE000))
            return false;
    }
    return true;
}

std::string excerpt(std::string_view word)
{
    std::size_t length = std::min<std::size_t>(word.size(), 80);
    while (length > 0 && length < word.size() && (static_cast<unsigned char>(word[length]) & 0xC0U) == 0x80U)
        --length;
    std::string result(word.substr(0, length));
    const bool readable = isUtf8(result);
    std::ranges::replace_if(
        result, [&](unsigned char letter) { return letter < ' ' || (!readable && letter > '~'); }, '?');
    return length < word.size() ? result + "…" : result;
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates)
{
    std::string best;
    double bestDistance = std::numeric_limits<double>::infinity();
    for (const std::string& candidate : candidates) {
        if (const double distance = spellingDistance(word, candidate); distance < bestDistance) {
            bestDistance = distance;
            best = candidate;
        }
    }
    return best;
}

InputError unknown(const char* kind, std::string_view word, const std::vector<std::string>& known)
{
    if (known.empty())
        return InputError(text(TR("unknown %1 \"%2\"; there are none"), text(kind), excerpt(word)));
    const std::string meant = nearest(word, known);
    if (hasCombiningAccent(word) != hasCombiningAccent(meant))
        return InputError(text(TR("unknown %1 \"%2\"; the nearest is \"%3\", and just one of the two writes an accent "
                                  "as a character of its own"),
                               text(kind), excerpt(word), meant));
    if (isMisspelling(word, meant))
        return InputError(text(TR("unknown %1 \"%2\"; the nearest is \"%3\""), text(kind), excerpt(word), meant));
    return InputError(
        text(TR("unknown %1 \"%2\"; the known ones are %3"), text(kind), excerpt(word), choicesLike(word, known)));
}

} // namespace rackatlas
