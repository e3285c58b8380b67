#include "core/editing/edits.h"

#include "core/editing/demand_edits.h"
#include "core/editing/fill.h"
#include "core/editing/naming.h"
#include "core/model/currency.h"
#include "core/model/references.h"
#include "core/model/sources.h"
#include "core/model/validation.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

double roundedTo(double value, double steps)
{
    return std::round(value * steps) / steps + 0.0;
}

void setBox(Hall& hall, const Box& box)
{
    const Point size = tidied(Point{box.width, box.depth});
    hall.width = size.x * metre;
    hall.depth = size.y * metre;
    hall.pose = {tidied(box.pose.centre), normalizedDegrees(box.pose.rotationDeg)};
}

std::vector<Waypoint> waypoints(const std::vector<GeoPoint>& via)
{
    std::vector<Waypoint> points(via.size());
    std::ranges::transform(via, points.begin(), [](GeoPoint point) { return Waypoint{tidied(point)}; });
    return points;
}

void checkNewName(const Trail& trail, const Value& name)
{
    const Crumb& object = trail.last();
    if (!object.list || name == Value(object.name()))
        return;
    if (object.list->isCatalogue())
        throw InputError(text(TR("the id of a catalogue entry cannot change, since racks and sites name it")));
    if (object.list->find(trail.parent().object, std::get<std::string>(name)))
        throw InputError(
            text(TR("another %1 is called \"%2\""), text(object.schema->noun), excerpt(std::get<std::string>(name))));
}

/// A figure that is typed into a catalogue entry is no longer its source's, until it is the built-in one again.
void creditTyping(const ChildList& list, void* entry, const Field& field, const Catalog& builtIn)
{
    const Field& sourceField = *list.schema->field("source");
    const std::string source = std::get<std::string>(sourceField.get(entry));
    if (source.empty() || (field.type != FieldType::Number && field.type != FieldType::Integer))
        return;
    std::string part = typedSource;
    const Plan shelf{.catalog = builtIn};
    if (const void* original = list.find(&shelf, list.schema->nameOf(entry));
        original && field.get(original) == field.get(entry))
        part = sourceOfField(std::get<std::string>(sourceField.get(original)), field);
    const std::string credited = withSourceOfField(source, field, part);
    sourceField.set(entry, credited.size() <= longestText ? credited : "Edited in this plan");
}

/// Sets a field of the object that the trail leads to, with what follows from it inside that object.
void setWithin(void* object, const Trail& trail, const Field& field, const Value& value, const Plan& plan,
               const Catalog& catalog)
{
    const bool differs = field.get(object) != value;
    field.set(object, value);
    if (const ChildList* list = trail.last().list; differs && list && list->isCatalogue())
        creditTyping(*list, object, field, catalog);
    if (trail.as<Demand>())
        completeDemand(*static_cast<Demand*>(object), plan, catalog);
    if (const auto checkWhole = trail.last().schema->checkWhole)
        checkWhole(object);
}

} // namespace

Point tidied(Point point)
{
    return {roundedTo(point.x, 1e3), roundedTo(point.y, 1e3)};
}

GeoPoint tidied(GeoPoint point)
{
    return {roundedTo(std::clamp(point.lat, -90.0, 90.0), 1e6), roundedTo(std::remainder(point.lon, 360.0), 1e6)};
}

Edited addSite(Plan plan, GeoPoint position, const Library& library)
{
    Site site{.uid = plan.newId(), .position = tidied(position)};
    site.place = library.atlas.placeAt(site.position);
    site.name = Names(plan.sites).like(nameFor(site.place, library.atlas));
    adoptFor(plan, {&Site::schema(), &site}, library.catalog);
    plan.sites.emplace_back(site);
    return {std::move(plan), {site.uid}};
}

Edited addHall(Plan plan, ObjectId site, const Box& box)
{
    Hall hall{.uid = plan.newId()};
    setBox(hall, box);
    return {withChanged<Site>(plan, site,
                              [&](Site& owner) {
                                  hall.name = Names(owner.halls).forHall();
                                  owner.halls.emplace_back(hall);
                              }),
            {hall.uid}};
}

Edited addRow(Plan plan, ObjectId hall, const Pose& pose, std::vector<Run> runs, const Library& library)
{
    Row row{.pose = {tidied(pose.centre), normalizedDegrees(pose.rotationDeg)}, .runs = std::move(runs)};
    adoptForAll(plan, {&Row::schema(), &row}, library.catalog);
    row.uid = plan.newId();
    return {withChanged<Hall>(plan, hall,
                              [&](Hall& owner) {
                                  row.name = Names(owner.rows).forRow();
                                  owner.rows.emplace_back(row);
                              }),
            {row.uid}};
}

Edited addLink(Plan plan, ObjectId from, ObjectId to, const std::vector<GeoPoint>& via)
{
    if (from == to || !plan.hasEnd(from) || !plan.hasEnd(to))
        throw InputError(text(TR("a link needs two different ends")));
    const Link link{.uid = plan.newId(),
                    .name = Names(plan.links).like(linkName(plan, from, to)),
                    .from = from,
                    .to = to,
                    .via = waypoints(via)};
    plan.links.emplace_back(link);
    return {std::move(plan), {link.uid}};
}

Plan setField(const Plan& plan, std::span<const ObjectId> ids, const Field& field, const Value& value,
              const Library& library)
{
    field.check(value, coinageOf(plan));
    Plan result = plan;
    for (const ObjectId id : ids) {
        const Trail trail = locate(result, id);
        if (!trail || trail.last().schema->field(field.key) != &field)
            throw InputError(text(TR("the object no longer exists")));
        const Schema& schema = *trail.last().schema;
        if (&field == &schema.fields.front())
            checkNewName(trail, value);
        if (field.type == FieldType::Cluster && isSet(value))
            checkCluster(*trail.within<Site>(), std::get<std::string>(value));
        const bool renamesCluster = trail.as<Cluster>() && &field == &schema.fields.front();
        const std::string oldName = renamesCluster ? trail.last().name() : "";
        const ObjectId site = renamesCluster ? trail.parent().id() : planId;
        Node changed;
        result = withEdited(result, id, [&](void* object) {
            setWithin(object, trail, field, value, plan, library.catalog);
            changed = schema.copy(object);
        });
        adoptFor(result, {&schema, changed.get()}, library.catalog);
        if (renamesCluster)
            result = withClusterRenamed(std::move(result), site, oldName, std::get<std::string>(value));
    }
    return withLinksRenamed(plan, withPlaces(std::move(result), library.atlas));
}

Plan setRacks(Plan plan, ObjectId row, const std::string& rackType, int count, const Library& library)
{
    Run::schema().field("count")->check(static_cast<double>(count));
    const Row* old = locate(plan, row).as<Row>();
    const RowPattern pattern = patternLike(plan, old ? *old : Row{}, rackType, library.catalog);
    return withChanged<Row>(plan, row, [&](Row& target) {
        // A row that faces north is read from its far end, so that its pods line up with those across the aisle.
        const bool turned = std::abs(normalizedDegrees(target.pose.rotationDeg)) > 90;
        const double growth = pattern.length(count) - lengthOf(target.runs, plan.catalog);
        target.pose.centre = tidied(target.pose.toParent({(turned ? -growth : growth) / 2, 0}));
        target.runs = pattern.runs(count);
        if (turned)
            std::ranges::reverse(target.runs);
    });
}

Plan resizeHall(const Plan& plan, ObjectId hall, const Box& box)
{
    return withChanged<Hall>(plan, hall, [&](Hall& target) {
        const Pose before = target.pose;
        setBox(target, box);
        const auto keepInPlace = [&](auto& parts) {
            for (auto& part : parts) {
                auto kept = *part;
                kept.pose.centre = tidied(target.pose.toLocal(before.toParent(kept.pose.centre)));
                part = std::move(kept);
            }
        };
        keepInPlace(target.rows);
        keepInPlace(target.airUnits);
    });
}

Plan setRoute(const Plan& plan, ObjectId link, const std::vector<GeoPoint>& via)
{
    return withChanged<Link>(plan, link, [&](Link& target) { target.via = waypoints(via); });
}

Plan removeObjects(const Plan& plan, std::span<const ObjectId> ids)
{
    return withoutLooseEnds(withRemoved(plan, ids));
}

} // namespace rackatlas
