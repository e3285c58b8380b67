#include "widgets/start/example_card.h"

#include "core/evaluation/evaluator.h"
#include "widgets/canvas/picture.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

namespace rackatlas {
namespace {

constexpr QSize cardSize(440, 272);
constexpr int narrowest = 300;
constexpr int pictureHeight = 168;

} // namespace

ExampleCard::ExampleCard(const Example& example, const Library& library, QWidget* parent)
    : QAbstractButton(parent), m_library(library)
{
    setObjectName(qt(std::string(examplePrefix) + std::string(example.id)));
    setText(translated(example.title));
    setAccessibleDescription(translated(example.summary));
    setMinimumSize(narrowest, cardSize.height());
    setMaximumSize(cardSize);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

QSize ExampleCard::sizeHint() const
{
    return cardSize;
}

void ExampleCard::preparePicture()
{
    if (!m_results)
        m_results = evaluate(openProject(objectName().toStdString(), m_library).base);
    const Plan& plan = m_results->plan;
    m_picture = QPixmap(QSize(width(), pictureHeight) * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    // The picture is drawn smaller than life and without the room that it leaves for a legend.
    const double reduction = plan.sites.size() == 1 ? 0.7 : 0.56;
    const double above = plan.sites.size() == 1 ? 0 : 50;
    const double below = plan.sites.size() == 1 ? 60 : 36;
    QPainter painter(&m_picture);
    painter.setClipRect(0, 0, width(), pictureHeight);
    painter.scale(reduction, reduction);
    paintPicture(painter, QRectF(0, -above, width() / reduction, pictureHeight / reduction + above + below), *m_results,
                 plan.sites.size() == 1 ? plan.sites.front()->uid : planId, m_library, currentTheme(), false);
}

void ExampleCard::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.size() != QSize(width(), pictureHeight) * devicePixelRatioF() ||
        m_picture.devicePixelRatio() != devicePixelRatioF())
        preparePicture();
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    painter.fillPath(outline, theme.surface);
    painter.setClipPath(outline);
    painter.drawPixmap(0, 0, m_picture);
    painter.setClipping(false);
    painter.strokePath(outline, QPen(underMouse() || hasFocus() ? theme.accent : theme.border, 1));

    const Figures& totals = m_results->totals;
    const QRect words = rect().adjusted(spacing::large, pictureHeight + 12, -spacing::large, -12);
    painter.setPen(theme.text);
    painter.setFont(fontFor(TextStyle::Heading));
    painter.drawText(words, Qt::AlignTop, text());
    painter.setFont(fontFor(TextStyle::Small));
    painter.drawText(
        words, Qt::AlignBottom,
        tr("%1 GPUs · %2 · PUE %3 · %4")
            .arg(shown(totals.gpus), shown(totals.itDesign), shown(totals.pue), shown(totals.ownership.capex)));
    painter.setPen(theme.muted);
    painter.drawText(words.adjusted(0, 25, 0, 0), Qt::AlignTop | Qt::TextWordWrap, accessibleDescription());
}

void ExampleCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        m_picture = {};
    QAbstractButton::changeEvent(event);
}

} // namespace rackatlas
