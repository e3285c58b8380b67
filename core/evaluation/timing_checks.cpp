#include "core/evaluation/checks.h"
#include "core/model/tree.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::string_view beforePower = "racks-before-power";
constexpr std::string_view beforeHall = "racks-before-hall";
constexpr std::string_view constructionTime = "construction-time";
constexpr std::string_view noStart = "no-start";
constexpr std::string_view afterHorizon = "after-horizon";
constexpr std::string_view overCommitment = "over-commitment";
constexpr std::string_view unusedCommitment = "unused-commitment";
constexpr std::string_view bookValueUnused = "book-value";

/// More would bury the other findings.
constexpr std::size_t mostWaits = 20;

/// The racks of one delivery that cannot go live when they arrive.
struct Wait {
    const Batch* first = nullptr;
    double racks = 0;
    double gpus = 0;
    Money monthly;
    Money inAll;
    int soonest = never;
    int latest = always;
    bool forPower = false;
};

class TimingCheck {
public:
    explicit TimingCheck(SiteResult& result)
        : m_result(result),
          m_site(*result.site),
          m_rollout(*result.rollout),
          m_terms(result.assumptions->terms),
          m_calendar(m_terms.calendar)
    {
    }

    void run()
    {
        checkWaits();
        checkStart();
        checkConstruction();
        checkHorizon();
        checkBookValues();
        if (const Offer* offer = m_site.contract(); offer && m_result.costs.contract)
            checkCommitment(*offer, *m_result.costs.contract);
    }

private:
    Text dateOf(int monthOfPlan) const { return m_calendar.inWords(monthOfPlan); }
    static Amount lengthOf(int months) { return {(months * month).si, Measure::Months}; }

    /// What the site's IT equipment costs in a year while it does nothing.
    Term<Money> idleCostOfIt() const
    {
        const SiteCosts& costs = m_result.costs;
        const CapitalCost& annual = m_result.figures.ownership.annualCapital;
        const Term<Money> capital = annual.compute + annual.network + annual.storage;
        return named(TR("IT capital and upkeep a year"), capital + costs.maintenance.it + costs.insurance.it);
    }

    std::vector<Wait> waits(Money monthly) const
    {
        const ComputeLoad& load = m_result.load;
        std::vector<Wait> all;
        for (const Batch& batch : m_rollout.batches) {
            if (batch.waits() == 0 || !batch.datedBy)
                continue;
            const auto found =
                std::ranges::find(all, batch.datedBy, [](const Wait& wait) { return wait.first->datedBy; });
            Wait& wait = found == all.end() ? all.emplace_back(Wait{&batch}) : *found;
            const Money cost =
                monthly * (*load.price > Money{} ? batch.price / *load.price : batch.racks / load.allRacks());
            wait.racks += batch.racks;
            wait.gpus += batch.gpus;
            wait.monthly += cost;
            wait.inAll += cost * batch.waits();
            wait.soonest = std::min(wait.soonest, batch.when.live);
            wait.latest = std::max(wait.latest, batch.when.live);
            wait.forPower |= batch.powered == batch.when.live;
        }
        return all;
    }

    void checkWaits()
    {
        const char* label = TR("Cost of a month's slip");
        if (std::ranges::none_of(m_rollout.batches,
                                 [](const Batch& batch) { return batch.datedBy && batch.waits() > 0; })) {
            m_result.figures.slipCost = zero<Money>(label, TR("No rack arrives before it can go live."));
            return;
        }
        const Term<Money> yearly = idleCostOfIt();
        const std::vector<Wait> all = waits(*yearly / 12);
        Money monthly;
        for (const Wait& wait : all)
            monthly += wait.monthly;
        const Term<double> share = worked(
            TR("Share of the racks that wait"), monthly > Money{} ? 12 * monthly / *yearly : 0,
            TR("By price, those that arrive before their power or their hall."), m_rollout.inputs, Measure::Share);
        m_result.figures.slipCost = named(label, yearly * share / literal(12));
        for (const Wait& wait : std::span(all).first(std::min(all.size(), mostWaits)))
            reportWait(wait);
    }

    /// What a month of their work would have been worth.
    Text forgoneBy(const Wait& wait) const
    {
        const Figures& figures = m_result.figures;
        const double share = wait.gpus > 0 ? wait.gpus / *figures.gpus / 12 : 0;
        if (share == 0 || *m_result.utilization == 0)
            return {};
        if (*figures.revenue > Money{})
            return text(TR(" They also miss %1 of revenue a month."), amount(*figures.revenue * share));
        return text(TR(" Renting their GPU-hours meanwhile would cost %1 a month."),
                    amount(*figures.fullRent * *m_result.utilization * share));
    }

    void reportWait(const Wait& wait)
    {
        const Batch& batch = *wait.first;
        const int delivered = batch.when.delivered;
        const Amount longest = lengthOf(wait.latest - std::max(delivered, 0));
        const Text racks = std::ceil(wait.racks) == 1
                               ? text(TR("A rack arrives in %1"), dateOf(delivered))
                               : text(TR("%1 racks arrive in %2"), countOf(std::ceil(wait.racks)), dateOf(delivered));
        const char* power = m_site.contract() ? TR("the contracted power") : TR("the power");
        const Text cause = text(!wait.forPower ? TR("the hall") : power);
        const Text when =
            wait.soonest == wait.latest
                ? text(TR("%1, and %2 comes in %3: a wait of %4"), racks, cause, dateOf(wait.latest), longest)
                : text(TR("%1, and %2 comes from %3 to %4: a wait of up to %5"), racks, cause, dateOf(wait.soonest),
                       dateOf(wait.latest), longest);
        Finding& finding = report(m_result, wait.forPower ? beforePower : beforeHall, Severity::Warning,
                                  text(TR("%1. Each month's slip costs %2 in capital and upkeep, %3 in all.%4 Deliver "
                                          "later, or bring %5 forward."),
                                       when, amount(wait.monthly), amount(wait.inAll), forgoneBy(wait), cause));
        const Schema* schema = &Site::schema();
        bool inherits = false;
        if (batch.hall && batch.datedBy != m_site.uid) {
            const Hall& hall = *m_site.halls[*batch.hall];
            const auto row = std::ranges::find(hall.rows, batch.datedBy,
                                               [](const Shared<Row>& one) { return std::optional(one->uid); });
            const bool isRow = row != hall.rows.end();
            finding.object = isRow ? (*row)->uid : hall.uid;
            finding.subject += "/halls/" + escapedName(hall.name) + (isRow ? "/rows/" + escapedName((*row)->name) : "");
            schema = isRow ? &Row::schema() : &Hall::schema();
            inherits = m_site.delivery || (isRow && hall.delivery);
        }
        finding.field = schema->field("delivery");
        const std::string latest = dateOf(wait.latest).english();
        const bool someAreOnTime = std::ranges::any_of(m_rollout.batches, [&](const Batch& other) {
            return other.datedBy == batch.datedBy && other.racks > 0 && other.waits() == 0;
        });
        if ((wait.soonest != wait.latest || someAreOnTime) && !inherits && !m_site.hasProvider())
            finding.fix = fixBySetting(text(TR("Deliver each rack when it can go live")), *finding.field, {});
        else if (YearMonth::parse(latest))
            finding.fix = fixBySetting(text(TR("Deliver in %1"), dateOf(wait.latest)), *finding.field, latest);
    }

    void checkStart()
    {
        const auto isDated = [](const Batch& batch) { return batch.when.live != always; };
        if (m_calendar.isTyped() || std::ranges::all_of(m_rollout.batches, isDated) ||
            std::ranges::none_of(m_rollout.batches, isDated))
            return;
        Finding& finding = report(m_result, noStart, Severity::Note,
                                  text(TR("Some racks at %1 have no date, and the plan has no start, so the cash flow "
                                          "buys them in %2, the earliest date. Give the plan's start."),
                                       m_site.name, dateOf(0)));
        finding.object = planId;
        finding.subject = "finance";
        finding.field = Plan::schema().field("finance/start");
    }

    void checkConstruction()
    {
        if (!m_calendar.isTyped())
            return;
        int first = never;
        for (const Outlay& outlay : m_result.figures.books->schedule.outlays)
            if (outlay.line->member == &CapitalCost::facility && outlay.since > 0)
                first = std::min(first, outlay.since);
        if (const int months = constructionMonths(m_site, first); first < months)
            report(m_result, constructionTime, Severity::Note,
                   text(TR("Construction takes %1, so for a hall that is ready in %2 it began in %3, before the plan's "
                           "start. The cash flow pays for all of it from the start on."),
                        lengthOf(months), dateOf(first), dateOf(first - months)))
                .field = &fieldOf(m_site, &m_site.constructionMonths);
    }

    void checkHorizon()
    {
        double racks = 0;
        for (const Batch& batch : m_rollout.batches)
            racks += batch.when.live >= m_terms.horizonMonths() ? batch.racks : 0;
        if (racks > 0)
            report(m_result, afterHorizon, Severity::Warning,
                   text(TR("The horizon ends as %1 begins, before %2 of the site's racks go live, so the cash flow "
                           "counts none of their work. Lengthen the plan's TCO horizon."),
                        dateOf(m_terms.horizonMonths()), countOf(std::ceil(racks))));
    }

    void checkBookValues()
    {
        for (std::size_t index = 0; index < m_site.halls.size(); ++index) {
            const Hall& hall = *m_site.halls[index];
            const auto ownedHere = [index](const Batch& batch) { return batch.hall == index && batch.when.owned; };
            if (hall.bookValue && !isRented(m_site.heldAs()) && std::ranges::none_of(m_rollout.batches, ownedHere))
                report(m_result, hall, bookValueUnused, Severity::Warning,
                       text(TR("The book value counts for nothing, and the hall's racks are bought as new. Give the "
                               "plan a start, and the racks a delivery before it.")))
                    .field = &Hall::schema().fieldOf(&hall, &hall.delivery);
        }
    }

    /// Where the contract is too small even with every step taken.
    void offerToCommitMore(Finding& finding, const Offer& offer, const Contract& contract) const
    {
        const Power lacking = *m_result.ownDesign - *contract.committed;
        if (lacking <= 1e-9 * *contract.committed)
            return;
        const Power more = roundedUpTidily(lacking.si) * watt;
        finding.limit = LimitKind::Commitment;
        finding.fix = fixBySetting(text(TR("Commit to %1 more"), amount(more)), *finding.field,
                                   inUnit((offer.committed.value_or(Power{}) + more).si, finding.field->unit));
    }

    void checkCommitment(const Offer& offer, const Contract& contract)
    {
        const auto add = [&](std::string_view code, Severity severity, Text message) {
            Finding& finding = report(m_result, code, severity, std::move(message));
            finding.object = offer.uid;
            finding.subject += "/offers/" + escapedName(offer.name);
            finding.field = &Offer::schema().fieldOf(&offer, &offer.committed);
        };
        for (const Billing& billing : contract.billing) {
            const std::optional<Power> committed = committedIn(billing.from, offer, m_calendar);
            if (const Power live = liveIn(billing.from, m_rollout); committed && live > *committed * (1 + 1e-9)) {
                add(overCommitment, Severity::Warning,
                    text(TR("From %1 the racks take %2, which is %3 more than the contract commits. The excess is "
                            "billed at the same rent, if the provider has it to give."),
                         dateOf(billing.from), amount(live), amount(live - *committed)));
                offerToCommitMore(m_result.findings.back(), offer, contract);
                break;
            }
        }
        const Power unused = *contract.billed - *m_result.ownDesign;
        if (unused > 0.05 * *contract.billed)
            add(unusedCommitment, Severity::Note,
                text(TR("Take-or-pay bills %1 that no rack uses, for %2 a year. Commit to less, or add racks."),
                     amount(unused), amount(unused * *contract.price * year)));
    }

    SiteResult& m_result;
    const Site& m_site;
    const Rollout& m_rollout;
    const FinanceTerms& m_terms;
    const Calendar& m_calendar;
};

} // namespace

void checkTiming(SiteResult& result)
{
    TimingCheck(result).run();
}

bool isAboutTiming(const Finding& finding)
{
    constexpr std::array codes{beforePower,  beforeHall,     constructionTime, noStart,
                               afterHorizon, overCommitment, unusedCommitment, bookValueUnused};
    return std::ranges::count(codes, finding.code) > 0;
}

} // namespace rackatlas
