#include "widgets/present/pin_list.h"

#include "core/model/currency.h"
#include "core/model/tree.h"
#include "core/studies/what_if.h"
#include "widgets/inspector/readings.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace rackatlas {
namespace {

/// Null if the plan lacks the object.
const Field* fieldOf(const Pin& pin, const Plan& plan)
{
    const Trail trail = locate(plan, pin.object);
    return trail ? trail.last().schema->field(pin.key) : nullptr;
}

} // namespace

PinList::PinList(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_column(new QVBoxLayout(this)),
      m_none(plainLabel(tr("None is pinned, so the usual inputs get sliders. Pin others in the inspector."),
                        TextStyle::Small, "muted"))
{
    m_none->setWordWrap(true);
    m_column->setContentsMargins(12, 0, spacing::medium, spacing::medium);
    m_column->setSpacing(spacing::small);
    m_column->addWidget(m_none);
    m_column->addStretch(1);
    connect(&workspace.document(), &Document::projectChanged, this, &PinList::refresh);
    connect(&workspace.document(), &Document::resultsChanged, this, &PinList::refresh);
}

void PinList::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

PinList::Line PinList::makeLine(std::size_t index)
{
    const Line line{new QWidget, new ElidedLabel({}, TextStyle::Small), new QLineEdit, new QLineEdit,
                    plainLabel({}, TextStyle::Small, "muted")};
    auto* unpin = new QToolButton;
    unpin->setObjectName(QString("unpin:%1").arg(index));
    unpin->setIcon(themedIcon("pin-off"));
    unpin->setToolTip(tr("Unpin"));
    unpin->setAccessibleName(tr("Unpin"));
    unpin->setFocusPolicy(Qt::TabFocus);
    connect(unpin, &QToolButton::clicked, this, [this, index] {
        m_workspace.editProject(tr("Unpin input"), [index](Project project) {
            project.pins.erase(project.pins.begin() + static_cast<std::ptrdiff_t>(index));
            return project;
        });
    });
    const auto setUp = [&](QLineEdit* editor, std::optional<double> Pin::* end, const char* name,
                           const QString& label) {
        editor->setObjectName(QString("%1:%2").arg(name).arg(index));
        editor->setAccessibleName(label);
        editor->setToolTip(label);
        editor->setFont(fontFor(TextStyle::Small));
        connect(editor, &QLineEdit::editingFinished, this, [this, editor, index, end] {
            if (editor->isModified()) {
                editor->setModified(false);
                setEnd(index, end, editor->text().trimmed());
            }
        });
    };
    setUp(line.low, &Pin::low, "pinLow", tr("The slider's low end"));
    setUp(line.high, &Pin::high, "pinHigh", tr("The slider's high end"));

    auto* head = new QHBoxLayout;
    head->addWidget(line.name, 1);
    head->addWidget(unpin);
    auto* ends = new QHBoxLayout;
    ends->setSpacing(spacing::small);
    ends->addWidget(line.low, 1);
    ends->addWidget(plainLabel(tr("to"), TextStyle::Small, "muted"));
    ends->addWidget(line.high, 1);
    ends->addWidget(line.unit);
    auto* both = new QVBoxLayout(line.all);
    both->setContentsMargins({});
    both->setSpacing(0);
    both->addLayout(head);
    both->addLayout(ends);
    m_column->insertWidget(m_column->count() - 1, line.all);
    return line;
}

void PinList::refresh()
{
    if (!isVisible())
        return;
    const std::vector<Pin>& pins = m_workspace.document().project().pins;
    m_none->setVisible(pins.empty());
    while (m_lines.size() < pins.size())
        m_lines.push_back(makeLine(m_lines.size()));
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        m_lines[index].all->setVisible(index < pins.size());
        if (index < pins.size())
            display(m_lines[index], pins[index]);
    }
}

void PinList::display(const Line& line, const Pin& pin)
{
    const Document& document = m_workspace.document();
    const Field* field = fieldOf(pin, document.plan());
    const QString owner = pin.object == planId || !field ? "" : " · " + qt(locate(document.plan(), pin.object).title());
    line.name->setText(field ? translated(field->label) + owner : tr("Not in this scenario: %1").arg(qt(pin.key)));
    line.unit->setText(field ? qt(symbolOf(editedUnit(*field), uiLanguage())).trimmed() : QString());
    const std::vector<Slider> sliders = slidersOf(*document.results(), std::span(&pin, 1));
    const auto show = [&](QLineEdit* editor, const std::optional<double>& typed, double Slider::* usual) {
        editor->setEnabled(field != nullptr);
        editor->setPlaceholderText(
            field && !sliders.empty() ? editedText(*field, roundedToDigits(sliders.front().*usual, 6)) : QString());
        if (!editor->isModified())
            editor->setText(field && typed ? editedText(*field, *typed) : QString());
    };
    show(line.low, pin.low, &Slider::low);
    show(line.high, pin.high, &Slider::high);
}

void PinList::setEnd(std::size_t index, std::optional<double> Pin::* end, const QString& typed)
{
    const Plan& plan = m_workspace.document().committed();
    m_workspace.editProject(tr("Set slider's end"), [&](Project project) {
        const Field* field = index < project.pins.size() ? fieldOf(project.pins[index], plan) : nullptr;
        if (!field)
            return project;
        Pin& pin = project.pins[index];
        pin.*end = typed.isEmpty() ? std::nullopt : std::optional(typedNumber(*field, typed.toStdString()));
        if (pin.*end)
            field->check(*(pin.*end), coinageOf(plan));
        Pin::schema().checkWhole(&pin);
        return project;
    });
    refresh();
}

} // namespace rackatlas
