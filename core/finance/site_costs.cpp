#include "core/finance/site_costs.h"

#include "core/model/input.h"

namespace rackatlas {
namespace {

constexpr const char* guess = TR("Estimate; a quote should replace it");

Term<PowerPrice> usualBuildingCost(const Site& site, const ComputeLoad& load, const Facility& facility)
{
    static const Term<double> premium = constant(TR("Premium for liquid cooling"), 0.08, Measure::Share, guess);
    const Sourced<PowerPrice>& market = site.place.market.building;
    Term<PowerPrice> local = located(site, market.value, market.source);
    if (*load.liquidHeat == Power{})
        return local;
    return local * (literal(1) + premium * load.liquidHeat / facility.ownDesign());
}

Term<Money> usualStaffCost(const Facility& facility)
{
    static const Term<double> core = constant(TR("Smallest team"), 4.0, Measure::Count, guess);
    static const Term<Power> perPerson = constant(TR("IT load for each further person"), 2 * megawatt, guess);
    static const Term<Money> salary = constant(TR("Cost of a person a year"), 130'000 * dollar, guess);
    if (*facility.ownDesign() == Power{})
        return usual(Money{}, TR("There is nothing to run yet"));
    return named(TR("People"), Measure::Count, core + roundedUp(facility.ownDesign() / perPerson)) * salary;
}

} // namespace

CapitalCost capitalCostOf(const Site& site, const ComputeLoad& load, const Fabric& fabric, const Storage& storage,
                          const Facility& facility)
{
    static const Term<PowerPrice> land = constant(TR("Land for each MW"), 200'000 * dollar / megawatt, guess);
    static const Term<PowerPrice> grid = constant(TR("Grid works for each MW"), 200'000 * dollar / megawatt, guess);
    const Term<Power>& own = facility.ownDesign();
    const Term<Power> ownPeak =
        *load.otherLoad > Power{} ? facility.peak() * own / facility.itDesign() : facility.peak();
    return {.compute = load.price,
            .network = fabric.price,
            .storage = storage.price,
            .facility =
                named(TR("Facility"), own * input(site, site.facilityCost, usualBuildingCost(site, load, facility))),
            .grid = input(site, site.gridWorksCost, ownPeak * grid),
            .land = input(site, site.landCost, own * land)};
}

Term<Money> energyCostOf(const Site& site, const EnergyYear& energy)
{
    const Sourced<EnergyPrice>& market = site.place.market.electricity;
    return named(TR("Energy"),
                 energy.own * input(site, site.electricityPrice, located(site, market.value, market.source)));
}

Term<Money> waterCostOf(const Site& site, const EnergyYear& energy)
{
    if (!energy.ownWater.hasValue())
        return zero<Money>(TR("Water"), TR("The site's water is unknown, and none is billed."));
    return named(TR("Water"), energy.ownWater * input(site, site.waterPrice));
}

RunningCost runningCostOf(const Site& site, const CapitalCost& capital, const Facility& facility,
                          const EnergyYear& energy, const Term<Money>& links, const FinanceTerms& terms)
{
    const Term<Money> it = named(TR("IT equipment"), capital.compute + capital.network + capital.storage);
    return {.energy = energyCostOf(site, energy),
            .water = waterCostOf(site, energy),
            .staff = input(site, site.staffCost, usualStaffCost(facility)),
            .maintenance = named(TR("Maintenance"),
                                 it * terms.itMaintenanceShare + capital.facility * terms.facilityMaintenanceShare),
            .insurance = named(TR("Insurance premium"), (it + capital.facility) * terms.insuranceShare),
            .links = links};
}

Term<Money> rentOf(const ComputeLoad& load, const FinanceTerms& terms)
{
    static const Term<MoneyRate> h100 =
        constant(TR("Rent of an H100 for an hour"), 3 * dollar / hour,
                 TR("Estimate of the on-demand price; a GPU rent in the plan replaces it"));
    return named(TR("Rent for a full year"),
                 (terms.rent ? load.gpus * *terms.rent : load.h100Equivalents * h100) * oneYear());
}

} // namespace rackatlas
