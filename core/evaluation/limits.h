#pragma once

#include "core/model/term.h"

namespace rackatlas {

enum class LimitKind : std::uint8_t {
    Space,
    RackUnits,
    RackFeed,
    HallPower,
    AirHeat,
    Liquid,
    CoolantFlow,
    FloorLoad,
    PointLoad,
    // From here on they are a site's.
    Grid,
    Water,
    Commitment,
    Halls,
    FabricPorts,
    StorageReads,
    StorageCapacity
};

struct LimitInfo {
    std::string_view key;
    const char* label;
    Unit unit;
    /// The keys under which its figures are explained.
    std::string_view usedKey;
    std::string_view capacityKey;
    std::string_view spareKey;
};

const LimitInfo& infoOf(LimitKind kind);

/// Otherwise it is a hall's.
constexpr bool isOfSite(LimitKind kind)
{
    return kind >= LimitKind::Grid;
}

/// In the order in which limits are listed.
enum class LimitState : std::uint8_t {
    Over,
    /// The capacity is missing, and has no value.
    Unknown,
    Within,
    /// Nothing is given, so it is built to carry what is used.
    Designed,
};

/// As files and the command line spell it.
const char* keyOf(LimitState state);

/// How one rack of a type stands against a limit on each rack.
struct TypeUse {
    std::string rackType;
    LimitState state = LimitState::Within;
    AnyTerm used;
    AnyTerm capacity;
};

/// How much of something is used. For a limit on each rack, it is that of the rack which comes nearest to its own.
struct Limit {
    LimitKind kind = LimitKind::Space;
    LimitState state = LimitState::Within;
    AnyTerm used;
    AnyTerm capacity;
    /// How many more racks of the densest type it allows, which for liquid is the type that takes the most of it;
    /// negative for so many too many. None if it allows any number, or that cannot be said.
    std::optional<double> spareRacks;
    /// The ids of the rack types that break a limit on each rack.
    std::vector<std::string> rackTypes;
    /// What one more rack would use of a limit that racks share; else zero.
    double perRack = 0;
    /// For a limit on each rack, every type that is held to it.
    std::vector<TypeUse> byType;

    const char* label() const { return infoOf(kind).label; }
    Amount usedAmount() const { return {used.si(), infoOf(kind).unit.measure}; }
    Amount capacityAmount() const { return {capacity.si(), infoOf(kind).unit.measure}; }
    Amount excess() const { return {used.si() - capacity.si(), infoOf(kind).unit.measure}; }

    /// Of the capacity; zero while that is unknown.
    double share() const;
};

/// Over or within, or unknown if the capacity has no value. With `perRack`, what one more rack would use, it counts the
/// spare racks.
Limit limitOf(LimitKind kind, const AnyTerm& used, const AnyTerm& capacity, double perRack = 0);

Limit designedLimit(LimitKind kind, const AnyTerm& used);

/// By state, and within that the one that allows the fewest racks first.
void sortLimits(std::vector<Limit>& limits);

/// What all the limits of a hall or a site allow together.
struct Room {
    /// Negative for so many too many; none if no limit counts racks.
    std::optional<double> racks;
    /// The limit that allows the fewest; null with no count.
    const Limit* binding = nullptr;
    /// A limit is unknown, so there may be less room.
    bool uncertain = false;
};

Room roomWithin(const std::vector<Limit>& limits);

/// Null if there is none.
const Limit* findLimit(const std::vector<Limit>& limits, LimitKind kind);

} // namespace rackatlas
