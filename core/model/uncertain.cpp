#include "core/model/uncertain.h"

#include "core/model/format.h"
#include "core/model/plan_fields.h"

namespace rackatlas {
namespace {

/// Each pair is the low end's and the high end's.
struct Described {
    const char* key;
    const char* label;
    std::array<const char*, 2> keys;
    std::array<const char*, 2> labels;
    const char* help;
    Unit unit;
    std::array<double, 2> limits;
    std::array<double, 2> usual;
};

constexpr Unit plainYears{"years", 1, Measure::Number};

constexpr std::array<Described, uncertainCount> described{{
    {"hardware_price",
     TR("Hardware price"),
     {"finance/ranges/hardware_price/low", "finance/ranges/hardware_price/high"},
     {TR("Hardware price, low"), TR("Hardware price, high")},
     TR("Racks, network and storage, with their upkeep and insurance, as a share of their price."),
     unit::share,
     {-0.9, 5},
     {-0.15, 0.25}},
    {"it_life",
     TR("IT life"),
     {"finance/ranges/it_life/low", "finance/ranges/it_life/high"},
     {TR("IT life, low"), TR("IT life, high")},
     TR("In years more or less than the plan has."),
     plainYears,
     {-20, 20},
     {-2, 1}},
    {"residual_value",
     TR("Resale value"),
     {"finance/ranges/residual_value/low", "finance/ranges/residual_value/high"},
     {TR("Resale value, low"), TR("Resale value, high")},
     TR("In percentage points of the price."),
     unit::share,
     {-1, 1},
     {-0.1, 0.1}},
    {"utilization",
     TR("Utilisation"),
     {"finance/ranges/utilization/low", "finance/ranges/utilization/high"},
     {TR("Utilisation, low"), TR("Utilisation, high")},
     TR("As a share of each site's own. It stops at full use."),
     unit::share,
     {-0.9, 5},
     {-0.25, 0.15}},
    {"power_price",
     TR("Power price"),
     {"finance/ranges/power_price/low", "finance/ranges/power_price/high"},
     {TR("Power price, low"), TR("Power price, high")},
     TR("Energy and demand charges, as a share of their price."),
     unit::share,
     {-0.9, 5},
     {-0.2, 0.4}},
    {"building_cost",
     TR("Building cost"),
     {"finance/ranges/building_cost/low", "finance/ranges/building_cost/high"},
     {TR("Building cost, low"), TR("Building cost, high")},
     TR("Facility, grid works, upgrade works and fit-out, with their upkeep and insurance, as a share of their price."),
     unit::share,
     {-0.9, 5},
     {-0.1, 0.3}},
    {"discount_rate",
     TR("Discount rate"),
     {"finance/ranges/discount_rate/low", "finance/ranges/discount_rate/high"},
     {TR("Discount rate, low"), TR("Discount rate, high")},
     TR("In percentage points."),
     unit::share,
     {-1, 1},
     {-0.02, 0.03}},
    {"upkeep",
     TR("Staff and upkeep"),
     {"finance/ranges/upkeep/low", "finance/ranges/upkeep/high"},
     {TR("Staff and upkeep, low"), TR("Staff and upkeep, high")},
     TR("Staff, maintenance, software and insurance, as a share of their cost."),
     unit::share,
     {-0.9, 5},
     {-0.2, 0.4}},
    {"leases",
     TR("Colocation and rent"),
     {"finance/ranges/leases/low", "finance/ranges/leases/high"},
     {TR("Colocation and rent, low"), TR("Colocation and rent, high")},
     TR("What colocated and rented sites pay, as a share of it."),
     unit::share,
     {-0.9, 5},
     {-0.15, 0.25}},
    {"sale_price",
     TR("Sale price"),
     {"finance/ranges/sale_price/low", "finance/ranges/sale_price/high"},
     {TR("Sale price, low"), TR("Sale price, high")},
     TR("As a share of the price. It moves the NPV alone."),
     unit::share,
     {-0.9, 5},
     {-0.3, 0.1}},
}};

} // namespace

void addRiskFields(Describer<Plan>& d)
{
    d.group(TR("Ranges for risk"));
    for (std::size_t index = 0; index < uncertainCount; ++index) {
        const Described& item = described.at(index);
        const RiskRange& range = d.sample.finance.ranges.at(index);
        for (const std::size_t end : {0U, 1U})
            d.add(end == 0 ? range.low : range.high, {.key = item.keys.at(end),
                                                      .label = item.labels.at(end),
                                                      .help = item.help,
                                                      .unit = item.unit,
                                                      .min = end == 0 ? item.limits.front() : 0,
                                                      .max = end == 0 ? 0 : item.limits.back(),
                                                      .fallback = item.usual.at(end),
                                                      .source = TR("Estimate"),
                                                      .since = 4});
    }
}

const UncertainInfo& infoOf(Uncertain input)
{
    static const std::vector<UncertainInfo> all = [] {
        std::vector<UncertainInfo> infos;
        infos.reserve(described.size());
        for (const Described& item : described)
            infos.push_back({item.key, item.label, Plan::schema().field(item.keys.front()),
                             Plan::schema().field(item.keys.back())});
        return infos;
    }();
    return all.at(static_cast<std::size_t>(input));
}

std::string rangeInWords(Uncertain input, double low, double high, const Language& language)
{
    const double scale = input == Uncertain::Life ? 1 : 100;
    const char* pattern = TR("%1% to +%2%");
    if (input == Uncertain::Life)
        pattern = TR("%1 to +%2 years");
    else if (input == Uncertain::Residual || input == Uncertain::DiscountRate)
        pattern = TR("%1 to +%2 points");
    return text(pattern, formatExact(low * scale, language), formatExact(high * scale, language)).in(language);
}

} // namespace rackatlas
