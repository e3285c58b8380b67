#include "core/database/sqlite.h"

#include "core/model/spelling.h"

#include <sqlite3.h>

#include <charconv>
#include <cstring>

namespace rackatlas {
namespace {

void check(sqlite3* database, int status)
{
    if (status != SQLITE_OK && status != SQLITE_DONE && status != SQLITE_ROW)
        throw InputError(text(TR("the project file is damaged: %1"), excerpt(sqlite3_errmsg(database))));
}

std::string asJson(const std::vector<double>& numbers)
{
    std::string json = "[";
    for (const double number : numbers) {
        json += json.size() > 1 ? "," : "";
        json += shortestDigits(number);
    }
    return json + "]";
}

int bind(sqlite3_stmt* statement, int index, const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return sqlite3_bind_int(statement, index, *flag ? 1 : 0);
    if (const auto* number = std::get_if<double>(&value))
        return sqlite3_bind_double(statement, index, *number);
    if (!isSet(value))
        return sqlite3_bind_null(statement, index);
    const auto* numbers = std::get_if<std::vector<double>>(&value);
    const std::string words = numbers ? asJson(*numbers) : std::get<std::string>(value);
    return sqlite3_bind_text(statement, index, words.c_str(), static_cast<int>(words.size()),
                             SQLITE_TRANSIENT); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

Statement::Statement(sqlite3* database, const std::string& sql)
    : m_database(database), m_statement(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* statement = nullptr;
    const int status = sqlite3_prepare_v2(database, sql.c_str(), -1, &statement, nullptr);
    m_statement.reset(statement);
    check(database, status);
}

void Statement::run(const std::vector<Value>& parameters)
{
    int index = 0;
    for (const Value& value : parameters)
        check(m_database, bind(m_statement.get(), ++index, value));
    next();
    sqlite3_reset(m_statement.get());
}

bool Statement::next()
{
    const int status = sqlite3_step(m_statement.get());
    check(m_database, status);
    return status == SQLITE_ROW;
}

Value Statement::column(int index) const
{
    switch (sqlite3_column_type(m_statement.get(), index)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
    case SQLITE_FLOAT:
        return sqlite3_column_double(m_statement.get(), index);
    default:
        const auto* letters = reinterpret_cast<const char*>(sqlite3_column_text(m_statement.get(), index));
        return letters ? std::string(letters, static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), index)))
                       : std::string();
    }
}

Database::Database() : m_database(nullptr, sqlite3_close)
{
    sqlite3* database = nullptr;
    const int status = sqlite3_open(":memory:", &database);
    m_database.reset(database);
    check(database, status);
}

Database::Database(std::string_view bytes) : Database()
{
    sqlite3* database = m_database.get();
    sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(database, SQLITE_DBCONFIG_DQS_DML, 0, nullptr); // or a missing column would read as its own name
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (!copy)
        throw std::bad_alloc();
    std::memcpy(copy, bytes.data(), bytes.size());
    // A database in memory cannot be in WAL mode, in which a database browser may have left the file.
    if (bytes.size() > 19)
        copy[18] = copy[19] = 1;
    const auto size = static_cast<sqlite3_int64>(bytes.size());
    check(database, sqlite3_deserialize(database, "main", copy, size, size,
                                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
}

void Database::execute(const std::string& sql)
{
    check(m_database.get(), sqlite3_exec(m_database.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Value Database::ask(const std::string& sql) const
{
    Statement statement = prepare(sql);
    return statement.next() ? statement.column(0) : Value();
}

std::string Database::bytes() const
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> data(sqlite3_serialize(m_database.get(), "main", &size, 0),
                                                               sqlite3_free);
    if (!data)
        throw std::bad_alloc();
    return {reinterpret_cast<const char*>(data.get()), static_cast<std::size_t>(size)};
}

std::vector<double> numbersIn(const std::string& json)
{
    std::vector<double> numbers;
    for (std::size_t at = json.find_first_not_of("[, "); at != std::string::npos && json[at] != ']';
         at = json.find_first_not_of(", ", at)) {
        const auto [end, error] = std::from_chars(json.data() + at, json.data() + json.size(), numbers.emplace_back());
        if (error != std::errc())
            return {};
        at = static_cast<std::size_t>(end - json.data());
    }
    return numbers;
}

} // namespace rackatlas
