#include "widgets/inspector/field_row.h"

#include "widgets/charts/lettering.h"
#include "widgets/inspector/check_list.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/field_edits.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int labelWidth = 110;
constexpr int markWidth = 20;
constexpr int lineHeight = 28;

QString nameOf(const char* part, const Field& field)
{
    return part + (':' + qt(std::string(field.key)));
}

/// With the cursor at the start, so that a long text shows how it begins.
void selectFromStart(QLineEdit& edit)
{
    edit.end(false);
    edit.home(true);
}

/// Words that are too long for one line take two of smaller type.
class FieldLabel : public ElidedLabel {
public:
    using ElidedLabel::ElidedLabel;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        const QRect room = contentsRect();
        if (widthOf(text(), font()) <= room.width()) {
            ElidedLabel::paintEvent(event);
            return;
        }
        QFont small = font();
        small.setPixelSize(11);
        const QStringList lines = wrapped(text(), small, room.width(), 2);
        QPainter painter(this);
        QRect line(room.left(), lines.size() == 1 ? height() / 4 : 0, room.width(), height() / 2);
        for (const QString& words : lines) {
            drawLine(painter, line, words, small, palette().color(foregroundRole()));
            line.translate(0, line.height() - 1);
        }
    }
};

} // namespace

FieldRow::FieldRow(const Field& field, Commit commit)
    : m_field(field),
      m_commit(std::move(commit)),
      m_grid(new QGridLayout(this)),
      m_label(new FieldLabel(translated(field.label), TextStyle::Body, "muted")),
      m_editor(makeEditor())
{
    m_editor->setObjectName(nameOf("field", field));
    m_editor->setAccessibleName(translated(field.label));
    m_editor->setAccessibleDescription(translated(field.help));
    m_editor->setSizePolicy({QSizePolicy::Ignored, m_editor->sizePolicy().verticalPolicy()});
    if (m_words) {
        QSizePolicy policy = m_words->sizePolicy();
        policy.setHeightForWidth(true);
        m_words->setSizePolicy(policy);
    } else {
        m_editor->installEventFilter(this);
    }
    setToolTip(plainToolTip(translated(field.help)));

    const bool marked = m_commit || &field == &weatherField(); // the others' labels take the mark's room
    m_label->setFixedSize(marked ? labelWidth : labelWidth + markWidth, lineHeight);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->setColumnMinimumWidth(0, labelWidth);
    m_grid->setColumnMinimumWidth(1, markWidth);
    m_grid->setColumnStretch(2, 1);
    m_grid->addWidget(m_label, 0, 0, 1, marked ? 1 : 2, Qt::AlignTop);
    m_grid->addWidget(m_editor, 0, 2);
}

FieldRow::FieldRow(const Field& field, Commit commit, const QString& unit, QBoxLayout& refusals)
    : FieldRow(field, std::move(commit))
{
    m_refusals = &refusals;
    m_edit->setUnit(unit);
    m_label->hide();
    m_grid->setColumnMinimumWidth(0, 0);
    m_grid->setColumnMinimumWidth(1, 0);
}

QSize FieldRow::labelSize()
{
    return {labelWidth + markWidth, lineHeight};
}

QWidget* FieldRow::makeEditor()
{
    if (!m_commit) {
        m_words = plainLabel({}, TextStyle::Small);
        m_words->setWordWrap(true);
        m_words->setContentsMargins(9, 0, 0, 0);
        m_words->setMinimumHeight(&m_field == &weatherField() ? 30 : 0); // two lines, so that a drag moves nothing
        m_words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        return m_words;
    }
    if (m_field.type == FieldType::Sites) {
        m_checks = new CheckList;
        connect(m_checks, &CheckList::clicked, this, &FieldRow::toggle);
        return m_checks;
    }
    if (isTypedIn(m_field))
        return m_edit = new UnitEdit(translated(editedUnit(m_field).symbol));
    m_box = new ChoiceBox;
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { commit([&] { return m_options.at(static_cast<std::size_t>(index)).value; }); });
    return m_box;
}

std::vector<ObjectId> FieldRow::tickedIds() const
{
    return isSet(m_reading.value) ? idsIn(m_reading.value) : std::vector<ObjectId>();
}

void FieldRow::toggle(std::size_t option)
{
    std::vector<ObjectId> ids = tickedIds();
    if (const ObjectId id = idIn(m_options.at(option).value); std::erase(ids, id) == 0)
        ids.push_back(id);
    commit([&] { return valueOf(ids); });
}

void FieldRow::setOptions(std::vector<Option> options)
{
    if (options == m_options)
        return;
    m_options = std::move(options);
    QStringList labels;
    for (const Option& option : m_options)
        labels << option.label;
    if (m_checks) {
        m_checks->setLabels(labels);
    } else {
        m_box->clear();
        for (const Option& option : m_options)
            m_box->addItem(option.detail.isEmpty() ? option.label : option.label + " · " + option.detail, option.label);
    }
    revert();
}

void FieldRow::display(const Readings& readings)
{
    if (hasOptions())
        setOptions(readings.optionsOf(m_field));
    display(readings.of(m_field));
}

void FieldRow::display(const Reading& reading)
{
    // The number needs room.
    const QString unit = qt(symbolOf(editedUnit(m_field), uiLanguage())).replace("-month", "-mo");
    const bool otherUnit = m_edit && std::exchange(m_unit, unit) != unit;
    if (otherUnit && (!m_refusals || isPrice(m_field.unit.measure)))
        m_edit->setUnit(unit);
    if (reading == m_reading && !otherUnit)
        return;
    const bool keep = !otherUnit && isPending() && reading.value == m_reading.value && reading.mixed == m_reading.mixed;
    m_reading = reading;
    if (m_edit)
        m_edit->setPlaceholderText(reading.hint);
    if (m_box)
        m_box->setHint(reading.hint);
    if (m_checks)
        m_checks->setHint(reading.hint);
    if (!keep)
        revert();
    if (!m_refusals)
        showMark();
    if (m_edit && m_field.key == "source")
        showSource();
    showTip();
}

void FieldRow::showTip()
{
    QStringList tip{translated(m_field.help)};
    if (m_box || m_field.type == FieldType::Text)
        tip.prepend(m_box && m_box->currentIndex() >= 0 ? m_box->currentText() : editedText(m_field, m_reading.value));
    if (m_field.type == FieldType::Date)
        tip << tr("Type 2027-06, 6/2027, Jun 2027 or Q3 2027.");
    if (!m_reading.source.isEmpty())
        tip << (isSet(m_reading.value)
                    ? tr("Basis: %1").arg(m_reading.source)
                    : tr("Not set, so it reads %1. Basis: %2").arg(m_reading.hint, m_reading.source));
    tip << m_standing.base;
    tip.removeAll(QString());
    setToolTip(plainToolTip(tip.join("\n\n")));
}

void FieldRow::revert()
{
    showRefusal({});
    if (m_box) {
        // What is not set shows its hint, even where the list has a line that clears it.
        const auto found =
            isSet(m_reading.value) ? std::ranges::find(m_options, m_reading.value, &Option::value) : m_options.end();
        m_box->setCurrentIndex(found == m_options.end() ? -1 : static_cast<int>(found - m_options.begin()));
    } else if (m_checks) {
        const std::vector<ObjectId> ids = tickedIds();
        for (std::size_t index = 0; index < m_options.size(); ++index)
            m_checks->setTicked(index, std::ranges::count(ids, idIn(m_options[index].value)) > 0);
    } else if (m_words) {
        const QString words = isSet(m_reading.value) ? qt(m_field.show(m_reading.value, uiLanguage())) : m_reading.hint;
        m_words->setText(words.isEmpty() ? shown(AnyTerm{}) : words);
    } else {
        m_edit->setText(editedText(m_field, m_reading.value));
        if (!m_edit->hasFocus() || m_field.type == FieldType::Text)
            m_edit->setCursorPosition(0);
    }
}

void FieldRow::focusEditor()
{
    m_editor->setFocus(Qt::OtherFocusReason);
    if (m_edit)
        selectFromStart(*m_edit);
}

void FieldRow::reveal()
{
    for (QWidget* around = parentWidget(); around; around = around->parentWidget()) {
        // The row has no place to scroll to until each layout around it has made room.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (auto* area = qobject_cast<QScrollArea*>(around))
            area->ensureWidgetVisible(this, 0, 60);
    }
    focusEditor();
}

bool FieldRow::isPending() const
{
    return m_refused || (m_edit && m_edit->text() != editedText(m_field, m_reading.value));
}

void FieldRow::commitText()
{
    if (!isPending())
        return;
    commit([this]() -> Value {
        if (m_edit->text() == editedText(m_field, m_reading.value) && !m_reading.mixed)
            return m_reading.value; // with all its digits
        return typedValue(m_field, m_edit->text());
    });
}

void FieldRow::commit(const std::function<Value()>& read)
{
    try {
        m_commit(read());
        revert();
    } catch (const InputError& error) {
        showRefusal(sentence(error));
    }
}

void FieldRow::showMark()
{
    const bool resets = m_commit && m_reading.resets && !m_standing.frozen;
    if (resets && !m_reset) {
        m_reset = new QToolButton;
        m_reset->setObjectName(nameOf("reset", m_field));
        m_reset->setIcon(themedIcon("rotate-ccw"));
        m_reset->setIconSize({12, 12});
        m_reset->setFixedSize(markWidth - 2, lineHeight);
        m_reset->setFocusPolicy(Qt::NoFocus);
        m_reset->setToolTip(tr("Reset to the default"));
        m_reset->setAccessibleName(tr("Reset %1").arg(translated(m_field.label)));
        setRole(m_reset, "small");
        connect(m_reset, &QToolButton::clicked, this, [this] { commit([] { return Value(); }); });
        m_grid->addWidget(m_reset, 0, 1, Qt::AlignTop);
    }
    if (m_reading.estimate && !m_estimate) {
        m_estimate = plainLabel(estimateMark(), TextStyle::Strong, "caution");
        m_estimate->setObjectName(nameOf("estimate", m_field));
        m_estimate->setAccessibleName(tr("Estimate"));
        m_estimate->setAlignment(Qt::AlignCenter);
        m_estimate->setFixedSize(markWidth - 2, lineHeight);
    }
    if (m_reading.estimate) {
        m_grid->removeWidget(m_estimate);
        m_grid->addWidget(m_estimate, 0, resets ? 0 : 1, Qt::AlignTop | Qt::AlignRight);
    }
    if (m_reset)
        m_reset->setVisible(resets);
    if (m_estimate)
        m_estimate->setVisible(m_reading.estimate);
    showPin();
}

/// A source runs to sentences, so it stands in full under its field.
void FieldRow::showSource()
{
    if (!m_source) {
        m_source = wrappedLabel({}, TextStyle::Small, "muted");
        m_source->setObjectName(nameOf("whole", m_field));
        m_source->setContentsMargins(0, spacing::small, 0, 2);
        m_source->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_grid->addWidget(m_source, 3, 0, 1, 3);
    }
    m_source->setText(editedText(m_field, m_reading.value));
    m_source->setVisible(widthOf(m_source->text(), m_edit->font()) > labelWidth);
}

void FieldRow::showRefusal(const QString& reason)
{
    m_refused = !reason.isEmpty();
    if (m_refused && !m_refusal) {
        m_refusal = wrappedLabel({}, TextStyle::Small, "violation");
        m_refusal->setObjectName(nameOf("refusal", m_field));
        m_refusal->setContentsMargins(0, spacing::small, 0, 2);
        if (m_refusals)
            m_refusals->addWidget(m_refusal);
        else
            m_grid->addWidget(m_refusal, 2, 0, 1, 3);
    }
    if (!m_refusal)
        return;
    m_refusal->setText(reason);
    m_refusal->setVisible(m_refused);
    setRole(m_editor, m_refused ? "violation" : "");
}

bool FieldRow::takeKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Escape && isPending())
        revert();
    else if (m_edit && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter))
        commitText();
    else if (m_box && (m_field.optional || m_reading.resets) && key.key() == Qt::Key_Backspace)
        commit([] { return Value(); });
    else
        return false;
    if (m_edit)
        selectFromStart(*m_edit);
    return true;
}

bool FieldRow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::ContextMenu && (m_standing.pinned || differsFromBase())) {
        contextMenuEvent(static_cast<QContextMenuEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        showPin();
    if (event->type() == QEvent::FocusOut && m_edit &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        commitText();
        m_edit->setCursorPosition(0);
    }
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    // Esc is the field's while there is something to revert, and Undo is the plan's while there is not.
    const auto* key = static_cast<QKeyEvent*>(event);
    if ((key->key() == Qt::Key_Escape && isPending()) || (m_box && key->key() == Qt::Key_Backspace)) {
        event->accept();
        return true;
    }
    return !isPending() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

} // namespace rackatlas
