#include "core/finance/calendar.h"

#include "core/model/month_amount.h"
#include "core/model/site.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Date = std::optional<YearMonth>;

void keepEarlier(Date& earliest, const Date& date)
{
    if (date && (!earliest || date < earliest))
        earliest = date;
}

Date firstPowerOf(const Site& site)
{
    Date first = site.powerReady;
    if (!site.gridCapacity)
        for (const GridStep& step : site.gridSteps)
            keepEarlier(first, step.ready);
    if (first)
        for (const Shared<Supply>& supply : site.supplies)
            keepEarlier(first, supply->ready);
    return first;
}

Date firstDateOf(const Site& site)
{
    const Offer* contract = site.contract();
    const Date power = contract && contract->start ? contract->start : firstPowerOf(site);
    Date first = contract ? contract->start : Date();
    if (site.halls.empty() || site.undrawn.gpus > 0)
        keepEarlier(first, site.delivery ? site.delivery : power);
    for (const Shared<Hall>& hall : site.halls) {
        const Date delivery = hall->delivery ? hall->delivery : site.delivery;
        const Date usual = delivery ? delivery : std::max(power, hall->ready);
        if (!hall->existing)
            keepEarlier(first, hall->ready);
        if (hall->rows.empty() || hall->undrawn.gpus > 0)
            keepEarlier(first, usual);
        for (const Shared<Row>& row : hall->rows)
            keepEarlier(first, row->delivery ? row->delivery : usual);
    }
    return first;
}

/// For a plan whose only dates are those that firstDateOf() passes over.
Date anyDateOf(const Site& site)
{
    Date first = site.powerReady;
    for (const GridStep& step : site.gridSteps)
        keepEarlier(first, step.ready);
    for (const Shared<Supply>& supply : site.supplies)
        keepEarlier(first, supply->ready);
    for (const Shared<Offer>& offer : site.offers) {
        keepEarlier(first, offer->start);
        for (const OfferStep& step : offer->steps)
            keepEarlier(first, step.from);
    }
    return first;
}

} // namespace

Calendar::Calendar(const Plan& plan) : m_start(plan.finance.start), m_typed(plan.finance.start.has_value())
{
    for (const auto dateOf : {firstDateOf, anyDateOf})
        if (!m_start)
            for (const Shared<Site>& site : plan.sites)
                if (!isOnlyCandidate(*site))
                    keepEarlier(m_start, dateOf(*site));
    if (!m_start)
        for (const Shared<Demand>& demand : plan.demands)
            keepEarlier(m_start, demand->from ? demand->from : demand->until);
}

int Calendar::monthOf(const std::optional<YearMonth>& date) const
{
    return date && m_start ? date->index() - m_start->index() : always;
}

Text Calendar::inWords(int monthOfPlan) const
{
    return m_start ? text("%1", monthAmount(YearMonth::at(m_start->index() + monthOfPlan)))
                   : text(TR("month %1"), countOf(monthOfPlan));
}

} // namespace rackatlas
