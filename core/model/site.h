#pragma once

#include "core/model/cluster.h"
#include "core/model/hall.h"
#include "core/model/offer.h"
#include "core/model/place.h"
#include "core/model/year_month.h"

namespace rackatlas {

enum class HeatRejection : std::uint8_t { DryCooler, Tower, Adiabatic, OutsideAir, ChillerAir, ChillerWater };
/// How a site's capacity is had: the first three are built, and the last three are rented GPUs.
enum class Tenure : std::uint8_t { Greenfield, Brownfield, Modular, Colocated, OnDemand, Reserved, Spot };

constexpr bool isBuilt(Tenure tenure)
{
    return tenure < Tenure::Colocated;
}

constexpr bool isRented(Tenure tenure)
{
    return tenure > Tenure::Colocated;
}

enum class Tier : std::uint8_t { I, II, III, IV };
enum class Redundancy : std::uint8_t { N, NPlusOne, FourToMakeThree, TwoN };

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
    std::optional<double> padEffectiveness;
    std::optional<Temperature> highestDewPoint;

    bool operator==(const PlantSettings&) const = default;
};

/// Someone who takes heat from the liquid loop in the heating season.
struct HeatReuse {
    std::optional<Power> demand;
    std::optional<Temperature> supply;
    std::optional<Temperature> heatingBelow;
    std::optional<Length> distance;

    bool operator==(const HeatReuse&) const = default;
};

/// UPS, generators and what smooths the draw.
struct PowerSettings {
    std::optional<Tier> tier;
    std::optional<Redundancy> upsRedundancy;
    std::optional<Redundancy> generatorRedundancy;
    std::optional<Redundancy> coolingRedundancy;
    std::optional<double> upsShare;
    std::optional<double> generatorShare;
    std::optional<Power> upsUnit;
    std::optional<Power> generatorUnit;
    std::optional<double> powerFactor;
    std::optional<double> trainingShare;
    std::optional<double> swingShare;
    std::optional<Ramp> ramp;
    std::optional<bool> battery;

    bool operator==(const PowerSettings&) const = default;
};

/// Grid capacity that comes on top of the first connection.
struct GridStep {
    Power capacity;
    std::optional<YearMonth> ready;
    std::optional<Money> cost;

    bool operator==(const GridStep&) const = default;
    static const Schema& schema();
};

enum class SupplyKind : std::uint8_t { Gas, Nuclear, Solar, Wind, Hydro };

/// Generation that serves the site before the grid does.
struct Supply {
    ObjectId uid{};
    std::string name;
    SupplyKind kind = SupplyKind::Gas;
    Power capacity;
    std::optional<EnergyPrice> price;
    std::optional<CarbonIntensity> carbon;
    std::optional<double> capacityFactor;
    std::optional<double> firmShare;
    std::optional<YearMonth> ready;

    bool operator==(const Supply&) const = default;
    static const Schema& schema();
};

/// Of a parcel, in its site's frame.
struct Corner {
    Point at;

    bool operator==(const Corner&) const = default;
    static const Schema& schema();
};

struct FrontEndSettings {
    std::optional<BitRate> perNode;
    std::optional<double> oversubscription;
    std::optional<std::string> switchId;

    bool operator==(const FrontEndSettings&) const = default;
};

struct StorageSettings {
    std::optional<BitRate> throughputPerGpu;
    std::optional<DataSize> capacityPerGpu;
    std::optional<std::string> serverId;
    std::optional<int> servers;
    std::optional<BitRate> perNode;

    bool operator==(const StorageSettings&) const = default;
};

/// Totals that replace estimates. Those of running costs are a year's.
struct Quotes {
    std::optional<Money> compute;
    std::optional<Money> network;
    std::optional<Money> storage;
    std::optional<Money> facility;
    std::optional<Money> grid;
    std::optional<Money> land;
    std::optional<Money> works;
    std::optional<Money> fitOut;
    std::optional<Money> linkSetup;

    std::optional<Money> energy;
    std::optional<Money> demandCharges;
    std::optional<Money> water;
    std::optional<Money> colocation;
    std::optional<Money> rent;
    std::optional<Money> staff;
    std::optional<Money> maintenance;
    std::optional<Money> software;
    std::optional<Money> insurance;
    std::optional<Money> links;
    std::optional<Money> egress;

    bool operator==(const Quotes&) const = default;
};

struct Site {
    ObjectId uid{};
    std::string name;
    GeoPoint position;
    std::optional<Power> gridCapacity;
    std::optional<EnergyPrice> electricityPrice;
    std::optional<HeatRejection> heatRejection;
    std::optional<double> utilization;
    std::optional<Tenure> tenure;
    /// Placement may add racks here.
    bool candidate = false;
    /// The countries whose law reaches its operator; empty for the one that it stands in.
    std::string jurisdictions;

    Undrawn undrawn;
    std::optional<double> otherLoadDraw;

    std::optional<YearMonth> powerReady;
    std::optional<CarbonIntensity> gridCarbon;
    std::optional<Power> meteredLoad;
    PowerSettings power;

    std::optional<std::string> weatherFile;
    std::optional<Flow> waterSupply;
    std::optional<Temperature> airSupply;
    std::optional<Temperature> coolantSupply;
    std::optional<Temperature> designDryBulb;
    std::optional<Temperature> designWetBulb;
    std::optional<double> fixedPue;
    std::optional<WaterIntensity> fixedWue;
    PlantSettings plant;
    HeatReuse heatReuse;

    /// Of the GPUs that are in none of the clusters.
    FabricSettings fabric;
    StorageSettings storage;
    FrontEndSettings frontEnd;

    std::optional<PowerPrice> facilityCost;
    std::optional<VolumePrice> waterPrice;
    /// Of a kilowatt for a month.
    std::optional<EnergyPrice> demandCharge;
    std::optional<DataSize> egress;
    std::optional<Money> egressPrice;
    std::optional<MoneyRate> onDemandRent;
    std::optional<MoneyRate> reservedRent;
    std::optional<MoneyRate> spotRent;
    std::optional<int> rentYears;
    std::optional<MoneyRate> salePrice;
    Quotes quotes;

    std::optional<int> constructionMonths;
    std::optional<YearMonth> delivery;
    std::optional<int> rampMonths;
    std::optional<Duration> itLife;

    Place place;
    std::vector<Shared<Hall>> halls;
    std::vector<GridStep> gridSteps;
    /// In the order in which they are drawn on.
    std::vector<Shared<Supply>> supplies;
    /// None, or at least three.
    std::vector<Corner> parcel;
    std::vector<Shared<Cluster>> clusters;
    std::vector<Shared<Offer>> offers;

    bool operator==(const Site&) const = default;
    static const Schema& schema();

    Tenure heldAs() const { return tenure.value_or(Tenure::Greenfield); }

    /// The offer that it pays by. Null unless it is colocated and has one.
    const Offer* contract() const;

    /// Whether it is rented, or colocated under an offer.
    bool hasProvider() const { return isRented(heldAs()) || contract() != nullptr; }

    /// Whether the building's price is typed, and so counts in existing halls too.
    bool hasBuildingQuote() const { return facilityCost || quotes.facility; }

    /// Whether `place` was taken, and where the site stands now.
    bool hasCurrentPlace() const { return place.at == position && !place.market.carbon.source.empty(); }
};

/// A candidate with nothing on it yet. It costs nothing, and its dates do not start the plan.
inline bool isOnlyCandidate(const Site& site)
{
    return site.candidate && site.halls.empty() && site.undrawn.gpus.value_or(0) == 0;
}

} // namespace rackatlas
