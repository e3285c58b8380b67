#include "widgets/inspector/item_line.h"

#include "widgets/panels/parts.h"

#include <QPainter>

namespace rackatlas {

ItemLine::ItemLine(bool chevron) : m_chevron(chevron)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(40);
}

void ItemLine::display(ItemWords words, bool open, ChangeMark mark)
{
    m_words = std::move(words);
    m_open = open;
    m_mark = mark;
    setToolTip(meaningOf(mark));
    setAccessibleName(m_words.name);
    setAccessibleDescription(m_words.figure.isEmpty() ? m_words.detail : m_words.detail + ", " + m_words.figure);
    update();
}

void ItemLine::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QFont body = fontFor(TextStyle::Body);
    QPainter painter(this);
    drawPlate(painter, rect(), mixed(theme.surface, theme.muted, underMouse() || m_open ? 0.12 : 0.06),
              showsFocus(*this) ? theme.accent : QColor(Qt::transparent));
    if (m_chevron)
        drawChevron(painter, {12, 12}, m_open);
    const QRect top(24, 3, width() - 24 - spacing::medium, 18);
    drawPair(painter, top, m_words.name, body, theme.text, m_words.figure, body, theme.text);
    const QRect under = top.translated(0, 16);
    drawLine(painter, under.adjusted(0, 0, m_mark == ChangeMark::None ? 0 : -changeMarkSize - spacing::small, 0),
             m_words.detail, fontFor(TextStyle::Small), theme.muted);
    drawChangeMark(painter, {under.right() - changeMarkSize / 2 + 1, under.center().y() + 2}, m_mark);
}

} // namespace rackatlas
