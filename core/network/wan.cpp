#include "core/network/wan.h"

// LEMON has template parameters called TR.
#pragma push_macro("TR")
#undef TR
#include <lemon/dijkstra.h>
#include <lemon/preflow.h>
#include <lemon/smart_graph.h>
#pragma pop_macro("TR")

#include <algorithm>
#include <cmath>
#include <set>

namespace rackatlas {
namespace {

using Digraph = lemon::SmartDigraph;

/// LEMON's own map from nodes to arcs does not compile as C++20.
struct ArcsByNode {
    using Key = Digraph::Node;
    using Value = Digraph::Arc;

    void set(Key node, Value arc) { arcs[static_cast<std::size_t>(Digraph::id(node))] = arc; }
    Value operator[](Key node) const { return arcs[static_cast<std::size_t>(Digraph::id(node))]; }

    std::vector<Value> arcs;
};

template <typename T>
Term<T> ofLink(const Term<T>& term, const Link& link)
{
    return namedFor(link.name, term);
}

} // namespace

/// The links that are up, each as two arcs. Capacities are whole bits a second, so that flows are exact.
class Wan::Graph {
public:
    explicit Graph(const Wan& wan) : m_wan(wan)
    {
        for (std::size_t index = 0; index < wan.m_links.size(); ++index) {
            if (wan.m_down[index])
                continue;
            const WanLink& item = wan.m_links[index];
            const std::array ends{nodeOf(item.link->from), nodeOf(item.link->to)};
            for (const Digraph::Arc arc : {m_graph.addArc(ends[0], ends[1]), m_graph.addArc(ends[1], ends[0])}) {
                m_link[arc] = index;
                m_delay[arc] = item.rtt.si();
            }
        }
    }

    /// By their indices; empty if there is no route.
    std::vector<std::size_t> quickest(ObjectId from, ObjectId to)
    {
        const Digraph::Node source = nodeOf(from);
        const Digraph::Node target = nodeOf(to);
        // NOLINTNEXTLINE(misc-const-correctness): LEMON takes it as const, and writes to it
        ArcsByNode before{std::vector<Digraph::Arc>(m_nodes.size(), lemon::INVALID)};
        lemon::dijkstra(m_graph, m_delay).predMap(before).run(source);
        std::vector<std::size_t> path;
        for (Digraph::Arc arc = before[target]; arc != lemon::INVALID; arc = before[m_graph.source(arc)])
            path.push_back(m_link[arc]);
        std::ranges::reverse(path);
        return path;
    }

    struct MaxFlow {
        BitRate rate;
        /// The links of the narrowest cut.
        std::vector<std::size_t> narrowest;
        /// The groups of the links that carry it.
        std::set<std::size_t> groups;
    };

    MaxFlow maxFlow(ObjectId from, ObjectId to, std::optional<std::size_t> lostGroup = {})
    {
        const Digraph::Node source = nodeOf(from);
        const Digraph::Node target = nodeOf(to);
        Digraph::ArcMap<double> capacity(m_graph);
        for (Digraph::ArcIt arc(m_graph); arc != lemon::INVALID; ++arc)
            capacity[arc] =
                m_wan.m_groups[m_link[arc]] == lostGroup ? 0 : std::round(m_wan.m_links[m_link[arc]].bandwidth.si());
        lemon::Preflow<Digraph, Digraph::ArcMap<double>> preflow(m_graph, capacity, source, target);
        preflow.run();
        MaxFlow result{{preflow.flowValue()}};
        for (Digraph::ArcIt arc(m_graph); arc != lemon::INVALID; ++arc) {
            if (preflow.flow(arc) > 0)
                result.groups.insert(m_wan.m_groups[m_link[arc]]);
            if (capacity[arc] > 0 && preflow.minCut(m_graph.source(arc)) && !preflow.minCut(m_graph.target(arc)))
                result.narrowest.push_back(m_link[arc]);
        }
        std::ranges::sort(result.narrowest);
        return result;
    }

    Term<BitRate> termOf(const char* label, const MaxFlow& flow, const char* how, const char* whyNone) const
    {
        if (flow.rate == BitRate{})
            return zero<BitRate>(label, whyNone);
        std::vector<Term<BitRate>> parts;
        parts.reserve(flow.narrowest.size());
        for (const std::size_t index : flow.narrowest)
            parts.push_back(ofLink(m_wan.m_links[index].bandwidth, *m_wan.m_links[index].link));
        return named(label, total("", parts), how);
    }

private:
    Digraph::Node nodeOf(ObjectId id)
    {
        const auto found = m_nodes.find(id);
        return found == m_nodes.end() ? m_nodes[id] = m_graph.addNode() : found->second;
    }

    const Wan& m_wan;
    Digraph m_graph;
    std::map<ObjectId, Digraph::Node> m_nodes;
    Digraph::ArcMap<std::size_t> m_link{m_graph};
    Digraph::ArcMap<double> m_delay{m_graph};
};

Wan::Wan(std::vector<WanLink> links, std::span<const ObjectId> alsoCut) : m_links(std::move(links))
{
    std::map<std::string_view, std::size_t> conduits;
    std::set<std::size_t> cut;
    for (const WanLink& item : m_links) {
        const Link& link = *item.link;
        const std::size_t index = m_groups.size();
        m_groups.push_back(link.conduit.empty() ? index : conduits.try_emplace(link.conduit, index).first->second);
        if (link.cut || std::ranges::count(alsoCut, link.uid) > 0)
            cut.insert(m_groups.back());
    }
    for (const std::size_t group : m_groups)
        m_down.push_back(cut.contains(group));
}

bool Wan::isDown(ObjectId link) const
{
    const auto found = std::ranges::find(m_links, link, [](const WanLink& item) { return item.link->uid; });
    return found != m_links.end() && m_down[static_cast<std::size_t>(found - m_links.begin())];
}

Passage Wan::between(ObjectId from, ObjectId to) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_known.find({from, to}); known != m_known.end())
        return known->second;
    const char* noRoute = TR("No drawn links join the two.");
    const char* rttLabel = TR("Best round trip");
    const char* flowLabel = TR("Maximum flow");
    Graph graph(*this);
    Passage passage{absent<Duration>(rttLabel, noRoute, Measure::Delay), {}, zero<BitRate>(flowLabel, noRoute)};
    std::vector<Term<Duration>> delays;
    for (const std::size_t index : graph.quickest(from, to)) {
        passage.path.push_back(m_links[index].link->uid);
        delays.push_back(ofLink(m_links[index].rtt, *m_links[index].link));
    }
    if (!delays.empty()) {
        passage.rtt = total(rttLabel, delays, {}, Measure::Delay);
        passage.flow = graph.termOf(flowLabel, graph.maxFlow(from, to),
                                    TR("One way. These links are the narrowest cut between the two."), noRoute);
    }
    return m_known[{from, to}] = passage;
}

WorstCut Wan::worstCut(std::span<const ObjectId> ends) const
{
    const char* label = TR("Flow after the worst cut");
    Graph graph(*this);
    std::optional<Graph::MaxFlow> least;
    std::size_t worst = 0;
    // Any cut parts the first end from some other.
    for (const ObjectId other : ends.subspan(1)) {
        const Graph::MaxFlow whole = graph.maxFlow(ends.front(), other);
        if (whole.rate == BitRate{})
            return {{}, zero<BitRate>(label, TR("There is no route to cut."))};
        for (const std::size_t group : whole.groups) {
            if (Graph::MaxFlow left = graph.maxFlow(ends.front(), other, group); !least || left.rate < least->rate) {
                least = std::move(left);
                worst = group;
            }
            if (least->rate == BitRate{}) // no cut is worse
                break;
        }
    }
    WorstCut cut{.flow = graph.termOf(
                     label, least.value_or(Graph::MaxFlow{}),
                     TR("With the link or conduit lost that costs the most, these links are the narrowest cut."),
                     TR("One cut leaves no route."))};
    for (std::size_t index = 0; least && index < m_links.size(); ++index)
        if (m_groups[index] == worst)
            cut.links.push_back(m_links[index].link->uid);
    return cut;
}

} // namespace rackatlas
