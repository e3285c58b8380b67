#include "core/model/describe_listing.h"

namespace rackatlas {
namespace {

void addShortCables(Describer<Switch>& d)
{
    const Switch& item = d.sample;
    const char* byRate = TR("By port rate");
    const char* byOptic = TR("By optic price");
    d.add(item.multimodeReach, {.key = "multimode_reach_m",
                                .label = TR("Multimode reach"),
                                .help = TR("The longest link on multimode fibre; 0 if none is sold."),
                                .unit = unit::m,
                                .max = 500,
                                .whenUnset = byRate,
                                .since = 3});
    d.add(item.multimodePrice, {.key = "multimode_price",
                                .label = TR("Multimode price"),
                                .help = TR("The multimode transceiver at one end of a link."),
                                .unit = unit::dollars,
                                .max = 1e6,
                                .whenUnset = byOptic,
                                .since = 3});
    d.add(item.copperReach, {.key = "copper_reach_m",
                             .label = TR("Copper reach"),
                             .help = TR("The longest passive copper cable; 0 if none is sold. An active one reaches "
                                        "two thirds further."),
                             .unit = unit::m,
                             .max = 30,
                             .whenUnset = byRate,
                             .since = 3});
    d.add(item.copperPrice, {.key = "copper_price",
                             .label = TR("Copper price"),
                             .help = TR("One passive cable, with both its ends."),
                             .unit = unit::dollars,
                             .max = 1e6,
                             .whenUnset = byOptic,
                             .since = 3});
}

} // namespace

std::vector<Choice> protocolChoices()
{
    return {{"infiniband", TR("InfiniBand")}, {"roce", TR("RoCE")}};
}

const Schema& Switch::schema()
{
    static const Schema schema = [] {
        Describer<Switch> d("switches", TR("switch"));
        const Switch& item = d.sample;
        addListing(d);
        d.add(item.ports, {.key = "ports",
                           .label = TR("Ports"),
                           .help = TR("Ports on one switch."),
                           .unit = unit::count,
                           .min = 4,
                           .max = 4096,
                           .required = true});
        d.add(item.portRate, {.key = "port_gbps",
                              .label = TR("Port rate"),
                              .help = TR("One port, one way."),
                              .unit = unit::gbps,
                              .min = 1,
                              .max = 100'000,
                              .required = true});
        d.add(item.power, {.key = "power_w",
                           .label = TR("Switch power"),
                           .help = TR("Typical draw without optics."),
                           .unit = unit::watts,
                           .max = 100'000,
                           .whenUnset = TR("By capacity")});
        d.add(item.price, {.key = "price",
                           .label = TR("Switch price"),
                           .help = TR("One switch without optics."),
                           .unit = unit::dollars,
                           .max = 1e8,
                           .whenUnset = TR("By capacity")});
        d.add(item.protocol, {.key = "protocol",
                              .label = TR("Protocol"),
                              .help = TR("RoCE is RDMA over Ethernet."),
                              .choices = protocolChoices(),
                              .fallback = "infiniband",
                              .since = 3});
        d.add(item.rackUnits, {.key = "rack_units",
                               .label = TR("Switch height"),
                               .help = TR("What it takes of a network rack."),
                               .unit = unit::rackUnits,
                               .min = 1,
                               .max = 42,
                               .whenUnset = TR("By capacity"),
                               .since = 3});
        d.add(item.portKind, {.key = "port_kind",
                              .label = TR("Port kind"),
                              .help = TR("Co-packaged optics are part of the switch's power and price. An optical "
                                         "circuit switch needs no optics, and can only be the top tier."),
                              .choices = {{"pluggable", TR("Pluggable")},
                                          {"co_packaged", TR("Co-packaged optics")},
                                          {"circuit", TR("Optical circuits")}},
                              .fallback = "pluggable",
                              .since = 3});
        d.group(TR("Optics and cables"));
        d.add(item.opticPower, {.key = "optic_power_w",
                                .label = TR("Optic power"),
                                .help = TR("The 500 m single-mode transceiver at one end of a link."),
                                .unit = unit::watts,
                                .max = 1000,
                                .whenUnset = TR("By port rate")});
        d.add(item.opticPrice, {.key = "optic_price",
                                .label = TR("Optic price"),
                                .help = TR("The 500 m single-mode transceiver at one end of a link."),
                                .unit = unit::dollars,
                                .max = 1e6,
                                .whenUnset = TR("By port rate")});
        addShortCables(d);
        return d.finish();
    }();
    return schema;
}

const Schema& StorageServer::schema()
{
    static const Schema schema = [] {
        Describer<StorageServer> d("storage_servers", TR("storage server"));
        const StorageServer& server = d.sample;
        addListing(d);
        d.add(server.throughput, {.key = "gb_per_s",
                                  .label = TR("Server throughput"),
                                  .help = TR("Sustained reads."),
                                  .unit = unit::gigabytesPerSecond,
                                  .min = 0.01,
                                  .max = 10'000,
                                  .required = true});
        d.add(server.writeThroughput, {.key = "write_gb_per_s",
                                       .label = TR("Server writes"),
                                       .help = TR("Sustained writes, which checkpoints need."),
                                       .unit = unit::gigabytesPerSecond,
                                       .min = 0.01,
                                       .max = 10'000,
                                       .whenUnset = TR("Half its reads"),
                                       .since = 3});
        d.add(server.rackUnits, {.key = "rack_units",
                                 .label = TR("Server height"),
                                 .help = TR("What it takes of a storage rack."),
                                 .unit = unit::rackUnits,
                                 .min = 0.5,
                                 .max = 42,
                                 .fallback = 2.0,
                                 .source = TR("Estimate"),
                                 .since = 3});
        d.add(server.capacity, {.key = "capacity_tb",
                                .label = TR("Server capacity"),
                                .help = TR("Usable, after redundancy."),
                                .unit = unit::terabytes,
                                .min = 0.1,
                                .max = 1e6,
                                .required = true});
        d.add(server.power, {.key = "power_w",
                             .label = TR("Server power"),
                             .help = TR("Typical draw, with its network ports."),
                             .unit = unit::watts,
                             .max = 100'000,
                             .required = true});
        d.add(server.price, {.key = "price",
                             .label = TR("Server price"),
                             .help = TR("With drives, software and network ports."),
                             .unit = unit::dollars,
                             .max = 1e8,
                             .required = true});
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
