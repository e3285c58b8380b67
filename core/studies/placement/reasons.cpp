// Why each candidate won or lost.

#include "core/model/month_amount.h"
#include "core/studies/placement/question.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

Amount money(double si)
{
    return {si, Measure::Money};
}

/// A loser in a winner's place, for as many racks as it can stand in for.
struct Takeover {
    std::size_t from = 0;
    int racks = 0;
    double extra = 0;
    double haul = 0;
    const AskedLimit* breaks = nullptr;
};

class Reasons {
public:
    Reasons(const Question& question, const solver::Solution& solution)
        : m_question(question),
          m_candidates(question.candidates()),
          m_problem(question.problem()),
          m_demands(question.before().demands),
          m_units(solution.units),
          m_size(question.stock().gpusPerRack),
          m_flows(m_candidates.size(), std::vector(m_demands.size(), -1.0))
    {
        for (std::size_t demand = 0; demand < m_demands.size(); ++demand) {
            const std::vector<solver::Arc>& arcs = m_problem.customers[demand].arcs;
            for (std::size_t arc = 0; arc < arcs.size(); ++arc)
                if (arcs[arc].facility < m_candidates.size())
                    m_flows[arcs[arc].facility][demand] = solution.flows[demand][arc];
        }
    }

    Text whyWon(std::size_t index) const
    {
        const Prospect& candidate = m_candidates[index];
        Text why = mainReason(index);
        if (m_units[index] < candidate.mostRacks || candidate.ceiling == Ceiling::None)
            return why;
        return text(TR("%1 It can take no more: %2."), why, ceilingInWords(candidate));
    }

    std::optional<Takeover> bestTakeover(std::size_t loser) const
    {
        std::optional<Takeover> best;
        const auto rank = [](const Takeover& one) { return std::pair(one.breaks != nullptr, one.extra / one.racks); };
        for (std::size_t winner = 0; winner < m_candidates.size(); ++winner)
            if (const Takeover one = takeover(loser, winner); one.racks > 0 && (!best || rank(one) < rank(*best)))
                best = one;
        return best;
    }

    Text whyLost(std::size_t index, const std::optional<Takeover>& best) const
    {
        const Prospect& candidate = m_candidates[index];
        if (candidate.mostRacks == 0)
            return text(TR("It has no room for a rack: %1."), ceilingInWords(candidate));
        if (!best)
            return whyNoTakeover(index);
        const Text taking =
            text(TR("Taking over %1 GPUs from %2"), countOf(best->racks * m_size), m_candidates[best->from].name());
        if (best->breaks)
            return text(TR("%1 would break the %2."), taking, text(best->breaks->label));
        const double noise = 1e-4 * best->racks * eachAt(best->from);
        if (best->extra < -noise)
            return text(TR("%1 would save %2 a year, which the search had not found when it stopped."), taking,
                        money(-best->extra));
        if (best->extra <= noise)
            return text(TR("%1 would cost the same."), taking);
        return text(TR("%1 would cost %2 more a year, mainly %3."), taking, money(best->extra),
                    mainCause(index, *best));
    }

private:
    double eachAt(std::size_t index) const { return m_candidates[index].charge(Brought::Cost).each; }
    bool reaches(std::size_t index, std::size_t demand) const { return m_flows[index][demand] >= 0; }

    Text ceilingInWords(const Prospect& candidate) const
    {
        const Site& site = *candidate.now->site;
        const PlacementSettings& asked = m_question.asked().plan.placement;
        switch (candidate.ceiling) {
        case Ceiling::Power:
            if (site.contract())
                return text(TR("the power that it has contracted is used up"));
            return text(candidate.mostRacks > 0 || *candidate.now->figures.gpus > 0
                            ? TR("its %1 from the grid is used up, with cooling and losses")
                            : TR("it has only %1 of power"),
                        amount(candidate.sample.contracted));
        case Ceiling::PowerDate:
            return site.powerReady > asked.by
                       ? text(TR("its power comes in %1, after %2"), monthAmount(site.powerReady.value_or(YearMonth())),
                              monthAmount(asked.by.value_or(YearMonth())))
                       : text(TR("further power comes after %1"), monthAmount(asked.by.value_or(YearMonth())));
        case Ceiling::Land:
            return text(TR("its parcel has no more room for halls"));
        case Ceiling::Water:
            return text(TR("its water supply is used up"));
        case Ceiling::Fabric:
            return text(TR("its fabric has no more ports"));
        case Ceiling::SiteShare:
            return text(TR("one site may get %1 of the racks"), Amount{asked.siteShare.value_or(1), Measure::Share});
        default:
            return text(TR("it has as many halls as a site can have"));
        }
    }

    /// Of the candidates with cheaper racks, those that reach a demand; with none, all.
    std::vector<std::size_t> cheaperThan(std::size_t index, const std::optional<std::size_t>& demand = {}) const
    {
        std::vector<std::size_t> found;
        for (std::size_t other = 0; other < m_candidates.size(); ++other)
            if (eachAt(other) < eachAt(index) && m_candidates[other].mostRacks > 0 &&
                (!demand || reaches(other, *demand)))
                found.push_back(other);
        std::ranges::sort(found, {}, [this](std::size_t other) { return eachAt(other); });
        return found;
    }

    /// The demands that it serves, the largest first.
    std::vector<std::size_t> servedBy(std::size_t index) const
    {
        std::vector<std::size_t> served;
        for (std::size_t demand = 0; demand < m_demands.size(); ++demand)
            if (m_flows[index][demand] > 0)
                served.push_back(demand);
        std::ranges::stable_sort(served, std::greater(), [&](std::size_t demand) { return m_flows[index][demand]; });
        return served;
    }

    Text mainReason(std::size_t index) const
    {
        const Amount each = money(eachAt(index) / m_size);
        const std::vector<std::size_t> cheaper = cheaperThan(index);
        if (cheaper.empty())
            return text(TR("A GPU costs the least here, %1 a year."), each);
        const std::size_t cheapest = cheaper.front();
        const Amount premium{std::max(1.0, std::round(1000 * (eachAt(index) / eachAt(cheapest) - 1))) / 1000,
                             Measure::Share};
        const std::vector<std::size_t> served = servedBy(index);
        std::vector<std::string> alone;
        double forThose = 0;
        bool byLaw = false;
        bool roomElsewhere = false;
        const auto hasRoom = [this](std::size_t other) { return m_units[other] < m_candidates[other].mostRacks; };
        for (const std::size_t demand : served) {
            const std::vector<std::size_t> rivals = cheaperThan(index, demand);
            roomElsewhere = roomElsewhere || std::ranges::any_of(rivals, hasRoom);
            if (!rivals.empty())
                continue;
            byLaw = alone.empty() ? m_demands[demand].wayTo(m_candidates[cheapest].site).obstacle < Obstacle::Latency
                                  : byLaw;
            alone.push_back(m_demands[demand].demand().name);
            forThose += m_flows[index][demand];
        }
        const Text dearer = text(TR("A GPU costs %1 more than at %2"), premium, m_candidates[cheapest].name());
        if (!alone.empty()) {
            Text why = text(byLaw ? TR("%1, but no cheaper candidate may serve %2.")
                                  : TR("%1, but no cheaper candidate is near enough to %2."),
                            dearer, listInWords(alone, mostNamedInReason));
            if (forThose >= 0.75 * m_units[index] * m_size)
                return why;
            return text(roomElsewhere
                            ? TR("%1 That takes %2 of its GPUs, and the rest cost no more here once it is open.")
                            : TR("%1 That takes %2 of its GPUs, and the cheaper candidates have no room for the rest."),
                        why, countOf(forThose));
        }
        if (!roomElsewhere && (!served.empty() || std::ranges::none_of(cheaper, hasRoom)))
            return text(served.empty() ? TR("%1, but the cheaper candidates are full.")
                                       : TR("%1, but the cheaper candidates in reach of its demand are full."),
                        dearer);
        return text(TR("%1, but moving its racks would save less than it costs in teams, part-used racks and limits."),
                    dearer);
    }

    Takeover takeover(std::size_t loser, std::size_t winner) const
    {
        if (m_units[winner] == 0)
            return {};
        double stays = 0;
        double moves = 0;
        double haul = 0;
        for (const std::size_t demand : servedBy(winner)) {
            const double flow = m_flows[winner][demand];
            const DemandResult& result = m_demands[demand];
            (reaches(loser, demand) ? moves : stays) += flow;
            if (reaches(loser, demand))
                haul += flow * (result.haulTo(m_candidates[loser].site) - result.haulTo(m_candidates[winner].site)).si;
        }
        const double kept = std::ceil(std::max(0.0, stays - m_problem.facilities[winner].standing) / m_size);
        Takeover one{winner, std::min(m_units[winner] - static_cast<int>(kept), m_candidates[loser].mostRacks)};
        const auto change = [&](Brought what) {
            const solver::Charge& leaving = m_candidates[winner].charge(what);
            return m_candidates[loser].charge(what).of(one.racks) + leaving.of(m_units[winner] - one.racks) -
                   leaving.of(m_units[winner]);
        };
        one.haul = moves > 0 ? haul * std::min(1.0, one.racks * m_size / moves) : 0;
        one.extra = change(Brought::Cost) + one.haul;
        for (const AskedLimit& limit : m_question.limits()) {
            double used = change(limit.what);
            for (std::size_t index = 0; index < m_candidates.size(); ++index)
                used += m_candidates[index].charge(limit.what).of(m_units[index]);
            one.breaks = used > limit.kept ? &limit : one.breaks;
        }
        return one;
    }

    Text mainCause(std::size_t index, const Takeover& one) const
    {
        const Prospect& loser = m_candidates[index];
        const Prospect& winner = m_candidates[one.from];
        const auto more = [&](Brought what) {
            return one.racks * (loser.charge(what).each - winner.charge(what).each);
        };
        const double opening = one.extra - one.haul - more(Brought::Cost);
        const double largest = std::max({more(Brought::Energy), more(Brought::Building), opening, one.haul,
                                         more(Brought::Cost) - more(Brought::Energy) - more(Brought::Building)});
        const Sample& own = loser.sample;
        const Sample& other = winner.sample;
        if (largest == opening)
            return text(TR("for opening it, which takes %1 a year"), money(loser.charge(Brought::Cost).fixed));
        if (largest == one.haul)
            return text(TR("for carrying the data further"));
        if (largest == more(Brought::Building))
            return text(TR("for its building or its lease"));
        if (largest != more(Brought::Energy) || own.powerPrice <= EnergyPrice{} || other.powerPrice <= EnergyPrice{})
            return text(TR("for staff, upkeep and rent"));
        return own.powerPrice / other.powerPrice >= own.pue / other.pue
                   ? text(TR("for power at %1 against %2"), amount(own.powerPrice), amount(other.powerPrice))
                   : text(TR("for cooling, with a PUE of %1 against %2"), amount(own.pue), amount(other.pue));
    }

    Text whyNoTakeover(std::size_t index) const
    {
        if (std::ranges::all_of(m_units, [](int racks) { return racks == 0; }))
            return text(TR("No racks are added."));
        bool reachesAny = false;
        for (std::size_t demand = 0; demand < m_demands.size(); ++demand)
            reachesAny = reachesAny || reaches(index, demand);
        return text(
            reachesAny
                ? TR("The demand that it can reach is served without it, and the winners serve demand that it cannot.")
                : TR("It may serve no demand: all is too far away, must stay in other countries, or needs other "
                     "GPUs."));
    }

    const Question& m_question;
    const std::vector<Prospect>& m_candidates;
    const solver::Problem& m_problem;
    const std::vector<DemandResult>& m_demands;
    const std::vector<int>& m_units;
    double m_size;
    /// By candidate and demand; negative where it may not serve it.
    std::vector<std::vector<double>> m_flows;
};

} // namespace

void explain(Proposal& proposal, const Question& question, const solver::Solution& solution)
{
    const Reasons reasons(question, solution);
    for (Placed& placed : proposal.sites)
        placed.why = text(TR("It is not a candidate."));
    double least = solver::unlimited;
    for (std::size_t index = 0; index < question.candidates().size(); ++index) {
        Placed& placed = proposal.sites[question.candidates()[index].site];
        if (placed.racks > 0) {
            placed.why = reasons.whyWon(index);
            continue;
        }
        const std::optional<Takeover> best = reasons.bestTakeover(index);
        placed.why = reasons.whyLost(index, best);
        if (!best || best->breaks)
            continue;
        placed.regret = Money{best->extra};
        if (best->extra / best->racks < least)
            std::tie(least, proposal.runnerUp) = std::pair(best->extra / best->racks, placed.site);
    }
    proposal.shortfalls = shortfallsOf(proposal, question, solution);
    proposal.explained = true;
}

} // namespace rackatlas
