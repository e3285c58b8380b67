#include "app/commands.h"
#include "core/database/files.h"
#include "core/editing/backdrop_edits.h"
#include "core/exchange/import/importer.h"
#include "core/exchange/projects.h"

#include <algorithm>
#include <iostream>

namespace rackatlas {
namespace {

template <typename T>
std::optional<T> chosen(const std::string& given, const char* option,
                        const std::array<std::pair<const char*, T>, 2>& choices)
{
    if (given.empty())
        return std::nullopt;
    for (const auto& [word, value] : choices)
        if (given == word)
            return value;
    throw unknown(TR("choice"), given, {choices[0].first, choices[1].first}).at(option);
}

const SourceTable& tableOf(const std::vector<SourceTable>& tables, const ImportRequest& request,
                           std::optional<ImportKind> kind, const CurrencyInfo& currency)
{
    if (request.sheet.empty())
        return tables[tableToImport(tables, kind, currency)];
    std::vector<std::string> names;
    for (const SourceTable& table : tables)
        if (names.emplace_back(table.name) == request.sheet)
            return table;
    throw unknown(TR("sheet"), request.sheet, names);
}

/// From "HEADING=KEY". A heading that no key is known for may be in a row that was not taken for the headings.
void assign(Mapping& mapping, const SourceTable& table, const std::string& wish)
{
    const std::size_t sign = wish.rfind('=');
    if (sign == std::string::npos)
        throw InputError(text(TR("--column: \"%1\" is not HEADING=KEY"), excerpt(wish)));
    const std::string key = wish.substr(sign + 1);
    if (!key.empty() && !targetOf(mapping.kind, key)) {
        std::vector<std::string> keys(targetsOf(mapping.kind).size());
        std::ranges::transform(targetsOf(mapping.kind), keys.begin(),
                               [](const Target& target) { return std::string(target.key); });
        throw unknown(TR("key"), key, keys).at("--column");
    }
    const std::vector<std::string>& headings = table.rows[mapping.headings].cells;
    const auto found = std::ranges::find(headings, wish.substr(0, sign));
    if (found == headings.end())
        throw unknown(TR("heading"), wish.substr(0, sign), headings).at("--column");
    mapping.assign(static_cast<std::size_t>(found - headings.begin()), key);
}

/// Gives what there is to say of it.
std::string importFile(Project& project, Plan& plan, const std::string& path, const ImportRequest& request)
{
    std::optional<ImportKind> kind =
        request.kind.empty() ? std::nullopt : std::optional(importKindCalled(request.kind));
    const CurrencyInfo& currency = currencyOf(plan);
    const std::vector<SourceTable> tables = openTables(path);
    const SourceTable& table = tableOf(tables, request, kind, currency);
    kind = kind ? kind : kindOf(table, pathFrom(path).stem().string(), currency);
    if (!kind)
        throw InputError(text(TR("its headings do not say what it lists; give --as, and --column for each heading")));
    Mapping mapping = mappingFor(table, *kind, currency);
    mapping.decimal = chosen<char>(request.decimal, "--decimal", {{{"point", '.'}, {"comma", ','}}});
    mapping.dates = chosen<DateOrder>(request.dates, "--dates",
                                      {{{"day-first", DateOrder::DayFirst}, {"month-first", DateOrder::MonthFirst}}});
    for (const std::string& wish : request.columns)
        assign(mapping, table, wish);
    Imported imported;
    try {
        imported = importTable(plan, table, mapping, builtInLibrary());
    } catch (const InputError& error) {
        throw tables.size() > 1 ? error.at(excerpt(table.name)) : error;
    }
    for (const SourceTable& other : tables)
        if (&other != &table && request.sheet.empty())
            imported.notes.push_back(text(TR("\"%1\" is not imported; name it with --sheet."), excerpt(other.name)));
    std::string words = path + ": " + summaryOf(imported, *kind).english() + '\n';
    for (const Text& note : imported.notes)
        words += "  " + note.english() + '\n';
    plan = std::move(imported.plan);
    if (kind == ImportKind::Reference)
        project = withLandmarks(project, excerpt(pathFrom(path).filename().string()), imported.landmarks);
    return words;
}

} // namespace

int runImport(const Request& request)
{
    if (suffixOf(request.project) != ".rackatlas")
        throw InputError(text(TR("%1: an import adds to a .rackatlas file"), request.project));
    if (!request.month.empty())
        throw InputError(text(TR("--month: an import is of the whole plan")));
    Request named = request;
    std::error_code ignored;
    const bool exists = std::filesystem::exists(pathFrom(request.project), ignored);
    const Project former = exists ? projectOf(named) : Project();
    Project project = former;
    const Plan before = project.plan(named.scenario);
    Plan plan = before;
    std::string said;
    for (const std::string& path : request.import.files) {
        try {
            said += importFile(project, plan, path, request.import);
        } catch (const InputError& error) {
            throw error.at(path);
        }
    }
    checkPresentation(project);
    if (plan != before)
        project = project.with(std::move(plan), named.scenario);
    if (project != former || !exists)
        saveProject(project, request.project);
    std::cerr << said;
    return 0;
}

} // namespace rackatlas
