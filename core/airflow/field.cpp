#include "core/airflow/field.h"

#include "core/airflow/fixed_point.h"
#include "core/airflow/stream.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackatlas::air {
namespace {

struct Stopped : std::exception {};

/// A heater or a cooler, with the nodes of its vents in place of their cells.
struct Blower {
    Vent in;
    Vent out;
    double flow = 0;
};

/// The room on its grid. The blowers are the heaters, then the coolers.
struct Circuit {
    Circuit(const Room& room, double cellSize)
        : grid(gridOf(room, cellSize)), nodes(nodesOf(grid)), passages(passagesOf(grid, nodes, room.wallLength))
    {
        const auto vent = [&](const Prism& opening) {
            Vent shares = ventOf(opening, room, grid);
            for (Share& share : shares)
                share.cell = nodes[share.cell];
            return shares;
        };
        for (const Heater& heater : room.heaters)
            blowers.push_back({vent(heater.inlet), vent(heater.outlet), heater.flow});
        for (const Cooler& cooler : room.coolers) {
            blowers.push_back({vent(cooler.intake), cooler.outlet ? vent(*cooler.outlet) : Vent{}, cooler.flow});
            tiles.flow += cooler.outlet ? 0 : cooler.flow;
        }
        double weights = 0;
        for (const Tile& tile : room.tiles)
            weights += tile.weight;
        for (const Tile& tile : room.tiles)
            for (const Share& share : vent(tile.opening))
                tiles.out.push_back({share.cell, share.part * tile.weight / weights});
    }

    /// At each node: what is blown in, less `drawn` times what is drawn off.
    std::vector<double> sources(double drawn) const
    {
        std::vector<double> flows(passages.berths.size());
        const auto add = [&](const Blower& blower) {
            for (const Share& share : blower.out)
                flows[share.cell] += share.part * blower.flow;
            for (const Share& share : blower.in)
                flows[share.cell] -= share.part * blower.flow * drawn;
        };
        std::ranges::for_each(blowers, add);
        add(tiles);
        return flows;
    }

    Grid grid;
    std::vector<int> nodes;
    Passages passages;
    std::vector<Blower> blowers;
    Blower tiles;
};

/// Temperatures here are rises above the supply.
class Heating {
public:
    Heating(const Room& room, const Circuit& circuit, const Stream& stream)
        : m_room(room), m_circuit(circuit), m_stream(stream), m_rises(circuit.passages.berths.size())
    {
    }

    /// What the blowers make of the room's air when they blow at these.
    std::vector<double> outletsAfter(std::span<const double> outlets)
    {
        std::ranges::fill(m_rises, 0);
        double mixed = 0;
        for (std::size_t index = 0; index < outlets.size(); ++index) {
            const Blower& blower = m_circuit.blowers[index];
            blow(blower.out, blower.flow * outlets[index]);
            mixed += blower.out.empty() ? blower.flow * outlets[index] : 0;
        }
        blow(m_circuit.tiles.out, mixed);
        m_stream.carry(m_rises);
        std::vector<double> next(outlets.size());
        for (std::size_t index = 0; index < next.size(); ++index)
            next[index] = outletOf(index, inletOf(index));
        return next;
    }

    double riseAt(int node) const { return m_rises[m_stream.placeOf(node)]; }

    Pass passOf(std::size_t index) const
    {
        const double in = inletOf(index);
        const double out = outletOf(index, in);
        return {m_room.supplyC + in, m_room.supplyC + out,
                std::abs(out - in) * m_circuit.blowers[index].flow * m_room.heatCapacity};
    }

private:
    void blow(const Vent& vent, double flowTimesRise)
    {
        for (const Share& share : vent)
            m_rises[m_stream.placeOf(share.cell)] += share.part * flowTimesRise * m_stream.shareOfUnit(share.cell);
    }

    double inletOf(std::size_t index) const
    {
        double rise = 0;
        for (const Share& share : m_circuit.blowers[index].in)
            rise += share.part * riseAt(share.cell);
        return rise;
    }

    double outletOf(std::size_t index, double inlet) const
    {
        if (index < m_room.heaters.size()) {
            const Heater& heater = m_room.heaters[index];
            return std::min(mostRise, inlet + (heater.flow > 0 ? heater.heat / heater.flow / m_room.heatCapacity : 0));
        }
        const Cooler& cooler = m_room.coolers[index - m_room.heaters.size()];
        return std::max(0.0, std::min(inlet, std::lerp(inlet, cooler.waterC - m_room.supplyC, cooler.effectiveness)));
    }

    const Room& m_room;
    const Circuit& m_circuit;
    const Stream& m_stream;
    std::vector<double> m_rises;
};

/// A cell's velocity is the mean of those through its faces. Returns what the cells gain or lose in all.
double setVelocities(AirField& field, const Passages& passages, std::span<const double> potential,
                     std::vector<double> gains)
{
    const Grid& grid = field.grid;
    const std::array<double, 3> halves{0.5 / grid.faceArea(0), 0.5 / grid.faceArea(1), 0.5 / grid.faceArea(2)};
    field.velocities.resize(grid.fills.size());
    for (int node = 0; node < passages.nodes(); ++node) {
        const int cell = passages.cellOf(node);
        for (const Passage& passage : passages.higher.of(node)) {
            const int other = passages.cellOf(passage.to);
            const int axis =
                static_cast<int>(other - cell >= grid.stride(1)) + (other - cell >= grid.stride(2) ? 1 : 0);
            const double flow = passage.conductance * (potential[node] - potential[passage.to]);
            field.velocities[cell][axis] += static_cast<float>(flow * halves[axis]);
            field.velocities[other][axis] += static_cast<float>(flow * halves[axis]);
            gains[node] -= flow;
            gains[passage.to] += flow;
        }
    }
    return std::accumulate(gains.begin(), gains.end(), 0.0,
                           [](double sum, double gain) { return sum + std::abs(gain); });
}

AirField solved(const Room& room, double cellSize, const std::function<void(double)>& report)
{
    constexpr double shareOfFlow = 0.7;
    constexpr double settledWithin = 1e-4; // K
    const Circuit circuit(room, cellSize);
    std::vector<double> sources = circuit.sources(1);
    const Potential potential =
        potentialOf(circuit.passages, sources, Method::Multigrid, [&](double done) { report(shareOfFlow * done); });
    const std::vector<double> blown = circuit.sources(0);
    AirField field{.grid = circuit.grid, .flowIterations = potential.iterations};
    field.massError = setVelocities(field, circuit.passages, potential.values, std::move(sources)) /
                      std::accumulate(blown.begin(), blown.end(), 0.0);

    const Stream stream(circuit.passages, potential.values, blown);
    Heating heating(room, circuit, stream);
    field.settled = settle(circuit.blowers.size(), mostRise, settledWithin, [&](std::span<const double> outlets) {
        report(1 - (1 - shareOfFlow) * std::pow(0.9, field.heatIterations++));
        return heating.outletsAfter(outlets);
    });
    field.temperatures.reserve(circuit.nodes.size());
    for (const int node : circuit.nodes)
        field.temperatures.push_back(static_cast<float>(room.supplyC + (node < 0 ? 0 : heating.riseAt(node))));
    for (std::size_t index = 0; index < circuit.blowers.size(); ++index)
        (index < room.heaters.size() ? field.heaters : field.coolers).push_back(heating.passOf(index));
    return field;
}

} // namespace

std::optional<AirField> fieldOf(const Room& room, double cellSize, const std::function<bool(double)>& onProgress)
{
    try {
        return solved(room, cellSize, [&](double done) {
            if (onProgress && !onProgress(done))
                throw Stopped();
        });
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

FlowProblem flowProblemOf(const Room& room, double cellSize)
{
    Circuit circuit(room, cellSize);
    std::vector<double> sources = circuit.sources(1);
    return {std::move(circuit.passages), std::move(sources)};
}

} // namespace rackatlas::air
