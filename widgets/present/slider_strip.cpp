#include "widgets/present/slider_strip.h"

#include "widgets/panels/controls.h"
#include "widgets/present/pin_slider.h"
#include "widgets/present/shown_currency.h"
#include "widgets/present/slide_text.h"
#include "widgets/theme/style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr std::size_t mostInRow = 5;
constexpr double margin = 32;
constexpr double lineHeight = 18;
constexpr double resetWidth = 110;
constexpr double widestSlider = 300;

} // namespace

SliderStrip::SliderStrip(QWidget* parent) : QWidget(parent), m_reset(linkButton("resetWhatIf"))
{
    setObjectName("sliders");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    m_reset->setParent(this);
    m_reset->setText(tr("Reset the what-if"));
    m_reset->setFocusPolicy(Qt::NoFocus);
    connect(m_reset, &QPushButton::clicked, this, &SliderStrip::resetRequested);
}

std::size_t SliderStrip::rows() const
{
    return m_sliders.size() > mostInRow ? 2 : 1;
}

double SliderStrip::designHeight() const
{
    return spacing::small + static_cast<double>(rows()) * PinSlider::designHeight + lineHeight;
}

QRectF SliderStrip::content() const
{
    const double all = width() / zoom();
    const double used = std::min(all, slideSize.width()) - 2 * margin;
    return {(all - used) / 2, spacing::small, used, designHeight() - spacing::small - lineHeight};
}

void SliderStrip::offerReset(bool on)
{
    m_reset->setVisible(on);
}

void SliderStrip::display(std::vector<Slider> sliders, const WhatIf& whatIf, const QString& refusal)
{
    m_sliders = std::move(sliders);
    m_whatIf = whatIf;
    m_refusal = refusal;
    if (m_chosen >= m_sliders.size())
        m_chosen.reset();
    while (m_widgets.size() < m_sliders.size()) {
        const std::size_t index = m_widgets.size();
        connect(m_widgets.emplace_back(new PinSlider(this)), &PinSlider::moved, this, [this, index](double value) {
            m_chosen = index;
            emit moved(Slider(m_sliders.at(index)), value);
        });
    }
    setAccessibleDescription(refusal);
    refresh();
}

void SliderStrip::refresh()
{
    const ShownCurrency currency(m_whatIf.plan);
    const QTransform toPixels = QTransform::fromScale(zoom(), zoom());
    const QRectF room = content();
    const std::size_t columns = std::max<std::size_t>(1, (m_sliders.size() + rows() - 1) / rows());
    const double pitch = std::min(widestSlider, room.width() / static_cast<double>(columns));
    for (std::size_t index = 0; index < m_widgets.size(); ++index) {
        PinSlider& widget = *m_widgets[index];
        widget.setVisible(index < m_sliders.size());
        if (index >= m_sliders.size())
            continue;
        const std::size_t row = index / columns;
        const QRectF cell(room.left() + pitch * static_cast<double>(index % columns),
                          room.top() + PinSlider::designHeight * static_cast<double>(row), pitch - spacing::medium,
                          PinSlider::designHeight);
        widget.setGeometry(toPixels.mapRect(cell).toRect());
        widget.display(m_sliders[index], m_whatIf.valueOf(m_sliders[index]), m_chosen == index);
    }
    m_reset->setFont(Type{std::max(1, qRound(11 * zoom())), 0, true}.font());
    m_reset->setGeometry(
        toPixels.mapRect(QRectF(room.right() - resetWidth, room.bottom(), resetWidth, lineHeight)).toRect());
    update();
}

void SliderStrip::choose(std::size_t index)
{
    m_chosen = index;
    refresh();
}

void SliderStrip::takeKey(const QKeyEvent& event)
{
    const std::size_t count = m_sliders.size();
    const int key = event.key();
    if (count == 0)
        return;
    if (key == Qt::Key_Tab)
        choose(m_chosen ? (*m_chosen + 1) % count : 0);
    else if (key == Qt::Key_Backtab)
        choose((m_chosen.value_or(0) + count - 1) % count);
    else if (key >= Qt::Key_1 && std::cmp_less(key - Qt::Key_1, count))
        choose(static_cast<std::size_t>(key - Qt::Key_1));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_widgets[m_chosen.value_or(0)]->step(key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_R)
        emit resetRequested();
}

void SliderStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    painter.fillRect(QRect(0, 0, width(), 1), theme.border);
    painter.scale(zoom(), zoom());
    const QRectF line(content().bottomLeft() + QPointF(spacing::medium, 1),
                      QSizeF(content().width() - resetWidth - spacing::large, 0));
    if (m_refusal.isEmpty())
        write(painter, line, tr("Drag a slider, or choose one with Tab and move it with + and −. R resets, W hides."),
              {10, 10}, theme.muted);
    else
        write(painter, line, m_refusal, {12, 9, true}, theme.caution);
}

void SliderStrip::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

} // namespace rackatlas
