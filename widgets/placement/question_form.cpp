#include "widgets/placement/question_form.h"

#include "widgets/inspector/editors.h"
#include "widgets/inspector/field_edits.h"
#include "widgets/inspector/field_row.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rackatlas {
namespace {

const Field& fieldCalled(const char* key)
{
    return *Plan::schema().field(std::string("placement/") + key);
}

/// It takes half the form, whatever it holds.
QWidget* cellOf(QLayout* layout)
{
    auto* cell = new QWidget;
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->setContentsMargins({});
    cell->setLayout(layout);
    return cell;
}

} // namespace

QuestionForm::QuestionForm(Workspace& workspace, QWidget* action)
    : m_workspace(&workspace),
      m_goal(new ChoiceBox),
      m_fold(barButton("place:limits", tr("Limits"), "section")),
      m_typed(new ElidedLabel({}, TextStyle::Small, "muted"))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    QGridLayout* grid = twoColumns();
    column->setSpacing(grid->verticalSpacing());
    column->addLayout(grid);

    m_goal->setObjectName("place:goal");
    m_goal->setAccessibleName(tr("What to place"));
    m_goal->addItems({tr("Serve the demand"), tr("Place an IT load in MW"), tr("Place a number of GPUs")});
    auto* goal = new QHBoxLayout;
    goal->addWidget(m_goal, 1);
    const auto addAmount = [&](const char* key, const QString& unit) {
        const Field& field = fieldCalled(key);
        auto* row = new FieldRow(field, [this, &field](const Value& value) { commit(field, value); }, unit, *column);
        goal->addWidget(row, 1);
        return m_rows.emplace_back(row);
    };
    m_itLoad = addAmount("it_mw", tr("MW"));
    m_gpus = addAmount("gpus", tr("GPUs"));
    grid->addWidget(cellOf(goal), 0, 0, Qt::AlignTop);
    grid->addWidget(addRow("by"), 0, 1, Qt::AlignTop);
    grid->addWidget(addRow("rack_type"), 1, 0, Qt::AlignTop);

    m_fold->setFont(fontFor(TextStyle::Strong));
    m_fold->setIconSize({14, 14});
    m_typed->setObjectName("place:typed");
    auto* last = new QHBoxLayout;
    last->addWidget(m_fold);
    last->addWidget(m_typed, 1);
    last->addWidget(action);
    grid->addWidget(cellOf(last), 1, 1, Qt::AlignTop);
    column->addWidget(m_limits = makeLimits());
    setUnfolded(false);

    connect(m_goal, &QComboBox::activated, this, [this](int index) { choose(static_cast<Goal>(index)); });
    connect(m_fold, &QPushButton::clicked, this, [this] { setUnfolded(m_limits->isHidden()); });
    connect(&workspace.document(), &Document::scenarioChanged, this, [this] {
        m_awaited = Goal::Demand;
        for (FieldRow* row : m_rows)
            row->revert();
    });
}

QWidget* QuestionForm::makeLimits()
{
    QGridLayout* grid = twoColumns();
    int place = 0;
    for (const char* key : {"budget", "redundancy", "max_co2_t", "max_site_share", "max_water_m3"}) {
        grid->addWidget(addRow(key), place / 2, place % 2, Qt::AlignTop);
        ++place;
    }
    return cellOf(grid);
}

FieldRow* QuestionForm::addRow(const char* key)
{
    const Field& field = fieldCalled(key);
    auto* row = new FieldRow(field, [this, &field](const Value& value) { commit(field, value); });
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(row, &FieldRow::baseWanted, this, [this, &field] {
        const Document& document = m_workspace->document();
        revertField(*m_workspace, Standings(document, Selected(document.committed(), {}).objects), field);
    });
    return m_rows.emplace_back(row);
}

void QuestionForm::commit(const Field& field, const Value& value)
{
    if (m_workspace)
        commitField(*m_workspace, {planId}, field, value);
}

void QuestionForm::choose(Goal goal)
{
    const bool done = m_workspace->edit(tr("Change what to place"), [goal](Plan plan) {
        if (goal != Goal::ItLoad)
            plan.placement.itLoad.reset();
        if (goal != Goal::Gpus)
            plan.placement.gpus.reset();
        return Edited{std::move(plan)};
    });
    m_awaited = done ? goal : Goal::Demand;
    display();
    if (done && goal != Goal::Demand)
        (goal == Goal::ItLoad ? m_itLoad : m_gpus)->focusEditor();
}

void QuestionForm::setUnfolded(bool open)
{
    showFold(*m_fold, open);
    m_limits->setVisible(open);
}

void QuestionForm::display()
{
    const Document& document = m_workspace->document();
    const Selected plan(document.plan(), {});
    const Readings readings(plan, *document.results(), document.library().catalog);
    const Standings standings(document, plan.objects);
    QStringList typed;
    for (FieldRow* row : m_rows) {
        const Field& field = row->field();
        row->display(readings);
        Standing standing = standings.of(field);
        standing.pinned.reset();
        if (row == m_itLoad || row == m_gpus) // a box alone has no room for the base's value
            standing.base.clear();
        row->setStanding(standing);
        if (m_limits->isAncestorOf(row) && isSet(field.get(&document.plan())))
            typed << translated(field.label);
    }
    m_typed->setText(typed.isEmpty() ? tr("None") : typed.join(", "));

    const PlacementSettings& asked = document.plan().placement;
    if (asked.itLoad || asked.gpus)
        m_awaited = Goal::Demand;
    Goal goal = asked.gpus ? Goal::Gpus : m_awaited;
    if (asked.itLoad)
        goal = Goal::ItLoad;
    m_goal->setCurrentIndex(static_cast<int>(goal));
    m_goal->setEnabled(!isFrozen(document));
    // Left to itself, Qt hands the focus of what it hides to the next field.
    if (goal == Goal::Demand && (m_itLoad->isAncestorOf(focusWidget()) || m_gpus->isAncestorOf(focusWidget())))
        focusWidget()->clearFocus();
    m_itLoad->setVisible(goal == Goal::ItLoad);
    m_gpus->setVisible(goal == Goal::Gpus || asked.gpus);
}

} // namespace rackatlas
