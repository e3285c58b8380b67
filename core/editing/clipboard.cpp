#include "core/editing/clipboard.h"

#include "core/editing/fill.h"
#include "core/editing/moves.h"
#include "core/editing/naming.h"
#include "core/editing/weather_files.h"
#include "core/facility/parcel.h"
#include "core/facility/plant_layout.h"
#include "core/model/references.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

/// Adds copies to a plan, with new ids and the catalogue entries that they use.
class Paster {
public:
    Paster(Plan plan, const Clip& clip, const Library& library)
        : m_result{std::move(plan)}, m_clip(clip), m_library(library)
    {
        for (const auto& [id, copied] : clip.ends) {
            const End here = m_result.plan.end(id);
            if (m_result.plan.hasEnd(id) && (here.name == copied.name || here.position == copied.position))
                m_ends[id] = id;
        }
    }

    void pasteEnds(const std::optional<GeoPoint>& position)
    {
        const Site* site = m_clip.sites.empty() ? nullptr : m_clip.sites.front().get();
        const GeoPoint other = m_clip.demands.empty() ? GeoPoint() : m_clip.demands.front()->position;
        const GeoPoint notSite = m_clip.hubs.empty() ? other : m_clip.hubs.front()->position;
        const GeoPoint first = site ? site->position : notSite;
        const double beside = 2000 + (site ? extentOf(*site).value_or(Bounds{}).size().x : 0);
        const MapPoint from = project(first);
        const MapPoint to = project(position.value_or(displaced(first, {beside, 0})));
        Names names(plan().sites);
        std::vector<ObjectId> copies;
        for (const Shared<Site>& original : m_clip.sites) {
            Site copy = copyOf(withOwnWeather(*original));
            copy.name = names.like(copy.name);
            m_ends[original->uid] = copies.emplace_back(copy.uid);
            plan().sites.emplace_back(std::move(copy));
        }
        for (const Shared<Hub>& original : m_clip.hubs) {
            Hub copy = copyOf(*original);
            copy.name = Names(plan().hubs).like(copy.name);
            m_ends[original->uid] = copies.emplace_back(copy.uid);
            plan().hubs.emplace_back(std::move(copy));
        }
        for (const Shared<Demand>& original : m_clip.demands) {
            Demand copy = copyOf(*original);
            copy.name = Names(plan().demands).like(copy.name);
            // What was measured holds only where it was.
            copy.measured.clear();
            copies.push_back(copy.uid);
            plan().demands.emplace_back(std::move(copy));
        }
        pasteLinks();
        plan() = moveSites(plan(), copies, {to.x - from.x, to.y - from.y}, m_library);
        m_result.added = copies;
    }

    void pasteLinks()
    {
        Names names(plan().links);
        for (const Shared<Link>& original : m_clip.links) {
            const ObjectId from = endOf(original->from);
            const ObjectId to = endOf(original->to);
            if (!plan().hasEnd(from) || !plan().hasEnd(to) || from == to)
                continue;
            Link link = copyOf(*original);
            link.from = from;
            link.to = to;
            if (!link.conduit.empty() && isCopied(original->from) && isCopied(original->to))
                link.conduit = conduitLike(link.conduit);
            link.name = names.like(linkName(plan(), from, to));
            plan().links.emplace_back(std::move(link));
        }
    }

    void pasteJobs()
    {
        for (const Shared<Job>& original : m_clip.jobs) {
            Job job = copyOf(*original);
            job.name = Names(plan().jobs).like(job.name);
            std::ranges::transform(job.sites, job.sites.begin(), [this](ObjectId id) { return endOf(id); });
            std::erase_if(job.sites, [this](ObjectId id) { return !plan().site(id); });
            plan().jobs.emplace_back(std::move(job));
        }
    }

    void pasteHalls(ObjectId site, const std::optional<Point>& centre)
    {
        std::vector<Hall> halls;
        std::optional<Bounds> bounds;
        for (const Shared<Hall>& original : m_clip.halls) {
            const Bounds own = halls.emplace_back(copyOf(*original)).box().bounds();
            bounds = bounds.value_or(own).united(own);
        }
        plan() = withChanged<Site>(plan(), site, [&](Site& owner) {
            const std::optional<Bounds> standing = boundsOf(owner);
            const Point beside =
                standing ? Point{standing->high.x + hallSpacing + bounds->size().x / 2, bounds->centre().y} : Point{};
            const Point step = centre.value_or(beside) - bounds->centre();
            Names names(owner.halls);
            for (Hall& hall : halls) {
                hall.name = names.like(hall.name);
                hall.pose.centre = tidied(hall.pose.centre + step);
                owner.halls.emplace_back(std::move(hall));
            }
        });
    }

    void pasteRows(ObjectId hall, const std::optional<Point>& centre)
    {
        std::vector<Row> rows;
        std::optional<Bounds> bounds;
        for (const Shared<Row>& original : m_clip.rows) {
            const Row& row = rows.emplace_back(copyOf(*original));
            const Bounds own = boxOf(row, plan().catalog).bounds();
            bounds = bounds.value_or(own).united(own);
        }
        plan() = withChanged<Hall>(plan(), hall, [&](Hall& owner) {
            const Point step = centre ? *centre - bounds->centre() : stepToFreeFloor(*bounds, owner);
            Names names(owner.rows);
            for (Row& row : rows) {
                row.name = names.forRow();
                row.pose.centre = tidied(row.pose.centre + step);
                owner.rows.emplace_back(std::move(row));
            }
        });
    }

    Edited result() { return {withoutLooseEnds(std::move(plan())), std::move(m_result.added)}; }

private:
    Plan& plan() { return m_result.plan; }

    /// The plan's own id stands for one that is not here.
    ObjectId endOf(ObjectId original) const { return m_ends.contains(original) ? m_ends.at(original) : planId; }

    bool isCopied(ObjectId end) const
    {
        const auto isIt = [end](const auto& object) { return object->uid == end; };
        return std::ranges::any_of(m_clip.sites, isIt) || std::ranges::any_of(m_clip.hubs, isIt);
    }

    /// Links that are pasted with their ends lie elsewhere, so they share a trench only with each other.
    const std::string& conduitLike(const std::string& original)
    {
        const auto [copy, isNew] = m_conduitCopies.try_emplace(original, original);
        const auto isIn = [&name = copy->second](const Shared<Link>& link) { return link->conduit == name; };
        for (int number = 2; isNew && std::ranges::any_of(plan().links, isIn); ++number)
            copy->second = stemOf(original) + ' ' + std::to_string(number);
        return copy->second;
    }

    /// Another project may have another year under the same file name.
    Site withOwnWeather(Site site)
    {
        if (site.weatherFile)
            site.weatherFile = embed(plan(), entry(m_clip.catalog.weatherFiles, *site.weatherFile));
        return site;
    }

    template <typename T>
    T copyOf(const T& original)
    {
        adoptForAll(plan(), {&T::schema(), &original}, m_clip.catalog);
        T copy = *static_cast<const T*>(withNewIds(T::schema(), &original, plan()).get());
        m_result.added.push_back(copy.uid);
        return copy;
    }

    /// Across the rows, an aisle at a time, to the nearest free floor: inside the hall if there is any.
    Point stepToFreeFloor(const Bounds& bounds, const Hall& hall)
    {
        const Point size = bounds.size();
        const Point pitch = size.x >= size.y ? Point{0, -size.y - aisle::cold} : Point{size.x + aisle::cold, 0};
        const auto boxAt = [&](int steps) { return Box{{bounds.centre() + pitch * steps}, size.x, size.y}; };
        const auto isFree = [&](int steps) {
            return std::ranges::none_of(hall.rows, [&](const Shared<Row>& row) {
                return overlapDepth(boxOf(*row, plan().catalog), boxAt(steps)) > floorTolerance;
            });
        };
        const Box floor{{}, hall.width.si, hall.depth.si};
        for (const int direction : {1, -1})
            for (int steps = 0; std::ranges::all_of(
                     boxAt(steps).corners(), [&](Point corner) { return floor.excess(corner) <= floorTolerance; });
                 steps += direction)
                if (isFree(steps))
                    return pitch * steps;
        int steps = 0;
        while (!isFree(steps))
            ++steps;
        return pitch * steps;
    }

    Edited m_result;
    const Clip& m_clip;
    const Library& m_library;
    /// What stands here for the clip's sites and hubs: their copies, or else they themselves.
    std::map<ObjectId, ObjectId> m_ends;
    std::map<std::string, std::string> m_conduitCopies;
};

template <typename T>
Shared<T> sharedAt(const Trail& trail)
{
    return Shared<T>(
        std::static_pointer_cast<const T>(trail.last().list->get(trail.parent().object)[trail.last().index]));
}

/// The twin is not chosen, so no cost changes.
void duplicateOffer(Edited& result, ObjectId site, Offer twin)
{
    twin.uid = result.added.emplace_back(result.plan.newId());
    twin.chosen = false;
    result.plan = withChanged<Site>(result.plan, site, [&](Site& owner) {
        twin.name = Names(owner.offers).like(twin.name);
        owner.offers.emplace_back(twin);
    });
}

void duplicateCluster(Edited& result, ObjectId site, Cluster twin)
{
    twin.uid = result.added.emplace_back(result.plan.newId());
    result.plan = withChanged<Site>(result.plan, site, [&](Site& owner) {
        twin.name = Names(owner.clusters).like(twin.name);
        owner.clusters.emplace_back(twin);
    });
}

void duplicateAirUnit(Edited& result, ObjectId hall, AirUnit twin)
{
    constexpr double gap = 0.3;
    twin.uid = result.added.emplace_back(result.plan.newId());
    result.plan = withChanged<Hall>(result.plan, hall, [&](Hall& owner) {
        twin.name = Names(owner.airUnits).like(twin.name);
        twin.pose.centre = tidied(twin.pose.toParent({boxOf(twin, owner, result.plan.catalog).width + gap, 0}));
        owner.airUnits.emplace_back(twin);
    });
}

} // namespace

Clip copyObjects(const Plan& plan, std::span<const ObjectId> ids)
{
    Clip clip{plan.catalog};
    const std::vector<ObjectId> chosen = outermost(plan, ids);
    for (const ObjectId id : chosen) {
        const Trail trail = locate(plan, id);
        if (trail.as<Site>())
            clip.sites.push_back(sharedAt<Site>(trail));
        else if (trail.as<Hall>())
            clip.halls.push_back(sharedAt<Hall>(trail));
        else if (trail.as<Row>())
            clip.rows.push_back(sharedAt<Row>(trail));
        else if (trail.as<Hub>())
            clip.hubs.push_back(sharedAt<Hub>(trail));
        else if (trail.as<Job>())
            clip.jobs.push_back(sharedAt<Job>(trail));
        else if (trail.as<Demand>())
            clip.demands.push_back(sharedAt<Demand>(trail));
    }
    const std::unordered_set<ObjectId> all(chosen.begin(), chosen.end());
    for (const Shared<Link>& link : plan.links)
        if (all.contains(link->uid) || (all.contains(link->from) && all.contains(link->to)))
            clip.links.push_back(link);
    for (const Shared<Link>& link : clip.links)
        for (const ObjectId id : {link->from, link->to})
            clip.ends[id] = plan.end(id);
    for (const Shared<Job>& job : clip.jobs)
        for (const ObjectId id : job->sites)
            clip.ends[id] = plan.end(id);
    return clip;
}

Edited paste(Plan plan, const Clip& clip, const PasteTarget& target, const Library& library)
{
    if (!clip.halls.empty() && !target.site)
        throw InputError(text(TR("halls need a site: select one, or point at one")));
    if (!clip.rows.empty() && !target.hall)
        throw InputError(text(TR("rows need a hall: select one, or point at one")));
    Paster paster(std::move(plan), clip, library);
    if (clip.sites.empty() && clip.hubs.empty() && clip.demands.empty())
        paster.pasteLinks();
    else
        paster.pasteEnds(target.position);
    paster.pasteJobs();
    if (!clip.halls.empty())
        paster.pasteHalls(*target.site, target.onSite);
    if (!clip.rows.empty())
        paster.pasteRows(*target.hall, target.inHall);
    return paster.result();
}

Edited duplicate(const Plan& plan, std::span<const ObjectId> ids, const Library& library)
{
    std::map<ObjectId, std::vector<ObjectId>> byParent;
    Edited result{plan};
    for (const ObjectId id : outermost(plan, ids)) {
        const Trail trail = locate(plan, id);
        if (const auto* offer = trail.as<Offer>())
            duplicateOffer(result, trail.parent().id(), *offer);
        else if (const auto* cluster = trail.as<Cluster>())
            duplicateCluster(result, trail.parent().id(), *cluster);
        else if (const auto* unit = trail.as<AirUnit>())
            duplicateAirUnit(result, trail.parent().id(), *unit);
        else
            byParent[trail.parent().id()].push_back(id);
    }
    for (const auto& [parent, children] : byParent) {
        Edited pasted =
            paste(std::move(result.plan), copyObjects(plan, children), {.site = parent, .hall = parent}, library);
        result.plan = std::move(pasted.plan);
        result.added.insert(result.added.end(), pasted.added.begin(), pasted.added.end());
    }
    return result;
}

} // namespace rackatlas
