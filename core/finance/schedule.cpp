#include "core/finance/schedule.h"

#include "core/finance/discounting.h"
#include "core/finance/works_costs.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

class Scheduler {
public:
    Scheduler(const Site& site, const SiteCosts& costs, const Rollout& rollout, const FinanceTerms& terms)
        : m_site(site), m_costs(costs), m_rollout(rollout), m_terms(terms)
    {
    }

    Schedule finish(std::span<const Phase> phases)
    {
        m_schedule.inputs = m_rollout.inputs;
        if (m_terms.start.step)
            m_schedule.inputs.push_back(m_terms.start);
        int firstBuilt = never;
        int firstLive = never;
        for (const Phase& phase : phases) {
            addPurchases(phase);
            addRunning(phase);
            addHours(phase);
            firstBuilt = std::min(firstBuilt, phase.when.built);
            firstLive = std::min(firstLive, phase.when.live);
        }
        addGrid(firstBuilt);
        if (Outlay* land = build(&CapitalCost::land, 1, firstBuilt)) {
            land->inService = land->paidFrom;
            land->paidMonths = 1;
        }
        buy(&CapitalCost::linkSetup, 1, firstLive);
        pay(&RunningCost::links, 1, firstLive);
        if (m_costs.contract)
            addContract(*m_costs.contract, firstLive);
        return std::move(m_schedule);
    }

private:
    void note(const AnyTerm& input)
    {
        std::vector<AnyTerm>& inputs = m_schedule.inputs;
        if (input.si() != 0 && std::ranges::count(inputs, input.step, &AnyTerm::step) == 0)
            inputs.push_back(input);
    }

    /// Null if it comes to nothing.
    Outlay* buy(Term<Money> CapitalCost::* member, double share, int when)
    {
        const CapitalLine& line = lineOf(member);
        const Term<Money>& price = m_costs.assets.*member;
        if (*price * share <= Money{})
            return nullptr;
        return &m_schedule.outlays.emplace_back(Outlay{.line = &line,
                                                       .price = price,
                                                       .share = share,
                                                       .wear = m_costs.wearOf(line.kind, m_terms),
                                                       .paidFrom = std::max(when, 0),
                                                       .inService = std::max(when, 0),
                                                       .since = when});
    }

    /// Construction that would have begun before a typed start is squeezed into the months after it.
    Outlay* build(Term<Money> CapitalCost::* member, double share, int ready)
    {
        Outlay* outlay = buy(member, share, ready);
        if (!outlay)
            return nullptr;
        outlay->paidFrom -= constructionMonths(m_site, ready);
        if (m_terms.calendar.isTyped())
            outlay->paidFrom = std::max(outlay->paidFrom, 0);
        outlay->paidMonths = std::max(1, outlay->inService - outlay->paidFrom);
        return outlay;
    }

    /// A hall's typed book value over the price of all that it covers.
    std::optional<double> bookShareOf(const Phase& phase)
    {
        if (!phase.valuedBy)
            return std::nullopt;
        const CapitalCost& assets = m_costs.assets;
        Money price;
        for (const Phase& other : phasesOf(m_site, m_rollout))
            if (other.valuedBy == phase.valuedBy)
                price += *assets.compute * other.price + (*assets.network + *assets.storage) * other.gpus;
        const Hall& hall = *m_site.halls[*phase.valuedBy];
        const Term<Money> typed = input(hall, hall.bookValue);
        note(typed);
        return price > Money{} ? *typed / price : 0;
    }

    void addPurchases(const Phase& phase)
    {
        const Timing& when = phase.when;
        const std::optional<double> bookShare = bookShareOf(phase);
        for (const auto& [line, share] : {std::pair{&CapitalCost::compute, phase.price},
                                          {&CapitalCost::network, phase.gpus},
                                          {&CapitalCost::storage, phase.gpus}}) {
            if (Outlay* outlay = buy(line, share, when.delivered); outlay && when.owned) {
                outlay->owned = true;
                outlay->inService = when.delivered;
                outlay->typedBookShare = bookShare;
            }
        }
        build(&CapitalCost::facility, phase.building, when.built);
        buy(&CapitalCost::works, phase.load, when.built);
    }

    /// Each dated step is paid for by its own month, and the rest with the first hall.
    void addGrid(int firstBuilt)
    {
        const Money all = *m_costs.assets.grid;
        double rest = 1;
        for (const GridStep& step : m_site.gridSteps) {
            if (step.ready && all > Money{}) {
                const double share = *costOf(step, m_terms.exchange) / all;
                build(&CapitalCost::grid, share, m_terms.calendar.monthOf(step.ready));
                rest -= share;
            }
        }
        if (rest > 1e-12)
            build(&CapitalCost::grid, rest, firstBuilt);
    }

    /// Null if it comes to nothing.
    Stream* add(Stream stream, int from)
    {
        if (stream.yearly.si() * stream.share <= 0)
            return nullptr;
        stream.from = std::max(from, 0);
        stream.since = from;
        note(stream.escalation);
        return &m_schedule.streams.emplace_back(std::move(stream));
    }

    Stream costStream(Term<Money> RunningCost::* member, double share) const
    {
        const bool power = member == &RunningCost::energy || member == &RunningCost::demandCharges;
        return {.line = &lineOf(member),
                .yearly = m_costs.running.*member,
                .share = share,
                .escalation = power ? m_terms.powerEscalation : m_terms.costEscalation};
    }

    Stream* pay(Term<Money> RunningCost::* member, double share, int from)
    {
        return add(costStream(member, share), from);
    }

    static void followUse(Stream* stream, const Timing& when)
    {
        if (stream) {
            stream->followsUse = true;
            stream->rampMonths = when.rampMonths;
        }
    }

    void addUpkeep(Term<Money> RunningCost::* member, const Upkeep& split, const Phase& phase)
    {
        Stream stream = costStream(member, phase.price);
        stream.yearly = split.it;
        stream.upkeepOf = AssetKind::It;
        add(stream, phase.when.delivered);
        stream.yearly = split.facility;
        stream.upkeepOf = AssetKind::Facility;
        stream.share = phase.load;
        add(stream, phase.when.built);
    }

    void addRunning(const Phase& phase)
    {
        const Timing& when = phase.when;
        for (const auto& [line, idle] :
             {std::pair{&RunningCost::energy, m_costs.idleEnergy}, {&RunningCost::water, m_costs.idleWater}}) {
            pay(line, phase.load * idle, when.live);
            followUse(pay(line, phase.load * (1 - idle), when.live), when);
        }
        pay(&RunningCost::demandCharges, phase.load, when.live);
        pay(&RunningCost::staff, phase.load, when.live);
        pay(&RunningCost::software, phase.gpus, when.live);
        if (Stream* egress = pay(&RunningCost::egress, phase.gpus, when.live))
            egress->rampMonths = when.rampMonths;
        addUpkeep(&RunningCost::maintenance, m_costs.maintenance, phase);
        addUpkeep(&RunningCost::insurance, m_costs.insurance, phase);
    }

    /// The price of a GPU-hour moves as the GPUs age, and starts afresh with new ones.
    void addHours(const Phase& phase)
    {
        const Timing& when = phase.when;
        const auto ageing = [&](Stream stream, const Term<double>& change) {
            stream.escalation = change;
            stream.anchor = when.owned ? when.delivered : std::max(when.delivered, 0);
            stream.cycle = m_costs.it.life;
            return add(std::move(stream), when.live);
        };
        if (Stream* rent = ageing(costStream(&RunningCost::rent, phase.gpus), m_terms.rent.yearlyChange)) {
            rent->stepYears = m_costs.rentYears;
            note(rent->stepYears);
            if (m_site.heldAs() != Tenure::Reserved)
                followUse(rent, when);
        }
        if (Stream* revenue = ageing({.kind = StreamKind::Revenue, .yearly = m_costs.revenue, .share = phase.gpus},
                                     m_terms.revenue.yearlyChange)) {
            followUse(revenue, when);
            revenue->followsUse = !m_terms.revenue.soldShare.step;
        }
        followUse(add({.kind = StreamKind::GpuHours, .yearly = m_costs.usedGpuHours, .share = phase.gpus}, when.live),
                  when);
    }

    void addContract(const Contract& contract, int firstLive)
    {
        const bool undated = firstLive == always && contract.start == 0;
        buy(&CapitalCost::fitOut, 1, undated ? always : contract.start);
        note(contract.freeMonths);
        const int firstDue = contract.start + static_cast<int>(*contract.freeMonths);
        for (std::size_t index = 0; index < contract.billing.size(); ++index) {
            const Billing& billing = contract.billing[index];
            const bool last = index + 1 == contract.billing.size();
            const int from = std::max(billing.from, firstDue);
            const int until = last ? never : contract.billing[index + 1].from;
            Stream stream = costStream(&RunningCost::colocation, last ? 1 : billing.load / *contract.billed);
            stream.until = until;
            stream.escalation = contract.escalator;
            stream.anchor = contract.start;
            if (std::max(from, 0) < until)
                add(std::move(stream), undated && from == 0 ? always : from);
        }
    }

    const Site& m_site;
    const SiteCosts& m_costs;
    const Rollout& m_rollout;
    const FinanceTerms& m_terms;
    Schedule m_schedule;
};

} // namespace

double Outlay::paidBy(int monthOfPlan) const
{
    return std::clamp((monthOfPlan - paidFrom + 1.0) / paidMonths, 0.0, 1.0);
}

Money Outlay::bookValue() const
{
    if (!owned)
        return {};
    const double worn = std::min(1.0, -inService / static_cast<double>(monthsIn(*wear.life)));
    return amount() * typedBookShare.value_or(1 - (1 - *wear.residualShare) * worn);
}

double Stream::shareIn(int monthOfPlan) const
{
    return monthOfPlan >= from && monthOfPlan < until ? share * rampIn(monthOfPlan, from, rampMonths) : 0;
}

int Stream::movesBy(int monthOfPlan, int cycleMonths) const
{
    const int priced =
        stepYears.step ? monthOfPlan - (monthOfPlan - from) % (12 * static_cast<int>(*stepYears)) : monthOfPlan;
    if (cycleMonths == 0)
        return std::max(priced - anchor, 0) / 12;
    return std::min(priced, std::max(priced - std::max(anchor, -cycleMonths), 0) % cycleMonths) / 12;
}

double Stream::amountIn(int monthOfPlan) const
{
    return yearly.si() / 12 * shareIn(monthOfPlan) * std::pow(1 + *escalation, movesBy(monthOfPlan, monthsIn(*cycle)));
}

Schedule scheduleOf(const Site& site, const SiteCosts& costs, const Rollout& rollout, std::span<const Phase> phases,
                    double utilization, const FinanceTerms& terms)
{
    Schedule schedule = Scheduler(site, costs, rollout, terms).finish(phases);
    schedule.utilization = utilization;
    return schedule;
}

} // namespace rackatlas
