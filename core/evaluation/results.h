#pragma once

#include "core/evaluation/figures.h"
#include "core/network/fabric.h"

namespace rackatlas {

/// The worst first. A check whose input is missing is unknown, never passed.
enum class Severity : std::uint8_t { Error, Unknown, Warning, Note };

/// As files and the command line spell it.
const char* keyOf(Severity severity);

struct Finding {
    std::string_view code;
    Severity severity = Severity::Error;
    ObjectId object{};
    /// The object's path.
    std::string subject;
    /// What is wrong, by how much, and how to fix it.
    Text message;
};

/// How much of something is used.
struct Limit {
    const char* label = "";
    Amount used;
    Amount capacity;
    /// How many more racks like those there are it allows; negative for so many too many. None where there are no
    /// racks.
    std::optional<double> spareRacks;

    double share() const;
};

/// What the whole plan gives each site's evaluation.
struct Assumptions {
    explicit Assumptions(const Plan& plan) : finance(plan.finance), catalog(plan.catalog), terms(plan) {}

    Finance finance;
    Catalog catalog;
    FinanceTerms terms;
};

struct LinkResult {
    Shared<Link> link;
    GeoPoint from;
    GeoPoint to;
    LinkFigures figures;
};

struct HallResult {
    const Hall* hall = nullptr;
    ComputeLoad load;
    /// Its compute racks and their GPUs' share of the site's network and storage.
    Term<Power> ownDesign;
    /// With other tenants' load.
    Term<Power> itDesign;
    /// The fullest first.
    std::vector<Limit> limits;
};

struct SiteResult {
    // All that it was computed from.
    Shared<Site> site;
    std::shared_ptr<const Assumptions> assumptions;
    std::vector<std::shared_ptr<const LinkResult>> links;
    std::shared_ptr<const BinnedWeather> weather;

    std::vector<HallResult> halls;
    ComputeLoad load;
    Fabric fabric;
    Term<Power> ownDesign;
    Term<double> utilization;
    Figures figures;
    std::array<EnergyMonth, 12> months{};
    std::vector<Limit> limits;
    std::vector<Finding> findings;
};

/// Everything that follows from a plan. Lists are in the plan's order.
struct Results {
    Plan plan;
    std::shared_ptr<const Assumptions> assumptions;
    std::vector<std::shared_ptr<const SiteResult>> sites;
    std::vector<std::shared_ptr<const LinkResult>> links;
    Figures totals;
    /// The worst first.
    std::vector<Finding> findings;

    /// Null if there is none.
    const SiteResult* site(ObjectId id) const;
    const LinkResult* link(ObjectId id) const;
    const HallResult* hall(ObjectId id) const;

    /// The site with this id, or the one that holds the hall with it.
    const SiteResult* siteAround(ObjectId id) const;

    /// Of a site or a hall, and for any other id of the fleet.
    Figures figuresOf(ObjectId id) const;
};

/// A hall's own figures, with its share of what the site holds in common.
Figures hallFigures(const SiteResult& site, const HallResult& hall);

} // namespace rackatlas
