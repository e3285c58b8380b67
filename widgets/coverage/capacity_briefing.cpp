// Installed, committed and free GPUs by month, and the first shortfall.

#include "core/studies/sale.h"
#include "widgets/charts/compare_parts.h"
#include "widgets/coverage/demand_parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

struct Curve {
    Series series;
    std::function<double(const Balance&, YearMonth)> valueIn;
};

std::vector<Mark> ticksOver(MonthRange span)
{
    const int step = span.months() <= 24 ? 3 : 12 * (1 + span.months() / 150);
    std::vector<Mark> ticks;
    for (int index = span.first.index() / step * step; index <= span.last.index(); index += step)
        ticks.push_back({static_cast<double>(index), step < 12 ? qt(spokenMonth(YearMonth::at(index)))
                                                               : QString::number(YearMonth::at(index).year)});
    return ticks;
}

class CapacityWriter {
public:
    CapacityWriter(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
        : m_results(*study.results),
          m_outlook(*study.outlook),
          m_focus(focus),
          m_ledger(ledger),
          m_gpus(gpusOfType(m_results.plan, focus.accelerator)),
          m_shortfalls(shortfallsIn(m_outlook, focus.accelerator))
    {
    }

    Briefing briefing()
    {
        Briefing briefing{.answer = answer(), .detail = detail(), .figures = keyFigures()};
        if (m_outlook.span)
            briefing.charts = {byMonth(*m_outlook.span)};
        addChapter(briefing, {.title = said(TR("Shortfalls")), .charts = {shortfalls()}});
        addChapter(briefing, {.title = said(TR("Firm commitments")), .charts = {commitments()}});
        briefing.notes << said(TR("Racks count from the month in which they go live. GPUs may be free while demand "
                                  "is short, if they are too far, of another type or under another law."));
        if (m_focus.accelerator)
            briefing.notes << said(TR("Demand that takes any type counts here as far as this type serves it."));
        return briefing;
    }

private:
    Balance balanceIn(const Coverage& coverage) const { return balanceOf(coverage, m_focus.accelerator); }

    const Shortfall* firstFirm() const
    {
        const auto found = std::ranges::find_if(
            m_shortfalls, [](const Shortfall& item) { return item.first->demands[item.demand].demand().firm; });
        return found == m_shortfalls.end() ? nullptr : &*found;
    }

    QString answer() const
    {
        if (!m_outlook.span) {
            const Balance balance = balanceIn(m_outlook.coverages.front());
            return said(TR("Of %1 %2, %3 are committed and %4 are free."), gpusInWords(balance.installed), m_gpus,
                        gpusInWords(balance.firm - balance.firmShort), gpusInWords(balance.free));
        }
        if (m_shortfalls.empty())
            return said(TR("No demand for %1 is short from %2 to %3."), m_gpus, spokenMonth(m_outlook.span->first),
                        spokenMonth(m_outlook.span->last));
        const Coverage& first = *m_shortfalls.front().first;
        const QString words = said(TR("The first shortfall is in %1, of %2 %3."), spokenMonth(*first.month),
                                   gpusInWords(balanceIn(first).shortfall()), m_gpus);
        if (const Shortfall* firm = firstFirm())
            return words + ' ' + said(TR("A firm commitment is short from %1."), spokenMonth(*firm->first->month));
        const bool anyFirm = std::ranges::any_of(
            m_outlook.coverages, [this](const Coverage& coverage) { return balanceIn(coverage).firm > 0; });
        return anyFirm ? words + ' ' + said(TR("Every firm commitment holds.")) : words;
    }

    QString detail() const
    {
        if (!m_outlook.span && m_focus.reader == Reader::AtTheWindow)
            return said(TR("For a chart by month, give the plan a start, or its racks or demand a date."));
        const Shortfall* item = firstFirm();
        if (m_shortfalls.empty())
            return {};
        item = item ? item : &m_shortfalls.front();
        const DemandResult& result = item->first->demands[item->demand];
        return said(TR("%1 is short of %2 GPUs then: %3."), result.demand().name, gpusInWords(result.unserved()),
                    whyUnserved(result, *item->first));
    }

    /// Those of the month that the plan is for.
    std::vector<KeyFigure> keyFigures()
    {
        const Coverage* coverage = &m_outlook.coverages.back();
        std::optional<YearMonth> date;
        if (const std::optional<MonthRange>& span = m_outlook.span) {
            date = std::clamp(m_focus.sale ? m_focus.sale->term.first : m_results.coverage->month.value_or(span->last),
                              span->first, span->last);
            coverage = &m_outlook.in(*date);
        }
        const Balance balance = balanceIn(*coverage);
        const auto add = [&](const char* key, const char* label, double gpus, const char* how) {
            KeyFigure figure = m_ledger.keyFigure(std::string("capacity/") + key, shown(m_gpus),
                                                  worked(label, gpus, how, {m_results.totals.gpus}, Measure::Count));
            if (date)
                figure.label = said(TR("%1, %2"), text(label), spokenMonth(*date));
            return figure;
        };
        return {add("installed", TR("Installed"), balance.installed, TR("The GPUs of the racks that are live.")),
                add("firm", TR("Committed"), balance.firm, TR("The firm demand of the month, served or not.")),
                add("forecast", TR("Forecast"), balance.forecast, TR("All other demand of the month, served or not.")),
                add("free", TR("Free"), balance.free, TR("The installed GPUs that coverage gives to no demand.")),
                add("short", TR("Short"), balance.shortfall(), TR("The demand that coverage cannot serve."))};
    }

    std::vector<Curve> curves() const
    {
        std::vector<Curve> all{{{.name = said(TR("Installed")), .hue = Hue::Navy, .strong = true},
                                [](const Balance& balance, YearMonth) { return balance.installed; }},
                               {{.name = said(TR("Committed")), .hue = Hue::Blue},
                                [](const Balance& balance, YearMonth) { return balance.firm; }},
                               {{.name = said(TR("With forecasts")), .hue = Hue::Blue, .dashed = true},
                                [](const Balance& balance, YearMonth) { return balance.firm + balance.forecast; }},
                               {{.name = said(TR("Free")), .hue = Hue::Green},
                                [](const Balance& balance, YearMonth) { return balance.free; }}};
        if (!m_shortfalls.empty())
            all.push_back({{.name = said(TR("Short")), .hue = Hue::Amber},
                           [](const Balance& balance, YearMonth) { return balance.shortfall(); }});
        if (const Sale* sale = m_focus.sale)
            all.push_back({{.name = said(TR("Committed with the sale")), .hue = Hue::Violet},
                           [request = sale->request](const Balance& balance, YearMonth date) {
                               const bool runs = request.from <= date && date <= request.until.value_or(date);
                               return balance.firm + (runs ? request.gpus : 0);
                           }});
        return all;
    }

    Chart byMonth(MonthRange span)
    {
        Chart chart{.id = demand_chart::byMonth + (m_focus.accelerator ? ':' + qt(*m_focus.accelerator) : QString()),
                    .kind = Chart::Kind::Curves,
                    .title = said(TR("Installed, committed and free %1 by month"), m_gpus),
                    .note =
                        said(TR("At the daily peak. What is free is taken neither by commitments nor by forecasts.")),
                    .measure = Measure::Count,
                    .series = {},
                    .ticks = ticksOver(span),
                    .across = said(TR("Month"))};
        const std::vector<Curve> all = curves();
        std::vector<Balance> balances;
        QStringList tips;
        for (int index = span.first.index(); index <= span.last.index(); ++index) {
            const YearMonth date = YearMonth::at(index);
            balances.push_back(balanceIn(m_outlook.in(date)));
            tips << qt(spokenMonth(date));
            for (const Curve& curve : all)
                tips.back() += '\n' + curve.series.name + ": " + qt(gpusInWords(curve.valueIn(balances.back(), date)));
        }
        for (const Curve& curve : all) {
            const std::size_t series = chart.series.size();
            chart.series.push_back(curve.series);
            chart.series.back().stepped = true;
            for (int step = 0; step < span.months(); ++step) {
                const YearMonth date = YearMonth::at(span.first.index() + step);
                chart.data.push_back({.label = qt(spokenMonth(date)),
                                      .value = curve.valueIn(balances[static_cast<std::size_t>(step)], date),
                                      .tip = series == 0 ? tips[step] : QString(),
                                      .series = series,
                                      .at = static_cast<double>(date.index())});
            }
            Datum end = chart.data.back();
            end.text = shown(countOf(end.value));
            end.tip = said(TR("%1 in %2: %3"), curve.series.name.toStdString(), spokenMonth(span.last),
                           gpusInWords(end.value));
            chart.data.push_back(std::move(end));
        }
        addMarks(chart);
        // A forecast that compounds for years would flatten all else.
        const double most = std::ranges::max(balances, {}, &Balance::installed).installed;
        const double sold = m_focus.sale ? m_focus.sale->request.gpus : 0;
        if (most > 0)
            chart.ceiling = std::max(4 * most, std::ranges::max(balances, {}, &Balance::firm).firm + sold);
        return chart;
    }

    void addMarks(Chart& chart) const
    {
        const auto add = [&](const Shortfall& item, const char* label) {
            const YearMonth date = *item.first->month;
            chart.marks.push_back({static_cast<double>(date.index()), said(label), qt(spokenMonth(date))});
        };
        const Shortfall* firm = firstFirm();
        if (!m_shortfalls.empty() && (!firm || firm->first != m_shortfalls.front().first))
            add(m_shortfalls.front(), TR("First shortfall"));
        if (firm)
            add(*firm, TR("A commitment is short"));
    }

    static QString shortIn(const Coverage& coverage, std::size_t demand)
    {
        const std::string gpus = gpusInWords(coverage.demands[demand].unserved());
        return coverage.month ? said(TR("%1 in %2"), gpus, spokenMonth(*coverage.month)) : qt(gpus);
    }

    Chart shortfalls() const
    {
        std::vector<Shortfall> items = m_shortfalls;
        Chart chart{
            .id = demand_chart::shortfalls,
            .kind = Chart::Kind::List,
            .title = said(TR("When each demand first goes short")),
            .note = said(TR("In GPUs, the earliest first.")) + cutFor(m_focus, items),
            .headings = {said(TR("Demand")), said(TR("First short")), said(TR("At worst")), said(TR("Why, at first"))}};
        for (const Shortfall& item : items) {
            const DemandResult& result = item.first->demands[item.demand];
            const QString name = shortened(result.demand().name);
            addWords(chart, {result.demand().firm ? said(TR("%1 (firm)"), name.toStdString()) : name,
                             shortIn(*item.first, item.demand), shortIn(*item.worst, item.demand),
                             capitalised(shown(whyUnserved(result, *item.first)))});
        }
        return chart;
    }

    static QString termOf(const Demand& demand)
    {
        if (demand.from && demand.until)
            return said(TR("%1 to %2"), spokenMonth(*demand.from), spokenMonth(*demand.until));
        if (demand.until)
            return said(TR("Until %1"), spokenMonth(*demand.until));
        return demand.from ? said(TR("From %1"), spokenMonth(*demand.from)) : said(TR("Always"));
    }

    Chart commitments() const
    {
        const std::vector<DemandResult>& all = m_outlook.coverages.front().demands;
        std::vector<std::size_t> firm;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (const Demand& demand = all[index].demand();
                demand.firm &&
                (!m_focus.accelerator || !demand.accelerator || demand.accelerator == m_focus.accelerator))
                firm.push_back(index);
        std::ranges::stable_sort(firm, {}, [&all](std::size_t index) { return all[index].demand().from; });
        Chart chart{.id = demand_chart::commitments,
                    .kind = Chart::Kind::List,
                    .title = said(TR("What is promised, and whether it holds")),
                    .note = said(TR("The earliest first, with the GPUs of its first month.")) + cutFor(m_focus, firm),
                    .headings = {said(TR("Demand")), said(TR("Customer")), said(TR("Promised")), said(TR("Term")),
                                 said(TR("State"))}};
        const std::vector<Shortfall> shortOnes = shortfallsIn(m_outlook);
        for (const std::size_t index : firm) {
            const Demand& demand = all[index].demand();
            const auto found = std::ranges::find(shortOnes, index, &Shortfall::demand);
            addWords(chart,
                     {shortened(demand.name), shortened(demand.customer),
                      said(demand.oneFabric ? TR("%1 %2 on one fabric") : TR("%1 %2"),
                           gpusInWords(all[index].need->gpusIn(demand.from)),
                           gpusOfType(m_results.plan, demand.accelerator)),
                      termOf(demand),
                      found == shortOnes.end() ? said(TR("Holds up"))
                                               : said(TR("Short of %1"), shortIn(*found->first, index).toStdString())});
        }
        return chart;
    }

    const Results& m_results;
    const Outlook& m_outlook;
    const DemandFocus& m_focus;
    Ledger& m_ledger;
    Text m_gpus;
    std::vector<Shortfall> m_shortfalls;
};

} // namespace

Briefing capacityBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
{
    if (*study.results->totals.gpus == 0 && study.results->plan.demands.empty())
        return Subject(*study.results, planId).nothingYet(said(TR("The plan has no GPUs and no demand yet.")));
    return CapacityWriter(study, focus, ledger).briefing();
}

} // namespace rackatlas
