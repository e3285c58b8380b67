#include "widgets/fit/fit_answer.h"

#include "core/evaluation/evaluator.h"
#include "core/model/rack_spec.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/panels/parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

const RackType& typeIn(const FitAnswer& answer)
{
    return entry(answer.fit->withRacks.catalog.rackTypes, answer.question.rackType);
}

/// The limits in that state which no works lift, or with `all` those too.
std::string limitsIn(const Fit& fit, LimitState state, bool all)
{
    QStringList names;
    for (const FitLine& line : fit.lines)
        if (line.limit.state == state && (all || (!line.fix && !line.liftedWith)))
            names << nameInSentence(line.limit.kind);
    return listInWords(names).in(uiLanguage());
}

Text afterWorksOf(const FitAnswer& answer)
{
    const Fit& fit = *answer.fit;
    if (fit.afterWorks == Verdict::Yes)
        return text(answer.question.count == 1 ? TR("After them it fits.") : TR("After them all %1 fit."),
                    countOf(answer.question.count));
    const bool unknown = fit.afterWorks == Verdict::Unknown;
    const std::string left = limitsIn(fit, unknown ? LimitState::Unknown : LimitState::Over, false);
    if (left.empty())
        return text(unknown ? TR("After them the answer is unknown.") : TR("After them the answer is still no."));
    return text(unknown ? TR("After them it depends on what is unknown: %1.")
                        : TR("After them the answer is still no, because of %1."),
                left);
}

} // namespace

FitAnswer answerTo(FitQuestion question, const Library& library)
{
    FitAnswer answer{std::move(question)};
    const FitQuestion& asked = answer.question;
    try {
        answer.fit = willItFit(asked.plan, asked.hall, asked.rackType, asked.count, library);
        const Plan& after = answer.fit->withWorks;
        const auto results = evaluate(after.withOnly(*locate(after, asked.hall).within<Site>()));
        answer.peak = *results->sites.front()->figures.facilityPeak;
        answer.pue = figure("pue").of(results->sites.front()->figures).si();
    } catch (const InputError& error) {
        answer.refusal = error.message();
    } catch (const std::exception& error) {
        answer.refusal = text(TR("the answer could not be worked out: %1"), std::string(error.what()));
    }
    return answer;
}

QString verdictInWords(const Fit& fit)
{
    constexpr std::array words{TR("Yes"), TR("No"), TR("Unknown")};
    return translated(words.at(static_cast<std::size_t>(fit.verdict)));
}

QString racksInWords(const FitAnswer& answer)
{
    return said(answer.question.count == 1 ? TR("%1 rack of %2") : TR("%1 racks of %2"), countOf(answer.question.count),
                typeIn(answer).listing.title());
}

QString todayInWords(const FitAnswer& answer)
{
    const Fit& fit = *answer.fit;
    const std::string hall = locate(answer.question.plan, answer.question.hall).last().name();
    const std::string racks = racksInWords(answer).toStdString();
    const std::string binding = nameInSentence(fit.binding).toStdString();
    const Amount most = countOf(fit.racks);
    if (fit.verdict == Verdict::Yes)
        return said(TR("%1 takes %2 today. It has room for %3, and then %4 binds."), hall, racks, most, binding);
    if (fit.verdict == Verdict::Unknown)
        return said(TR("No known limit of %1 forbids %2: they allow %3, and then %4 binds. Unknown: %5."), hall, racks,
                    most, binding, limitsIn(fit, LimitState::Unknown, true));
    QStringList closed;
    for (const FitLine& line : fit.lines)
        if (line.limit.state == LimitState::Over && line.racks == 0)
            closed << nameInSentence(line.limit.kind);
    if (closed.size() > 1)
        return said(answer.question.count == 1 ? TR("%1 cannot take %2 today: %3 each allow none.")
                                               : TR("%1 takes none of the %2 today: %3 each allow none."),
                    hall, racks, listInWords(closed));
    if (fit.racks == 0)
        return said(answer.question.count == 1 ? TR("%1 cannot take %2 today: %3 binds.")
                                               : TR("%1 takes none of the %2 today: %3 binds."),
                    hall, racks, binding);
    return said(limitsIn(fit, LimitState::Unknown, true).empty() ? TR("%1 takes %2 of the %3 today: %4 binds.")
                                                                 : TR("%1 takes at most %2 of the %3 today: %4 binds."),
                hall, most, racks, binding);
}

Term<Power> rackLoadOf(const FitAnswer& answer)
{
    return termsOf(typeIn(answer), answer.fit->withRacks.catalog).design;
}

bool hasWorks(const Fit& fit)
{
    return std::ranges::any_of(fit.lines, [](const FitLine& line) { return line.fix.has_value(); });
}

QString worksInWords(const FitAnswer& answer)
{
    const Fit& fit = *answer.fit;
    if (!hasWorks(fit))
        return fit.verdict == Verdict::No ? said(TR("No works lift that.")) : QString();
    if (fit.cost == Money{})
        return said(TR("The design needs the changes below. %1"), afterWorksOf(answer));
    const Money perRack = fit.cost / static_cast<double>(answer.question.count);
    const double kilowatts = *rackLoadOf(answer) / kilowatt;
    const Text each = kilowatts > 0 ? text(TR("%1 a rack and %2 a kW"), amount(perRack), amount(perRack / kilowatts))
                                    : text(TR("%1 a rack"), amount(perRack));
    if (fit.afterWorks == Verdict::Unknown)
        return said(TR("The works that are known cost about %1, and there may be more. %2"), amount(fit.cost),
                    afterWorksOf(answer));
    if (fit.overAlready)
        return said(TR("The works cost about %1 in all, and also mend what is over its limit today. %2"),
                    amount(fit.cost), afterWorksOf(answer));
    return said(TR("The works cost about %1 in all, which is %2. %3"), amount(fit.cost), each, afterWorksOf(answer));
}

QString caveatsInWords(const FitAnswer& answer)
{
    const Trail trail = locate(answer.question.plan, answer.question.hall);
    const Site& site = *trail.within<Site>();
    QStringList words;
    if (trail.as<Hall>()->existing && std::ranges::any_of(answer.fit->lines, [](const FitLine& line) {
            return line.limit.kind == LimitKind::HallPower && line.limit.state == LimitState::Over;
        }))
        words << said(TR("Hall power counts the racks' network and storage too."));
    if (!site.gridCapacity && site.gridSteps.empty())
        words << said(TR("No grid connection is given for %1, so its peak of %2 with these racks is not checked."),
                      site.name, amount(answer.peak));
    if (trail.as<Hall>()->existing && !fixedPueOf(site).hasValue() && answer.pue > 0)
        words << said(TR("The PUE of %1 is modelled as a new plant's; if the existing one does worse, give the site "
                         "a fixed PUE."),
                      Amount{answer.pue, figure("pue").unit.measure});
    return words.join(' ');
}

QString useInWords(const FitLine& line)
{
    return line.otherType.empty() ? useOf(line.limit)
                                  : said(TR("%1 (%2)"), useOf(line.limit).toStdString(), excerpt(line.otherType));
}

QString allowedInWords(const FitLine& line)
{
    if (line.limit.state == LimitState::Unknown)
        return said(TR("unknown"));
    return line.racks ? shown(countOf(*line.racks)) : said(TR("any"));
}

QString liftInWords(const FitLine& line)
{
    if (line.fix)
        return shown(line.fix->label);
    if (line.liftedWith)
        return said(TR("With the works for %1"), nameInSentence(*line.liftedWith).toStdString());
    if (line.limit.state == LimitState::Over)
        return *line.message.pattern ? shown(line.message) : said(TR("No works lift it"));
    return {};
}

QString costInWords(const FitLine& line)
{
    return line.fix && line.fix->cost.hasValue() ? estimateMark() + ' ' + shown(amount(*line.fix->cost)) : QString();
}

QString plainTextOf(const FitAnswer& answer)
{
    const Fit& fit = *answer.fit;
    QStringList lines{said(TR("Will it fit? %1 in %2"), racksInWords(answer).toStdString(),
                           locate(answer.question.plan, answer.question.hall).title()),
                      (verdictInWords(fit) + ". " + todayInWords(answer) + ' ' + worksInWords(answer)).trimmed(),
                      {}};
    for (const FitLine& line : fit.lines) {
        QStringList parts{said(TR("%1: %2"), text(line.limit.label()), useInWords(line).toStdString()),
                          said(TR("racks allowed: %1"), allowedInWords(line).toStdString()), liftInWords(line),
                          costInWords(line)};
        parts.removeAll(QString());
        lines << parts.join("; ");
    }
    if (const QString caveats = caveatsInWords(answer); !caveats.isEmpty())
        lines << QString() << caveats;
    if (fit.cost > Money{})
        lines << QString() << said(TR("The costs are estimates; quotes should replace them."));
    return lines.join('\n') + '\n';
}

} // namespace rackatlas
