#include "core/atlas/regional_table.h"

#include "core/atlas/geodesy.h"
#include "core/atlas/packed.h"

#include <algorithm>
#include <stdexcept>

namespace rackatlas {
namespace {

constexpr const char* world = "world";

[[noreturn]] void reject(std::string_view problem, std::string_view subject)
{
    throw std::runtime_error("the built-in atlas has " + std::string(problem) + " \"" + std::string(subject) + '"');
}

} // namespace

RegionalTable::RegionalTable(std::string_view text)
{
    for (const std::vector<std::string_view>& row : tableRows(text)) {
        const std::string region(row.front());
        if (row.size() != 4 || region.empty())
            reject("a malformed row for", region);
        const Sourced<double> figure{numberIn(row[2]), std::string(row[3])};
        if (!row[1].empty())
            m_parts.push_back({region, shapeIn(row[1]), figure});
        else if (!m_regions.emplace(region, figure).second)
            reject("two rows for", region);
    }
    if (!m_regions.contains(world))
        reject("no row for", world);
}

const Sourced<double>& RegionalTable::at(GeoPoint point, const Territory& territory) const
{
    for (const Part& part : m_parts) {
        const bool inRegion = part.region == territory.country || part.region == territory.state;
        if (inRegion && std::visit([point](const auto& shape) { return shape.holds(point); }, part.shape))
            return part.figure;
    }
    for (const std::string* region : {&territory.state, &territory.country}) {
        if (const auto found = m_regions.find(*region); found != m_regions.end())
            return found->second;
    }
    return m_regions.at(world);
}

bool RegionalTable::Circle::holds(GeoPoint point) const
{
    return distance(centre, point) <= radius;
}

bool RegionalTable::Box::holds(GeoPoint point) const
{
    return southWest.lat <= point.lat && point.lat <= northEast.lat && southWest.lon <= point.lon &&
           point.lon <= northEast.lon;
}

RegionalTable::Shape RegionalTable::shapeIn(std::string_view cell)
{
    const std::vector<std::string_view> words = split(cell, ' ');
    const std::string_view kind = words.front();
    std::vector<double> numbers(words.size() - 1);
    std::transform(words.begin() + 1, words.end(), numbers.begin(), numberIn);
    if (kind == "circle" && numbers.size() == 3)
        return Circle{{numbers[0], numbers[1]}, numbers[2] * kilometre};
    if (kind == "box" && numbers.size() == 4)
        return Box{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    reject("an unknown kind of area,", cell);
}

} // namespace rackatlas
