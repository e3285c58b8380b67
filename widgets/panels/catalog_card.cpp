#include "widgets/panels/catalog_card.h"

#include "widgets/hardware/elevation_view.h"
#include "widgets/panels/catalog_panel.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr int padding = 8;
constexpr int margin = 5;
constexpr int nameHeight = 19;
constexpr int factHeight = 17;

/// Null for an entry that cannot be dragged.
const char* mimeTypeOf(const EntryKey& key)
{
    if (key.list == catalog_key::rackTypes)
        return CatalogPanel::mimeType;
    return key.list == catalog_key::servers ? ElevationView::mimeType : nullptr;
}

} // namespace

CatalogCard::CatalogCard(const CatalogItem& item, QWidget* parent)
    : QAbstractButton(parent), m_open(new QPushButton(tr("Open"), this))
{
    setObjectName("entry:" + qt(item.key.id));
    setAttribute(Qt::WA_Hover);
    setCheckable(true);
    setFixedHeight(2 * margin + nameHeight + factHeight);
    if (mimeTypeOf(item.key))
        setCursor(Qt::OpenHandCursor);
    m_open->setObjectName("open:" + qt(item.key.id));
    m_open->setFont(fontFor(TextStyle::Small));
    m_open->setCursor(Qt::PointingHandCursor);
    m_open->setFocusPolicy(Qt::NoFocus);
    m_open->setToolTip(tr("Show it on the Hardware page, to edit or duplicate it"));
    m_open->hide();
    setRole(m_open, "link");
    connect(m_open, &QAbstractButton::clicked, this, &CatalogCard::openRequested);
    connect(this, &QAbstractButton::toggled, this, &CatalogCard::showLink);
    display(item);
}

void CatalogCard::display(const CatalogItem& item)
{
    m_item = item;
    setText(withoutMnemonic(item.name));
    setAccessibleName(item.name);
    setAccessibleDescription(item.facts);
    m_open->setAccessibleName(tr("Open %1").arg(item.name));
    const QString sources = QString(item.source).replace("; ", "\n");
    setToolTip(plainToolTip((item.name + '\n' + item.facts + "\n\n" + sources).trimmed()));
    update();
}

void CatalogCard::showLink()
{
    m_open->setVisible(isChecked() || underMouse());
}

bool CatalogCard::event(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        showLink();
    return QAbstractButton::event(event);
}

void CatalogCard::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QAbstractButton::mousePressEvent(event);
}

void CatalogCard::mouseMoveEvent(QMouseEvent* event)
{
    if (!isDown() || !mimeTypeOf(m_item.key) ||
        (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        QAbstractButton::mouseMoveEvent(event);
        return;
    }
    setDown(false);
    auto* content = new QMimeData;
    content->setData(mimeTypeOf(m_item.key), QByteArray::fromStdString(m_item.key.id));
    auto* drag = new QDrag(window()); // the drop may replace the cards
    drag->setMimeData(content);
    if (m_item.key.list == catalog_key::rackTypes) // a cabinet shows the server itself
        drag->setPixmap(grab());
    drag->setHotSpot({-spacing::large, -spacing::large}); // beside the cursor, so that the hall under it shows
    drag->exec(Qt::CopyAction);
}

void CatalogCard::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit openRequested();
}

void CatalogCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit openRequested();
    else
        QAbstractButton::keyPressEvent(event);
}

void CatalogCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QColor edge = underMouse() ? mixed(theme.border, theme.muted, 0.4) : theme.border;
    drawPlate(painter, rect(), isChecked() ? theme.accentSoft : theme.surface,
              isChecked() || showsFocus(*this) ? theme.accent : edge);
    const int right = m_open->isVisible() ? m_open->x() - spacing::small : width() - padding;
    drawLine(painter, {padding, margin, right - padding, nameHeight}, m_item.name, fontFor(TextStyle::Strong),
             isChecked() ? theme.accent : theme.text);
    QString facts = m_item.facts;
    if (widthOf(facts, fontFor(TextStyle::Small)) > width() - 2 * padding)
        facts.replace(" · ", ", ");
    drawLine(painter, {padding, margin + nameHeight, width() - 2 * padding, factHeight}, facts,
             fontFor(TextStyle::Small), theme.muted);
}

void CatalogCard::resizeEvent(QResizeEvent* /*event*/)
{
    const int wide = widthOf(m_open->text(), m_open->font()) + 2;
    m_open->setGeometry(width() - padding - wide, margin - 1, wide, nameHeight + 2);
}

} // namespace rackatlas
