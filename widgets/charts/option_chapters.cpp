#include "core/editing/money_edits.h"
#include "core/finance/discounting.h"
#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

using Best = TableMaker::Best;

const CostOption& optionIn(const OptionStudy& study, OptionKind kind)
{
    return *std::ranges::find(study.options, kind, &CostOption::kind);
}

/// What an option pays in its first year for the hours that it is billed, on average over the GPUs.
Text rentInWords(const CostOption& option, Duration billed)
{
    return text(option.estimatedRent ? TR("an estimated %1") : "%1", amount(*option.figures.running.rent / billed));
}

QString rentsInWords(const CostFocus& focus, const OptionStudy& study)
{
    const Figures& figures = study.options[study.planned].figures;
    if (*figures.gpus == 0)
        return said(TR("There are no GPUs, so there is nothing to rent."));
    const Duration used = *figures.usedGpuHours;
    if (used == Duration{})
        return said(TR("No GPU-hour is used, so there is no rent to pay on demand or spot."));
    const RentTerms& rent = focus.terms.rent;
    const double change = *rent.yearlyChange;
    const Text trend = change == 0 ? text(TR("stay level"))
                                   : text(change < 0 ? TR("fall by %1 a year") : TR("rise by %1 a year"),
                                          Amount{std::abs(change), Measure::Share});
    return said(TR("Each gives the same GPU-hours in the same months. These GPUs rent for %1 an hour on demand, "
                   "%2 reserved and %3 spot, and rents %4 as they age. Each hour that is used costs more where idle "
                   "or lost hours are paid for too."),
                rentInWords(optionIn(study, OptionKind::OnDemand), used),
                rentInWords(optionIn(study, OptionKind::Reserved), *figures.gpus * year),
                rentInWords(optionIn(study, OptionKind::Spot), used / (1 - *rent.spotLostShare)), trend);
}

/// Own against rent, whatever the plan is.
QString ownOrRentInWords(const OptionStudy& study)
{
    const auto byTco = [](const CostOption& option) { return option.tco.si(); };
    const auto renting = std::ranges::find(study.options, OptionKind::OnDemand, &CostOption::kind);
    const CostOption& rent = *std::ranges::min_element(renting, study.options.end(), {}, byTco);
    const CostOption& build = optionIn(study, OptionKind::Build);
    const CostOption& colocate = optionIn(study, OptionKind::Colocate);
    if (*build.figures.gpus == 0)
        return said(TR("The TCO is %1 to build, and %2 to colocate."), build.tco.amount(), colocate.tco.amount());
    return said(TR("The TCO is %1 to build, %2 to colocate, and at least %3 to rent."), build.tco.amount(),
                colocate.tco.amount(), rent.tco.amount());
}

Term<Money> npvOf(const CostOption& option)
{
    const Term<Money>& npv = option.figures.returns.npv;
    return *option.tco == *option.figures.ownership.tco
               ? npv
               : named(TR("NPV, with the racks sold"), npv + (option.figures.ownership.tco - option.tco),
                       TR("Before any tax on their sale."));
}

void addOption(TableMaker& table, const CostOption& option, const OptionStudy& study, const CostFocus& focus,
               bool withNpv)
{
    const auto add = [&](const AnyTerm& term, Best best = Best::None) -> Datum& {
        Datum& cell = table.addFigure(term, best);
        if (!term.hasValue())
            cell.text = absenceInShort(term);
        return cell;
    };
    const QString name = said(labelOf(option.kind));
    table.startLine(name, qt(focus.studiedName()) + " · " + name, option.planned);
    add(option.figures.ownership.capex);
    add(option.tco, Best::Least);
    if (withNpv)
        add(npvOf(option), Best::Most);
    add(option.levelizedCost, Best::Least);
    if (&option == &study.options[study.owning]) {
        table.addWords({});
        table.addWords({});
    } else {
        add(option.breakEven);
        if (Datum& cell = add(option.crossover); option.crossover.hasValue())
            cell.text = monthInWords(monthsIn(*option.crossover), focus.terms.calendar);
    }
    add(option.figures.costPerGpuHour);
    if (option.planned || focus.reader == Reader::OnPaper)
        table.addWords(option.planned ? said(TR("Planned")) : QString());
    else
        table
            .addButton(said(TR("Use")),
                       focus.subject.sites.size() == 1 ? said(TR("%1 at %2"), name.toStdString(), focus.studiedName())
                                                       : said(TR("%1 at every site"), name.toStdString()),
                       focus.isHall() ? focus.subject.sites.front()->site->uid : focus.subject.id,
                       cost_action::useOption, keyOf(option.kind))
            .value = siOf(option.kind);
}

Chart optionsTable(const CostFocus& focus, const OptionStudy& study, Ledger& ledger)
{
    const bool withNpv = focus.hasRevenue() || *focus.terms.tax.rate > 0;
    QStringList headings{said(TR("CapEx")),
                         said(TR("TCO")),
                         said(TR("GPU-hour, levelised")),
                         said(TR("Break-even utilisation")),
                         said(TR("Crossover")),
                         said(TR("GPU-hour, steady year")),
                         {}};
    if (withNpv)
        headings.insert(2, said(TR("NPV")));
    QString note =
        said(TR("Over %1, in today's money. Each line is set against “%2”, which has the lower TCO above the "
                "break-even utilisation, and has spent less from the crossover on."),
             focus.horizon(), text(labelOf(study.options[study.owning].kind)));
    if (!withNpv)
        note += ' ' + said(TR("With no sale price, each NPV is minus the TCO."));
    if (const Money owned = *study.options[study.planned].figures.ownership.bookValue; owned > Money{})
        note += ' ' + said(TR("Renting sells the racks that are owned already for %1."), amount(owned));
    if (*focus.terms.tax.rate > 0)
        note += ' ' + said(TR("The TCO is before tax and the NPV after it, so they may rank differently."));
    TableMaker table(ledger, "options", said(TR("The options side by side")), note, headings);
    for (const CostOption* option : rivalsIn(study))
        addOption(table, *option, study, focus, withNpv);
    return table.finish();
}

/// The table above holds every option to the plan's dates. This is what each gives once it is used.
Chart ownDatesTable(const CostFocus& focus, const OptionStudy& study, Ledger& ledger)
{
    TableMaker table(
        ledger, "own_dates", said(TR("The same options at their own dates")),
        said(TR("What each gives once it is used: a provider does not wait for your grid, and a contract has "
                "its own dates. The GPU-hours differ, so judge these by NPV or levelised cost, not by TCO.")),
        {said(TR("GPU-hours used")), said(TR("TCO")), said(TR("NPV")), said(TR("GPU-hour, levelised"))});
    for (const CostOption* option : rivalsIn(study)) {
        const Figures& figures = option->atOwnDates ? *option->atOwnDates : option->figures;
        const QString name = said(labelOf(option->kind));
        table.startLine(name, said(TR("%1 · %2, at its own dates"), focus.studiedName(), name.toStdString()),
                        option->planned);
        table.addFigure(worked(TR("GPU-hours used"), PresentValues(figures.books->flow, 0).sum.gpuHours,
                               TR("Over the horizon, as racks go live and ramp up."),
                               {figures.usedGpuHours, focus.terms.horizonYears}));
        table.addFigure(figures.ownership.tco);
        table.addFigure(figures.returns.npv, focus.hasRevenue() ? Best::Most : Best::None);
        if (Datum& cell = table.addFigure(figures.returns.levelizedCost, Best::Least);
            !figures.returns.levelizedCost.hasValue())
            cell.text = absenceInShort(figures.returns.levelizedCost);
    }
    return table.finish();
}

} // namespace

std::vector<const CostOption*> rivalsIn(const OptionStudy& study)
{
    std::vector<const CostOption*> rivals;
    for (const CostOption& option : study.options)
        if (option.planned || option.kind < OptionKind::OnDemand || *option.figures.gpus > 0)
            rivals.push_back(&option);
    return rivals;
}

Plan withChoice(const Plan& plan, const Datum& button)
{
    if (button.key == cost_action::chooseOffer)
        return chooseOffer(plan, button.object);
    return withOption(plan, button.object, static_cast<OptionKind>(button.value));
}

std::vector<Chapter> optionChapters(const CostFocus& focus, const OptionStudy& study, Ledger& ledger)
{
    Chapter chapter{.title = said(TR("Build, colocate or rent?")),
                    .words = focus.studiedInWords() + ownOrRentInWords(study) + ' ' + rentsInWords(focus, study),
                    .charts = {optionsTable(focus, study, ledger), spendingCurves(focus, study, ledger)}};
    if (std::ranges::any_of(study.options, [](const CostOption& option) { return option.atOwnDates.has_value(); }))
        chapter.charts.insert(chapter.charts.begin() + 1, ownDatesTable(focus, study, ledger));
    if (const std::vector<std::string>& offers = optionIn(study, OptionKind::Colocate).offers; offers.size() == 1)
        chapter.words += ' ' + said(TR("Colocating is under the offer “%1”."), offers.front());
    for (const CostOption& option : study.options)
        if (!option.late.empty())
            chapter.words += ' ' + shown(option.latenessInWords());
    if (*focus.studied().gpus > 0)
        chapter.charts.push_back(utilizationCurves(study));
    return {chapter};
}

} // namespace rackatlas
