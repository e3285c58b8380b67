#include "core/atlas/markets.h"

#include "core/atlas/regional_table.h"

#include <mutex>

namespace rackatlas {

struct Markets::Tables {
    Resources resources;
    std::once_flag read;
    RegionalTable electricity;
    RegionalTable carbon;
    RegionalTable building;
};

Markets::Markets(Resources resources) : m_tables(std::make_shared<Tables>())
{
    m_tables->resources = std::move(resources);
}

Market Markets::at(GeoPoint point, const Territory& territory) const
{
    Tables& tables = *m_tables;
    std::call_once(tables.read, [&tables] {
        tables.electricity = RegionalTable(tables.resources("atlas/power-prices.tsv"));
        tables.carbon = RegionalTable(tables.resources("atlas/carbon.tsv"));
        tables.building = RegionalTable(tables.resources("atlas/building-costs.tsv"));
    });
    const auto figure = [&]<typename Unit>(const RegionalTable& table, Unit unit) {
        const Sourced<double>& found = table.at(point, territory);
        return Sourced<Unit>{found.value * unit, found.source};
    };
    return {
        .electricity = figure(tables.electricity, dollar / kilowattHour),
        .carbon = figure(tables.carbon, gram / kilowattHour),
        .building = figure(tables.building, dollar / megawatt),
    };
}

} // namespace rackatlas
