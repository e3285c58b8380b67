#include "tests/support/random_edits.h"

#include "core/editing/clipboard.h"
#include "core/editing/fill.h"
#include "core/editing/fixes.h"
#include "core/editing/moves.h"
#include "core/editing/network_edits.h"
#include "core/editing/weather_files.h"
#include "core/evaluation/evaluator.h"
#include "core/model/validation.h"
#include "tests/support/files.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::test {
namespace {

constexpr std::array awkwardWords{"A",         "Hall 1", "a/b",   "~1", "~0/~",    "Zürich 東京", "'; DROP --",
                                  R"("%1" \)", " x ",    "halls", "0",  "links/A", "1e5",         ""};

std::vector<ObjectId> idsOfKind(const Plan& plan, const Schema* schema)
{
    std::vector<ObjectId> ids;
    walk(plan, [&](const Trail& trail) {
        if (trail.last().schema->hasIds() && (!schema || trail.last().schema == schema))
            ids.push_back(trail.last().id());
    });
    return ids;
}

/// The lists that no edit of its own adds to, such as a site's supplies and all of the catalogue's.
std::vector<OwnedList> otherLists()
{
    std::vector<OwnedList> lists;
    const std::array drawn{&Site::schema(), &Hall::schema(), &Row::schema(), &Link::schema()};
    for (const Schema* owner :
         {&Plan::schema(), &RackType::schema(), &Site::schema(), &Hall::schema(), &Offer::schema(), &Demand::schema()})
        for (const ChildList& list : owner->lists)
            if (std::ranges::count(drawn, list.schema) == 0)
                lists.push_back({owner, &list});
    return lists;
}

/// Whether the edit was made. A user's edit is refused in the same way.
bool attempt(Plan& plan, const std::function<Plan()>& edit)
{
    try {
        Plan next = edit();
        checkEdit(plan, next);
        if (next == plan)
            return false;
        plan = std::move(next);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

double RandomEdits::between(double low, double high)
{
    return low + (high - low) * static_cast<double>(m_random()) / 4294967296.0;
}

double RandomEdits::numberFor(const Field& field)
{
    const std::array numbers{field.min, field.max, between(field.min, field.max), between(field.min, field.max),
                             field.min + (field.max - field.min) * std::pow(10.0, between(-9, 0))};
    const double number = numbers[below(numbers.size())];
    return field.type == FieldType::Integer ? std::round(number) : number;
}

Value RandomEdits::valueFor(const Field& field, const Plan& plan)
{
    if (field.optional && below(8) == 0)
        return {};
    switch (field.type) {
    case FieldType::Flag:
        return below(2) == 0;
    case FieldType::Integer:
    case FieldType::Number:
        break;
    case FieldType::Months: {
        std::vector<double> numbers(12, numberFor(field));
        if (below(2) == 0)
            std::ranges::generate(numbers, [&] { return numberFor(field); });
        return numbers;
    }
    case FieldType::Series: {
        std::vector<double> numbers(8760, numberFor(field));
        std::fill_n(numbers.begin(), below(numbers.size()), numberFor(field));
        return numbers;
    }
    case FieldType::Date:
        return YearMonth{2020 + static_cast<int>(below(20)), 1 + static_cast<int>(below(12))}.spelt();
    case FieldType::Text:
        if (field.listsCountries)
            return std::string(std::array{"", "US", "EEA, GB", "CN, RU, BR"}.at(below(4)));
        return std::string(awkwardWords[below(awkwardWords.size())]);
    case FieldType::Choice:
        return std::string(field.choices[below(field.choices.size())].key);
    case FieldType::CatalogEntry: {
        const Plan offered{.catalog = offeredCatalog(plan, library().catalog)};
        const std::vector<std::string> ids = namesIn(*Plan::schema().list(field.refersTo), &offered);
        return ids.empty() ? Value() : ids[below(ids.size())];
    }
    case FieldType::End:
        return valueOf(anyEnd(plan));
    case FieldType::Sites: {
        std::vector<ObjectId> ids = idsOfKind(plan, &Site::schema());
        std::erase_if(ids, [&](ObjectId /*id*/) { return below(3) == 0; });
        return valueOf(ids);
    }
    case FieldType::Cluster: {
        const std::vector<ObjectId> ids = idsOfKind(plan, &Cluster::schema());
        return ids.empty() ? Value() : locate(plan, ids[below(ids.size())]).last().name();
    }
    }
    return numberFor(field);
}

template <typename T>
T RandomEdits::any(const Plan& plan)
{
    T object;
    for (const Field& field : T::schema().fields)
        field.set(&object, valueFor(field, plan));
    return object;
}

Node RandomEdits::anyNew(const Schema& schema, Plan& plan)
{
    const std::shared_ptr<void> object = schema.copy(schema.blank.get());
    for (const Field& field : schema.fields)
        if (field.required || below(3) > 0)
            field.set(object.get(), valueFor(field, plan));
    if (schema.hasIds())
        schema.setId(object.get(), plan.newId());
    adoptFor(plan, {&schema, object.get()}, library().catalog);
    return object;
}

/// One more object with an id, or a new content for a list of plain values.
Plan RandomEdits::withMoreIn(Plan plan, const OwnedList& place)
{
    const ChildList& list = *place.list;
    const ObjectId owner = anyId(plan, place.owner);
    std::vector<Node> items(list.schema->hasIds() ? 1 : below(5));
    std::ranges::generate(items, [&] { return anyNew(*list.schema, plan); });
    if (list.schema->hasIds())
        return withAdded(plan, owner, list, items.front());
    return withEdited(plan, owner, [&](void* object) { list.set(object, items); });
}

Plan RandomEdits::withAnyFix(const Plan& plan)
{
    std::vector<Finding> findings = evaluate(plan)->findings;
    std::erase_if(findings, [](const Finding& finding) { return !finding.fix; });
    if (findings.empty())
        return plan;
    const Finding& finding = findings[below(findings.size())];
    return applyFix(plan, finding.object, *finding.fix, library());
}

ObjectId RandomEdits::anyId(const Plan& plan, const Schema* schema)
{
    const std::vector<ObjectId> ids = idsOfKind(plan, schema);
    if (ids.empty())
        throw InputError(text("there is nothing of the kind to edit"));
    return ids[below(ids.size())];
}

ObjectId RandomEdits::anyEnd(const Plan& plan)
{
    return anyId(plan, plan.hubs.empty() || below(3) > 0 ? &Site::schema() : &Hub::schema());
}

std::vector<ObjectId> RandomEdits::someIds(const Plan& plan)
{
    const std::array kinds{&Site::schema(), &Hall::schema(), &Row::schema(), &Link::schema(),
                           static_cast<const Schema*>(nullptr)};
    std::vector<ObjectId> ids(1 + below(2));
    for (ObjectId& id : ids)
        id = anyId(plan, kinds[below(kinds.size())]);
    return ids;
}

std::string RandomEdits::anyRackType(const Plan& plan)
{
    return any<Run>(plan).rackType;
}

int RandomEdits::anyCount()
{
    return 1 + static_cast<int>(below(below(8) == 0 ? 400 : 40));
}

Point RandomEdits::anyPoint()
{
    return {between(-40, 40), between(-40, 40)};
}

Pose RandomEdits::anyPose()
{
    return {anyPoint(), below(2) == 0 ? 90.0 * static_cast<double>(below(4)) : between(-360, 360)};
}

Box RandomEdits::anyBox()
{
    return {anyPose(), between(1, 80), between(1, 80)};
}

std::vector<GeoPoint> RandomEdits::anyRoute(const Plan& plan)
{
    std::vector<GeoPoint> via(below(3));
    for (GeoPoint& point : via)
        point = any<Waypoint>(plan).position;
    return via;
}

std::vector<RandomEdits::Edit> RandomEdits::additions(const Plan& plan)
{
    const auto site = [&] { return anyId(plan, &Site::schema()); };
    const auto hall = [&] { return anyId(plan, &Hall::schema()); };
    const auto addOther = [&] {
        const std::vector<OwnedList> lists = otherLists();
        return withMoreIn(plan, lists[below(lists.size())]);
    };
    return {
        {"addOther", addOther},
        {"addOther", addOther},
        {"addOther", addOther},
        {"withWeatherFile", [&, site] { return withWeatherFile(plan, std::array{site()}, any<WeatherFile>(plan)); }},
        {"addSite", [&] { return addSite(plan, any<Waypoint>(plan).position, library()).plan; }},
        {"addHall", [&, site] { return addHall(plan, site(), anyBox()).plan; }},
        {"addRow",
         [&, hall] { return addRow(plan, hall(), anyPose(), {any<Run>(plan), any<Run>(plan)}, library()).plan; }},
        {"addLink", [&] { return addLink(plan, anyEnd(plan), anyEnd(plan), anyRoute(plan)).plan; }},
        {"addHub", [&] { return addHub(plan, any<Waypoint>(plan).position, library()).plan; }},
        {"addCluster", [&, site, hall] { return addCluster(plan, site(), std::array{hall()}).plan; }},
        {"addJob", [&] { return addJob(plan, static_cast<ModelPreset>(below(6)), someIds(plan)).plan; }},
        {"fill",
         [&, site, hall] {
             return fill(plan, below(2) == 0 ? site() : hall(), anyRackType(plan), anyCount(), library()).plan;
         }},
        {"duplicate", [&] { return duplicate(plan, someIds(plan), library()).plan; }},
        {"paste",
         [&, site, hall] {
             const PasteTarget target{any<Waypoint>(plan).position, site(), anyPoint(), hall(), anyPoint()};
             return paste(plan, copyObjects(plan, someIds(plan)), target, library()).plan;
         }},
    };
}

std::vector<RandomEdits::Edit> RandomEdits::changes(const Plan& plan)
{
    const auto setAnyField = [&] {
        const ObjectId id = below(2) == 0 ? anyId(plan, &Site::schema()) : anyId(plan);
        const std::vector<Field>& fields = locate(plan, id).last().schema->fields;
        const Field& field = fields[below(4) == 0 ? 0 : below(fields.size())];
        return setField(plan, std::array{id}, field, valueFor(field, plan), library());
    };
    std::vector<Edit> edits{
        {"setRacks",
         [&] { return setRacks(plan, anyId(plan, &Row::schema()), anyRackType(plan), anyCount(), library()); }},
        {"resizeHall", [&] { return resizeHall(plan, anyId(plan, &Hall::schema()), anyBox()); }},
        {"setRoute", [&] { return setRoute(plan, anyId(plan, &Link::schema()), anyRoute(plan)); }},
        {"removeObjects", [&] { return removeObjects(plan, someIds(plan)); }},
        {"moveSites", [&] { return moveSites(plan, someIds(plan), {between(-1, 1), between(-0.3, 0.3)}, library()); }},
        {"moveOnSite", [&] { return moveOnSite(plan, someIds(plan), anyPoint()); }},
        {"rotateObjects", [&] { return rotateObjects(plan, someIds(plan), anyPose().rotationDeg); }},
        {"applyFix", [&] { return withAnyFix(plan); }},
        {"markExisting",
         [&] {
             return withChanged<Hall>(plan, anyId(plan, &Hall::schema()), [](Hall& hall) { hall.existing = true; });
         }},
        {"withNewReferenceData", [&] { return withNewReferenceData(plan, library()); }},
    };
    edits.insert(edits.end(), 8, {"setField", setAnyField});
    return edits;
}

Plan RandomEdits::edited(Plan plan, int edits)
{
    std::vector<Edit> kinds = additions(plan);
    std::ranges::move(changes(plan), std::back_inserter(kinds));
    for (const Edit& kind : kinds)
        m_tally.try_emplace(kind.first, 0);
    while (edits > 0) {
        if (const Edit& kind = kinds[below(kinds.size())]; attempt(plan, kind.second)) {
            ++m_tally[kind.first];
            --edits;
        }
    }
    return plan;
}

Plan RandomEdits::plan(int edits)
{
    Plan start;
    for (const char* rackType : {"gb300-nvl72", "dgx-h100-x4"}) {
        const Edited placed = addSite(start, {between(-60, 70), between(-180, 180)}, library());
        start = fill(placed.plan, placed.added.front(), rackType, anyCount(), library()).plan;
    }
    return edited(addLink(start, start.sites[0]->uid, start.sites[1]->uid, {}).plan, edits);
}

Plan RandomEdits::withEveryFieldSet(Plan plan)
{
    for (const OwnedList& place : otherLists()) {
        // A weather file would keep the extremes of the atlas's climate from the models.
        int tries = place.list->schema == &WeatherFile::schema() && below(3) > 0 ? 0 : 50;
        while (tries > 0 && !attempt(plan, [&] { return withMoreIn(plan, place); }))
            --tries;
    }
    for (const ObjectId id : idsOfKind(plan, nullptr))
        for (const Field& field : locate(plan, id).last().schema->fields)
            attempt(plan, [&] { return setField(plan, std::array{id}, field, valueFor(field, plan), library()); });
    return plan;
}

Project RandomEdits::project()
{
    Project result{plan(10)};
    result = result.withScenario("Edited/~", edited(result.base, 12));
    result = result.withScenario("Every field", withEveryFieldSet(result.base));
    for (int edit = 0; edit < 6; ++edit) {
        try {
            result = withEdit(result, edited(result.base), {});
        } catch (const InputError&) {
            continue; // it would have broken a scenario
        }
    }
    return result;
}

} // namespace rackatlas::test
