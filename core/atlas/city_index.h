#pragma once

#include "core/atlas/city_table.h"

#include <array>

namespace rackatlas {

/// Finds rows of the city table by name, as Cities::search describes. The table must outlive it.
class CityIndex {
public:
    explicit CityIndex(const CityTable& table);

    std::vector<std::size_t> search(std::string_view query, std::size_t most) const;

private:
    /// Rows whose name is the query, starts with it, or has a later word that does.
    using Matches = std::array<std::vector<std::size_t>, 3>;

    std::string folded(std::string_view text) const;
    std::vector<bool> regionsCalled(std::string_view qualifier) const;
    void collect(std::string_view name, std::string_view qualifier, std::size_t most, Matches& matches) const;

    const CityTable& m_table;
    /// Every row's folded spellings, each between two "|", and where each row starts.
    std::string m_keys;
    std::vector<std::uint32_t> m_starts;
    /// Each region's folded codes, then its folded names.
    std::vector<std::array<std::string, 5>> m_regionKeys;
};

} // namespace rackatlas
