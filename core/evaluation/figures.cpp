#include "core/evaluation/figures.h"

#include "core/facility/ratings.h"

#include <cmath>

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define MEMBER(path) [](Figures& figures) -> AnyTerm& { return figures.path; }

namespace rackatlas {
namespace {

/// The bills rise in a straight line from idle to busy, and everything else is paid whatever the use.
Term<double> breakEvenOf(const Figures& figures)
{
    const char* label = TR("Steady-year break-even");
    if (*figures.gpus == 0)
        return absent<double>(label, TR("There are no GPUs."), Measure::Share);
    const Term<Money> idleCost =
        named(TR("Annual cost when idle"), figures.ownership.annualCost - figures.bills + figures.idleBills);
    const Term<Money> saved = named(TR("Rent saved at full use, less the extra bills"),
                                    figures.fullRent - (figures.busyBills - figures.idleBills));
    if (*figures.running.rent > Money{} && std::abs(saved.si()) <= 1e-9 * figures.fullRent.si())
        return absent<double>(label, TR("The GPUs are rented on demand already."), Measure::Share);
    if (*saved <= Money{} || *idleCost > *saved)
        return absent<double>(label, TR("Renting costs less, even at full use."), Measure::Share);
    return named(label, Measure::Share, idleCost / saved,
                 TR("Above it, a steady year costs less than renting on demand at today's rent."));
}

} // namespace

std::span<const Figure> allFigures()
{
    using enum OverSites;
    using enum InHall;
    static const std::vector<Figure> all{
        {"gpus", TR("GPUs"), unit::count, Sum, Own, MEMBER(gpus)},
        {"h100_equivalents", TR("H100 equivalents"), unit::count, Sum, Own, MEMBER(h100Equivalents)},
        {"gpu_memory_tb", TR("GPU memory"), unit::terabytes, Sum, Own, MEMBER(memory)},
        {"gpu_tdp_kw", TR("TDP of the GPUs"), unit::kW, Sum, Own, MEMBER(acceleratorPower)},
        {"racks", TR("Compute racks"), unit::count, Sum, Own, MEMBER(racks)},
        {"compute_design_kw", TR("Compute design load"), unit::kW, Sum, Own, MEMBER(computeDesign)},
        {"it_design_kw", TR("IT design load"), unit::kW, Sum, Derived, MEMBER(itDesign)},
        {"facility_peak_kw", TR("Peak grid load"), unit::kW, Sum, Derived, MEMBER(facilityPeak)},
        {"peak_mva", TR("Peak apparent load"), unit::mva, Sum, Never, MEMBER(apparentPeak)},
        {"contracted_kw", TR("Contracted power"), unit::kW, Sum, Never, MEMBER(contracted)},
        {"energised_kw", TR("Energised at the start"), unit::kW, Sum, Never, MEMBER(energised)},
        {"drawn_kw", TR("Average draw"), unit::kW, Sum, ByItLoad, MEMBER(drawn)},
        {"stranded_kw", TR("Stranded power"), unit::kW, Sum, Own, MEMBER(stranded)},
        {"feed_kw", TR("Rack feed"), unit::kW, None, Own, MEMBER(feed)},
        {"max_rack_kw", TR("Densest rack"), unit::kW, Largest, Own, MEMBER(densestRack)},
        {"kw_per_m2", TR("Power density"), unit::kWPerM2, Ratio, Own, MEMBER(density)},
        {"floor_m2", TR("Floor area"), unit::m2, Sum, Own, MEMBER(floorArea)},
        {"parcel_m2", TR("Parcel"), unit::m2, Sum, Never, MEMBER(parcelArea)},
        {"air_kw", TR("Compute heat to air"), unit::kW, Sum, Own, MEMBER(airHeat)},
        {"liquid_kw", TR("Compute heat to liquid"), unit::kW, Sum, Own, MEMBER(liquidHeat)},
        {"rear_door_kw", TR("Air heat that doors take"), unit::kW, Sum, Own, MEMBER(doorHeat)},
        {"coolant_lpm", TR("Coolant flow"), unit::lpm, Sum, Own, MEMBER(coolantFlow)},
        {"airflow_m3_per_s", TR("Airflow in the halls"), unit::m3PerSecond, Sum, Own, MEMBER(airflow)},
        {"cdus", TR("CDUs"), unit::count, Sum, Own, MEMBER(cdus)},
        {"air_handlers", TR("Air handlers installed"), unit::count, Sum, Own, MEMBER(airHandlers)},
        {"ups_units", TR("UPS units"), unit::count, Sum, Never, MEMBER(backup.upsUnits)},
        {"ups_kw", TR("UPS installed"), unit::kW, Sum, Never, MEMBER(backup.upsRating)},
        {"generators", TR("Generators"), unit::count, Sum, Never, MEMBER(backup.generators)},
        {"generator_kw", TR("Generators installed"), unit::kW, Sum, Never, MEMBER(backup.generatorRating)},
        {"swing_kw", TR("Training swing"), unit::kW, Sum, Never, MEMBER(swing.size)},
        {"swing_battery_mwh", TR("Smoothing battery"), unit::megawattHours, Sum, Never, MEMBER(swing.battery)},
        {"weight_t", TR("Weight of the compute racks"), unit::tonnes, Sum, Own, MEMBER(weight)},
        {"compute_mwh", TR("Compute energy a year"), unit::megawattHours, Sum, Derived, MEMBER(energy.compute)},
        {"it_mwh", TR("IT energy a year"), unit::megawattHours, Sum, Derived, MEMBER(itEnergy)},
        {"facility_mwh", TR("Facility energy a year"), unit::megawattHours, Sum, ByItLoad, MEMBER(facilityEnergy)},
        {"water_m3", TR("Water a year"), unit::m3, Sum, ByItLoad, MEMBER(water)},
        {"co2_t", TR("CO₂e a year"), unit::tonnes, Sum, ByItLoad, MEMBER(co2)},
        {"pue", TR("PUE"), unit::none, Ratio, Derived, MEMBER(pue)},
        {"peak_pue", TR("Peak PUE"), unit::none, Ratio, Derived, MEMBER(peakPue)},
        {"wue_l_per_kwh", TR("WUE"), unit::litresPerKWh, Ratio, Derived, MEMBER(wue)},
        {"cue_g_per_kwh", TR("CUE"), unit::gPerKWh, Ratio, Derived, MEMBER(cue)},
        {"peak_water_m3_per_day", TR("Water on the thirstiest day"), unit::m3PerDay, Sum, Never, MEMBER(peakWater)},
        {"chiller_kw", TR("Chillers installed"), unit::kW, Sum, Never, MEMBER(chillerCapacity)},
        {"eu_class/pue", TR("EU class for PUE"), unit::grade, Ratio, Derived, MEMBER(pueClass)},
        {"eu_class/wue", TR("EU class for WUE"), unit::grade, Ratio, Derived, MEMBER(wueClass)},
        {"coolant_return_c", TR("Coolant return"), unit::degreesC, None, Never, MEMBER(coolantReturn)},
        {"heat_reusable_mwh", TR("Heat that could be reused"), unit::megawattHours, Sum, Never, MEMBER(reusableHeat)},
        {"heat_reused_mwh", TR("Heat reused a year"), unit::megawattHours, Sum, Never, MEMBER(reusedHeat)},
        {"heat_pump_mwh", TR("Heat pump, outside PUE"), unit::megawattHours, Sum, Never, MEMBER(heatPump)},
        {"erf", TR("Energy reuse factor"), unit::share, Ratio, Never, MEMBER(erf)},
        {"cooling_mwh", TR("Cooling energy"), unit::megawattHours, Sum, ByItLoad, MEMBER(energy.cooling)},
        {"losses_mwh/transformers", TR("Transformers"), unit::megawattHours, Sum, ByItLoad,
         MEMBER(energy.transformers)},
        {"losses_mwh/ups_and_wiring", TR("UPS and wiring"), unit::megawattHours, Sum, ByItLoad,
         MEMBER(energy.distribution)},
        {"losses_mwh/lighting", TR("Lighting and standby"), unit::megawattHours, Sum, ByItLoad,
         MEMBER(energy.lighting)},
        {"design_dry_bulb_c", TR("Design dry bulb"), unit::degreesC, None, AsSite, MEMBER(designDryBulb)},
        {"design_wet_bulb_c", TR("Design wet bulb"), unit::degreesC, None, AsSite, MEMBER(designWetBulb)},
        {"free_cooling_h", TR("Hours without chillers"), unit::hours, None, AsSite, MEMBER(freeCooling)},
        {"storage_tb", TR("Storage installed"), unit::terabytes, Sum, ByGpus, MEMBER(storageCapacity)},
        {"storage_gb_per_s", TR("Storage reads"), unit::gigabytesPerSecond, Sum, ByGpus, MEMBER(storageReads)},
        {"storage_servers", TR("Storage servers"), unit::count, Sum, Never, MEMBER(storageServers)},
        {"storage_racks", TR("Storage racks"), unit::count, Sum, Never, MEMBER(storageRacks)},
        {"network_kw", TR("Network load"), unit::kW, Sum, ByGpus, MEMBER(networkLoad)},
        {"network_racks", TR("Network racks"), unit::count, Sum, Never, MEMBER(networkRacks)},
        {"network_room_m2", TR("Network room"), unit::m2, Sum, Never, MEMBER(networkRoom)},
        {"fabric/optics", TR("Optics"), unit::count, Sum, ByGpus, MEMBER(optics)},
        {"fabric/switches", TR("Switches"), unit::count, Sum, ByGpus, MEMBER(switches)},
        {"fabric/bisection_tbps", TR("Bisection bandwidth"), unit::tbps, Largest, AsSite, MEMBER(bisection)},
        {"capex", TR("CapEx"), unit::money, Sum, Derived, MEMBER(ownership.capex)},
        {"tco", TR("TCO"), unit::money, Sum, Derived, MEMBER(ownership.tco)},
        {"annual_cost", TR("Annual cost"), unit::money, Sum, Derived, MEMBER(ownership.annualCost)},
        {"annual_running_cost", TR("Running cost a year"), unit::money, Sum, Derived, MEMBER(ownership.opex)},
        {"used_gpu_h", TR("Used GPU-hours a year"), unit::hours, Sum, ByGpus, MEMBER(usedGpuHours)},
        {"cost_per_gpu_hour", TR("Cost per GPU-hour"), unit::perHour, Ratio, Derived, MEMBER(costPerGpuHour)},
        {"break_even_utilization", TR("Steady-year break-even"), unit::share, Ratio, Derived, MEMBER(breakEven)},
        {"levelized_cost_per_gpu_hour", TR("Levelised cost per GPU-hour"), unit::perHour, Ratio, Derived,
         MEMBER(returns.levelizedCost)},
        {"annual_revenue", TR("Revenue a year"), unit::money, Sum, ByGpus, MEMBER(revenue)},
        {"npv", TR("NPV"), unit::money, Ratio, Derived, MEMBER(returns.npv)},
        {"irr", TR("IRR"), unit::share, Ratio, Derived, MEMBER(returns.irr)},
        {"equity_irr", TR("Equity IRR"), unit::share, Ratio, Derived, MEMBER(returns.equityIrr)},
        {"payback_months", TR("Payback"), unit::months, Ratio, Derived, MEMBER(returns.payback)},
        {"peak_cash", TR("Peak cash"), unit::money, Ratio, Derived, MEMBER(returns.peakCash)},
        {"book_value", TR("Book value of owned racks"), unit::money, Sum, Derived, MEMBER(ownership.bookValue)},
        {"slip_cost_per_month", TR("Cost of a month's slip"), unit::money, Sum, Never, MEMBER(slipCost)},
        {"mwh_by/compute", TR("Compute"), unit::megawattHours, Sum, Derived, MEMBER(energy.compute)},
        {"mwh_by/network", TR("Network"), unit::megawattHours, Sum, ByGpus, MEMBER(energy.network)},
        {"mwh_by/storage", TR("Storage"), unit::megawattHours, Sum, ByGpus, MEMBER(energy.storage)},
        {"mwh_by/other_load", TR("Other tenants"), unit::megawattHours, Sum, Derived, MEMBER(energy.otherLoad)},
        {"mwh_by/electrical_losses", TR("Electrical losses and lighting"), unit::megawattHours, Sum, ByItLoad,
         MEMBER(energy.electricalLosses)},
        {"mwh_by/air_handlers", TR("Air handlers"), unit::megawattHours, Sum, ByItLoad, MEMBER(energy.roomFans)},
        {"mwh_by/pumps", TR("Pumps"), unit::megawattHours, Sum, ByItLoad, MEMBER(energy.pumps)},
        {"mwh_by/cooler_fans", TR("Cooler fans"), unit::megawattHours, Sum, ByItLoad, MEMBER(energy.coolerFans)},
        {"mwh_by/chillers", TR("Chillers"), unit::megawattHours, Sum, ByItLoad, MEMBER(energy.chillers)},
        {"mwh_by/fixed_overhead", TR("Overhead at fixed PUE"), unit::megawattHours, Sum, ByItLoad,
         MEMBER(energy.fixedOverhead)},
        {"supply_mwh_by/grid", TR("Grid"), unit::megawattHours, Sum, ByItLoad, MEMBER(sources.grid)},
        {"supply_mwh_by/gas", TR("Gas"), unit::megawattHours, Sum, ByItLoad, MEMBER(sources.gas)},
        {"supply_mwh_by/nuclear", TR("Nuclear"), unit::megawattHours, Sum, ByItLoad, MEMBER(sources.nuclear)},
        {"supply_mwh_by/renewable", TR("Renewables"), unit::megawattHours, Sum, ByItLoad, MEMBER(sources.renewable)},
        {"capex_by/compute", TR("Compute"), unit::money, Sum, Own, MEMBER(capital.compute)},
        {"capex_by/network", TR("Network"), unit::money, Sum, ByGpus, MEMBER(capital.network)},
        {"capex_by/storage", TR("Storage"), unit::money, Sum, ByGpus, MEMBER(capital.storage)},
        {"capex_by/facility", TR("Facility"), unit::money, Sum, ByNewLoad, MEMBER(capital.facility)},
        {"capex_by/grid", TR("Grid works"), unit::money, Sum, ByNewLoad, MEMBER(capital.grid)},
        {"capex_by/land", TR("Land"), unit::money, Sum, ByNewLoad, MEMBER(capital.land)},
        {"capex_by/works", TR("Upgrade works"), unit::money, Sum, Own, MEMBER(capital.works)},
        {"capex_by/fit_out", TR("Fit-out"), unit::money, Sum, ByOwnLoad, MEMBER(capital.fitOut)},
        {"capex_by/link_setup", TR("Link set-up"), unit::money, Sum, ByOwnLoad, MEMBER(capital.linkSetup)},
        {"annual_cost_by/compute", TR("Compute"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.compute)},
        {"annual_cost_by/network", TR("Network"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.network)},
        {"annual_cost_by/storage", TR("Storage"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.storage)},
        {"annual_cost_by/facility", TR("Facility"), unit::money, Sum, Derived,
         MEMBER(ownership.annualCapital.facility)},
        {"annual_cost_by/grid", TR("Grid works"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.grid)},
        {"annual_cost_by/land", TR("Land"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.land)},
        {"annual_cost_by/works", TR("Upgrade works"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.works)},
        {"annual_cost_by/fit_out", TR("Fit-out"), unit::money, Sum, Derived, MEMBER(ownership.annualCapital.fitOut)},
        {"annual_cost_by/link_setup", TR("Link set-up"), unit::money, Sum, Derived,
         MEMBER(ownership.annualCapital.linkSetup)},
        {"annual_cost_by/energy", TR("Energy"), unit::money, Sum, Derived, MEMBER(running.energy)},
        {"annual_cost_by/water", TR("Water"), unit::money, Sum, Derived, MEMBER(running.water)},
        {"annual_cost_by/staff", TR("Staff"), unit::money, Sum, ByOwnLoad, MEMBER(running.staff)},
        {"annual_cost_by/maintenance", TR("Maintenance"), unit::money, Sum, ByOwnLoad, MEMBER(running.maintenance)},
        {"annual_cost_by/insurance", TR("Insurance"), unit::money, Sum, ByOwnLoad, MEMBER(running.insurance)},
        {"annual_cost_by/links", TR("Link leases"), unit::money, Sum, ByOwnLoad, MEMBER(running.links)},
        {"annual_cost_by/demand_charges", TR("Demand charges"), unit::money, Sum, ByOwnLoad,
         MEMBER(running.demandCharges)},
        {"annual_cost_by/colocation", TR("Colocation"), unit::money, Sum, ByOwnLoad, MEMBER(running.colocation)},
        {"annual_cost_by/rent", TR("Rented GPUs"), unit::money, Sum, ByGpus, MEMBER(running.rent)},
        {"annual_cost_by/software", TR("Software"), unit::money, Sum, ByGpus, MEMBER(running.software)},
        {"annual_cost_by/egress", TR("Egress"), unit::money, Sum, ByGpus, MEMBER(running.egress)},
        {"", TR("Compute design load in halls"), unit::kW, Sum, Own, MEMBER(hallLoad)},
        {"", TR("IT energy where water is known"), unit::megawattHours, Sum, ByItLoad, MEMBER(wateredItEnergy)},
        {"", TR("Bills that follow use"), unit::money, Sum, Derived, MEMBER(bills)},
        {"", TR("Those bills when idle"), unit::money, Sum, Derived, MEMBER(idleBills)},
        {"", TR("Those bills when busy"), unit::money, Sum, Derived, MEMBER(busyBills)},
        {"", TR("Rent for a full year"), unit::money, Sum, Derived, MEMBER(fullRent)},
    };
    return all;
}

const Figure& figure(std::string_view key)
{
    for (const Figure& candidate : allFigures())
        if (candidate.key == key && !key.empty())
            return candidate;
    std::vector<std::string> keys;
    for (const Figure& candidate : allFigures())
        if (!candidate.key.empty())
            keys.emplace_back(candidate.key);
    throw unknown(TR("figure"), key, keys);
}

std::vector<const Figure*> partsOf(std::string_view group)
{
    std::vector<const Figure*> parts;
    for (const Figure& candidate : allFigures())
        if (candidate.key.starts_with(std::string(group) + '/'))
            parts.push_back(&candidate);
    return parts;
}

void addRatios(Figures& figures)
{
    const char* noLoad = TR("There is no IT load yet.");
    figures.density = ratio(TR("Power density"), figures.hallLoad, figures.floorArea, TR("No hall is drawn."));
    figures.pue = ratio(TR("PUE"), figures.facilityEnergy, figures.itEnergy, noLoad);
    figures.cue = ratio(TR("CUE"), figures.co2, figures.itEnergy, noLoad);
    figures.peakPue = ratio(TR("Peak PUE"), figures.facilityPeak, figures.itDesign, noLoad);
    figures.wue =
        ratio(TR("WUE"), figures.water, figures.wateredItEnergy,
              figures.itEnergy.si() > 0 ? TR("A fixed PUE replaces the cooling model. Give a fixed WUE to count water.")
                                        : noLoad);
    figures.pueClass = euClassOfPue(figures.pue);
    figures.wueClass = euClassOfWue(figures.wue);
    if (figures.reusedHeat.step)
        figures.erf =
            ratio(TR("Energy reuse factor"), figures.reusedHeat, figures.facilityEnergy, noLoad, Measure::Share);
    figures.costPerGpuHour =
        ratio(TR("Cost per GPU-hour"), figures.ownership.annualCost, figures.usedGpuHours,
              *figures.gpus > 0 ? TR("At zero utilisation no GPU-hour is used.") : TR("There are no GPUs."));
    figures.breakEven = breakEvenOf(figures);
}

void addReturns(Figures& figures, const FinanceTerms& terms)
{
    figures.returns = returnsOf(*figures.books, figures.ownership, figures.revenue, figures.usedGpuHours, terms);
}

MoneyRate costPerGpuHourAt(double utilization, const Figures& figures)
{
    const Money bills = *figures.idleBills + (*figures.busyBills - *figures.idleBills) * utilization;
    return (*figures.ownership.annualCost - *figures.bills + bills) / (*figures.gpus * utilization * year);
}

std::vector<Reported> reported(const Figures& figures)
{
    std::vector<Reported> result;
    for (const Figure& candidate : allFigures())
        if (const AnyTerm& term = candidate.of(figures); term.step && !candidate.key.empty())
            result.push_back({candidate.key, candidate.label, candidate.unit, term});
    return result;
}

std::vector<Reported> reported(const LinkFigures& figures)
{
    return {{"distance_km", TR("Distance"), unit::km, figures.distance},
            {"route_km", TR("Fibre route"), unit::km, figures.route},
            {"rtt_ms", TR("Round trip"), unit::ms, figures.rtt},
            {"gbps", TR("Bandwidth"), unit::gbps, figures.bandwidth},
            {"annual_cost", TR("Lease a year"), unit::money, figures.annualLease},
            {"waves", TR("Waves"), unit::count, figures.waves}};
}

std::vector<Reported> reported(const Fabric& fabric)
{
    std::vector<Reported> all{
        {"own_fabric/gpus", TR("GPUs"), unit::count, fabric.load.gpus},
        {"own_fabric/tiers", TR("Tiers"), unit::count, fabric.tiers},
        {"own_fabric/reach", TR("GPUs that the switches reach"), unit::count, fabric.reach},
        {"own_fabric/switches", TR("Switches"), unit::count, fabric.switches},
        {"own_fabric/optics", TR("Optics"), unit::count, fabric.optics},
        {"own_fabric/oversubscription", TR("Oversubscription"), unit::none, fabric.oversubscription},
        {"own_fabric/gbps_per_gpu", TR("Bandwidth of a GPU"), unit::gbps, fabric.perGpu},
        {"own_fabric/bisection_tbps", TR("Bisection bandwidth"), unit::tbps, fabric.bisection},
        {"own_fabric/kw", TR("Fabric load"), unit::kW, fabric.power},
        {"own_fabric/price", TR("Price"), unit::money, fabric.price}};
    for (Reported& item : all) {
        if (fabric.cluster)
            item.key.remove_prefix(ownFabricKey.size());
        if (!item.term.step)
            item.term.step = steps::absent(item.label, item.unit.measure, fabric.tiers.step->note);
    }
    return all;
}

} // namespace rackatlas
