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

int widthOfUnit(const QString& unit)
{
    return unit.isEmpty() ? 0 : widthOf(unit, fontFor(TextStyle::Small)) + 3;
}

} // namespace

FigureCell::FigureCell(QWidget* parent) : PaintedButton(parent) {}

void FigureCell::display(const QString& caption, const QString& meaning, const AnyTerm& now, const AnyTerm& before)
{
    const QString value = now.step && !now.hasValue() ? tr("None") : shown(now);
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
    const QString sign = qt(uiLanguage().signOf(false));
    const bool lettered = sign.size() > 2 && m_number.startsWith(sign);
    m_prefix = lettered ? sign.trimmed() : QString();
    m_number.remove(0, lettered ? sign.size() : 0);
    m_hasValue = now.hasValue();
    setText(value);
    setAccessibleName(caption);
    setAccessibleDescription(change);
    update();
}

void FigureCell::setRemark(const QString& remark)
{
    m_remark = remark;
    update();
}

QFont FigureCell::numberFont() const
{
    const int room = width() - margins - widthOfUnit(m_prefix) - widthOfUnit(m_symbol);
    QFont large = fontFor(TextStyle::Figure);
    large.setPixelSize(std::min(large.pixelSize(), m_largestType));
    while (large.pixelSize() > 9 && widthOf(m_number, large) > room)
        large.setPixelSize(large.pixelSize() - 1);
    return large;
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
    const bool changed = !accessibleDescription().isEmpty();
    drawLine(painter, {left, 51, room, 16}, changed ? accessibleDescription() : m_remark, caption,
             changed ? theme.accent : theme.muted);

    const QFont large = numberFont();
    const int baseline = 45;
    const int numberLeft = left + widthOfUnit(m_prefix);
    painter.setFont(large);
    painter.setPen(m_hasValue ? theme.text : theme.muted);
    painter.drawText(numberLeft, baseline, m_number);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(theme.muted);
    painter.drawText(left, baseline, m_prefix);
    painter.drawText(numberLeft + widthOf(m_number, large) + 3, baseline, m_symbol);
}

} // namespace rackatlas
