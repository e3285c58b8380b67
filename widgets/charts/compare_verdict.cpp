#include "core/evaluation/coverage.h"
#include "widgets/charts/compare_parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Indices = std::vector<std::size_t>;

class Verdict {
public:
    Verdict(const CompareFocus& focus, const ComparedFigure& cost) : m_focus(focus), m_cost(cost)
    {
        for (std::size_t plan = 0; plan < focus.plans.size(); ++plan)
            if (cost.values[plan])
                (focus.plans[plan].errors == 0 ? m_sound : m_faulty).push_back(plan);
        for (Indices* plans : {&m_sound, &m_faulty})
            std::ranges::stable_sort(*plans, {}, [this](std::size_t plan) { return costOf(plan); });
    }

    Briefing briefing() const
    {
        if (m_sound.empty())
            return withoutWinner();
        const std::size_t first = m_sound.front();
        Indices leaders;
        std::ranges::copy_if(m_sound, std::back_inserter(leaders), [&](std::size_t plan) {
            return format({costOf(plan), m_cost.measure}) == format({costOf(first), m_cost.measure});
        });
        Text answer =
            text(leaders.size() > 1 ? TR("%1 tie at a levelised %2 per GPU-hour over %3")
                                    : TR("%1 wins at a levelised %2 per GPU-hour over %3"),
                 listOf(leaders),
                 m_focus.apart({costOf(first), m_cost.measure}, costOf(leaders.size() > 1 ? first : rivalOf(first))),
                 horizonOf(first));
        if (std::ranges::count(leaders, 0) == 0)
            answer = againstBase(answer, first);
        else if (leaders.size() == 1 && m_sound.size() > 1)
            answer = text(TR("%1, and the runner-up, %2, costs %3 more"), answer, m_focus.called(m_sound[1]),
                          shareOfChange(costOf(first), costOf(m_sound[1])));
        if (leaders.size() == 1)
            answer = withCaveats(answer, first);
        if (const char* unlike = unlikeTerms())
            answer = text(TR("%1; but note that %2"), answer, text(unlike));
        const bool passesOver = !m_faulty.empty() && isCheaper(m_faulty.front(), first);
        if (passesOver)
            answer = text(TR("of the plans without errors, %1"), answer);
        QStringList detail{levelised(first), leaders.size() == 1 ? totalsOf(first) : QString()};
        detail = passesOver ? ruledOut(first) + detail : detail + ruledOut(first);
        detail.removeAll({});
        return {capitalised(m_focus.say(TR("%1."), answer)), detail.join(' ')};
    }

private:
    double costOf(std::size_t plan) const { return m_cost.values[plan].value_or(0); }
    double gpusOf(std::size_t plan) const { return *m_focus.plans[plan].results->totals.gpus; }

    double unservedOf(std::size_t plan) const
    {
        const Coverage& coverage = *m_focus.plans[plan].results->coverage;
        return coverage.needed - coverage.served;
    }

    /// What makes the costs less than like for like; null if nothing does.
    const char* unlikeTerms() const
    {
        const auto anyDiffers = [this](const auto& of) {
            const auto termOf = [&](std::size_t plan) { return of(m_focus.plans[plan].whole().assumptions->terms); };
            return std::ranges::any_of(m_sound,
                                       [&](std::size_t plan) { return termOf(plan) != termOf(m_sound.front()); });
        };
        if (anyDiffers([](const FinanceTerms& terms) { return *terms.discountRate; }))
            return TR("the plans' discount rates differ");
        if (anyDiffers([](const FinanceTerms& terms) { return terms.horizonMonths(); }))
            return TR("the plans' horizons differ");
        return nullptr;
    }

    bool isCheaper(std::size_t plan, std::size_t other) const
    {
        return costOf(plan) < costOf(other) && differ(costOf(plan), costOf(other));
    }

    /// The plan that the winner is set against: the base, or if that wins the runner-up.
    std::size_t rivalOf(std::size_t winner) const { return winner == 0 && m_sound.size() > 1 ? m_sound[1] : 0; }

    Text horizonOf(std::size_t plan) const
    {
        const int months = m_focus.plans[plan].whole().assumptions->terms.horizonMonths();
        return months == 12 ? text(TR("one year")) : text("%1", Amount{months * month.si, Measure::Years});
    }

    Text listOf(const Indices& plans) const
    {
        std::vector<Text> names;
        std::ranges::transform(plans, std::back_inserter(names),
                               [this](std::size_t plan) { return m_focus.called(plan); });
        return listInWords(names);
    }

    Text againstBase(const Text& answer, std::size_t winner) const
    {
        if (costOf(0) <= 0)
            return answer;
        if (!differ(costOf(0), costOf(winner)))
            return text(TR("%1, the same as %2"), answer, m_focus.called(0));
        return text(costOf(winner) < costOf(0) ? TR("%1, %2 less than %3") : TR("%1, %2 more than %3"), answer,
                    shareOfChange(costOf(0), costOf(winner)), m_focus.called(0));
    }

    Text withCaveats(const Text& answer, std::size_t winner) const
    {
        std::vector<Text> caveats;
        const std::size_t rival = rivalOf(winner);
        if (gpusOf(winner) < gpusOf(rival))
            caveats.push_back(text(TR("%1 fewer GPUs"), shareOfChange(gpusOf(rival), gpusOf(winner))));
        if (const double more = unservedOf(winner) - unservedOf(rival); more > 0)
            caveats.push_back(text(TR("%1 more GPUs of demand unserved"), countOf(more)));
        if (const int unknowns = m_focus.plans[winner].unknowns; unknowns > 0)
            caveats.push_back(
                text(unknowns == 1 ? TR("%1 check that could not be made") : TR("%1 checks that could not be made"),
                     countOf(unknowns)));
        if (caveats.empty())
            return answer;
        return text(TR("%1, but %2 has %3"), answer, winner == 0 ? m_focus.called(0) : text(TR("it")),
                    listInWords(caveats));
    }

    QStringList ruledOut(std::size_t winner) const
    {
        QStringList sentences;
        for (const std::size_t plan : m_faulty)
            sentences << capitalised(
                isCheaper(plan, winner)
                    ? m_focus.say(TR("%1 would cost less, at %2, but is ruled out by %3."), m_focus.called(plan),
                                  m_focus.apart({costOf(plan), m_cost.measure}, costOf(winner)), m_focus.errorsOf(plan))
                    : m_focus.say(TR("%1 is ruled out by %2."), m_focus.called(plan), m_focus.errorsOf(plan)));
        for (std::size_t plan = 0; plan < m_focus.plans.size(); ++plan)
            if (!m_cost.values[plan])
                sentences << capitalised(m_focus.say(TR("%1 uses no GPU-hours."), m_focus.called(plan)));
        return sentences;
    }

    /// The strip shows the cost of a steady year, which is another figure.
    QString levelised(std::size_t winner) const
    {
        if (!m_cost.values[0] || !differ(costOf(0), costOf(winner)))
            return said(TR("A levelised cost is the TCO over the GPU-hours of the horizon, both discounted."));
        return m_focus.say(
            TR("A levelised cost is the TCO over the GPU-hours of the horizon, both discounted; that of %1 is %2."),
            m_focus.called(0), m_focus.apart({costOf(0), m_cost.measure}, costOf(winner)));
    }

    QString totalsOf(std::size_t winner) const
    {
        const ComparedFigure* tco = m_focus.comparison.figure("tco");
        if (!tco || !tco->values[winner])
            return {};
        const double own = tco->values[winner].value_or(0);
        const double base = tco->values[0].value_or(0);
        const std::string gpus = withDecimals(gpusOf(winner), 0).toStdString();
        if (!differ(own, base))
            return m_focus.say(TR("The winner's TCO is %1, for %2 GPUs."), amount(Money{own}), gpus);
        return m_focus.say(own < base ? TR("The winner's TCO is %1 for %2 GPUs, which is %3 less than that of %4.")
                                      : TR("The winner's TCO is %1 for %2 GPUs, which is %3 more than that of %4."),
                           amount(Money{own}), gpus, amount(Money{std::abs(own - base)}), m_focus.called(0));
    }

    Briefing withoutWinner() const
    {
        const bool allFaulty =
            std::ranges::all_of(m_focus.plans, [](const ComparedPlan& plan) { return plan.errors > 0; });
        const std::size_t cheapest = m_faulty.front();
        return {said(allFaulty ? TR("Every plan has errors, so none wins.")
                               : TR("Every plan that uses GPU-hours has errors, so none wins.")),
                m_focus.say(TR("None costs less than %1, at %2 per GPU-hour, which has %3."), m_focus.called(cheapest),
                            Amount{costOf(cheapest), m_cost.measure}, m_focus.errorsOf(cheapest))};
    }

    const CompareFocus& m_focus;
    const ComparedFigure& m_cost;
    /// Those with a cost, without errors and with; the cheapest first.
    Indices m_sound;
    Indices m_faulty;
};

} // namespace

Briefing verdictOn(const CompareFocus& focus)
{
    if (const ComparedFigure* cost = focus.comparison.figure(decidingKey))
        return Verdict(focus, *cost).briefing();
    return {said(TR("No plan uses any GPU-hours, so none wins.")),
            said(TR("The winner is the plan without errors whose GPU-hours cost the least."))};
}

} // namespace rackatlas
