#pragma once

// Where things stand on a floor plan, in metres.

#include "core/model/plan.h"

#include <span>

namespace rackatlas {

double lengthOf(std::span<const Run> runs, const Catalog& catalog);

/// In its hall's frame. It is as deep as its deepest rack.
Box boxOf(const Row& row, const Catalog& catalog);

/// One rack of a row.
struct Position {
    const RackType* type = nullptr;
    /// In the hall's frame.
    Box box;
    /// From 1, and from left to right as the hall is read.
    int number = 0;
};

/// Along the row's own x axis.
std::vector<Position> positionsOf(const Row& row, const Catalog& catalog);

/// "B07"
std::string nameOf(const Row& row, int number);

/// Of its cabinet, or else of a usual one.
double heightOf(const RackType& type);

/// All of a site's halls, in its frame; none if it has no hall.
std::optional<Bounds> boundsOf(const Site& site);

/// The compute racks in a row, and what they hold.
struct RowContent {
    int racks = 0;
    double gpus = 0;
    Power design;
    /// The compute type that has the most racks; null if there is none.
    const RackType* mainType = nullptr;
};
RowContent contentOf(std::span<const Run> runs, const Catalog& catalog);

/// Things nearer than this count as touching, not overlapping.
inline constexpr double floorTolerance = 0.005;

struct Overlap {
    std::size_t first = 0;
    std::size_t second = 0;
    double depth = 0;
};

/// Up to `most` pairs of boxes that overlap, by their indices, the lower first.
std::vector<Overlap> overlapsAmong(std::span<const Box> boxes, std::size_t most);

/// How many of a row's racks, of any role, reach past the walls of its hall.
int racksOutside(const Row& row, const Hall& hall, const Catalog& catalog);

} // namespace rackatlas
