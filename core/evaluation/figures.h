#pragma once

#include "core/facility/energy.h"
#include "core/facility/redundancy.h"
#include "core/finance/returns.h"
#include "core/network/fabric.h"
#include "core/network/links.h"

namespace rackatlas {

/// What is reported of a fleet, a site or a hall. Energy, water, carbon and running costs are a year's.
struct Figures {
    Term<double> gpus;
    Term<double> racks;
    Term<double> h100Equivalents;
    Term<DataSize> memory;
    Term<Power> acceleratorPower;
    Term<Power> computeDesign;
    Term<Power> itDesign;
    Term<Power> facilityPeak;
    Term<Power> densestRack;
    Term<PowerDensity> density;
    Term<Area> floorArea;
    Term<Power> airHeat;
    Term<Power> liquidHeat;
    Term<Mass> weight;
    Term<Area> parcelArea;

    Term<Power> contracted;
    Term<Power> energised;
    Term<Power> drawn;
    Term<Power> stranded;
    /// In volt-amperes.
    Term<Power> apparentPeak;
    Term<Power> feed;
    Backup backup;
    Swing swing;

    Term<Power> doorHeat;
    Term<Flow> coolantFlow;
    Term<Flow> airflow;
    Term<double> cdus;
    Term<double> airHandlers;
    Term<Temperature> designDryBulb;
    Term<Temperature> designWetBulb;
    Term<Flow> peakWater;
    Term<Power> chillerCapacity;

    Term<Temperature> coolantReturn;
    Term<Energy> reusableHeat;
    Term<Energy> reusedHeat;
    Term<Energy> heatPump;
    Term<double> erf;
    Term<double> pueClass;
    Term<double> wueClass;

    EnergySources sources;
    Term<CarbonIntensity> cue;
    EnergyUse energy;
    Term<Energy> itEnergy;
    Term<Energy> facilityEnergy;
    Term<Volume> water;
    Term<Mass> co2;
    Term<double> pue;
    Term<double> peakPue;
    Term<WaterIntensity> wue;
    Term<Duration> freeCooling;

    Term<double> switches;
    Term<BitRate> bisection;
    Term<DataSize> storageCapacity;
    Term<double> optics;
    Term<Power> networkLoad;
    Term<double> networkRacks;
    Term<Area> networkRoom;
    Term<double> storageServers;
    Term<double> storageRacks;
    Term<BitRate> storageReads;

    CapitalCost capital;
    RunningCost running;
    Ownership ownership;
    Term<Duration> usedGpuHours;
    Term<MoneyRate> costPerGpuHour;
    Term<double> breakEven;
    Term<Money> revenue;
    Returns returns;
    /// Of the racks that wait for their power or their hall.
    Term<Money> slipCost;
    /// The cash flow behind the TCO and the returns.
    std::shared_ptr<const Books> books;

    // What the ratios are made of.
    Term<Power> hallLoad;
    /// The IT energy of sites whose water is known.
    Term<Energy> wateredItEnergy;
    /// The costs that follow use: as planned, with every GPU idle, and with every GPU busy.
    Term<Money> bills;
    Term<Money> idleBills;
    Term<Money> busyBills;
    Term<Money> fullRent;
};

/// How the sites' figures make the fleet's.
enum class OverSites : std::uint8_t { Sum, Largest, Ratio, None };

/// How a hall gets a figure: from its own racks, as the site's, as a share of the site's, or by the site's formula.
enum class InHall : std::uint8_t { Own, AsSite, ByGpus, ByItLoad, ByOwnLoad, ByNewLoad, Derived, Never };

/// The strip, JSON, `explain` and reports read these.
struct Figure {
    /// A slash puts the figure in a nested JSON object. Empty for one that only serves others.
    std::string_view key;
    const char* label;
    Unit unit;
    OverSites overSites;
    InHall inHall;
    AnyTerm& (*member)(Figures&);

    const AnyTerm& of(const Figures& figures) const { return member(const_cast<Figures&>(figures)); }
};

std::span<const Figure> allFigures();

/// Throws InputError, with the nearest key, if there is none.
const Figure& figure(std::string_view key);

/// The figures in one JSON object, such as "capex_by".
std::vector<const Figure*> partsOf(std::string_view group);

/// Works out the figures that are ratios of the others, so that a fleet's are ratios of sums.
void addRatios(Figures& figures);

/// Likewise those that follow from the cash flow.
void addReturns(Figures& figures, const FinanceTerms& terms);

/// The cost of a used GPU-hour in a steady year at another utilisation, which must be above zero, as must the GPUs.
MoneyRate costPerGpuHourAt(double utilization, const Figures& figures);

/// One figure of one object.
struct Reported {
    std::string_view key;
    const char* label;
    Unit unit;
    AnyTerm term;
};

/// Those that have a key and apply.
std::vector<Reported> reported(const Figures& figures);
std::vector<Reported> reported(const LinkFigures& figures);

/// The keys of a site's own fabric start with `ownFabricKey`, which sets them apart from the site's figures.
std::vector<Reported> reported(const Fabric& fabric);
inline constexpr std::string_view ownFabricKey = "own_fabric/";

} // namespace rackatlas
