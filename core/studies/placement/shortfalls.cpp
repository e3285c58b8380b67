// What a proposal leaves undone, and which limit is at fault.

#include "core/studies/placement/question.h"

#include <algorithm>
#include <numeric>

namespace rackatlas {
namespace {

class Faults {
public:
    Faults(const Question& question, const solver::Solution& solution)
        : m_question(question), m_candidates(question.candidates()), m_units(solution.units)
    {
    }

    Text of(const DemandResult& result) const
    {
        const Demand& demand = result.demand();
        if (m_candidates.empty())
            return ofAmount();
        if (demand.accelerator && demand.accelerator != m_question.stock().accelerator)
            return text(TR("it needs %1 GPUs, which the %2 does not hold"),
                        entry(m_question.asked().plan.catalog.accelerators, *demand.accelerator).listing.title(),
                        m_question.stock().type->listing.title());
        std::vector<std::size_t> inReach;
        Obstacle furthest = Obstacle::Residency;
        for (std::size_t index = 0; index < m_candidates.size(); ++index) {
            const Obstacle obstacle = result.wayTo(m_candidates[index].site).obstacle;
            furthest = std::max(furthest, obstacle);
            if (obstacle == Obstacle::None)
                inReach.push_back(index);
        }
        if (furthest == Obstacle::Residency)
            return text(TR("data residency allows no candidate"));
        if (furthest == Obstacle::Jurisdiction)
            return text(TR("no candidate is under a law that it accepts"));
        if (furthest == Obstacle::Latency)
            return text(TR("no candidate is within the latency limit"));
        const int racks =
            demand.oneFabric ? static_cast<int>((result.needed - 1) / m_question.stock().gpusPerRack) + 1 : 1;
        return among(inReach, racks);
    }

    Text ofAmount() const
    {
        if (m_candidates.empty())
            return text(TR("no site is a candidate"));
        std::vector<std::size_t> all(m_candidates.size());
        std::iota(all.begin(), all.end(), 0);
        return among(all, 1);
    }

private:
    /// Why none of these candidates takes so many more racks.
    Text among(const std::vector<std::size_t>& indices, int racks) const
    {
        std::map<Ceiling, std::vector<std::string>> full;
        bool hasRoom = false;
        for (const std::size_t index : indices) {
            const Prospect& candidate = m_candidates[index];
            if (m_units[index] + racks > candidate.mostRacks && candidate.ceiling != Ceiling::None) {
                full[candidate.ceiling].push_back(candidate.name());
                continue;
            }
            hasRoom = true;
            if (const AskedLimit* limit = brokenByMore(index, racks))
                return text(TR("the %1 of %2 is reached"), text(limit->label), limit->asked);
        }
        if (hasRoom && std::reduce(m_units.begin(), m_units.end()) == m_question.problem().units)
            return text(TR("all that was asked for is placed"));
        if (hasRoom)
            return text(racks > 1 ? TR("no fabric in reach can be made large enough")
                                  : TR("the search stopped before it found room"));
        constexpr std::array words{"",
                                   TR("the grid connection is too small at %1"),
                                   TR("power comes too late at %1"),
                                   TR("land runs out at %1"),
                                   TR("water runs out at %1"),
                                   TR("fabric ports run out at %1"),
                                   TR("the most for one site is reached at %1")};
        Text all;
        for (const auto& [ceiling, names] : full) {
            const Text one = text(words.at(static_cast<std::size_t>(ceiling)), listInWords(names, mostNamedInReason));
            all = *all.pattern ? text("%1; %2", all, one) : one;
        }
        return all;
    }

    const AskedLimit* brokenByMore(std::size_t grows, int racks) const
    {
        for (const AskedLimit& limit : m_question.limits()) {
            double used = 0;
            for (std::size_t index = 0; index < m_candidates.size(); ++index)
                used += m_candidates[index].charge(limit.what).of(m_units[index] + (index == grows ? racks : 0));
            if (used > limit.kept)
                return &limit;
        }
        return nullptr;
    }

    const Question& m_question;
    const std::vector<Prospect>& m_candidates;
    const std::vector<int>& m_units;
};

/// Demands that fall short for the same reason.
struct Group {
    Text why;
    double gpus = 0;
    std::vector<std::string> names;
};

void addTo(std::vector<Group>& groups, const Text& why, const DemandResult& result, double gpus)
{
    const auto known = std::ranges::find(groups, why.english(), [](const Group& group) { return group.why.english(); });
    Group& group = known == groups.end() ? groups.emplace_back(Group{why}) : *known;
    group.gpus += gpus;
    group.names.push_back(result.demand().name);
}

} // namespace

std::vector<Text> shortfallsOf(const Proposal& proposal, const Question& question, const solver::Solution& solution)
{
    const Faults faults(question, solution);
    const solver::Problem& problem = question.problem();
    const bool wantsSpare = question.asked().plan.placement.redundancy.value_or(Spare::None) != Spare::None;
    const std::vector<DemandResult>& demands = proposal.sketch->coverage->demands;
    std::vector<Group> unserved;
    std::vector<Group> unprotected;
    for (std::size_t index = 0; index < demands.size(); ++index) {
        const DemandResult& result = demands[index];
        const solver::Customer& customer = problem.customers[index];
        if (result.unserved() > 0)
            addTo(unserved, faults.of(result), result, result.unserved());
        else if (!wantsSpare || question.droppedSpare() || result.needed == 0)
            continue;
        else if (customer.need == result.needed)
            addTo(unprotected, text(customer.whole ? TR("it is on one fabric") : TR("only one site is in reach")),
                  result, 0);
        else if (std::reduce(solution.flows[index].begin(), solution.flows[index].end()) < customer.need)
            addTo(unprotected, faults.of(result), result, 0);
    }

    std::vector<Text> all;
    if (const int missing = problem.units - std::reduce(solution.units.begin(), solution.units.end()); missing > 0)
        all.push_back(text(TR("%1 GPUs cannot be placed: %2."), countOf(1.0 * missing * question.stock().gpusPerRack),
                           faults.ofAmount()));
    std::ranges::stable_sort(unserved, std::greater(), &Group::gpus);
    for (const Group& group : unserved)
        all.push_back(text(TR("%1 GPUs for %2 stay unserved: %3."), countOf(group.gpus),
                           listInWords(group.names, mostNamedInReason), group.why));
    if (question.droppedSpare())
        all.push_back(text(TR("Redundancy is left out, because its spare GPUs would have kept more demand unserved.")));
    for (const Group& group : unprotected)
        all.push_back(text(TR("%1 may not survive the loss of a site: %2."),
                           listInWords(group.names, mostNamedInReason), group.why));
    return all;
}

} // namespace rackatlas
