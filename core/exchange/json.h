#pragma once

#include <string>
#include <variant>
#include <vector>

namespace rackatlas {

/// A JSON value whose objects keep their order. It keeps the JSON library, which is slow to compile, in one file.
struct Json {
    using Array = std::vector<Json>;
    struct Member;
    using Object = std::vector<Member>;

    std::variant<std::monostate, bool, double, std::string, Array, Object> value;

    bool isNull() const { return value.index() == 0; }

    /// Null if it holds something else.
    template <typename T>
    const T* as() const
    {
        return std::get_if<T>(&value);
    }

    /// Null if this is no object, or lacks the key.
    const Json* find(std::string_view key) const;
    /// Likewise, and also if the member is null.
    const Json* given(std::string_view key) const;

    /// Makes this an object, and adds a member.
    void add(std::string key, Json member);

    /// Likewise, but each slash in the path leads into a nested object.
    void put(std::string_view path, Json member);
};

struct Json::Member {
    std::string key;
    Json value;
};

/// Takes UTF-8 or UTF-16 with or without a byte-order mark, Windows-1252, and comments. Throws InputError with the line
/// and the cause, also for a key that an object has twice.
Json parseJson(std::string_view bytes);

/// Indented, with whole numbers written as integers.
std::string toText(const Json& json);

} // namespace rackatlas
