#include "core/database/project_file.h"
#include "core/database/sqlite.h"
#include "core/database/tables.h"
#include "core/model/validation.h"

#include <cmath>
#include <map>

namespace rackatlas {
namespace {

std::uint32_t numberFrom(const Value& value)
{
    const auto* number = std::get_if<double>(&value);
    if (!number || *number < 0 || *number > highestSavedId || *number != std::floor(*number))
        throw InputError(text(TR("the project file is damaged: an id is not a whole number in range")));
    return static_cast<std::uint32_t>(*number);
}

/// SQLite has neither flags nor lists.
Value checked(const Field& field, Value value)
{
    if (field.type == FieldType::Flag && (value == Value(0.0) || value == Value(1.0)))
        value = value == Value(1.0);
    else if (const auto* json = std::get_if<std::string>(&value);
             json &&
             (field.type == FieldType::Months || field.type == FieldType::Series || field.type == FieldType::Sites))
        value = numbersIn(*json);
    try {
        field.check(value);
    } catch (const InputError& error) {
        throw error.at(std::string(field.key));
    }
    return value;
}

std::string textFrom(const Value& value)
{
    return std::get<std::string>(checked(notesField(), value));
}

class ProjectReader {
public:
    explicit ProjectReader(std::string_view bytes) : m_database(bytes), m_size(bytes.size()) {}

    Project read()
    {
        checkHeader();
        for (const ChildList* list : allLists())
            if (list->since <= m_version)
                readTable(*list);
        Project project{readPlan()};
        checkPlan(project.base);
        readScenarios(project);
        if (m_version >= presentationSince)
            readPresentation(project);
        if (!m_lists.empty())
            throw InputError(text(TR("the project file is damaged: the table \"%1\" has rows whose parent is missing"),
                                  std::string(std::get<0>(m_lists.begin()->first)->schema->table)));
        checkScenarios(project);
        checkPresentation(project);
        return project;
    }

private:
    /// A list, the number of its scenario (0 for the base) and its owner.
    using ListKey = std::tuple<const ChildList*, std::uint32_t, std::uint32_t>;

    void checkHeader()
    {
        if (m_database.ask("PRAGMA application_id") != Value(double{applicationId}))
            throw InputError(text(TR("it is an SQLite database, but not a RackAtlas project")));
        const double version = std::get<double>(m_database.ask("PRAGMA user_version"));
        if (version > formatVersion)
            throw InputError(text(TR("it was saved by a newer RackAtlas, in format %1; this one reads up to format %2"),
                                  countOf(version), countOf(formatVersion)));
        // SQLite would fill the rest of the last page with zeros.
        if (std::fmod(static_cast<double>(m_size), std::get<double>(m_database.ask("PRAGMA page_size"))) != 0)
            throw InputError(text(TR("the project file is damaged: it ends in the middle of a page")));
        checkSize();
        if (const Value verdict = m_database.ask("PRAGMA quick_check(1)"); version < 1 || verdict != Value("ok"))
            throw InputError(text(TR("the project file is damaged: it fails SQLite's integrity check")));
        m_version = static_cast<int>(version);
        // Read as the older format that it claims to be, it would lose all that the newer one adds.
        for (const ChildList* list : allLists())
            checkHasNo(*list->schema, list->since);
        checkHasNo(FloorPlan::schema(), backdropSince);
    }

    /// Before anything is read or checked that takes time or memory by the row.
    void checkSize()
    {
        constexpr double mostRows = 5e6;
        const auto rowsIn = [this](std::string_view table, const std::string& which, double most) {
            return hasTable(table) ? std::get<double>(m_database.ask("SELECT count(*) FROM (SELECT 1 FROM \"" +
                                                                     std::string(table) + "\" " + which + " LIMIT " +
                                                                     std::to_string(std::lround(most) + 1) + ")"))
                                   : 0;
        };
        const auto check = [&](std::string_view table, const std::string& which, std::size_t limit) {
            if (const auto most = static_cast<double>(limit); rowsIn(table, which, most) > most)
                throw InputError(text(TR("there are more than the limit of %1"), countOf(most))).at(std::string(table));
        };
        for (const ChildList& list : Plan::schema().lists)
            check(list.schema->table, R"(WHERE "scenario" IS NULL)", list.limit);
        for (const auto& [schema, limit] : {std::pair(&View::schema(), mostViews),
                                            {&Pin::schema(), mostPins},
                                            {&FloorPlan::schema(), mostFloorPlans},
                                            {&Landmark::schema(), mostLandmarks}})
            check(schema->table, {}, limit);
        double rows = rowsIn("scenario_changes", {}, mostRows);
        for (const ChildList* list : allLists())
            if (rows += rowsIn(list->schema->table, {}, mostRows - rows); rows > mostRows)
                throw InputError(text(TR("the project file has more than the limit of %1 rows"), countOf(mostRows)));
    }

    void checkHasNo(const Schema& schema, int since)
    {
        if (since > m_version && hasTable(schema.table))
            throw InputError(text(TR("the project file is damaged: it is marked as format %1, but has the table "
                                     "\"%2\" of format %3"),
                                  countOf(m_version), std::string(schema.table), countOf(since)));
    }

    bool hasTable(std::string_view name)
    {
        return m_database.ask("SELECT count(*) FROM sqlite_master WHERE name = '" + std::string(name) + "'") !=
               Value(0.0);
    }

    void readFields(const Schema& schema, void* object, const Statement& row, int column) const
    {
        for (const Field& field : schema.fields)
            if (field.since <= m_version)
                field.set(object, checked(field, row.column(column++)));
    }

    void readTable(const ChildList& list)
    {
        const Schema& schema = *list.schema;
        const std::string table(schema.table);
        Statement rows = m_database.prepare("SELECT rowid, " + columnsOf(schema, m_version) + " FROM \"" + table +
                                            R"(" ORDER BY "position", rowid)");
        while (rows.next()) {
            try {
                const std::shared_ptr<void> object = schema.copy(schema.blank.get());
                if (schema.hasIds())
                    schema.setId(object.get(), static_cast<ObjectId>(numberFrom(rows.column(4))));
                readFields(schema, object.get(), rows, schema.hasIds() ? 5 : 4);
                m_lists[{&list, isSet(rows.column(1)) ? numberFrom(rows.column(1)) : 0, numberFrom(rows.column(2))}]
                    .push_back(object);
            } catch (const InputError& error) {
                throw InputError(text(TR("table \"%1\", row %2: %3"), table, std::to_string(numberFrom(rows.column(0))),
                                      error.message()));
            }
        }
    }

    /// Takes a list's objects out of those that were read, each with all that lies under it.
    std::vector<Node> takeList(const ChildList& list, std::uint32_t scenario, ObjectId owner)
    {
        auto taken = m_lists.extract({&list, scenario, static_cast<std::uint32_t>(owner)});
        if (!taken)
            return {};
        for (const std::shared_ptr<void>& object : taken.mapped())
            takeChildren(*list.schema, object.get(), scenario);
        return {taken.mapped().begin(), taken.mapped().end()};
    }

    void takeChildren(const Schema& schema, void* object, std::uint32_t scenario)
    {
        for (const ChildList& list : schema.lists)
            list.set(object, takeList(list, scenario, schema.idOf(object)));
    }

    Plan readPlan()
    {
        Statement row = m_database.prepare("SELECT " + columnsOf(Plan::schema(), m_version) + R"( FROM "plan")");
        if (!row.next())
            throw InputError(text(TR("the project file is damaged: the table \"plan\" is empty")));
        Plan plan{.lastId = numberFrom(row.column(0))};
        readFields(Plan::schema(), &plan, row, 1);
        takeChildren(Plan::schema(), &plan, 0);
        return plan;
    }

    void readScenarios(Project& project)
    {
        const bool hasMore = m_version >= presentationSince;
        Statement rows = m_database.prepare(std::string(R"(SELECT "scenario", "name")") +
                                            (hasMore ? R"(, "notes", "compared", "frozen")" : "") +
                                            R"( FROM "scenarios" ORDER BY "scenario")");
        while (rows.next()) {
            const std::uint32_t number = numberFrom(rows.column(0));
            const Value name = checked(Site::schema().fields.front(), rows.column(1));
            project = project.withScenario(std::get<std::string>(name), project.base);
            Scenario& scenario = project.scenarios.back();
            if (hasMore) {
                scenario.notes = textFrom(rows.column(2));
                scenario.compared =
                    std::get<bool>(checked({.key = "compared", .type = FieldType::Flag}, rows.column(3)));
                scenario.lost = readLosses(number);
            }
            if (hasMore && isSet(rows.column(4)))
                scenario.frozen = readFrozen(number, textFrom(rows.column(4)));
            else
                scenario.overlay = readOverlay(number, project.base);
        }
    }

    Frozen readFrozen(std::uint32_t scenario, const std::string& date)
    {
        try {
            checkDate(date);
        } catch (const InputError& error) {
            throw error.at("scenarios: frozen");
        }
        return {date, resolve({}, readOverlay(scenario, {}))};
    }

    std::vector<LostOverride> readLosses(std::uint32_t scenario)
    {
        Statement rows = m_database.prepare(R"(SELECT "path", "value" FROM "scenario_losses" WHERE "scenario" = )" +
                                            std::to_string(scenario) + " ORDER BY rowid");
        std::vector<LostOverride> lost;
        while (rows.next())
            lost.push_back({textFrom(rows.column(0)), textFrom(rows.column(1))});
        return lost;
    }

    template <typename T>
    std::vector<T> readAll()
    {
        const std::string table(T::schema().table);
        Statement rows = m_database.prepare("SELECT " + columnsOf(T::schema(), m_version) + " FROM \"" + table +
                                            R"(" ORDER BY "position", rowid)");
        std::vector<T> objects;
        try {
            while (rows.next())
                readFields(T::schema(), &objects.emplace_back(), rows, 1);
        } catch (const InputError& error) {
            throw InputError(
                text(TR("table \"%1\", row %2: %3"), table, std::to_string(objects.size()), error.message()));
        }
        return objects;
    }

    void readPresentation(Project& project)
    {
        project.views = readAll<View>();
        project.pins = readAll<Pin>();
        if (const std::vector<Cover> covers = readAll<Cover>(); !covers.empty())
            project.cover = covers.front();
        if (m_version < backdropSince)
            return;
        Backdrop backdrop{.landmarks = readAll<Landmark>()};
        for (FloorPlan& drawing : readAll<FloorPlan>())
            backdrop.floorPlans.emplace_back(std::move(drawing));
        project.backdrop = std::move(backdrop);
    }

    Overlay readOverlay(std::uint32_t scenario, const Plan& base)
    {
        const std::string ofScenario = R"( WHERE "scenario" = )" + std::to_string(scenario) + " ORDER BY rowid";
        Overlay overlay;
        Statement removals = m_database.prepare(R"(SELECT "uid" FROM "scenario_removals")" + ofScenario);
        while (removals.next())
            overlay.removals.push_back(static_cast<ObjectId>(numberFrom(removals.column(0))));
        Statement changes = m_database.prepare(R"(SELECT "uid", "key", "value" FROM "scenario_changes")" + ofScenario);
        while (changes.next()) {
            const auto id = static_cast<ObjectId>(numberFrom(changes.column(0)));
            const Trail trail = locate(base, id);
            const Value column = changes.column(1);
            const std::string key = std::holds_alternative<std::string>(column) ? std::get<std::string>(column) : "";
            if (const Field* field = trail ? trail.last().schema->field(key) : nullptr)
                overlay.changes.push_back({id, field, checked(*field, changes.column(2))});
            else if (const ChildList* list = trail ? trail.last().schema->list(key) : nullptr)
                overlay.items.push_back({id, list, takeList(*list, scenario, id)});
            else
                throw InputError(
                    text(TR("the project file is damaged: a scenario changes \"%1\" of something that has none"),
                         excerpt(key)));
        }
        return overlay;
    }

    Database m_database;
    std::size_t m_size;
    int m_version = 0;
    std::map<ListKey, std::vector<std::shared_ptr<void>>> m_lists;
};

} // namespace

bool looksLikeDatabase(std::string_view bytes)
{
    return bytes.starts_with("SQLite format 3");
}

Project fromDatabase(std::string_view bytes)
{
    if (!looksLikeDatabase(bytes))
        throw InputError(text(bytes.empty() ? TR("it is empty, not a RackAtlas project")
                                            : TR("it is not a RackAtlas project, or its start is damaged")));
    return ProjectReader(bytes).read();
}

} // namespace rackatlas
