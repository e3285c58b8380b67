// The part of records.h that imports links and round trips.

#include "core/atlas/geodesy.h"
#include "core/editing/naming.h"
#include "core/editing/network_edits.h"
#include "core/exchange/import/records.h"

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

/// Sites and hubs, by their ids.
NameIndex endsOf(const Plan& plan)
{
    NameIndex ends;
    for (const Shared<Site>& site : plan.sites)
        ends.add(site->name, static_cast<std::size_t>(site->uid));
    for (const Shared<Hub>& hub : plan.hubs)
        ends.add(hub->name, static_cast<std::size_t>(hub->uid));
    return ends;
}

class LinkImport {
public:
    LinkImport(Plan& plan, const Library& library, Tally& tally)
        : m_plan(plan), m_library(library), m_tally(tally), m_ends(endsOf(plan)), m_before(namesOf(plan.links))
    {
    }

    void add(const Record& record)
    {
        const std::vector<GeoPoint>& route = record.row->shape.route;
        if (route.size() < 2 && (!record.find("from") || !record.find("to"))) {
            m_tally.skip(TR("Skipped %1 with neither two ends nor a route (%2)."), *record.row);
            return;
        }
        const std::size_t hubs = m_plan.hubs.size();
        const std::uint32_t lastId = m_plan.lastId;
        const ObjectId from = record.find("from") ? endCalled(record.words("from")) : endNear(route.front());
        const ObjectId to = record.find("to") ? endCalled(record.words("to")) : endNear(route.back());
        if (from == to && record.find("from"))
            throw InputError(text(TR("a link needs two different ends")));
        if (from == to) {
            // A hub that was added for its start goes with it.
            if (m_plan.hubs.size() > hubs)
                m_plan.hubs.pop_back();
            m_plan.lastId = lastId;
            m_tally.skip(TR("Skipped %1 routes that end where they start (%2)."), *record.row);
            return;
        }
        for (const Shared<Hub>& hub : std::span(m_plan.hubs).subspan(hubs))
            m_tally.remark(TR("Added %1 hubs where routes end over 5 km from any site or hub (%2)."), *record.row,
                           hub->name);
        // Names are made unique within the table, so that they come out the same each time.
        const std::string name =
            m_own.freeLike(record.find("name") ? record.words("name") : linkName(m_plan, from, to));
        m_own.add(name, 0);
        std::optional<std::size_t> old = m_before.find(name);
        old = old && m_plan.links[*old]->name == name ? old : std::nullopt;
        Link link = old ? *m_plan.links[*old] : Link{.uid = m_plan.newId(), .name = name};
        link.from = from;
        link.to = to;
        if (route.size() >= 2)
            link.via = waypointsOf(route, m_plan.end(from).position);
        setOwnValues(&link, record);
        if (Link::schema().checkWhole)
            Link::schema().checkWhole(&link);
        m_tally.store(m_plan.links, old, link);
    }

private:
    static std::vector<Waypoint> waypointsOf(const std::vector<GeoPoint>& route, GeoPoint start)
    {
        std::vector<Waypoint> via(route.size() - 2);
        std::ranges::transform(std::span(route).subspan(1, via.size()), via.begin(),
                               [](GeoPoint point) { return Waypoint{tidied(point)}; });
        if (distance(start, route.back()) < distance(start, route.front()))
            std::ranges::reverse(via);
        return via;
    }

    ObjectId endCalled(const std::string& name) const
    {
        if (const std::optional<std::size_t> id = m_ends.find(name))
            return static_cast<ObjectId>(*id);
        throw unknown(TR("site or hub"), name, m_ends.names());
    }

    /// The nearest site or hub within reach, or else a new hub.
    ObjectId endNear(GeoPoint point)
    {
        Length least = 5 * kilometre;
        ObjectId found = planId;
        const auto consider = [&](const auto& end) {
            if (std::abs(end->position.lat - point.lat) < 0.1 && distance(end->position, point) < least) {
                least = distance(end->position, point);
                found = end->uid;
            }
        };
        std::ranges::for_each(m_plan.sites, consider);
        std::ranges::for_each(m_plan.hubs, consider);
        if (found != planId)
            return found;
        m_plan = addHub(std::move(m_plan), point, m_library).plan;
        return m_plan.hubs.back()->uid;
    }

    Plan& m_plan;
    const Library& m_library;
    Tally& m_tally;
    NameIndex m_ends;
    NameIndex m_before;
    NameIndex m_own;
};

class RttImport {
public:
    RttImport(Plan& plan, Tally& tally)
        : m_plan(plan),
          m_tally(tally),
          m_ends(endsOf(plan)),
          m_sites(namesOf(plan.sites)),
          m_demands(namesOf(plan.demands))
    {
    }

    /// Where a demand and a site share a name, "From" is the demand.
    void add(const Record& record)
    {
        const std::string from = record.words("from");
        const std::string to = record.words("to");
        const std::optional<double> delay = record.number("rtt_ms");
        if (!delay)
            m_tally.skip(TR("Skipped %1 with no round trip (%2)."), *record.row);
        else if (!setOnDemand(from, to, *delay * millisecond) && !setOnLink(from, to, *delay * millisecond) &&
                 !setOnDemand(to, from, *delay * millisecond))
            m_tally.skip(TR("Skipped %1 that join neither a demand to a site nor the ends of exactly one link (%2)."),
                         *record.row, excerpt(from) + " – " + excerpt(to));
    }

private:
    void count(ObjectId id, std::optional<Duration> before, Duration now)
    {
        m_tally.objects.push_back(id);
        if (before)
            ++(before == now ? m_tally.unchanged : m_tally.updated);
        else
            ++m_tally.added;
    }

    bool setOnDemand(const std::string& demandName, const std::string& siteName, Duration rtt)
    {
        const std::optional<std::size_t> index = m_demands.find(demandName);
        const std::optional<std::size_t> site = m_sites.find(siteName);
        if (!index || !site)
            return false;
        Demand demand = *m_plan.demands[*index];
        const MeasuredRtt measured{m_plan.sites[*site]->uid, rtt};
        const auto old = std::ranges::find(demand.measured, measured.site, &MeasuredRtt::site);
        count(demand.uid, old == demand.measured.end() ? std::nullopt : std::optional(old->rtt), rtt);
        (old == demand.measured.end() ? demand.measured.emplace_back() : *old) = measured;
        m_plan.demands[*index] = demand;
        return true;
    }

    bool setOnLink(const std::string& oneName, const std::string& otherName, Duration rtt)
    {
        const std::optional<std::size_t> one = m_ends.find(oneName);
        const std::optional<std::size_t> other = m_ends.find(otherName);
        if (!one || !other)
            return false;
        const auto joins = [from = static_cast<ObjectId>(*one),
                            to = static_cast<ObjectId>(*other)](const Shared<Link>& link) {
            return (link->from == from && link->to == to) || (link->from == to && link->to == from);
        };
        if (std::ranges::count_if(m_plan.links, joins) != 1)
            return false;
        Shared<Link>& place = *std::ranges::find_if(m_plan.links, joins);
        Link link = *place;
        count(link.uid, std::exchange(link.rtt, rtt), rtt);
        place = link;
        return true;
    }

    Plan& m_plan;
    Tally& m_tally;
    NameIndex m_ends;
    NameIndex m_sites;
    NameIndex m_demands;
};

} // namespace

void importLinks(Plan& plan, std::span<const Record> records, const Library& library, Tally& tally)
{
    LinkImport links(plan, library, tally);
    for (const Record& record : records)
        tally.at(record, [&] { links.add(record); });
}

void importRtts(Plan& plan, std::span<const Record> records, Tally& tally)
{
    RttImport rtts(plan, tally);
    for (const Record& record : records)
        rtts.add(record);
}

} // namespace rackatlas
