#include "core/database/project_file.h"
#include "core/database/sqlite.h"
#include "core/database/tables.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

class ProjectWriter {
public:
    std::string write(const Project& project)
    {
        m_database.execute("PRAGMA application_id = " + std::to_string(applicationId) + "; PRAGMA user_version = " +
                           std::to_string(formatVersion) + "; BEGIN; " + tableDefinitions());
        writeObject(Plan::schema(), &project.base, {static_cast<double>(project.base.lastId)}, {});
        double number = 0;
        for (const Scenario& scenario : project.scenarios)
            writeScenario(scenario, ++number);
        writeAll(project.views);
        writeAll(project.pins);
        writeAll(std::vector{project.cover});
        double position = 0;
        for (const Shared<FloorPlan>& drawing : project.backdrop->floorPlans)
            writeObject(FloorPlan::schema(), drawing.get(), {++position}, {});
        writeAll(project.backdrop->landmarks);
        m_database.execute("COMMIT");
        return m_database.bytes();
    }

private:
    void insert(std::string_view table, const std::vector<Value>& row)
    {
        auto found = m_inserts.find(table);
        if (found == m_inserts.end()) {
            std::string marks = "?";
            for (std::size_t index = 1; index < row.size(); ++index)
                marks += ", ?";
            found = m_inserts
                        .emplace(table, m_database.prepare("INSERT INTO \"" + std::string(table) + "\" VALUES (" +
                                                           marks + ")"))
                        .first;
        }
        found->second.run(row);
    }

    void writeObject(const Schema& schema, const void* object, std::vector<Value> row, const Value& scenario)
    {
        for (const Field& field : schema.fields)
            row.push_back(field.get(object));
        insert(schema.table, row);
        for (const ChildList& list : schema.lists)
            writeList(list, list.get(object), schema.idOf(object), scenario);
    }

    void writeList(const ChildList& list, const std::vector<Node>& items, ObjectId parent, const Value& scenario)
    {
        double position = 0;
        for (const Node& item : items) {
            std::vector<Value> row{scenario, valueOf(parent), ++position};
            if (list.schema->hasIds())
                row.push_back(valueOf(list.schema->idOf(item.get())));
            writeObject(*list.schema, item.get(), std::move(row), scenario);
        }
    }

    template <typename T>
    void writeAll(const std::vector<T>& objects)
    {
        double position = 0;
        for (const T& object : objects)
            writeObject(T::schema(), &object, {++position}, {});
    }

    /// What a scenario adds stands in the ordinary tables under its number, and a change without a value names the
    /// list. A frozen one is told as changes to an empty plan.
    void writeScenario(const Scenario& scenario, double number)
    {
        const std::optional<Frozen>& frozen = scenario.frozen;
        insert("scenarios",
               {number, scenario.name, scenario.notes, scenario.compared, frozen ? Value(frozen->date) : Value()});
        for (const LostOverride& lost : scenario.lost)
            insert("scenario_losses", {number, lost.path, lost.value});
        const Overlay overlay = frozen ? diff({}, frozen->plan) : scenario.overlay;
        for (const ObjectId id : overlay.removals)
            insert("scenario_removals", {number, valueOf(id)});
        for (const Overlay::Change& change : overlay.changes)
            insert("scenario_changes", {number, valueOf(change.object), std::string(change.field->key), change.value});
        for (const Overlay::Items& items : overlay.items) {
            insert("scenario_changes", {number, valueOf(items.owner), std::string(items.list->key), {}});
            writeList(*items.list, items.nodes, items.owner, number);
        }
    }

    Database m_database;
    std::map<std::string_view, Statement> m_inserts;
};

} // namespace

std::string toDatabase(const Project& project)
{
    return ProjectWriter().write(project.tidied());
}

} // namespace rackatlas
