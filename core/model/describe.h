#pragma once

// The one place where types are erased. Only the files that describe a struct include it.

#include "core/model/countries.h"
#include "core/model/place.h"
#include "core/model/schema.h"
#include "core/model/year_month.h"

#include <algorithm>
#include <limits>

namespace rackatlas {
namespace erased {

template <typename T>
struct Member {
    static constexpr bool optional = false;

    static constexpr FieldType type()
    {
        if constexpr (std::is_same_v<T, bool>)
            return FieldType::Flag;
        else if constexpr (std::is_same_v<T, int>)
            return FieldType::Integer;
        else if constexpr (std::is_same_v<T, std::string>)
            return FieldType::Text;
        else if constexpr (std::is_same_v<T, Monthly>)
            return FieldType::Months;
        else if constexpr (std::is_same_v<T, std::vector<double>>)
            return FieldType::Series;
        else if constexpr (std::is_same_v<T, YearMonth>)
            return FieldType::Date;
        else if constexpr (std::is_same_v<T, ObjectId>)
            return FieldType::End;
        else if constexpr (std::is_same_v<T, std::vector<ObjectId>>)
            return FieldType::Sites;
        else
            return std::is_enum_v<T> ? FieldType::Choice : FieldType::Number;
    }

    static Value read(const Field& field, const void* member)
    {
        const T& value = *static_cast<const T*>(member);
        if constexpr (type() == FieldType::Flag || type() == FieldType::Text || type() == FieldType::Series)
            return value;
        else if constexpr (type() == FieldType::Date)
            return value.spelt();
        else if constexpr (type() == FieldType::Months)
            return std::vector<double>(value.begin(), value.end());
        else if constexpr (type() == FieldType::End || type() == FieldType::Sites)
            return valueOf(value);
        else if constexpr (type() == FieldType::Choice)
            return std::string(field.choice(value).key);
        else
            return inUnit(siOf(value), field.unit);
    }

    static void write(const Field& field, void* member, const Value& value)
    {
        T& target = *static_cast<T*>(member);
        if constexpr (type() == FieldType::Flag || type() == FieldType::Text || type() == FieldType::Series)
            target = std::get<T>(value);
        else if constexpr (type() == FieldType::Date)
            target = YearMonth::parse(std::get<std::string>(value)).value_or(YearMonth());
        else if constexpr (type() == FieldType::Months)
            std::ranges::copy(std::get<std::vector<double>>(value), target.begin());
        else if constexpr (type() == FieldType::End)
            target = idIn(value);
        else if constexpr (type() == FieldType::Sites)
            target = idsIn(value);
        else if constexpr (type() == FieldType::Choice)
            target = static_cast<T>(std::ranges::find(field.choices, std::get<std::string>(value), &Choice::key) -
                                    field.choices.begin());
        else
            target = fromSi<T>(std::get<double>(value) * field.unit.si);
    }
};

template <typename T>
struct Member<std::optional<T>> : Member<T> {
    static constexpr bool optional = true;

    static Value read(const Field& field, const void* member)
    {
        const auto& value = *static_cast<const std::optional<T>*>(member);
        return value ? Member<T>::read(field, &*value) : Value();
    }

    static void write(const Field& field, void* member, const Value& value)
    {
        auto& target = *static_cast<std::optional<T>*>(member);
        if (isSet(value))
            Member<T>::write(field, &target.emplace(), value);
        else
            target.reset();
    }
};

template <typename T>
struct Item {
    using Object = T;
    static const void* address(const T& item) { return &item; }
    static Node share(const T& item) { return std::make_shared<const T>(item); }
    static T from(const Node& node) { return *static_cast<const T*>(node.get()); }
};

template <typename T>
struct Item<Shared<T>> {
    using Object = T;
    static const void* address(const Shared<T>& item) { return item.get(); }
    static Node share(const Shared<T>& item) { return item.pointer(); }
    static Shared<T> from(const Node& node) { return Shared<T>(std::static_pointer_cast<const T>(node)); }
};

} // namespace erased

/// Builds the schema of T. Members are named through `sample`, as in `add(sample.fabric.topology, {…})`.
template <typename T>
class Describer {
public:
    Describer(std::string_view table, const char* noun) : m_schema{.table = table, .noun = noun}
    {
        if constexpr (requires { sample.uid; })
            m_schema.idOffset = offsetOf(&sample.uid);
        m_schema.blank = std::make_shared<const T>();
        m_schema.copy = [](const void* object) -> std::shared_ptr<void> {
            return std::make_shared<T>(*static_cast<const T*>(object));
        };
        m_schema.equal = [](const void* a, const void* b) {
            return a == b || *static_cast<const T*>(a) == *static_cast<const T*>(b);
        };
    }

    template <typename M>
    void add(const M& member, Field field)
    {
        using Member = erased::Member<M>;
        field.type = Member::type();
        if (!field.refersTo.empty())
            field.type = field.refersTo == clustersKey ? FieldType::Cluster : FieldType::CatalogEntry;
        if (field.type == FieldType::End || field.type == FieldType::Sites)
            field.max = std::numeric_limits<std::uint32_t>::max();
        if (field.type == FieldType::Date)
            field.unit = unit::date;
        field.optional = Member::optional;
        field.offset = offsetOf(&member);
        field.read = &Member::read;
        field.write = &Member::write;
        field.group = m_group;
        field.snapshot = m_snapshot;
        m_schema.fields.push_back(std::move(field));
    }

    template <typename I>
    void addList(const std::vector<I>& member, std::string_view key, std::size_t limit, int since = 1)
    {
        using Item = erased::Item<I>;
        using List = std::vector<I>;
        ChildList list{
            .key = key, .schema = &Item::Object::schema(), .limit = limit, .since = since, .offset = offsetOf(&member)};
        list.sizeOf = [](const void* items) { return static_cast<const List*>(items)->size(); };
        list.itemOf = [](const void* items, std::size_t index) {
            return Item::address((*static_cast<const List*>(items))[index]);
        };
        list.read = [](const void* items) {
            std::vector<Node> nodes;
            for (const I& item : *static_cast<const List*>(items))
                nodes.push_back(Item::share(item));
            return nodes;
        };
        list.write = [](void* items, const std::vector<Node>& nodes) {
            List& target = *static_cast<List*>(items);
            target.clear();
            for (const Node& node : nodes)
                target.push_back(Item::from(node));
        };
        m_schema.lists.push_back(list);
    }

    void addName(const std::string& member)
    {
        add(member, {.key = "name", .label = TR("Name"), .help = TR("Unique among its kind."), .required = true});
    }

    void addCountries(const std::string& member, Field field)
    {
        field.listsCountries = true;
        add(member, std::move(field));
        m_schema.fields.back().write = [](const Field& /*field*/, void* list, const Value& value) {
            *static_cast<std::string*>(list) = tidyCountries(std::get<std::string>(value));
        };
    }

    void addPosition(const GeoPoint& member)
    {
        add(member.lat, {.key = "lat",
                         .label = TR("Latitude"),
                         .help = TR("Degrees north on WGS84; south is negative."),
                         .unit = unit::degrees,
                         .min = -90,
                         .max = 90,
                         .required = true});
        add(member.lon, {.key = "lon",
                         .label = TR("Longitude"),
                         .help = TR("Degrees east on WGS84; west is negative."),
                         .unit = unit::degrees,
                         .min = -180,
                         .max = 180,
                         .required = true});
    }

    /// The fields added from here on belong to this group.
    void group(const char* label) { m_group = label; }

    void snapshotGroup(const char* label)
    {
        m_group = label;
        m_snapshot = true;
    }

    Schema finish(void (*checkWhole)(const void*) = nullptr)
    {
        m_schema.checkWhole = checkWhole;
        return std::move(m_schema);
    }

    const T sample{};

private:
    std::ptrdiff_t offsetOf(const void* member) const
    {
        return static_cast<const char*>(member) - reinterpret_cast<const char*>(&sample);
    }

    Schema m_schema;
    const char* m_group = "";
    bool m_snapshot = false;
};

} // namespace rackatlas
