#include "core/evaluation/hall_check.h"
#include "core/evaluation/spare_racks.h"
#include "core/facility/coolant.h"
#include "core/facility/layout.h"
#include "core/model/input.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rackatlas {
namespace {

class SharedCheck : public HallCheck {
public:
    using HallCheck::HallCheck;

    void run()
    {
        checkSpace();
        checkPower();
        checkLiquid();
        sortLimits(m_result.limits);
        breakTies();
        m_result.stranded =
            strandedUnder(LimitKind::HallPower, m_result.limits, mostOf(rackLoadsOf(m_site, m_load)) * watt);
    }

private:
    /// What a rack is held to at a position that no works have upgraded; none while that is unknown.
    std::optional<double> ratingWithoutWorks(LimitKind kind) const
    {
        const auto known = [](const AnyTerm& term) {
            return term.hasValue() ? std::optional(term.si()) : std::nullopt;
        };
        if (kind == LimitKind::RackFeed)
            return known(m_result.feed.capacity);
        if (kind == LimitKind::FloorLoad)
            return known(rating(m_hall.floorRating));
        if (kind == LimitKind::PointLoad)
            return known(rating(m_hall.pointRating));
        const Term<Power>& door = m_result.plant.doorRating;
        if (!door.hasValue() || (m_hall.existing && !m_hall.airPerRack))
            return std::nullopt;
        return m_hall.airPerRack.value_or(mostAirPerRack).si + door.si();
    }

    /// The share of a limit that is used with the first rack beyond its spare ones; none if that is unknown.
    std::optional<double> shareBeyond(const Limit& limit) const
    {
        if (limit.kind == LimitKind::Space)
            return 0;
        const std::optional<double> capacity = limit.perRack > 0 ? limit.capacity.si() : ratingWithoutWorks(limit.kind);
        if (!capacity)
            return std::nullopt;
        const double used = limit.used.si() + (limit.spareRacks.value_or(0) + 1) * limit.perRack;
        return *capacity > 0 ? used / *capacity : std::numeric_limits<double>::infinity();
    }

    /// Of limits that allow equally many racks, the one that the next rack breaks by most comes first and so binds, as
    /// in "Will it fit?". One that is not known to forbid that rack comes last.
    void breakTies()
    {
        const auto counts = [](const Limit& limit) { return limit.state == LimitState::Within && limit.spareRacks; };
        const auto first = std::ranges::find_if(m_result.limits, counts);
        std::ranges::stable_sort(first, std::find_if_not(first, m_result.limits.end(), counts), {},
                                 [&](const Limit& limit) {
                                     return std::pair(limit.spareRacks.value_or(0), -shareBeyond(limit).value_or(-1));
                                 });
    }

    /// What each rack takes of the liquid's heat, or of its flow.
    std::vector<Lot> liquidRacks(LimitKind kind) const
    {
        std::vector<Lot> racks;
        for (const Stock& item : m_load.stock)
            if (*item.liquidHeat > Power{})
                racks.push_back(
                    {kind == LimitKind::Liquid ? item.liquidHeat.si() : coolantFlowOf(item, *m_site.site).si(),
                     *item.racks});
        return racks;
    }

    /// The hall's own rating with what works add. While the rating is unknown, works that carry it all will do.
    template <typename T>
    Term<T> withWorks(const char* label, const Term<T>& own, WorkKind kind, T Work::* member, const Term<T>& used) const
    {
        std::vector<Term<T>> parts;
        for (const Work* work : worksOf(m_hall, kind))
            parts.push_back(namedFor(work->name, TR("Added by works"), input(*work, work->*member)));
        if (parts.empty())
            return own;
        if (own.hasValue())
            parts.insert(parts.begin(), own);
        const Term<T> sum = total(label, parts);
        return own.hasValue() || !passes(used.si(), sum.si()) ? sum : own;
    }

    /// Free floor is counted as "Fill with…" would use it for the densest racks.
    void checkSpace()
    {
        const Stock* densest = densestOf(m_site, m_load);
        if (!densest)
            return;
        const Catalog& catalog = m_site.assumptions->catalog;
        const bool reserve =
            !m_hall.existing &&
            std::ranges::all_of(std::array{support::network, support::storage, support::cdu},
                                [&](std::string_view id) { return findEntry(catalog.rackTypes, id) != nullptr; });
        double outside = 0;
        for (const Shared<Row>& row : m_hall.rows)
            outside += racksOutside(*row, m_hall, catalog);
        const RowPattern pattern(catalog, *densest->type, reserve, podIn(m_hall, densest->type->listing.id));
        const double free =
            outside > 0 ? -std::min(outside, *m_load.racks) : racksIn(freeSlots(m_hall, pattern, catalog));
        const Term<double> used =
            worked(TR("Racks in the hall"), std::ceil(m_racks - 1e-9), TR("The compute racks, drawn and undrawn."),
                   {m_load.racks, m_load.gpus}, Measure::Count);
        const Term<double> capacity =
            worked(TR("Racks that the floor holds"), *m_load.racks + free,
                   TR("Those drawn within the walls, and as many of the densest type as the free floor takes, in new "
                      "rows and at the ends of those that stand, with their aisles."),
                   {m_load.racks, input(m_hall, m_hall.width), input(m_hall, m_hall.depth)}, Measure::Count);
        const Limit& limit = m_result.limits.emplace_back(limitOf(LimitKind::Space, used, capacity, 1));
        if (limit.state == LimitState::Over && outside == 0)
            add(limit, "hall-space", &m_hall.undrawn.gpus,
                text(TR("With its undrawn GPUs the hall has %1 racks, and its floor holds %2. Enlarge the hall, or "
                        "move them."),
                     limit.usedAmount(), limit.capacityAmount()))
                .severity = Severity::Warning;
    }

    void checkPower()
    {
        const Term<Power>& used = m_result.itDesign;
        if (!m_hall.itCapacity && *used == Power{})
            return;
        if (!m_hall.itCapacity && !m_hall.existing) {
            m_result.limits.push_back(designedLimit(LimitKind::HallPower, used));
            return;
        }
        const Term<Power> capacity =
            withWorks(TR("IT capacity with works"), rating(m_hall.itCapacity), WorkKind::Power, &Work::power, used);
        const Limit& limit = m_result.limits.emplace_back(
            sharedLimit(LimitKind::HallPower, used, capacity, rackLoadsOf(m_site, m_load)));
        if (limit.state == LimitState::Unknown)
            add(limit, "hall-capacity", &m_hall.itCapacity,
                text(TR("The IT load is %1, and what this existing hall can power is not known. Give its IT capacity."),
                     amount(*used)));
        if (limit.state != LimitState::Over)
            return;
        const Power more = roundedUpTidily(limit.excess().si) * watt;
        add(limit, "hall-capacity", &m_hall.itCapacity,
            text(TR("The IT load of %1 is %2 over the hall's %3. %4, or raise its capacity."), limit.usedAmount(),
                 limit.excess(), limit.capacityAmount(), remedyFor(limit, m_load)))
            .fix = m_hall.existing ? fixByWork(text(TR("Add %1 of power"), amount(more)),
                                               {.name = "More power", .kind = WorkKind::Power, .power = more})
                                   : raising(m_hall.itCapacity, more);
    }

    template <typename T>
    Fix raising(const std::optional<T>& member, T more) const
    {
        const Field& field = fieldOf(&member);
        const double raised = roundedUpTidily(inUnit((member.value_or(T{}) + more).si, field.unit));
        return fixBySetting(text(TR("Design it for %1"), Amount{raised * field.unit.si, field.unit.measure}), field,
                            raised);
    }

    bool isDry() const { return m_hall.cooling == HallCooling::Air || m_hall.cooling == HallCooling::RearDoor; }

    template <typename T>
    Limit liquidLimit(LimitKind kind, const char* label, const std::optional<T>& member, T Work::* added,
                      const Term<T>& used) const
    {
        if (!isDry() && !member && !m_hall.existing)
            return designedLimit(kind, used);
        const Term<T> own = isDry()
                                ? worked(fieldOf(&member).label, T{}, TR("The hall has no liquid cooling of its own."),
                                         {input(m_hall, m_hall.cooling)})
                                : rating(member);
        return sharedLimit(kind, used, withWorks(label, own, WorkKind::Liquid, added, used), liquidRacks(kind));
    }

    /// Works that make up both heat and flow, as far as those are known to fall short.
    static Fix liquidWorks(const Limit& heat, const Limit& flow)
    {
        const auto shortfall = [](const Limit& limit) {
            return limit.state == LimitState::Over
                       ? roundedUpTidily(worksMargin * limit.excess().si / infoOf(limit.kind).unit.si)
                       : 0;
        };
        const Work work{.name = "Liquid cooling",
                        .kind = WorkKind::Liquid,
                        .power = shortfall(heat) * kilowatt,
                        .flow = shortfall(flow) * litrePerMinute};
        return fixByWork(work.power > Power{} ? text(TR("Add %1 of liquid cooling"), amount(work.power))
                                              : text(TR("Add %1 of coolant flow"), amount(work.flow)),
                         work);
    }

    void checkLiquid()
    {
        if (*m_load.liquidHeat == Power{})
            return;
        const Limit heat = liquidLimit(LimitKind::Liquid, TR("Liquid capacity with works"), m_hall.liquidCapacity,
                                       &Work::power, m_load.liquidHeat);
        const Limit flow = liquidLimit(LimitKind::CoolantFlow, TR("Coolant capacity with works"), m_hall.coolantFlow,
                                       &Work::flow, m_result.plant.coolantFlow);
        m_result.limits.insert(m_result.limits.end(), {heat, flow});
        if (isDry() && heat.capacity.si() == 0) {
            add(heat, "needs-liquid", &m_hall.cooling,
                text(TR("The racks give %1 to liquid, and the hall has no liquid cooling. Add CDUs and pipes, or "
                        "choose air-cooled racks."),
                     heat.usedAmount()))
                .fix = m_hall.existing ? liquidWorks(heat, flow)
                                       : Fix{text(TR("Use direct liquid cooling")),
                                             {{&fieldOf(&m_hall.cooling), "direct_liquid"},
                                              {&fieldOf(&m_hall.liquidCapacity), {}},
                                              {&fieldOf(&m_hall.coolantFlow), {}}}};
        } else if (heat.state == LimitState::Unknown && !m_hall.cooling) {
            add(heat, "needs-liquid", &m_hall.cooling,
                text(TR("The racks give %1 to liquid, and whether this existing hall has liquid cooling is not known. "
                        "Give its cooling."),
                     heat.usedAmount()));
        } else {
            reportLiquid(heat, flow);
        }
    }

    void reportLiquid(const Limit& heat, const Limit& flow)
    {
        const bool byWorks = m_hall.existing || isDry();
        if (heat.state == LimitState::Unknown)
            add(heat, "liquid-capacity", &m_hall.liquidCapacity,
                text(TR("The racks give %1 to liquid, and what this existing hall's CDUs take is not known. Give its "
                        "liquid capacity."),
                     heat.usedAmount()));
        if (heat.state == LimitState::Over)
            add(heat, "liquid-capacity", &m_hall.liquidCapacity,
                text(TR("The racks give %1 to liquid, which is %2 over the hall's %3. %4, or add CDUs."),
                     heat.usedAmount(), heat.excess(), heat.capacityAmount(), remedyFor(heat, m_load)))
                .fix = byWorks ? liquidWorks(heat, flow) : raising(m_hall.liquidCapacity, heat.excess().si * watt);
        if (flow.state == LimitState::Unknown)
            add(flow, "coolant-flow", &m_hall.coolantFlow,
                text(TR("The racks need %1 of coolant, and what this existing hall's pipes carry is not known. Give "
                        "its coolant capacity."),
                     flow.usedAmount()));
        if (flow.state == LimitState::Over)
            add(flow, "coolant-flow", &m_hall.coolantFlow,
                text(TR("The racks need %1 of coolant, which is %2 over the hall's %3. %4, or add pumps and pipes."),
                     flow.usedAmount(), flow.excess(), flow.capacityAmount(), remedyFor(flow, m_load)))
                .fix = byWorks ? liquidWorks(heat, flow) : raising(m_hall.coolantFlow, Flow{flow.excess().si});
    }

    double m_racks = m_load.allRacks();
};

} // namespace

void checkHallLimits(SiteResult& result, HallResult& hall)
{
    SharedCheck(result, hall).run();
}

} // namespace rackatlas
