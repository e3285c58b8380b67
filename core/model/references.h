#pragma once

// What objects say of each other: links' ends, the sites of jobs and measurements, and the clusters of halls and rows.

#include "core/model/plan.h"

namespace rackatlas {

/// Drops the links that have lost an end, takes sites that have gone out of jobs and measurements, and clusters
/// that have gone out of halls and rows.
Plan withoutLooseEnds(Plan plan);

/// Halls, rows and jobs follow a cluster of a site from its old name to its new one. A job that may also mean another
/// site's cluster of that name keeps it.
Plan withClusterRenamed(Plan plan, ObjectId site, const std::string& from, const std::string& to);

/// Halls and rows that call a cluster by its name in `base`, which no cluster of their site has now, get its name in
/// `plan`.
Plan withClustersOfBase(Plan plan, const Plan& base);

bool hasCluster(const Site& site, std::string_view name);

/// The site with a name, else the hub with it, else the hub at a path such as "hubs/Chicago". Throws InputError, with
/// the nearest name, if there is none.
ObjectId endNamed(const Plan& plan, const std::string& name);

/// What endNamed() takes for a site or a hub of the plan: its name, unless that is a site's too.
std::string spellingOfEnd(const Plan& plan, ObjectId id);

} // namespace rackatlas
