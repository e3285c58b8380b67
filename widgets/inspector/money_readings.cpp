// The part of Readings that knows prices, quotes, offers and dates.

#include "core/facility/supply.h"
#include "core/finance/gpu_hours.h"
#include "core/studies/offers.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/live_dates.h"
#include "widgets/inspector/readings.h"

namespace rackatlas {
namespace {

bool give(Reading& reading, QString hint, const char* source, bool estimate = false)
{
    reading.hint = std::move(hint);
    reading.source = translated(source);
    reading.estimate = estimate;
    return true;
}

/// What an hour of all a site's GPUs would cost under a tenure, at the plan's rents.
MoneyRate hourlyRentOf(const SiteResult& site, Tenure tenure)
{
    const FinanceTerms& terms = site.assumptions->terms;
    const double kept = tenure == Tenure::Spot ? 1 - *terms.rent.spotLostShare : 1;
    return *rentOf(
               {.tenure = tenure, .onDemandRent = tenure == Tenure::OnDemand ? std::nullopt : site.site->onDemandRent},
               site.load, literal(1), terms) *
           kept / year;
}

} // namespace

void Readings::readMoney()
{
    if (m_site) {
        const SiteCosts& costs = m_site->costs;
        for (const CapitalLine& line : capitalLines())
            m_terms.push_back(costs.assets.*line.member);
        for (const RunningLine& line : runningLines())
            m_terms.push_back(costs.running.*line.member);
        // A candidate has no bill yet to read it from.
        m_terms.push_back(
            supplyMixOf(*m_site->site, m_site->figures.facilityEnergy, m_site->assumptions->terms.exchange).price);
    }
    if (m_offer)
        if (const std::optional<Contract>& contract = m_offer->result->costs.contract)
            m_terms = {contract->price, contract->fitOut, contract->committed};
}

bool Readings::addDateDefault(const Field& field, Reading& reading) const
{
    const Calendar& calendar = m_results.assumptions->terms.calendar;
    if (field.key == "finance/start")
        return give(reading, calendar.start() ? shown(calendar.inWords(0)) : said(TR("No dates")),
                    TR("The earliest date in the plan"));
    if (field.key == "delivery") {
        std::vector<int> months;
        bool dated = false;
        for (const auto& [batch, follows] : batchesOf(m_selected, m_results)) {
            if (follows)
                months.push_back(batch->when.delivered);
            dated = dated || (follows && batch->datedBy);
        }
        return !months.empty() && give(reading, monthsInWords(months, calendar),
                                       dated ? field.whenUnset : TR("They arrive when they have a hall and power"));
    }
    const SiteResult* site = m_hall ? m_results.siteAround(m_hall->hall->uid) : nullptr;
    if (site && field.key == "ready") {
        const int ready = site->rollout->halls.at(static_cast<std::size_t>(m_hall - site->halls.data()));
        return give(reading, monthsInWords({ready}, calendar), field.whenUnset);
    }
    if (site && field.key == "ramp_months")
        return give(reading, hintOf(field, site->site->rampMonths.value_or(0) * field.unit.si), field.whenUnset);
    if (m_site && field.key == "construction_months")
        return give(reading, hintOf(field, usualConstructionMonths(m_site->site->heldAs()) * field.unit.si),
                    TR("Estimate for this way of building. It counts for halls that have a date."), true);
    return false;
}

bool Readings::addMoneyDefault(const Field& field, Reading& reading) const
{
    const FinanceTerms& terms = m_results.assumptions->terms;
    const auto asPlan = [&](double si) { return give(reading, hintOf(field, si), field.whenUnset); };
    if (m_selected.schema == &Site::schema()) {
        if (field.key == "it_life_years")
            return asPlan(terms.it.life.si());
        if (field.key == "reserved_term_years")
            return asPlan(terms.rent.reservedYears.si() * field.unit.si);
        if (field.key == "revenue_per_gpu_hour")
            return terms.revenue.price.step ? asPlan(terms.revenue.price.si())
                                            : give(reading, said(TR("No revenue")), field.whenUnset);
    }
    if (field.key == "finance/revenue_change")
        return asPlan(terms.rent.yearlyChange.si());
    if (field.key == "finance/tax_it_years" || field.key == "finance/tax_facility_years") {
        const Wear& wear = field.key == "finance/tax_it_years" ? terms.it : terms.facility;
        return asPlan(*wear.life / year * field.unit.si);
    }
    if (m_hall && field.key == "book_value") {
        const Term<Money> value = m_results.figuresOf(m_hall->hall->uid).ownership.bookValue;
        return value.si() > 0
                   ? give(reading, hintOf(field, value.si()), field.whenUnset, true)
                   : give(reading, said(TR("None owned")), TR("No rack is delivered before the plan's start"));
    }
    return addOfferDefault(field, reading) || addRentDefault(field, reading);
}

bool Readings::addOfferDefault(const Field& field, Reading& reading) const
{
    if (!m_offer)
        return false;
    const SiteResult& site = *m_offer->result;
    if (field.key == "billed_pue" && site.figures.pue.hasValue())
        return give(reading, hintOf(field, site.figures.pue.si()), field.whenUnset, !site.site->fixedPue);
    if (field.key == "electricity_per_kwh") {
        const std::optional<EnergyPrice>& typed = site.site->electricityPrice;
        const double local =
            site.site->place.market.electricity.value.si * site.assumptions->terms.exchange.perDollar();
        return give(reading, hintOf(field, typed ? typed->si : local), field.whenUnset, !typed);
    }
    if (field.key == "start")
        return give(reading, monthsInWords({site.rollout->opens}, site.assumptions->terms.calendar), field.whenUnset);
    return false;
}

bool Readings::addRentDefault(const Field& field, Reading& reading) const
{
    std::optional<Tenure> tenure;
    for (const auto& [key, way] :
         {std::pair("rent_per_gpu_hour", Tenure::OnDemand), std::pair("reserved_per_gpu_hour", Tenure::Reserved),
          std::pair("spot_per_gpu_hour", Tenure::Spot)})
        if (field.key.ends_with(key))
            tenure = way;
    if (!tenure)
        return false;
    MoneyRate rent;
    double gpus = 0;
    for (const std::shared_ptr<const SiteResult>& site : m_results.sites) {
        if (!m_site || site.get() == m_site) {
            rent += hourlyRentOf(*site, *tenure);
            gpus += *site->load.gpus;
        }
    }
    if (gpus == 0)
        return false;
    const RentTerms& rents = m_results.assumptions->terms.rent;
    const Term<MoneyRate>& later = tenure == Tenure::Spot ? rents.spot : rents.reserved;
    const bool typed = (tenure == Tenure::OnDemand ? rents.onDemand : later).step != nullptr;
    const char* estimate = tenure == Tenure::OnDemand
                               ? TR("Estimate, by the speed of these GPUs against that of an H100")
                               : TR("Estimate, as a share of the on-demand rent");
    return give(reading, hintOf(field, rent.si / gpus), typed ? field.whenUnset : estimate, !typed);
}

} // namespace rackatlas
