#include "core/studies/options.h"

#include "core/evaluation/site_evaluation.h"
#include "core/finance/discounting.h"
#include "core/studies/scope.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Sites = std::vector<std::shared_ptr<const SiteResult>>;

bool rents(OptionKind kind)
{
    return kind >= OptionKind::OnDemand;
}

/// The part of the TCO that rises in proportion to use.
Money presentCostOfUse(const Sites& sites, const FinanceTerms& terms)
{
    CashFlow flow(terms.horizonMonths());
    for (const auto& site : sites) {
        Schedule use{.streams = site->figures.books->schedule.streams};
        std::erase_if(use.streams, [](const Stream& stream) { return !stream.followsUse; });
        addTo(flow, use, terms.tax);
    }
    return PresentValues(flow, *terms.discountRate).sum.running;
}

/// An owner's TCO leaves it out, so a renter who sells the racks must be charged with it.
Term<Money> keptValueOf(const Sites& sites, const Term<Money>& bookValue, const FinanceTerms& terms)
{
    const int horizon = terms.horizonMonths();
    Money kept;
    for (const auto& site : sites) {
        for (const Outlay& outlay : site->figures.books->schedule.outlays) {
            if (const int left = outlay.inService + monthsIn(*outlay.wear.life); outlay.owned && left >= horizon) {
                const Money resale = outlay.amount() * *outlay.wear.residualShare;
                kept += resale + (outlay.bookValue() - resale) * (left - horizon) / left;
            }
        }
    }
    return worked(
        TR("Their value at the horizon, given up"), kept / std::pow(1 + *terms.discountRate, *terms.horizonYears),
        TR("Of the racks that an owner would still use then: their book value, written down in a straight line "
           "to their resale value, and discounted."),
        {bookValue, terms.horizonYears, terms.discountRate});
}

class Comparison {
public:
    Comparison(Sites planned, const FinanceTerms& terms)
        : m_planned(std::move(planned)),
          m_terms(terms),
          m_bookValue(totalsOf(m_planned, terms).ownership.bookValue),
          m_keptValue(keptValueOf(m_planned, m_bookValue, terms))
    {
    }

    bool add(OptionKind kind, const std::stop_token& stop)
    {
        Sites sites;
        Sites atOwnDates;
        for (const auto& site : m_planned) {
            if (stop.stop_requested())
                return false;
            const Variant variant = variantOf(site, kind);
            sites.push_back(variant.alike);
            atOwnDates.push_back(variant.atOwnDates);
        }
        CostOption option{.kind = kind, .planned = sites == m_planned, .figures = totalsOf(sites, m_terms)};
        const Figures& figures = option.figures;
        option.tco = figures.ownership.tco;
        option.levelizedCost = figures.returns.levelizedCost;
        if (rents(kind) && *m_bookValue + *m_keptValue > Money{}) {
            option.tco = named(TR("TCO, less the racks sold"), option.tco - m_bookValue + m_keptValue);
            if (option.levelizedCost.hasValue() && *figures.ownership.tco > Money{})
                option.levelizedCost = named(TR("Levelised cost, less the racks sold"),
                                             option.levelizedCost * (option.tco / figures.ownership.tco));
        }
        if (atOwnDates != sites)
            if (Figures own = totalsOf(atOwnDates, m_terms);
                std::abs(own.ownership.tco.si() - figures.ownership.tco.si()) > 1e-9 * own.ownership.tco.si())
                option.atOwnDates = std::move(own);
        option.estimatedRent = std::ranges::any_of(sites, [](const auto& site) { return hasEstimatedRent(*site); });
        for (std::size_t index = 0; index < sites.size(); ++index) {
            if (const Offer* contract = sites[index]->site->contract())
                option.offers.push_back(contract->name);
            if (const int months = sites[index] == m_planned[index] ? 0 : monthsShortAt(*sites[index]); months > 0) {
                option.late.push_back(sites[index]->site->name);
                option.monthsLate = std::max(option.monthsLate, months);
            }
        }
        m_use.push_back(worked(TR("Costs that follow use, discounted"), presentCostOfUse(sites, m_terms),
                               TR("The part of the TCO that rises in proportion to utilisation."),
                               {figures.ownership.tco}));
        m_study.first = std::min(m_study.first, figures.books->flow.first);
        m_study.options.push_back(std::move(option));
        return true;
    }

    OptionStudy finish()
    {
        std::vector<CostOption>& options = m_study.options;
        const auto tcoOf = [](const CostOption& option) { return *option.tco; };
        const auto indexOf = [&](auto place) { return static_cast<std::size_t>(place - options.begin()); };
        m_study.planned = indexOf(std::ranges::find_if(options, &CostOption::planned));
        m_study.cheapest = indexOf(std::ranges::min_element(options, {}, tcoOf));
        const bool ownsNothing =
            std::ranges::all_of(m_planned, [](const auto& site) { return isRented(site->site->heldAs()); });
        const auto build = std::ranges::find(options, OptionKind::Build, &CostOption::kind);
        m_study.owning = ownsNothing ? indexOf(std::ranges::min_element(build, build + 2, {}, tcoOf)) : m_study.planned;
        for (CostOption& option : options)
            addSpent(option);
        for (std::size_t index = 0; index < options.size(); ++index) {
            options[index].breakEven = breakEvenOf(index);
            options[index].crossover = crossoverOf(index);
        }
        return std::move(m_study);
    }

private:
    template <typename T>
    Term<T> of(std::size_t index, const Term<T>& term) const
    {
        return {
            {steps::withSubject(namedFor({}, term).step, SubjectKind::Words, labelOf(m_study.options[index].kind))}};
    }

    void addSpent(CostOption& option) const
    {
        const CashFlow& flow = option.figures.books->flow;
        const double growth = 1 + monthlyRate(*m_terms.discountRate);
        Money sum;
        for (int when = m_study.first; when <= flow.horizon(); ++when) {
            if (when >= flow.first)
                sum += flow.on(when).spent() / std::pow(growth, when);
            if (when == 0 && rents(option.kind))
                sum -= *m_bookValue;
            option.spent.push_back(sum);
        }
    }

    Term<double> breakEvenOf(std::size_t index) const
    {
        const char* label = TR("Break-even over the horizon");
        const auto none = [label](const char* why) { return absent<double>(label, why, Measure::Share); };
        const std::size_t own = m_study.owning;
        const CostOption& owning = m_study.options[own];
        if (index == own)
            return none(TR("The others are set against this one."));
        if (!owning.levelizedCost.hasValue())
            return none(TR("No GPU-hour is used."));
        const CostOption& other = m_study.options[index];
        const Term<Money> extra =
            named(TR("What owning costs more at no use"),
                  of(own, owning.tco) - of(own, m_use[own]) - (of(index, other.tco) - of(index, m_use[index])));
        const Term<Money> saved = named(TR("What owning saves on use"), of(index, m_use[index]) - of(own, m_use[own]));
        const Figures& figures = owning.figures;
        const Term<double> planned =
            named(TR("Planned utilisation"), Measure::Share, figures.usedGpuHours / (figures.gpus * oneYear()));
        const bool ownsCheaplyWhenIdle = *extra <= Money{};
        if (ownsCheaplyWhenIdle == (*extra <= *saved / *planned))
            return none(ownsCheaplyWhenIdle ? TR("It costs more at any use.") : TR("It costs less at any use."));
        if (ownsCheaplyWhenIdle)
            return none(*owning.tco <= *other.tco ? TR("It costs less only nearer to full use.")
                                                  : TR("It costs more only at lower use."));
        return named(label, Measure::Share, planned * (extra / saved),
                     TR("Above it, owning has the lower TCO, with rents moving as the plan assumes."));
    }

    Term<Duration> crossoverOf(std::size_t index) const
    {
        const char* label = TR("Crossover");
        const auto none = [label](const char* why) { return absent<Duration>(label, why, Measure::Months); };
        const CostOption& owning = m_study.options[m_study.owning];
        const CostOption& other = m_study.options[index];
        if (index == m_study.owning)
            return none(TR("The others are set against this one."));
        if (other.spent == owning.spent)
            return none(TR("Both spend the same."));
        const CashFlow& flow = owning.figures.books->flow;
        bool behind = false;
        std::optional<int> crossed;
        for (int when = flow.first; when <= flow.horizon(); ++when) {
            const auto day = static_cast<std::size_t>(when - m_study.first);
            const bool ahead = owning.spent[day] <= other.spent[day];
            // As with a payback, a refresh does not undo it, but a later phase does.
            if (!ahead && (!behind || flow.on(when).purchases > Money{})) {
                behind = true;
                crossed.reset();
            } else if (ahead && behind && !crossed) {
                crossed = when;
            }
        }
        if (!behind)
            return none(TR("It has spent more from the first day."));
        if (!crossed)
            return none(*owning.tco < *other.tco ? TR("It spends less to the end, but leaves less of value.")
                                                 : TR("It has still spent less at the horizon."));
        return worked(label, *crossed * month,
                      TR("From the start until owning, with all its CapEx paid, has spent less than this option. Both "
                         "are discounted. A later refresh may put owning behind again."),
                      {of(m_study.owning, owning.tco), of(index, other.tco)}, Measure::Months);
    }

    Sites m_planned;
    const FinanceTerms& m_terms;
    Term<Money> m_bookValue;
    Term<Money> m_keptValue;
    OptionStudy m_study;
    /// One for each option.
    std::vector<Term<Money>> m_use;
};

} // namespace

Text CostOption::latenessInWords() const
{
    if (late.empty())
        return {};
    const Amount lacking{(monthsLate * month).si, Measure::Months};
    if (late.size() == 1)
        return text(TR("Building at %1 would take %2 more than its racks' dates leave."), late.front(), lacking);
    const Text others = late.size() == 2 ? text("%1", late.back())
                                         : text(TR("%1 other sites"), countOf(static_cast<double>(late.size() - 1)));
    return text(TR("Building at %1 and %2 would take up to %3 more than their racks' dates leave."), late.front(),
                others, lacking);
}

std::optional<OptionStudy> studyOptions(const Results& results, ObjectId scope, const std::stop_token& stop)
{
    const Sites sites = sitesIn(results, scope);
    constexpr std::array ways{OptionKind::Build, OptionKind::Colocate, OptionKind::OnDemand, OptionKind::Reserved,
                              OptionKind::Spot};
    const auto isPlanned = [&](OptionKind kind) {
        return std::ranges::all_of(
            sites, [kind](const auto& site) { return tenureIn(kind, *site->site) == site->site->heldAs(); });
    };
    Comparison comparison(sites, results.assumptions->terms);
    if (std::ranges::none_of(ways, isPlanned) && !comparison.add(OptionKind::Mixed, stop))
        return std::nullopt;
    for (const OptionKind kind : ways)
        if (!comparison.add(kind, stop))
            return std::nullopt;
    return comparison.finish();
}

} // namespace rackatlas
