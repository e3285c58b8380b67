#include "core/network/cable_runs.h"

#include "core/facility/floor.h"
#include "core/model/input.h"
#include "core/model/rack_spec.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace rackatlas {
namespace {

// Estimates.
constexpr double withinRack = 2;
/// From a port up to the tray, and down again.
constexpr double riseAndFall = 3;
/// Out of one building and into the next.
constexpr double betweenHalls = 20;
constexpr double slack = 1.1;

/// A rack, or a group of switches, in the site's frame.
struct Spot {
    Point at;
    double gpus = 0;
    std::size_t hall = 0;
    std::size_t row = 0;
};

double rightAngled(Point step)
{
    return std::abs(step.x) + std::abs(step.y);
}

class Cabling {
public:
    Cabling(const Site& site, const CablingRequest& request, const Catalog& catalog)
        : m_request(request), m_catalog(catalog), m_runs(request.spans.size())
    {
        if (!request.cluster)
            addUndrawn(site);
        for (const Shared<Hall>& hall : site.halls) {
            for (const Shared<Row>& row : hall->rows)
                if (hall->clusterOf(*row) == request.cluster)
                    addRow(*hall, *row);
            m_axes.push_back(rotated({1, 0}, hall->pose.rotationDeg));
            if (hall->cluster == request.cluster)
                addUndrawn(*hall);
        }
    }

    std::vector<std::vector<CableRun>> runs()
    {
        for (std::size_t tier = 0; tier < m_runs.size(); ++tier)
            m_spots = joined(tier);
        return std::move(m_runs);
    }

private:
    struct Kind {
        const RackType* type = nullptr;
        int gpus = 0;
    };

    const Kind& kindOf(const std::string& id)
    {
        Kind& kind = m_kinds[id];
        if (!kind.type) {
            kind.type = &entry(m_catalog.rackTypes, id);
            kind.gpus = kind.type->role == RackRole::Compute ? specOf(*kind.type, m_catalog).gpus : 0;
        }
        return kind;
    }

    void addRow(const Hall& hall, const Row& row)
    {
        const Point centre = hall.pose.toParent(row.pose.centre);
        const Point along = rotated({1, 0}, hall.pose.rotationDeg + row.pose.rotationDeg);
        std::vector<Point>& positions = m_networkPositions.emplace_back();
        double x = -lengthOf(row.runs, m_catalog) / 2;
        for (const Run& run : row.runs) {
            const auto [type, gpus] = kindOf(run.rackType);
            const double width = type->width.si;
            if (type->role == RackRole::Network)
                positions.push_back(centre + along * (x + run.count * width / 2));
            for (int rack = 0; gpus > 0 && rack < run.count; ++rack)
                m_spots.push_back({centre + along * (x + (rack + 0.5) * width), 1.0 * gpus, m_axes.size(),
                                   m_networkPositions.size() - 1});
            x += run.count * width;
        }
    }

    /// Undrawn racks are taken to stand in a square, in which the mean way to the middle is half a side.
    template <typename Owner>
    void addUndrawn(const Owner& owner)
    {
        const double gpus = owner.undrawn.gpus.value_or(0);
        if (gpus == 0)
            return;
        const double perRack = std::max(1, kindOf(setting(owner, owner.undrawn.rackType)).gpus);
        for (std::size_t tier = 0; tier < m_runs.size(); ++tier) {
            const double racks = m_request.spans[tier] / perRack;
            const bool inRack = tier == 0 && m_request.topOfRack && racks <= 1;
            m_runs[tier].push_back(
                {inRack ? withinRack : slack * (riseAndFall + std::sqrt(racks * floorOfRack.si) / 2), gpus});
        }
    }

    double lengthBetween(const Spot& a, const Spot& b) const
    {
        const Point step = b.at - a.at;
        if (a.hall != b.hall)
            return slack * (riseAndFall + betweenHalls + rightAngled(step));
        const Point axis = m_axes[a.hall];
        return slack *
               (riseAndFall + rightAngled({step.x * axis.x + step.y * axis.y, step.y * axis.x - step.x * axis.y}));
    }

    /// Where the switches of a group stand, with all its GPUs.
    Spot switchesOf(std::span<const Spot> group, bool inNetworkPosition) const
    {
        Point sum;
        double gpus = 0;
        for (const Spot& spot : group) {
            sum = sum + spot.at * spot.gpus;
            gpus += spot.gpus;
        }
        // The millimetre keeps rounding from deciding between two that are equally near.
        const auto offCentre = [middle = sum * (1 / gpus)](Point at) {
            const Point step = at - middle;
            return std::round(1e3 * std::sqrt(step.x * step.x + step.y * step.y));
        };
        Spot place = std::ranges::min(group, {}, [&](const Spot& spot) { return offCentre(spot.at); });
        place.gpus = gpus;
        if (const std::vector<Point>& positions = m_networkPositions[place.row];
            inNetworkPosition && !positions.empty())
            place.at = std::ranges::min(positions, {}, offCentre);
        return place;
    }

    /// Cables the spots to a tier's switches, and gives those. Leaves serve one hall.
    std::vector<Spot> joined(std::size_t tier)
    {
        const bool leaves = tier == 0;
        const bool top = tier + 1 == m_runs.size();
        std::vector<Spot> groups;
        m_runs[tier].reserve(m_runs[tier].size() + m_spots.size());
        for (auto first = m_spots.begin(); first != m_spots.end();) {
            auto end = first + 1;
            for (double gpus = first->gpus; end != m_spots.end(); gpus += end++->gpus)
                if (!top && (gpus + end->gpus / 2 > m_request.spans[tier] || (leaves && end->hall != first->hall)))
                    break;
            const Spot& switches = groups.emplace_back(switchesOf({first, end}, leaves && !m_request.topOfRack));
            for (; first != end; ++first)
                m_runs[tier].push_back(
                    {leaves && first->at == switches.at ? withinRack : lengthBetween(*first, switches), first->gpus});
        }
        return groups;
    }

    const CablingRequest& m_request;
    const Catalog& m_catalog;
    std::unordered_map<std::string, Kind> m_kinds;
    /// Each hall's x axis.
    std::vector<Point> m_axes;
    /// By row.
    std::vector<std::vector<Point>> m_networkPositions;
    std::vector<Spot> m_spots;
    std::vector<std::vector<CableRun>> m_runs;
};

} // namespace

std::vector<std::vector<CableRun>> cableRunsOf(const Site& site, const CablingRequest& request, const Catalog& catalog)
{
    return Cabling(site, request, catalog).runs();
}

} // namespace rackatlas
