#pragma once

// Figures that the results have no key for, such as those of a what-if, take their calculations with them.

#include "widgets/charts/briefing.h"

#include <map>

namespace rackatlas {

/// One on paper has no tools to be told about.
enum class Reader : std::uint8_t { AtTheWindow, OnPaper };

/// The terms behind the figures that a briefing shows, by the keys that those carry.
class Ledger {
public:
    struct Entry {
        /// Whose figure it is.
        QString owner;
        const char* label = "";
        AnyTerm term;
    };

    /// Gives the key back. The term must have a step, whose label it takes if it is given none.
    std::string add(std::string key, const QString& owner, const AnyTerm& term, const char* label = nullptr);
    KeyFigure keyFigure(std::string key, const QString& owner, const AnyTerm& term, const char* label = nullptr);

    /// Null if there is none.
    const Entry* find(const std::string& key) const;

private:
    std::map<std::string, Entry> m_entries;
};

/// As an explanation takes it; empty for null.
std::vector<Reported> figuresOf(const Ledger::Entry* entry);

/// As shown(), but with every digit of a count.
QString inFull(const AnyTerm& term);

/// Cut to what a cell or a label has room for.
QString shortened(const std::string& name);

/// Fills a table line by line, with a cell for each heading.
class TableMaker {
public:
    enum class Best : std::uint8_t { None, Least, Most };

    TableMaker(Ledger& ledger, const QString& id, const QString& title, const QString& note,
               const QStringList& headings);

    /// `owner` names the line in explanations.
    void startLine(const QString& label, const QString& owner, bool marked = false);
    /// A dash for a term without a value. Of the cells that ask for it, the best in each column is bold.
    Datum& addFigure(const AnyTerm& term, Best best = Best::None);
    Datum& addWords(const QString& words);
    Datum& addButton(const QString& words, const QString& tip, ObjectId object, std::string key, std::string choice);

    Chart finish();

private:
    Ledger& m_ledger;
    Chart m_chart;
    Datum m_next;
    QString m_owner;
    /// For each column, its rivals: their indices, and values that are least for the best.
    std::map<std::size_t, std::vector<std::pair<double, std::size_t>>> m_rivals;
};

} // namespace rackatlas
