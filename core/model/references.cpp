#include "core/model/references.h"

#include "core/model/tree.h"

#include <algorithm>

namespace rackatlas {
namespace {

using ClusterName = std::optional<std::string>;

/// It copies only the halls and rows whose cluster `renamed` changes.
Shared<Site> withClustersNamed(const Shared<Site>& site, const std::function<ClusterName(const std::string&)>& renamed)
{
    const auto changes = [&](const auto& object) {
        return object->cluster && renamed(*object->cluster) != object->cluster;
    };
    const auto affected = [&](const Shared<Hall>& hall) {
        return changes(hall) || std::ranges::any_of(hall->rows, changes);
    };
    if (std::ranges::none_of(site->halls, affected))
        return site;
    const auto rename = [&](auto object) {
        if (object.cluster)
            object.cluster = renamed(*object.cluster);
        return object;
    };
    Site result = *site;
    for (Shared<Hall>& shared : result.halls) {
        if (!affected(shared))
            continue;
        Hall hall = rename(*shared);
        for (Shared<Row>& row : hall.rows)
            if (changes(row))
                row = rename(*row);
        shared = std::move(hall);
    }
    return result;
}

std::optional<ObjectId> findEnd(const Plan& plan, const std::string& name)
{
    for (const Shared<Site>& site : plan.sites)
        if (site->name == name)
            return site->uid;
    for (const Shared<Hub>& hub : plan.hubs)
        if (hub->name == name)
            return hub->uid;
    const std::string path = name.substr(std::min(name.find_first_not_of('/'), name.size()));
    for (const Shared<Hub>& hub : plan.hubs)
        if ("hubs/" + escapedName(hub->name) == path)
            return hub->uid;
    return std::nullopt;
}

} // namespace

bool hasCluster(const Site& site, std::string_view name)
{
    return std::ranges::any_of(site.clusters, [&](const Shared<Cluster>& cluster) { return cluster->name == name; });
}

Plan withoutLooseEnds(Plan plan)
{
    std::unordered_set<ObjectId> ends;
    for (Shared<Site>& site : plan.sites) {
        ends.insert(site->uid);
        site = withClustersNamed(
            site, [&](const std::string& name) { return hasCluster(*site, name) ? name : ClusterName(); });
    }
    for (const Shared<Hub>& hub : plan.hubs)
        ends.insert(hub->uid);
    const auto gone = [&](ObjectId id) { return !ends.contains(id); };
    std::erase_if(plan.links, [&](const Shared<Link>& link) { return gone(link->from) || gone(link->to); });
    for (Shared<Job>& shared : plan.jobs) {
        if (std::ranges::none_of(shared->sites, gone))
            continue;
        Job job = *shared;
        std::erase_if(job.sites, gone);
        shared = std::move(job);
    }
    const auto isLoose = [&](const MeasuredRtt& measured) { return gone(measured.site); };
    for (Shared<Demand>& shared : plan.demands) {
        if (std::ranges::none_of(shared->measured, isLoose))
            continue;
        Demand demand = *shared;
        std::erase_if(demand.measured, isLoose);
        shared = std::move(demand);
    }
    return plan;
}

Plan withClusterRenamed(Plan plan, ObjectId site, const std::string& from, const std::string& to)
{
    for (Shared<Site>& shared : plan.sites)
        if (shared->uid == site)
            shared = withClustersNamed(shared, [&](const std::string& name) { return name == from ? to : name; });
    const bool isElsewhere = std::ranges::any_of(
        plan.sites, [&](const Shared<Site>& other) { return other->uid != site && hasCluster(*other, from); });
    for (Shared<Job>& shared : plan.jobs) {
        const bool meansIt = shared->sites.empty() ? !isElsewhere : shared->sites == std::vector{site};
        if (shared->cluster != from || !meansIt)
            continue;
        Job job = *shared;
        job.cluster = to;
        shared = std::move(job);
    }
    return plan;
}

Plan withClustersOfBase(Plan plan, const Plan& base)
{
    for (Shared<Site>& site : plan.sites) {
        const Site* original = site->clusters.empty() ? nullptr : base.site(site->uid);
        if (!original || original == site.get())
            continue;
        site = withClustersNamed(site, [&](const std::string& name) -> ClusterName {
            if (hasCluster(*site, name))
                return name;
            for (const Shared<Cluster>& before : original->clusters)
                for (const Shared<Cluster>& now : site->clusters)
                    if (before->name == name && before->uid == now->uid)
                        return now->name;
            return name;
        });
    }
    return plan;
}

ObjectId endNamed(const Plan& plan, const std::string& name)
{
    if (const std::optional<ObjectId> found = findEnd(plan, name))
        return *found;
    std::vector<std::string> names;
    names.reserve(plan.sites.size() + plan.hubs.size());
    for (const Shared<Site>& site : plan.sites)
        names.push_back(site->name);
    for (const Shared<Hub>& hub : plan.hubs)
        names.push_back(hub->name);
    throw unknown(plan.hubs.empty() ? Site::schema().noun : TR("site or hub"), name, names);
}

std::string spellingOfEnd(const Plan& plan, ObjectId id)
{
    std::string name = plan.end(id).name;
    if (!plan.hub(id) || findEnd(plan, name) == id)
        return name;
    name = "hubs/" + escapedName(name);
    while (findEnd(plan, name) != id)
        name.insert(name.begin(), '/');
    return name;
}

} // namespace rackatlas
