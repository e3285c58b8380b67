#include "core/atlas/markets.h"

#include "core/atlas/regional_table.h"

namespace rackatlas {

struct Markets::Tables {
    RegionalTable electricity;
    RegionalTable carbon;
    RegionalTable building;
};

Markets::Markets(Resources resources)
    : m_tables([read = std::move(resources)] {
          return std::make_shared<const Tables>(Tables{RegionalTable(read("atlas/power-prices.tsv")),
                                                       RegionalTable(read("atlas/carbon.tsv")),
                                                       RegionalTable(read("atlas/building-costs.tsv"))});
      })
{
}

Market Markets::at(GeoPoint point, const Territory& territory) const
{
    const Tables& tables = *m_tables;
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
