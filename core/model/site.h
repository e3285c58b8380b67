#pragma once

#include "core/model/hall.h"
#include "core/model/place.h"

namespace rackatlas {

enum class HeatRejection : std::uint8_t { DryCooler, Tower };
enum class Redundancy : std::uint8_t { N, NPlusOne, FourToMakeThree, TwoN };
enum class Topology : std::uint8_t { FatTree, RailOptimized, RailOnly, None };

/// The constants of the cooling model.
struct PlantSettings {
    std::optional<Temperature> airRise;
    std::optional<Pressure> fanPressure;
    std::optional<Temperature> coilApproach;
    std::optional<Temperature> cduApproach;
    std::optional<Temperature> waterRise;
    std::optional<Pressure> pumpHead;
    std::optional<Temperature> coolerApproach;
    std::optional<double> coolerFanShare;
    std::optional<double> carnotShare;
    std::optional<double> maxCop;
    std::optional<double> towerCycles;

    bool operator==(const PlantSettings&) const = default;
};

struct FabricSettings {
    std::optional<Topology> topology;
    std::optional<std::string> switchId;
    std::optional<double> oversubscription;

    bool operator==(const FabricSettings&) const = default;
};

struct StorageSettings {
    std::optional<BitRate> throughputPerGpu;
    std::optional<DataSize> capacityPerGpu;
    std::optional<std::string> serverId;

    bool operator==(const StorageSettings&) const = default;
};

struct Site {
    ObjectId uid{};
    std::string name;
    GeoPoint position;
    std::optional<Power> gridCapacity;
    std::optional<EnergyPrice> electricityPrice;
    std::optional<HeatRejection> heatRejection;
    std::optional<double> utilization;

    Undrawn undrawn;
    std::optional<double> otherLoadDraw;

    std::optional<Redundancy> upsRedundancy;
    std::optional<CarbonIntensity> gridCarbon;

    std::optional<Temperature> airSupply;
    std::optional<Temperature> coolantSupply;
    std::optional<Temperature> designDryBulb;
    std::optional<Temperature> designWetBulb;
    std::optional<double> fixedPue;
    std::optional<WaterIntensity> fixedWue;
    PlantSettings plant;

    FabricSettings fabric;
    StorageSettings storage;

    std::optional<PowerPrice> facilityCost;
    std::optional<Money> landCost;
    std::optional<Money> gridWorksCost;
    std::optional<Money> staffCost;
    std::optional<VolumePrice> waterPrice;

    Place place;
    std::vector<Shared<Hall>> halls;

    bool operator==(const Site&) const = default;
    static const Schema& schema();

    /// Whether `place` was taken, and where the site stands now.
    bool hasCurrentPlace() const { return place.at == position && !place.market.carbon.source.empty(); }
};

} // namespace rackatlas
