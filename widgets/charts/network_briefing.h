#pragma once

// What there is to say about fabrics, jobs and links. The Network page and the report both show it, so they agree.

#include "widgets/charts/ledger.h"
#include "widgets/charts/network_focus.h"

namespace rackatlas {

/// What the fabric is and costs. The focus must have a site.
Briefing fabricAnswer(const NetworkFocus& focus);

/// Whether the job's sites can train as one, or else what the links give the two ends.
Briefing linksAnswer(const NetworkFocus& focus);

/// The answer and its detail alone: whether the job's sites can train as one, or else what the fabric is and costs.
Briefing networkAnswer(const NetworkFocus& focus);

// Each part has at least one chapter. One of words alone, without a title, says what to add. The comparisons are left
// out while their studies are empty.

std::vector<Chapter> fabricChapters(const NetworkFocus& focus, std::span<const FabricCase> study, Ledger& ledger);
std::vector<Chapter> trainingChapters(const NetworkFocus& focus, Ledger& ledger);
std::vector<Chapter> linkChapters(const NetworkFocus& focus, std::span<const std::shared_ptr<const JobResult>> splits,
                                  Ledger& ledger, Reader reader = Reader::AtTheWindow);

struct SiteFabric {
    const SiteResult* site = nullptr;
    const Fabric* fabric = nullptr;
};

/// Those that join GPUs, in the plan's order.
std::vector<SiteFabric> fabricsOf(const Results& results);

/// The Datum::key of the tables' buttons. The choice is the key of a FabricOption, the key of a way to split, and for
/// a link anything.
namespace network_action {
inline constexpr const char* useFabric = "use_fabric";
inline constexpr const char* useSplit = "use_split";
inline constexpr const char* cut = "cut";
inline constexpr const char* restore = "restore";
} // namespace network_action

// What the parts share.

/// What the job has been found to lack, the worst first; empty if nothing.
QString findingsOf(const JobResult& job);

/// "405B takes 31.2 days on 73,728 GPUs…", or why it does not finish.
QString jobInWords(const JobResult& job);

/// One of reported(), by its key.
KeyFigure jobFigure(const JobResult& job, std::string_view key, Ledger& ledger);

/// The round trips between the focus' ends and the sites nearest to them.
Chart latencyMatrix(const NetworkFocus& focus, Ledger& ledger);

/// Efficiency against bandwidth, for a job of several sites that has a layout.
Chart efficiencyCurve(const JobResult& job, Ledger& ledger);

} // namespace rackatlas
