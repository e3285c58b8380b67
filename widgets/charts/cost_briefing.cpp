#include "widgets/charts/cost_briefing.h"

#include "core/studies/scope.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

Text doing(OptionKind kind)
{
    constexpr std::array words{TR("the plan's mix"),    TR("building"),         TR("colocating"),
                               TR("renting on demand"), TR("renting reserved"), TR("renting spot")};
    return text(words.at(static_cast<std::size_t>(kind)));
}

/// Few could run on spot, so it takes a typed price to win. So does any rent, once there is a quote for one.
bool isPassedOver(const CostOption& option, const OptionStudy& study)
{
    const bool anyQuoted = std::ranges::any_of(study.options, [](const CostOption& other) {
        return other.kind >= OptionKind::OnDemand && !other.estimatedRent;
    });
    return option.kind >= OptionKind::OnDemand && option.estimatedRent && !option.planned &&
           (option.kind == OptionKind::Spot || anyQuoted);
}

/// The cheapest is set against the plan, or if it is the plan against the next cheapest.
Text verdictOn(const OptionStudy& study, const CostFocus& focus)
{
    std::vector<const CostOption*> ranked = rivalsIn(study);
    std::erase_if(ranked, [&](const CostOption* option) { return isPassedOver(*option, study); });
    std::ranges::stable_sort(ranked, {},
                             [](const CostOption* option) { return std::pair(option->tco.si(), !option->planned); });
    const CostOption& best = *ranked.front();
    const CostOption& other = best.planned ? *ranked.at(1) : study.options[study.planned];
    const Money saved = *other.tco - *best.tco;
    if (saved.si <= 1e-6 * std::abs(other.tco.si()))
        return text(TR("over %1, %2 costs the same as %3"), focus.horizon(), doing(best.kind), doing(other.kind));
    const Text margin = *best.tco >= Money{}
                            ? text(TR("%1 (%2)"), amount(saved), shareInWords(saved / *other.tco).toStdString())
                            : text("%1", amount(saved));
    if (!best.late.empty())
        return text(TR("over %1, building would cost %2 less than %3, but could not be ready in time"), focus.horizon(),
                    margin, doing(other.kind));
    if (best.estimatedRent && !best.planned)
        return text(TR("over %1, %2 would be cheapest at an estimated rent, %3 less than %4"), focus.horizon(),
                    doing(best.kind), margin, doing(other.kind));
    return text(best.planned ? TR("over %1, %2 is cheapest, %3 less than %4")
                             : TR("over %1, %2 would be cheapest, %3 less than %4"),
                focus.horizon(), doing(best.kind), margin, doing(other.kind));
}

QString answerOn(const CostFocus& focus, const OptionStudy* study)
{
    const Subject& subject = focus.subject;
    const Figures& figures = subject.figures;
    if (!figures.costPerGpuHour.hasValue())
        return said(*figures.gpus > 0 ? TR("%1 costs %2 a year, and none of its GPU-hours is used.")
                                      : TR("%1 costs %2 a year, and has no GPUs."),
                    subject.name, amount(*figures.ownership.annualCost));
    const Text cost = text(TR("%1 costs %2 for each GPU-hour used"), subject.name, amount(*figures.costPerGpuHour));
    if (!study)
        return said("%1.", cost);
    Text verdict = verdictOn(*study, focus);
    if (isPassedOver(study->options[study->cheapest], *study)) {
        const auto reserved = std::ranges::find(study->options, OptionKind::Reserved, &CostOption::kind);
        verdict =
            text(isPassedOver(*reserved, *study) ? TR("estimated rents aside, %1") : TR("spot aside, %1"), verdict);
    }
    return said(focus.isHall() ? TR("%1; for its whole site %2.") : TR("%1; %2."), cost, verdict);
}

/// That of the table of options, so that the page has one to quote. Empty if there is none.
QString breakEvenInWords(const OptionStudy& study)
{
    const auto rent = std::ranges::find(study.options, OptionKind::OnDemand, &CostOption::kind);
    if (rent == study.options.end() || !rent->breakEven.hasValue())
        return {};
    return said(TR("Owning breaks even with renting on demand at %1 utilisation."), rent->breakEven.amount());
}

QString detailOn(const CostFocus& focus, const OptionStudy* study)
{
    const Figures& figures = focus.subject.figures;
    const Term<MoneyRate>& levelized = figures.returns.levelizedCost;
    QStringList words{figures.costPerGpuHour.hasValue()
                          ? said(TR("The cost per GPU-hour is that of a steady year, with every rack live and at "
                                    "today's prices."))
                          : said(TR("That is a steady year, with each asset paid off over its own life."))};
    words << (levelized.hasValue()
                  ? said(TR("Month by month over %1, the TCO is %2 in today's money, or a levelised %3 a GPU-hour."),
                         focus.horizon(), amount(*figures.ownership.tco), amount(*levelized))
                  : said(TR("Month by month over %1, the TCO is %2 in today's money."), focus.horizon(),
                         amount(*figures.ownership.tco)));
    if (*figures.ownership.tco < *figures.ownership.capex)
        words << said(TR("The TCO is below the CapEx, as it is discounted and net of the value that remains."));
    if (*figures.gpus == 0)
        return words.join(' ');
    if (const QString breakEven = study ? breakEvenInWords(*study) : QString(); !breakEven.isEmpty())
        words << breakEven;
    const Returns& returns = figures.returns;
    if (figures.revenue.hasValue() && *returns.npv < Money{})
        words << said(TR("At its sale price it loses %1, in today's money."), amount(-*returns.npv));
    if (returns.irr.hasValue() && (*returns.irr > *focus.terms.discountRate) != (*returns.npv > Money{}))
        words << said(TR("Cash comes in before it goes out, so the IRR is no return: judge by the NPV."));
    if (!focus.terms.rent.onDemand.step)
        words << said(TR("GPU rents are estimates unless they are typed."));
    if (!figures.revenue.hasValue())
        words << said(TR("No sale price is set, so the NPV is costs alone, and there is no IRR or payback."));
    return words.join(' ');
}

std::vector<KeyFigure> keyFiguresOf(const CostFocus& focus)
{
    const Subject& subject = focus.subject;
    std::vector<KeyFigure> figures = subject.keyFigures({"cost_per_gpu_hour", "capex", "tco", "npv", "peak_cash"});
    if (focus.hasRevenue()) {
        figures.push_back(subject.keyFigure("irr"));
        if (*focus.terms.debt.share > 0)
            figures.push_back(subject.keyFigure("equity_irr"));
        figures.push_back(subject.keyFigure("payback_months"));
    }
    for (KeyFigure& item : figures)
        if (!item.whyNot.isEmpty())
            item.number = absenceInShort(figure(item.key).of(subject.figures));
    return figures;
}

QStringList notesOn(const CostFocus& focus)
{
    const FinanceTerms& terms = focus.terms;
    QStringList notes{said(TR("Amounts are in %1, at full build-out, and discounted at %2 a year. The TCO is before "
                              "tax and debt, and the NPV after tax and before debt."),
                           std::string(currencyOf(focus.results.plan).code),
                           Amount{*terms.discountRate, Measure::Share})};
    const auto& sites = focus.subject.sites;
    if (std::ranges::any_of(sites, [](const SiteResult* site) { return !isRented(site->site->heldAs()); }))
        notes << said(TR("IT equipment lasts %1 and then sells for %2 of its price; a facility lasts %3."),
                      Amount{terms.it.life.si(), Measure::Years}, Amount{*terms.it.residualShare, Measure::Share},
                      Amount{terms.facility.life.si(), Measure::Years});
    if (std::ranges::any_of(sites, [](const SiteResult* site) { return site->site->itLife.has_value(); }))
        notes << said(TR("A site with an IT life of its own keeps to that."));
    if (const double change = *terms.revenue.yearlyChange; focus.hasRevenue() && change != 0)
        notes << said(change < 0 ? TR("The sale price falls by %1 a year as the GPUs age.")
                                 : TR("The sale price rises by %1 a year as the GPUs age."),
                      Amount{std::abs(change), Measure::Share});
    if (!terms.rent.onDemand.step && *focus.subject.figures.gpus > 0)
        notes << said(TR("The on-demand rent is an estimate of an H100's, scaled by GPU speed."));
    return notes;
}

} // namespace

CostFocus::CostFocus(const Results& anyMonth, ObjectId scope, Reader whoReads)
    : results(anyMonth.inFull()), terms(results.assumptions->terms), subject(results, scope), reader(whoReads)
{
}

QString CostFocus::studiedInWords() const
{
    return isHall() ? said(TR("This is for all of %1, not the hall alone."), studiedName()) + ' ' : QString();
}

Text CostFocus::horizon() const
{
    return *terms.horizonYears == 1 ? text(TR("one year")) : text(TR("%1 years"), countOf(*terms.horizonYears));
}

std::optional<Comparisons> compareCosts(const Results& results, ObjectId scope, const std::stop_token& stop)
{
    std::optional<OptionStudy> options = studyOptions(results, scope, stop);
    if (!options)
        return std::nullopt;
    Comparisons comparisons{std::move(*options)};
    auto sites = sitesIn(results, scope);
    std::erase_if(sites, [](const auto& site) { return site->site->offers.empty(); });
    std::ranges::stable_sort(sites, {}, [](const auto& site) { return -site->figures.itDesign.si(); });
    for (const auto& site : std::span(sites).first(std::min(mostSitesWithOffers, sites.size())))
        comparisons.offers.push_back(compareOffers(*site));
    return comparisons;
}

int usualSamplesFor(std::size_t sites)
{
    return sites <= 30 ? usualSamples : usualSamples / 10;
}

Briefing costAnswer(const CostFocus& focus, const OptionStudy* study)
{
    if (focus.subject.sites.empty())
        return focus.subject.nothingYet(said(TR("There is nothing to cost yet.")));
    if (!focus.hasCosts() && *focus.subject.figures.gpus > 0)
        return {said(TR("%1 costs nothing."), focus.subject.name),
                said(TR("Its GPUs are not paid for while they are idle. Give it a utilisation or a price."))};
    if (!focus.hasCosts())
        return focus.subject.nothingYet(said(TR("%1 costs nothing yet."), focus.subject.name));
    return {.answer = answerOn(focus, study),
            .detail = detailOn(focus, study),
            .figures = keyFiguresOf(focus),
            .notes = notesOn(focus)};
}

QString absenceInShort(const AnyTerm& term)
{
    constexpr std::array<std::pair<std::string_view, const char*>, 18> words{{
        {"Both spend the same", TR("The same")},
        {"No GPU-hour is sold", TR("Nothing sold")},
        {"There are no GPUs", TR("No GPUs")},
        {"At zero utilisation", TR("Not used")},
        {"No GPU-hour is used", TR("Not used")},
        {"There is no CapEx", TR("No CapEx")},
        {"The cash is not earned back", TR("Not by the horizon")},
        {"Revenue covers", TR("At once")},
        {"The plan gains", TR("Always gains")},
        {"The plan loses", TR("Always loses")},
        {"It costs more at any use", TR("Always dearer")},
        {"It costs less at any use", TR("Always cheaper")},
        {"It costs less only nearer", TR("Cheaper if busier")},
        {"It costs more only at lower", TR("Dearer if idler")},
        {"It has spent more", TR("From day one")},
        {"It spends less to the end", TR("By remaining value")},
        {"It has still spent less", TR("Not reached")},
        {"No rack is live", TR("Not used")},
    }};
    const std::string_view why = term.step ? term.step->note : "";
    const auto* found = std::ranges::find_if(words, [why](const auto& item) { return why.starts_with(item.first); });
    return said(found == words.end() ? TR("None") : found->second);
}

} // namespace rackatlas
