#include "core/exchange/limits_json.h"
#include "core/exchange/results_writer.h"
#include "core/model/format.h"

#include "core/evaluation/coverage.h"
#include "core/evaluation/job_result.h"

#include <algorithm>

namespace rackatlas {
namespace {

template <typename Numbers>
Json arrayOf(const Numbers& numbers)
{
    Json::Array array;
    for (const auto number : numbers)
        array.push_back({static_cast<double>(number)});
    return {std::move(array)};
}

void addLimits(Json& json, const std::vector<Limit>& limits)
{
    const Room room = roomWithin(limits);
    Json::Array array(limits.size());
    std::ranges::transform(limits, array.begin(), [](const Limit& limit) { return jsonOf(limit); });
    json.add("limits", {std::move(array)});
    json.add("spare_racks", room.racks ? Json{*room.racks} : Json{});
    json.add("binding_limit", room.binding ? Json{std::string(infoOf(room.binding->kind).key)} : Json{});
}

/// A hall's shares of its site's figures are left to `explain` and the window.
Json jsonOf(const SiteResult& site, const HallResult& hall)
{
    Json json;
    json.add("name", {hall.hall->name});
    for (const Reported& item : reported(hallFigures(site, hall)))
        if (figure(item.key).inHall == InHall::Own && item.key.find('/') == std::string_view::npos)
            put(json, item);
    addLimits(json, hall.limits);
    return json;
}

Json jsonOf(const Bill& bill)
{
    Json::Array parts;
    for (const Part& part : bill.parts) {
        Json& json = parts.emplace_back();
        json.add("part", {std::string(part.label)});
        json.add("model", part.model.empty() ? Json{} : Json{part.model});
        if (part.kind == PartKind::Fibre)
            json.add("km", {inUnit(part.quantity.si(), unit::km)});
        else
            json.add("count", {part.quantity.si()});
        json.add("kw", {inUnit(part.power.si(), unit::kW)});
        json.add("price", {part.price.si()});
    }
    return {std::move(parts)};
}

Json jsonOf(const Fabric& fabric)
{
    Json json;
    json.add("cluster", fabric.cluster ? Json{*fabric.cluster} : Json{});
    for (Reported item : reported(fabric)) {
        item.key.remove_prefix(fabric.cluster ? 0 : ownFabricKey.size());
        put(json, item);
    }
    json.add("switches_by_tier", arrayOf(fabric.clos.switches));
    json.add("links_by_tier", arrayOf(fabric.clos.links));
    std::vector<double> lengths(fabric.cables.size());
    std::ranges::transform(fabric.cables, lengths.begin(), [](const TierCables& tier) { return tier.mean.si(); });
    json.add("mean_cable_m_by_tier", arrayOf(lengths));
    json.add("parts", jsonOf(fabric.bill));
    return json;
}

Json jsonOf(const SiteResult& result)
{
    const Site& site = *result.site;
    Json json;
    json.add("name", {site.name});
    json.add("lat", {site.position.lat});
    json.add("lon", {site.position.lon});
    json.add("country", {site.place.territory.country});
    json.add("tenure", {std::string(Site::schema().fieldOf(&site, &site.tenure).choice(site.heldAs()).key)});
    json.add("elevation_m", {site.place.elevation / metre});
    for (const Reported& item : reported(result.figures))
        put(json, item);
    json.put("fabric/switches_by_tier", arrayOf(result.network.largest().clos.switches));
    json.put("fabric/links_by_tier", arrayOf(result.network.largest().clos.links));
    Json::Array fabrics;
    for (const Fabric& fabric : result.network.fabrics)
        if (fabric.cluster || fabric.model)
            fabrics.push_back(jsonOf(fabric));
    json.add("fabrics", {std::move(fabrics)});
    json.add("service_parts", jsonOf(result.network.services));

    const BinnedWeather& weather = *result.weather;
    json.put("weather/level",
             {site.weatherFile
                  ? "file"
                  : std::get<std::string>(Site::schema().fieldOf(&site, &site.place.climate.level).get(&site))});
    json.put("weather/hours", {static_cast<double>(weather.hours)});
    json.put("weather/mean_c", {weather.mean / celsius});
    json.put("weather/max_c", {weather.highestDryBulb / celsius});
    json.put("weather/monthly_mean_c", arrayOf(weather.monthlyMeanC));

    addLimits(json, result.limits);

    Json::Array halls;
    for (const HallResult& hall : result.halls)
        halls.push_back(jsonOf(result, hall));
    json.add("halls", {std::move(halls)});
    return json;
}

Json jsonOf(const LinkResult& result)
{
    Json json;
    json.add("name", {result.link->name});
    for (const Reported& item : reported(result.figures))
        put(json, item);
    return json;
}

Json jsonOf(const JobResult& result, const Plan& plan)
{
    Json json;
    json.add("name", {result.job->name});
    for (const Reported& item : reported(result))
        put(json, item);
    Json::Array sites;
    for (const JobSite& site : result.sites) {
        Json& part = sites.emplace_back();
        part.add("name", {site.result->site->name});
        part.add("gpus", result.layout() ? Json{site.gpus} : Json{});
    }
    json.add("sites", {std::move(sites)});
    Json::Array domains;
    for (const std::vector<ObjectId>& domain : result.domains) {
        Json::Array names(domain.size());
        std::ranges::transform(domain, names.begin(), [&](ObjectId site) { return Json{plan.site(site)->name}; });
        domains.push_back({std::move(names)});
    }
    json.add("domains", {std::move(domains)});
    return json;
}

Json jsonOf(const DemandResult& result, const Results& results)
{
    Json json;
    json.add("name", {result.demand().name});
    for (const Reported& item : reported(result, results))
        put(json, item);
    Json sites{Json::Object()};
    for (const Service& service : result.services)
        sites.add(results.plan.sites[service.site]->name, {service.gpus});
    json.add("served_by", std::move(sites));
    json.add("unserved_for", result.obstacle == Obstacle::None ? Json{} : Json{std::string(keyOf(result.obstacle))});
    return json;
}

Json coverageAsJson(const Results& results)
{
    const Coverage& coverage = *results.coverage;
    Json json;
    if (coverage.demands.empty())
        return json;
    json.add("month", coverage.month ? Json{coverage.month->spelt()} : Json{});
    for (Reported item : reportedCoverage(results)) {
        item.key.remove_prefix(item.key.find('/') + 1);
        put(json, item);
    }
    return json;
}

Json jsonOf(const Finding& finding, const Language& language)
{
    Json json;
    json.add("code", {std::string(finding.code)});
    json.add("severity", {std::string(keyOf(finding.severity))});
    json.add("subject", {finding.subject});
    json.add("message", {finding.message.in(language)});
    if (finding.fix)
        json.add("fix", jsonOf(*finding.fix));
    return json;
}

} // namespace

void put(Json& json, const Reported& figure)
{
    if (!figure.term.hasValue())
        json.put(figure.key, {});
    else if (const Field* field = figure.term.step->field; field && field->type == FieldType::Choice)
        json.put(figure.key, {std::string(field->choice(figure.term.si()).key)});
    else if (figure.unit.measure == Measure::Grade)
        json.put(figure.key, {format(Amount{figure.term.si(), Measure::Grade})});
    else
        json.put(figure.key, {inUnit(figure.term.si(), figure.unit)});
}

Json findingsAsJson(std::span<const Finding> findings, const Plan& plan)
{
    Json::Array all(findings.size());
    std::ranges::transform(findings, all.begin(),
                           [&](const Finding& finding) { return jsonOf(finding, languageOf(plan)); });
    return {std::move(all)};
}

Json totalsAsJson(const Results& results)
{
    Json totals;
    for (const Reported& item : reported(results.totals))
        put(totals, item);
    return totals;
}

std::string resultsAsJson(const Results& results)
{
    Json::Array sites(results.sites.size());
    Json::Array links(results.links.size());
    Json::Array jobs(results.jobs.size());
    std::ranges::transform(results.sites, sites.begin(), [](const auto& site) { return jsonOf(*site); });
    std::ranges::transform(results.links, links.begin(), [](const auto& link) { return jsonOf(*link); });
    std::ranges::transform(results.jobs, jobs.begin(), [&](const auto& job) { return jsonOf(*job, results.plan); });
    Json::Array demands;
    for (const DemandResult& demand : results.coverage->demands)
        demands.push_back(jsonOf(demand, results));

    Json json;
    json.add("version", {double{resultsVersion}});
    json.add("currency", {std::string(currencyOf(results.plan).code)});
    json.add("month", results.whole ? Json{results.month.spelt()} : Json{});
    json.add("totals", totalsAsJson(results));
    json.add("sites", {std::move(sites)});
    json.add("links", {std::move(links)});
    json.add("demand", {std::move(demands)});
    json.add("coverage", coverageAsJson(results));
    json.add("jobs", {std::move(jobs)});
    json.add("findings", findingsAsJson(results.findings, results.plan));
    return toText(json);
}

} // namespace rackatlas
