#include "core/evaluation/checks.h"

#include "core/facility/floor.h"
#include "core/finance/works_costs.h"
#include "core/model/tree.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// More of one kind in one place would bury the other findings, and say nothing new.
constexpr std::size_t mostOfAKind = 20;

class SiteCheck {
public:
    explicit SiteCheck(SiteResult& result)
        : m_result(result), m_site(*result.site), m_catalog(result.assumptions->catalog)
    {
    }

    void run()
    {
        checkPlace();
        checkWeatherStation(m_result);
        checkHeatReuse();
        checkHallOverlaps();
        checkParcel(m_result);
        for (HallResult& hall : m_result.halls) {
            checkRackLimits(m_result, hall);
            checkHallLimits(m_result, hall);
            checkRows(hall);
        }
        checkNetwork(m_result);
        checkSiteLimits(m_result);
        checkDesign(m_result, m_catalog);
        checkTiming(m_result);
        priceFixes();
    }

private:
    void priceFixes()
    {
        const Exchange& exchange = m_result.assumptions->terms.exchange;
        for (Finding& finding : m_result.findings) {
            if (std::optional<Fix>& fix = finding.fix; fix && fix->work)
                fix->cost = costOf(*fix->work, exchange);
            else if (fix && fix->gridStep)
                fix->cost = costOf(*fix->gridStep, exchange);
        }
    }

    void checkPlace()
    {
        const Territory& territory = m_site.place.territory;
        if (territory.offshore)
            report(m_result, "offshore", Severity::Warning,
                   text(TR("The site lies at sea, and takes the prices of %1. Check its position."),
                        territory.countryName));
        for (const Stock& item : m_result.load.stock)
            if (item.type->listing.id.starts_with("unknown-load") && specOf(*item.type, m_catalog).design == Power{})
                report(m_result, "rack-load", Severity::Unknown,
                       text(TR("The load of %1 racks is not known, so the figures leave it out. Import it, or give the "
                               "type \"%2\" a design load in the catalogue."),
                            countOf(*item.racks), item.type->listing.title()));
        if (isRented(m_site.heldAs()) || m_site.quotes.compute)
            return;
        for (const Stock& item : m_result.load.stock)
            if (*item.gpus > 0 && !specOf(*item.type, m_catalog).price)
                report(
                    m_result, "no-price", Severity::Warning,
                    text(TR("The rack type %1 has no price, so the costs leave it out. Give it one in the catalogue."),
                         item.type->listing.title()));
    }

    void checkHeatReuse()
    {
        const HeatReuse& reuse = m_site.heatReuse;
        if (reuse.demand.value_or(Power{}) == Power{})
            return;
        if (reuse.distance > longestPayingPipe)
            report(m_result, "heat-pipe", Severity::Warning,
                   text(TR("The heat pipe of %1 is %2 longer than the %3 to which pipes usually pay. Look for a nearer "
                           "buyer."),
                        amount(*reuse.distance), amount(*reuse.distance - longestPayingPipe),
                        amount(longestPayingPipe)));
        if (*m_result.figures.itDesign > Power{} && *m_result.load.liquidHeat == Power{})
            report(m_result, "heat-reuse", Severity::Note,
                   text(TR("None of the heat demand of %1 is met, as only the heat of liquid-cooled racks is reused."),
                        amount(*reuse.demand)));
    }

    void checkHallOverlaps()
    {
        std::vector<Box> boxes(m_site.halls.size());
        std::ranges::transform(m_site.halls, boxes.begin(), [](const Shared<Hall>& hall) { return hall->box(); });
        for (const Overlap& overlap : overlapsAmong(boxes, mostOfAKind)) {
            const Hall& hall = *m_site.halls[overlap.second];
            report(m_result, hall, "overlap", Severity::Error,
                   text(TR("The hall overlaps %1 by %2. Move one of them."), m_site.halls[overlap.first]->name,
                        amount(overlap.depth * metre)));
        }
    }

    void checkRows(const HallResult& result)
    {
        const Hall& hall = *result.hall;
        std::vector<Box> boxes;
        std::vector<std::pair<const Row*, int>> outside;
        double racksOut = 0;
        for (const Shared<Row>& row : hall.rows) {
            boxes.push_back(boxOf(*row, m_catalog));
            if (const int racks = racksOutside(*row, hall, m_catalog); racks > 0) {
                outside.emplace_back(row.get(), racks);
                racksOut += racks;
            }
        }
        if (outside.size() > 3) {
            report(m_result, hall, "outside-hall", Severity::Error,
                   text(TR("%1 rack positions in %2 rows stand outside the hall. Enlarge the hall, or remove them."),
                        countOf(racksOut), countOf(static_cast<double>(outside.size()))));
            outside.clear();
        }
        for (const auto& [row, racks] : outside)
            report(m_result, hall, *row, "outside-hall", Severity::Error,
                   racks == 1 ? text(TR("A rack stands outside the hall. Move the row, or enlarge the hall."))
                              : text(TR("%1 rack positions stand outside the hall. Move the row, or enlarge the hall."),
                                     countOf(racks)));
        for (const Overlap& overlap : overlapsAmong(boxes, mostOfAKind)) {
            const Row& row = *hall.rows[overlap.second];
            report(m_result, hall, row, "overlap", Severity::Error,
                   text(TR("The row overlaps row %1 by %2. Move one of them."), hall.rows[overlap.first]->name,
                        amount(overlap.depth * metre)));
        }
    }

    SiteResult& m_result;
    const Site& m_site;
    const Catalog& m_catalog;
};

} // namespace

Finding& report(SiteResult& result, std::string_view code, Severity severity, Text message)
{
    return result.findings.emplace_back(
        Finding{code, severity, result.site->uid, "sites/" + escapedName(result.site->name), std::move(message)});
}

Finding& report(SiteResult& result, const Hall& hall, std::string_view code, Severity severity, Text message)
{
    Finding& finding = report(result, code, severity, std::move(message));
    finding.object = hall.uid;
    finding.subject += "/halls/" + escapedName(hall.name);
    return finding;
}

Finding& report(SiteResult& result, const Hall& hall, const Row& row, std::string_view code, Severity severity,
                Text message)
{
    Finding& finding = report(result, hall, code, severity, std::move(message));
    finding.object = row.uid;
    finding.subject += "/rows/" + escapedName(row.name);
    return finding;
}

void checkFinance(const Plan& plan, std::vector<Finding>& findings)
{
    if (plan.finance.currency > Currency::Usd && !plan.finance.exchangeRate)
        findings.push_back({.code = "exchange-rate",
                            .severity = Severity::Unknown,
                            .object = planId,
                            .subject = "finance",
                            .message = text(TR("No exchange rate is given, so prices in US dollars count as %1 one for "
                                               "one. Give the %1 that a dollar buys."),
                                            std::string(currencyOf(plan).code)),
                            .field = &Plan::schema().fieldOf(&plan, &plan.finance.exchangeRate)});
}

void checkSite(SiteResult& result)
{
    SiteCheck(result).run();
}

} // namespace rackatlas
