#include "core/exchange/import/targets.h"

#include "core/model/plan.h"
#include "core/model/schema.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Aliases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

constexpr std::string_view roundTrips = "rtt rtd latency roundtrip roundtriptime ping measuredrtt";
constexpr std::string_view nearEnds = "source origin a aend sitea asite start von";
constexpr std::string_view farEnds = "destination dest target b z bend zend siteb sitez zsite end nach";

bool canBeImported(const Field& field)
{
    constexpr std::array types{FieldType::Flag, FieldType::Integer, FieldType::Number,      FieldType::Date,
                               FieldType::Text, FieldType::Choice,  FieldType::CatalogEntry};
    return !field.snapshot && field.key != "weather_file" && std::ranges::count(types, field.type) > 0;
}

/// Those with aliases come first, since the first target that a heading fits takes it.
void addOwn(std::vector<Target>& targets, const Schema& schema, Aliases aliases)
{
    for (const auto& [key, others] : aliases)
        targets.push_back({key, schema.field(key)->label, schema.field(key), others, true});
    for (const Field& field : schema.fields)
        if (canBeImported(field) && std::ranges::count(targets, field.key, &Target::key) == 0)
            targets.push_back({field.key, field.label, &field, "", true});
}

std::vector<Target> placeTargets(const Schema& schema, std::string_view names, Aliases aliases)
{
    std::vector<Target> targets{
        {"name", TR("Name"), schema.field("name"), names},
        {"lat", TR("Latitude"), schema.field("lat"), "latitude breite breitengrad latitud gpslat gpslatitude latdeg"},
        {"lon", TR("Longitude"), schema.field("lon"),
         "longitude lng long länge längengrad longitud gpslon gpslongitude londeg"},
        {"position", TR("Latitude, longitude"), nullptr, "coordinates coords latlon latlng latlong gps koordinaten"},
        {"city", TR("City, to look up"), nullptr, "town metro stadt ort ville"},
        {"address", TR("Address, to find its city"), nullptr, "physicaladdress adresse location"},
        {"state", TR("State of the city"), nullptr, "province stateabb bundesland"},
        {"country", TR("Country of the city"), nullptr, "countrycode land pays"}};
    addOwn(targets, schema, aliases);
    return targets;
}

std::vector<Target> siteTargets()
{
    return placeTargets(
        Site::schema(),
        "sitename site datacenter datacentre datacentername facilityname facility campus standort title label region",
        {{"grid_mw",
          "grid gridconnection gridcapacity gridpower power powercapacity currentpower capacity! leistung mw"},
         {"electricity_per_kwh", "electricity electricityprice powerprice energyprice tariff strompreis price!"},
         {"power_ready", "poweravailable powerdate readydate ready energisation energization rfs golive"},
         {"undrawn_gpus", "gpus gpucount"},
         {"fixed_pue", "pue"},
         {"carbon_g_per_kwh", "carbon carbonintensity"},
         {"utilization", "utilisation"}});
}

Target borrowed(std::string_view key, const char* label, const Schema& schema, std::string_view aliases)
{
    return {key, label, schema.field(key), aliases};
}

std::vector<Target> rackTargets(ImportKind kind)
{
    std::vector<Target> targets{{"site", TR("Site"), nullptr, "sitename standort datacenter datacentre"},
                                {"hall", TR("Hall"), nullptr, "location room datahall raum rackgroup"},
                                {"rack", TR("Rack"), nullptr, "rackname rackid cabinet"},
                                {"row", TR("Row"), nullptr, "rowname reihe"}};
    const Schema& type = RackType::schema();
    if (kind == ImportKind::Feeds) {
        const Schema& hall = Hall::schema();
        targets.insert(targets.end(), {borrowed("feed/volts", TR("Voltage"), hall, "voltage volts"),
                                       borrowed("feed/amps", TR("Breaker"), hall, "amperage amps current"),
                                       borrowed("feed/derate", TR("Derate"), hall, "maxutilization derate"),
                                       {"phase", TR("Phases"), nullptr, "phases"},
                                       {"supply", TR("AC or DC")},
                                       {"type", TR("Primary or redundant")}});
        return targets;
    }
    // A bare "Power" is a share of the feed in NetBox's list of racks.
    targets.insert(targets.end(), {borrowed("design_kw", TR("Load"), type,
                                            "kw watts power! load! design! designload draw! measureddraw! powerdraw! "
                                            "maximumdraw! allocateddraw! leistung!"),
                                   borrowed("gpus", TR("GPUs"), type, "gpucount gpuqty gpuquantity"),
                                   borrowed("accelerator", TR("GPU type"), type, "gputype gpumodel")});
    if (kind == ImportKind::Racks) {
        targets[2].aliases = "name rackname rackid cabinet";
        targets.insert(targets.end(),
                       {{"rack_type", TR("Rack type"), nullptr, "model"},
                        borrowed("count", TR("Racks"), Run::schema(), "racks quantity qty anzahl"),
                        borrowed("weight_kg", TR("Loaded weight"), type, "loadedweight totalweight weight!"),
                        borrowed("rack_units", TR("Height in U"), type, "uheight heightu units height!"),
                        borrowed("liquid_share", TR("Heat to liquid"), type, "liquid")});
    }
    return targets;
}

std::vector<Target> made(ImportKind kind)
{
    std::vector<Target> targets;
    switch (kind) {
    case ImportKind::Sites:
    case ImportKind::Candidates:
        return siteTargets();
    case ImportKind::Reference:
        targets = siteTargets();
        std::erase_if(targets, [](const Target& target) {
            return target.isOwn && target.key != "grid_mw" && target.key != "undrawn_gpus";
        });
        std::ranges::find(targets, "grid_mw", &Target::key)->label = TR("Power");
        std::ranges::find(targets, "undrawn_gpus", &Target::key)->label = TR("GPUs");
        return targets;
    case ImportKind::Demand:
        return placeTargets(Demand::schema(), "demandname demand market title label",
                            {{"gpus", "gpucount gpuqty gpuquantity"},
                             {"max_rtt_ms", "maxrtt maxlatency latencylimit latency rtt"},
                             {"accelerator", "gputype gpumodel"},
                             {"from", "start startdate needby neededby"},
                             {"until", "end enddate"},
                             {"growth_per_year", "growth"},
                             {"requests_per_s", "rps qps requestspersecond"}});
    case ImportKind::Hubs:
        return placeTargets(Hub::schema(), "hub hubname pop", {});
    case ImportKind::Links:
        targets = {{"name", TR("Name"), Link::schema().field("name"), "link linkname circuit circuitid"},
                   {"from", TR("From"), nullptr, nearEnds},
                   {"to", TR("To"), nullptr, farEnds}};
        addOwn(targets, Link::schema(),
               {{"gbps", "bandwidth capacity speed"},
                {"route_km", "route length distance fibrelength fiberlength km"},
                {"rtt_ms", roundTrips},
                {"price_per_month", "mrc monthlycost monthlyprice"},
                {"setup_cost", "nrc"}});
        return targets;
    case ImportKind::Racks:
    case ImportKind::Devices:
    case ImportKind::Feeds:
        return rackTargets(kind);
    case ImportKind::Prices:
        return {{"item", TR("Catalogue entry"), nullptr, "id name model product hardware racktype"},
                borrowed("price", TR("Price"), RackType::schema(), "unitprice cost unitcost listprice preis")};
    case ImportKind::Rtts:
        return {{"from", TR("From"), nullptr, "demand city source origin a aend von"},
                {"to", TR("To"), nullptr, "site destination dest target b z bend zend nach"},
                borrowed("rtt_ms", TR("Round trip"), MeasuredRtt::schema(), roundTrips)};
    }
    return targets;
}

} // namespace

std::span<const Choice> importKinds()
{
    static constexpr std::array all{Choice{"sites", TR("Sites")},
                                    Choice{"candidates", TR("Candidate sites")},
                                    Choice{"demand", TR("Demand")},
                                    Choice{"hubs", TR("Hubs")},
                                    Choice{"links", TR("Links")},
                                    Choice{"racks", TR("Racks")},
                                    Choice{"devices", TR("Devices in racks")},
                                    Choice{"feeds", TR("Power feeds of racks")},
                                    Choice{"prices", TR("Hardware prices")},
                                    Choice{"rtts", TR("Measured round trips")},
                                    Choice{"reference", TR("Reference points")}};
    return all;
}

ImportKind importKindCalled(std::string_view key)
{
    std::vector<std::string> known;
    for (const Choice& kind : importKinds())
        if (known.emplace_back(kind.key) == key)
            return static_cast<ImportKind>(known.size() - 1);
    throw unknown(TR("kind"), key, known);
}

const std::vector<Target>& targetsOf(ImportKind kind)
{
    static const std::vector<std::vector<Target>> all = [] {
        std::vector<std::vector<Target>> lists(importKinds().size());
        for (std::size_t index = 0; index < lists.size(); ++index)
            lists[index] = made(static_cast<ImportKind>(index));
        return lists;
    }();
    return all.at(static_cast<std::size_t>(kind));
}

const Target* targetOf(ImportKind kind, std::string_view key)
{
    const std::vector<Target>& targets = targetsOf(kind);
    const auto found = std::ranges::find(targets, key, &Target::key);
    return found == targets.end() ? nullptr : &*found;
}

} // namespace rackatlas
