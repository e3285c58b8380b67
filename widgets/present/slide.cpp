#include "widgets/present/slide.h"

#include "widgets/air/air_layer.h"
#include "widgets/charts/chart_layout.h"
#include "widgets/charts/compare_parts.h"
#include "widgets/charts/lettering.h"
#include "widgets/present/shown_currency.h"
#include "widgets/present/slide_briefing.h"
#include "widgets/present/view_parts.h"
#include "widgets/report/logo.h"

#include <QTextBoundaryFinder>

namespace rackatlas {
namespace {

constexpr std::size_t mostFiguresByCharts = 5;

/// The first, and as many more as a room can take in at a glance.
QString firstSentences(const QString& words)
{
    constexpr qsizetype most = 190;
    QTextBoundaryFinder ends(QTextBoundaryFinder::Sentence, words);
    qsizetype length = ends.toNextBoundary();
    while (ends.toNextBoundary() > 0 && ends.position() <= most)
        length = ends.position();
    return words.left(length).trimmed();
}

/// The chapter that has the chart, without the charts before it. Failing that, the first that has any.
Chapter chapterWith(const Briefing& briefing, const QString& id)
{
    std::vector<Chapter> chapters{{.figures = briefing.figures, .charts = briefing.charts}};
    std::ranges::copy(briefing.chapters, std::back_inserter(chapters));
    auto found = std::ranges::find_if(
        chapters, [&](const Chapter& chapter) { return std::ranges::count(chapter.charts, id, &Chart::id) > 0; });
    if (found == chapters.end())
        found = std::ranges::find_if(chapters, [](const Chapter& chapter) { return !chapter.charts.empty(); });
    Chapter chapter = found == chapters.end() ? chapters.front() : *found;
    if (const auto wanted = std::ranges::find(chapter.charts, id, &Chart::id); wanted != chapter.charts.end())
        chapter.charts.erase(chapter.charts.begin(), wanted);
    if (!chapter.charts.empty())
        chapter.charts.resize(chartsInRow(chapter.charts));
    if (chapter.figures.empty())
        chapter.figures = briefing.figures;
    return chapter;
}

std::optional<Amount> amountOf(const KeyFigure& figure, const Results& results, const Ledger& ledger)
{
    const Ledger::Entry* entry = ledger.find(figure.key);
    const std::vector<Reported> all = entry ? figuresOf(entry) : results.explainable(figure.object);
    const auto found = entry ? all.begin() : std::ranges::find(all, figure.key, &Reported::key);
    return found != all.end() && found->term.hasValue() ? std::optional(found->term.amount()) : std::nullopt;
}

/// With their changes from the base.
std::vector<SlideFigure> figuresOfPlan(const Comparison& comparison, std::size_t plan)
{
    std::vector<SlideFigure> figures;
    for (const std::string_view key : std::array<std::string_view, 5>{"tco", decidingKey, "capex", "gpus", "npv"}) {
        const ComparedFigure* compared = comparison.figure(key);
        if (!compared || !compared->values[plan])
            continue;
        const Amount own{*compared->values[plan], compared->measure};
        SlideFigure& item =
            figures.emplace_back(SlideFigure{{.label = shown(compared->label), .key = std::string(key)}, own});
        setAmount(item.figure, own);
        const Amount base{compared->values.front().value_or(own.si), own.measure};
        const std::string change = formatChange(changeAsShown(base, own), uiLanguage());
        if (change.find_first_of("123456789") != std::string::npos)
            item.change = said(TR("%1 on the base"), change);
    }
    return figures;
}

QString errorsOf(const SlideFacts& facts)
{
    if (facts.comparison && !isOfOneScenario(facts.view)) {
        QStringList names;
        for (const ComparedPlan& plan : facts.comparison->plans)
            if (plan.errors > 0)
                names << shown(plan.name());
        return names.isEmpty() ? QString()
                               : said(TR("With errors, and so not feasible as planned: %1."), listInWords(names));
    }
    std::vector<Finding> findings = facts.whole->findings;
    if (facts.air)
        for (const AirLayer::Entry& entry : facts.air->halls)
            findings.insert(findings.end(), entry.air->findings.begin(), entry.air->findings.end());
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
    if (errors == 0 || facts.view.page == ViewPage::Findings)
        return {};
    return said(errors == 1 ? TR("This plan has an error. %2") : TR("This plan has %1 errors. The first: %2"),
                countOf(errors), findings.front().message);
}

void addCover(Slide& slide, const Cover& cover)
{
    if (!cover.preparedFor.empty())
        slide.byline << said(TR("Prepared for %1"), cover.preparedFor);
    if (!cover.preparedBy.empty())
        slide.byline << said(TR("Prepared by %1"), cover.preparedBy);
    slide.logo = logoPicture(cover.logo);
}

} // namespace

const Plan& Slide::plan() const
{
    return facts->comparison ? facts->comparison->plans.front().whole().plan : facts->whole->plan;
}

Slide plainSlide(const View& view, const QString& words, const DeckSetting& deck, std::size_t index)
{
    return {.stamp = {.title = deck.title, .scenario = qt(view.scenario), .date = deck.date},
            .number = said(TR("%1 / %2"), countOf(index + 1), countOf(deck.count)),
            .title = qt(view.title),
            .answer = words};
}

Slide slideOf(const std::shared_ptr<const SlideFacts>& facts, const DeckSetting& deck, std::size_t index)
{
    const View& view = facts->view;
    Slide slide = plainSlide(view, {}, deck, index);
    slide.facts = facts;
    if (facts->results->whole && view.page != ViewPage::Findings)
        slide.stamp.month = view.month;
    const ShownCurrency currency(slide.plan());
    Ledger ledger;
    const Briefing briefing = briefingOf(*facts, ledger);
    Chapter chapter = chapterWith(briefing, qt(facts->chart));
    slide.answer = chapter.words.isEmpty() ? briefing.answer : firstSentences(chapter.words);
    slide.charts = std::move(chapter.charts);
    if (slide.charts.size() == 1 && slide.charts.front().title == slide.title)
        slide.charts.front().title.clear();
    for (const KeyFigure& figure : chapter.figures)
        if (slide.charts.empty() || slide.figures.size() < mostFiguresByCharts)
            slide.figures.push_back({figure, amountOf(figure, *facts->results, ledger)});
    if (facts->plan > 0)
        slide.figures = figuresOfPlan(*facts->comparison, facts->plan);
    slide.warning = errorsOf(*facts);
    if (view.page == ViewPage::Title)
        addCover(slide, deck.cover);
    return slide;
}

void addChanges(Slide& whatIf, const Slide& own)
{
    if (whatIf.facts->comparison)
        return;
    const ShownCurrency currency(whatIf.plan());
    for (SlideFigure& now : whatIf.figures) {
        const auto before = std::ranges::find(own.figures, now.figure.label,
                                              [](const SlideFigure& other) { return other.figure.label; });
        if (before == own.figures.end())
            continue;
        const QString was = before->figure.number + before->figure.unit;
        if (was == now.figure.number + now.figure.unit)
            continue;
        // A difference of two shares would be read as a share of the first.
        if (now.amount && before->amount && now.amount->measure != Measure::Share)
            now.change = said(TR("%1 from %2"), formatChange(changeAsShown(*before->amount, *now.amount), uiLanguage()),
                              was.toStdString());
        else
            now.change = said(TR("from %1"), was.toStdString());
    }
}

} // namespace rackatlas
