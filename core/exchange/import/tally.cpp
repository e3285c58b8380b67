// The part of records.h that keeps count.

#include "core/exchange/import/records.h"

#include <algorithm>

namespace rackatlas {

Text Tally::placeOf(const TableRow& row) const
{
    constexpr std::array patterns{TR("line %1"), TR("row %1"), TR("feature %1")};
    return text(patterns.at(static_cast<std::size_t>(m_form)), std::to_string(row.line));
}

void Tally::at(const Record& record, const std::function<void()>& work) const
{
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(text("%1: %2", placeOf(*record.row), error.message()));
    }
}

void Tally::remark(const char* pattern, const TableRow& row, const std::string& detail)
{
    constexpr int mostNamed = 4;
    auto group = std::ranges::find(m_groups, pattern, &Group::pattern);
    if (group == m_groups.end())
        group = m_groups.insert(group, {pattern});
    if (++group->count > mostNamed + 1)
        return;
    const Text own = detail.empty() ? placeOf(row) : text("%1: %2", placeOf(row), detail);
    if (group->count == 1)
        group->first = own;
    else
        group->first = group->count > mostNamed ? text("%1; …", group->first) : text("%1; %2", group->first, own);
}

void Tally::skip(const char* pattern, const TableRow& row, const std::string& detail)
{
    ++m_skipped;
    remark(pattern, row, detail);
}

Imported Tally::finish(Plan plan) &&
{
    Imported result{std::move(plan), std::move(objects), {}, added, updated, unchanged, m_skipped};
    for (const Group& group : m_groups)
        result.notes.push_back(text(group.pattern, std::to_string(group.count), group.first));
    result.notes.insert(result.notes.end(), m_notes.begin(), m_notes.end());
    return result;
}

} // namespace rackatlas
