#include "widgets/inspector/limit_words.h"

#include "core/model/site.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Its spare racks are in proportion to today's load, though switches, storage and cooling grow in steps.
bool countsRoughly(const Limit& limit)
{
    return limit.kind == LimitKind::HallPower || limit.kind == LimitKind::Grid || limit.kind == LimitKind::Water ||
           limit.kind == LimitKind::Commitment;
}

} // namespace

QString useOf(const Limit& limit)
{
    if (!limit.used.hasValue())
        return said(TR("unknown"));
    if (limit.kind == LimitKind::FabricPorts) // a GPU has a port in each plane, so it is GPUs that are counted
        return limit.state == LimitState::Designed
                   ? said(TR("%1 GPUs"), limit.usedAmount())
                   : said(TR("%1 of %2 GPUs"), limit.usedAmount(), limit.capacityAmount());
    if (limit.state == LimitState::Designed)
        return shown(limit.usedAmount());
    if (limit.state == LimitState::Unknown)
        return said(TR("%1, limit unknown"), limit.usedAmount());
    if (limit.capacity.si() == 0)
        return said(TR("%1, none there"), limit.usedAmount());
    const Formatted used = formatParts(limit.usedAmount(), uiLanguage());
    const bool oneUnit =
        used.symbol.starts_with(' ') && used.symbol == formatParts(limit.capacityAmount(), uiLanguage()).symbol;
    return said(TR("%1 of %2"), oneUnit ? used.number : used.number + used.symbol, limit.capacityAmount());
}

QString roomInWords(const Room& room)
{
    if (!room.racks)
        return {};
    const Amount racks = countOf(std::abs(*room.racks));
    if (*room.racks < 0)
        return said(*room.racks == -1 ? TR("1 rack too many") : TR("%1 racks too many"), racks);
    if (*room.racks == 0)
        return said(TR("no room for another rack"));
    const Text number = text(room.binding && countsRoughly(*room.binding) ? TR("about %1") : "%1", racks);
    const Text more = text(*room.racks == 1 ? TR("room for %1 more rack") : TR("room for %1 more racks"), number);
    return room.uncertain ? said(TR("%1 if the unknown limits allow"), more) : shown(more);
}

QString spareRacksOf(const Limit& limit)
{
    if (!limit.spareRacks)
        return {};
    if (*limit.spareRacks == 0 && limit.perRack == 0) // a limit on each rack, which only works let them pass
        return said(TR("no upgraded position is free"));
    const Amount racks = countOf(std::abs(*limit.spareRacks));
    if (*limit.spareRacks < 0)
        return said(TR("%1 too many"), racks);
    const Text spare = text(*limit.spareRacks == 1 ? TR("%1 rack spare") : TR("%1 racks spare"), racks);
    return *limit.spareRacks > 0 && countsRoughly(limit) ? said(TR("about %1"), spare) : shown(spare);
}

QString nameInSentence(LimitKind kind)
{
    const QString label = translated(infoOf(kind).label);
    const bool isEnglish = label == infoOf(kind).label; // German nouns keep their capital
    return isEnglish ? label.left(1).toLower() + label.mid(1) : label;
}

std::vector<Limit> bindingFirst(std::vector<Limit> limits)
{
    if (const Limit* binding = roomWithin(limits).binding) {
        const auto found = limits.begin() + (binding - limits.data());
        std::rotate(limits.begin(), found, found + 1);
    }
    return limits;
}

const Field* ratingOf(LimitKind kind)
{
    using enum LimitKind;
    constexpr std::array<std::pair<LimitKind, std::string_view>, 11> keys{{{RackFeed, "feed/amps"},
                                                                           {HallPower, "it_capacity_kw"},
                                                                           {AirHeat, "air_kw_per_rack"},
                                                                           {Liquid, "liquid_capacity_kw"},
                                                                           {CoolantFlow, "coolant_lpm"},
                                                                           {FloorLoad, "floor_kg_per_m2"},
                                                                           {PointLoad, "point_load_kg"},
                                                                           {Grid, "grid_mw"},
                                                                           {FabricPorts, "fabric/gpu_ports"},
                                                                           {StorageReads, "storage/servers"},
                                                                           {StorageCapacity, "storage/servers"}}};
    for (const auto& [held, key] : keys)
        if (held == kind)
            return Hall::schema().field(key) ? Hall::schema().field(key) : Site::schema().field(key);
    return nullptr;
}

} // namespace rackatlas
