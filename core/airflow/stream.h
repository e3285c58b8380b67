#pragma once

// Carries heat down the potential. Air never flows in a ring there, so one pass in the right order is exact.

#include "core/airflow/passages.h"

namespace rackatlas::air {

class Stream {
public:
    /// `blown` has the air that vents blow in at each node, before what they draw off is taken from it.
    Stream(const Passages& passages, std::span<const double> potential, std::span<const double> blown);

    /// Where a node's value stands in what carry() works on.
    int placeOf(int node) const { return m_places[node]; }
    /// The share of all the air that reaches a node, for each unit of flow.
    double shareOfUnit(int node) const { return m_perInflow[node]; }

    /// From what the vents add to each node's temperature, to the temperatures.
    void carry(std::span<double> values) const;

private:
    /// All that feed the node must have their places.
    void place(const Passages& passages, std::span<const double> potential, int node, double inflow);

    struct Feeder {
        int place = 0;
        float share = 0;
    };

    std::vector<int> m_places;
    std::vector<double> m_perInflow;
    std::vector<int> m_ends;
    std::vector<Feeder> m_feeders;
};

} // namespace rackatlas::air
