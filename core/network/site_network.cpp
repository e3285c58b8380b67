#include "core/network/site_network.h"

#include "core/model/input.h"
#include "core/network/cable_runs.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackatlas {
namespace {

constexpr const char* guess = TR("Estimate");

template <typename T>
Term<T> overFabrics(const char* label, const Site& site, const std::vector<Fabric>& fabrics, Term<T> Fabric::* member)
{
    if (fabrics.size() == 1)
        return fabrics.front().*member;
    auto names = std::make_shared<std::vector<std::string>>();
    std::vector<Term<T>> parts;
    for (const Fabric& fabric : fabrics) {
        names->push_back(fabric.cluster.value_or(site.name));
        parts.push_back(fabric.*member);
    }
    return total(label, parts, names, parts.front().step->measure);
}

Term<double> nodesOf(const ComputeLoad& load)
{
    std::vector<Term<double>> nodes;
    for (const Stock& item : load.stock)
        if (*item.gpus > 0)
            nodes.push_back(roundedUp(item.gpus / item.each.gpusPerNode));
    return total(TR("GPU nodes"), nodes, {}, Measure::Count);
}

/// A fat tree whose ports are split among the nodes.
void addEthernet(Bill& bill, const char* switches, const char* optics, const Term<BitRate>& traffic,
                 const Term<double>& ratio, const SwitchTerms& each)
{
    if (*traffic == BitRate{})
        return;
    const Term<double> ports = named(TR("Ports to nodes"), Measure::Count, roundedUp(traffic / each.rate));
    const Clos clos = sizeClos({std::llround(*ports), static_cast<int>(*each.ports), {*ratio, 1, 1}});
    const auto sumOf = [](const std::vector<std::int64_t>& counts) {
        return static_cast<double>(std::accumulate(counts.begin(), counts.end(), std::int64_t{0}));
    };
    const Term<double> count = worked(switches, sumOf(clos.switches), TR("A fat tree of the fewest tiers."),
                                      {ports, each.ports, ratio}, Measure::Count);
    bill.addSwitches(switches, count, each);
    bill.add(PartKind::Optic, optics,
             worked(optics, 2 * sumOf(clos.links), TR("One at each end of every link."), {count}, Measure::Count),
             each.opticPower, each.opticPrice);
}

void addManagement(Bill& bill, const Term<double>& devices)
{
    static const SwitchTerms each{.ports = constant(TR("Ports of a management switch"), 48.0, Measure::Count, guess),
                                  .power = constant(TR("Power of a management switch"), 100 * watt, guess),
                                  .price = constant(TR("Price of a management switch"), 4000 * dollar, guess),
                                  .rackUnits =
                                      constant(TR("Height of a management switch"), 1.0, Measure::RackUnits, guess)};
    const char* label = TR("Management switches");
    bill.addSwitches(label, named(label, Measure::Count, roundedUp(devices / each.ports)), each);
}

void addServices(SiteNetwork& network, const Site& site, const ComputeLoad& load, const Catalog& catalog)
{
    static const Term<double> nonBlocking = constant(TR("Oversubscription of the storage network"), 1.0, guess);
    const bool wired =
        std::ranges::any_of(network.fabrics, [](const Fabric& fabric) { return fabric.model != nullptr; });
    const Term<BitRate> usualRate =
        wired ? usual(200 * gigabitPerSecond, guess) : usual(BitRate{}, TR("A site with no fabric counts none"));
    network.frontEndPerNode = input(site, site.frontEnd.perNode, usualRate);
    network.storagePerNode = input(site, site.storage.perNode, usualRate);

    const Storage& storage = network.storage;
    const SwitchTerms each =
        site.frontEnd.switchId ? termsOf(entry(catalog.switches, *site.frontEnd.switchId)) : typicalSwitch();
    const Term<double> nodes = nodesOf(load);
    addEthernet(network.services, TR("Front-end switches"), TR("Front-end optics"), nodes * network.frontEndPerNode,
                input(site, site.frontEnd.oversubscription), each);
    if (*storage.servers > 0 && *network.storagePerNode > BitRate{})
        addEthernet(network.services, TR("Storage switches"), TR("Storage optics"),
                    nodes * network.storagePerNode + storage.reads, nonBlocking, each);
    if (*nodes > 0 && *network.frontEndPerNode > BitRate{})
        addManagement(network.services, nodes + network.switches + storage.servers);
}

Term<double> positionsFor(const char* label, RackRole role, const Site& site, const Catalog& catalog)
{
    double count = 0;
    for (const Shared<RackType>& type : catalog.rackTypes)
        if (type->role == role)
            for (const Shared<Hall>& hall : site.halls)
                for (const Shared<Row>& row : hall->rows)
                    for (const Run& run : row->runs)
                        count += run.rackType == type->listing.id ? run.count : 0;
    return {{steps::leaf(label, count, Measure::Count, Origin::Drawn, "")}};
}

void addFloor(SiteNetwork& network, const Site& site, const Catalog& catalog)
{
    static const Term<double> perRack =
        constant(TR("Usable height of a rack"), usableRackUnits, Measure::RackUnits, guess);
    static const Term<Area> floor = constant(TR("Floor for a rack, with its aisles"), floorOfRack, guess);
    std::vector<Term<double>> units = network.services.rackUnits;
    for (const Fabric& fabric : network.fabrics)
        units.insert(units.end(), fabric.bill.rackUnits.begin(), fabric.bill.rackUnits.end());
    network.networkRacks =
        named(TR("Network racks"), Measure::Count,
              roundedUp(total(TR("Height of the switches"), units, {}, Measure::RackUnits) / perRack));
    network.storageRacks = named(TR("Storage racks"), Measure::Count, roundedUp(network.storage.rackUnits / perRack));
    network.reserved = positionsFor(TR("Network positions in the rows"), RackRole::Network, site, catalog);
    const Term<double> forStorage = positionsFor(TR("Storage positions in the rows"), RackRole::Storage, site, catalog);
    network.room = named(TR("Network room"),
                         (larger(network.networkRacks - network.reserved, literal(0)) +
                          larger(network.storageRacks - forStorage, literal(0))) *
                             floor,
                         TR("For the network and storage racks that the rows have no position for."));
}

/// The parts are sized with the catalogue's prices, which are in dollars.
void convertPrices(SiteNetwork& network, const Exchange& exchange)
{
    const auto convert = [&](Bill& bill) {
        for (Part& part : bill.parts)
            part.price = exchange(part.price);
    };
    for (Fabric& fabric : network.fabrics) {
        convert(fabric.bill);
        fabric.price = exchange(fabric.price);
    }
    convert(network.services);
    network.storage.price = exchange(network.storage.price);
}

} // namespace

const Fabric& SiteNetwork::largest() const
{
    return *std::ranges::max_element(fabrics, {}, [](const Fabric& fabric) { return *fabric.load.gpus; });
}

const Fabric* SiteNetwork::fabricOf(ObjectId owner) const
{
    const auto found = std::ranges::find(fabrics, owner, &Fabric::owner);
    return found == fabrics.end() ? nullptr : &*found;
}

SiteNetwork sizeNetwork(const Site& site, const ComputeLoad& load, RackShelf& shelf)
{
    const Catalog& catalog = shelf.catalog();
    SiteNetwork network{.storage = sizeStorage(site, load.gpus, catalog)};
    network.fabrics.push_back(
        sizeFabric(site, nullptr, site.clusters.empty() ? load : loadOfCluster(site, {}, shelf), catalog));
    for (const Shared<Cluster>& cluster : site.clusters)
        network.fabrics.push_back(sizeFabric(site, cluster.get(), loadOfCluster(site, cluster->name, shelf), catalog));
    network.switches = overFabrics(TR("Switches"), site, network.fabrics, &Fabric::switches);
    network.optics = overFabrics(TR("Optics"), site, network.fabrics, &Fabric::optics);
    addServices(network, site, load, catalog);
    convertPrices(network, shelf.exchange());
    const char* services = TR("Front-end, storage and management networks");
    network.power =
        named(TR("Network load"), overFabrics(TR("Load of the fabrics"), site, network.fabrics, &Fabric::power) +
                                      network.services.power(services));
    network.price = named(TR("Network"), overFabrics(TR("Fabrics"), site, network.fabrics, &Fabric::price) +
                                             network.services.price(services));
    addFloor(network, site, catalog);
    return network;
}

} // namespace rackatlas
