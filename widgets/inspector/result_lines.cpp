// Which results the inspector lists for a site, a hall, rows or the plan.

#include "core/facility/floor.h"
#include "widgets/inspector/demand_lines.h"
#include "widgets/inspector/network_lines.h"
#include "widgets/inspector/result_list.h"
#include "widgets/theme/words.h"

namespace rackatlas {
namespace {

void addGroup(std::vector<ResultLine>& lines, const char* heading, const Figures& figures,
              const std::vector<std::string_view>& keys)
{
    const std::size_t start = lines.size();
    for (const std::string_view key : keys) {
        const Figure& item = figure(key);
        const AnyTerm& term = item.of(figures);
        if (term.hasValue() && (term.si() != 0 || key == "gpus" || key == "free_cooling_h"))
            lines.push_back(
                {translated(item.label), shown(term), std::string(key), key.find("_by/") != std::string_view::npos});
    }
    if (lines.size() > start)
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(start),
                     {.label = translated(heading), .heading = true});
}

void addTiers(std::vector<ResultLine>& lines, const SiteResult& site)
{
    if (site.network.fabrics.size() > 1 || site.network.largest().clos.switches.size() < 2)
        return;
    constexpr std::array tiers{TR("Leaf"), TR("Spine"), TR("Core"), TR("Fourth tier")};
    const std::vector<std::int64_t>& switches = site.network.largest().clos.switches;
    for (std::size_t tier = 0; tier < std::min(switches.size(), tiers.size()); ++tier)
        lines.push_back(
            {translated(tiers.at(tier)), shown(countOf(static_cast<double>(switches[tier]))), "fabric/switches", true});
}

std::vector<std::string_view> powerKeysOf(const SiteResult& result)
{
    const Site& site = *result.site;
    std::vector<std::string_view> keys{"facility_peak_kw", "peak_mva", "drawn_kw"};
    if (!site.gridSteps.empty() || !site.supplies.empty())
        keys.insert(keys.end(), {"contracted_kw", "energised_kw"});
    keys.insert(keys.end(), {"stranded_kw", "swing_kw", "swing_battery_mwh"});
    return keys;
}

void addCosts(std::vector<ResultLine>& lines, const Figures& figures)
{
    addGroup(lines, TR("COST"), figures,
             {"capex", "capex_by/works", "capex_by/fit_out", "annual_cost", "annual_cost_by/colocation",
              "annual_cost_by/rent", "cost_per_gpu_hour", "tco", "slip_cost_per_month"});
}

void addSite(std::vector<ResultLine>& lines, const SiteResult& site)
{
    const Figures& figures = site.figures;
    addGroup(lines, TR("LOAD"), figures, {"gpus", "racks", "it_design_kw", "max_rack_kw"});
    const bool rented = isRented(site.site->heldAs());
    if (rented)
        addCosts(lines, figures);
    if (figures.itDesign.si() > 0) {
        addGroup(lines, TR("POWER"), figures, powerKeysOf(site));
        addGroup(lines, TR("BACKUP"), figures, {"ups_units", "ups_kw", "generators", "generator_kw"});
        addGroup(lines, TR("COOLING"), figures,
                 {"air_kw", "rear_door_kw", "liquid_kw", "coolant_lpm", "coolant_return_c", "cdus", "air_handlers",
                  "chiller_kw", "design_dry_bulb_c", "design_wet_bulb_c", "free_cooling_h"});
    }
    std::vector<std::string_view> energy{"pue", "peak_pue", "facility_mwh"};
    if (!site.site->supplies.empty())
        for (const Figure* part : partsOf("supply_mwh_by"))
            energy.push_back(part->key);
    energy.insert(energy.end(), {"water_m3", "wue_l_per_kwh", "co2_t", "heat_reused_mwh", "erf"});
    addGroup(lines, TR("ENERGY"), figures, energy);
    addGroup(lines, TR("FABRIC"), figures, {"fabric/bisection_tbps", "fabric/optics", "fabric/switches"});
    addTiers(lines, site);
    addGroup(lines, TR("ALL NETWORKS"), figures, {"network_kw", "network_racks", "network_room_m2"});
    addGroup(lines, TR("STORAGE"), figures, {"storage_tb", "storage_gb_per_s", "storage_servers", "storage_racks"});
    if (!rented)
        addCosts(lines, figures);
}

void addHall(std::vector<ResultLine>& lines, const Figures& figures)
{
    addGroup(lines, TR("LOAD"), figures,
             {"racks", "gpus", "it_design_kw", "compute_design_kw", "max_rack_kw", "kw_per_m2", "weight_t"});
    addGroup(lines, TR("POWER"), figures, {"feed_kw", "drawn_kw", "stranded_kw"});
    addGroup(lines, TR("COOLING"), figures,
             {"air_kw", "rear_door_kw", "liquid_kw", "airflow_m3_per_s", "air_handlers", "coolant_lpm", "cdus"});
    addGroup(lines, TR("ENERGY"), figures, {"facility_mwh", "water_m3", "co2_t"});
    addGroup(lines, TR("COST"), figures, {"capex", "capex_by/works", "annual_cost", "cost_per_gpu_hour"});
}

void addRows(std::vector<ResultLine>& lines, const Selected& selected)
{
    RowContent sum;
    for (const Crumb& object : selected.objects) {
        const RowContent content = contentOf(object.as<Row>()->runs, selected.plan.catalog);
        sum.racks += content.racks;
        sum.gpus += content.gpus;
        sum.design += content.design;
    }
    lines.push_back({translated(figure("racks").label), shown(countOf(sum.racks))});
    lines.push_back({translated(figure("gpus").label), shown(countOf(sum.gpus))});
    lines.push_back({translated(figure("compute_design_kw").label), shown(amount(sum.design))});
}

} // namespace

std::vector<ResultLine> resultLinesOf(const Selected& selected, const Results& results)
{
    std::vector<ResultLine> lines = demandLinesOf(selected, results);
    if (const Site* site = selected.only<Site>()) {
        if (const SiteResult* result = results.site(site->uid))
            addSite(lines, *result);
    } else if (const Hall* hall = selected.only<Hall>()) {
        if (results.hall(hall->uid))
            addHall(lines, results.figuresOf(hall->uid));
    } else if (selected.schema == &Row::schema()) {
        addRows(lines, selected);
    } else if (selected.only<Plan>() && !selected.plan.sites.empty()) {
        addGroup(lines, TR("ENERGY"), results.totals, {"facility_mwh", "water_m3", "co2_t"});
        addGroup(lines, TR("COST"), results.totals, {"annual_cost", "annual_running_cost", "break_even_utilization"});
        addGroup(lines, TR("CASH FLOW"), results.totals,
                 {"tco", "annual_revenue", "npv", "irr", "equity_irr", "payback_months", "peak_cash"});
    } else if (lines.empty()) {
        lines = networkLinesOf(selected, results);
    }
    return lines;
}

} // namespace rackatlas
