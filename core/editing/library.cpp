#include "core/editing/library.h"

#include "core/model/validation.h"

namespace rackatlas {
namespace {

template <typename Visit>
void forEachCatalogList(const Visit& visit)
{
    for (const ChildList& list : Plan::schema().lists)
        if (list.isCatalogue())
            visit(list);
}

} // namespace

void adopt(Plan& plan, std::string_view listKey, const std::string& id, const Catalog& builtIn)
{
    const ChildList& list = *Plan::schema().list(listKey);
    if (list.find(&plan, id))
        return;
    const Plan shelf{.catalog = builtIn};
    const void* original = list.find(&shelf, id);
    if (!original) {
        const Plan offered{.catalog = offeredCatalog(plan, builtIn)};
        throw unknown(list.schema->noun, id, namesIn(list, &offered));
    }
    std::vector<Node> entries = list.get(&plan);
    entries.push_back(withNewIds(*list.schema, original, plan));
    list.set(&plan, entries);
    adoptForAll(plan, {list.schema, original}, builtIn);
}

void adoptFor(Plan& plan, const Crumb& object, const Catalog& builtIn)
{
    for (const Field& field : object.schema->fields)
        if (field.type == FieldType::CatalogEntry)
            if (const std::string id = referencedEntry(object, field); !id.empty())
                adopt(plan, field.refersTo, id, builtIn);
}

void adoptForAll(Plan& plan, const Crumb& object, const Catalog& builtIn)
{
    adoptFor(plan, object, builtIn);
    for (const ChildList& list : object.schema->lists)
        for (const Node& child : list.get(object.object))
            adoptForAll(plan, {list.schema, child.get()}, builtIn);
}

Catalog offeredCatalog(const Plan& plan, const Catalog& builtIn)
{
    const Plan shelf{.catalog = builtIn};
    Plan offered;
    forEachCatalogList([&](const ChildList& list) {
        std::vector<Node> entries = list.get(&plan);
        for (const Node& candidate : list.get(&shelf))
            if (!list.find(&plan, list.schema->nameOf(candidate.get())))
                entries.push_back(candidate);
        list.set(&offered, entries);
    });
    return std::move(offered.catalog);
}

Plan withPlaces(Plan plan, const Atlas& atlas)
{
    for (Shared<Site>& site : plan.sites) {
        if (!site->hasCurrentPlace()) {
            Site placed = *site;
            placed.place = atlas.placeAt(placed.position);
            site = std::move(placed);
        }
    }
    return plan;
}

Plan withNewReferenceData(Plan plan, const Library& library)
{
    for (Shared<Site>& site : plan.sites) {
        Site placed = *site;
        placed.place = library.atlas.placeAt(placed.position);
        site = std::move(placed);
    }
    const Plan shelf{.catalog = library.catalog};
    forEachCatalogList([&](const ChildList& list) {
        std::vector<Node> entries = list.get(&plan);
        for (Node& own : entries)
            if (const void* current = list.find(&shelf, list.schema->nameOf(own.get())))
                own = list.schema->copyWithId(current, list.schema->idOf(own.get()));
        list.set(&plan, entries);
    });
    const Plan updated = plan;
    adoptForAll(plan, {&Plan::schema(), &updated}, library.catalog);
    return plan;
}

} // namespace rackatlas
