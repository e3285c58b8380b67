#include "widgets/charts/exhibit.h"

#include "widgets/charts/chart_cells.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot.h"
#include "widgets/charts/svg.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr int margin = spacing::large;
constexpr int dotsInPixel = 2;

/// The words above and below a drawing.
class Mount {
public:
    explicit Mount(const Exhibit& exhibit) : m_exhibit(exhibit)
    {
        add(exhibit.title, TextStyle::Heading);
        add(exhibit.note, TextStyle::Small);
        m_drawingTop = m_height + spacing::medium;
        m_height = m_drawingTop + std::ceil(exhibit.size.height()) + spacing::medium;
        add(exhibit.source(), TextStyle::Caption);
    }

    QSize size() const { return {qCeil(m_exhibit.size.width()) + 2 * margin, qCeil(m_height) + margin}; }

    void paint(QPainter& painter, const Theme& theme) const
    {
        painter.fillRect(QRect({}, size()), theme.surface);
        for (const Line& line : m_lines) {
            painter.setFont(fontFor(line.style));
            painter.setPen(line.style == TextStyle::Heading ? theme.text : theme.muted);
            painter.drawText(QPointF(margin, line.baseline), line.words);
        }
        painter.translate(margin, m_drawingTop);
        m_exhibit.paint(painter, theme);
    }

private:
    struct Line {
        QString words;
        TextStyle style;
        double baseline;
    };

    void add(const QString& words, TextStyle style)
    {
        if (words.isEmpty())
            return;
        const QFontMetricsF metrics(fontFor(style));
        for (const QString& line : wrapped(words, fontFor(style), m_exhibit.size.width(), 20)) {
            m_lines.push_back({line, style, m_height + std::ceil(metrics.ascent())});
            m_height += std::ceil(metrics.height()) + 2;
        }
    }

    const Exhibit& m_exhibit;
    std::vector<Line> m_lines;
    double m_drawingTop = 0;
    double m_height = margin;
};

bool showsEveryColumn(const Chart& table, QSizeF size)
{
    return std::ranges::none_of(layoutOf(table, size).areas, &QRectF::isEmpty);
}

} // namespace

QString Exhibit::source() const
{
    QStringList parts{stamp.title, subject, stamp.month ? QString() : said(TR("Full build-out")), stamp.line()};
    parts.removeAll({});
    return parts.join(" · ");
}

Exhibit exhibitOf(Chart chart, QSizeF onScreen, const Stamp& stamp, const QString& subject)
{
    if (chart.kind == Chart::Kind::Scorecard) // its line of buttons
        std::erase_if(chart.data, [](const Datum& cell) { return cell.label.isEmpty(); });
    const bool stretches = !chart.isDiagram();
    QSizeF size(std::max(onScreen.width(), chart.isDiagram() ? 720.0 : 480.0),
                std::max<double>(stretches ? onScreen.height() : 0, leastHeightOf(chart)));
    while (chart.kind == Chart::Kind::Table && size.width() < 4000 && !showsEveryColumn(chart, size))
        size.rwidth() += 80;
    const auto kept = std::make_shared<const Chart>(std::move(chart));
    return {kept->title,
            kept->note,
            stamp,
            subject,
            size,
            [kept, size](QPainter& painter, const Theme& theme) { paintChart(painter, {{}, size}, *kept, theme); },
            [kept] { return cellsOf(*kept); }};
}

QImage pictureOf(const Exhibit& exhibit, const Theme& theme)
{
    const Mount mount(exhibit);
    QImage image(mount.size() * dotsInPixel, QImage::Format_RGB32);
    image.setDevicePixelRatio(dotsInPixel);
    QPainter painter(&image);
    mount.paint(painter, theme);
    painter.end();
    const int dotsInMetre = qRound(dotsInPixel * 96 / 0.0254);
    image.setDotsPerMeterX(dotsInMetre);
    image.setDotsPerMeterY(dotsInMetre);
    image.setText("Title", exhibit.title);
    image.setText("Description", exhibit.source());
    return image;
}

QByteArray svgOf(const Exhibit& exhibit, const Theme& theme)
{
    const Mount mount(exhibit);
    return svgOf(mount.size(), exhibit.title, [&](QPainter& painter) { mount.paint(painter, theme); });
}

SheetRows cellsOf(const Exhibit& exhibit)
{
    SheetRows rows = exhibit.cells();
    rows.emplace_back();
    for (const QString& words : {exhibit.title, exhibit.note, exhibit.source()})
        if (!words.isEmpty())
            rows.push_back({words.toStdString()});
    return rows;
}

} // namespace rackatlas
