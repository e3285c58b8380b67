#pragma once

#include "core/evaluation/evaluator.h"
#include "core/exchange/plan_json.h"
#include "tests/support/files.h"
#include "widgets/charts/briefing.h"

namespace rackatlas::test {

/// A site whose figures can be worked out on paper: racks of 64 GPUs and 100 kW at $2M, in two equal halls.
/// With 10 racks, at half use, it draws 500 kW × 8,760 h = 4,380 MWh for IT and 6,570 MWh in all, which costs $657k.
/// Its racks cost $20M and last 5 years; its building costs $10M and lasts 20.
inline std::string roundSite(const std::string& name, int racks = 10, const std::string& more = R"("fixed_pue": 1.5)")
{
    const std::string fill = R"("fill": [{"rack_type": "r", "count": )" + std::to_string(racks / 2) + "}]";
    return R"({"name": ")" + name + R"(", "lat": 33.4, "lon": -112.0, "utilization": 0.5, "electricity_per_kwh": 0.1,
        "carbon_g_per_kwh": 400, "facility_cost_per_mw": 1e7, "land_cost": 0, "grid_works_cost": 0,
        "staff_cost_per_year": 0, "fabric": {"topology": "none"}, "storage": {"gb_per_s_per_gpu": 0, "tb_per_gpu": 0},
        "halls": [{"name": "East", )" +
           fill + R"(}, {"name": "West", )" + fill + "}], " + more + "}";
}

/// Mesa, with two offers of five years: $200 for a kW-month, and $220 with a year free.
inline std::string offeredSite(const std::string& more = {})
{
    const std::string terms = R"("escalator": 0, "term_years": 5, "fit_out_cost": 0, "billed_pue": 1.5})";
    return roundSite("Mesa", 10,
                     R"("fixed_pue": 1.5, "offers": [{"name": "Plain", "price_per_kw_month": 200, )" + terms +
                         R"(, {"name": "Free year", "price_per_kw_month": 220, "free_months": 12, )" + terms + "]" +
                         more);
}

/// Finance without interest, in which every rent is typed and stays as it is.
inline constexpr const char* levelRents = R"("discount_rate": 0, "rent_per_gpu_hour": 2, "reserved_per_gpu_hour": 1.5,
    "spot_per_gpu_hour": 2, "rent_change": 0)";

/// With four sources, and a neighbour who takes heat.
inline std::string busySite(const std::string& heatMw = "1")
{
    return R"({"name": "Busy", "lat": 50, "lon": 8, "heat_rejection": "adiabatic", "other_load_kw": 300,
        "heat_reuse": {"demand_mw": )" +
           heatMw + R"(, "below_c": 60}, "supplies": [{"name": "Sun", "kind": "solar", "mw": 0.2},
        {"name": "Turbine", "kind": "gas", "mw": 1}, {"name": "Reactor", "kind": "nuclear", "mw": 0.01}],
        "halls": [{"name": "H", "fill": [{"rack_type": "gb300-nvl72", "count": 24}]}]})";
}

/// With no resale, upkeep or insurance, and by default no interest.
inline Project roundProject(const std::string& sites,
                            const std::string& finance = R"("discount_rate": 0, "rent_per_gpu_hour": 2)")
{
    return fromJson(R"({"version": 1, "catalog": {"rack_types": [{"id": "r", "accelerator": "h100-sxm", "gpus": 64,
        "design_kw": 100, "busy_share": 0.8, "idle_share": 0.2, "price": 2e6}]},
        "finance": {"facility_life_years": 20, "residual_share": 0, "it_maintenance_share": 0,
        "facility_maintenance_share": 0, "insurance_share": 0, )" +
                        finance + R"(}, "sites": [)" + sites + "]}",
                    library());
}

/// With those of its chapters.
inline std::vector<Chart> chartsOf(const Briefing& briefing)
{
    std::vector<Chart> charts = briefing.charts;
    for (const Chapter& chapter : briefing.chapters)
        charts.insert(charts.end(), chapter.charts.begin(), chapter.charts.end());
    return charts;
}

} // namespace rackatlas::test
