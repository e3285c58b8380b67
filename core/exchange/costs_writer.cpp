#include "core/exchange/json.h"
#include "core/exchange/money_writer.h"
#include "core/exchange/results_writer.h"
#include "core/exchange/text_table.h"
#include "core/finance/cash_table.h"
#include "core/studies/offers.h"
#include "core/studies/scope.h"

#include <algorithm>

namespace rackatlas {
namespace {

std::vector<Reported> figuresOf(const CostOption& option)
{
    const Ownership& ownership = option.figures.ownership;
    return {{"tco", "TCO", unit::money, option.tco},
            {"levelized_cost_per_gpu_hour", "Levelised, a GPU-hour", unit::perHour, option.levelizedCost},
            {"capex", "CapEx", unit::money, ownership.capex},
            {"annual_running_cost", "Running, a year", unit::money, ownership.opex},
            {"break_even_utilization", "Break-even", unit::share, option.breakEven},
            {"crossover_months", "Crossover", unit::months, option.crossover}};
}

std::vector<Reported> figuresOf(const OfferCase& item)
{
    const Figures& figures = item.result->figures;
    return {{"effective_rent_per_kw_month", "Effective rent", unit::perKWMonth, item.effectiveRent},
            {"effective_cost_per_kw_month", "With power", unit::perKWMonth, item.effectiveCost},
            {"tco", "TCO", unit::money, figures.ownership.tco},
            {"cost_per_gpu_hour", "Cost per GPU-hour", unit::perHour, figures.costPerGpuHour}};
}

std::vector<Reported> returnsIn(const Figures& figures)
{
    std::vector<Reported> all;
    for (const char* key :
         {"tco", "levelized_cost_per_gpu_hour", "npv", "irr", "equity_irr", "payback_months", "peak_cash"}) {
        const Figure& item = figure(key);
        all.push_back({item.key, item.label, item.unit, item.of(figures)});
    }
    return all;
}

void addAll(Json& json, const std::vector<Reported>& figures)
{
    for (const Reported& item : figures)
        put(json, item);
}

/// The table's first line is its heading, which the first item completes.
void addLine(TextTable& table, std::string name, const std::vector<Reported>& figures, const Language& language)
{
    std::vector<std::string> line{std::move(name)};
    for (const Reported& item : figures) {
        line.push_back(cellOf(item.term, language));
        if (table.size() == 1)
            table.front().emplace_back(item.label);
    }
    table.push_back(std::move(line));
}

Json jsonOf(const CashFlow& flow, const FinanceTerms& terms)
{
    const std::vector<CashLine> lines = cashLinesOf(flow, terms);
    Json::Array days;
    for (int when = flow.first; when <= flow.horizon(); ++when) {
        Json& json = days.emplace_back();
        json.add("month", {static_cast<double>(when)});
        json.add("date", terms.calendar.start() ? Json{terms.calendar.inWords(when).english()} : Json{});
        for (const CashLine& line : lines)
            json.add(std::string(line.key), {line.days[days.size() - 1].si});
        json.add("used_gpu_h", {flow.on(when).gpuHours / hour});
    }
    return {std::move(days)};
}

std::string optionsInWords(const OptionStudy& study, const Language& language)
{
    TextTable table{{"For the same GPU-hours"}};
    std::string notes;
    for (const CostOption& option : study.options) {
        const std::string name = labelOf(option.kind);
        addLine(table, name + (option.planned && option.kind != OptionKind::Mixed ? " (planned)" : ""),
                figuresOf(option), language);
        std::string why;
        for (const AnyTerm& term : std::array<AnyTerm, 2>{option.breakEven, option.crossover})
            if (!term.hasValue())
                why.append(" ").append(term.step->note);
        if (option.atOwnDates)
            why.append(text(" At its own dates its TCO is %1 and its NPV %2.",
                            amount(*option.atOwnDates->ownership.tco), amount(*option.atOwnDates->returns.npv))
                           .in(language));
        if (!option.late.empty())
            why.append(" ").append(option.latenessInWords().in(language));
        if (!why.empty() && &option != &study.options[study.owning])
            notes.append("  ").append(name).append(":").append(why).append("\n");
    }
    return aligned(table) + "\n  Break-even and crossover are of owning (" + labelOf(study.options[study.owning].kind) +
           ") against each of the others. Where there is none:\n" + notes;
}

std::string cashInWords(const CashFlow& flow, const FinanceTerms& terms, const Language& language)
{
    const std::vector<CashLine> lines = cashLinesOf(flow, terms);
    const std::size_t shown =
        *terms.debt.share > 0
            ? lines.size()
            : static_cast<std::size_t>(std::ranges::find_if(lines, &CashLine::isSum) - lines.begin()) + 1;
    TextTable table{{"Year"}};
    for (const CashYear& part : cashYearsOf(flow, lines)) {
        std::vector<std::string> cells{part.number == 0 ? "Before" : std::to_string(part.number)};
        for (std::size_t index = 0; index < shown; ++index) {
            if (lines[index].isEmpty() && !lines[index].isSum)
                continue;
            cells.push_back(format(amount(part.amounts[index]), language));
            if (table.size() == 1)
                table.front().emplace_back(lines[index].label);
        }
        table.push_back(std::move(cells));
    }
    return aligned(table);
}

} // namespace

std::string costsAsJson(const Results& results, ObjectId scope)
{
    const FinanceTerms& terms = results.assumptions->terms;
    const OptionStudy study = studyOptions(results, scope).value();
    const Figures& planned = study.options[study.planned].figures;
    Json::Array options;
    for (const CostOption& option : study.options) {
        Json& json = options.emplace_back();
        json.add("option", {std::string(keyOf(option.kind))});
        json.add("planned", {option.planned});
        addAll(json, figuresOf(option));
        Json own;
        if (option.atOwnDates)
            addAll(own, returnsIn(*option.atOwnDates));
        json.add("at_own_dates", std::move(own));
        json.add("months_late", {static_cast<double>(option.monthsLate)});
    }
    Json::Array offers;
    for (const auto& site : sitesIn(results, scope)) {
        for (const OfferCase& item : compareOffers(*site)) {
            Json& json = offers.emplace_back();
            json.add("site", {site->site->name});
            json.add("name", {item.offer->name});
            json.add("in_force", {item.inForce});
            addAll(json, figuresOf(item));
        }
    }
    Json json;
    json.add("version", {double{resultsVersion}});
    json.add("currency", {std::string(currencyOf(results.plan).code)});
    addAll(json, returnsIn(planned));
    json.add("owning", {std::string(keyOf(study.options[study.owning].kind))});
    json.add("cheapest", {std::string(keyOf(study.options[study.cheapest].kind))});
    json.add("options", {std::move(options)});
    json.add("offers", {std::move(offers)});
    json.add("cash_flow", jsonOf(planned.books->flow, terms));
    json.add("findings", doubtsAsJson(results));
    return toText(json);
}

std::string costsAsText(const Results& results, ObjectId scope)
{
    const Language language = languageOf(results.plan);
    const OptionStudy study = studyOptions(results, scope).value();
    const Figures& planned = study.options[study.planned].figures;
    std::string out;
    for (const Reported& item : returnsIn(planned))
        out.append(item.label)
            .append(": ")
            .append(item.term.hasValue() ? cellOf(item.term, language) : std::string("none. ") + item.term.step->note)
            .append("\n");
    out += '\n' + optionsInWords(study, language);
    for (const auto& site : sitesIn(results, scope)) {
        TextTable table{{"Offers for " + site->site->name}};
        for (const OfferCase& item : compareOffers(*site))
            addLine(table, item.offer->name + (item.inForce ? " (in force)" : ""), figuresOf(item), language);
        if (table.size() > 1)
            out += '\n' + aligned(table);
    }
    return out + '\n' + cashInWords(planned.books->flow, results.assumptions->terms, language) + doubtsAsText(results);
}

} // namespace rackatlas
