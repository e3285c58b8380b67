#include "core/finance/rollout.h"

#include "core/facility/supply.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

/// More dates than this would bury the other inputs of an explanation.
constexpr std::size_t mostInputs = 24;

class RolloutPlanner {
public:
    RolloutPlanner(const Site& site, const SiteLoads& loads, const FinanceTerms& terms)
        : m_site(site), m_loads(loads), m_calendar(terms.calendar), m_steps(powerStepsOf(site))
    {
        note(site, site.powerReady);
        note(site, site.delivery);
        if (const Offer* contract = site.contract()) {
            note(*contract, contract->start);
        }
        if (site.rampMonths)
            m_rollout.inputs.push_back(input(site, site.rampMonths));
        if (site.constructionMonths && isBuilt(site.heldAs()))
            m_rollout.inputs.push_back(input(site, site.constructionMonths));
    }

    Rollout finish()
    {
        addUndrawn(m_site, {});
        for (std::size_t index = 0; index < m_site.halls.size(); ++index)
            addHall(index);
        handOutPower();
        dateHalls();
        return std::move(m_rollout);
    }

private:
    template <typename Object>
    void note(const Object& object, const std::optional<YearMonth>& date)
    {
        if (date && m_rollout.inputs.size() < mostInputs)
            m_rollout.inputs.push_back(dateInput(object, date, object.name));
    }

    /// No rack in the hall goes live sooner. Construction of a typed length does not begin before a typed start.
    int readyOf(const Hall* hall) const
    {
        if (hall && hall->ready)
            return m_calendar.monthOf(hall->ready);
        const bool toBuild = isBuilt(m_site.heldAs()) && !(hall && hall->existing);
        return toBuild && m_calendar.isTyped() && m_site.constructionMonths > 0 ? m_site.constructionMonths.value_or(0)
                                                                                : always;
    }

    Batch& addBatch(ObjectId object, std::optional<std::size_t> index, const Row* row)
    {
        const Hall* hall = index ? m_site.halls[*index].get() : nullptr;
        Batch batch{.object = object, .hall = index, .housed = !hall || !hall->existing || m_site.hasBuildingQuote()};
        const auto follow = [&](const auto* owner) {
            if (owner && owner->delivery && !batch.datedBy) {
                batch.datedBy = owner->uid;
                batch.when.delivered = m_calendar.monthOf(owner->delivery);
            }
        };
        follow(row);
        follow(hall);
        follow(&m_site);
        batch.when.built = readyOf(hall);
        batch.when.owned =
            batch.datedBy && m_calendar.isTyped() && batch.when.delivered < 0 && !isRented(m_site.heldAs());
        if (!batch.when.owned)
            batch.when.rampMonths = hall && hall->rampMonths ? *hall->rampMonths : m_site.rampMonths.value_or(0);
        return m_rollout.batches.emplace_back(batch);
    }

    /// Null for positions that only reserve floor.
    const Stock* stockOf(const std::string& rackType) const
    {
        const std::vector<Stock>& stock = m_loads.compute.stock;
        const auto found =
            std::ranges::find_if(stock, [&](const Stock& item) { return item.type->listing.id == rackType; });
        return found == stock.end() ? nullptr : &*found;
    }

    void addRacks(Batch& batch, const Stock& item, double racks) const
    {
        const ComputeLoad& all = m_loads.compute;
        const double gpus = racks * *item.each.gpus;
        batch.racks += racks;
        batch.gpus += gpus;
        batch.price += racks * *item.each.price;
        batch.load += racks * *item.each.design;
        if (gpus > 0)
            batch.load += (m_loads.ownDesign - *all.design) * (gpus / *all.gpus);
    }

    template <typename Owner>
    void addUndrawn(const Owner& owner, std::optional<std::size_t> hall)
    {
        const int gpus = owner.undrawn.gpus.value_or(0);
        if (const Stock* item = gpus > 0 ? stockOf(setting(owner, owner.undrawn.rackType)) : nullptr)
            addRacks(addBatch(owner.uid, hall, nullptr), *item, gpus / *item->each.gpus);
    }

    void addHall(std::size_t index)
    {
        const Hall& hall = *m_site.halls[index];
        note(hall, hall.ready);
        note(hall, hall.delivery);
        if (hall.rampMonths && m_rollout.inputs.size() < mostInputs)
            m_rollout.inputs.push_back(input(hall, hall.rampMonths));
        for (const Shared<Row>& row : hall.rows) {
            note(*row, row->delivery);
            Batch& batch = addBatch(row->uid, index, row.get());
            for (const Run& run : row->runs)
                if (const Stock* item = stockOf(run.rackType))
                    addRacks(batch, *item, run.count);
        }
        addUndrawn(hall, index);
    }

    /// The first month with power for so much of your IT load, or the last that brings any.
    int gridAt(Power load) const
    {
        const Power itLoad = load + m_loads.itDesign - m_loads.ownDesign;
        const Power needed = m_loads.itDesign > Power{} ? m_loads.peak * (itLoad / m_loads.itDesign) : Power{};
        Power there;
        for (const PowerStep& step : m_steps) {
            there += step.added;
            if (there >= needed * (1 - 1e-9) && there > Power{})
                return m_calendar.monthOf(step.ready);
        }
        return m_calendar.monthOf(m_steps.back().ready);
    }

    /// Likewise by a contract.
    int committedAt(Power load, const Offer& contract) const
    {
        std::vector<OfferStep> steps = contract.steps;
        std::ranges::sort(steps, {}, &OfferStep::from);
        int from = m_calendar.monthOf(contract.start);
        Power there = contract.committed.value_or(Power{});
        for (const OfferStep& step : steps) {
            if (there >= load * (1 - 1e-9))
                break;
            there += step.capacity;
            from = std::max(from, m_calendar.monthOf(step.from));
        }
        return from;
    }

    /// A provider has power of its own. The site's grid then only dates what has no other date.
    int poweredAt(Power load, bool dated) const
    {
        const Offer* contract = m_site.contract();
        const bool ownDates = m_site.hasProvider() && (dated || (contract && contract->start));
        return std::max(ownDates ? always : gridAt(load), contract ? committedAt(load, *contract) : always);
    }

    void handOutPower()
    {
        std::vector<std::pair<int, Batch*>> queue;
        for (Batch& batch : m_rollout.batches) {
            const int arrives = std::max(batch.when.delivered, batch.when.built);
            queue.emplace_back(arrives == always && !queue.empty() ? queue.back().first : arrives, &batch);
        }
        std::ranges::stable_sort(queue, {}, &std::pair<int, Batch*>::first);
        Power load;
        for (const auto& [place, batch] : queue) {
            Timing& when = batch->when;
            batch->powered = poweredAt(load += batch->load, batch->datedBy.has_value());
            when.live = std::max({when.delivered, when.built, batch->powered});
            if (!batch->datedBy || isRented(m_site.heldAs()))
                when.delivered = when.live;
        }
    }

    /// A hall without a date is ready with its first racks.
    void dateHalls()
    {
        std::vector<Batch>& batches = m_rollout.batches;
        const auto liveOf = [](const Batch& batch) { return batch.when.live; };
        m_rollout.opens =
            batches.empty() ? std::max(poweredAt({}, m_site.delivery.has_value()), m_calendar.monthOf(m_site.delivery))
                            : liveOf(std::ranges::min(batches, {}, liveOf));
        std::vector<std::optional<int>> firstLive(m_site.halls.size());
        for (const Batch& batch : batches)
            if (batch.hall)
                firstLive[*batch.hall] = std::min(firstLive[*batch.hall].value_or(batch.when.live), batch.when.live);
        for (std::size_t index = 0; index < firstLive.size(); ++index) {
            const Hall& hall = *m_site.halls[index];
            m_rollout.halls.push_back(hall.ready ? readyOf(&hall) : firstLive[index].value_or(m_rollout.opens));
        }
        for (Batch& batch : batches)
            batch.when.built = batch.hall ? m_rollout.halls[*batch.hall] : batch.when.live;
    }

    const Site& m_site;
    const SiteLoads& m_loads;
    const Calendar& m_calendar;
    std::vector<PowerStep> m_steps;
    Rollout m_rollout;
};

/// Makes one kind of share add up to 1. Where there is none of it, another kind stands in.
void normalize(std::vector<Phase>& phases, double Phase::* share, double Phase::* otherwise)
{
    double sum = 0;
    for (const Phase& phase : phases)
        sum += phase.*share;
    for (Phase& phase : phases) {
        const double even = otherwise ? phase.*otherwise : 1 / static_cast<double>(phases.size());
        phase.*share = sum > 0 ? phase.*share / sum : even;
    }
}

} // namespace

int Batch::waits() const
{
    return racks > 0 ? std::max(0, when.live - std::max(when.delivered, 0)) : 0;
}

bool Rollout::unfolds() const
{
    return opens != always || std::ranges::any_of(halls, [](int ready) { return ready != always; }) ||
           std::ranges::any_of(batches, [](const Batch& batch) { return batch.when != Timing(); });
}

std::unordered_set<ObjectId> Rollout::laterThan(int monthOfPlan) const
{
    std::unordered_set<ObjectId> later;
    for (const Batch& batch : batches)
        if (batch.when.live > monthOfPlan)
            later.insert(batch.object);
    return later;
}

Rollout rolloutOf(const Site& site, const SiteLoads& loads, const FinanceTerms& terms)
{
    return RolloutPlanner(site, loads, terms).finish();
}

double rampIn(int monthOfPlan, int from, int rampMonths)
{
    return rampMonths == 0 ? 1 : std::min(1.0, (monthOfPlan - from + 0.5) / rampMonths);
}

std::vector<Phase> phasesOf(const Site& site, const Rollout& rollout, std::optional<std::size_t> hall)
{
    std::vector<Phase> phases;
    for (const Batch& batch : rollout.batches) {
        if ((hall && batch.hall != hall) || batch.racks == 0)
            continue;
        const bool valued = batch.when.owned && batch.hall && site.halls[*batch.hall]->bookValue;
        const Phase alike{.when = batch.when, .valuedBy = valued ? batch.hall : std::nullopt};
        const auto found = std::ranges::find_if(
            phases, [&](const Phase& phase) { return phase.when == alike.when && phase.valuedBy == alike.valuedBy; });
        Phase& phase = found == phases.end() ? phases.emplace_back(alike) : *found;
        phase.gpus += batch.gpus;
        phase.price += batch.price.si;
        phase.load += batch.load.si;
        phase.building += batch.housed ? batch.load.si : 0;
    }
    if (phases.empty()) {
        const int ready = hall ? rollout.halls[*hall] : rollout.opens;
        phases.push_back({.when = {ready, ready, ready}});
    }
    normalize(phases, &Phase::load, nullptr);
    for (const auto share : {&Phase::gpus, &Phase::price, &Phase::building})
        normalize(phases, share, &Phase::load);
    return phases;
}

int constructionMonths(const Site& site, int built)
{
    if (!isBuilt(site.heldAs()))
        return 0;
    return site.constructionMonths.value_or(built == always ? 0 : usualConstructionMonths(site.heldAs()));
}

int usualConstructionMonths(Tenure tenure)
{
    constexpr std::array estimates{24, 15, 9}; // greenfield, brownfield, modular
    return isBuilt(tenure) ? estimates.at(static_cast<std::size_t>(tenure)) : 0;
}

} // namespace rackatlas
