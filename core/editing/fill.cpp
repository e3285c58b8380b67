#include "core/editing/fill.h"

#include "core/editing/naming.h"
#include "core/facility/site_layout.h"
#include "core/model/rack_spec.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// Twelve full rows: about 40 MW of today's densest racks.
constexpr int mostRacksInNewHall = 288;

void checkCount(int count)
{
    if (count < 1 || count > mostRacksInOneFill)
        throw InputError(
            text(TR("%1 racks are outside the limits, 1 to %2"), countOf(count), countOf(mostRacksInOneFill)));
}

void addRowsIn(std::span<const Slot> slots, Plan& plan, Hall& hall, int racks, const RowPattern& pattern)
{
    Names names(hall.rows);
    for (auto& [row, replaces] : rowsFor(racks, slots, hall, pattern, plan.catalog)) {
        if (replaces) {
            Row grown = *hall.rows[*replaces];
            grown.pose = row.pose;
            grown.runs = std::move(row.runs);
            hall.rows[*replaces] = std::move(grown);
        } else {
            row.uid = plan.newId();
            row.name = names.forRow();
            hall.rows.emplace_back(std::move(row));
        }
    }
}

/// `slotsOf` is freeRows() or freeSlots().
void placeRows(Plan& plan, Hall& hall, std::span<const Run> wanted, const Catalog& builtIn,
               decltype(&freeSlots) slotsOf)
{
    for (const Run& run : wanted) {
        RowPattern pattern = patternIn(plan, hall, run.rackType, builtIn);
        if (racksIn(slotsOf(hall, pattern, plan.catalog)) < run.count) {
            const RowPattern bare = patternFor(plan, run.rackType, false, builtIn);
            if (racksIn(slotsOf(hall, bare, plan.catalog)) >= run.count)
                pattern = bare;
        }
        addRowsIn(slotsOf(hall, pattern, plan.catalog), plan, hall, run.count, pattern);
    }
}

bool holdsItsRows(const Hall& hall, std::size_t first, const Catalog& catalog)
{
    return std::all_of(hall.rows.begin() + static_cast<std::ptrdiff_t>(first), hall.rows.end(),
                       [&](const Shared<Row>& row) { return racksOutside(*row, hall, catalog) == 0; });
}

/// Around the rows that are drawn, with an aisle to spare.
Point sizeAround(const Hall& hall, const Catalog& catalog)
{
    Point half;
    for (const Shared<Row>& row : hall.rows) {
        const Bounds bounds = boxOf(*row, catalog).bounds();
        half = {std::max({half.x, aisle::cross - bounds.low.x, aisle::cross + bounds.high.x}),
                std::max({half.y, aisle::cold - bounds.low.y, aisle::cold + bounds.high.y})};
    }
    return {std::ceil(2 * half.x), std::ceil(2 * half.y)};
}

Point firstGuess(Plan& plan, const Hall& hall, std::span<const Run> wanted, const Catalog& builtIn)
{
    constexpr Point emptyHall{40, 25};
    const Point given{hall.width.si, hall.depth.si};
    Point size = wanted.empty() && hall.rows.empty() ? emptyHall : sizeAround(hall, plan.catalog);
    if (!wanted.empty()) {
        int racks = 0;
        for (const Run& run : wanted)
            racks += run.count;
        const Run& longest = *std::ranges::max_element(wanted, {}, &Run::count);
        const Point needed = hallSizeFor(racks, patternFor(plan, longest.rackType, !hall.existing, builtIn), given);
        size = {std::max(size.x, needed.x), std::max(size.y, needed.y)};
    }
    return {given.x > 0 ? given.x : std::min(size.x, longestHall),
            given.y > 0 ? given.y : std::min(size.y, longestHall)};
}

/// With yards and setbacks if the parcel has room for them, else close together. The rest go east of it.
void placeInParcel(std::span<Hall* const> halls, const Site& site, Power load)
{
    constexpr Clearance tight{.yard = 3, .road = 6, .setback = 2};
    Point size;
    for (const Hall* hall : halls)
        size = {std::max(size.x, hall->width.si), std::max(size.y, hall->depth.si)};
    std::vector<Pose> places = placesInParcel(site, size, halls.size(), clearanceFor(size, load));
    if (places.size() < halls.size())
        places = placesInParcel(site, size, halls.size(), tight);
    for (std::size_t index = 0; index < places.size(); ++index)
        halls[index]->pose = {tidied(places[index].centre), places[index].rotationDeg};
    arrange(halls.subspan(places.size()), extentOf(site));
}

} // namespace

RowPattern patternFor(Plan& plan, const std::string& rackType, bool reserve, const Catalog& builtIn, PodSupport least)
{
    adopt(plan, catalog_key::rackTypes, rackType, builtIn);
    if (reserve)
        for (const std::string_view id : {support::network, support::storage, support::cdu})
            adopt(plan, catalog_key::rackTypes, std::string(id), builtIn);
    return {plan.catalog, entry(plan.catalog.rackTypes, rackType), reserve, least};
}

RowPattern patternLike(Plan& plan, const Row& row, const std::string& rackType, const Catalog& builtIn)
{
    const bool reserve = std::ranges::any_of(row.runs, [&](const Run& run) {
        return entry(plan.catalog.rackTypes, run.rackType).role != RackRole::Compute;
    });
    return patternFor(plan, rackType, reserve, builtIn, podOf(row, rackType).value_or(PodSupport{}));
}

RowPattern patternIn(Plan& plan, const Hall& hall, const std::string& rackType, const Catalog& builtIn)
{
    return patternFor(plan, rackType, !hall.existing, builtIn, podIn(hall, rackType));
}

void addRows(Plan& plan, Hall& hall, int racks, const RowPattern& pattern)
{
    addRowsIn(freeSlots(hall, pattern, plan.catalog), plan, hall, racks, pattern);
}

void fillRows(Plan& plan, Hall& hall, std::span<const Run> wanted, const Catalog& builtIn)
{
    for (const Run& run : wanted)
        checkCount(run.count);
    const bool freeDepth = hall.depth == Length{};
    const bool free = freeDepth || hall.width == Length{};
    Point size = firstGuess(plan, hall, wanted, builtIn);

    // Rows that are drawn already, and mixed types, leave gaps, so a free side grows until everything is inside.
    for (int tries = 24;; --tries) {
        Hall filled = hall;
        filled.width = size.x * metre;
        filled.depth = size.y * metre;
        placeRows(plan, filled, wanted, builtIn, free ? freeRows : freeSlots);
        double& side = freeDepth ? size.y : size.x;
        if (!free || tries == 0 || side == longestHall || holdsItsRows(filled, hall.rows.size(), plan.catalog)) {
            hall = std::move(filled);
            return;
        }
        side = std::min(std::ceil(side * 1.15 + 1), longestHall);
    }
}

int roomIn(const Plan& plan, ObjectId hall, const std::string& rackType, const Library& library)
{
    const Hall* target = locate(plan, hall).as<Hall>();
    if (!target)
        return 0;
    Plan scratch = plan;
    const RowPattern pattern = patternIn(scratch, *target, rackType, library.catalog);
    return racksIn(freeSlots(*target, pattern, scratch.catalog));
}

Edited fill(Plan plan, ObjectId siteOrHall, const std::string& rackType, int count, const Library& library)
{
    checkCount(count);
    if (const Hall* original = locate(plan, siteOrHall).as<Hall>()) {
        Hall hall = *original;
        fillRows(plan, hall, std::array{Run{rackType, count}}, library.catalog);
        return {withChanged<Hall>(plan, siteOrHall, [&](Hall& target) { target = std::move(hall); }), {siteOrHall}};
    }

    std::vector<Hall> halls(static_cast<std::size_t>((count + mostRacksInNewHall - 1) / mostRacksInNewHall));
    const int perHall = (count + static_cast<int>(halls.size()) - 1) / static_cast<int>(halls.size());
    std::vector<Hall*> unplaced;
    std::vector<ObjectId> added;
    for (Hall& hall : halls) {
        const int racks = std::min(count, (perHall + podSize - 1) / podSize * podSize); // whole pods
        if (racks == 0)
            break;
        count -= racks;
        hall.uid = added.emplace_back(plan.newId());
        fillRows(plan, hall, std::array{Run{rackType, racks}}, library.catalog);
        unplaced.push_back(&hall);
    }
    const Power hallLoad = perHall * specOf(entry(plan.catalog.rackTypes, rackType), plan.catalog).design;
    return {withChanged<Site>(plan, siteOrHall,
                              [&](Site& site) {
                                  if (site.parcel.empty())
                                      arrange(unplaced, boundsOf(site));
                                  else
                                      placeInParcel(unplaced, site, hallLoad);
                                  Names names(site.halls);
                                  for (Hall* hall : unplaced) {
                                      hall->name = names.forHall();
                                      site.halls.emplace_back(std::move(*hall));
                                  }
                              }),
            added};
}

void arrange(std::span<Hall* const> halls, const std::optional<Bounds>& standing)
{
    Point cell;
    for (const Hall* hall : halls) {
        const Point size = hall->box().bounds().size();
        cell = {std::max(cell.x, std::ceil(size.x) + hallSpacing), std::max(cell.y, std::ceil(size.y) + hallSpacing)};
    }
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(halls.size()))));
    for (std::size_t index = 0; index < halls.size(); ++index) {
        const std::size_t lines = (halls.size() + columns - 1) / columns;
        const std::size_t line = index / columns;
        const Point first =
            standing
                ? Point{standing->high.x + (hallSpacing + cell.x) / 2, standing->high.y - (cell.y - hallSpacing) / 2}
                : Point{-cell.x * static_cast<double>(columns - 1) / 2, cell.y * static_cast<double>(lines - 1) / 2};
        halls[index]->pose.centre =
            tidied(first + Point{cell.x * static_cast<double>(index % columns), -cell.y * static_cast<double>(line)});
    }
}

} // namespace rackatlas
