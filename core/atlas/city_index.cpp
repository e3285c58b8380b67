#include "core/atlas/city_index.h"

#include "core/atlas/packed.h"

#include <algorithm>
#include <span>

namespace rackatlas {
namespace {

constexpr std::size_t codesPerRegion = 3;
constexpr std::size_t longestQuery = 120;

std::string everydayCode(std::string_view country)
{
    if (country == "US")
        return "usa";
    if (country == "GB")
        return "uk";
    return country == "AE" ? "uae" : "";
}

/// The bytes in the UTF-8 character that starts with this one, up to three: no longer one is folded.
std::size_t characterSize(char first)
{
    const auto byte = static_cast<unsigned char>(first);
    if (byte < 0xc0)
        return 1;
    return byte < 0xe0 ? 2 : 3;
}

void appendFolded(std::string& key, char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        key += static_cast<char>(letter - 'A' + 'a');
    else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || (letter & 0x80) != 0)
        key += letter;
    else if (letter != '\'' && letter != '.' && letter != '`' && !key.empty() && key.back() != ' ')
        key += ' ';
}

/// Whether the text is a run of the region's codes and names, the last of which may be unfinished.
bool describes(std::string_view text, std::span<const std::string> keys)
{
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const std::string& key = keys[i];
        if (key == text || (i >= codesPerRegion && key.starts_with(text)))
            return true;
        if (!key.empty() && text.starts_with(key) && text[key.size()] == ' ' &&
            describes(text.substr(key.size() + 1), keys))
            return true;
    }
    return false;
}

} // namespace

CityIndex::CityIndex(const CityTable& table) : m_table(table)
{
    for (const std::string_view spellings : table.spellings) {
        m_starts.push_back(static_cast<std::uint32_t>(m_keys.size()));
        m_keys += '|';
        for (const std::string_view spelling : split(spellings, '|'))
            m_keys += folded(spelling) + '|';
    }
    m_starts.push_back(static_cast<std::uint32_t>(m_keys.size()));
    for (const CityTable::Region& region : table.regions)
        m_regionKeys.push_back({folded(region.stateCode), folded(region.countryCode), everydayCode(region.countryCode),
                                folded(region.stateName), folded(region.countryName)});
}

std::vector<std::size_t> CityIndex::search(std::string_view query, std::size_t most) const
{
    const std::string words = folded(query);
    if (words.empty() || words.size() > longestQuery)
        return {};

    // Any run of last words may be a qualifier, but a comma says where it starts.
    Matches matches;
    collect(words, "", most, matches);
    const std::size_t beforeComma = folded(query.substr(0, query.find(','))).size();
    for (std::size_t space = words.size() - 1; space > 0; --space)
        if (words[space] == ' ' && (beforeComma == words.size() || space >= beforeComma))
            collect(std::string_view(words).substr(0, space), std::string_view(words).substr(space + 1), most, matches);

    std::vector<std::size_t> found;
    for (const std::vector<std::size_t>& rank : matches)
        for (const std::size_t row : rank)
            if (found.size() < most && std::ranges::find(found, row) == found.end())
                found.push_back(row);
    return found;
}

/// In lower case, without diacritics, apostrophes and full stops, and with one space for other punctuation.
std::string CityIndex::folded(std::string_view text) const
{
    std::string key;
    while (!text.empty()) {
        std::string_view letters = text.substr(0, characterSize(text.front()));
        text.remove_prefix(letters.size());
        if (letters.size() > 1)
            if (const auto folding = m_table.foldings.find(letters); folding != m_table.foldings.end())
                letters = folding->second;
        for (const char letter : letters)
            appendFolded(key, letter);
    }
    if (key.ends_with(' '))
        key.pop_back();
    return key;
}

std::vector<bool> CityIndex::regionsCalled(std::string_view qualifier) const
{
    std::vector<bool> called(m_regionKeys.size());
    for (std::size_t region = 0; region < called.size(); ++region)
        called[region] = describes(qualifier, m_regionKeys[region]);
    return called;
}

void CityIndex::collect(std::string_view name, std::string_view qualifier, std::size_t most, Matches& matches) const
{
    const std::vector<bool> allowed = regionsCalled(qualifier);
    if (std::ranges::find(allowed, true) == allowed.end())
        return;
    std::array<std::size_t, 3> taken{};
    std::size_t row = 0;
    for (std::size_t at = m_keys.find(name); at != std::string::npos; at = m_keys.find(name, at + 1)) {
        const char before = m_keys[at - 1];
        if (before != '|' && before != ' ')
            continue;
        while (m_starts[row + 1] <= at)
            ++row;
        // "San Fr" is on the way to San Francisco sooner than it means places called San in France.
        const bool whole = m_keys[at + name.size()] == '|';
        std::size_t rank = 2;
        if (before == '|' && (whole || qualifier.empty()))
            rank = whole && qualifier.empty() ? 0 : 1;
        std::vector<std::size_t>& rows = matches.at(rank);
        if (taken.at(rank) < most && allowed[m_table.rows[row].region] && (rows.empty() || rows.back() != row)) {
            rows.push_back(row);
            ++taken.at(rank);
        }
    }
    for (std::vector<std::size_t>& rows : matches)
        std::ranges::sort(rows);
}

} // namespace rackatlas
