#pragma once

// A plan's question of placement as the solver's problem, and the solver's answer as a proposal.

#include "core/evaluation/coverage.h"
#include "core/studies/placement/candidates.h"

#include <map>

namespace rackatlas {

struct AskedLimit {
    Brought what = Brought::Capex;
    /// As it was typed, and as the solver is told.
    Amount asked;
    double kept = 0;
    const char* label = "";
};

/// The problem's first facilities are the candidates', in their order, and its customers are the plan's demands.
class Question {
public:
    /// With `anyLatency`, the candidates are costed for questions whose limits differ from the plan's.
    Question(std::shared_ptr<const Results> asked, const Library& library, bool anyLatency = false);

    /// For a plan that differs in its demand alone, or has further sites at the end.
    void askOf(std::shared_ptr<const Results> asked);

    /// A first solution that keeps every limit and ceiling when its sites are evaluated. Where a straight line erred,
    /// the problem is tightened.
    solver::Solution firstSolution();

    /// Whether it keeps them.
    bool holds(const solver::Solution& solution);

    Proposal proposalOf(const solver::Solution& solution);

    const solver::Problem& problem() const { return m_problem; }
    /// For so many GPUs of each demand, with no latency limit.
    solver::Problem problemAtAnyDistance(const solver::Solution& served) const;

    const Results& asked() const { return *m_asked; }
    const Stockpile& stock() const { return m_stock; }
    const std::vector<Prospect>& candidates() const { return m_candidates; }
    const std::vector<AskedLimit>& limits() const { return m_limits; }
    /// With the GPUs that are live in time.
    const Coverage& before() const { return m_before; }
    /// Redundancy was asked for, and given up because it would have left demand unserved.
    bool droppedSpare() const { return m_droppedSpare; }

private:
    void pose();
    solver::Customer customerOf(const DemandResult& result, bool anyDistance) const;
    int racksAsked(const std::vector<Prospect>& costed) const;
    void evaluate(const solver::Solution& solution);
    const std::shared_ptr<const SiteResult>& grown(std::size_t candidate, int racks) const;
    double added(Brought what, const solver::Solution& solution) const;
    /// Gives whether anything was broken.
    bool tightenFor(const solver::Solution& solution);
    solver::Solution settled();
    Coverage coverageWith(const solver::Solution& solution);
    Results sketchOf(const solver::Solution& solution);

    std::shared_ptr<const Results> m_asked;
    const Library* m_library;
    Stockpile m_stock;
    int m_mostRacks = 0;
    std::vector<Prospect> m_costed;
    /// With what this question has taken off their ceilings.
    std::vector<Prospect> m_candidates;
    std::vector<AskedLimit> m_limits;
    Coverage m_before;
    /// What each facility holds or would hold.
    std::vector<GpuPool> m_pools;
    Spare m_spare = Spare::None;
    bool m_droppedSpare = false;
    solver::Problem m_problem;
    /// By candidate and racks.
    std::map<std::pair<std::size_t, int>, std::shared_ptr<const SiteResult>> m_grown;
};

/// Adds the reasons, the shortfalls and the runner-up.
void explain(Proposal& proposal, const Question& question, const solver::Solution& solution);
std::vector<Text> shortfallsOf(const Proposal& proposal, const Question& question, const solver::Solution& solution);

/// Of the sites or demands in one of their sentences.
inline constexpr std::size_t mostNamedInReason = 3;

} // namespace rackatlas
