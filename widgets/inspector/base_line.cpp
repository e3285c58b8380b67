#include "widgets/inspector/base_line.h"

#include "widgets/charts/lettering.h"
#include "widgets/panels/parts.h"
#include "widgets/scenarios/change_marks.h"

#include <QPainter>

namespace rackatlas {
namespace {

class ChangeBadge : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        drawChangeMark(painter, {changeMarkSize / 2, changeMarkSize / 2}, ChangeMark::Changed);
    }
};

} // namespace

QWidget* makeChangeBadge()
{
    auto* badge = new ChangeBadge;
    badge->setFixedSize(changeMarkSize, changeMarkSize);
    badge->setAccessibleName(meaningOf(ChangeMark::Changed));
    badge->setToolTip(meaningOf(ChangeMark::Changed));
    badge->hide();
    return badge;
}

BaseLine::BaseLine(const QString& name)
{
    setObjectName("revert:" + name);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(22);
    hide();
}

void BaseLine::display(const QString& words, bool frozen)
{
    m_words = words.simplified();
    setEnabled(!frozen);
    setAccessibleName(m_words);
    setToolTip(plainToolTip(frozen ? words : words + "\n\n" + said(TR("Click to revert to it."))));
    setVisible(!words.isEmpty());
    update();
}

void BaseLine::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QFont font = fontFor(TextStyle::Small);
    QPainter painter(this);
    drawPlate(painter, rect(), theme.accentSoft);
    drawChangeMark(painter, {spacing::small + changeMarkSize / 2, height() / 2}, ChangeMark::Changed);
    const QRect line = rect().adjusted(changeMarkSize + 10, 0, -spacing::medium, 0);
    QFont link = font;
    link.setUnderline(underMouse());
    if (width() < 120 && isEnabled()) { // under a box of a table, where the tooltip must tell the value
        drawLine(painter, line.adjusted(-2, 0, spacing::medium, 0), said(TR("Revert")), link, theme.accent);
        return;
    }
    drawPair(painter, line, m_words, font, theme.text, isEnabled() ? said(TR("Revert")) : QString(), link,
             theme.accent);
}

} // namespace rackatlas
