#include "core/evaluation/month_results.h"
#include "core/evaluation/site_evaluation.h"
#include "core/finance/gpu_hours.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// A term of the site's, under the site's name.
template <typename T>
Term<T> ofSite(const Term<T>& term, const SiteResult& site)
{
    return namedFor(site.site->name, term);
}

template <typename T>
Term<double> shareOf(const char* label, const Term<T>& part, const Term<T>& whole, const SiteResult& site)
{
    return whole.si() > 0 ? named(label, Measure::Share, part / ofSite(whole, site))
                          : zero<double>(label, TR("The site has none."), Measure::Share);
}

/// Gives a hall its share of one of the site's figures.
void shareOut(const Figure& item, const Term<double>& share, const SiteResult& site, Figures& hall)
{
    StepPtr step = item.of(site.figures).step;
    if (step->hasValue) {
        const StepPtr whole = steps::named(item.label, step, item.unit.measure, "", site.site->name);
        step = steps::named(item.label, steps::combined(Operation::Multiply, whole, share.step), item.unit.measure, "");
    }
    item.member(hall).step = std::move(step);
}

void shareOutAll(InHall rule, const Term<double>& share, const SiteResult& site, Figures& hall)
{
    for (const Figure& item : allFigures())
        if (item.inHall == rule)
            shareOut(item, share, site, hall);
}

Term<Energy> ownEnergyOf(const EnergyUse& use)
{
    return named(TR("Your IT energy a year"), use.compute + use.network + use.storage);
}

/// A hall's IT energy is its own. Cooling, losses and the bills follow it.
void addEnergy(const SiteResult& site, const ComputeLoad& load, Figures& hall)
{
    EnergyUse& use = hall.energy;
    const Term<Duration> time = site.meterFactor.step ? site.meterFactor * oneYear() : oneYear();
    use.compute = named(TR("Compute"), (load.idle + (load.busy - load.idle) * site.utilization) * time);
    use.otherLoad = named(TR("Other tenants"), load.otherLoad * input(*site.site, site.site->otherLoadDraw) * time);
    const Term<Energy> own = ownEnergyOf(use);
    const Term<Energy> it = named(TR("IT energy a year"), own + use.otherLoad);
    shareOutAll(InHall::ByItLoad, shareOf(TR("Share of the site's IT energy"), it, site.figures.itEnergy, site), site,
                hall);
    hall.itEnergy = it;
    const Term<double> billed = shareOf(TR("Share of your IT energy"), own, ownEnergyOf(site.figures.energy), site);
    shareOut(figure("annual_cost_by/energy"), billed, site, hall);
    shareOut(figure("annual_cost_by/water"), billed, site, hall);
}

/// What is estimated on the new load falls on the new halls. Quotes, grid steps and the battery are for all of them.
void addBuilding(const SiteResult& site, const HallResult& hall, const Term<double>& byLoad, Figures& figures)
{
    const char* label = TR("Share of your new IT load");
    const Term<double> byNewLoad = hall.hall->existing
                                       ? zero<double>(label, TR("The hall stands already."), Measure::Share)
                                       : shareOf(label, hall.ownDesign, site.newLoad, site);
    shareOutAll(InHall::ByNewLoad, byNewLoad, site, figures);
    if (site.site->hasBuildingQuote())
        shareOut(figure("capex_by/facility"), byLoad, site, figures);
    if (site.site->quotes.land)
        shareOut(figure("capex_by/land"), byLoad, site, figures);

    const Term<Money>& grid = site.costs.assets.grid;
    const Term<Money>& connection = site.costs.newConnection;
    if (!connection.step) {
        shareOut(figure("capex_by/grid"), byLoad, site, figures);
    } else if (*connection < *grid) {
        const Term<Money> first = ofSite(connection, site);
        figures.capital.grid = named(TR("Grid works"), first * byNewLoad + (ofSite(grid, site) - first) * byLoad);
    }
}

/// A hall's own part of a line, which a quote for the site scales.
Term<Money> partOf(const Term<Money>& line, const Term<Money>& own, const Term<Money>& estimate,
                   const Term<double>& otherwise, const SiteResult& site)
{
    if (*line == *estimate)
        return own;
    return named(line.step->label,
                 ofSite(line, site) * (*estimate > Money{}
                                           ? shareOf(TR("Share of the site's estimate"), own, estimate, site)
                                           : otherwise));
}

/// The site's schedule at the hall's dates, with each line brought to the hall's size.
Schedule scheduleOfHall(const SiteResult& site, std::size_t index, const CapitalCost& assets, const Figures& hall)
{
    const SiteCosts& costs = site.costs;
    Schedule schedule = scheduleOf(*site.site, costs, *site.rollout, phasesOf(*site.site, *site.rollout, index),
                                   *site.utilization, site.assumptions->terms);
    for (Outlay& outlay : schedule.outlays)
        outlay.share *= *(assets.*outlay.line->member) / *outlay.price;
    for (Stream& stream : schedule.streams) {
        if (stream.line)
            stream.share *= *(hall.running.*stream.line->member) / *(costs.running.*stream.line->member);
        else
            stream.share *= *hall.gpus / *site.load.gpus;
    }
    std::erase_if(schedule.outlays, [](const Outlay& outlay) { return outlay.share == 0; });
    return schedule;
}

void addMoney(const SiteResult& site, const HallResult& hall, const Term<double>& byGpus, const Term<double>& byLoad,
              Figures& figures)
{
    const FinanceTerms& terms = site.assumptions->terms;
    const SiteCosts& costs = site.costs;
    const auto shared = [&](const Term<Money>& line, const Term<double>& share) {
        return named(line.step->label, ofSite(line, site) * share);
    };
    CapitalCost assets = figures.capital;
    assets.compute = partOf(costs.assets.compute, hall.load.price, site.load.price, byLoad, site);
    assets.works = partOf(costs.assets.works, hall.worksCost, site.works, byLoad, site);
    assets.network = shared(costs.assets.network, byGpus);
    assets.storage = shared(costs.assets.storage, byGpus);

    const auto index =
        static_cast<std::size_t>(std::ranges::find(site.halls, hall.hall, &HallResult::hall) - site.halls.begin());
    addBooks(figures, assets, scheduleOfHall(site, index, assets, figures), costs, terms);
    const RunningCost& running = figures.running;
    const Term<double>& byUse = isRented(site.site->heldAs()) ? byGpus : byLoad;
    figures.bills = named(costs.bills.step->label, running.energy + running.water + running.rent);
    figures.idleBills = shared(costs.idleBills, byUse);
    figures.busyBills = shared(costs.busyBills, byUse);
    figures.fullRent = fullRentOf(*site.site, hall.load, terms);
    if (site.whole)
        showMoneyAt(site.month, hallFigures(*site.whole, site.whole->halls[index]), terms, figures);
}

} // namespace

Figures hallFigures(const SiteResult& site, const HallResult& hall)
{
    Figures figures = figuresOfLoad(hall.load);
    figures.feed = hall.feed.capacity;
    figures.doorHeat = hall.plant.doorHeat;
    figures.coolantFlow = hall.plant.coolantFlow;
    figures.airflow = hall.plant.airflow;
    figures.cdus = hall.plant.cdus.count;
    figures.airHandlers = hall.plant.airHandlers.count;
    figures.stranded = hall.stranded;
    for (const Figure& item : allFigures())
        if (item.inHall == InHall::AsSite)
            item.member(figures) = item.of(site.figures);
    const Term<double> byGpus = shareOf(TR("Share of the site's GPUs"), hall.load.gpus, site.load.gpus, site);
    const Term<double> byLoad = shareOf(TR("Share of your IT load"), hall.ownDesign, site.ownDesign, site);
    shareOutAll(InHall::ByGpus, byGpus, site, figures);
    shareOutAll(InHall::ByOwnLoad, byLoad, site, figures);
    addBuilding(site, hall, byLoad, figures);
    shareOut(figure("facility_peak_kw"),
             shareOf(TR("Share of the site's IT load"), hall.itDesign, site.figures.itDesign, site), site, figures);
    addEnergy(site, hall.load, figures);

    figures.itDesign = hall.itDesign;
    addMoney(site, hall, byGpus, byLoad, figures);
    addRatios(figures);
    return figures;
}

} // namespace rackatlas
