#include "core/model/schema.h"

#include <algorithm>
#include <cstring>

namespace rackatlas {

const void* ChildList::find(const void* owner, std::string_view name) const
{
    for (std::size_t index = 0; index < size(owner); ++index)
        if (schema->nameOf(at(owner, index)) == name)
            return at(owner, index);
    return nullptr;
}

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

std::shared_ptr<void> Schema::copyWithId(const void* object, ObjectId id) const
{
    std::shared_ptr<void> result = copy(object);
    setId(result.get(), id);
    return result;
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
