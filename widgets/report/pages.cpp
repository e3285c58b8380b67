#include "widgets/report/pages.h"

#include "widgets/charts/lettering.h"
#include "widgets/report/blocks.h"
#include "widgets/report/logo.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr QMarginsF margins{58, 58, 58, 82};
constexpr double contentsTitleHeight = 46;

void paintAt(QPainter& painter, QPointF corner, const Block& block)
{
    painter.save();
    painter.translate(corner);
    block.paint(painter);
    painter.restore();
}

Block oneLine(const QString& words, const QFont& font, const QColor& colour, double width,
              Qt::Alignment side = Qt::AlignLeft)
{
    return textBlock(words, font, colour, width, side, 1);
}

} // namespace

Paper usualPaper()
{
    const QLocale locale;
    const bool letter =
        locale.measurementSystem() == QLocale::ImperialUSSystem || locale.territory() == QLocale::Canada;
    return letter ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4};
}

ReportPages::ReportPages(const Report& report, const Library& library, const Cover& cover, const SectionChoice& choice,
                         Paper paper)
    : m_report(report),
      m_paper(paper),
      m_size(pageSizeOf(paper).sizePixels(resolution)),
      m_body(QRectF({}, m_size) - margins),
      m_hasCover(choice.contains(SectionKind::Cover)),
      m_hasContents(report.hasContents(choice)),
      m_flow(m_body.size())
{
    setCover(cover);
    if (frontPages() == 0)
        m_flow.addKeptWithNext(masthead());
    for (ContentsEntry& entry : typeset(m_flow, report, choice, library)) {
        entry.spot = {entry.spot.page + frontPages(), entry.spot.top + m_body.top()};
        m_links.push_back({std::move(entry)});
    }
    if (m_hasContents)
        arrangeContents();
}

void ReportPages::setCover(const Cover& cover)
{
    if (cover.logo != m_cover.logo)
        m_logo = logoPicture(cover.logo);
    m_cover = cover;
}

std::size_t ReportPages::count() const
{
    return frontPages() + (m_links.empty() ? 0 : m_flow.pageCount());
}

/// What stands in for the cover.
Block ReportPages::masthead() const
{
    const Theme& theme = lightTheme();
    const double width = m_body.width();
    Block block =
        stacked({textBlock(m_report.stamp.title, fontFor(TextStyle::Title), theme.text, width, Qt::AlignLeft, 3),
                 textBlock(m_report.byline(), fontFor(TextStyle::Small), theme.muted, width)},
                spacing::small);
    block.height += spacing::page;
    return block;
}

/// They take one page. The lines close up as they must, and if that is not enough the chapters are left out.
void ReportPages::arrangeContents()
{
    constexpr double widestPitch = 24;
    constexpr double tightestPitch = 16;
    constexpr double aboveSection = 0.5;
    double top = m_body.top() + contentsTitleHeight + (m_hasCover ? 0 : masthead().height);
    const auto sections = std::ranges::count_if(m_links, [](const Link& link) { return link.entry.number > 0; });
    const double fitting = (m_body.bottom() - top) / (m_links.size() + aboveSection * sections);
    const bool withChapters = fitting >= tightestPitch;
    const double pitch = withChapters ? std::min(widestPitch, fitting) : widestPitch;
    for (Link& link : m_links) {
        if (link.entry.number == 0 && !withChapters)
            continue;
        top += link.entry.number > 0 ? aboveSection * pitch : 0;
        link.area = {m_body.left(), top, m_body.width(), pitch};
        top += pitch;
    }
}

void ReportPages::paintCover(QPainter& painter) const
{
    constexpr QSizeF logoRoom(260, 110);
    constexpr double labelWidth = 130;
    constexpr qsizetype longestLargeTitle = 80;
    const Theme& theme = lightTheme();
    const double width = m_body.width();
    if (!m_logo.isNull()) {
        painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
        painter.drawImage(QRectF(m_body.topLeft(), QSizeF(m_logo.size()).scaled(logoRoom, Qt::KeepAspectRatio)),
                          m_logo);
    }

    const QRectF band(0, 0.2 * m_size.height(), m_size.width() + 1, 0.36 * m_size.height());
    painter.fillRect(band, theme.site);
    painter.fillRect(QRectF(band.bottomLeft(), QSizeF(band.width(), 6)), theme.accent);
    QFont large = fontFor(TextStyle::Title);
    if (m_report.stamp.title.size() <= longestLargeTitle)
        large.setPixelSize(42);
    const Block title = stacked({oneLine(Report::genre(), fontFor(TextStyle::Heading), theme.accentSoft, width),
                                 textBlock(m_report.stamp.title, large, theme.surface, width, Qt::AlignLeft, 7)},
                                spacing::medium);
    paintAt(painter, {m_body.left(), band.bottom() - 40 - title.height}, title);

    std::vector<Block> lines;
    for (const auto& [label, words] : m_report.facts(m_cover)) {
        lines.push_back(
            abreast({oneLine(label, fontFor(TextStyle::Body), theme.muted, labelWidth),
                     textBlock(words, fontFor(TextStyle::Strong), theme.text, width - labelWidth, Qt::AlignLeft, 4)},
                    {labelWidth, width - labelWidth}));
        lines.push_back(ruleBlock(width, theme.border));
    }
    lines.pop_back();
    paintAt(painter, {m_body.left(), band.bottom() + 50}, stacked(std::move(lines), spacing::medium));
}

void ReportPages::paintContents(QPainter& painter) const
{
    constexpr double indent = 34;
    constexpr double pageWidth = 40;
    const Theme& theme = lightTheme();
    const double width = m_body.width();
    std::vector<Block> head{oneLine(said(TR("Contents")), fontFor(TextStyle::Figure), theme.site, width),
                            ruleBlock(width, theme.site, 1.5)};
    if (!m_hasCover)
        head.insert(head.begin(), masthead());
    paintAt(painter, m_body.topLeft(), stacked(std::move(head), 2));
    for (const auto& [entry, area] : m_links) {
        if (area.isEmpty())
            continue;
        const bool isSection = entry.number > 0;
        const QFont font = fontFor(isSection ? TextStyle::Strong : TextStyle::Small);
        const double room = width - indent - pageWidth;
        paintAt(painter, area.topLeft(),
                abreast({oneLine(isSection ? QString::number(entry.number) : QString(), font, theme.accent, indent),
                         oneLine(entry.title, font, theme.text, room),
                         oneLine(QString::number(entry.spot.page + 1), font, theme.text, pageWidth, Qt::AlignRight)},
                        {indent, room, pageWidth}));
        const double from = indent + QFontMetricsF(font).horizontalAdvance(entry.title) + spacing::medium;
        if (const double to = width - 26; from < to)
            painter.fillRect(QRectF(area.left() + from, area.top() + font.pixelSize(), to - from, 0.75), theme.border);
    }
}

void ReportPages::paintFooter(QPainter& painter, std::size_t page) const
{
    constexpr double numberWidth = 110;
    const Theme& theme = lightTheme();
    const QFont font = tableFont();
    const double width = m_body.width();
    // A long name must leave room for the date and the version.
    Stamp stamp = m_report.stamp;
    stamp.scenario = wrapped(stamp.scenario, font, 0.4 * width, 1).front();
    const QString number = said(TR("Page %1 of %2"), countOf(page + 1), countOf(count()));
    paintAt(painter, m_body.bottomLeft() + QPointF(0, 16),
            stacked({ruleBlock(width, theme.border, 0.75),
                     stacked({abreast({oneLine(stamp.title, font, theme.text, width - numberWidth),
                                       oneLine(number, font, theme.text, numberWidth, Qt::AlignRight)},
                                      {width - numberWidth, numberWidth}),
                              oneLine(stamp.line(), font, theme.muted, width)})},
                    5));
}

void ReportPages::paint(QPainter& painter, std::size_t page) const
{
    painter.save();
    if (page >= frontPages())
        paintAt(painter, m_body.topLeft(), {0, [&](QPainter& inBody) { m_flow.paint(inBody, page - frontPages()); }});
    else if (page == contentsPage())
        paintContents(painter);
    else
        paintCover(painter);
    if (page >= contentsPage())
        paintFooter(painter, page);
    painter.restore();
}

} // namespace rackatlas
