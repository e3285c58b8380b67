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

/// At the dates of the plan, so that it delivers the same GPU-hours.
std::shared_ptr<const SiteResult> variantOf(const std::shared_ptr<const SiteResult>& planned, OptionKind kind)
{
    if (tenureIn(kind, *planned->site) == planned->site->heldAs())
        return planned;
    Site site = heldAs(kind, *planned->site);
    for (Shared<Offer>& shared : site.offers) {
        Offer offer = *shared;
        offer.start.reset();
        shared = std::move(offer);
    }
    auto result = std::make_shared<SiteResult>(
        SiteResult{std::move(site), planned->assumptions, planned->links, planned->weather, planned->rollout});
    evaluateSite(*result);
    return result;
}

/// The months that are lacking between a typed start and the first new hall.
int monthsShortAt(const SiteResult& result)
{
    const Site& site = *result.site;
    int first = never;
    for (const Outlay& outlay : result.figures.books->schedule.outlays)
        if (outlay.line->member == &CapitalCost::facility)
            first = std::min(first, outlay.inService);
    return result.assumptions->terms.calendar.isTyped() ? constructionMonths(site, first) - first : 0;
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

class Comparison {
public:
    Comparison(Sites planned, const FinanceTerms& terms)
        : m_planned(std::move(planned)), m_terms(terms), m_bookValue(totalsOf(m_planned, terms).ownership.bookValue)
    {
    }

    bool add(OptionKind kind, const std::stop_token& stop)
    {
        Sites sites;
        for (const auto& site : m_planned) {
            if (stop.stop_requested())
                return false;
            sites.push_back(variantOf(site, kind));
        }
        CostOption option{.kind = kind, .planned = sites == m_planned, .figures = totalsOf(sites, m_terms)};
        const Figures& figures = option.figures;
        option.tco = figures.ownership.tco;
        option.levelizedCost = figures.returns.levelizedCost;
        if (rents(kind) && *m_bookValue > Money{}) {
            option.tco = named(TR("TCO, less the racks sold"), option.tco - m_bookValue);
            if (option.levelizedCost.hasValue() && *figures.ownership.tco > Money{})
                option.levelizedCost = named(TR("Levelised cost, less the racks sold"),
                                             option.levelizedCost * (option.tco / figures.ownership.tco));
        }
        for (std::size_t index = 0; index < sites.size(); ++index) {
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
        return {{steps::named(term.step->label, term.step, term.step->measure, "",
                              Language().translate(labelOf(m_study.options[index].kind)))}};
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

const char* keyOf(OptionKind kind)
{
    constexpr std::array keys{"mixed", "build", "colocate", "on_demand", "reserved", "spot"};
    return keys.at(static_cast<std::size_t>(kind));
}

const char* labelOf(OptionKind kind)
{
    constexpr std::array labels{TR("As planned"),     TR("Build"),         TR("Colocate"),
                                TR("Rent on demand"), TR("Rent reserved"), TR("Rent spot")};
    return labels.at(static_cast<std::size_t>(kind));
}

Tenure tenureIn(OptionKind kind, const Site& site)
{
    const Tenure built = isBuilt(site.heldAs()) ? site.heldAs() : Tenure::Greenfield;
    const std::array tenures{site.heldAs(), built, Tenure::Colocated, Tenure::OnDemand, Tenure::Reserved, Tenure::Spot};
    return tenures.at(static_cast<std::size_t>(kind));
}

Site heldAs(OptionKind kind, Site site)
{
    if (const Tenure tenure = tenureIn(kind, site); tenure != site.heldAs()) {
        site.tenure = tenure;
        site.rentPrice.reset();
        site.quotes.rent.reset();
    }
    return site;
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
