#pragma once

#include "core/model/shared.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rackatlas {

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

} // namespace rackatlas
