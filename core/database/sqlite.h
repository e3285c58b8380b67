#pragma once

#include "core/model/field.h"

struct sqlite3;
struct sqlite3_stmt;

namespace rackatlas {

/// Errors are thrown as InputError, since only a user's file can cause them.
class Statement {
public:
    Statement(sqlite3* database, const std::string& sql);

    /// Runs it once with these parameters. A list of numbers is stored as JSON text.
    void run(const std::vector<Value>& parameters);

    /// Moves to the next row, if there is one.
    bool next();

    /// Null, a number or text.
    Value column(int index) const;

private:
    sqlite3* m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

/// An SQLite database in memory, which goes to and from a file as bytes.
class Database {
public:
    Database();

    /// A copy of a file's bytes, opened as untrusted input.
    explicit Database(std::string_view bytes);

    void execute(const std::string& sql);
    Statement prepare(const std::string& sql) const { return {m_database.get(), sql}; }

    /// The first column of the first row.
    Value ask(const std::string& sql) const;

    std::string bytes() const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database;
};

/// The list that Statement::run() stored; empty if the text is none.
std::vector<double> numbersIn(const std::string& json);

} // namespace rackatlas
