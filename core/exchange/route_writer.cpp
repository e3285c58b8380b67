#include "core/exchange/route_writer.h"

#include "core/exchange/results_writer.h"
#include "core/model/format.h"
#include "core/model/tree.h"

namespace rackatlas {
namespace {

Json namesAsJson(const std::vector<ObjectId>& links, const Plan& plan)
{
    Json::Array names;
    for (const ObjectId id : links)
        names.push_back({locate(plan, id).last().name()});
    return {std::move(names)};
}

std::string namesAsText(const char* heading, const std::vector<ObjectId>& links, const Plan& plan)
{
    std::string names;
    for (const ObjectId id : links)
        names += (names.empty() ? "" : "; ") + locate(plan, id).last().name();
    return links.empty() ? "" : std::string("  ") + heading + ": " + names + '\n';
}

} // namespace

std::string routeAsJson(const Route& route, const Plan& plan)
{
    Json json;
    json.add("version", {double{resultsVersion}});
    json.add("from", {plan.end(route.from).name});
    json.add("to", {plan.end(route.to).name});
    for (const Reported& item : reported(route))
        put(json, item);
    json.add("path", namesAsJson(route.passage.path, plan));
    json.add("worst_cut", namesAsJson(route.worstCut.links, plan));
    return toText(json);
}

std::string routeAsText(const Route& route, const Plan& plan)
{
    std::string out = plan.end(route.from).name + " – " + plan.end(route.to).name + '\n';
    for (const Reported& item : reported(route))
        out += std::string("  ") + item.label + ": " +
               (item.term.hasValue() ? format({item.term.si(), item.unit.measure}) : "no route") + '\n';
    return out + namesAsText("Quickest route", route.passage.path, plan) +
           namesAsText("Worst cut", route.worstCut.links, plan);
}

} // namespace rackatlas
