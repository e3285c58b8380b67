#include "core/airflow/stream.h"

namespace rackatlas::air {
namespace {

/// Tells of each neighbour that air comes from, and of how much.
template <typename Visit>
void forEachInflow(const Passages& passages, std::span<const double> potential, int node, const Visit& visit)
{
    for (const PassageLists* lists : {&passages.lower, &passages.higher})
        for (const Passage& passage : lists->of(node))
            if (const double fall = potential[passage.to] - potential[node]; fall > 0)
                visit(passage.to, passage.conductance * fall);
}

} // namespace

/// The order is depth first, which keeps neighbours near each other in memory.
Stream::Stream(const Passages& passages, std::span<const double> potential, std::span<const double> blown)
    : m_places(passages.berths.size(), -1), m_perInflow(passages.berths.size())
{
    m_ends.reserve(m_places.size());
    m_feeders.reserve(passages.lower.all.size());
    std::vector<int> waiting;
    for (int start = 0; start < passages.nodes(); ++start) {
        for (waiting.push_back(start); !waiting.empty();) {
            const int node = waiting.back();
            if (m_places[node] >= 0) {
                waiting.pop_back();
                continue;
            }
            double inflow = blown[node];
            forEachInflow(passages, potential, node, [&](int from, double flow) {
                inflow += flow;
                if (m_places[from] < 0)
                    waiting.push_back(from);
            });
            if (waiting.back() == node)
                place(passages, potential, node, inflow);
        }
    }
}

void Stream::place(const Passages& passages, std::span<const double> potential, int node, double inflow)
{
    m_places[node] = static_cast<int>(m_ends.size());
    m_perInflow[node] = inflow > 0 ? 1 / inflow : 0;
    forEachInflow(passages, potential, node, [&](int from, double flow) {
        m_feeders.push_back({m_places[from], static_cast<float>(flow / inflow)});
    });
    m_ends.push_back(static_cast<int>(m_feeders.size()));
}

void Stream::carry(std::span<double> values) const
{
    int next = 0;
    for (std::size_t place = 0; place < m_ends.size(); ++place) {
        double value = values[place];
        for (; next < m_ends[place]; ++next)
            value += m_feeders[next].share * values[m_feeders[next].place];
        values[place] = value;
    }
}

} // namespace rackatlas::air
