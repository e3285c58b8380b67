#include "core/evaluation/coverage.h"
#include "core/model/month_amount.h"
#include "core/model/tree.h"

#include <algorithm>

namespace rackatlas {
namespace {

Amount delay(Duration time)
{
    return {time.si, Measure::Delay};
}

class DemandCheck {
public:
    DemandCheck(const DemandResult& result, std::vector<Finding>& findings)
        : m_result(result), m_demand(result.demand()), m_findings(findings)
    {
    }

    void checkService(const Coverage& coverage)
    {
        if (m_result.unserved() <= 0)
            return;
        const Text what = m_result.served > 0 ? text(TR("%1 of its %2 GPUs are unserved"), countOf(m_result.unserved()),
                                                     countOf(m_result.needed))
                                              : text(TR("All its %1 GPUs are unserved"), countOf(m_result.needed));
        const Text why = whyUnserved(m_result, coverage);
        add("demand-unserved", m_demand.firm ? Severity::Error : Severity::Warning, memberBehind(m_result.obstacle),
            coverage.month ? text(TR("%1 in %2: %3."), what, monthAmount(*coverage.month), why)
                           : text(TR("%1: %2."), what, why));
    }

    void checkGrowth()
    {
        if (*m_result.need->growth != 0 && !m_result.need->growsFrom)
            add("demand-growth", Severity::Warning, &m_demand.from,
                text(TR("Its growth has no month to count from, and is left out. Give it a first month.")));
    }

    void checkInference(const Inference& inference)
    {
        const InferenceSettings& settings = m_demand.inference;
        if (inference.guessed)
            add("gpu-memory", Severity::Unknown, &m_demand.accelerator,
                text(TR(
                    "The catalogue lacks the memory of this GPU or its bandwidth, so an H100's stand in. Type them on "
                    "the Hardware page.")));
        if (!inference.fits) {
            add("gpu-memory", Severity::Error, &m_demand.accelerator,
                text(TR("The model and one request do not fit in 64 GPUs. Choose a GPU with more memory, or a smaller "
                        "model.")));
            return;
        }
        if (*inference.perToken > *inference.perTokenTarget)
            add("token-time", Severity::Error, &settings.perToken,
                text(TR("Even one request alone takes %1 for each token, against a target of %2. Choose a faster GPU "
                        "or a "
                        "smaller model, or allow longer."),
                     delay(*inference.perToken), delay(*inference.perTokenTarget)));
        if (*inference.firstToken >= *inference.firstTokenTarget)
            add("token-time", Severity::Error, &settings.firstToken,
                text(TR("The first token takes %1 before any round trip, against a target of %2. Shorten the prompts, "
                        "choose "
                        "a faster GPU, or allow longer."),
                     delay(*inference.firstToken), delay(*inference.firstTokenTarget)));
    }

private:
    const void* memberBehind(Obstacle obstacle) const
    {
        const std::array<const void*, 6> members{
            nullptr,          &m_demand.accelerator, &m_demand.countries, &m_demand.jurisdictions,
            &m_demand.maxRtt, &m_demand.oneFabric};
        return obstacle < Obstacle::Full ? members.at(static_cast<std::size_t>(obstacle)) : nullptr;
    }

    void add(std::string_view code, Severity severity, const void* member, Text message)
    {
        m_findings.push_back({code,
                              severity,
                              m_demand.uid,
                              "demand/" + escapedName(m_demand.name),
                              std::move(message),
                              {},
                              member ? &Demand::schema().fieldOf(&m_demand, member) : nullptr});
    }

    const DemandResult& m_result;
    const Demand& m_demand;
    std::vector<Finding>& m_findings;
};

/// The most that one fabric in reach joins, or has free.
double largestInReach(const DemandResult& result, const Coverage& coverage, bool onlyFree)
{
    double most = 0;
    for (const GpuPool& pool : coverage.pools)
        if (result.mayUse(pool))
            most = std::max(most, std::min(pool.joined, pool.gpus - (onlyFree ? pool.used : 0)));
    return most;
}

} // namespace

Text whyUnserved(const DemandResult& result, const Coverage& coverage)
{
    const Demand& demand = result.demand();
    if (!result.nearest)
        return result.obstacle == Obstacle::None ? Text() : text(TR("no site has GPUs"));
    const std::string& site = coverage.sites[*result.nearest]->name;
    const Text gpus = demand.accelerator
                          ? text(TR("%1 GPUs"),
                                 entry(coverage.assumptions->catalog.accelerators, *demand.accelerator).listing.title())
                          : text(TR("GPUs"));
    switch (result.obstacle) {
    case Obstacle::GpuType:
        return text(TR("no site has %1"), gpus);
    case Obstacle::Residency:
        return text(TR("its data must stay in %1, where no site has %2"), demand.countries, gpus);
    case Obstacle::Jurisdiction:
        return text(TR("it accepts the law of %1 alone, and other law reaches each site that has %2 for it"),
                    demand.jurisdictions, gpus);
    case Obstacle::Latency:
        return text(demand.countries.empty() && demand.jurisdictions.empty()
                        ? TR("the nearest site with %1, %2, is %3 away, and the limit is %4")
                        : TR("the nearest site with %1 that it may use, %2, is %3 away, and the limit is %4"),
                    gpus, site, delay(result.wayTo(*result.nearest).rtt), delay(*result.need->rttLimit));
    case Obstacle::OneFabric:
        return text(TR("the largest fabric in reach joins %1 %2"), countOf(largestInReach(result, coverage, false)),
                    gpus);
    default:
        return demand.oneFabric ? text(TR("the most that one fabric in reach has free is %1 %2"),
                                       countOf(largestInReach(result, coverage, true)), gpus)
                                : text(TR("all %1 in reach are taken; the nearest are at %2"), gpus, site);
    }
}

void checkCoverage(const Coverage& coverage, std::vector<Finding>& findings)
{
    for (const DemandResult& result : coverage.demands) {
        DemandCheck check(result, findings);
        check.checkService(coverage);
        check.checkGrowth();
        if (result.need->inference)
            check.checkInference(*result.need->inference);
    }
}

} // namespace rackatlas
