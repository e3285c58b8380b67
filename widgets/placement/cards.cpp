#include "widgets/placement/cards.h"

#include "widgets/document/workspace.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/exhibit_actions.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace rackatlas {

PictureCard::PictureCard(Workspace& workspace, QWidget* picture, std::function<Exhibit(Exhibit)> exhibit,
                         bool withCells)
    : m_title(paragraphLabel("", TextStyle::Strong)), m_note(paragraphLabel("", TextStyle::Small, "muted"))
{
    setRole(this, "card");
    QToolButton* button = exportButton();
    button->setObjectName("export:" + picture->objectName());
    button->setAccessibleName(button->toolTip());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, pageGutter, 14, pageGutter);
    grid->setSpacing(2);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_note, 1, 0);
    grid->addWidget(button, 0, 1, 2, 1, Qt::AlignTop);
    grid->setRowMinimumHeight(2, spacing::small);
    grid->addWidget(picture, 3, 0, 1, 2);
    grid->setRowStretch(3, 1);

    connect(button, &QToolButton::clicked, this, [=, this, &workspace, exhibit = std::move(exhibit)] {
        auto* menu = new QMenu(window());
        menu->setObjectName("exportMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const Exhibit now = exhibit({.title = m_title->text(), .note = m_note->text(), .stamp = stampOf(workspace)});
        addExhibitActions(*menu, workspace, *this, [now] { return Exhibit(now); }, withCells);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

void PictureCard::setWords(const QString& title, const QString& note)
{
    m_title->setText(title);
    m_note->setText(note);
}

PlacementMapView::PlacementMapView(const Library& library)
    : m_library(library), m_baseMap(library.resources, library.atlas.cities())
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(leastChartWidth, 260);
}

void PlacementMapView::setMap(PlacementMap map)
{
    m_map = std::move(map);
    QStringList words;
    for (const PlacementMap::Tag& tag : m_map->tags)
        if (tag.added)
            words << qt(tag.name) + " +" + shown(amount(*tag.added));
    setAccessibleDescription(words.join(", "));
    m_picture = {};
    update();
}

Exhibit PlacementMapView::drawnInto(Exhibit exhibit) const
{
    exhibit.size = size().expandedTo({800, 440});
    exhibit.paint = [map = *m_map, area = exhibit.size, &library = m_library](QPainter& painter, const Theme& theme) {
        map.paint(painter, QRectF({}, area), theme, library);
    };
    return exhibit;
}

bool PlacementMapView::event(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::Resize)
        m_picture = {};
    return QWidget::event(event);
}

void PlacementMapView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_map)
        return;
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_picture);
        m_map->paint(painter, m_map->cameraFor(size()), currentTheme(), m_baseMap, true);
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

CurveSlider::CurveSlider()
{
    setFocusPolicy(Qt::StrongFocus);
}

void CurveSlider::setChosen(std::size_t index)
{
    m_chosen = index;
    update();
}

void CurveSlider::moveTo(std::ptrdiff_t index)
{
    if (chart().data.empty())
        return;
    emit moved(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(chart().data) - 1)));
}

void CurveSlider::paintEvent(QPaintEvent* event)
{
    ChartView::paintEvent(event);
    if (m_chosen >= chart().data.size())
        return;
    const ChartLayout layout = layoutOf(chart(), size());
    const QRectF& band = layout.areas[m_chosen];
    const QPointF point(band.center().x(),
                        band.bottom() - band.height() * layout.scale.shareOf(chart().data[m_chosen].value));
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF column(0, band.top(), std::min(band.width(), 36.0), band.height());
    column.moveCenter(band.center());
    drawPlate(painter, column.toRect(), withAlpha(theme.accent, 0.12),
              showsFocus(*this) ? theme.accent : QColor(Qt::transparent));
    painter.setPen(QPen(theme.text, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(point, 6.5, 6.5);
}

void CurveSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void CurveSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || chart().data.empty()) {
        ChartView::mouseMoveEvent(event);
    } else {
        const QRectF first = layoutOf(chart(), size()).areas.front();
        moveTo(std::lround((event->position().x() - first.center().x()) / first.width()));
    }
    setCursor(Qt::SizeHorCursor);
}

void CurveSlider::keyPressEvent(QKeyEvent* event)
{
    const auto chosen = static_cast<std::ptrdiff_t>(m_chosen);
    switch (event->key()) {
    case Qt::Key_Left:
        moveTo(chosen - 1);
        break;
    case Qt::Key_Right:
        moveTo(chosen + 1);
        break;
    case Qt::Key_Home:
        moveTo(0);
        break;
    case Qt::Key_End:
        moveTo(std::ssize(chart().data));
        break;
    default:
        ChartView::keyPressEvent(event);
    }
}

} // namespace rackatlas
