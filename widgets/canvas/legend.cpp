#include "widgets/canvas/legend.h"

#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <cmath>

namespace rackatlas {
namespace {

constexpr double margin = 12;
constexpr double height = 32;
constexpr double gap = 16;

/// The longest of 1, 2 and 5 times a power of ten that is within a length.
double roundLength(double most)
{
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    if (most >= 5 * power)
        return 5 * power;
    return most >= 2 * power ? 2 * power : power;
}

} // namespace

Legend::Legend(const Scene& scene, Shown shown) : m_scene(scene)
{
    const Theme& theme = scene.theme;
    if (shown.racks) {
        m_items = {{Sign::Ramp, tr("0 to %1 a rack").arg(rackatlas::shown(amount(scene.rampTop))), {}}};
        if (scene.camera.metresPerPixel() < 0.3)
            m_items.insert(m_items.end(), {{Sign::Swatch, tr("Network"), scene.colourOf({.role = RackRole::Network})},
                                           {Sign::Swatch, tr("Storage"), scene.colourOf({.role = RackRole::Storage})},
                                           {Sign::Outline, tr("CDU"), scene.colourOf({.role = RackRole::Cdu})},
                                           {Sign::Swatch, tr("Hot aisle"), theme.hotAisle}});
    } else {
        if (shown.sites)
            m_items.push_back({Sign::Site, tr("Site, by IT load"), theme.site});
        if (shown.dedicated)
            m_items.push_back({Sign::Dedicated, tr("Dedicated link"), theme.link});
        if (shown.backbone)
            m_items.push_back({Sign::Backbone, tr("Backbone"), theme.link});
    }

    const QRectF viewport = scene.camera.viewport();
    const double metresPerPixel = scene.camera.metresPerPixel();
    m_scaleLength = roundLength(120 * metresPerPixel) * metre;
    const double barWidth = m_scaleLength.si / metresPerPixel;
    m_scale = {viewport.right() - margin - 8 - barWidth, viewport.bottom() - margin - 26, barWidth, 22};

    const QFontMetricsF metrics(fontFor(TextStyle::Small));
    double width = 2 * margin - gap;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const double more = signWidth(m_items[index].sign) + 6 + metrics.horizontalAdvance(m_items[index].words) + gap;
        if (width + more > viewport.width() - 170)
            m_items.resize(index);
        else
            width += more;
    }
    if (!m_items.empty())
        m_key = {margin, viewport.bottom() - margin - height, width, height};
}

double Legend::signWidth(Sign sign)
{
    if (sign == Sign::Ramp)
        return 72;
    return sign == Sign::Dedicated || sign == Sign::Backbone ? 18 : 11;
}

void Legend::paint(QPainter& painter) const
{
    painter.setFont(fontFor(TextStyle::Small));
    paintScale(painter);
    if (m_items.empty())
        return;
    paintCard(painter, m_key, m_scene.theme);
    const QFontMetricsF metrics(painter.font());
    double x = m_key.left() + margin;
    for (const Item& item : m_items) {
        paintSign(painter, item, {x, m_key.center().y() - 5.5, signWidth(item.sign), 11});
        x += signWidth(item.sign) + 6;
        painter.setPen(m_scene.theme.text);
        painter.drawText(QRectF(x, m_key.top(), m_key.width(), height), Qt::AlignVCenter, item.words);
        x += metrics.horizontalAdvance(item.words) + gap;
    }
}

void Legend::paintSign(QPainter& painter, const Item& item, const QRectF& rect) const
{
    const Theme& theme = m_scene.theme;
    painter.setPen(item.sign == Sign::Outline ? QPen(theme.plant, 1) : QPen(Qt::NoPen));
    painter.setBrush(item.colour);
    if (item.sign == Sign::Ramp) {
        QLinearGradient gradient(rect.topLeft(), rect.topRight());
        gradient.setStops({{0, theme.ramp[0]}, {0.5, theme.ramp[1]}, {1, theme.ramp[2]}});
        painter.setBrush(gradient);
    }
    if (item.sign == Sign::Dedicated || item.sign == Sign::Backbone) {
        QPen pen(item.colour, item.sign == Sign::Dedicated ? 2.5 : 1.4, Qt::SolidLine, Qt::FlatCap);
        if (item.sign == Sign::Backbone)
            pen.setDashPattern({3, 2});
        painter.setPen(pen);
        painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
    } else {
        const double radius = item.sign == Sign::Site ? rect.height() / 2 : 2;
        painter.drawRoundedRect(rect, radius, radius);
    }
}

void Legend::paintScale(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(m_scene.theme.surface, 0.9));
    painter.drawRoundedRect(m_scale.adjusted(-8, -3, 8, 5), spacing::radius, spacing::radius);
    painter.fillRect(QRectF(m_scale.left(), std::round(m_scale.bottom()) - 2, m_scale.width(), 2), m_scene.theme.text);
    painter.setPen(m_scene.theme.text);
    painter.drawText(m_scale, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, shown(amount(m_scaleLength)));
}

} // namespace rackatlas
