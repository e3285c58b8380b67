#pragma once

#include "core/editing/edits.h"

#include <map>

namespace rackatlas {

/// Objects that were copied. They can be pasted into any plan.
struct Clip {
    /// The entries that they use, for a plan that lacks them.
    Catalog catalog;
    std::vector<Shared<Site>> sites;
    /// Those that were chosen, and those between the copied sites and hubs.
    std::vector<Shared<Link>> links;
    std::vector<Shared<Hall>> halls;
    std::vector<Shared<Row>> rows;
    std::vector<Shared<Hub>> hubs;
    std::vector<Shared<Job>> jobs;
    std::vector<Shared<Demand>> demands;
    /// The sites and hubs that the links and jobs name. Ids start anew in each project, so one that was not copied
    /// counts only in a plan where it also has the same name or position.
    std::map<ObjectId, End> ends;

    bool empty() const
    {
        return sites.empty() && hubs.empty() && links.empty() && halls.empty() && rows.empty() && jobs.empty() &&
               demands.empty();
    }
};

Clip copyObjects(const Plan& plan, std::span<const ObjectId> ids);

/// Where each kind of object lands. Without a point, sites land beside their originals, and halls and rows beside
/// what is there.
struct PasteTarget {
    std::optional<GeoPoint> position;
    std::optional<ObjectId> site;
    std::optional<Point> onSite;
    std::optional<ObjectId> hall;
    std::optional<Point> inHall;
};

/// Throws InputError if halls have no site to go to, or rows no hall.
Edited paste(Plan plan, const Clip& clip, const PasteTarget& target, const Library& library);

/// Copies beside the originals, each in its own parent. A cluster's twin has its fabric, and none of its halls or rows.
Edited duplicate(const Plan& plan, std::span<const ObjectId> ids, const Library& library);

} // namespace rackatlas
