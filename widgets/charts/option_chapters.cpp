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
Text rentInWords(const CostFocus& focus, const CostOption& option, Duration billed, bool typed)
{
    const auto hasOwn = [&](const SiteResult* result) {
        const Site& site = *result->site;
        return tenureIn(option.kind, site) == site.heldAs() && (site.rentPrice || site.quotes.rent);
    };
    return text(typed || std::ranges::all_of(focus.subject.sites, hasOwn) ? "%1" : TR("an estimated %1"),
                amount(*option.figures.running.rent / billed));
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
    return said(
        TR("Each gives the same GPU-hours in the same months. These GPUs rent for %1 an hour on demand, "
           "%2 reserved and %3 spot, and rents %4 as they age."),
        rentInWords(focus, optionIn(study, OptionKind::OnDemand), used, rent.onDemand.hasValue()),
        rentInWords(focus, optionIn(study, OptionKind::Reserved), *figures.gpus * year, rent.reserved.hasValue()),
        rentInWords(focus, optionIn(study, OptionKind::Spot), used / (1 - *rent.spotLostShare), rent.spot.hasValue()),
        trend);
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

Term<Money> npvOf(const CostOption& option, const Term<Money>& bookValue)
{
    const Term<Money>& npv = option.figures.returns.npv;
    return *option.tco == *option.figures.ownership.tco
               ? npv
               : named(TR("NPV, with the racks sold"), npv + bookValue, TR("Before any tax on their sale."));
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
        add(npvOf(option, study.options[study.planned].figures.ownership.bookValue), Best::Most);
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
    QString note = said(TR("Over %1, in today's money. Each line is set against “%2”: it is the dearer above the "
                           "break-even utilisation, and has spent more at the crossover."),
                        focus.horizon(), text(labelOf(study.options[study.owning].kind)));
    if (const Money owned = *study.options[study.planned].figures.ownership.bookValue; owned > Money{})
        note += ' ' + said(TR("Renting sells the racks that are owned already for %1."), amount(owned));
    if (*focus.terms.tax.rate > 0)
        note += ' ' + said(TR("The TCO is before tax and the NPV after it, so they may rank differently."));
    TableMaker table(ledger, "options", said(TR("The options side by side")), note, headings);
    for (const CostOption* option : rivalsIn(study))
        addOption(table, *option, study, focus, withNpv);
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
    const auto kind = static_cast<OptionKind>(button.value);
    Plan changed = plan;
    for (Shared<Site>& site : changed.sites)
        if ((button.object == planId || button.object == site->uid) && tenureIn(kind, *site) != site->heldAs())
            site = heldAs(kind, *site);
    return changed;
}

std::vector<Chapter> optionChapters(const CostFocus& focus, const OptionStudy& study, Ledger& ledger)
{
    Chapter chapter{.title = said(TR("Build, colocate or rent?")),
                    .words = focus.studiedInWords() + ownOrRentInWords(study) + ' ' + rentsInWords(focus, study),
                    .charts = {optionsTable(focus, study, ledger), spendingCurves(focus, study, ledger)}};
    for (const CostOption& option : study.options)
        if (!option.late.empty())
            chapter.words += ' ' + shown(option.latenessInWords());
    if (*focus.studied().gpus > 0)
        chapter.charts.push_back(utilizationCurves(study));
    return {chapter};
}

} // namespace rackatlas
