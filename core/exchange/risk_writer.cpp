#include "core/exchange/json.h"
#include "core/exchange/money_writer.h"
#include "core/exchange/results_writer.h"
#include "core/exchange/text_table.h"

namespace rackatlas {
namespace {

constexpr std::array<std::pair<const char*, double>, 3> percentiles{{{"p10", 0.1}, {"p50", 0.5}, {"p90", 0.9}}};

Json jsonOf(const Samples& spread, double planned, const Unit& unit, bool exists = true)
{
    const auto number = [&](double si) { return exists ? Json{inUnit(si, unit)} : Json{}; };
    Json json;
    json.add("planned", number(planned));
    for (const auto& [key, share] : percentiles)
        json.add(key, number(spread.percentile(share)));
    return json;
}

template <typename T>
Json jsonOf(const std::vector<Swinging>& tornado, T Outcome::* member, const Unit& unit)
{
    Json::Array bars;
    for (const Swinging& bar : tornado) {
        Json& json = bars.emplace_back();
        json.add("input", {std::string(infoOf(bar.input).key)});
        json.add("low", {inUnit((bar.low.*member).si, unit)});
        json.add("high", {inUnit((bar.high.*member).si, unit)});
        json.add("range", {Json::Array{{bar.lowEnd}, {bar.highEnd}}});
    }
    return {std::move(bars)};
}

std::vector<std::string> lineOf(const char* label, const Samples& spread, Amount planned, const Language& language)
{
    std::vector<std::string> line{label, format(planned, language)};
    for (const auto& [key, share] : percentiles)
        line.push_back(format({spread.percentile(share), planned.measure}, language));
    return line;
}

template <typename T>
std::string tableOf(const char* heading, const std::vector<Swinging>& tornado, T Outcome::* member,
                    const Language& language)
{
    if (tornado.empty())
        return {};
    TextTable table{{heading, "Range", "At the low end", "At the high end"}};
    for (const Swinging& bar : tornado)
        table.push_back({infoOf(bar.input).label, rangeInWords(bar.input, bar.lowEnd, bar.highEnd, language),
                         format(amount(bar.low.*member), language), format(amount(bar.high.*member), language)});
    return '\n' + aligned(table);
}

} // namespace

std::string riskAsJson(const Risk& risk, const Results& results)
{
    Json json;
    json.add("version", {double{resultsVersion}});
    json.add("currency", {std::string(currencyOf(results.plan).code)});
    json.add("samples", {static_cast<double>(risk.samples)});
    json.add("seed", {static_cast<double>(risk.seed)});
    json.add("cost_per_gpu_hour",
             jsonOf(risk.costPerGpuHour, risk.planned.costPerGpuHour.si, unit::perHour, risk.usesGpus));
    json.add("tco", jsonOf(risk.tco, risk.planned.tco.si, unit::money));
    json.add("npv", jsonOf(risk.npv, risk.planned.npv.si, unit::money));
    json.add("chance_of_loss", risk.hasRevenue ? Json{risk.chanceOfLoss()} : Json{});
    json.add("tornado", jsonOf(risk.tornado, &Outcome::costPerGpuHour, unit::perHour));
    json.add("npv_tornado", jsonOf(risk.npvTornado, &Outcome::npv, unit::money));
    json.add("findings", doubtsAsJson(results));
    return toText(json);
}

std::string riskAsText(const Risk& risk, const Results& results)
{
    const Language language = languageOf(results.plan);
    TextTable table{{"", "Planned", "P10", "P50", "P90"}};
    if (risk.usesGpus)
        table.push_back(
            lineOf("Cost per GPU-hour", risk.costPerGpuHour, amount(risk.planned.costPerGpuHour), language));
    table.push_back(lineOf("TCO", risk.tco, amount(risk.planned.tco), language));
    if (risk.hasRevenue)
        table.push_back(lineOf("NPV", risk.npv, amount(risk.planned.npv), language));
    std::string out =
        "Samples: " + formatExact(risk.samples) + ", seed " + std::to_string(risk.seed) + "\n\n" + aligned(table);
    if (!risk.usesGpus)
        out += "\nNo GPU-hour is used, so there is no cost per GPU-hour.\n";
    if (risk.hasRevenue)
        out += "\nThe NPV is negative in " + format({risk.chanceOfLoss(), Measure::Share}) + " of the samples.\n";
    return out + tableOf("Cost per GPU-hour by", risk.tornado, &Outcome::costPerGpuHour, language) +
           tableOf("NPV by", risk.npvTornado, &Outcome::npv, language) + doubtsAsText(results);
}

} // namespace rackatlas
