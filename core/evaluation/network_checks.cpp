#include "core/evaluation/checks.h"
#include "core/model/tree.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

std::vector<Lot> gpusOfRacks(const ComputeLoad& load, double perGpu)
{
    std::vector<Lot> racks(load.stock.size());
    std::ranges::transform(load.stock, racks.begin(),
                           [&](const Stock& item) { return Lot{*item.each.gpus * perGpu, *item.racks}; });
    return racks;
}

/// The built-in switch of a protocol that comes nearest to a port rate.
std::string usualSwitch(Protocol protocol, BitRate rate)
{
    const bool fast = rate > 400 * gigabitPerSecond;
    if (protocol == Protocol::Roce)
        return fast ? "th5-800" : "sn5600";
    return fast ? "q3400" : "qm9700";
}

class FabricCheck {
public:
    FabricCheck(SiteResult& result, const Fabric& fabric) : m_result(result), m_fabric(fabric) {}

    Limit run()
    {
        checkSize();
        checkSwitches();
        checkPlanes();
        checkCables();
        const Term<double> used = named(TR("GPUs on the fabric"), Measure::Count, m_fabric.load.gpus);
        return m_fabric.capacity.step
                   ? sharedLimit(LimitKind::FabricPorts, used, m_fabric.capacity, gpusOfRacks(m_fabric.load, 1))
                   : designedLimit(LimitKind::FabricPorts, used);
    }

private:
    const Field& fieldAt(std::string_view key) const
    {
        return *(m_fabric.cluster ? Cluster::schema() : Site::schema()).field(key);
    }

    Finding& add(std::string_view code, Severity severity, std::string_view key, Text message)
    {
        Finding& finding = report(m_result, code, severity, std::move(message));
        finding.object = m_fabric.owner;
        if (m_fabric.cluster)
            finding.subject += "/clusters/" + escapedName(*m_fabric.cluster);
        finding.field = &fieldAt(key);
        return finding;
    }

    void checkSize()
    {
        const double gpus = *m_fabric.load.gpus;
        const std::string& model = m_fabric.model->listing.title();
        const std::optional<int>& held = m_fabric.settings->tiers;
        if (*m_fabric.ports > *m_fabric.reach) {
            const bool canGrow = *m_fabric.ports <= m_fabric.fullReach;
            Finding& finding = add(
                "fabric-size", Severity::Error, canGrow ? "fabric/tiers" : "fabric/switch",
                text(canGrow
                         ? TR("%1 tiers of %2 switches reach %3 GPUs, and the fabric must join %4; its figures count "
                              "the tiers that this takes. Allow more tiers, or choose a switch with more ports.")
                         : TR("%1 tiers of %2 switches reach %3 GPUs, and the fabric must join %4. Choose a switch "
                              "with more ports, or split the GPUs into clusters."),
                     countOf(held.value_or(mostTiers)), model, countOf(*m_fabric.reach), countOf(*m_fabric.ports)));
            finding.limit = LimitKind::FabricPorts;
            if (!canGrow)
                return;
            Fix fix = fixBySetting(text(TR("Use as many tiers as it takes")), *finding.field, {});
            if (m_fabric.settings->gpuPorts && *m_fabric.settings->gpuPorts < gpus)
                fix.values.emplace_back(&fieldAt("fabric/gpu_ports"), Value());
            finding.fix = std::move(fix);
        } else if (m_fabric.capacity.step && gpus > *m_fabric.capacity) {
            Finding& finding = add("fabric-size", Severity::Error, "fabric/gpu_ports",
                                   text(TR("The fabric has ports for %1 GPUs, %2 fewer than there are; the figures "
                                           "count ports for all. Add ports, or remove racks."),
                                        countOf(*m_fabric.capacity), countOf(gpus - *m_fabric.capacity)));
            finding.limit = LimitKind::FabricPorts;
            if (gpus <= finding.field->max)
                finding.fix = fixBySetting(text(TR("Build it for %1 GPUs"), countOf(gpus)), *finding.field, gpus);
        }
    }

    void checkSwitches()
    {
        const Switch& model = *m_fabric.model;
        if (model.portKind == PortKind::Circuit)
            add("fabric-switch", Severity::Error, "fabric/switch",
                text(TR("The %1 switches light, not packets, so it can only be the top tier. Choose a packet switch, "
                        "and give this one as the top switch."),
                     model.listing.title()));
        for (const Switch* each : {m_fabric.model, m_fabric.topModel}) {
            if (each->portKind == PortKind::Circuit || !each->protocol || each->protocol == *m_fabric.protocol)
                continue;
            const std::vector<Choice> names = protocolChoices();
            const auto nameOf = [&](Protocol protocol) {
                return text(names.at(static_cast<std::size_t>(protocol)).label);
            };
            Finding& finding =
                add("fabric-switch", Severity::Warning, each == &model ? "fabric/switch" : "fabric/top_switch",
                    text(TR("The fabric is %1, and the %2 is a switch for %3. Choose another switch, or the other "
                            "protocol."),
                         nameOf(*m_fabric.protocol), each->listing.title(), nameOf(*each->protocol)));
            const std::string usual = usualSwitch(*m_fabric.protocol, model.portRate);
            // The plan's own copy of that switch may have been given the other protocol.
            if (each == &model && !m_fabric.settings->switchId && usual != model.listing.id &&
                m_fabric.settings->topSwitchId != model.listing.id)
                finding.fix =
                    fixBySetting(text(TR("Use a switch for %1"), nameOf(*m_fabric.protocol)), *finding.field, usual);
            else if (each == &model)
                finding.fix = fixBySetting(text(TR("Follow the switch")), fieldAt("fabric/protocol"), {});
            return;
        }
    }

    void checkPlanes()
    {
        const BitRate offered = *m_fabric.planes * m_fabric.model->portRate;
        if (*m_fabric.planes > 1 && offered > *m_fabric.perGpu)
            add("fabric-cards", Severity::Note, "fabric/planes",
                text(TR("The planes offer each GPU %1, and its network cards carry %2. Slower ports or fewer planes "
                        "would cost less."),
                     amount(offered), amount(*m_fabric.perGpu)));
    }

    void checkCables()
    {
        const Length longest = std::ranges::max(m_fabric.cables, {}, &TierCables::longest).longest;
        if (longest > longestCable)
            add("cable-length", Severity::Warning, "fabric/topology",
                text(TR("The fabric's longest cable is %1, and its optics reach %2. Bring the halls together, or give "
                        "the far ones a cluster of their own."),
                     amount(longest), amount(longestCable)));
    }

    SiteResult& m_result;
    const Fabric& m_fabric;
};

/// The site's bar is that of the fabric which has the least room.
void checkFabrics(SiteResult& result)
{
    std::vector<Limit> limits;
    for (const Fabric& fabric : result.network.fabrics)
        if (fabric.model)
            limits.push_back(FabricCheck(result, fabric).run());
    std::ranges::stable_sort(limits, std::greater(), [](const Limit& limit) { return limit.used.si(); });
    sortLimits(limits);
    if (!limits.empty())
        result.limits.push_back(limits.front());
}

void checkStorage(SiteResult& result, LimitKind kind, const AnyTerm& needed, const AnyTerm& installed,
                  const char* words)
{
    const Site& site = *result.site;
    const Storage& storage = result.network.storage;
    if (needed.si() == 0)
        return;
    if (!site.storage.servers) {
        result.limits.push_back(designedLimit(kind, needed));
        return;
    }
    const Limit& limit = result.limits.emplace_back(
        sharedLimit(kind, needed, installed, gpusOfRacks(result.load, needed.si() / *result.load.gpus)));
    if (limit.state != LimitState::Over)
        return;
    Finding& finding = report(result, "storage-size", Severity::Error,
                              text(words, limit.usedAmount(), limit.excess(), limit.capacityAmount()));
    finding.limit = kind;
    finding.field = &fieldOf(site, &site.storage.servers);
    if (*storage.serversNeeded > finding.field->max)
        return;
    finding.fix = fixBySetting(text(TR("Install %1 storage servers in all"), countOf(*storage.serversNeeded)),
                               *finding.field, *storage.serversNeeded);
}

} // namespace

void checkNetwork(SiteResult& result)
{
    const Storage& storage = result.network.storage;
    checkFabrics(result);
    checkStorage(
        result, LimitKind::StorageReads, storage.readsNeeded, storage.reads,
        TR("The GPUs are to read %1, which is %2 over the storage's %3. Add servers, or plan on less for each GPU."));
    checkStorage(result, LimitKind::StorageCapacity, storage.capacityNeeded, storage.capacity,
                 TR("The GPUs are to have %1 of storage, which is %2 over the %3 installed. Add servers, or plan on "
                    "less for each GPU."));
}

void checkLink(const LinkResult& result, bool reachesASite, std::vector<Finding>& findings)
{
    const Link& link = *result.link;
    const auto add = [&](std::string_view code, Severity severity, Text message) -> Finding& {
        return findings.emplace_back(
            Finding{code, severity, link.uid, "links/" + escapedName(link.name), std::move(message)});
    };
    const Length distance = *result.figures.distance;
    if (link.route && *link.route < 0.99 * distance)
        add("route-too-short", Severity::Warning,
            text(TR("The fibre route of %1 is shorter than the distance of %2. Correct it, or reset it."),
                 amount(*link.route), amount(distance)));
    if (link.cut)
        add("link-cut", Severity::Warning,
            link.conduit.empty()
                ? text(TR("The link is cut, so routes and jobs go without it."))
                : text(TR("The link is cut, and with it all in the conduit %1, so routes and jobs go without them."),
                       link.conduit))
            .fix = fixBySetting(text(TR("Restore the link")), Link::schema().fieldOf(&link, &link.cut), false);
    if (!reachesASite)
        add("link-unused", Severity::Note,
            text(TR("The link leads to no site, so its lease is in no cost. Join a site to one of its hubs.")));
}

} // namespace rackatlas
