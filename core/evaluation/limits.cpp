#include "core/evaluation/limits.h"

#include "core/facility/works.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rackatlas {

const LimitInfo& infoOf(LimitKind kind)
{
    static constexpr std::array<LimitInfo, 16> all{{
        {"space", TR("Space"), unit::count, "limits/space/used", "limits/space/capacity", "limits/space/spare_racks"},
        {"rack_units", TR("Rack units"), unit::rackUnits, "limits/rack_units/used", "limits/rack_units/capacity",
         "limits/rack_units/spare_racks"},
        {"rack_feed", TR("Rack feed"), unit::kW, "limits/rack_feed/used", "limits/rack_feed/capacity",
         "limits/rack_feed/spare_racks"},
        {"hall_power", TR("Hall power"), unit::kW, "limits/hall_power/used", "limits/hall_power/capacity",
         "limits/hall_power/spare_racks"},
        {"air_heat", TR("Air heat per rack"), unit::kW, "limits/air_heat/used", "limits/air_heat/capacity",
         "limits/air_heat/spare_racks"},
        {"liquid", TR("Liquid cooling"), unit::kW, "limits/liquid/used", "limits/liquid/capacity",
         "limits/liquid/spare_racks"},
        {"coolant_flow", TR("Coolant flow"), unit::lpm, "limits/coolant_flow/used", "limits/coolant_flow/capacity",
         "limits/coolant_flow/spare_racks"},
        {"floor_load", TR("Floor load"), unit::kgPerM2, "limits/floor_load/used", "limits/floor_load/capacity",
         "limits/floor_load/spare_racks"},
        {"point_load", TR("Point load"), unit::kg, "limits/point_load/used", "limits/point_load/capacity",
         "limits/point_load/spare_racks"},
        {"grid", TR("Contracted power"), unit::kW, "limits/grid/used", "limits/grid/capacity",
         "limits/grid/spare_racks"},
        {"water", TR("Water supply"), unit::m3PerDay, "limits/water/used", "limits/water/capacity",
         "limits/water/spare_racks"},
        {"commitment", TR("Colocation commitment"), unit::kW, "limits/commitment/used", "limits/commitment/capacity",
         "limits/commitment/spare_racks"},
        {"halls", TR("Room in the halls"), unit::count, "limits/halls/used", "limits/halls/capacity",
         "limits/halls/spare_racks"},
        {"fabric_ports", TR("Fabric ports"), unit::count, "limits/fabric_ports/used", "limits/fabric_ports/capacity",
         "limits/fabric_ports/spare_racks"},
        {"storage_reads", TR("Storage reads"), unit::gigabytesPerSecond, "limits/storage_reads/used",
         "limits/storage_reads/capacity", "limits/storage_reads/spare_racks"},
        {"storage_capacity", TR("Storage capacity"), unit::terabytes, "limits/storage_capacity/used",
         "limits/storage_capacity/capacity", "limits/storage_capacity/spare_racks"},
    }};
    return all.at(static_cast<std::size_t>(kind));
}

const char* keyOf(LimitState state)
{
    constexpr std::array keys{"over", "unknown", "within", "designed"};
    return keys.at(static_cast<std::size_t>(state));
}

double Limit::share() const
{
    if (capacity.si() > 0)
        return used.si() / capacity.si();
    return state == LimitState::Over ? std::numeric_limits<double>::infinity() : 0;
}

Limit limitOf(LimitKind kind, const AnyTerm& used, const AnyTerm& capacity, double perRack)
{
    Limit limit{kind, LimitState::Unknown, used, capacity};
    if (!capacity.hasValue() || !used.hasValue())
        return limit;
    limit.state = passes(used.si(), capacity.si()) ? LimitState::Over : LimitState::Within;
    if (perRack > 0) {
        limit.perRack = perRack;
        const double spare = std::floor((capacity.si() - used.si()) / perRack + 1e-9);
        limit.spareRacks = limit.state == LimitState::Over ? std::min(spare, -1.0) : std::max(spare, 0.0);
    }
    return limit;
}

Limit designedLimit(LimitKind kind, const AnyTerm& used)
{
    return {kind, LimitState::Designed, used, used};
}

void sortLimits(std::vector<Limit>& limits)
{
    std::ranges::stable_sort(limits, {}, [](const Limit& limit) {
        return std::tuple(limit.state, limit.spareRacks.value_or(std::numeric_limits<double>::infinity()),
                          limit.state == LimitState::Designed ? 0 : -limit.share());
    });
}

Room roomWithin(const std::vector<Limit>& limits)
{
    Room room;
    for (const Limit& limit : limits) {
        room.uncertain = room.uncertain || limit.state == LimitState::Unknown;
        if (limit.spareRacks && (!room.racks || *limit.spareRacks < *room.racks)) {
            room.racks = limit.spareRacks;
            room.binding = &limit;
        }
    }
    return room;
}

const Limit* findLimit(const std::vector<Limit>& limits, LimitKind kind)
{
    const auto found = std::ranges::find(limits, kind, &Limit::kind);
    return found == limits.end() ? nullptr : &*found;
}

} // namespace rackatlas
