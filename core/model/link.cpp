#include "core/model/link.h"

#include "core/model/describe.h"

namespace rackatlas {
namespace {

void checkEnds(const void* object)
{
    const auto& link = *static_cast<const Link*>(object);
    if (link.from == link.to)
        throw InputError(text(TR("a link needs two different ends")));
}

void addWaves(Describer<Link>& d)
{
    const Link& link = d.sample;
    d.group(TR("Waves"));
    d.add(link.waves, {.key = "waves",
                       .label = TR("Waves"),
                       .help = TR("The wavelengths that are lit. A typed bandwidth beats them."),
                       .unit = unit::count,
                       .min = 1,
                       .max = 10'000,
                       .whenUnset = TR("By bandwidth"),
                       .since = 3});
    d.add(link.waveRate, {.key = "wave_gbps",
                          .label = TR("Rate of a wave"),
                          .help = TR("One way."),
                          .unit = unit::gbps,
                          .min = 1,
                          .max = 10'000,
                          .fallback = 400.0,
                          .source = TR("400ZR"),
                          .since = 3});
    d.add(link.wavePrice, {.key = "price_per_wave_month",
                           .label = TR("A wave a month"),
                           .help = TR("A quote for one wave. A typed lease for the whole link beats it."),
                           .unit = unit::money,
                           .max = 1e8,
                           .whenUnset = TR("Estimated"),
                           .since = 3});
}

void addFailure(Describer<Link>& d)
{
    d.group(TR("Failure"));
    d.add(d.sample.conduit, {.key = "conduit",
                             .label = TR("Conduit"),
                             .help = TR("Links with the same word here share a duct, and fail together."),
                             .since = 3});
    d.add(d.sample.cut,
          {.key = "cut",
           .label = TR("Cut"),
           .help = TR("Shows what is left without it and the others in its conduit. It is still paid for."),
           .since = 3});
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

const Schema& Hub::schema()
{
    static const Schema schema = [] {
        Describer<Hub> d("hubs", TR("hub"));
        d.addName(d.sample.name);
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
                               .help = TR("One way. Left empty, it is that of the waves."),
                               .unit = unit::gbps,
                               .min = 0.001,
                               .max = 1e8,
                               .whenUnset = TR("By waves")});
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
                                  .help = TR("For the whole link. The sites at its ends share it."),
                                  .unit = unit::money,
                                  .max = 1e10,
                                  .whenUnset = estimated});
        d.add(link.setupCost,
              {.key = "setup_cost",
               .label = TR("Set-up cost"),
               .help = TR("What is paid once: digging, a right of use, equipment. The sites at its ends share it."),
               .unit = unit::money,
               .max = 1e11,
               .fallback = 0.0,
               .source = TR("A lease covers all"),
               .since = 4});
        addWaves(d);
        addFailure(d);
        d.group(TR("Ends"));
        d.add(link.from,
              {.key = "from", .label = TR("From"), .help = TR("The site or hub at one end."), .required = true});
        d.add(link.to,
              {.key = "to", .label = TR("To"), .help = TR("The site or hub at the other end."), .required = true});
        d.addList(link.via, "via", 10'000);
        return d.finish(checkEnds);
    }();
    return schema;
}

} // namespace rackatlas
