#include "widgets/inspector/selected.h"

#include "widgets/theme/words.h"

#include <QStringList>

#include <algorithm>

namespace rackatlas {
namespace {

/// One pass for all the ids, which ends when the last is found.
void gather(Trail& trail, std::unordered_set<ObjectId>& wanted, Selected& selected)
{
    const Crumb here = trail.last();
    if (wanted.erase(here.id()) > 0) {
        if (selected.objects.empty())
            selected.first = trail;
        selected.objects.push_back(here);
    }
    for (const ChildList& list : here.schema->lists) {
        const std::size_t size = list.schema->hasIds() ? list.size(here.object) : 0;
        for (std::size_t index = 0; index < size && !wanted.empty(); ++index) {
            trail.crumbs.push_back({list.schema, list.at(here.object, index), &list, index});
            gather(trail, wanted, selected);
            trail.crumbs.pop_back();
        }
    }
}

const char* pluralOf(const Schema* schema)
{
    if (schema == &Site::schema())
        return TR("%1 sites");
    if (schema == &Hall::schema())
        return TR("%1 halls");
    if (schema == &Row::schema())
        return TR("%1 rows");
    if (schema == &AirUnit::schema())
        return TR("%1 air handlers");
    if (schema == &Cluster::schema())
        return TR("%1 clusters");
    if (schema == &Offer::schema())
        return TR("%1 offers");
    if (schema == &Hub::schema())
        return TR("%1 hubs");
    if (schema == &Demand::schema())
        return TR("%1 demands");
    if (schema == &Job::schema())
        return TR("%1 jobs");
    return schema == &Link::schema() ? TR("%1 links") : TR("%1 objects");
}

} // namespace

Selected::Selected(const Plan& whole, const std::vector<ObjectId>& ids) : plan(whole)
{
    Trail root = locate(plan, planId);
    std::unordered_set<ObjectId> wanted(ids.begin(), ids.end());
    gather(root, wanted, *this);
    if (objects.empty()) {
        objects = root.crumbs;
        first = root;
    }
    const Schema* kind = objects.front().schema;
    if (std::ranges::all_of(objects, [kind](const Crumb& object) { return object.schema == kind; }))
        schema = kind;
}

QString Selected::heading() const
{
    if (objects.size() > 1)
        return shown(text(pluralOf(schema), countOf(static_cast<double>(objects.size()))));
    // An entry of the catalogue is named by its id, and may have a name for people too.
    const Crumb& object = objects.front();
    const auto name = std::get<std::string>(schema->field("name")->get(object.object));
    return qt(name.empty() ? object.name() : name);
}

QString Selected::subtitle() const
{
    if (!schema)
        return translated(TR("Of different kinds"));
    if (objects.size() > 1)
        return translated(TR("A change applies to all of them"));
    const QString noun = translated(schema->noun);
    QStringList parts{capitalised(noun)};
    if (const Site* site = only<Site>()) {
        if (site->candidate)
            parts = {translated(TR("Candidate"))};
        parts << qt(site->place.territory.countryName)
              << qt(formatPosition(site->position.lat, site->position.lon, uiLanguage()));
    } else if (const Link* link = only<Link>()) {
        parts << shown(text(TR("%1 to %2"), plan.end(link->from).name, plan.end(link->to).name));
    } else if (const Hub* hub = only<Hub>()) {
        parts << qt(formatPosition(hub->position.lat, hub->position.lon, uiLanguage()));
    } else if (const auto* demand = only<Demand>()) {
        if (demand->firm)
            parts = {translated(TR("Firm commitment"))};
        parts << qt(demand->customer.empty() ? formatPosition(demand->position.lat, demand->position.lon, uiLanguage())
                                             : demand->customer);
    } else if (only<Job>()) {
        parts << translated(TR("Worked out as if it had its GPUs to itself"));
    } else if (only<Plan>()) {
        parts << translated(TR("These inputs apply to every site"));
    } else if (first.within<Site>()) {
        Trail above = first;
        above.crumbs.pop_back();
        parts << qt(above.title());
    } else {
        parts << translated(TR("In this plan's catalogue"));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

std::vector<ObjectId> idsOf(const std::vector<Crumb>& objects)
{
    std::vector<ObjectId> ids(objects.size());
    std::ranges::transform(objects, ids.begin(), &Crumb::id);
    return ids;
}

} // namespace rackatlas
