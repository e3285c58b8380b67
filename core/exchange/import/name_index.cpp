#include "core/exchange/import/name_index.h"

#include "core/exchange/import/table.h"

#include <algorithm>

namespace rackatlas {

void NameIndex::add(const std::string& name, std::size_t index)
{
    if (m_exact.emplace(name, index).second)
        m_loose.emplace(squashed(name), index);
}

std::optional<std::size_t> NameIndex::find(const std::string& name) const
{
    if (const auto found = m_exact.find(name); found != m_exact.end())
        return found->second;
    const std::string key = squashed(name);
    return !key.empty() && m_loose.count(key) == 1 ? std::optional(m_loose.find(key)->second) : std::nullopt;
}

std::vector<std::string> NameIndex::names() const
{
    std::vector<std::string> all(m_exact.size());
    std::ranges::transform(m_exact, all.begin(), [](const auto& item) { return item.first; });
    return all;
}

std::string NameIndex::freeLike(const std::string& wish)
{
    std::string name = wish;
    for (int& number = m_lastNumber.emplace(wish, 1).first->second; m_exact.contains(name);)
        name = wish + " (" + std::to_string(++number) + ')';
    return name;
}

} // namespace rackatlas
