#include "core/exchange/presentation_json.h"

#include "core/exchange/object_reader.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Empty if it is not given.
std::string textIn(const Json& json, const char* key)
{
    const Json* member = json.given(key);
    if (member && !member->as<std::string>())
        throw InputError(text(TR("it must be text in quotes"))).at(key);
    return member ? *member->as<std::string>() : std::string();
}

/// Objects are named by their paths, which the caller reads.
template <typename T>
T plainFieldsFrom(const Json& json, const std::string& path, std::vector<std::string> keys = {})
{
    for (const Field& field : T::schema().fields)
        keys.emplace_back(field.key);
    checkKeys(json, path, keys);
    T object;
    for (const Field& field : T::schema().fields) {
        const Json* member = json.given(field.key);
        if (field.required && field.type == FieldType::Number && !member)
            throw InputError(text(TR("the key \"%1\" is missing"), std::string(field.key))).at(path);
        if (field.type == FieldType::End || !member)
            continue;
        const Value value = plainValue(*member);
        reading(joinedPath(path, field.key), [&] { field.check(value); });
        field.set(&object, value);
    }
    return object;
}

template <typename T>
Json plainFieldsOf(const T& object)
{
    Json json;
    for (const Field& field : T::schema().fields) {
        const Value value = field.get(&object);
        if (field.type != FieldType::End && isSet(value) && value != Value(std::string()) && value != Value(false))
            json.add(std::string(field.key), plainJson(value));
    }
    return json;
}

View viewFrom(const Json& json, const std::string& path, const Project& project)
{
    View view = plainFieldsFrom<View>(json, path);
    reading(path, [&] {
        const Plan plan = project.plan(view.scenario);
        const std::string subject = textIn(json, "subject");
        const Followed found = reading("subject", [&] { return follow(plan, subject); });
        if (!found.rest.empty())
            throw InputError(text(TR("subject: \"%1\" is not a path such as sites/Ashburn"), excerpt(subject)));
        view.subject = found.trail.last().id();
    });
    return view;
}

Pin pinFrom(const Json& json, const Project& project)
{
    const Plan plan = project.plan(textIn(json, "scenario"));
    const std::string input = textIn(json, "input");
    if (input.empty())
        throw InputError(text(TR("it needs an \"input\", such as finance/discount_rate")));
    const Followed found = follow(plan, input);
    const Schema& schema = *found.trail.last().schema;
    const Field* field = schema.field(found.rest);
    if (!field || !canBePinned(*field)) {
        std::vector<std::string> keys;
        for (const Field& candidate : schema.fields)
            if (canBePinned(candidate))
                keys.emplace_back(candidate.key);
        throw unknown(TR("numeric input"), found.rest, keys);
    }
    const auto endAt = [&](const char* key) -> std::optional<double> {
        const Json* end = json.given(key);
        if (!end)
            return std::nullopt;
        reading(key, [&] { field->check(plainValue(*end)); });
        return *end->as<double>();
    };
    return {found.trail.last().id(), found.rest, endAt("low"), endAt("high")};
}

/// Names an object by its path in the base, or else in the first scenario that has it.
void addPath(Json& json, const char* key, ObjectId object, const std::string& field, const Project& project)
{
    std::string scenario;
    Plan plan = project.base;
    for (auto next = project.scenarios.begin(); !locate(plan, object); ++next)
        plan = project.plan(scenario = next->name);
    json.add(key, {joinedPath(locate(plan, object).path(), field)});
    if (!scenario.empty())
        json.add("scenario", {scenario});
}

Json jsonOf(const Pin& pin, const Project& project)
{
    Json json;
    addPath(json, "input", pin.object, pin.key, project);
    if (pin.low)
        json.add("low", {*pin.low});
    if (pin.high)
        json.add("high", {*pin.high});
    return json;
}

Json::Array itemsAt(const Json& json, const std::string& key)
{
    const Json* list = json.given(key);
    return list ? arrayIn(*list, key) : Json::Array();
}

FloorPlan floorPlanFrom(const Json& json, const std::string& path, const Project& project)
{
    auto drawing = plainFieldsFrom<FloorPlan>(json, path, {"scenario"});
    reading(path, [&] {
        const Plan plan = project.plan(textIn(json, "scenario"));
        const std::string hall = textIn(json, "hall");
        const Followed found = reading("hall", [&] { return follow(plan, hall); });
        if (!found.rest.empty() || found.trail.last().schema != &Hall::schema())
            throw InputError(text(TR("hall: \"%1\" is not a path such as sites/Ashburn/halls/A"), excerpt(hall)));
        drawing.hall = found.trail.last().id();
    });
    return drawing;
}

Backdrop backdropFrom(const Json& json, const Project& project)
{
    Backdrop backdrop;
    for (const Json& item : itemsAt(json, "floor_plans"))
        if (const std::size_t count = backdrop.floorPlans.size(); count <= mostFloorPlans)
            backdrop.floorPlans.emplace_back(floorPlanFrom(item, "floor_plans/" + std::to_string(count), project));
    for (const Json& item : itemsAt(json, "landmarks"))
        if (const std::size_t count = backdrop.landmarks.size(); count <= mostLandmarks)
            backdrop.landmarks.push_back(plainFieldsFrom<Landmark>(item, "landmarks/" + std::to_string(count)));
    return backdrop;
}

void addBackdrop(Json& json, const Project& project)
{
    Json::Array drawings;
    for (const Shared<FloorPlan>& drawing : project.backdrop->floorPlans)
        addPath(drawings.emplace_back(plainFieldsOf(*drawing)), "hall", drawing->hall, {}, project);
    Json::Array landmarks;
    for (const Landmark& landmark : project.backdrop->landmarks)
        landmarks.push_back(plainFieldsOf(landmark));
    if (!drawings.empty())
        json.add("floor_plans", {std::move(drawings)});
    if (!landmarks.empty())
        json.add("landmarks", {std::move(landmarks)});
}

} // namespace

void readPresentation(const Json& json, Project& project)
{
    // One past a limit is enough for the check of the whole to refuse.
    for (const Json& item : itemsAt(json, "views"))
        if (project.views.size() <= mostViews)
            project.views.push_back(viewFrom(item, "views/" + std::to_string(project.views.size()), project));
    for (const Json& item : itemsAt(json, "pins")) {
        const std::string path = "pins/" + std::to_string(project.pins.size());
        checkKeys(item, path, {"input", "scenario", "low", "high"});
        if (project.pins.size() <= mostPins)
            project.pins.push_back(reading(path, [&] { return pinFrom(item, project); }));
    }
    if (const Json* cover = json.given("cover"))
        project.cover = plainFieldsFrom<Cover>(*cover, "cover");
    project.backdrop = backdropFrom(json, project);
}

void addPresentation(Json& json, const Project& project)
{
    Json::Array views;
    for (const View& view : project.views) {
        Json& item = views.emplace_back(plainFieldsOf(view));
        if (view.subject != planId)
            item.add("subject", {locate(project.plan(view.scenario), view.subject).path()});
    }
    Json::Array pins(project.pins.size());
    std::ranges::transform(project.pins, pins.begin(), [&](const Pin& pin) { return jsonOf(pin, project); });
    if (!views.empty())
        json.add("views", {std::move(views)});
    if (!pins.empty())
        json.add("pins", {std::move(pins)});
    if (Json cover = plainFieldsOf(project.cover); !cover.isNull())
        json.add("cover", std::move(cover));
    addBackdrop(json, project);
}

} // namespace rackatlas
