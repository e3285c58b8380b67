#include "core/evaluation/difference_words.h"
#include "core/model/currency.h"
#include "core/studies/bridge.h"
#include "widgets/charts/compare_layouts.h"
#include "widgets/charts/compare_parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostSteps = 10;
constexpr std::size_t mostChangesOnPaper = 12;
constexpr std::size_t mostChangesOnScreen = 100;

namespace bridge_series {
constexpr std::size_t from = 0;
constexpr std::size_t to = 1;
constexpr std::size_t fall = 2;
constexpr std::size_t rise = 3;
} // namespace bridge_series

class ChapterMaker {
public:
    ChapterMaker(const Comparison& comparison, std::size_t from, std::size_t to, Ledger& ledger)
        : m_focus(comparison), m_from(from), m_to(to), m_ledger(ledger)
    {
    }

    Chapter chapter(Reader reader)
    {
        const ComparedPlan& from = m_focus.plans[m_from];
        const ComparedPlan& to = m_focus.plans[m_to];
        const std::vector<Difference> all =
            m_from == 0 ? to.differences : differences(from.whole().plan, to.whole().plan);
        const Bridge byLine = bridgeByLine(from, to);
        const Bridge bySite = bridgeBySite(from, to);
        Chapter chapter{.title = m_focus.marked(shown(to.name()), m_to)};
        QStringList words = stateOf(to);
        if (all.empty()) {
            words << m_focus.say(TR("Nothing in it differs from %1."), m_focus.called(m_from));
        } else {
            words << changeOf(byLine) << whatElseMoves() << largestStepOf(byLine);
            chapter.charts.push_back(listOf(all, reader == Reader::OnPaper ? mostChangesOnPaper : mostChangesOnScreen));
        }
        if (!byLine.parts.empty())
            chapter.charts.push_back(chartOf(byLine, compare_chart::bridge, TR("TCO from %1 to %2, by cost line")));
        if (bySite.parts.size() > 1)
            chapter.charts.push_back(chartOf(bySite, compare_chart::siteBridge, TR("TCO from %1 to %2, by site")));
        else if (bySite.parts.size() == 1 && to.whole().sites.size() > 1)
            words << m_focus.say(TR("Of the sites, only %1 changes in cost."), bySite.parts.front().label);
        words.removeAll({});
        chapter.words = (to.notes.empty() ? QString() : qt(to.notes).trimmed() + '\n') + words.join(' ');
        return chapter;
    }

private:
    QStringList stateOf(const ComparedPlan& plan) const
    {
        QStringList words;
        if (!plan.frozenOn.empty())
            words << said(TR("Frozen on %1: later edits do not move it."), plan.frozenOn);
        const std::vector<Finding>& findings = plan.whole().findings;
        if (const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
            error != findings.end())
            words << qt(text(plan.errors == 1 ? TR("It has %1, and cannot win: %2")
                                              : TR("It has %1, and cannot win. The first: %2"),
                             m_focus.errorsOf(m_to), error->message)
                            .in(languageIn(currencyOf(plan.whole().plan).sign)));
        if (plan.unknowns > 0)
            words << said(plan.unknowns == 1 ? TR("%1 check could not be made.") : TR("%1 checks could not be made."),
                          countOf(plan.unknowns));
        return words;
    }

    QString changeOf(const Bridge& bridge) const
    {
        const double from = bridge.from.si;
        const double to = bridge.to.si;
        if (bridge.parts.empty() || !differ(from, to))
            return m_focus.say(TR("Its TCO is the same as that of %1, %2."), m_focus.called(m_from), amount(bridge.to));
        Text size = text("%1", amount(Money{std::abs(to - from)}));
        if (from > 0)
            size = text("%1 (%2)", size, shareOfChange(from, to));
        return m_focus.say(to < from ? TR("Its TCO is %1 less than that of %2.")
                                     : TR("Its TCO is %1 more than that of %2."),
                           size, m_focus.called(m_from));
    }

    QString largestStepOf(const Bridge& bridge) const
    {
        if (bridge.parts.empty() || !differ(bridge.from.si, bridge.to.si))
            return {};
        const Bridge::Part& largest = *std::ranges::max_element(
            bridge.parts, {}, [](const Bridge::Part& part) { return std::abs(part.change().si); });
        if (bridge.parts.size() == 1)
            return m_focus.say(TR("The whole change in TCO is in “%1”."), largest.label);
        return m_focus.say(TR("The largest step is “%1”, at %2."), largest.label,
                           m_focus.changeInWords(amount(largest.change())).toStdString());
    }

    /// The TCO alone would make a plan that does less, or does it later, look like a saving.
    QStringList whatElseMoves() const
    {
        QStringList words;
        const double from = m_focus.plans[m_from].gpuHours().si;
        const double to = m_focus.plans[m_to].gpuHours().si;
        if (from > 0 && std::abs(to / from - 1) > 5e-4)
            words << said(to < from ? TR("It uses %1 fewer GPU-hours.") : TR("It uses %1 more GPU-hours."),
                          shareOfChange(from, to));
        const bool otherHours = !words.isEmpty();
        for (const ComparedFigure& figure : m_focus.comparison.figures) {
            const bool tells = figure.key == "npv" || figure.key == "days" || (figure.key == decidingKey && otherHours);
            const std::optional<double>& before = figure.values[m_from];
            const std::optional<double>& after = figure.values[m_to];
            if (!tells || !before || !after)
                continue;
            const std::string was = format({*before, figure.measure}, m_focus.language);
            const std::string is = format({*after, figure.measure}, m_focus.language);
            if (was != is)
                words << m_focus.say(*after < *before ? TR("%1 falls from %2 to %3.") : TR("%1 rises from %2 to %3."),
                                     figure.label, was, is);
        }
        return words;
    }

    Chart listOf(const std::vector<Difference>& all, std::size_t most) const
    {
        Chart chart{.id = compare_chart::changes + QString::number(m_to),
                    .kind = Chart::Kind::List,
                    .title = said(TR("What differs between %1 and %2"), m_focus.called(m_from), m_focus.called(m_to)),
                    .note = said(all.size() == 1 ? TR("%1 difference.") : TR("%1 differences."), countOf(all.size())),
                    .headings = {said(TR("Where")), said(TR("What")), m_focus.nameOf(m_from), m_focus.nameOf(m_to)}};
        if (all.size() > most)
            chart.note = said(TR("The first %1 of %2 differences; there are %3 more."), countOf(most),
                              countOf(all.size()), countOf(all.size() - most));
        const Results& before = m_focus.plans[m_from].whole();
        const Results& after = m_focus.plans[m_to].whole();
        for (const Difference& difference : std::span(all).first(std::min(most, all.size()))) {
            const DifferenceWords words =
                inWords(difference, {before.plan, &before}, {after.plan, &after}, m_focus.language);
            std::size_t column = 0;
            for (const std::string& cell : {words.where, words.what, words.before, words.after})
                chart.data.push_back({.text = qt(cell), .tip = qt(cell), .column = column++});
        }
        return chart;
    }

    Datum totalOf(std::size_t plan, Money tco, Money other, std::size_t series) const
    {
        return {.label = m_focus.nameOf(plan),
                .value = tco.si,
                .text = m_focus.marked(qt(m_focus.apart(amount(tco), other.si)), plan),
                .tip = m_focus.say(TR("%1: a TCO of %2"), m_focus.nameOf(plan).toStdString(),
                                   format(amount(tco), m_focus.language, 5)),
                .series = series,
                .key = m_focus.enter(m_ledger, plan, "tco", {}, m_focus.plans[plan].whole().totals.ownership.tco)};
    }

    Term<Money> termOf(const Bridge::Part& part) const
    {
        const auto side = [&](const char* label, std::size_t plan, Money cost) {
            const ComparedPlan& whose = m_focus.plans[plan];
            // A term does not know its currency, so one in another is left out.
            const bool alike = &currencyOf(whose.whole().plan) == &currencyOf(m_focus.plans.front().whole().plan);
            return worked(label, cost,
                          TR("This part of the plan's TCO: its payments over the horizon, discounted. A purchase "
                             "counts with its refreshes, less its resale and its remaining value."),
                          alike ? std::vector<AnyTerm>{whose.whole().totals.ownership.tco} : std::vector<AnyTerm>());
        };
        return named(TR("Change in TCO"), side(TR("After"), m_to, part.to) - side(TR("Before"), m_from, part.from));
    }

    Chart chartOf(const Bridge& whole, const char* id, const char* title)
    {
        const Bridge bridge = shortened(whole, mostSteps);
        Chart chart{.id = id + QString::number(m_to),
                    .kind = Chart::Kind::Bridge,
                    .title = said(title, m_focus.called(m_from), m_focus.called(m_to)),
                    .note = said(TR("Over the horizon, in today's money.")),
                    .measure = Measure::Money,
                    .series = {m_focus.seriesOf(m_from), m_focus.seriesOf(m_to), {{}, Hue::Green}, {{}, Hue::Amber}},
                    .data = {totalOf(m_from, bridge.from, bridge.to, bridge_series::from)},
                    .currency = qt(m_focus.language.currency)};
        for (const Bridge::Part& part : bridge.parts) {
            const QString label = shown(part.label);
            const std::string what = chart.id.toStdString() + '/' + std::to_string(chart.data.size());
            const QString owner = m_focus.nameOf(m_from) + " → " + m_focus.nameOf(m_to) + " · " + label;
            chart.data.push_back(
                {.label = label,
                 .value = part.change().si,
                 .text = m_focus.changeInWords(amount(part.change())),
                 .tip = m_focus.say(TR("%1: from %2 to %3"), part.label, m_focus.apart(amount(part.from), part.to.si),
                                    m_focus.apart(amount(part.to), part.from.si)),
                 .series = part.change().si < 0 ? bridge_series::fall : bridge_series::rise,
                 .from = chart.data.back().end(),
                 .key = m_focus.enter(m_ledger, 0, what, owner, termOf(part))});
        }
        chart.data.push_back(totalOf(m_to, bridge.to, bridge.from, bridge_series::to));
        if (hasBrokenAxis(chart))
            chart.note +=
                ' ' + said(TR("The axis is broken: the steps are to scale, and the two totals are cut short."));
        return chart;
    }

    CompareFocus m_focus;
    std::size_t m_from;
    std::size_t m_to;
    Ledger& m_ledger;
};

} // namespace

Chapter scenarioChapter(const Comparison& comparison, std::size_t from, std::size_t to, Ledger& ledger, Reader reader)
{
    return ChapterMaker(comparison, from, to, ledger).chapter(reader);
}

} // namespace rackatlas
