#include "widgets/dialogs/existing_hall_dialog.h"

#include "core/editing/existing_hall.h"
#include "core/model/rack_spec.h"
#include "core/model/validation.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/site_choice.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace rackatlas {
namespace {

const Field* ofHall(std::string_view key)
{
    return Hall::schema().field(key);
}

/// The lines on the racks, which are in no schema.
struct RackFields {
    Field count{.key = "standing_racks",
                .label = TR("Racks"),
                .help = TR("Those that stay. Paste a rack list instead if they differ much."),
                .unit = unit::count,
                .max = longestRun,
                .type = FieldType::Integer,
                .optional = true};
    Field load{.key = "standing_kw",
               .label = TR("Load of each"),
               .help = TR("The design load. All its heat is taken to go to the air."),
               .unit = unit::kW,
               .min = 0.1,
               .max = 1000,
               .type = FieldType::Number,
               .optional = true};
    Field weight{.key = "standing_kg",
                 .label = TR("Weight of each"),
                 .help = TR("With what is in it."),
                 .unit = unit::kg,
                 .min = 1,
                 .max = 10'000,
                 .type = FieldType::Number,
                 .optional = true};
};

const RackFields& ofRacks()
{
    static const RackFields fields;
    return fields;
}

std::optional<double> numberIn(const std::map<const Field*, Value>& answers, const Field& field)
{
    const auto found = answers.find(&field);
    return found == answers.end() ? std::nullopt : std::optional(std::get<double>(found->second));
}

} // namespace

ExistingHallDialog::ExistingHallDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_note(plainLabel({}, TextStyle::Small, "muted"))
{
    setObjectName("existingHall");
    setWindowTitle(tr("Add an existing hall"));
    setFixedWidth(380);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    form->setVerticalSpacing(5);
    const Site* site = workspace.inHand<Site>();
    m_where = new SiteChoice(workspace, *form, site ? site->uid : planId, {});
    form->itemAt(0, QFormLayout::LabelRole)->widget()->setMinimumWidth(FieldRow::labelSize().width());
    form->setHorizontalSpacing(0);
    addGroup(*form, tr("THE HALL"),
             {&sizeField(), ofHall("cooling"), ofHall("it_capacity_kw"), &feedPresetField(), ofHall("feed/amps"),
              ofHall("air_kw_per_rack"), ofHall("floor_kg_per_m2"), ofHall("point_load_kg")});
    addGroup(*form, tr("THE RACKS IN IT TODAY"), {&ofRacks().count, &ofRacks().load, &ofRacks().weight});

    m_note->setObjectName("existingHall:note");
    m_note->setText(tr("Only the place and the size are needed. A rating that you leave out stays unknown."));
    m_note->setWordWrap(true);
    m_note->setFixedHeight(2 * m_note->fontMetrics().lineSpacing() + spacing::medium);
    auto* add = new QPushButton(tr("Add the hall"));
    add->setObjectName("existingHall:add");
    form->addRow(m_note);
    form->addRow(closingButtons(*this, add));
    connect(m_where, &SiteChoice::left, m_rows.front(), &FieldRow::focusEditor);
    showAnswers();
    if (m_where->isChosen())
        m_rows.front()->focusEditor();
    else
        m_where->focusSearch();
}

void ExistingHallDialog::addGroup(QFormLayout& form, const QString& heading, std::initializer_list<const Field*> fields)
{
    QLabel* label = plainLabel(heading, TextStyle::Caption, "muted");
    label->setContentsMargins(0, spacing::medium, 0, 0);
    form.addRow(label);
    for (const Field* field : fields)
        form.addRow(
            m_rows.emplace_back(new FieldRow(*field, [this, field](const Value& value) { take(*field, value); })));
}

Edited ExistingHallDialog::described(const Answers& answers, GeoPoint newSiteAt) const
{
    const Document& document = m_workspace.document();
    const Library& library = document.library();
    const Edited site = m_where->site() ? Edited{document.committed(), {m_where->site()->uid}}
                                        : addSite(document.committed(), newSiteAt, library);
    const auto size = answers.find(&sizeField());
    constexpr Point untilGiven{30, 20};
    Edited hall = addExistingHall(
        site.plan, site.added.front(),
        size == answers.end() ? untilGiven : typedSize(qt(std::get<std::string>(size->second)), *ofHall("width_m")));
    for (const auto& [field, value] : answers) {
        if (field == &feedPresetField())
            hall.plan = withHallLine(hall.plan, hall.added, *field, value, library);
        else if (field == ofHall(field->key))
            hall.plan = setField(hall.plan, hall.added, *field, value, library);
    }
    const double count = numberIn(answers, ofRacks().count).value_or(0);
    if (const std::optional<double> load = numberIn(answers, ofRacks().load); load && count > 0) {
        StandingRacks racks{static_cast<int>(count), *load * kilowatt};
        if (const std::optional<double> weight = numberIn(answers, ofRacks().weight))
            racks.weight = Mass{*weight};
        hall.plan = withStandingRacks(std::move(hall.plan), hall.added.front(), racks, library);
    }
    checkEdit(document.committed(), hall.plan);
    return hall;
}

void ExistingHallDialog::take(const Field& field, const Value& value)
{
    Answers answers = m_answers;
    if (isSet(value) && value != Value(std::string()))
        answers[&field] = value;
    else
        answers.erase(&field);
    const Edited hall = described(answers, {}); // a value that it cannot take is refused in place
    if (answers.contains(&sizeField()))
        answers[&sizeField()] = hallLineValue(sizeField(), *locate(hall.plan, hall.added.front()).as<Hall>());
    m_answers = std::move(answers);
    showAnswers();
}

void ExistingHallDialog::showAnswers()
{
    for (FieldRow* row : m_rows) {
        const Field& field = row->field();
        std::vector<Option> options;
        options.reserve(field.choices.size());
        for (const Choice& choice : field.choices)
            options.push_back({translated(choice.label), std::string(choice.key)});
        if (row->hasOptions())
            row->setOptions(std::move(options));
        const auto found = m_answers.find(&field);
        Reading reading{.hint = &field == &ofRacks().count ? tr("None") : tr("Unknown")};
        if (&field == &sizeField())
            reading.hint = tr("Width × depth");
        if (&field == &ofRacks().weight)
            reading = {.hint = hintOf(field, specOf({.design = kilowatt}, {}).weight.si),
                       .estimate = found == m_answers.end()};
        if (found != m_answers.end())
            std::tie(reading.value, reading.resets) = std::pair(found->second, field.optional);
        row->display(reading);
    }
}

void ExistingHallDialog::checkComplete()
{
    const bool hasRacks = numberIn(m_answers, ofRacks().count).value_or(0) > 0;
    for (FieldRow* row : m_rows) {
        const Field* field = &row->field();
        const bool needed = field == &sizeField() || (field == &ofRacks().load && hasRacks) ||
                            (field == &ofRacks().count && m_answers.contains(&ofRacks().load));
        if (!row->isRefused() && (!needed || m_answers.contains(field)))
            continue;
        row->focusEditor();
        throw InputError(text(TR("“%1” still needs a value"), text(field->label)));
    }
}

void ExistingHallDialog::accept()
{
    commitTyping(*this);
    try {
        if (!m_where->isChosen())
            m_where->focusSearch();
        const GeoPoint position = m_where->position();
        checkComplete();
        const Edited hall = described(m_answers, position);
        m_workspace.document().apply(windowTitle(), hall.plan);
        m_workspace.select(hall.added);
        emit m_workspace.revealRequested(hall.added.front());
        QDialog::accept();
    } catch (const InputError& error) {
        m_note->setText(sentence(error));
        setRole(m_note, "violation");
    }
}

} // namespace rackatlas
