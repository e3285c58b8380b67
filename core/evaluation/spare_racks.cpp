#include "core/evaluation/spare_racks.h"

#include "core/evaluation/checks.h"
#include "core/facility/coolant.h"
#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {
namespace {

AnyTerm ofType(const char* label, const AnyTerm& term, Measure measure, const Stock& item)
{
    return namedFor(item.type->listing.title(), label, measure, term);
}

std::optional<WorkKind> worksFor(LimitKind kind)
{
    switch (kind) {
    case LimitKind::RackFeed:
        return WorkKind::Feed;
    case LimitKind::AirHeat:
        return WorkKind::RearDoors;
    case LimitKind::FloorLoad:
    case LimitKind::PointLoad:
        return WorkKind::Floor;
    default:
        return std::nullopt;
    }
}

class SpareRacks {
public:
    SpareRacks(const SiteResult& site, const HallResult* hall)
        : m_site(site), m_hall(hall), m_load(hall ? hall->load : site.load)
    {
    }

    Term<double> under(const Limit& limit) const
    {
        const char* label = TR("Spare racks");
        if (!limit.spareRacks)
            return absent<double>(label, whyNone(limit), Measure::Count);
        std::vector<AnyTerm> inputs{limit.capacity, limit.used};
        const bool over = limit.state == LimitState::Over;
        const char* how = nullptr;
        if (limit.perRack == 0) {
            how =
                over
                    ? TR("Below zero by the racks that break this limit and have no position that works have upgraded.")
                    : TR("The positions that works have upgraded, that would carry such a rack, and that no rack "
                         "takes.");
            addPositions(limit, inputs);
        } else if (limit.kind == LimitKind::Space || limit.kind == LimitKind::Halls) {
            how = TR("The racks that there is room for, less those that there are, rounded down.");
        } else {
            how = over ? TR("Below zero by the racks that must go to bring the use within the capacity, taking those "
                            "that use the most first.")
                       : TR("The capacity less its use, over what one more rack takes, rounded down.");
            inputs.push_back(perRack(limit));
        }
        return worked(label, *limit.spareRacks, how, inputs, Measure::Count);
    }

private:
    static const char* whyNone(const Limit& limit)
    {
        if (limit.state == LimitState::Unknown)
            return TR("The limit is not known, so no count can be given.");
        return limit.state == LimitState::Designed ? TR("It is designed to fit, so it sets no bound.")
                                                   : TR("It sets no bound on the number of racks.");
    }

    /// The racks that compete for upgraded positions, and the works that give them.
    void addPositions(const Limit& limit, std::vector<AnyTerm>& inputs) const
    {
        for (const Stock& item : m_load.stock)
            inputs.push_back(ofType(TR("Racks"), item.racks, Measure::Count, item));
        const std::optional<WorkKind> kind = worksFor(limit.kind);
        if (!m_hall || !kind)
            return;
        for (const Work* work : worksOf(*m_hall->hall, *kind))
            inputs.push_back(namedFor(work->name, TR("Upgraded positions"), Measure::Count, input(*work, work->racks)));
    }

    Term<double> perRack(const Limit& limit) const
    {
        const auto taken = [&](const char* how, const std::vector<AnyTerm>& inputs) {
            return worked(TR("What one more rack takes"), limit.perRack, how, inputs, limit.usedAmount().measure);
        };
        if (limit.kind == LimitKind::Liquid || limit.kind == LimitKind::CoolantFlow) {
            const auto need = [&](const Stock& item) {
                return limit.kind == LimitKind::Liquid ? AnyTerm(item.liquidHeat)
                                                       : AnyTerm(coolantFlowOf(item, *m_site.site));
            };
            const Stock& most =
                *std::ranges::max_element(m_load.stock, {}, [&](const Stock& item) { return need(item).si(); });
            return taken(TR("One of the type that takes the most of it."),
                         {ofType(TR("One rack"), need(most), limit.usedAmount().measure, most)});
        }
        if (limit.kind >= LimitKind::FabricPorts)
            return taken(TR("The part that falls to the GPUs of one rack, of the type that has the most."),
                         {limit.used, m_load.gpus});
        const Stock& densest = *densestOf(m_site, m_load);
        const Term<Power> load = worked(
            TR("IT load of one more rack"), mostOf(rackLoadsOf(m_site, m_load)) * watt,
            TR("One of the densest type, with as much network and storage for each of its GPUs as the site has now."),
            {ofType(TR("Design load of a rack"), densest.each.design, Measure::Power, densest),
             ofType(TR("GPUs in a rack"), densest.each.gpus, Measure::Count, densest),
             named(TR("Load of the site's network and storage"), m_site.ownDesign - m_site.load.design),
             named(TR("GPUs of the site"), Measure::Count, m_site.load.gpus)});
        if (limit.kind == LimitKind::HallPower || limit.kind == LimitKind::Commitment)
            return {{load.step}};
        return taken(TR("The site's use, times the rack's IT load over the site's."),
                     {limit.used, load, m_site.figures.itDesign});
    }

    const SiteResult& m_site;
    const HallResult* m_hall;
    const ComputeLoad& m_load;
};

} // namespace

const Stock* densestOf(const SiteResult& site, const ComputeLoad& load)
{
    const std::vector<Lot> racks = rackLoadsOf(site, load);
    const auto found = std::ranges::max_element(racks, {}, &Lot::each);
    return racks.empty() ? nullptr : &load.stock[static_cast<std::size_t>(found - racks.begin())];
}

std::vector<Reported> spareRacksIn(const SiteResult& site, const HallResult* hall)
{
    const std::vector<Limit>& limits = hall ? hall->limits : site.limits;
    const SpareRacks spare(site, hall);
    std::vector<Reported> all;
    std::vector<AnyTerm> counts;
    for (const Limit& limit : limits) {
        const Term<double> racks = spare.under(limit);
        all.push_back({infoOf(limit.kind).spareKey, racks.step->label, unit::count, racks});
        if (limit.spareRacks || limit.state == LimitState::Unknown) {
            Step count = *racks.step;
            count.label = limit.label();
            counts.push_back({std::make_shared<const Step>(std::move(count))});
        }
    }
    const char* label = TR("Room for more racks");
    const Room room = roomWithin(limits);
    all.push_back(
        {roomKey, label, unit::count,
         room.racks ? worked(label, *room.racks,
                             TR("The fewest spare racks under any of these limits. Below zero, so many are too many."),
                             counts, Measure::Count)
                    : absent<double>(label, TR("No limit counts racks."), Measure::Count)});
    return all;
}

} // namespace rackatlas
