#include "core/evaluation/difference_words.h"

#include "core/evaluation/input_values.h"
#include "core/facility/floor.h"
#include "core/model/format.h"
#include "core/model/input.h"
#include "core/model/sources.h"
#include "core/model/tree.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Kind = Difference::Kind;

void append(std::string& list, const std::string& item, const char* between = ", ")
{
    list += (list.empty() ? "" : between) + item;
}

std::string racksInWords(const Hall& hall, const Catalog& catalog, const Language& language)
{
    std::vector<std::pair<const RackType*, double>> counts;
    for (const Shared<Row>& row : hall.rows) {
        for (const Run& run : row->runs) {
            const RackType* type = &entry(catalog.rackTypes, run.rackType);
            if (type->role != RackRole::Compute)
                continue;
            const auto known = std::ranges::find(counts, type, [](const auto& item) { return item.first; });
            (known == counts.end() ? counts.emplace_back(type, 0) : *known).second += run.count;
        }
    }
    std::string words;
    for (const auto& [type, count] : counts)
        append(words, text(count == 1 ? TR("%1 rack of %2") : TR("%1 racks of %2"), formatExact(count, language),
                           type->listing.title())
                          .in(language));
    return words.empty() ? language.translate(TR("none")) : words;
}

std::string itemsInWords(const ChildList& list, const void* owner, const Plan& plan, const Language& language)
{
    constexpr std::size_t mostSpelt = 3;
    const std::size_t count = list.size(owner);
    if (count == 0)
        return language.translate(TR("none"));
    if (count > mostSpelt)
        return text(TR("%1 entries"), countOf(static_cast<double>(count))).in(language);
    std::string words;
    for (std::size_t index = 0; index < count; ++index) {
        std::string item;
        for (const Field& field : list.schema->fields)
            if (const Value value = field.get(list.at(owner, index)); isSet(value))
                append(item, field.type == FieldType::End ? plan.end(idIn(value)).name : field.show(value, language));
        append(words, item, "; ");
    }
    return words;
}

Language languageFor(const Plan& plan, Language language)
{
    language.currency = currencyOf(plan).sign;
    return language;
}

std::string listInWords(const PlanSide& side, const Difference& difference, const Language& language)
{
    const Trail trail = locate(side.plan, difference.object);
    return difference.list->schema == &Row::schema()
               ? racksInWords(*trail.as<Hall>(), side.plan.catalog, language)
               : itemsInWords(*difference.list, trail.last().object, side.plan, languageFor(side.plan, language));
}

std::string positionInWords(const PlanSide& side, ObjectId id, const Language& language)
{
    if (const Demand* demand = side.plan.demand(id); demand || side.plan.hasEnd(id)) {
        const GeoPoint position = demand ? demand->position : side.plan.end(id).position;
        return formatPosition(position.lat, position.lon, language);
    }
    const Trail trail = locate(side.plan, id);
    std::string words;
    for (const char* key : {"x_m", "y_m"})
        if (const Field* field = trail.last().schema->field(key))
            append(words, field->show(field->get(trail.last().object), language));
    return words;
}

/// What an object that comes or goes holds.
std::string contentInWords(const Trail& trail, const Catalog& catalog, const Language& language)
{
    if (const Hall* hall = trail.as<Hall>())
        return racksInWords(*hall, catalog, language);
    if (const auto* demand = trail.as<Demand>())
        return (demand->requestsPerSecond
                    ? text(TR("%1 requests a second"), formatExact(*demand->requestsPerSecond, language))
                    : text(TR("%1 GPUs"), countOf(setting(*demand, demand->gpus))))
            .in(language);
    const Site* site = trail.as<Site>();
    if (!site || site->halls.empty()) {
        std::string typed;
        for (const Field* field : typedFieldsOf(*trail.last().schema, trail.last().object))
            append(typed,
                   language.translate(field->label) + ' ' + field->show(field->get(trail.last().object), language));
        return typed;
    }
    Hall all;
    for (const Shared<Hall>& hall : site->halls)
        all.rows.insert(all.rows.end(), hall->rows.begin(), hall->rows.end());
    return racksInWords(all, catalog, language);
}

/// A catalogue entry goes by its name, if it has one beside its id.
std::string titleOf(const Trail& trail)
{
    const Field* name = trail.last().schema->field("name");
    const Value own = name && trail.crumbs.size() == 2 ? name->get(trail.last().object) : Value();
    return isSet(own) && own != Value(std::string()) ? std::get<std::string>(own) : trail.title();
}

std::string capitalised(std::string words)
{
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z')
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return words;
}

double toThreeDigits(double number)
{
    if (number == 0)
        return 0;
    const double step = std::pow(10, std::floor(std::log10(std::abs(number))) - 2);
    return std::round(number / step) * step;
}

} // namespace

std::string valueInWords(const PlanSide& side, ObjectId object, const Field& field, Language language)
{
    language = languageFor(side.plan, std::move(language));
    const Value value = field.get(locate(side.plan, object).last().object);
    if (field.type == FieldType::End)
        return side.plan.end(idIn(value)).name;
    if (field.type == FieldType::Sites) {
        std::string names;
        for (const ObjectId id : idsIn(value))
            append(names, side.plan.end(id).name);
        return names.empty() ? language.translate(TR("none")) : names;
    }
    if (isSet(value))
        return value == Value(std::string()) ? language.translate(TR("none")) : field.show(value, language);
    if (isSet(field.fallback))
        return text(TR("%1 (default)"), field.show(field.fallback, language)).in(language);
    if (const std::optional<double> read = side.results ? valueRead(*side.results, object, field) : std::nullopt)
        return text(TR("%1 (not typed)"), field.show(toThreeDigits(*read), language)).in(language);
    return language.translate(*field.whenUnset ? field.whenUnset : TR("not typed"));
}

DifferenceWords inWords(const Difference& difference, const PlanSide& base, const PlanSide& own,
                        const Language& language)
{
    const ObjectId id = difference.object;
    const Plan& holder = difference.kind == Kind::Removed ? base.plan : own.plan;
    const Trail trail = locate(holder, id);
    DifferenceWords words{id == planId ? language.translate(TR("Whole plan")) : titleOf(trail)};
    const Text noun = text(trail.last().schema->noun);
    switch (difference.kind) {
    case Kind::Changed:
        words.what = language.translate(difference.field->label);
        words.before = valueInWords(base, id, *difference.field, language);
        words.after = valueInWords(own, id, *difference.field, language);
        break;
    case Kind::Moved:
        words.what = language.translate(TR("Position"));
        words.before = positionInWords(base, id, language);
        words.after = positionInWords(own, id, language);
        break;
    case Kind::Relisted:
        words.what = difference.list->schema == &Row::schema()
                         ? language.translate(TR("Racks"))
                         : capitalised(text(TR("%1s"), text(difference.list->schema->noun)).in(language));
        words.before = listInWords(base, difference, language);
        words.after = listInWords(own, difference, language);
        break;
    case Kind::Added:
    case Kind::Removed:
        words.what =
            capitalised(text(difference.kind == Kind::Added ? TR("%1 added") : TR("%1 removed"), noun).in(language));
        if (const std::string content = contentInWords(trail, holder.catalog, language); !content.empty()) {
            words.before = words.after = language.translate(TR("none"));
            (difference.kind == Kind::Added ? words.after : words.before) = content;
        }
        break;
    }
    if (!words.before.empty() && words.before == words.after)
        words.after = text(TR("%1, but altered"), words.after).in(language);
    return words;
}

} // namespace rackatlas
