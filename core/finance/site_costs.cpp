#include "core/finance/site_costs.h"

#include "core/facility/redundancy.h"
#include "core/finance/gpu_hours.h"
#include "core/finance/works_costs.h"
#include "core/model/site.h"

namespace rackatlas {
namespace {

constexpr const char* guess = TR("Estimate; a quote should replace it");
constexpr const char* forCandidates = TR("A candidate costs nothing until it has halls or GPUs.");
constexpr Length commute = 50 * kilometre;

class SiteCosting {
public:
    SiteCosting(const CostBasis& basis, const FinanceTerms& terms)
        : m_basis(basis), m_site(basis.site), m_terms(terms), m_exchange(terms.exchange), m_tenure(m_site.heldAs())
    {
    }

    SiteCosts finish()
    {
        const ComputeLoad& load = m_basis.load;
        m_costs.it = m_site.itLife ? wearOf(TR("Yearly charge on IT"), m_terms.discountRate,
                                            input(m_site, m_site.itLife), m_terms.it.residualShare)
                                   : m_terms.it;
        m_costs.fitOut = m_terms.facility;
        m_costs.usedGpuHours = named(TR("Used GPU-hours a year"), load.gpus * oneYear() * m_basis.utilization);
        m_costs.revenue = revenueOf(m_site, load, m_basis.utilization, m_terms);
        if (isOnlyCandidate(m_site)) {
            addLinks();
            const Term<Money> none = zero<Money>(TR("Bills"), forCandidates);
            setBills(none, none, none);
        } else if (isRented(m_tenure)) {
            addCommon();
            addRent();
        } else {
            addCommon();
            addEquipment();
            isBuilt(m_tenure) ? addBuilding() : addColocation();
            addUpkeep();
            addBills();
        }
        leaveOutTheRest();
        return std::move(m_costs);
    }

private:
    /// A quote is final.
    template <typename Cost>
    Term<Money> quoted(Term<Money> Cost::* member, const Term<Money>& estimate) const
    {
        const auto& line = lineOf(member);
        return input(m_site, m_site.quotes.*line.quote, estimate.step->field ? same(estimate) : estimate);
    }

    void set(Term<Money> CapitalCost::* line, const Term<Money>& estimate)
    {
        m_costs.assets.*line = quoted(line, estimate);
    }
    void set(Term<Money> RunningCost::* line, const Term<Money>& estimate)
    {
        m_costs.running.*line = quoted(line, estimate);
    }

    void addLinks()
    {
        set(&CapitalCost::linkSetup, m_basis.linkSetup);
        set(&RunningCost::links, m_basis.linkLeases);
    }

    void addCommon()
    {
        static const Term<DataSize> oneTerabyte = constant(TR("One TB"), terabyte, "");
        const Term<Money> perTerabyte = input(
            m_site, m_site.egressPrice, m_exchange.usual(TR("Usual price of a TB"), 5 * dollar, Measure::Money, guess));
        addLinks();
        set(&RunningCost::software, m_basis.load.gpus * m_terms.softwarePerGpu);
        set(&RunningCost::egress, literal(12) * input(m_site, m_site.egress) / oneTerabyte * perTerabyte);
    }

    void addRent()
    {
        const auto rentAt = [&](const Term<double>& use) { return rentOf(m_site, m_basis.load, use, m_terms); };
        const Term<Money> estimate = named(TR("Rent by the hour"), rentAt(m_basis.utilization));
        set(&RunningCost::rent, estimate);
        if (m_tenure == Tenure::Reserved)
            m_costs.rentYears = input(m_site, m_site.rentYears, same(m_terms.rent.reservedYears));
        const auto billAt = [&](double use) {
            return asQuoted(&RunningCost::rent, estimate, rentAt(constant(TR("Utilisation"), use, Measure::Share, "")));
        };
        setBills(m_costs.running.rent, billAt(0), billAt(1));
    }

    void addEquipment()
    {
        set(&CapitalCost::compute, m_basis.load.price);
        set(&CapitalCost::network, m_basis.network.price);
        set(&CapitalCost::storage, m_basis.network.storage.price);
        set(&CapitalCost::works, m_basis.works);
    }

    Term<PowerPrice> buildingPrice() const
    {
        static const Term<double> premium = constant(TR("Premium for liquid cooling"), 0.08, Measure::Share, guess);
        static const Term<double> brownfield = constant(TR("Brownfield over greenfield"), 0.85, Measure::Share, guess);
        static const Term<double> modular = constant(TR("Modular over greenfield"), 1.05, Measure::Share, guess);
        const ComputeLoad& load = m_basis.load;
        const Sourced<PowerPrice>& market = m_site.place.market.building;
        Term<PowerPrice> local =
            m_exchange(located(m_site, market.value, market.source)) * resilienceCostFactor(m_site);
        if (*load.liquidHeat > Power{})
            local = local * (literal(1) + premium * load.liquidHeat / m_basis.facility.ownDesign());
        if (m_tenure != Tenure::Greenfield)
            local = local * (m_tenure == Tenure::Brownfield ? brownfield : modular);
        return input(m_site, m_site.facilityCost, local);
    }

    void addGrid()
    {
        static const Term<PowerPrice> inverters = constant(TR("Battery inverters"), 300 * dollar / kilowatt, guess);
        static const Term<EnergyPrice> cells = constant(TR("Battery cells"), 350 * dollar / kilowattHour, guess);
        static const Term<double> renewal =
            constant(TR("Renewing a connection, over a new one"), 0.3, Measure::Share, guess);
        const Site& site = m_site;
        const Facility& facility = m_basis.facility;
        const Term<Power>& newLoad = m_basis.newLoad;
        Term<Power> connected =
            *newLoad < *facility.itDesign() ? facility.peak() * newLoad / facility.itDesign() : facility.peak();
        // Steps and supplies carry what the first connection does not.
        if ((!site.gridSteps.empty() || (!site.supplies.empty() && site.gridCapacity)) &&
            site.gridCapacity.value_or(Power{}) < *connected)
            connected = input(site, site.gridCapacity, usual(Power{}, TR("There are only later steps")));
        const Term<Money> asNew = connected * m_exchange(usualGridPrice());
        const Term<Money> estimate = m_tenure == Tenure::Brownfield ? asNew * renewal : asNew;
        if (!site.quotes.grid)
            m_costs.newConnection = named(TR("Connection for the new load"), estimate);
        std::vector<Term<Money>> parts{quoted(&CapitalCost::grid, estimate)};
        for (const GridStep& step : site.gridSteps)
            parts.push_back(costOf(step, m_exchange));
        if (setting(site, site.power.battery)) {
            const Swing swing = swingOf(site, m_basis.load);
            parts.push_back(m_exchange(
                named(TR("Price of the smoothing battery"), swing.size * inverters + swing.battery * cells)));
        }
        m_costs.assets.grid =
            parts.size() == 1 ? parts.front() : total(TR("Grid works, with steps and battery"), parts);
    }

    void addBuilding()
    {
        static const Term<PowerPrice> land = constant(TR("Land for each MW"), 200'000 * dollar / megawatt, guess);
        const Term<Power>& design = m_basis.facility.ownDesign();
        const Term<PowerPrice> price = buildingPrice();
        // A typed cost is final, so it counts in existing halls too.
        set(&CapitalCost::facility, (m_site.facilityCost ? design : m_basis.newLoad) * price);
        addGrid();
        set(&CapitalCost::land, m_basis.newLoad * m_exchange(land));
        const Term<Money> asNew = design * price;
        m_building = m_site.quotes.facility || *asNew == *m_costs.assets.facility
                         ? m_costs.assets.facility
                         : named(TR("The facility, were it new"), asNew,
                                 TR("A hall that stands already needs upkeep and insurance too."));
    }

    void addColocation()
    {
        const Contract& contract =
            m_costs.contract.emplace(contractOf(m_site, m_basis.facility.ownDesign(), m_basis.rollout, m_terms));
        set(&CapitalCost::fitOut, contract.fitOut);
        set(&RunningCost::colocation, contract.rent);
        m_costs.fitOut = wearOf(TR("Yearly charge on the fit-out"), m_terms.discountRate,
                                named(TR("Life of the fit-out"), Measure::Years, contract.termYears * oneYear()));
    }

    Term<double> remotePremium() const
    {
        static const Term<double> most = constant(TR("Premium at the remotest sites"), 0.3, Measure::Share, guess);
        static const Term<Length> near = constant(TR("Reach of a daily commute"), commute, guess);
        static const Term<Length> half = constant(TR("Further distance for half that premium"), 200 * kilometre, guess);
        const Term<Length> beyond = located(m_site, *m_site.place.toLargeCity, "GeoNames") - near;
        return named(TR("Premium for staff far from a large city"), Measure::Share, most * beyond / (beyond + half));
    }

    Term<Money> usualStaffCost() const
    {
        static const Term<double> core = constant(TR("Smallest team"), 4.0, Measure::Count, guess);
        static const Term<Power> perPerson = constant(TR("IT load for each further person"), 2 * megawatt, guess);
        static const Term<Money> salary = constant(TR("Cost of a person a year"), 130'000 * dollar, guess);
        static const Term<double> forIt =
            constant(TR("Share of the team that a tenant needs"), 0.5, Measure::Share, guess);
        const Term<Power>& design = m_basis.facility.ownDesign();
        if (*design == Power{})
            return usual(Money{}, TR("There is nothing to run yet"));
        Term<Money> team =
            named(TR("People"), Measure::Count, core + roundedUp(design / perPerson)) * m_exchange(salary);
        if (m_site.place.toLargeCity > commute)
            team = team * (literal(1) + remotePremium());
        return isBuilt(m_tenure) ? team : team * forIt;
    }

    /// A quote is not split, and counts as the IT's.
    Upkeep setSplit(Term<Money> RunningCost::* line, const Term<Money>& it, const Term<double>& buildingShare)
    {
        const Term<Money> building = m_building.step ? m_building * buildingShare : Term<Money>();
        set(line, building.step ? it + building : it);
        return m_site.quotes.*lineOf(line).quote ? Upkeep{m_costs.running.*line} : Upkeep{it, building};
    }

    void addUpkeep()
    {
        const CapitalCost& assets = m_costs.assets;
        const Term<Money> it = named(TR("IT equipment"), assets.compute + assets.network + assets.storage);
        set(&RunningCost::staff, usualStaffCost());
        m_costs.maintenance =
            setSplit(&RunningCost::maintenance, it * m_terms.itMaintenanceShare, m_terms.facilityMaintenanceShare);
        m_costs.insurance = setSplit(&RunningCost::insurance, it * m_terms.insuranceShare, m_terms.insuranceShare);
    }

    static Term<Money> energyCost(const EnergyYear& energy) { return energy.own * energy.supply.price; }

    Term<Money> waterCost(const EnergyYear& energy) const
    {
        if (!isBuilt(m_tenure))
            return zero<Money>(TR("Water"), TR("It is in the colocation rent."));
        if (!energy.ownWater.hasValue())
            return zero<Money>(TR("Water"), TR("The site's water is unknown, and none is billed."));
        return energy.ownWater * input(m_site, m_site.waterPrice,
                                       m_exchange.usual(TR("Usual water price"), 2 * dollar / cubicMetre,
                                                        Measure::VolumePrice, TR("Estimate")));
    }

    /// A line at another utilisation. A quote moves with use as the estimate does.
    Term<Money> asQuoted(Term<Money> RunningCost::* line, const Term<Money>& estimate, const Term<Money>& other) const
    {
        const Term<Money>& stated = m_costs.running.*line;
        if (!stated.step || *stated == *estimate)
            return other;
        return *estimate > Money{} ? other * (stated / named(TR("Estimate that the quote replaces"), estimate))
                                   : stated;
    }

    void setBills(const Term<Money>& planned, const Term<Money>& idle, const Term<Money>& busy)
    {
        m_costs.bills = named(TR("Bills that follow use"), planned);
        m_costs.idleBills = named(TR("Those bills when idle"), idle);
        m_costs.busyBills = named(TR("Those bills when busy"), busy);
    }

    void addBills()
    {
        const Facility& facility = m_basis.facility;
        RunningCost& running = m_costs.running;
        const Term<Money> energy = energyCost(m_basis.energy);
        const Term<Money> water = waterCost(m_basis.energy);
        set(&RunningCost::energy, energy);
        running.water = isBuilt(m_tenure) ? quoted(&RunningCost::water, water) : water;
        const Term<Power> peak = *facility.ownDesign() < *facility.itDesign()
                                     ? facility.peak() * facility.ownDesign() / facility.itDesign()
                                     : facility.peak();
        set(&RunningCost::demandCharges, peak * input(m_site, m_site.demandCharge) * oneYear());

        const auto billsAt = [&](double use) {
            if (m_basis.onlyAtItsUse)
                return std::pair(running.energy, running.water);
            const EnergyYear then = facility.yearAt(constant(TR("Utilisation"), use, Measure::Share, ""));
            return std::pair(asQuoted(&RunningCost::energy, energy, energyCost(then)),
                             asQuoted(&RunningCost::water, water, waterCost(then)));
        };
        const auto [idleEnergy, idleWater] = billsAt(0);
        const auto [busyEnergy, busyWater] = billsAt(1);
        const auto shareOf = [](Money part, Money whole) { return whole > part ? part / whole : 1; };
        m_costs.idleEnergy = shareOf(*idleEnergy, *running.energy);
        m_costs.idleWater = shareOf(*idleWater, *running.water);
        setBills(running.energy + running.water, idleEnergy + idleWater, busyEnergy + busyWater);
    }

    void leaveOutTheRest()
    {
        const char* why = TR("A built site pays none.");
        if (!isBuilt(m_tenure))
            why = isRented(m_tenure) ? TR("A rented site pays none of its own.") : TR("A colocated site pays none.");
        if (isOnlyCandidate(m_site))
            why = forCandidates;
        for (const CapitalLine& line : capitalLines())
            if (Term<Money>& cost = m_costs.assets.*line.member; !cost.step)
                cost = zero<Money>(line.label, why);
        for (const RunningLine& line : runningLines())
            if (Term<Money>& cost = m_costs.running.*line.member; !cost.step)
                cost = zero<Money>(line.label, why);
    }

    const CostBasis& m_basis;
    const Site& m_site;
    const FinanceTerms& m_terms;
    const Exchange& m_exchange;
    Tenure m_tenure;
    /// What upkeep and insurance of the facility are reckoned on; without a step unless the site is built.
    Term<Money> m_building;
    SiteCosts m_costs;
};

} // namespace

const Wear& SiteCosts::wearOf(AssetKind kind, const FinanceTerms& terms) const
{
    const std::array all{&it, &terms.facility, &terms.land, &fitOut};
    return *all.at(static_cast<std::size_t>(kind));
}

SiteCosts costsOf(const CostBasis& basis, const FinanceTerms& terms)
{
    return SiteCosting(basis, terms).finish();
}

} // namespace rackatlas
