#pragma once

#include "core/editing/library.h"
#include "core/exchange/value_json.h"
#include "core/exchange/weather_paths.h"

#include <map>

namespace rackatlas {

/// Runs `work`, and says of any InputError that it happened at `path`.
template <typename Work>
auto reading(const std::string& path, const Work& work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw path.empty() ? error : error.at(path);
    }
}

/// Throws InputError that says what was expected.
const Json::Array& arrayIn(const Json& json, const std::string& path);
const Json::Object& objectIn(const Json& json, const std::string& path);

/// Throws InputError, with the nearest key, unless it is an object with no other keys than these.
void checkKeys(const Json& json, const std::string& path, const std::vector<std::string>& keys);

/// A JSON object's members by their keys in a schema, such as "fabric/topology".
using Members = std::map<std::string, const Json*, std::less<>>;

/// Adds one member, or all those of a nested object. Throws InputError, with the nearest key, for a key that is neither
/// the schema's nor among `extras`.
void gather(const Schema& schema, const std::string& key, const Json& json, const std::string& path,
            const std::vector<std::string>& extras, Members& members);

/// Reads objects from JSON for one plan, which gives them ids, sites to refer to and catalogue entries.
class ObjectReader {
public:
    /// The plan's `lastId` must be at least as high as any "uid" in the JSON.
    ObjectReader(Plan& plan, const Catalog& builtIn, WeatherPaths& weather);

    /// Checked. Null resets the field. A weather file that is named by its path joins the plan.
    Value readValue(const Schema& schema, const Field& field, const Json& json, const std::string& path) const;

    /// The objects of a list. `owner` is the object that they will join, if it exists yet.
    std::vector<Node> readList(const ChildList& list, const Json& json, const std::string& path,
                               const void* owner = nullptr);

    /// Copies in the built-in entries that the plan's own entries name.
    void completeCatalog();

private:
    std::shared_ptr<void> readObject(const Schema& schema, const Json& json, const std::string& path);
    void readFields(const Schema& schema, void* object, const Members& members, const std::string& path) const;
    ObjectId idFrom(const Json* json, const std::string& path);
    void layOut(Hall& hall, const Members& members, const std::string& path);
    std::vector<Run> readFill(const Json& json, const std::string& path);

    Plan& m_plan;
    const Catalog& m_builtIn;
    WeatherPaths& m_weather;
    std::unordered_set<ObjectId> m_ids;
    double m_racksFilled = 0;
};

} // namespace rackatlas
