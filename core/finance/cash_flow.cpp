#include "core/finance/cash_flow.h"

#include "core/finance/discounting.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

void addScaled(CashDay& sum, const CashDay& part, double factor)
{
    sum.purchases += part.purchases * factor;
    sum.refreshes += part.refreshes * factor;
    sum.resale += part.resale * factor;
    sum.running += part.running * factor;
    sum.revenue += part.revenue * factor;
    sum.gpuHours += part.gpuHours * factor;
    sum.taxValue += part.taxValue * factor;
}

/// The share of an asset's price that is left to write off, month by month from its purchase.
class WriteOff {
public:
    WriteOff(AssetKind kind, int lifeMonths, const TaxTerms& tax)
        : m_method(kind == AssetKind::It ? *tax.depreciation : Depreciation::StraightLine), m_months(lifeMonths)
    {
        if (const Term<double>& years = kind == AssetKind::It ? tax.itYears : tax.facilityYears; years.step)
            m_months = 12 * *years;
        if (kind == AssetKind::Land)
            m_months = std::numeric_limits<double>::infinity();
    }

    /// The share at an age, where it was `before` a month earlier. A declining balance turns into a straight line
    /// halfway, where that becomes the faster.
    double at(int age, double before) const
    {
        if (age == 0)
            return 1;
        if (m_method == Depreciation::Immediate || age >= m_months)
            return 0;
        if (m_method == Depreciation::StraightLine)
            return 1 - age / m_months;
        return before * (1 - std::max(2 / m_months, 1 / (m_months - age + 1)));
    }

private:
    Depreciation m_method;
    double m_months;
};

class AssetFlow {
public:
    AssetFlow(CashFlow& flow, const Outlay& outlay, const Shift& shift)
        : m_flow(flow),
          m_outlay(outlay),
          m_end(flow.horizon()),
          m_price(outlay.amount() * shift.of(outlay)),
          m_residual(shift.residualOf(outlay)),
          m_life(shift.lifeOf(outlay)),
          m_born(std::max(outlay.inService, -m_life))
    {
    }

    void addCash()
    {
        if (!m_outlay.owned) {
            m_flow.reachBack(m_outlay.paidFrom);
            for (int when = m_outlay.paidFrom; when < std::min(m_outlay.paidFrom + m_outlay.paidMonths, m_end); ++when)
                m_flow.on(when).purchases += m_price / m_outlay.paidMonths;
        }
        int bought = m_born;
        while (bought + m_life < m_end) {
            CashDay& day = m_flow.on(bought += m_life);
            day.refreshes += m_price;
            day.resale += m_price * m_residual;
        }
        if (m_born >= m_end)
            m_flow.remaining += m_price * m_outlay.paidBy(m_end - 1);
        else if (!m_outlay.owned || bought != m_born)
            m_flow.remaining += m_price * (1 - (1 - m_residual) * (m_end - bought) / m_life);
    }

    void addTaxValues(const TaxTerms& tax)
    {
        const WriteOff writeOff(m_outlay.line->kind, m_life, tax);
        int when = m_outlay.paidFrom;
        if (m_outlay.owned)
            when = addOwned();
        else
            for (; when <= m_end && (when < m_born || m_born >= m_end); ++when)
                m_flow.on(when).taxValue += m_price * m_outlay.paidBy(std::min(when, m_end - 1));
        double share = 1;
        for (int age = 0; when <= m_end; ++when, ++age) {
            if (age == m_life && when < m_end)
                age = 0;
            share = writeOff.at(age, share);
            m_flow.on(when).taxValue += m_price * share;
        }
    }

private:
    /// The book value goes in a straight line over what is left of the life. Gives the first month after that.
    int addOwned()
    {
        const Money book = m_outlay.bookValue();
        const int left = m_born + m_life;
        const int next = left < m_end ? left : m_end + 1;
        m_flow.openingTaxValue += book;
        for (int when = 0; when < next; ++when)
            m_flow.on(when).taxValue += book * (1 - static_cast<double>(when) / left);
        if (next > m_end)
            m_flow.keptTaxValue += book * (1 - static_cast<double>(m_end) / left);
        return next;
    }

    CashFlow& m_flow;
    const Outlay& m_outlay;
    int m_end;
    Money m_price;
    double m_residual;
    int m_life;
    /// Racks that are owned and past their life are replaced at the start.
    int m_born;
};

void addStream(CashFlow& flow, const Stream& stream, double factor, int cycleMonths)
{
    const double twelfth = stream.yearly.si() / 12 * factor;
    const int end = std::min(stream.until, flow.horizon());
    const double growth = 1 + *stream.escalation;
    int moves = 0;
    double price = 1;
    for (int when = stream.from; when < end; ++when) {
        if (const int now = growth == 1 ? 0 : stream.movesBy(when, cycleMonths); now != moves)
            price = std::pow(growth, moves = now);
        const double amount = twelfth * stream.shareIn(when) * price;
        CashDay& day = flow.on(when + 1);
        if (stream.kind == StreamKind::GpuHours)
            day.gpuHours.si += amount;
        else
            (stream.kind == StreamKind::Cost ? day.running : day.revenue).si += amount;
    }
}

} // namespace

void CashFlow::reachBack(int monthOfPlan)
{
    if (monthOfPlan < first) {
        days.insert(days.begin(), static_cast<std::size_t>(first - monthOfPlan), CashDay());
        first = monthOfPlan;
    }
}

CashFlow& CashFlow::operator+=(const CashFlow& other)
{
    reachBack(other.first);
    for (int when = other.first; when <= other.horizon(); ++when)
        addScaled(on(when), other.on(when), 1);
    remaining += other.remaining;
    openingTaxValue += other.openingTaxValue;
    keptTaxValue += other.keptTaxValue;
    return *this;
}

double Shift::of(const Outlay& outlay) const
{
    if (outlay.line->kind == AssetKind::It)
        return hardware;
    return outlay.line->kind == AssetKind::Land || outlay.line->member == &CapitalCost::linkSetup ? 1 : building;
}

double Shift::of(const Stream& stream, double utilization) const
{
    const double used = stream.followsUse && utilization > 0 ? std::min(use, 1 / utilization) : 1;
    if (stream.kind != StreamKind::Cost)
        return stream.kind == StreamKind::Revenue ? used * salePrice : used;
    if (stream.upkeepOf)
        return upkeep * (stream.upkeepOf == AssetKind::It ? hardware : building);
    const auto line = stream.line->member;
    if (line == &RunningCost::energy || line == &RunningCost::demandCharges)
        return used * power;
    if (line == &RunningCost::colocation || line == &RunningCost::rent)
        return used * leases;
    return line == &RunningCost::staff || line == &RunningCost::software ? upkeep : used;
}

int Shift::lifeOf(const Term<Duration>& itLife) const
{
    return std::max(12, monthsIn(*itLife) + lifeMonths);
}

int Shift::lifeOf(const Outlay& outlay) const
{
    if (outlay.line->kind == AssetKind::Land)
        return never;
    return outlay.line->kind == AssetKind::It ? lifeOf(outlay.wear.life) : monthsIn(*outlay.wear.life);
}

double Shift::residualOf(const Outlay& outlay) const
{
    if (outlay.line->kind == AssetKind::Land)
        return 1;
    return outlay.line->kind == AssetKind::It ? std::clamp(*outlay.wear.residualShare + residual, 0.0, 1.0) : 0;
}

void addTo(CashFlow& flow, const Schedule& schedule, const TaxTerms& tax, const Shift& shift)
{
    for (const Outlay& outlay : schedule.outlays) {
        AssetFlow asset(flow, outlay, shift);
        asset.addCash();
        if (*tax.rate > 0)
            asset.addTaxValues(tax);
    }
    for (const Stream& stream : schedule.streams)
        addStream(flow, stream, shift.of(stream, schedule.utilization),
                  stream.cycle.step ? shift.lifeOf(stream.cycle) : 0);
}

CashFlow cashFlowOf(const Schedule& schedule, const FinanceTerms& terms)
{
    CashFlow flow(terms.horizonMonths());
    addTo(flow, schedule, terms.tax);
    return flow;
}

PresentValues::PresentValues(const CashFlow& flow, double discountRate)
{
    const double growth = 1 + monthlyRate(discountRate);
    double factor = std::pow(growth, 1 - flow.first);
    for (const CashDay& part : flow.days)
        addScaled(sum, part, factor /= growth);
    remaining = flow.remaining * factor;
}

} // namespace rackatlas
