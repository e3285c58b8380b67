#include "widgets/dialogs/currency_dialog.h"

#include "core/editing/money_edits.h"
#include "core/editing/project_edits.h"
#include "core/model/currency.h"
#include "core/model/validation.h"
#include "widgets/charts/lettering.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/messages.h"
#include "widgets/inspector/field_text.h"
#include "widgets/theme/style.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rackatlas {
namespace {

const Field& rateField()
{
    return *Plan::schema().field("finance/exchange_rate");
}

/// The amounts in the plan's own currency, with the first that is not zero as an example.
struct Typed {
    int count = 0;
    const Field* field = nullptr;
    Value value;
};

Typed typedIn(const Plan& plan)
{
    Typed typed;
    walk(plan, [&](const Trail& trail) {
        for (const Field& field : trail.last().schema->fields) {
            if (!field.isAmount())
                continue;
            const Value value = field.get(trail.last().object);
            if (isSet(value) && value != Value(0.0) && typed.count++ == 0)
                typed = {1, &field, value};
        }
    });
    return typed;
}

QString outcomeOf(const Plan& before, const Plan& after)
{
    QStringList words{
        currencyOf(after).code == std::string_view("USD")
            ? said(TR("Catalogue prices and estimates are in US dollars already."))
            : said(TR("The catalogue stays in US dollars. Its prices, and all estimates, convert at this rate."))};
    const Typed old = typedIn(before);
    if (const Typed now = typedIn(after); old.field && now.field && &currencyOf(before) != &currencyOf(after)) {
        Language language = uiLanguage();
        language.currency = currencyOf(after).sign;
        words << said(old.count == 1 ? TR("You typed one amount: %2 goes from %3 to %4.")
                                     : TR("You typed %1 amounts. %2, for one, goes from %3 to %4."),
                      countOf(old.count), text(TR("“%1”"), text(old.field->label)),
                      old.field->show(old.value, uiLanguage()), now.field->show(now.value, language));
    }
    return words.join("\n\n");
}

/// In the plan that is shown, or in the scenarios that follow it.
bool anyTypedIn(const Document& document)
{
    const Project& project = document.project();
    return typedIn(document.committed()).count > 0 ||
           (document.scenario().empty() && std::ranges::any_of(project.scenarios, [&](const Scenario& scenario) {
                return !scenario.frozen && typedIn(project.plan(scenario.name)).count > 0;
            }));
}

/// Empty for a project without scenarios.
QString reachOf(const Document& document)
{
    const std::vector<Scenario>& scenarios = document.project().scenarios;
    if (scenarios.empty())
        return {};
    if (!document.scenario().empty())
        return "\n\n" + said(TR("Only this scenario changes. To change them all, do this in the base."));
    const bool anyFrozen = std::ranges::any_of(scenarios, [](const Scenario& one) { return one.frozen.has_value(); });
    return "\n\n" + said(anyFrozen ? TR("The scenarios and their amounts follow, but frozen ones stay as they are.")
                                   : TR("The scenarios and their amounts follow."));
}

} // namespace

CurrencyDialog::CurrencyDialog(Workspace& workspace, Currency proposed, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_form(new QFormLayout(this)),
      m_currency(new QComboBox),
      m_rate(new QLineEdit),
      m_amounts(new QComboBox),
      m_note(plainLabel({}, TextStyle::Small, "muted")),
      m_change(new QPushButton(tr("Change")))
{
    setObjectName("currencyDialog");
    setWindowTitle(tr("Currency"));
    m_currency->setObjectName("currency:choice");
    for (const CurrencyInfo& info : currencies())
        m_currency->addItem(QString("%1 (%2)").arg(translated(info.name), info.code));
    m_currency->setCurrentIndex(static_cast<int>(proposed));
    m_rate->setObjectName("currency:rate");
    m_amounts->setObjectName("currency:amounts");
    m_amounts->addItems({tr("Convert them"), tr("Keep their numbers")});
    m_note->setObjectName("currency:note");
    m_note->setWordWrap(true);
    m_note->setMinimumSize(330, workspace.document().project().scenarios.empty() ? 104 : 148);
    m_note->setAlignment(Qt::AlignTop);

    m_change->setObjectName("currency:change");

    m_form->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    m_form->setSpacing(10);
    m_form->addRow(plainLabel(tr("The plan's currency"), TextStyle::Heading));
    m_form->addRow(tr("&Currency"), m_currency);
    m_form->addRow(tr("For one &US dollar"), m_rate);
    m_form->addRow(tr("Typed &amounts"), m_amounts);
    m_form->addRow(m_note);
    m_form->addRow(closingButtons(*this, m_change));

    connect(m_currency, &QComboBox::currentIndexChanged, this, &CurrencyDialog::chooseCurrency);
    connect(m_amounts, &QComboBox::currentIndexChanged, this, &CurrencyDialog::showOutcome);
    connect(m_rate, &QLineEdit::textChanged, this, &CurrencyDialog::showOutcome);
    chooseCurrency();
    (m_rate->isEnabled() ? static_cast<QWidget*>(m_rate) : m_currency)->setFocus();
}

Currency CurrencyDialog::currency() const
{
    return static_cast<Currency>(m_currency->currentIndex());
}

bool CurrencyDialog::isOther(const Plan& plan) const
{
    return currency() != plan.finance.currency.value_or(Currency::Usd);
}

Project CurrencyDialog::changed(const Project& project) const
{
    const std::string& scenario = m_workspace.document().scenario();
    const Plan& plan = m_workspace.document().committed();
    const double rate = typedNumber(rateField(), m_rate->text().toStdString());
    const auto amounts = isOther(plan) && m_amounts->currentIndex() == 0 ? TypedAmounts::Convert : TypedAmounts::Keep;
    Plan result = withCurrency(plan, currency(), rate, amounts);
    checkEdit(plan, result);
    if (!scenario.empty() || !isOther(plan))
        return project.with(std::move(result), scenario);
    return withProjectCurrency(project, currency(), rate, amounts);
}

void CurrencyDialog::chooseCurrency()
{
    const Plan& plan = m_workspace.document().committed();
    const bool foreign = currency() != Currency::Usd;
    const Value rate = currency() == plan.finance.currency ? rateField().get(&plan) : Value();
    m_form->setRowVisible(m_amounts, isOther(plan) && anyTypedIn(m_workspace.document()));
    m_rate->setEnabled(foreign);
    m_rate->setPlaceholderText(currencies()[static_cast<std::size_t>(currency())].code);
    m_rate->setText(editedText(rateField(), foreign ? rate : Value(1.0)));
    showOutcome();
}

void CurrencyDialog::showOutcome()
{
    const Document& document = m_workspace.document();
    m_change->setEnabled(false);
    setRole(m_note, "muted");
    if (m_rate->text().trimmed().isEmpty()) {
        m_note->setText(tr("Type how many %1 one US dollar buys.").arg(m_rate->placeholderText()));
        return;
    }
    try {
        m_note->setText(outcomeOf(document.committed(), changed(document.project()).plan(document.scenario())) +
                        reachOf(document));
        m_change->setEnabled(true);
    } catch (const InputError& error) {
        m_note->setText(sentence(error));
        setRole(m_note, "violation");
    }
}

void CurrencyDialog::accept()
{
    if (m_workspace.editProject(tr("Change currency"), [this](const Project& project) { return changed(project); }))
        QDialog::accept();
}

void askForCurrency(Workspace& workspace, Currency proposed, QWidget* window)
{
    showOnce(new CurrencyDialog(workspace, proposed, window));
}

} // namespace rackatlas
