#pragma once

#include "core/model/field.h"

namespace rackatlas {

struct Schema;

/// An object of any kind; its schema says which.
using Node = std::shared_ptr<const void>;

/// A list of objects inside another, such as a site's halls.
struct ChildList {
    std::string_view key;
    const Schema* schema = nullptr;
    std::size_t limit = 0;
    /// The first format of project file that holds it.
    int since = 1;

    // The rest is filled in by Describer.
    std::ptrdiff_t offset = 0;
    std::size_t (*sizeOf)(const void* list) = nullptr;
    const void* (*itemOf)(const void* list, std::size_t index) = nullptr;
    std::vector<Node> (*read)(const void* list) = nullptr;
    void (*write)(void* list, const std::vector<Node>& items) = nullptr;

    /// Whether it is one of the lists of a plan's catalogue.
    bool isCatalogue() const { return key.starts_with("catalog/"); }

    std::size_t size(const void* owner) const { return sizeOf(static_cast<const char*>(owner) + offset); }
    const void* at(const void* owner, std::size_t index) const
    {
        return itemOf(static_cast<const char*>(owner) + offset, index);
    }
    /// The object of that name, or the entry of that id. Null if there is none.
    const void* find(const void* owner, std::string_view name) const;
    std::vector<Node> get(const void* owner) const { return read(static_cast<const char*>(owner) + offset); }
    void set(void* owner, const std::vector<Node>& items) const { write(static_cast<char*>(owner) + offset, items); }
};

/// One kind of object with its type erased, so that files, scenarios and the inspector need no code for each kind.
struct Schema {
    /// The SQLite table.
    std::string_view table;
    /// In lower case, for messages.
    const char* noun = "";
    /// Where objects have ids, the first field names them, uniquely within their list.
    std::vector<Field> fields;
    std::vector<ChildList> lists;
    /// Throws InputError if fields contradict each other.
    void (*checkWhole)(const void* object) = nullptr;

    // The rest is filled in by Describer.
    /// Negative for plain values that have no id, such as a row's runs.
    std::ptrdiff_t idOffset = -1;
    Node blank;
    std::shared_ptr<void> (*copy)(const void* object) = nullptr;
    bool (*equal)(const void* a, const void* b) = nullptr;

    bool hasIds() const { return idOffset >= 0; }
    /// Only where objects have ids.
    ObjectId idOf(const void* object) const;
    void setId(void* object, ObjectId id) const;
    std::shared_ptr<void> copyWithId(const void* object, ObjectId id) const;
    std::string nameOf(const void* object) const { return std::get<std::string>(fields.front().get(object)); }

    /// Null if there is none.
    const Field* field(std::string_view key) const;
    const ChildList* list(std::string_view key) const;

    /// The description of one of an object's own members.
    const Field& fieldOf(const void* object, const void* member) const;
};

} // namespace rackatlas
