#include "core/model/validation.h"

#include "core/model/catalog_growth.h"
#include "core/model/currency.h"
#include "core/model/input.h"
#include "core/model/rack_spec.h"
#include "core/model/references.h"

#include <algorithm>
#include <unordered_set>

namespace rackatlas {
namespace {

class PlanCheck {
public:
    explicit PlanCheck(const Plan& plan) : m_plan(plan), m_coinage(coinageOf(plan))
    {
        for (const Shared<Site>& site : plan.sites)
            m_sites.insert(site->uid);
        for (const Shared<Hub>& hub : plan.hubs)
            m_hubs.insert(hub->uid);
    }

    void operator()(const Trail& trail)
    {
        const Crumb& here = trail.last();
        std::string_view key;
        try {
            for (const Field& field : here.schema->fields) {
                key = field.key;
                checkField(trail, field);
            }
            for (const ChildList& list : here.schema->lists) {
                key = list.key;
                checkList(here, list);
            }
            key = {};
            checkObject(here);
        } catch (const InputError& error) {
            throw error.at(joinedPath(trail.path(), key));
        }
    }

private:
    void checkField(const Trail& trail, const Field& field) const
    {
        const Crumb& here = trail.last();
        const Value value = field.get(here.object);
        field.check(value, m_coinage);
        const auto isSite = [this](ObjectId id) { return m_sites.contains(id); };
        if ((field.type == FieldType::End && !isSite(idIn(value)) && !m_hubs.contains(idIn(value))) ||
            (field.type == FieldType::Sites && !std::ranges::all_of(idsIn(value), isSite)))
            throw InputError(text(TR("it names a site that is not in the plan")));
        if (here.as<MeasuredRtt>() && field.type == FieldType::End && !isSite(idIn(value)))
            throw InputError(text(TR("it must name a site, not a hub")));
        if (field.type == FieldType::Cluster && isSet(value))
            checkCluster(*trail.within<Site>(), std::get<std::string>(value));
        if (field.type != FieldType::CatalogEntry)
            return;
        const ChildList& entries = *Plan::schema().list(field.refersTo);
        const std::string id = referencedEntry(here, field);
        if ((!id.empty() || isSet(value)) && !entries.find(&m_plan, id))
            throw unknown(entries.schema->noun, id, namesIn(entries, &m_plan));
    }

    static void checkList(const Crumb& here, const ChildList& list)
    {
        if (list.size(here.object) > list.limit)
            throw InputError(text(TR("there are more than the limit of %1"), countOf(static_cast<double>(list.limit))));
        if (!list.schema->hasIds())
            return;
        std::vector<std::string> names = namesIn(list, here.object);
        std::ranges::sort(names);
        if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
            throw InputError(text(TR("the name \"%1\" is used twice"), excerpt(*twice)));
    }

    template <typename Owner>
    void checkUndrawn(const Owner& owner) const
    {
        if (owner.undrawn.gpus.value_or(0) == 0)
            return;
        const std::string type = setting(owner, owner.undrawn.rackType);
        if (specOf(entry(m_plan.catalog.rackTypes, type), m_plan.catalog).gpus == 0)
            throw InputError(text(TR("undrawn GPUs need a rack type with GPUs, and \"%1\" has none"), type));
    }

    void checkObject(const Crumb& here)
    {
        if (here.schema->checkWhole)
            here.schema->checkWhole(here.object);
        if (here.schema->hasIds() &&
            (!m_ids.insert(here.id()).second || static_cast<std::uint32_t>(here.id()) > m_plan.lastId))
            throw InputError(text(TR("its id is not its own")));
        if (const Site* site = here.as<Site>())
            checkUndrawn(*site);
        if (const Hall* hall = here.as<Hall>())
            checkUndrawn(*hall);
    }

    const Plan& m_plan;
    Coinage m_coinage;
    std::unordered_set<ObjectId> m_sites;
    std::unordered_set<ObjectId> m_hubs;
    std::unordered_set<ObjectId> m_ids;
};

void checkRackCount(const Plan& plan)
{
    double racks = 0;
    for (const Shared<Site>& site : plan.sites)
        for (const Shared<Hall>& hall : site->halls)
            for (const Shared<Row>& row : hall->rows)
                for (const Run& run : row->runs)
                    racks += run.count;
    if (racks > mostRacks)
        throw InputError(text(TR("the plan has more than the limit of %1 racks"), countOf(mostRacks)));
}

bool hasUndrawnGpus(const Crumb& crumb)
{
    if (const Site* site = crumb.as<Site>())
        return site->undrawn.gpus.value_or(0) > 0;
    const Hall* hall = crumb.as<Hall>();
    return hall && hall->undrawn.gpus.value_or(0) > 0;
}

bool fallbackIsUsed(const Crumb& crumb, const Field& field)
{
    if (field.appliesTo)
        return field.appliesTo(crumb.object);
    if (const auto* type = crumb.as<RackType>())
        return type->gpus.value_or(0) > 0 || !type->devices.empty();
    return field.refersTo != catalog_key::rackTypes || hasUndrawnGpus(crumb);
}

} // namespace

std::string referencedEntry(const Crumb& crumb, const Field& field)
{
    if (const Value value = field.get(crumb.object); isSet(value))
        return std::get<std::string>(value);
    return isSet(field.fallback) && fallbackIsUsed(crumb, field) ? std::get<std::string>(field.fallback)
                                                                 : std::string();
}

void checkCluster(const Site& site, const std::string& name)
{
    if (!hasCluster(site, name))
        throw unknown(Cluster::schema().noun, name, namesIn(*Site::schema().list(clustersKey), &site));
}

std::vector<std::string> namesIn(const ChildList& list, const void* owner)
{
    std::vector<std::string> names;
    names.reserve(list.size(owner));
    for (std::size_t index = 0; index < list.size(owner); ++index)
        names.push_back(list.schema->nameOf(list.at(owner, index)));
    return names;
}

void checkPlan(const Plan& plan)
{
    checkEdit({}, plan);
}

void checkEdit(const Plan& before, const Plan& after)
{
    std::unordered_set<const void*> unchanged;
    if (grewFrom(after.catalog, before.catalog) && coinageOf(after).perDollar >= coinageOf(before).perDollar)
        for (const Shared<Site>& site : before.sites)
            unchanged.insert(site.get());
    for (const Shared<WeatherFile>& file : before.catalog.weatherFiles)
        unchanged.insert(file.get());
    PlanCheck check(after);
    walk(after, std::ref(check), unchanged);
    checkRackCount(after);
}

} // namespace rackatlas
