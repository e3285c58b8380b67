#include "core/editing/fit.h"

#include "core/editing/fill.h"
#include "core/editing/fixes.h"
#include "core/editing/most_that_fit.h"
#include "core/evaluation/evaluator.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

/// A limit that allows this many racks is taken to set no bound.
constexpr int mostProbed = longestRun;

/// Evaluates one site, and finds the limits and findings of one of its halls.
class Probe {
public:
    Probe(const Plan& plan, ObjectId hall) : m_site(locate(plan, hall).within<Site>()->uid), m_hall(hall) {}

    struct Outcome {
        std::shared_ptr<const SiteResult> site;
        std::vector<Limit> limits;
    };

    Outcome of(const Plan& plan)
    {
        const auto results = m_evaluator.evaluate(plan.withOnly(*plan.site(m_site)));
        Outcome outcome{results->sites.front(), results->hall(m_hall)->limits};
        std::ranges::copy(outcome.site->limits, std::back_inserter(outcome.limits));
        // Space is counted by laying the racks out, and other halls are not the question.
        std::erase_if(outcome.limits, [](const Limit& limit) {
            return limit.state == LimitState::Designed || limit.kind == LimitKind::Space ||
                   limit.kind == LimitKind::Halls;
        });
        return outcome;
    }

    const Finding* findingOf(const Outcome& outcome, LimitKind kind) const
    {
        const auto found = std::ranges::find_if(outcome.site->findings, [&](const Finding& finding) {
            return finding.limit == kind && (isOfSite(kind) || finding.object == m_hall);
        });
        return found == outcome.site->findings.end() ? nullptr : &*found;
    }

    ObjectId ownerOf(LimitKind kind) const { return isOfSite(kind) ? m_site : m_hall; }

private:
    ObjectId m_site;
    ObjectId m_hall;
    Evaluator m_evaluator;
};

/// Finds how many racks each limit allows by trying counts, since network, storage and cooling grow with them in steps.
class Counter {
public:
    /// The plan must hold the rack type.
    Counter(Plan plan, ObjectId hall, std::string rackType, Probe& probe)
        : m_plan(std::move(plan)), m_hall(hall), m_rackType(std::move(rackType)), m_row(m_plan.newId()), m_probe(probe)
    {
    }

    /// The most racks with which the limit's state is none of those before `least`.
    std::optional<int> most(LimitKind kind, LimitState least)
    {
        return mostThatFit(mostProbed, 4, [&](int racks) { return stateWith(racks, kind) >= least; });
    }

private:
    /// The racks stand in one row far from the others, where they narrow no aisle.
    LimitState stateWith(int racks, LimitKind kind)
    {
        auto [found, isNew] = m_tried.try_emplace(racks);
        if (isNew)
            found->second =
                m_probe
                    .of(withChanged<Hall>(m_plan, m_hall,
                                          [&](Hall& hall) {
                                              hall.rows.emplace_back(
                                                  Row{m_row, "", {{0, 2 * farthestOffset}}, {{m_rackType, racks}}});
                                          }))
                    .limits;
        const Limit* limit = findLimit(found->second, kind);
        return limit ? limit->state : LimitState::Within;
    }

    Plan m_plan;
    ObjectId m_hall;
    std::string m_rackType;
    ObjectId m_row;
    Probe& m_probe;
    std::map<int, std::vector<Limit>> m_tried;
};

FitLine spaceLine(const Plan& plan, ObjectId hall, const std::string& rackType, int count, const Library& library)
{
    const int room = roomIn(plan, hall, rackType, library);
    const auto racks = [](const char* label, int number, const char* note) {
        return AnyTerm{steps::leaf(label, number, Measure::Count, Origin::Drawn, note)};
    };
    FitLine line{limitOf(LimitKind::Space, racks(TR("Racks asked about"), count, ""),
                         racks(TR("Racks that the free floor holds"), room,
                               TR("In new rows and at the ends of those that stand, with their aisles")),
                         1),
                 room, hall};
    if (count > room)
        line.message = text(TR("The free floor holds %1 of the %2 racks. Take rows out, or ask for fewer."),
                            countOf(room), countOf(count));
    return line;
}

void showType(FitLine& line, const std::string& rackType, const Catalog& catalog)
{
    Limit& limit = line.limit;
    const auto own = std::ranges::find(limit.byType, rackType, &TypeUse::rackType);
    if (own != limit.byType.end() && own->state == limit.state) {
        limit.used = own->used;
        limit.capacity = own->capacity;
        return;
    }
    const auto shown =
        std::ranges::find(limit.byType, limit.used.step, [](const TypeUse& use) { return use.used.step; });
    if (shown != limit.byType.end())
        line.otherType = entry(catalog.rackTypes, shown->rackType).listing.title();
}

Verdict verdictOf(const std::vector<Limit>& limits)
{
    const auto any = [&](LimitState state) { return std::ranges::count(limits, state, &Limit::state) > 0; };
    if (any(LimitState::Over))
        return Verdict::No;
    return any(LimitState::Unknown) ? Verdict::Unknown : Verdict::Yes;
}

/// The fixes are made one after the other, the site's last, since each may change what the next must do.
void addWorks(Fit& fit, Probe& probe, const Library& library)
{
    std::ranges::sort(fit.lines, {}, [](const FitLine& line) { return line.limit.kind; });
    fit.withWorks = fit.withRacks;
    Probe::Outcome now = probe.of(fit.withWorks);
    const auto isBroken = [&](LimitKind kind) {
        const Limit* limit = findLimit(now.limits, kind);
        return limit && limit->state != LimitState::Within;
    };
    for (FitLine& line : fit.lines) {
        const Finding* finding = probe.findingOf(now, line.limit.kind);
        if (!finding || !finding->fix || line.limit.kind == LimitKind::Space)
            continue;
        line.fix = finding->fix;
        fit.cost += *finding->fix->cost;
        fit.withWorks = applyFix(fit.withWorks, finding->object, *finding->fix, library);
        now = probe.of(fit.withWorks);
        for (FitLine& other : fit.lines)
            if (other.limit.kind > line.limit.kind && other.limit.state != LimitState::Within && !other.liftedWith &&
                !isBroken(other.limit.kind))
                other.liftedWith = line.limit.kind;
    }
    now.limits.push_back(fit.lines.front().limit);
    fit.afterWorks = verdictOf(now.limits);
}

} // namespace

Fit willItFit(const Plan& plan, ObjectId hall, const std::string& rackType, int count, const Library& library)
{
    if (!locate(plan, hall).as<Hall>())
        throw InputError(text(TR("the hall no longer exists")));
    if (const Site& site = *locate(plan, hall).within<Site>(); isRented(site.heldAs()))
        throw InputError(
            text(TR("the GPUs of %1 are rented, so what fits there is the provider's concern"), site.name));
    Plan stocked = plan;
    adopt(stocked, catalog_key::rackTypes, rackType, library.catalog);
    if (entry(stocked.catalog.rackTypes, rackType).role != RackRole::Compute)
        throw InputError(text(TR("\"%1\" only reserves floor, and is not a compute rack"), excerpt(rackType)));

    Fit fit{.withRacks = fill(plan, hall, rackType, count, library).plan};
    Probe probe(plan, hall);
    Counter counter(stocked, hall, rackType, probe);
    const Probe::Outcome outcome = probe.of(fit.withRacks);
    fit.lines.push_back(spaceLine(plan, hall, rackType, count, library));
    fit.racks = fit.lines.front().racks.value_or(0);
    std::vector<Limit> all{fit.lines.front().limit};
    double tightest = 0;
    for (const Limit& limit : outcome.limits) {
        if (limit.kind == LimitKind::RackUnits && limit.state == LimitState::Within &&
            entry(stocked.catalog.rackTypes, rackType).devices.empty())
            continue; // it is about other racks
        FitLine& line = fit.lines.emplace_back(
            FitLine{limit, counter.most(limit.kind, LimitState::Within), probe.ownerOf(limit.kind)});
        showType(line, rackType, stocked.catalog);
        if (const Finding* finding = probe.findingOf(outcome, limit.kind)) {
            line.field = finding->field;
            line.object = finding->object;
            line.message = finding->message;
        }
        const std::optional<int> allowed = counter.most(limit.kind, LimitState::Unknown);
        if (allowed && (*allowed < fit.racks || (*allowed == fit.racks && line.limit.share() > tightest))) {
            fit.racks = *allowed;
            fit.binding = limit.kind;
            tightest = line.limit.share();
        }
        all.push_back(limit);
    }
    fit.verdict = verdictOf(all);
    fit.overAlready = verdictOf(probe.of(plan).limits) == Verdict::No;
    addWorks(fit, probe, library);
    std::ranges::stable_sort(fit.lines, {}, [&](const FitLine& line) {
        return std::tuple(line.limit.state, line.limit.kind != fit.binding, line.racks.value_or(mostProbed));
    });
    return fit;
}

} // namespace rackatlas
