#include "core/atlas/city_table.h"

namespace rackatlas {

CityTable::CityTable(std::string bytes) : m_bytes(std::move(bytes))
{
    ByteReader reader(m_bytes);
    for (std::size_t left = reader.count(); left > 0; --left) {
        const std::string_view character = reader.text();
        foldings[character] = reader.text();
    }
    regions.resize(reader.count());
    for (Region& region : regions)
        region = {reader.text(), reader.text(), reader.text(), reader.text()};

    rows.resize(reader.count());
    spellings.resize(rows.size());
    for (std::string_view& text : spellings)
        text = reader.text();
    for (Row& row : rows)
        row.lon = reader.signedNumber();
    for (Row& row : rows)
        row.lat = reader.signedNumber();
    for (Row& row : rows) {
        row.region = static_cast<std::uint16_t>(reader.number());
        ByteReader::require(row.region < regions.size());
    }
    int population = 0;
    for (Row& row : rows) {
        population += reader.signedNumber();
        row.population = population;
    }
    for (Row& row : rows)
        row.labelStep = static_cast<std::uint8_t>(reader.number());
}

} // namespace rackatlas
