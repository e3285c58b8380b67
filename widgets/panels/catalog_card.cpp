#include "widgets/panels/catalog_card.h"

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

constexpr int padding = 10;
constexpr int nameHeight = 20;
constexpr int factHeight = 17;

} // namespace

CatalogCard::CatalogCard(const CatalogItem& item, QWidget* parent)
    : QAbstractButton(parent), m_edit(new QPushButton(tr("Edit"), this))
{
    setObjectName("entry:" + qt(item.id));
    setAttribute(Qt::WA_Hover);
    setCheckable(true);
    if (item.list == catalog_key::rackTypes)
        setCursor(Qt::OpenHandCursor);
    m_edit->setObjectName("edit:" + qt(item.id));
    m_edit->setFont(fontFor(TextStyle::Small));
    m_edit->setCursor(Qt::PointingHandCursor);
    m_edit->setToolTip(tr("Change this plan's copy of the entry"));
    setRole(m_edit, "link");
    connect(m_edit, &QAbstractButton::clicked, this, &CatalogCard::editRequested);
    display(item);
}

void CatalogCard::display(const CatalogItem& item)
{
    m_item = item;
    setText(withoutMnemonic(item.name));
    setAccessibleName(item.name);
    setAccessibleDescription(item.facts.join(" · "));
    m_edit->setAccessibleName(tr("Edit %1").arg(item.name));
    const QString sources = QString(item.source).replace("; ", "\n");
    setToolTip(plainToolTip((item.name + '\n' + accessibleDescription() + "\n\n" + sources).trimmed()));
    setFixedHeight(2 * spacing::medium + nameHeight + factHeight * static_cast<int>(item.facts.size()));
    update();
}

void CatalogCard::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QAbstractButton::mousePressEvent(event);
}

void CatalogCard::mouseMoveEvent(QMouseEvent* event)
{
    if (!isDown() || m_item.list != catalog_key::rackTypes ||
        (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        QAbstractButton::mouseMoveEvent(event);
        return;
    }
    setDown(false);
    auto* content = new QMimeData;
    content->setData(CatalogPanel::mimeType, QByteArray::fromStdString(m_item.id));
    auto* drag = new QDrag(this);
    drag->setMimeData(content);
    drag->setPixmap(grab());
    drag->setHotSpot({-spacing::large, -spacing::large}); // beside the cursor, so that the hall under it shows
    drag->exec(Qt::CopyAction);
}

void CatalogCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QColor edge = underMouse() ? mixed(theme.border, theme.muted, 0.4) : theme.border;
    drawPlate(painter, rect(), isChecked() ? theme.accentSoft : theme.surface,
              isChecked() || showsFocus(*this) ? theme.accent : edge);
    QRect line(padding, spacing::medium, width() - 2 * padding, nameHeight);
    drawLine(painter, line, m_item.name, fontFor(TextStyle::Strong), isChecked() ? theme.accent : theme.text);
    for (const QString& fact : m_item.facts) {
        line = {padding, line.bottom() + 1, line.width(), factHeight};
        if (&fact == &m_item.facts.last())
            line.setRight(m_edit->x() - spacing::small);
        drawLine(painter, line, fact, fontFor(TextStyle::Small), theme.muted);
    }
}

void CatalogCard::resizeEvent(QResizeEvent* /*event*/)
{
    const int wide = widthOf(m_edit->text(), m_edit->font()) + 2;
    m_edit->setGeometry(width() - padding - wide, height() - spacing::medium - factHeight - 2, wide, factHeight + 4);
}

} // namespace rackatlas
