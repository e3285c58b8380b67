#pragma once

#include "core/atlas/byte_reader.h"
#include "core/model/place.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace rackatlas {

/// The contents of atlas/cities.bin, which tools/atlas/cities.py describes. Its texts point into its own bytes.
class CityTable {
public:
    struct Region {
        std::string_view stateCode;
        std::string_view stateName;
        std::string_view countryCode;
        std::string_view countryName;
    };

    struct Row {
        int lon = 0;
        int lat = 0;
        int population = 0;
        std::uint16_t region = 0;
        /// The label shows once the world is 2^(step / 2) pixels wide. 0 marks a district of a city, which has none.
        std::uint8_t labelStep = 0;

        GeoPoint at() const { return {lat / packedUnitsPerDegree, lon / packedUnitsPerDegree}; }
    };

    explicit CityTable(std::string bytes);
    CityTable(const CityTable&) = delete;
    CityTable& operator=(const CityTable&) = delete;

    /// From a character to the plain letters that a search takes it for.
    std::unordered_map<std::string_view, std::string_view> foldings;
    std::vector<Region> regions;
    /// The most populous first.
    std::vector<Row> rows;
    /// For each row its name, then any other spellings, each after a "|".
    std::vector<std::string_view> spellings;

    std::string_view name(std::size_t row) const { return spellings[row].substr(0, spellings[row].find('|')); }

private:
    std::string m_bytes;
};

} // namespace rackatlas
