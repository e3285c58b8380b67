// Project files. SQLite refuses nearly any random bytes, so an input is a list of changes to a sound file: to its
// cells, its rows or its bytes. What is read must be written and read again as it is.

#include "core/database/project_file.h"
#include "core/database/sqlite.h"
#include "core/database/tables.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/files.h"

namespace rackatlas::test {
namespace {

class Input {
public:
    explicit Input(std::string_view bytes) : m_rest(bytes) {}

    bool isSpent() const { return m_rest.empty(); }

    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::size_t byte() { return isSpent() ? 0 : static_cast<unsigned char>(take(1)[0]); }

    Value value()
    {
        double number = 0;
        switch (byte() % 4) {
        case 0:
            return {};
        case 1:
            return static_cast<double>(byte());
        case 2:
            take(sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
            return number;
        default:
            return std::string(take(byte() % 32));
        }
    }

    /// One of the first column's values, in quotes.
    std::string choose(const Database& database, const std::string& query)
    {
        std::vector<std::string> names;
        for (Statement rows = database.prepare(query); rows.next();)
            names.push_back(std::get<std::string>(rows.column(0)));
        return '"' + names.at(byte() % names.size()) + '"';
    }

private:
    std::string_view m_rest;
};

void changeRow(Database& database, Input& input)
{
    const std::string table = input.choose(database, "SELECT name FROM sqlite_master");
    const std::string row = " WHERE rowid = " + std::to_string(1 + input.byte() % 6);
    const std::size_t kind = input.byte() % 8;
    if (kind == 0)
        database.execute("DELETE FROM " + table + row);
    else if (kind == 1)
        database.execute("INSERT INTO " + table + " SELECT * FROM " + table + row);
    else {
        const std::string column =
            input.choose(database, "SELECT name FROM pragma_table_info('" + table.substr(1, table.size() - 2) + "')");
        database.prepare("UPDATE " + table + " SET " + column + " = ?" + row).run({input.value()});
    }
}

std::string changed(const std::string& file, Input& input)
{
    Database database(file);
    for (std::size_t count = input.byte() % 5; count > 0; --count)
        changeRow(database, input);
    std::string bytes = database.bytes();
    while (!input.isSpent()) {
        std::size_t offset = 0;
        for (int digit = 0; digit < 3; ++digit)
            offset = 256 * offset + input.byte();
        bytes[offset % bytes.size()] = static_cast<char>(input.byte());
    }
    return bytes;
}

} // namespace

void fuzz(std::string_view bytes)
{
    static const std::vector<std::string> files = [] {
        std::vector<std::string> all;
        for (int format = 1; format <= formatVersion; ++format)
            all.push_back(
                contentsOf(sourceFolder() / ("tests/fixtures/format-" + std::to_string(format) + ".rackatlas")));
        return all;
    }();
    Input input(bytes);
    const std::string& file = files[input.byte() % files.size()];
    std::optional<Project> project;
    expect([&] { return (project = fromDatabase(changed(file, input))).has_value(); });
    if (project && fromDatabase(toDatabase(*project)) != project->tidied())
        std::abort();
}

} // namespace rackatlas::test
