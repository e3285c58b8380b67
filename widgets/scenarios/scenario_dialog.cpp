#include "widgets/scenarios/scenario_dialog.h"

#include "widgets/dialogs/dialog_parts.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr int textWidth = 420;

QLabel* paragraph(const QString& words, const char* name, TextStyle style, const char* role)
{
    QLabel* label = plainLabel(words, style, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setFixedWidth(textWidth);
    label->setAlignment(Qt::AlignTop);
    return label;
}

} // namespace

ScenarioDialog::ScenarioDialog(Workspace& workspace, ScenarioQuestion question, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_question(std::move(question)),
      m_tick(new QCheckBox(m_question.tick)),
      m_name(new QLineEdit(qt(m_question.name.value_or("")))),
      m_notes(new QPlainTextEdit(qt(m_question.notes.value_or("")))),
      m_refusal(paragraph({}, "scenario:refusal", TextStyle::Small, "violation")),
      m_accept(new QPushButton(m_question.button))
{
    setObjectName("scenarioDialog");
    setWindowTitle(m_question.title);
    m_tick->setObjectName("scenario:tick");
    m_tick->setChecked(true);
    m_name->setObjectName("scenario:name");
    m_notes->setObjectName("scenario:notes");
    m_notes->setTabChangesFocus(true);
    m_notes->setPlaceholderText(tr("What it asks, and why"));
    m_notes->setFixedHeight(92);
    m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(m_notes, "card");
    m_refusal->setMinimumHeight(m_question.name ? 30 : 0);
    m_accept->setObjectName("scenario:accept");

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    form->setSpacing(10);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(plainLabel(m_question.title, TextStyle::Heading));
    form->addRow(paragraph(m_question.explanation, "scenario:explanation", TextStyle::Body, ""));
    form->addRow(m_tick);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("N&otes"), m_notes);
    form->addRow(m_refusal);
    form->addRow(closingButtons(*this, m_accept));
    form->setRowVisible(m_tick, !m_question.tick.isEmpty());
    form->setRowVisible(m_name, m_question.name.has_value());
    form->setRowVisible(m_notes, m_question.notes.has_value());

    connect(m_tick, &QCheckBox::toggled, this, &ScenarioDialog::check);
    connect(m_name, &QLineEdit::textChanged, this, &ScenarioDialog::check);
    connect(m_notes, &QPlainTextEdit::textChanged, this, &ScenarioDialog::check);
    check();
    if (m_question.name) {
        m_name->setFocus();
        m_name->selectAll();
    }
}

bool ScenarioDialog::wantsName() const
{
    return m_question.name && m_tick->isChecked();
}

ScenarioAnswer ScenarioDialog::answer() const
{
    return {wantsName() ? m_name->text().trimmed().toStdString() : std::string(),
            m_notes->toPlainText().trimmed().toStdString()};
}

Project ScenarioDialog::edited(const Project& project) const
{
    const ScenarioAnswer given = answer();
    if (wantsName() && given.name.empty())
        throw InputError(text(TR("a scenario needs a name")));
    try {
        notesField().check(given.notes);
    } catch (const InputError& error) {
        throw error.at(tr("Notes").toStdString());
    }
    return m_question.edit(project, given);
}

void ScenarioDialog::check()
{
    m_name->setEnabled(wantsName());
    m_refusal->clear();
    try {
        edited(m_workspace.document().project());
    } catch (const InputError& error) {
        m_refusal->setText(sentence(error));
    }
    m_accept->setEnabled(m_refusal->text().isEmpty());
}

void ScenarioDialog::accept()
{
    if (m_workspace.editProject(
            m_question.title, [this](const Project& project) { return edited(project); },
            m_question.showsNamed ? answer().name : std::string()))
        QDialog::accept();
}

} // namespace rackatlas
