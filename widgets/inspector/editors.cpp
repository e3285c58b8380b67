#include "widgets/inspector/editors.h"

#include "widgets/panels/parts.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QWheelEvent>

namespace rackatlas {

UnitEdit::UnitEdit(QString unit)
{
    setUnit(std::move(unit));
}

void UnitEdit::setUnit(QString unit)
{
    m_unit = std::move(unit);
    setTextMargins(0, 0, widthOf(m_unit, fontFor(TextStyle::Small)) + 2, 0);
    update();
}

void UnitEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    drawLine(painter, rect().adjusted(0, 0, -spacing::medium, 0), m_unit, fontFor(TextStyle::Small),
             currentTheme().muted, Qt::AlignRight);
}

ChoiceBox::ChoiceBox()
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(16);
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

void ChoiceBox::setHint(const QString& hint)
{
    setPlaceholderText(hint);
    updateGeometry();
}

QStringList ChoiceBox::lines() const
{
    // An item's data, if it has any, is its text without the detail that only the list has room for.
    const QString chosen = currentData().typeId() == QMetaType::QString ? currentData().toString() : currentText();
    const QString words = currentIndex() >= 0 ? chosen : placeholderText();
    const auto fits = [this](const QString& part) { return widthOf(part, font()) <= textBox().width(); };
    if (!fits(words))
        for (qsizetype end = words.lastIndexOf(' '); end > 0; end = words.lastIndexOf(' ', end - 1))
            if (fits(words.left(end)))
                return {words.left(end), words.mid(end + 1)};
    return {words};
}

QSize ChoiceBox::sizeHint() const
{
    return QComboBox::sizeHint() + QSize(0, lines().size() > 1 ? fontMetrics().height() : 0);
}

void ChoiceBox::resizeEvent(QResizeEvent* event)
{
    QComboBox::resizeEvent(event);
    // Later, since the layout that is placing it would not hear of it now.
    if (event->size().width() != event->oldSize().width())
        QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
}

void ChoiceBox::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + spacing::page, 400));
    QComboBox::showPopup();
    // The list opens on the default that is in force, so that the arrow keys count from what the box shows.
    const QString hint = placeholderText().remove(estimateMark()).trimmed();
    if (const int shownRow = std::max(findText(hint), findData(hint)); currentIndex() < 0 && shownRow >= 0)
        view()->setCurrentIndex(model()->index(shownRow, 0));
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QStringList shownLines = lines();
    const int pitch = fontMetrics().height();
    QRect box = textBox().translated(0, shownLines.size() > 1 ? -pitch / 2 : 0);
    for (const QString& line : shownLines) {
        drawLine(painter, box, line, font(), currentIndex() >= 0 ? currentTheme().text : currentTheme().muted);
        box.translate(0, pitch);
    }
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace rackatlas
