#include "core/facility/layout.h"

#include "core/facility/hall_plant.h"
#include "core/facility/line_slots.h"
#include "core/model/rack_spec.h"
#include "core/model/whole_numbers.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace rackatlas {
namespace {

/// A cross aisle comes at least every three pods.
constexpr int longestRow = 3 * podSize;
constexpr double slack = 1e-6;

int shareOfPod(int positions, int racks)
{
    return dividedUp(positions * std::min(racks, podSize), podSize);
}

/// Typical ones, by heat alone: the flow depends on the site.
int cdusForPod(const RackSpec& spec)
{
    const Term<Power> heat{literal((podSize * spec.design * spec.liquidShare).si)};
    return static_cast<int>(std::min(std::ceil(*cdusFor(heat, {literal(0)}, nullptr) - slack), 1.0 * longestRun));
}

/// The depth from the front of the first line of racks to the far side of the last. Lines stand in back-to-back pairs.
double depthOfLines(int lines, double rackDepth)
{
    const int hotAisles = lines / 2;
    const int coldAisles = (lines - 1) / 2;
    return lines * rackDepth + hotAisles * aisle::hot + coldAisles * aisle::cold;
}

int linesWithin(double hallDepth, double rackDepth)
{
    int lines = 0;
    while (depthOfLines(lines + 1, rackDepth) + 2 * aisle::cold <= hallDepth + slack)
        ++lines;
    return lines;
}

/// A hall's width is split into equal bays, with cross aisles between them and at the walls.
struct Bays {
    int count = 0;
    int racks = 0;
};

Bays baysWithin(double hallWidth, const RowPattern& pattern)
{
    Bays best;
    const int fewest =
        static_cast<int>((hallWidth - aisle::cross + slack) / (pattern.length(longestRow) + aisle::cross));
    for (int count = std::max(1, fewest); count <= fewest + 1; ++count) {
        const int racks = std::min(longestRow, pattern.racksWithin((hallWidth - aisle::cross) / count - aisle::cross));
        if (count * racks > best.count * best.racks)
            best = {count, racks};
    }
    return best;
}

double widthOf(Bays bays, const RowPattern& pattern)
{
    return bays.count * (pattern.length(bays.racks) + aisle::cross) + aisle::cross;
}

std::vector<Stretch> stretchesOf(Bays bays, const RowPattern& pattern)
{
    const double length = pattern.length(bays.racks);
    std::vector<Stretch> stretches;
    for (int bay = 0; bay < bays.count; ++bay) {
        const double left = -widthOf(bays, pattern) / 2 + aisle::cross + bay * (length + aisle::cross);
        stretches.push_back({left, left + length});
    }
    return stretches;
}

double millimetres(double metres)
{
    return std::round(metres * 1000) / 1000;
}

/// The centre of the line with this index, counted from the north, and which way its racks face.
Slot lineAt(int index, double top, double rackDepth)
{
    return {.y = top - depthOfLines(index + 1, rackDepth) + rackDepth / 2, .rotationDeg = index % 2 == 0 ? 180.0 : 0.0};
}

Row rowIn(const Slot& slot, int racks, const RowPattern& pattern)
{
    const double length = pattern.length(racks);
    const double left = std::max(slot.left, std::min(slot.start, slot.right - length));
    Row row{.pose = {{millimetres(left + length / 2), millimetres(slot.y)}, slot.rotationDeg},
            .runs = pattern.runs(racks)};
    if (slot.rotationDeg != 0)
        std::ranges::reverse(row.runs); // so that pods line up across the hot aisle
    return row;
}

} // namespace

std::optional<PodSupport> podOf(const Row& row, const std::string& rackType)
{
    if (std::ranges::count(row.runs, rackType, &Run::rackType) == 0)
        return std::nullopt;
    PodSupport pod;
    for (const Run& run : row.runs) {
        if (run.rackType == support::network)
            pod.network = std::max(pod.network, run.count);
        if (run.rackType == support::cdu)
            pod.cdus = std::max(pod.cdus, run.count);
    }
    return pod;
}

PodSupport podIn(const Hall& hall, const std::string& rackType)
{
    for (const Shared<Row>& row : hall.rows)
        if (const std::optional<PodSupport> pod = podOf(*row, rackType))
            return *pod;
    return {};
}

RowPattern::RowPattern(const Catalog& catalog, const RackType& type, bool reserve, PodSupport least)
    : m_type(&type), m_pod(least), m_depth(type.depth.si)
{
    const RackSpec spec = specOf(type, catalog);
    if (reserve && spec.gpus > 0) {
        m_network = &entry(catalog.rackTypes, support::network);
        m_storage = &entry(catalog.rackTypes, support::storage);
    }
    if (reserve && spec.liquidShare > 0) {
        m_cdu = &entry(catalog.rackTypes, support::cdu);
        m_pod.cdus = std::max(m_pod.cdus, cdusForPod(spec));
    }
    for (const RackType* other : {m_network, m_storage, m_cdu})
        m_depth = other ? std::max(m_depth, other->depth.si) : m_depth;
}

std::vector<Run> RowPattern::runs(int racks) const
{
    if (!m_network && !m_cdu)
        return {{m_type->listing.id, racks}};
    std::vector<Run> result;
    for (int left = racks; left > 0; left -= podSize) {
        if (m_network)
            result.push_back({m_network->listing.id, shareOfPod(m_pod.network, left)});
        result.push_back({m_type->listing.id, std::min(left, podSize)});
        if (m_cdu)
            result.push_back({m_cdu->listing.id, shareOfPod(m_pod.cdus, left)});
    }
    if (m_storage && racks >= 2 * podSize)
        result.push_back({m_storage->listing.id, 1});
    return result;
}

double RowPattern::length(int racks) const
{
    const auto lengthFor = [racks](const RackType* type, int perPod) {
        const int positions = racks / podSize * perPod + shareOfPod(perPod, racks % podSize);
        return type ? positions * type->width.si : 0;
    };
    const double storage = m_storage && racks >= 2 * podSize ? m_storage->width.si : 0;
    return racks * m_type->width.si + lengthFor(m_network, m_pod.network) + lengthFor(m_cdu, m_pod.cdus) + storage;
}

int RowPattern::racksOf(const Row& row) const
{
    int racks = 0;
    for (const Run& run : row.runs)
        racks += run.rackType == m_type->listing.id ? run.count : 0;
    const std::vector<Run> own = runs(racks);
    return own == row.runs || std::ranges::equal(own | std::views::reverse, row.runs) ? racks : 0;
}

int RowPattern::racksWithin(double length) const
{
    constexpr int most = 2000;
    int racks = 0;
    while (racks < most && this->length(racks + 1) <= length + slack)
        ++racks;
    return racks;
}

std::vector<Slot> freeRows(const Hall& hall, const RowPattern& pattern, const Catalog& catalog)
{
    const Bays bays = baysWithin(hall.width.si, pattern);
    const int lines = linesWithin(hall.depth.si, pattern.depth());
    const std::vector<Stretch> stretches = stretchesOf(bays, pattern);
    const double length = pattern.length(bays.racks);
    std::vector<Box> taken;
    taken.reserve(hall.rows.size());
    for (const Shared<Row>& row : hall.rows)
        taken.push_back(boxOf(*row, catalog));

    std::vector<Slot> slots;
    for (int line = 0; line < lines; ++line) {
        Slot slot = lineAt(line, depthOfLines(lines, pattern.depth()) / 2, pattern.depth());
        const auto clearDepthFor = [&](const Box& box) {
            return pattern.depth() + 2 * aisleBetween(box.pose.rotationDeg, slot.rotationDeg);
        };
        std::vector<Box> near;
        std::ranges::copy_if(taken, std::back_inserter(near), [&](const Box& box) {
            const Bounds bounds = box.bounds();
            return bounds.low.y < slot.y + clearDepthFor(box) / 2 && bounds.high.y > slot.y - clearDepthFor(box) / 2;
        });
        for (const Stretch& bay : stretches) {
            slot.left = slot.start = bay.left;
            slot.right = bay.right;
            slot.racks = bays.racks;
            const Pose pose{{slot.left + length / 2, slot.y}};
            if (std::ranges::none_of(near, [&](const Box& box) {
                    return overlapDepth(box, {pose, length, clearDepthFor(box)}) > aisleTolerance;
                }))
                slots.push_back(slot);
        }
    }
    return slots;
}

std::vector<Slot> freeSlots(const Hall& hall, const RowPattern& pattern, const Catalog& catalog)
{
    std::vector<Slot> slots = freeRows(hall, pattern, catalog);
    addLineSlots(slots, stretchesOf(baysWithin(hall.width.si, pattern), pattern), hall, pattern, catalog);
    std::ranges::stable_sort(slots, {}, [](const Slot& slot) { return std::pair(-millimetres(slot.y), slot.left); });
    return slots;
}

int racksIn(std::span<const Slot> slots)
{
    int racks = 0;
    for (const Slot& slot : slots)
        racks += slot.racks;
    return racks;
}

std::vector<LaidRow> rowsFor(int racks, std::span<const Slot> slots, const Hall& hall, const RowPattern& pattern,
                             const Catalog& catalog)
{
    std::vector<LaidRow> rows;
    for (const Slot& slot : slots) {
        if (racks <= 0)
            break;
        const int standing = slot.row ? pattern.racksOf(*hall.rows[*slot.row]) : 0;
        rows.push_back({rowIn(slot, standing + std::min(racks, slot.racks), pattern), slot.row});
        racks -= slot.racks;
    }
    double south = -hall.depth.si / 2;
    for (const Shared<Row>& row : hall.rows)
        south = std::min(south, boxOf(*row, catalog).bounds().low.y);
    const int perLine = std::clamp(racks / 200, longestRow, 1000);
    for (int line = 0; racks > 0; ++line, racks -= perLine) {
        Slot slot = lineAt(line, south - aisle::cold, pattern.depth());
        slot.left = slot.start = -hall.width.si / 2;
        rows.push_back({rowIn(slot, std::min(racks, perLine), pattern)});
    }
    return rows;
}

Point hallSizeFor(int racks, const RowPattern& pattern, Point given)
{
    racks = std::max(racks, 1);
    const auto depthFor = [&](Bays bays) {
        return depthOfLines(dividedUp(racks, std::max(1, bays.count * bays.racks)), pattern.depth()) + 2 * aisle::cold;
    };
    const auto tidy = [](double metres) { return std::min(std::ceil(metres - slack), longestHall); };
    if (given.x > 0)
        return {given.x, given.y > 0 ? given.y : tidy(depthFor(baysWithin(given.x, pattern)))};

    // Widen pod by pod, then bay by bay, until the racks fit the given depth or the hall is wider than deep.
    Bays bays{1, std::min(racks, podSize)};
    while (bays.count * bays.racks < racks && widthOf(bays, pattern) < longestHall &&
           depthFor(bays) > (given.y > 0 ? given.y + slack : widthOf(bays, pattern))) {
        if (bays.racks < longestRow)
            bays.racks += podSize;
        else
            ++bays.count;
    }
    return {tidy(widthOf(bays, pattern)), given.y > 0 ? given.y : tidy(depthFor(bays))};
}

} // namespace rackatlas
