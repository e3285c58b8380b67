#include "core/model/catalog.h"

#include "core/model/describe.h"
#include "core/model/input.h"

namespace rackatlas {
namespace {

template <typename T>
void addListing(Describer<T>& d)
{
    const Listing& listing = d.sample.listing;
    d.group(TR("Catalogue entry"));
    d.add(listing.id, {.key = "id", .label = TR("Id"), .help = TR("What plans call this entry."), .required = true});
    d.add(listing.name, {.key = "name", .label = TR("Name"), .help = TR("What the window and reports call it.")});
    d.add(listing.source, {.key = "source",
                           .label = TR("Source"),
                           .help = TR("Where its figures come from, and when. Parts such as \"Price: a quote; "
                                      "Otherwise: the data sheet\" give a field its own.")});
    d.group("");
}

void checkRackType(const void* object)
{
    const auto& type = *static_cast<const RackType*>(object);
    if (type.role == RackRole::Compute && type.design == Power{})
        throw InputError(text(TR("a compute rack needs a design load (design_kw)")));
    if (type.role != RackRole::Compute && (type.design > Power{} || type.gpus > 0))
        throw InputError(
            text(TR("only a compute rack has a design load and GPUs; the others are sized by the models")));
    const Amount idle{setting(type, type.idleShare), Measure::Share};
    const Amount busy{setting(type, type.busyShare), Measure::Share};
    if (idle.si > busy.si)
        throw InputError(
            text(TR("the idle draw (idle_share) of %1 is above the busy draw (busy_share) of %2"), idle, busy));
}

void addRackPower(Describer<RackType>& d)
{
    const RackType& type = d.sample;
    d.add(type.design, {.key = "design_kw",
                        .label = TR("Design load"),
                        .help = TR("The rack's rated power, which sizes feeds, cooling and the grid connection."),
                        .unit = unit::kW,
                        .max = 5000});
    d.add(type.busyShare, {.key = "busy_share",
                           .label = TR("Busy draw"),
                           .help = TR("The draw at full work, as a share of the design load."),
                           .unit = unit::share,
                           .min = 0.01,
                           .max = 1,
                           .fallback = 0.8,
                           .source = TR("An 8-GPU H100 server rated at 10.2 kW was measured near 8.2 kW")});
    d.add(type.idleShare, {.key = "idle_share",
                           .label = TR("Idle draw"),
                           .help = TR("The draw with no work, as a share of the design load."),
                           .unit = unit::share,
                           .max = 1,
                           .fallback = 0.2,
                           .source = TR("Estimate")});
    d.add(type.liquidShare, {.key = "liquid_share",
                             .label = TR("Heat to liquid"),
                             .help = TR("The share of the heat that cold plates take. The rest goes to the air."),
                             .unit = unit::share,
                             .max = 1,
                             .fallback = 0.0,
                             .source = TR("Air cooled")});
}

} // namespace

const Schema& Accelerator::schema()
{
    static const Schema schema = [] {
        Describer<Accelerator> d("accelerators", TR("accelerator"));
        addListing(d);
        d.add(d.sample.bf16Flops, {.key = "bf16_tflops",
                                   .label = TR("Dense BF16 peak"),
                                   .help = TR("Without sparsity. It gives H100 equivalents."),
                                   .unit = unit::teraflops,
                                   .min = 1,
                                   .max = 1e6,
                                   .required = true});
        return d.finish();
    }();
    return schema;
}

const Schema& RackType::schema()
{
    static const Schema schema = [] {
        Describer<RackType> d("rack_types", TR("rack type"));
        const RackType& type = d.sample;
        addListing(d);
        d.add(
            type.gpus,
            {.key = "gpus", .label = TR("GPUs"), .help = TR("GPUs in one rack."), .unit = unit::count, .max = 10'000});
        addRackPower(d);
        d.add(type.price, {.key = "price",
                           .label = TR("Price"),
                           .help = TR("One rack with its servers, without the scale-out fabric and storage."),
                           .unit = unit::money,
                           .max = 1e9,
                           .fallback = 0.0,
                           .source = TR("No price was given")});
        d.group(TR("Hardware"));
        d.add(
            type.role,
            {.key = "role",
             .label = TR("Role"),
             .help = TR("Only compute racks carry load and price. The others reserve floor for what the models size."),
             .choices = {{"compute", TR("Compute")},
                         {"network", TR("Network")},
                         {"storage", TR("Storage")},
                         {"cdu", TR("Coolant distribution")}}});
        d.add(type.accelerator, {.key = "accelerator",
                                 .label = TR("Accelerator"),
                                 .help = TR("The kind of GPU."),
                                 .refersTo = catalog_key::accelerators,
                                 .fallback = "h100-sxm"});
        d.add(type.gpusPerNode, {.key = "gpus_per_node",
                                 .label = TR("GPUs per node"),
                                 .help = TR("GPUs in one server or tray, which is the number of rails."),
                                 .unit = unit::count,
                                 .min = 1,
                                 .max = 128,
                                 .fallback = 8.0,
                                 .source = TR("An HGX board")});
        d.add(type.fabricSwitch, {.key = "switch",
                                  .label = TR("Usual switch"),
                                  .help = TR("The fabric switch of a site that names none."),
                                  .refersTo = catalog_key::switches,
                                  .fallback = "qm9700"});
        d.add(type.weight, {.key = "weight_kg",
                            .label = TR("Weight"),
                            .help = TR("The rack, fully loaded."),
                            .unit = unit::kg,
                            .max = 20'000,
                            .fallback = 1000.0,
                            .source = TR("Estimate")});
        d.add(type.width, {.key = "width_m",
                           .label = TR("Width"),
                           .help = TR("Along the row."),
                           .unit = unit::m,
                           .min = 0.1,
                           .max = 10});
        d.add(type.depth, {.key = "depth_m",
                           .label = TR("Depth"),
                           .help = TR("From front to back."),
                           .unit = unit::m,
                           .min = 0.1,
                           .max = 10});
        return d.finish(checkRackType);
    }();
    return schema;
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
                           .unit = unit::money,
                           .max = 1e8,
                           .whenUnset = TR("By capacity")});
        d.add(item.opticPower, {.key = "optic_power_w",
                                .label = TR("Optic power"),
                                .help = TR("The transceiver at one end of a link."),
                                .unit = unit::watts,
                                .max = 1000,
                                .whenUnset = TR("By port rate")});
        d.add(item.opticPrice, {.key = "optic_price",
                                .label = TR("Optic price"),
                                .help = TR("The transceiver at one end of a link, with half of the fibre."),
                                .unit = unit::money,
                                .max = 1e6,
                                .whenUnset = TR("By port rate")});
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
                             .unit = unit::money,
                             .max = 1e8,
                             .required = true});
        return d.finish();
    }();
    return schema;
}

} // namespace rackatlas
