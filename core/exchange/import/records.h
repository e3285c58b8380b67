#pragma once

// A table's rows as checked values, and the tally of what an import does with them.

#include "core/exchange/import/importer.h"
#include "core/exchange/import/name_index.h"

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

    /// Puts an object in the place of the `old` one, or else at the end, and counts it.
    template <typename T>
    void store(std::vector<Shared<T>>& list, std::optional<std::size_t> old, const T& object)
    {
        if (old && object == *list[*old]) {
            ++unchanged;
            return;
        }
        ++(old ? updated : added);
        objects.push_back(object.uid);
        if (old)
            list[*old] = object;
        else
            list.emplace_back(object);
    }

    Imported finish(Plan plan) &&;

    /// Those that were added or updated.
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

// Each adds one sort of records to a plan.
void importPlaces(Plan& plan, ImportKind kind, std::span<const Record> records, const Library& library, Tally& tally);
void importLinks(Plan& plan, std::span<const Record> records, const Library& library, Tally& tally);
void importRtts(Plan& plan, std::span<const Record> records, Tally& tally);
void importRacks(Plan& plan, ImportKind kind, std::span<const Record> records, const Library& library, Tally& tally);
void importFeeds(Plan& plan, std::span<const Record> records, Tally& tally);
void importPrices(Plan& plan, std::span<const Record> records, const Library& library, Tally& tally);

} // namespace rackatlas
