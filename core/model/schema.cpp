#include "core/model/schema.h"

#include <algorithm>
#include <cstring>

namespace rackatlas {

ObjectId Schema::idOf(const void* object) const
{
    ObjectId id{};
    std::memcpy(&id, static_cast<const char*>(object) + idOffset, sizeof id);
    return id;
}

void Schema::setId(void* object, ObjectId id) const
{
    std::memcpy(static_cast<char*>(object) + idOffset, &id, sizeof id);
}

const Field* Schema::field(std::string_view key) const
{
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const ChildList* Schema::list(std::string_view key) const
{
    const auto found = std::ranges::find(lists, key, &ChildList::key);
    return found == lists.end() ? nullptr : &*found;
}

const Field& Schema::fieldOf(const void* object, const void* member) const
{
    const auto found =
        std::ranges::find(fields, static_cast<const char*>(member) - static_cast<const char*>(object), &Field::offset);
    if (found == fields.end())
        throw std::logic_error("a member of " + std::string(table) + " has no description");
    return *found;
}

} // namespace rackatlas
