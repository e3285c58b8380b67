#include "core/database/tables.h"

#include "core/model/project.h"

#include <algorithm>

namespace rackatlas {
namespace {

struct Column {
    std::string name;
    std::string type;
};

std::string typeOf(const Field& field)
{
    std::string type = "TEXT";
    if (field.type == FieldType::Number)
        type = "REAL";
    else if (field.type == FieldType::Flag || field.type == FieldType::Integer || field.type == FieldType::End)
        type = "INTEGER";
    return field.optional ? type : type + " NOT NULL";
}

/// The objects that belong to the project, and to none of its plans.
std::array<const Schema*, 5> besidePlans()
{
    return {&View::schema(), &Pin::schema(), &Cover::schema(), &FloorPlan::schema(), &Landmark::schema()};
}

std::vector<Column> columnListOf(const Schema& schema, int version = formatVersion)
{
    std::vector<Column> columns{{"last_uid", "INTEGER NOT NULL"}};
    if (std::ranges::count(besidePlans(), &schema) > 0) {
        columns = {{"position", "INTEGER NOT NULL"}};
    } else if (&schema != &Plan::schema()) {
        columns = {{"scenario", "INTEGER"}, {"parent", "INTEGER NOT NULL"}, {"position", "INTEGER NOT NULL"}};
        if (schema.hasIds())
            columns.push_back({"uid", "INTEGER NOT NULL"});
    }
    for (const Field& field : schema.fields) {
        if (field.since > version)
            continue;
        std::string name(field.key);
        std::ranges::replace(name, '/', '_');
        columns.push_back({field.type == FieldType::End ? name + "_uid" : name, typeOf(field)});
    }
    return columns;
}

std::string definitionOf(const Schema& schema)
{
    std::string body;
    for (const Column& column : columnListOf(schema))
        body += (body.empty() ? "\n  \"" : ",\n  \"") + column.name + "\" " + column.type;
    return "CREATE TABLE \"" + std::string(schema.table) + "\" (" + body + "\n);\n";
}

void addLists(const Schema& schema, std::vector<const ChildList*>& lists)
{
    for (const ChildList& list : schema.lists) {
        lists.push_back(&list);
        addLists(*list.schema, lists);
    }
}

} // namespace

const std::vector<const ChildList*>& allLists()
{
    static const std::vector<const ChildList*> all = [] {
        std::vector<const ChildList*> lists;
        addLists(Plan::schema(), lists);
        return lists;
    }();
    return all;
}

std::string columnsOf(const Schema& schema, int version)
{
    std::string names;
    for (const Column& column : columnListOf(schema, version))
        names += (names.empty() ? "\"" : ", \"") + column.name + '"';
    return names;
}

std::string tableDefinitions()
{
    std::string sql = definitionOf(Plan::schema());
    for (const ChildList* list : allLists())
        sql += definitionOf(*list->schema);
    for (const Schema* schema : besidePlans())
        sql += definitionOf(*schema);
    return sql + R"(CREATE TABLE "scenarios" (
  "scenario" INTEGER PRIMARY KEY,
  "name" TEXT NOT NULL,
  "notes" TEXT NOT NULL,
  "compared" INTEGER NOT NULL,
  "frozen" TEXT
);
CREATE TABLE "scenario_losses" (
  "scenario" INTEGER NOT NULL,
  "path" TEXT NOT NULL,
  "value" TEXT NOT NULL
);
CREATE TABLE "scenario_removals" (
  "scenario" INTEGER NOT NULL,
  "uid" INTEGER NOT NULL
);
CREATE TABLE "scenario_changes" (
  "scenario" INTEGER NOT NULL,
  "uid" INTEGER NOT NULL,
  "key" TEXT NOT NULL,
  "value"
);
)";
}

} // namespace rackatlas
