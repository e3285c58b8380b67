#include "core/model/link.h"

#include "core/model/describe.h"

namespace rackatlas {
namespace {

void checkEnds(const void* object)
{
    const auto& link = *static_cast<const Link*>(object);
    if (link.from == link.to)
        throw InputError(text(TR("a link needs two different sites")));
}

} // namespace

const Schema& Waypoint::schema()
{
    static const Schema schema = [] {
        Describer<Waypoint> d("waypoints", TR("waypoint"));
        d.addPosition(d.sample.position);
        return d.finish();
    }();
    return schema;
}

const Schema& Link::schema()
{
    static const Schema schema = [] {
        Describer<Link> d("links", TR("link"));
        const Link& link = d.sample;
        const char* estimated = TR("Estimated");
        d.addName(link.name);
        d.add(link.kind,
              {.key = "kind",
               .label = TR("Kind"),
               .help = TR("A dedicated link is waves on its own route. A backbone link crosses carriers' networks."),
               .choices = {{"dedicated", TR("Dedicated")}, {"backbone", TR("Backbone")}},
               .fallback = "dedicated"});
        d.add(link.bandwidth, {.key = "gbps",
                               .label = TR("Bandwidth"),
                               .help = TR("One way."),
                               .unit = unit::gbps,
                               .min = 0.001,
                               .max = 1e8,
                               .fallback = 400.0,
                               .source = TR("One wave")});
        d.add(link.route, {.key = "route_km",
                           .label = TR("Fibre route"),
                           .help = TR("The surveyed length of the fibre, which beats the estimate."),
                           .unit = unit::km,
                           .min = 0.001,
                           .max = 100'000,
                           .whenUnset = estimated});
        d.add(link.rtt, {.key = "rtt_ms",
                         .label = TR("Round trip"),
                         .help = TR("A measured time, which beats the estimate."),
                         .unit = unit::ms,
                         .min = 0.001,
                         .max = 10'000,
                         .whenUnset = estimated});
        d.add(link.monthlyPrice, {.key = "price_per_month",
                                  .label = TR("Lease a month"),
                                  .help = TR("For the whole link. Each end carries half."),
                                  .unit = unit::money,
                                  .max = 1e10,
                                  .whenUnset = estimated});
        d.group(TR("Ends"));
        d.add(link.from, {.key = "from", .label = TR("From"), .help = TR("The site at one end."), .required = true});
        d.add(link.to, {.key = "to", .label = TR("To"), .help = TR("The site at the other end."), .required = true});
        d.addList(link.via, "via", 10'000);
        return d.finish(checkEnds);
    }();
    return schema;
}

} // namespace rackatlas
