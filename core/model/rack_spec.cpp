#include "core/model/rack_spec.h"

#include "core/model/cabinets.h"
#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr Mass weightPerUnit = 15 * kilogram;

/// The servers of a rack, each kind once.
class Contents {
public:
    Contents(const RackType& type, const Catalog& catalog)
    {
        std::vector<std::pair<const Server*, double>> counts;
        for (const Device& device : type.devices) {
            const Server* server = &entry(catalog.servers, device.server);
            const auto found = std::ranges::find(counts, server, [](const auto& item) { return item.first; });
            (found == counts.end() ? counts.emplace_back(server, 0) : *found).second += device.count;
        }
        for (const auto& [server, count] : counts)
            kinds.push_back({server,
                             {{steps::leaf(TR("In the rack"), count, Measure::Count, Origin::Drawn, "",
                                           server->listing.title())}}});
    }

    template <typename Each>
    auto sum(const char* label, const Each& each, Measure measure) const
    {
        std::vector<decltype(each(Server()))> parts;
        parts.reserve(kinds.size());
        for (const Kind& kind : kinds)
            parts.push_back(kind.count * each(*kind.server));
        return total(label, parts, {}, measure);
    }

    /// A share of the servers' design loads, over the whole rack.
    Term<double> share(const RackType& type, std::optional<double> Draw::* member, const Term<Power>& design) const
    {
        if (*design == Power{})
            return input(type, type.draw.*member);
        const auto each = [&](const Server& server) {
            return input(server, server.design) * input(server, server.draw.*member);
        };
        return input(type, type.draw.*member, sum(TR("That part of the devices' load"), each, Measure::Power) / design);
    }

    Term<Temperature> lowest(const RackType& type, std::optional<Temperature> Draw::* member) const
    {
        if (type.draw.*member)
            return input(type, type.draw.*member);
        Term<Temperature> result;
        for (const Kind& kind : kinds)
            if (const auto& own = kind.server->draw.*member; own && (!result.step || *own < *result))
                result = input(*kind.server, own);
        return result;
    }

    struct Kind {
        const Server* server = nullptr;
        Term<double> count;
    };
    std::vector<Kind> kinds;
};

Term<Power> loadOf(const Server& server)
{
    return input(server, server.design);
}

Term<Mass> weightOf(const Server& server)
{
    static const Term<Mass> perUnit = constant(TR("Weight of a rack unit"), weightPerUnit, TR("Estimate"));
    return input(server, server.weight, input(server, server.rackUnits) * perUnit);
}

void addChips(const RackType& type, const Contents& contents, const Catalog& catalog, RackTerms& terms)
{
    const auto gpusOf = [](const Server& server) { return input(server, server.gpus); };
    terms.gpus = type.gpus ? input(type, type.gpus)
                           : input(type, type.gpus, contents.sum(TR("GPUs of the devices"), gpusOf, Measure::Count));
    terms.gpusPerNode = input(type, type.gpusPerNode);
    if (type.gpus.value_or(0) > 0)
        terms.chips.push_back({&entry(catalog.accelerators, setting(type, type.accelerator)), terms.gpus});
    if (type.gpus)
        return;
    double most = 0;
    for (const auto& [server, count] : contents.kinds) {
        if (server->gpus == 0)
            continue;
        terms.chips.push_back(
            {&entry(catalog.accelerators, setting(*server, server->accelerator)), count * gpusOf(*server)});
        if (*terms.chips.back().count > most) {
            most = *terms.chips.back().count;
            terms.gpusPerNode = input(type, type.gpusPerNode, same(gpusOf(*server)));
        }
    }
}

Term<Power> capped(const char* label, const Term<Power>& power, const RackType& type)
{
    if (!type.cap || *power <= *type.cap)
        return power;
    const Term<Power> result =
        worked(label, *type.cap, TR("The power cap, which is lower."), {input(type, type.cap), named(label, power)});
    return namedFor(type.listing.title(), label, result);
}

} // namespace

RackSpec specOf(const RackType& type, const Catalog& catalog)
{
    RackSpec sums;
    if (isCabinet(type)) {
        sums = {.weight = setting(type, type.cabinetWeight), .price = setting(type, type.cabinetPrice)};
        Power liquid;
        for (const Device& device : type.devices) {
            const Server& server = entry(catalog.servers, device.server);
            sums.gpus += device.count * server.gpus;
            sums.design += device.count * server.design;
            sums.weight += device.count * server.weight.value_or(server.rackUnits * weightPerUnit);
            liquid += device.count * server.draw.liquidShare.value_or(0) * server.design;
            if (!server.price && server.gpus > 0)
                sums.price.reset();
            if (sums.price)
                *sums.price += device.count * server.price.value_or(Money{});
        }
        sums.liquidShare = sums.design > Power{} ? liquid / sums.design : 0;
    } else {
        sums.weight = setting(type, type.weight);
    }
    const Power design = type.design.value_or(sums.design);
    return {type.gpus.value_or(sums.gpus), std::min(design, type.cap.value_or(design)),
            type.draw.liquidShare.value_or(sums.liquidShare), type.weight.value_or(sums.weight),
            type.price ? type.price : sums.price};
}

RackTerms termsOf(const RackType& type, const Catalog& catalog)
{
    const Contents contents(type, catalog);
    const Term<Power> devices = contents.sum(TR("Design load of the devices"), loadOf, Measure::Power);
    const Term<Power> rated = input(type, type.design, devices);
    RackTerms terms;
    addChips(type, contents, catalog, terms);
    terms.design = capped(TR("Design load"), rated, type);
    terms.busy = capped(TR("Busy load"), rated * contents.share(type, &Draw::busyShare, devices), type);
    terms.idle = capped(TR("Idle load"), rated * contents.share(type, &Draw::idleShare, devices), type);
    if (*terms.idle > *terms.busy) // one share is the rack's own, and the other its devices'
        terms.idle = terms.busy;
    terms.liquidShare = contents.share(type, &Draw::liquidShare, devices);
    terms.warmestSupply = contents.lowest(type, &Draw::warmestSupply);
    terms.coolantReturn = contents.lowest(type, &Draw::coolantReturn);

    const auto peakOf = [](const Server& server) { return input(server, server.draw.peak, same(loadOf(server))); };
    const Term<Power> usualPeak =
        type.design ? same(rated) : contents.sum(TR("Peak of the devices"), peakOf, Measure::Power);
    terms.peak = capped(TR("Electrical peak"), input(type, type.draw.peak, usualPeak), type);
    if (!isCabinet(type)) {
        terms.weight = input(type, type.weight);
        terms.price = input(type, type.price);
        return terms;
    }
    const auto priceOf = [](const Server& server) { return input(server, server.price); };
    terms.weight =
        input(type, type.weight,
              input(type, type.cabinetWeight) + contents.sum(TR("Weight of the devices"), weightOf, Measure::Mass));
    terms.price =
        input(type, type.price,
              input(type, type.cabinetPrice) + contents.sum(TR("Price of the devices"), priceOf, Measure::Money));
    return terms;
}

std::vector<Mounted> elevationOf(const RackType& type, const Catalog& catalog)
{
    std::vector<Mounted> all;
    double free = 0;
    for (std::size_t index = 0; index < type.devices.size(); ++index) {
        const Device& device = type.devices[index];
        const Server& server = entry(catalog.servers, device.server);
        free = std::max(free, device.unit.value_or(1) - 1);
        for (int copy = 0; copy < device.count; ++copy)
            free = all.emplace_back(Mounted{&server, index, free}).top();
    }
    return all;
}

} // namespace rackatlas
