#include "widgets/panels/figure_cell.h"

#include "core/evaluation/explanation.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QPainter>

#include <cmath>

namespace rackatlas {
namespace {

/// Empty for a change that is rounding noise, or that would be written as zero.
QString changeOf(const AnyTerm& now, const AnyTerm& before)
{
    const double change = now.si() - before.si();
    if (!now.hasValue() || !before.hasValue() || std::abs(change) <= 1e-6 * std::abs(now.si()))
        return {};
    const std::string words = formatChange({change, now.step->measure}, uiLanguage());
    return words.find_first_of("123456789") == std::string::npos ? QString() : qt(words);
}

} // namespace

FigureCell::FigureCell(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void FigureCell::display(const QString& caption, const QString& meaning, const AnyTerm& now, const AnyTerm& before)
{
    const QString value = shown(now);
    const QString change = changeOf(now, before);
    QString remark = now.step ? qt(noteOf(*now.step, uiLanguage())) : tr("It is being worked out.");
    if (now.hasValue())
        remark = tr("Click to see how it comes about.");
    setToolTip(plainToolTip(meaning + '\n' + remark));
    if (value == text() && change == accessibleDescription() && caption == accessibleName())
        return;
    const Formatted parts = now.hasValue() ? formatParts({now.si(), now.step->measure}, uiLanguage()) : Formatted{};
    // The "k" of a count is part of the number, and no unit.
    const bool whole = !now.hasValue() || now.step->measure == Measure::Count;
    m_number = whole ? value : qt(parts.number);
    m_symbol = whole ? QString() : qt(parts.symbol).trimmed();
    setText(value);
    setAccessibleName(caption);
    setAccessibleDescription(change);
    update();
}

void FigureCell::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    if (underMouse() || showsFocus(*this))
        drawPlate(painter, rect(), mixed(theme.surface, theme.muted, 0.08),
                  showsFocus(*this) ? theme.accent : QColor(Qt::transparent));
    const int left = spacing::medium;
    const int room = width() - margins;
    const QFont caption = fontFor(TextStyle::Caption);
    drawLine(painter, {left, 6, room, 16}, accessibleName(), caption, theme.muted);
    drawLine(painter, {left, 51, room, 16}, accessibleDescription(), caption, theme.accent);

    const QFont small = fontFor(TextStyle::Small);
    const int symbolWidth = m_symbol.isEmpty() ? 0 : widthOf(m_symbol, small) + 3;
    QFont large = fontFor(TextStyle::Figure);
    large.setPixelSize(std::min(large.pixelSize(), m_largestType));
    while (large.pixelSize() > 9 && widthOf(m_number, large) + symbolWidth > room)
        large.setPixelSize(large.pixelSize() - 1);
    const int baseline = 45;
    painter.setFont(large);
    painter.setPen(text() == shown(AnyTerm{}) ? theme.muted : theme.text);
    painter.drawText(left, baseline, m_number);
    painter.setFont(small);
    painter.setPen(theme.muted);
    painter.drawText(left + widthOf(m_number, large) + 3, baseline, m_symbol);
}

} // namespace rackatlas
