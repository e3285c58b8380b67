#include "widgets/report/report.h"

#include "widgets/charts/cost_briefing.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/sections.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace rackatlas {
namespace {

/// At this many of the theme's pixels to the inch, body text is 9 points.
constexpr int resolution = 104;
constexpr QMarginsF margins{58, 58, 58, 74};

QPageSize paper()
{
    const QLocale locale;
    const bool letter =
        locale.measurementSystem() == QLocale::ImperialUSSystem || locale.territory() == QLocale::Canada;
    return {letter ? QPageSize::Letter : QPageSize::A4};
}

QString currencyInWords(const Plan& plan)
{
    const std::string code = currencyOf(plan).code;
    if (plan.finance.currency.value_or(Currency::Usd) == Currency::Usd)
        return said(TR("Amounts in %1"), code);
    return said(TR("Amounts in %1, at %2 to the US dollar"), code,
                formatExact(Exchange(plan).perDollar(), uiLanguage()));
}

void paintFooter(QPainter& painter, QSizeF body, const QString& title, const QString& page)
{
    const Theme& theme = lightTheme();
    const QFont font = tableFont();
    const double baseline = body.height() + 36;
    painter.fillRect(QRectF(0, baseline - 17, body.width(), 0.75), theme.border);
    painter.setFont(font);
    painter.setPen(theme.muted);
    painter.drawText(QPointF(0, baseline), wrapped(title, font, body.width() - 120, 1).front());
    painter.drawText(QPointF(body.width() - QFontMetricsF(font).horizontalAdvance(page), baseline), page);
}

} // namespace

QByteArray pdfSummary(const Results& results, const Library& library, const ReportOptions& options)
{
    const QString title = options.title.trimmed().isEmpty() ? said(TR("Untitled plan")) : options.title;
    const QString program = ("RackAtlas " + QCoreApplication::applicationVersion()).trimmed();
    const QString scenario =
        options.scenario.isEmpty() ? said(TR("Base plan")) : said(TR("Scenario: %1"), options.scenario.toStdString());
    const Results& whole = results.whole ? *results.whole : results;
    const QString asOf = results.whole ? " · " + said(TR("Shown as of %1"), results.month.spelt()) : QString();
    QStringList byline{scenario + asOf, QLocale().toString(options.date, said(TR("d MMMM yyyy"))), program,
                       currencyInWords(whole.plan)};
    byline.removeAll(QString());

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setResolution(resolution);
    writer.setPageLayout({paper(), QPageLayout::Portrait, {}});
    writer.setTitle(title);
    writer.setCreator(program);
    const QSizeF body = QSizeF(writer.width(), writer.height()).shrunkBy(margins);

    PageFlow flow(body);
    flow.add(paragraph(title, TextStyle::Title, flow.width()), spacing::small);
    flow.add(aside(byline.join(" · "), flow.width()), spacing::page);
    const Briefing costs = costBriefing(whole, planId);
    addOverview(flow, results, costs, library);
    if (!results.sites.empty()) {
        addSitesAndLinks(flow, results);
        addPhases(flow, whole);
        addBriefing(flow, said(TR("Energy")), energyBriefing(results, planId));
        addNetwork(flow, results);
        addBriefing(flow, said(results.whole ? TR("Costs at full build-out") : TR("Costs")), costs);
        addLargestSites(flow, results, library);
        addFindings(flow, results);
        addAssumptions(flow, whole);
        addMethod(flow);
    }

    QPainter painter(&writer);
    for (std::size_t page = 0; page < flow.pageCount(); ++page) {
        if (page > 0)
            writer.newPage();
        painter.save();
        painter.translate(margins.left(), margins.top());
        flow.paint(painter, page);
        paintFooter(painter, body, title + " · " + scenario + asOf,
                    said(TR("Page %1 of %2"), countOf(page + 1), countOf(flow.pageCount())));
        painter.restore();
    }
    painter.end();
    return file.data();
}

} // namespace rackatlas
