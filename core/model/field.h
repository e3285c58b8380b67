#pragma once

#include "core/model/shared.h"
#include "core/model/text.h"

#include <optional>
#include <string_view>

namespace rackatlas {

/// A field's value as files hold it: a number in the field's unit, a choice by its key, nothing if it is not set.
using Value = std::variant<std::monostate, bool, double, std::string, std::vector<double>>;

enum class FieldType : std::uint8_t {
    Flag,
    Integer,
    Number,
    /// Twelve numbers, one for each month.
    Months,
    /// One number for each hour of a year.
    Series,
    /// Text such as "2027-06".
    Date,
    Text,
    Choice,
    /// The id of an entry in the catalogue's list that `Field::refersTo` names.
    CatalogEntry,
    /// A site or a hub, by its ObjectId.
    End,
    /// Sites, by their ObjectIds.
    Sites,
    /// The name of a cluster of the same site.
    Cluster,
};

inline constexpr std::string_view clustersKey = "clusters";

/// In bytes.
inline constexpr std::size_t longestText = 500;

struct Choice {
    const char* key;
    const char* label;
};

/// What a field's limits need to know of the project's currency.
struct Coinage {
    /// The default lets through what any currency could hold.
    double perDollar = 1e5;
    std::string sign;
};

/// All that the program knows of one input. Validation, the inspector, JSON, SQLite, scenarios, explanations and the
/// reference manual read it.
struct Field {
    /// A slash puts the field in a nested JSON object, as in "fabric/topology".
    std::string_view key;
    const char* label = "";
    const char* help = "";
    /// The inspector's folded section; the few fields that matter most have none.
    const char* group = "";
    Unit unit;
    /// Those of a price are in dollars.
    double min = 0;
    double max = 0;
    /// In the order of the enumerators.
    std::vector<Choice> choices;
    /// One of the catalogue's lists, or `clustersKey`.
    std::string_view refersTo;
    /// What an optional field reads while it is not set, unless a model works that out.
    Value fallback;
    /// What an unset field with no fallback means, in a word or two.
    const char* whenUnset = "";
    /// Where the fallback comes from.
    const char* source = "";
    bool required = false;
    /// A text that lists countries, which JSON holds as a list; see countries.h.
    bool listsCountries = false;
    /// Part of the site's copy of the atlas, which the program writes.
    bool snapshot = false;
    /// The first format of project file that holds it. In older files it is unset, or as in a new object.
    int since = 1;
    /// Whether it means anything for an object as it is now, and so is worth showing. Null if it always does.
    bool (*appliesTo)(const void* object) = nullptr;

    // The rest is filled in by Describer.
    FieldType type = FieldType::Number;
    bool optional = false;
    std::ptrdiff_t offset = 0;
    Value (*read)(const Field&, const void* member) = nullptr;
    void (*write)(const Field&, void* member, const Value&) = nullptr;

    Value get(const void* object) const { return read(*this, static_cast<const char*>(object) + offset); }

    /// The value must have passed check().
    void set(void* object, const Value& value) const { write(*this, static_cast<char*>(object) + offset, value); }

    /// For an enumerator, or its number.
    template <typename Enum>
    const Choice& choice(Enum value) const
    {
        return choices.at(static_cast<std::size_t>(value));
    }

    /// Whether it is money in the project's currency, as against the dollars of the catalogue and the atlas.
    bool isAmount() const { return isPrice(unit.measure) && !unit.inDollars; }

    /// Throws InputError, with the cause but not the place, unless the field can hold the value.
    void check(const Value& value, const Coinage& coinage = {}) const;

    /// The value as the inspector and explanations show it.
    std::string show(const Value& value, const Language& language) const;
};

inline bool isSet(const Value& value)
{
    return !std::holds_alternative<std::monostate>(value);
}

inline Value valueOf(ObjectId id)
{
    return static_cast<double>(static_cast<std::uint32_t>(id));
}

inline ObjectId idIn(const Value& value)
{
    return static_cast<ObjectId>(static_cast<std::uint32_t>(std::get<double>(value)));
}

Value valueOf(const std::vector<ObjectId>& ids);
std::vector<ObjectId> idsIn(const Value& value);

} // namespace rackatlas
