#include "widgets/present/pin_slider.h"

#include "widgets/charts/lettering.h"
#include "widgets/inspector/readings.h"
#include "widgets/present/slide_text.h"
#include "widgets/present/what_if.h"
#include "widgets/theme/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace rackatlas {
namespace {

constexpr double padding = 8;
constexpr double knobRadius = 7;

} // namespace

PinSlider::PinSlider(QWidget* parent) : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void PinSlider::display(const Slider& slider, double value, bool chosen)
{
    m_slider = slider;
    m_value = value;
    m_chosen = chosen;
    m_valueWords = valueInWords(slider, value);
    // The unit stands beside it already.
    const QString own = valueInWords(slider, slider.value).section('/', 0, 0);
    m_ownWords = value == slider.value ? tr("as planned") : tr("plan: %1").arg(own);
    const QString label = translated(slider.field->label);
    setObjectName(qt("slider:" + std::string(slider.field->key)));
    setAccessibleName(slider.owner.empty() ? label : label + " · " + qt(slider.owner));
    setAccessibleDescription(m_valueWords + ", " + m_ownWords);
    update();
}

double PinSlider::onStep(double steps) const
{
    return std::clamp(roundedToDigits(steps * m_slider.step, 12), m_slider.low, m_slider.high);
}

void PinSlider::step(int steps)
{
    const double now = m_value / m_slider.step;
    const double next = onStep((steps > 0 ? std::floor(now + 1e-6) : std::ceil(now - 1e-6)) + steps);
    const bool reachesOwn = m_value != m_slider.value &&
                            (m_value - m_slider.value) * (next - m_slider.value) < 1e-9 * m_slider.step * m_slider.step;
    emit moved(reachesOwn ? m_slider.value : next);
}

QLineF PinSlider::track() const
{
    constexpr double level = 44;
    return {padding + knobRadius, level, width() / zoom() - padding - knobRadius, level};
}

QPointF PinSlider::pointOf(double value) const
{
    return track().pointAt(std::clamp((value - m_slider.low) / (m_slider.high - m_slider.low), 0.0, 1.0));
}

void PinSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom(), zoom());
    const QRectF all(0, 0, width() / zoom(), designHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_chosen ? theme.accentSoft : theme.panel);
    painter.drawRoundedRect(all, spacing::radius, spacing::radius);

    const bool moved = m_value != m_slider.value;
    const double room = all.width() - 2 * padding;
    write(painter, {padding, 2, room, 0}, accessibleName(), {12, 10}, theme.muted);
    const double taken =
        write(painter, {padding, 16, room * 0.55, 0}, m_valueWords, {16, 10, true}, moved ? theme.accent : theme.text)
            .width();
    write(painter, {padding + taken + 8, 20, room - taken - 8, 0}, m_ownWords, {12, 9}, theme.muted);

    const QPointF own = pointOf(m_slider.value);
    painter.setPen(QPen(mixed(theme.panel, theme.muted, 0.35), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(track());
    painter.setPen(QPen(theme.accent, 4));
    painter.drawLine(own, pointOf(m_value));
    painter.fillRect(QRectF(own - QPointF(1, 6), QSizeF(2, 12)), theme.text);
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(moved ? theme.accent : theme.surface);
    painter.drawEllipse(pointOf(m_value), knobRadius, knobRadius);
}

void PinSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void PinSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const double x = event->position().x() / zoom();
    const double value = std::lerp(m_slider.low, m_slider.high, (x - track().x1()) / track().length());
    const bool onOwn = std::abs(x - pointOf(m_slider.value).x()) < 2;
    emit moved(onOwn ? m_slider.value : onStep(std::round(value / m_slider.step)));
}

} // namespace rackatlas
