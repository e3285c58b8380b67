// The part of records.h that imports sites, demand and hubs.

#include "core/atlas/geodesy.h"
#include "core/editing/demand_edits.h"
#include "core/editing/edits.h"
#include "core/editing/naming.h"
#include "core/exchange/import/locating.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rackatlas {
namespace {

/// Without the " (2)" that made it unique.
std::string wishOf(const std::string& name)
{
    const std::size_t open = name.rfind(" (");
    const bool isNumbered = open != std::string::npos && name.ends_with(')') &&
                            name.find_first_not_of("0123456789", open + 2) == name.size() - 1;
    return isNumbered ? name.substr(0, open) : name;
}

/// Empty if it is no plot of land that a site can have.
std::vector<Corner> parcelOf(const std::vector<GeoPoint>& outline, GeoPoint origin)
{
    const MapPoint centre = project(origin);
    const double scale = mapUnitsPerMetre(origin.lat);
    std::vector<Corner> corners;
    for (const GeoPoint point : outline) {
        const MapPoint own = project(point);
        const Point at = tidied(Point{std::remainder(own.x - centre.x, 1) / scale, (centre.y - own.y) / scale});
        if (std::max(std::abs(at.x), std::abs(at.y)) > farthestOffset)
            return {};
        if (corners.empty() || corners.back().at != at)
            corners.push_back({at});
    }
    return corners.size() < 3 ? std::vector<Corner>() : corners;
}

/// A row with a name of its own updates the object of that name. One whose name is missing or repeated updates that
/// which it made before: of a like name, and in the same place.
template <typename T>
class PlaceImport {
public:
    PlaceImport(Plan& plan, std::vector<Shared<T>>& objects, ImportKind kind, const Library& library, Tally& tally)
        : m_plan(plan),
          m_objects(objects),
          m_kind(kind),
          m_library(library),
          m_tally(tally),
          m_locator(library.atlas.cities(), tally),
          m_before(namesOf(objects)),
          m_taken(m_before)
    {
        for (std::size_t index = 0; index < objects.size(); ++index)
            m_unclaimed.emplace(spotOf(wishOf(objects[index]->name), objects[index]->position), index);
    }

    void add(std::span<const Record> records)
    {
        constexpr std::size_t most = 10'000;
        if (records.size() > most)
            throw InputError(text(TR("it has more than the limit of %1 places"), countOf(most)));
        for (const Record& record : records)
            ++m_uses[record.words("name")];
        for (const auto& [name, uses] : m_uses)
            if (uses == 1 && !name.empty())
                m_taken.add(name, 0);
        for (const Record& record : records)
            m_tally.at(record, [&] { addOne(record); });
    }

private:
    using Spot = std::tuple<std::string, double, double>;
    static Spot spotOf(const std::string& wish, GeoPoint at) { return {wish, at.lat, at.lon}; }

    /// Names that differ only in case or punctuation may be two places, so each object is matched once.
    std::optional<std::size_t> namesake(const std::string& name)
    {
        const std::optional<std::size_t> found = m_before.find(name);
        if (!found || (m_objects[*found]->name != name && m_uses.contains(m_objects[*found]->name)) ||
            !m_claimed.insert(*found).second)
            return std::nullopt;
        return found;
    }

    std::optional<std::size_t> madeBefore(const std::string& wish, GeoPoint at)
    {
        const auto [first, last] = m_unclaimed.equal_range(spotOf(wishOf(wish), at));
        for (auto item = first; item != last; ++item)
            if (m_claimed.insert(item->second).second)
                return item->second;
        return std::nullopt;
    }

    /// An outline round a site does not move it, since its halls would move too.
    std::optional<GeoPoint> positionOf(const Record& record, std::optional<GeoPoint> stands)
    {
        if (const std::optional<GeoPoint> given = Locator::given(record))
            return given;
        if (const std::optional<GeoPoint> middle = Locator::middleOf(record))
            return stands && distance(*stands, *middle) < 10 * kilometre ? stands : middle;
        return m_locator.lookedUp(record, stands);
    }

    void addOne(const Record& record)
    {
        std::string name = record.words("name");
        const bool isOwnName = !name.empty() && m_uses[name] == 1;
        std::optional<std::size_t> old = isOwnName ? namesake(name) : std::nullopt;
        const std::optional<GeoPoint> position =
            positionOf(record, old ? std::optional(m_objects[*old]->position) : std::nullopt);
        if (!position) {
            skip(record);
            return;
        }
        if (name.empty())
            name = record.words("customer") + (record.find("customer") && record.find("city") ? ", " : "") +
                   record.words("city");
        if (name.empty())
            name = nameFor(m_library.atlas.placeAt(*position), m_library.atlas);
        if (!isOwnName)
            old = madeBefore(name, *position);
        T object =
            old ? *m_objects[*old] : T{.uid = m_plan.newId(), .name = isOwnName ? name : uniqueName(name, record)};
        if (old && distance(object.position, *position) > kilometre)
            m_tally.remark(TR("Moved %1 by more than a kilometre (%2)."), *record.row, excerpt(object.name));
        object.position = *position;
        if (!m_positions.emplace(object.position.lat, object.position.lon).second)
            m_tally.remark(TR("Placed %1 exactly where an earlier row stands (%2)."), *record.row);
        fill(object, record, !old);
        if (old && object != *m_objects[*old])
            m_tally.remark(TR("Updated %1 (%2)."), *record.row, excerpt(object.name));
        m_tally.store(m_objects, old, object);
    }

    std::string uniqueName(const std::string& wish, const Record& record)
    {
        std::string name = m_taken.freeLike(wish);
        m_taken.add(name, 0);
        if (!record.find("name") && !record.find("city") && !record.find("customer"))
            m_tally.remark(TR("Named %1 after the nearest city, for want of a name (%2)."), *record.row, excerpt(name));
        else if (name != wish)
            m_tally.remark(TR("Numbered %1 whose name was taken (%2)."), *record.row, excerpt(name));
        return name;
    }

    void skip(const Record& record)
    {
        const std::string sought = record.words(record.find("city") ? "city" : "address");
        if (!record.row->shape.route.empty())
            m_tally.skip(TR("Skipped %1 for being routes, which can be imported as links (%2)."), *record.row);
        else if (!sought.empty())
            m_tally.skip(TR("Skipped %1 with no coordinates, and a city that the atlas lacks (%2)."), *record.row,
                         excerpt(sought));
        else
            m_tally.skip(TR("Skipped %1 with no position (%2)."), *record.row, excerpt(record.words("name")));
    }

    void fill(T& object, const Record& record, bool isNew)
    {
        if constexpr (std::is_same_v<T, Site>)
            object.candidate = object.candidate || m_kind == ImportKind::Candidates;
        setOwnValues(&object, record);
        if constexpr (std::is_same_v<T, Site>) {
            if (isNew || object.place.at != object.position)
                object.place = m_library.atlas.placeAt(object.position);
            if (std::vector<Corner> parcel = parcelOf(record.row->shape.outline, object.position); !parcel.empty()) {
                object.parcel = std::move(parcel);
                m_tally.remark(TR("Made %1 of the outlines the parcel of a site (%2)."), *record.row,
                               excerpt(object.name));
            } else if (!record.row->shape.outline.empty())
                m_tally.remark(
                    TR("Left out %1 outlines that enclose nothing, or reach over 50 km from their site (%2)."),
                    *record.row);
        } else if constexpr (std::is_same_v<T, Demand>) {
            completeDemand(object, m_plan, m_library.catalog);
        }
        if (T::schema().checkWhole)
            T::schema().checkWhole(&object);
        adoptFor(m_plan, {&T::schema(), &object}, m_library.catalog);
    }

    Plan& m_plan;
    std::vector<Shared<T>>& m_objects;
    ImportKind m_kind;
    const Library& m_library;
    Tally& m_tally;
    Locator m_locator;
    NameIndex m_before;
    NameIndex m_taken;
    std::map<std::string, int> m_uses;
    std::multimap<Spot, std::size_t> m_unclaimed;
    std::set<std::size_t> m_claimed;
    std::set<std::pair<double, double>> m_positions;
};

} // namespace

void importPlaces(Plan& plan, ImportKind kind, std::span<const Record> records, const Library& library, Tally& tally)
{
    if (kind == ImportKind::Demand)
        PlaceImport(plan, plan.demands, kind, library, tally).add(records);
    else if (kind == ImportKind::Hubs)
        PlaceImport(plan, plan.hubs, kind, library, tally).add(records);
    else
        PlaceImport(plan, plan.sites, kind, library, tally).add(records);
}

} // namespace rackatlas
