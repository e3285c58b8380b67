#pragma once

// A table's rows as checked values, and the tally of what an import does with them.

#include "core/exchange/import/importer.h"

#include <map>

namespace rackatlas {

struct Record {
    const TableRow* row = nullptr;
    /// Without the cells that are blank.
    std::vector<std::pair<const Target*, Value>> values;

    /// Null if it is blank or has no column.
    const Value* find(std::string_view key) const;
    /// Empty likewise.
    std::string words(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
};

class Tally {
public:
    explicit Tally(const SourceTable& table) : m_form(table.form) {}

    /// "line 7", "row 7" or "feature 7".
    Text placeOf(const TableRow& row) const;
    /// Says of an InputError that `work` throws that it is of this row.
    void at(const Record& record, const std::function<void()>& work) const;

    void note(Text words) { m_notes.push_back(std::move(words)); }
    /// These two gather the rows of a pattern into one note. It has %1 for their count, and %2 for the first few.
    void remark(const char* pattern, const TableRow& row, const std::string& detail = {});
    void skip(const char* pattern, const TableRow& row, const std::string& detail = {});

    Imported finish(Plan plan) &&;

    /// Their `objects` are added or updated.
    std::vector<ObjectId> objects;
    int added = 0;
    int updated = 0;
    int unchanged = 0;

private:
    struct Group {
        const char* pattern = "";
        int count = 0;
        Text first;
    };

    TableForm m_form;
    std::vector<Group> m_groups;
    std::vector<Text> m_notes;
    int m_skipped = 0;
};

/// Throws InputError, with the line and the column, for the first few rows that hold an invalid value.
std::vector<Record> recordsOf(const SourceTable& table, const Mapping& mapping, const Plan& plan,
                              const Library& library, Tally& tally);

/// Sets those that are fields of the kind's own objects.
void setOwnValues(void* object, const Record& record);

/// Finds objects by name: as it is spelt, or else but for letter case and punctuation if only one is so.
class NameIndex {
public:
    void add(const std::string& name, std::size_t index);
    std::optional<std::size_t> find(const std::string& name) const;
    std::vector<std::string> names() const;

    /// The wish, or with " (2)", " (3)"… after it. It must be added to be taken.
    std::string freeLike(const std::string& wish);

private:
    std::map<std::string, std::size_t> m_exact;
    std::multimap<std::string, std::size_t> m_loose;
    std::map<std::string, int> m_lastNumber;
};

template <typename T>
NameIndex namesOf(const std::vector<Shared<T>>& objects)
{
    NameIndex names;
    for (std::size_t index = 0; index < objects.size(); ++index)
        names.add(objects[index]->name, index);
    return names;
}

// Each adds one sort of records to a plan.
void importPlaces(Plan& plan, ImportKind kind, std::span<const Record> records, const Library& library, Tally& tally);
void importLinks(Plan& plan, std::span<const Record> records, const Library& library, Tally& tally);
void importRtts(Plan& plan, std::span<const Record> records, Tally& tally);
void importRacks(Plan& plan, ImportKind kind, std::span<const Record> records, const Library& library, Tally& tally);
void importFeeds(Plan& plan, std::span<const Record> records, Tally& tally);
void importPrices(Plan& plan, std::span<const Record> records, const Library& library, Tally& tally);

} // namespace rackatlas
