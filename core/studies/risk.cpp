#include "core/studies/risk.h"

#include "core/finance/discounting.h"
#include "core/finance/statement.h"
#include "core/studies/scope.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

namespace rackatlas {
namespace {

/// How far each input lies from the plan's value, in the order of Uncertain.
using Changes = std::array<double, uncertainCount>;

class WhatIf {
public:
    WhatIf(const Results& results, ObjectId scope)
        : m_sites(sitesIn(results, scope)), m_terms(results.assumptions->terms)
    {
    }

    bool any(AnyTerm (*of)(const Figures&)) const
    {
        return std::ranges::any_of(m_sites, [of](const auto& site) { return of(site->figures).si() > 0; });
    }

    Outcome operator()(const Changes& changes) const
    {
        const auto change = [&](Uncertain input) { return changes.at(static_cast<std::size_t>(input)); };
        const Shift shift{.hardware = 1 + change(Uncertain::HardwarePrice),
                          .building = 1 + change(Uncertain::BuildingCost),
                          .power = 1 + change(Uncertain::PowerPrice),
                          .upkeep = 1 + change(Uncertain::Upkeep),
                          .leases = 1 + change(Uncertain::Leases),
                          .salePrice = 1 + change(Uncertain::SalePrice),
                          .use = 1 + change(Uncertain::Utilization),
                          .lifeMonths = static_cast<int>(std::lround(12 * change(Uncertain::Life))),
                          .residual = change(Uncertain::Residual)};
        const double discountRate = std::max(0.0, *m_terms.discountRate + change(Uncertain::DiscountRate));

        CashFlow flow(m_terms.horizonMonths());
        for (const auto& site : m_sites)
            addTo(flow, site->figures.books->schedule, m_terms.tax, shift);
        return {steadyCost(shift, discountRate), PresentValues(flow, discountRate).tco(),
                presentValue(flow, discountRate, CashStatement(flow, m_terms).flows(&StatementLine::net))};
    }

private:
    MoneyRate steadyCost(const Shift& shift, double discountRate) const
    {
        std::vector<std::pair<std::pair<int, double>, double>> charges;
        const auto chargeOn = [&](const Outlay& outlay) {
            const std::pair wear(shift.lifeOf(outlay), shift.residualOf(outlay));
            for (const auto& [known, charge] : charges)
                if (known == wear)
                    return charge;
            return charges
                .emplace_back(wear, wear.first == never ? 12 * monthlyRate(discountRate)
                                                        : yearlyCharge(discountRate, wear.first, wear.second))
                .second;
        };
        Money cost;
        Duration hours;
        for (const auto& site : m_sites) {
            const Schedule& schedule = site->figures.books->schedule;
            for (const Outlay& outlay : schedule.outlays)
                cost += outlay.amount() * shift.of(outlay) * chargeOn(outlay);
            for (const Stream& stream : schedule.streams)
                if (stream.until == never && stream.kind != StreamKind::Revenue)
                    (stream.kind == StreamKind::Cost ? cost.si : hours.si) +=
                        stream.yearly.si() * stream.share * shift.of(stream, schedule.utilization);
        }
        return hours > Duration{} ? cost / hours : MoneyRate{};
    }

    std::vector<std::shared_ptr<const SiteResult>> m_sites;
    const FinanceTerms& m_terms;
};

struct Ranges {
    explicit Ranges(const Plan& plan)
    {
        for (std::size_t index = 0; index < uncertainCount; ++index) {
            low.at(index) = setting(plan, plan.finance.ranges.at(index).low);
            high.at(index) = setting(plan, plan.finance.ranges.at(index).high);
        }
    }

    Changes low{};
    Changes high{};
};

/// The finaliser of Steele, Lea and Flood's SplitMix64.
std::uint64_t mixed(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// Each number follows from the seed, the sample and the input alone, so any thread draws the same.
Changes drawn(const Ranges& ranges, std::uint64_t seed, std::size_t sample)
{
    constexpr std::uint64_t stride = 0x9E3779B97F4A7C15U;
    Changes changes{};
    for (std::size_t index = 0; index < uncertainCount; ++index) {
        const std::uint64_t bits = mixed(mixed(seed + stride) + stride * (sample * uncertainCount + index + 1));
        const double uniform = std::ldexp(static_cast<double>(bits >> 11U), -53);
        changes.at(index) = ((bits & 1U) == 0 ? ranges.low : ranges.high).at(index) * (1 - std::sqrt(uniform));
    }
    return changes;
}

std::vector<Outcome> sampled(const WhatIf& whatIf, const Ranges& ranges, const RiskRequest& request,
                             const std::stop_token& stop)
{
    constexpr std::size_t batch = 16;
    std::vector<Outcome> outcomes(static_cast<std::size_t>(request.samples));
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    const auto work = [&] {
        for (std::size_t from = next.fetch_add(batch); from < outcomes.size() && !stop.stop_requested();
             from = next.fetch_add(batch)) {
            const std::size_t end = std::min(from + batch, outcomes.size());
            for (std::size_t sample = from; sample < end; ++sample)
                outcomes[sample] = whatIf(drawn(ranges, request.seed, sample));
            const int count = done += static_cast<int>(end - from);
            if (request.progress)
                request.progress(count);
        }
    };
    const unsigned threads = request.threads > 0 ? request.threads : std::thread::hardware_concurrency();
    std::vector<std::jthread> others;
    for (unsigned count = 1; count < threads; ++count)
        others.emplace_back(work);
    work();
    others.clear();
    return outcomes;
}

template <typename T>
Samples spreadOf(const std::vector<Outcome>& outcomes, T Outcome::* member)
{
    Samples spread{std::vector<double>(outcomes.size())};
    std::ranges::transform(outcomes, spread.values.begin(), [member](const Outcome& one) { return (one.*member).si; });
    std::ranges::sort(spread.values);
    return spread;
}

/// Of the inputs that only some plans have, those that move nothing are left out.
template <typename T>
std::vector<Swinging> tornadoOf(std::vector<Swinging> bars, T Outcome::* member)
{
    const auto widthOf = [member](const Swinging& bar) { return std::abs((bar.high.*member - bar.low.*member).si); };
    std::erase_if(bars, [&](const Swinging& bar) { return bar.input > Uncertain::DiscountRate && widthOf(bar) == 0; });
    std::ranges::stable_sort(bars, std::greater(), widthOf);
    return bars;
}

} // namespace

double Samples::percentile(double share) const
{
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - std::floor(place));
}

double Risk::chanceOfLoss() const
{
    return static_cast<double>(std::ranges::lower_bound(npv.values, 0.0) - npv.values.begin()) / samples;
}

std::optional<Risk> studyRisk(const Results& results, const RiskRequest& request, const std::stop_token& stop)
{
    const WhatIf whatIf(results, request.scope);
    const Ranges ranges(results.plan);
    const std::vector<Outcome> outcomes = sampled(whatIf, ranges, request, stop);
    if (stop.stop_requested())
        return std::nullopt;
    Risk risk{.samples = request.samples,
              .seed = request.seed,
              .usesGpus = whatIf.any([](const Figures& figures) -> AnyTerm { return figures.usedGpuHours; }),
              .hasRevenue = whatIf.any([](const Figures& figures) -> AnyTerm { return figures.revenue; }),
              .planned = whatIf({}),
              .costPerGpuHour = spreadOf(outcomes, &Outcome::costPerGpuHour),
              .tco = spreadOf(outcomes, &Outcome::tco),
              .npv = spreadOf(outcomes, &Outcome::npv)};
    std::vector<Swinging> bars;
    for (std::size_t index = 0; index < uncertainCount; ++index) {
        const auto at = [&](const Changes& ends) {
            Changes changes{};
            changes.at(index) = ends.at(index);
            return whatIf(changes);
        };
        bars.push_back({static_cast<Uncertain>(index), ranges.low.at(index), ranges.high.at(index), at(ranges.low),
                        at(ranges.high)});
    }
    if (risk.usesGpus)
        risk.tornado = tornadoOf(bars, &Outcome::costPerGpuHour);
    if (risk.hasRevenue)
        risk.npvTornado = tornadoOf(bars, &Outcome::npv);
    return risk;
}

} // namespace rackatlas
