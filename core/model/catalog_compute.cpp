// Describes accelerators, the servers that hold them, and the racks that hold those.

#include "core/model/describe_listing.h"
#include "core/model/input.h"

#include <cmath>

namespace rackatlas {
namespace {

constexpr const char* ofDevices = TR("From its devices");

template <typename T>
void checkDraw(const T& owner, Power design)
{
    const Draw& draw = owner.draw;
    const Amount idle{setting(owner, draw.idleShare), Measure::Share};
    const Amount busy{setting(owner, draw.busyShare), Measure::Share};
    if (idle.si > busy.si)
        throw InputError(
            text(TR("the idle draw (idle_share) of %1 is above the busy draw (busy_share) of %2"), idle, busy));
    if (draw.peak && *draw.peak < design)
        throw InputError(text(TR("the electrical peak (peak_kw) of %1 is below the design load (design_kw) of %2"),
                              amount(*draw.peak), amount(design)));
}

void checkServer(const void* object)
{
    const auto& server = *static_cast<const Server*>(object);
    if (server.gpus > 0 && server.design == Power{})
        throw InputError(text(TR("a server with GPUs needs a design load (design_kw)")));
    if (std::fmod(server.rackUnits, 0.5) != 0)
        throw InputError(text(TR("the height (rack_units) must be in whole or half rack units")));
    checkDraw(server, server.design);
}

void checkRackType(const void* object)
{
    const auto& type = *static_cast<const RackType*>(object);
    const Power design = type.design.value_or(Power{});
    const int gpus = type.gpus.value_or(0);
    // A cabinet that is still being filled has neither.
    const bool cabinet = !type.design && (!type.devices.empty() || (type.rackUnits && !type.gpus));
    if (type.role == RackRole::Compute && design == Power{} && !cabinet)
        throw InputError(text(TR("a compute rack needs a design load (design_kw) or devices")));
    if (type.role != RackRole::Compute && (design > Power{} || gpus > 0 || !type.devices.empty()))
        throw InputError(
            text(TR("only a compute rack has a design load, GPUs and devices; the others are sized by the models")));
    checkDraw(type, design);
}

bool addsUpItsDevices(const void* object)
{
    const auto& type = *static_cast<const RackType*>(object);
    return !type.devices.empty() || !type.design;
}

/// A rack with devices takes these from them, and the fallbacks are for one without.
template <typename T>
void addDraw(Describer<T>& d)
{
    const Draw& draw = d.sample.draw;
    d.add(draw.liquidShare, {.key = "liquid_share",
                             .label = TR("Heat to liquid"),
                             .help = TR("The share of the heat that cold plates take. The rest goes to the air."),
                             .unit = unit::share,
                             .max = 1,
                             .fallback = 0.0,
                             .source = TR("Air cooled")});
    d.group(TR("Power and coolant"));
    d.add(draw.busyShare, {.key = "busy_share",
                           .label = TR("Busy draw"),
                           .help = TR("The draw at full work, as a share of the design load."),
                           .unit = unit::share,
                           .min = 0.01,
                           .max = 1,
                           .fallback = 0.8,
                           .source = TR("An 8-GPU H100 server rated at 10.2 kW was measured near 8.2 kW")});
    d.add(draw.idleShare, {.key = "idle_share",
                           .label = TR("Idle draw"),
                           .help = TR("The draw with no work, as a share of the design load."),
                           .unit = unit::share,
                           .max = 1,
                           .fallback = 0.2,
                           .source = TR("Estimate")});
    d.add(draw.peak, {.key = "peak_kw",
                      .label = TR("Electrical peak"),
                      .help = TR("The most that it draws for a moment. A peak above the feed gets a warning."),
                      .unit = unit::kW,
                      .max = 10'000,
                      .whenUnset = TR("As design load"),
                      .since = 2});
    d.add(draw.warmestSupply, {.key = "max_coolant_c",
                               .label = TR("Warmest coolant"),
                               .help = TR("The warmest coolant that the cold plates may be given."),
                               .unit = unit::degreesC,
                               .min = 5,
                               .max = 70,
                               .whenUnset = TR("Not stated"),
                               .since = 2});
    d.add(draw.coolantReturn,
          {.key = "coolant_return_c",
           .label = TR("Coolant return"),
           .help = TR("How warm the coolant leaves. With the site's supply coolant, it sets the flow."),
           .unit = unit::degreesC,
           .min = 10,
           .max = 90,
           .whenUnset = TR("By water rise"),
           .since = 2});
}

void addHardware(Describer<RackType>& d)
{
    const RackType& type = d.sample;
    d.group(TR("Hardware"));
    d.add(type.role,
          {.key = "role",
           .label = TR("Role"),
           .help = TR("Only compute racks carry load and price. The others reserve floor for what the models size."),
           .choices = {{"compute", TR("Compute")},
                       {"network", TR("Network")},
                       {"storage", TR("Storage")},
                       {"cdu", TR("Coolant distribution")}}});
    d.add(type.accelerator,
          {.key = "accelerator",
           .label = TR("Accelerator"),
           .help = TR("The kind of GPU. Servers among its devices name their own."),
           .refersTo = catalog_key::accelerators,
           .fallback = "h100-sxm",
           .appliesTo = [](const void* object) { return static_cast<const RackType*>(object)->gpus.value_or(0) > 0; }});
    d.add(type.gpusPerNode, {.key = "gpus_per_node",
                             .label = TR("GPUs per node"),
                             .help = TR("GPUs in one server or tray, which is the number of rails."),
                             .unit = unit::count,
                             .min = 1,
                             .max = 128,
                             .fallback = 8.0,
                             .source = TR("An HGX board")});
    d.add(type.scaleUpGpus, {.key = "scale_up_gpus",
                             .label = TR("Scale-up domain"),
                             .help = TR("The GPUs that NVLink or its like joins: 8 on a board, 72 in an NVL72."),
                             .unit = unit::count,
                             .min = 1,
                             .max = 10'000,
                             .whenUnset = TR("By GPU form"),
                             .since = 3});
    d.add(type.nicPerGpu, {.key = "nic_gbps_per_gpu",
                           .label = TR("Fabric per GPU"),
                           .help = TR("What its network cards give each GPU, one way, however fast the fabric is."),
                           .unit = unit::gbps,
                           .min = 1,
                           .max = 100'000,
                           .whenUnset = TR("By its servers"),
                           .since = 3});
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
    d.add(
        type.width,
        {.key = "width_m", .label = TR("Width"), .help = TR("Along the row."), .unit = unit::m, .min = 0.1, .max = 10});
    d.add(type.depth, {.key = "depth_m",
                       .label = TR("Depth"),
                       .help = TR("From front to back."),
                       .unit = unit::m,
                       .min = 0.1,
                       .max = 10});
    d.add(type.rackUnits, {.key = "rack_units",
                           .label = TR("Cabinet height"),
                           .help = TR("The rack units that devices can take."),
                           .unit = unit::rackUnits,
                           .min = 1,
                           .max = 100,
                           .fallback = 48.0,
                           .source = TR("A usual cabinet"),
                           .since = 2,
                           .appliesTo = addsUpItsDevices});
    d.add(type.cabinetWeight, {.key = "cabinet_kg",
                               .label = TR("Empty weight"),
                               .help = TR("The cabinet with its power strips and cables, without devices."),
                               .unit = unit::kg,
                               .max = 5000,
                               .fallback = 180.0,
                               .source = TR("Estimate"),
                               .since = 2,
                               .appliesTo = addsUpItsDevices});
    d.add(type.cabinetPrice, {.key = "cabinet_price",
                              .label = TR("Empty price"),
                              .help = TR("The cabinet with its power strips and cables, without devices."),
                              .unit = unit::dollars,
                              .max = 1e7,
                              .fallback = 8000.0,
                              .source = TR("Estimate"),
                              .since = 2,
                              .appliesTo = addsUpItsDevices});
}

} // namespace

const Schema& Accelerator::schema()
{
    static const Schema schema = [] {
        Describer<Accelerator> d("accelerators", TR("accelerator"));
        const Accelerator& chip = d.sample;
        const char* unstated = TR("Not stated");
        addListing(d);
        d.add(chip.bf16Flops, {.key = "bf16_tflops",
                               .label = TR("Dense BF16 peak"),
                               .help = TR("Without sparsity. It gives H100 equivalents."),
                               .unit = unit::teraflops,
                               .min = 1,
                               .max = 1e6,
                               .required = true});
        d.add(chip.fp8Flops, {.key = "fp8_tflops",
                              .label = TR("Dense FP8 peak"),
                              .help = TR("Without sparsity."),
                              .unit = unit::teraflops,
                              .min = 1,
                              .max = 1e6,
                              .whenUnset = unstated,
                              .since = 2});
        d.add(chip.fp4Flops, {.key = "fp4_tflops",
                              .label = TR("Dense FP4 peak"),
                              .help = TR("Without sparsity."),
                              .unit = unit::teraflops,
                              .min = 1,
                              .max = 1e6,
                              .whenUnset = unstated,
                              .since = 2});
        d.add(chip.tdp, {.key = "tdp_w",
                         .label = TR("TDP"),
                         .help = TR("The thermal design power of one accelerator."),
                         .unit = unit::watts,
                         .min = 1,
                         .max = 50'000,
                         .whenUnset = unstated,
                         .since = 2});
        d.add(chip.memory, {.key = "memory_gb",
                            .label = TR("Memory"),
                            .help = TR("The HBM or GDDR of one accelerator."),
                            .unit = unit::gigabytes,
                            .min = 1,
                            .max = 100'000,
                            .whenUnset = unstated,
                            .since = 2});
        d.add(chip.memoryBandwidth, {.key = "memory_gb_per_s",
                                     .label = TR("Memory bandwidth"),
                                     .help = TR("The peak of one accelerator."),
                                     .unit = unit::gigabytesPerSecond,
                                     .min = 1,
                                     .max = 1e6,
                                     .whenUnset = unstated,
                                     .since = 2});
        d.add(chip.scaleUpBandwidth, {.key = "scale_up_gb_per_s",
                                      .label = TR("Scale-up bandwidth"),
                                      .help = TR("NVLink or its like, for one accelerator, both directions summed."),
                                      .unit = unit::gigabytesPerSecond,
                                      .min = 1,
                                      .max = 1e6,
                                      .whenUnset = unstated,
                                      .since = 2});
        d.add(chip.matrixShare, {.key = "matrix_share",
                                 .label = TR("Sustained peak"),
                                 .help = TR("The share of the dense peak that the largest matrices sustain."),
                                 .unit = unit::share,
                                 .min = 0.05,
                                 .max = 1,
                                 .whenUnset = TR("By generation"),
                                 .since = 3});
        d.add(chip.form,
              {.key = "form",
               .label = TR("Form"),
               .help = TR("How it is mounted."),
               .choices = {{"sxm", TR("SXM")}, {"pcie", TR("PCIe")}, {"oam", TR("OAM")}, {"board", TR("On the board")}},
               .whenUnset = unstated,
               .since = 2});
        return d.finish();
    }();
    return schema;
}

const Schema& Server::schema()
{
    static const Schema schema = [] {
        Describer<Server> d("servers", TR("server"));
        const Server& server = d.sample;
        addListing(d);
        d.add(server.gpus, {.key = "gpus",
                            .label = TR("GPUs"),
                            .help = TR("GPUs in one server; none in a CPU server, a switch or a power shelf."),
                            .unit = unit::count,
                            .max = 128});
        d.add(server.accelerator,
              {.key = "accelerator",
               .label = TR("Accelerator"),
               .help = TR("The kind of GPU."),
               .refersTo = catalog_key::accelerators,
               .fallback = "h100-sxm",
               .appliesTo = [](const void* object) { return static_cast<const Server*>(object)->gpus > 0; }});
        d.add(server.rackUnits, {.key = "rack_units",
                                 .label = TR("Height"),
                                 .help = TR("In whole or half rack units."),
                                 .unit = unit::rackUnits,
                                 .min = 0.5,
                                 .max = 60});
        d.add(server.design, {.key = "design_kw",
                              .label = TR("Design load"),
                              .help = TR("The server's rated power."),
                              .unit = unit::kW,
                              .max = 500});
        d.add(server.weight, {.key = "weight_kg",
                              .label = TR("Weight"),
                              .help = TR("One server, with its rails."),
                              .unit = unit::kg,
                              .max = 2000,
                              .whenUnset = TR("By height")});
        d.add(server.price, {.key = "price",
                             .label = TR("Price"),
                             .help = TR("One server with its network cards."),
                             .unit = unit::dollars,
                             .max = 1e8,
                             .fallback = 0.0,
                             .source = TR("No price was given")});
        addDraw(d);
        d.group(TR("Network"));
        d.add(server.nics, {.key = "nics",
                            .label = TR("Fabric ports"),
                            .help = TR("Network cards for the scale-out fabric."),
                            .unit = unit::count,
                            .max = 256,
                            .whenUnset = TR("Not stated")});
        d.add(server.nicRate, {.key = "nic_gbps",
                               .label = TR("Port rate"),
                               .help = TR("One card, one way."),
                               .unit = unit::gbps,
                               .min = 1,
                               .max = 100'000,
                               .whenUnset = TR("Not stated")});
        return d.finish(checkServer);
    }();
    return schema;
}

const Schema& Device::schema()
{
    static const Schema schema = [] {
        Describer<Device> d("devices", TR("device"));
        d.add(d.sample.server, {.key = "server",
                                .label = TR("Server"),
                                .help = TR("An id from the catalogue."),
                                .refersTo = catalog_key::servers,
                                .required = true});
        d.add(d.sample.count, {.key = "count",
                               .label = TR("Count"),
                               .help = TR("How many are stacked."),
                               .unit = unit::count,
                               .min = 1,
                               .max = 200});
        d.add(d.sample.unit, {.key = "unit",
                              .label = TR("Lowest unit"),
                              .help = TR("Counted from 1 at the bottom. Devices are listed from the bottom up, and "
                                         "none stands lower than the top of the one before."),
                              .unit = unit::rackUnits,
                              .min = 1,
                              .max = 200,
                              .whenUnset = TR("Next free")});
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
        d.add(type.gpus, {.key = "gpus",
                          .label = TR("GPUs"),
                          .help = TR("GPUs in one rack."),
                          .unit = unit::count,
                          .max = 10'000,
                          .whenUnset = ofDevices});
        d.add(type.design, {.key = "design_kw",
                            .label = TR("Design load"),
                            .help = TR("The rack's rated power, which sizes feeds, cooling and the grid connection."),
                            .unit = unit::kW,
                            .max = 5000,
                            .whenUnset = ofDevices});
        d.add(type.price, {.key = "price",
                           .label = TR("Price"),
                           .help = TR("One rack with its servers, without the scale-out fabric and storage."),
                           .unit = unit::dollars,
                           .max = 1e9,
                           .fallback = 0.0,
                           .source = TR("No price was given")});
        addDraw(d);
        d.add(type.cap, {.key = "power_cap_kw",
                         .label = TR("Power cap"),
                         .help = TR("What firmware holds the rack to. It limits the design load, the peak and the busy "
                                    "draw. The speed that it costs is not modelled."),
                         .unit = unit::kW,
                         .min = 0.1,
                         .max = 10'000,
                         .whenUnset = TR("None"),
                         .since = 2});
        d.add(type.bus, {.key = "bus",
                         .label = TR("In-rack power"),
                         .help = TR("How power reaches the devices. A 54 V busbar ends near 200 kW."),
                         .choices = {{"cords", TR("AC cords")}, {"54v", TR("54 V busbar")}, {"800v", TR("800 V DC")}},
                         .whenUnset = TR("Not stated"),
                         .since = 2});
        d.add(type.airClass,
              {.key = "air_class",
               .label = TR("Air class"),
               .help =
                   TR("ASHRAE's. It allows inlet air of up to 32 °C in A1, 35 in A2, 40 in A3, 45 in A4 and 25 in H1."),
               .choices = {{"a1", "A1"}, {"a2", "A2"}, {"a3", "A3"}, {"a4", "A4"}, {"h1", "H1"}},
               .fallback = "a2",
               .source = TR("Estimate: usual for servers"),
               .since = 6});
        addHardware(d);
        d.addList(type.devices, "devices", 200, 2);
        return d.finish(checkRackType);
    }();
    return schema;
}

} // namespace rackatlas
