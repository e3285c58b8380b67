// The part of FieldRow that shows the base's value, a frozen scenario and the pin.

#include "widgets/inspector/base_line.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/field_row.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QContextMenuEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int pinSize = 18;

/// Without its box, a value reads as plain text.
constexpr auto frozenLook = "QLineEdit, QComboBox { background: transparent; border-color: transparent; }"
                            "QComboBox::down-arrow { image: none; }";

class PinButton : public QToolButton {
public:
    explicit PinButton(QWidget* parent) : QToolButton(parent)
    {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(pinSize, pinSize);
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        drawPlate(painter, rect(), isChecked() ? theme.muted : withAlpha(theme.muted, underMouse() ? 0.15 : 0));
        themedIcon(isChecked() && underMouse() ? "pin-off" : "pin")
            .paint(&painter, rect().adjusted(2, 2, -2, -2), Qt::AlignCenter, QIcon::Normal,
                   isChecked() ? QIcon::On : QIcon::Off);
    }
};

} // namespace

void FieldRow::setStanding(const Standing& standing)
{
    if (standing == m_standing)
        return;
    if (std::exchange(m_standing, standing).frozen != standing.frozen && m_commit) {
        m_editor->setStyleSheet(standing.frozen ? frozenLook : "");
        if (m_edit)
            m_edit->setReadOnly(standing.frozen);
        else
            m_editor->setEnabled(!standing.frozen);
    }
    if (differsFromBase() && !m_baseLine) {
        m_baseLine = new BaseLine(qt(std::string(m_field.key)));
        connect(m_baseLine, &BaseLine::clicked, this, &FieldRow::takeBase);
        m_grid->addWidget(m_baseLine, 1, 0, 1, 3);
    }
    if (m_baseLine)
        m_baseLine->display(standing.base, standing.frozen);
    setRole(m_label, differsFromBase() ? "" : "muted");
    if (!m_refusals)
        showMark();
    showPin();
    showTip();
    update();
}

void FieldRow::takeBase()
{
    revert();
    emit baseWanted();
}

/// One that is not pinned shows while the pointer or the cursor is in the row. A box alone has no room for that, and
/// is pinned from its menu.
void FieldRow::showPin()
{
    const bool pinned = m_standing.pinned.value_or(false);
    const bool shows = pinned || (m_standing.pinned && !m_refusals && (underMouse() || m_editor->hasFocus()));
    const int taken = m_estimate && m_reset && !m_estimate->isHidden() && !m_reset->isHidden() ? pinSize : 0;
    const int indent = differsFromBase() ? spacing::small : 0;
    m_label->setContentsMargins(indent, 0, shows ? pinSize + taken : 0, 0);
    if (shows && !m_pin) {
        m_pin = new PinButton(this);
        m_pin->setObjectName("pin:" + qt(std::string(m_field.key)));
        m_pin->setAccessibleName(tr("Pin %1").arg(translated(m_field.label)));
        connect(m_pin, &QToolButton::clicked, this, &FieldRow::pinToggled);
        if (m_refusals)
            m_grid->addWidget(m_pin, 0, 1);
    }
    if (!m_pin)
        return;
    if (!m_refusals)
        m_pin->move(m_label->width() - pinSize - taken, (labelSize().height() - pinSize) / 2);
    m_pin->setChecked(pinned);
    m_pin->setToolTip(pinned ? tr("Pinned, so it has a slider while you present. Click to unpin it.")
                             : tr("Pin it, to have a slider for it while you present"));
    m_pin->setVisible(shows);
}

bool FieldRow::event(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        showPin();
    return QWidget::event(event);
}

void FieldRow::paintEvent(QPaintEvent* /*event*/)
{
    if (!differsFromBase())
        return;
    QPainter painter(this);
    drawPlate(painter, {0, 0, width(), m_baseLine->geometry().bottom() + 1}, currentTheme().accentSoft);
}

void FieldRow::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_standing.pinned && !differsFromBase())
        return;
    QMenu* menu = m_edit ? m_edit->createStandardContextMenu() : new QMenu(this);
    menu->setObjectName("field:menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    if (m_standing.pinned)
        menu->addAction(themedIcon(*m_standing.pinned ? "pin-off" : "pin"),
                        *m_standing.pinned ? tr("Unpi&n") : tr("Pi&n as a slider for presenting"), this,
                        &FieldRow::pinToggled);
    if (differsFromBase())
        menu->addAction(themedIcon("git-branch"), tr("Revert to the &base"), this, &FieldRow::takeBase)
            ->setEnabled(!m_standing.frozen);
    menu->popup(event->globalPos());
}

} // namespace rackatlas
