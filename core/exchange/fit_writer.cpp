#include "core/exchange/fit_writer.h"

#include "core/exchange/limits_json.h"
#include "core/exchange/results_writer.h"
#include "core/model/format.h"

#include <algorithm>

namespace rackatlas {
namespace {

const char* keyOf(Verdict verdict)
{
    constexpr std::array keys{"yes", "no", "unknown"};
    return keys.at(static_cast<std::size_t>(verdict));
}

/// A count that an unknown limit has only vouched for is not its bound.
std::optional<int> boundOf(const FitLine& line)
{
    return line.limit.state == LimitState::Unknown ? std::nullopt : line.racks;
}

Text allowanceOf(const FitLine& line)
{
    const Limit& limit = line.limit;
    if (limit.state == LimitState::Unknown)
        return text("needs %1; its capacity is unknown", limit.usedAmount());
    return text("needs %1 of %2; allows %3", limit.usedAmount(), limit.capacityAmount(),
                line.racks ? text("%1", countOf(*line.racks)) : text("any number"));
}

} // namespace

std::string fitAsJson(const Fit& fit)
{
    Json::Array lines;
    for (const FitLine& line : fit.lines) {
        Json& json = lines.emplace_back(jsonOf(line.limit));
        const std::optional<int> bound = boundOf(line);
        json.add("racks", bound ? Json{static_cast<double>(*bound)} : Json{});
        if (line.fix)
            json.add("fix", jsonOf(*line.fix));
        if (line.liftedWith)
            json.add("lifted_with", {std::string(infoOf(*line.liftedWith).key)});
    }
    Json json;
    json.add("version", {double{resultsVersion}});
    json.add("verdict", {std::string(keyOf(fit.verdict))});
    json.add("racks", {static_cast<double>(fit.racks)});
    json.add("binding_limit", {std::string(infoOf(fit.binding).key)});
    json.add("works_cost", {fit.cost / dollar});
    json.add("verdict_after_works", {std::string(keyOf(fit.afterWorks))});
    json.add("limits", {std::move(lines)});
    return toText(json);
}

std::string fitAsText(const Fit& fit)
{
    const Language language = languageOf(fit.withRacks);
    std::string out = text("Fits: %1\nRacks that no known limit forbids: %2\nBinding limit: %3\n",
                           text(keyOf(fit.verdict)), countOf(fit.racks), text(infoOf(fit.binding).label))
                          .english();
    if (std::ranges::any_of(fit.lines, [](const FitLine& line) { return line.fix.has_value(); }))
        out +=
            text("Works: about %1\nFits after them: %2\n", amount(fit.cost), text(keyOf(fit.afterWorks))).in(language);
    out += '\n';
    for (const FitLine& line : fit.lines) {
        out +=
            text("%1: %2: %3\n", text(keyOf(line.limit.state)), text(line.limit.label()), allowanceOf(line)).english();
        if (line.fix)
            out += "  " + line.fix->inWords().in(language) + '\n';
        else if (line.liftedWith)
            out += text("  Lifted with: %1\n", text(infoOf(*line.liftedWith).label)).english();
    }
    return out;
}

} // namespace rackatlas
