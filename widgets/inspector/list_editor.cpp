#include "widgets/inspector/list_editor.h"

#include "core/editing/list_edits.h"
#include "core/finance/works_costs.h"
#include "core/model/month_amount.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/base_line.h"
#include "widgets/inspector/field_edits.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/item_line.h"
#include "widgets/panels/parts.h"

#include <QDate>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

QString marked(Money cost, bool quoted)
{
    return (quoted ? QString() : estimateMark() + ' ') + shown(amount(cost));
}

QString readyInWords(const std::optional<YearMonth>& ready, const char* otherwise)
{
    return ready ? said(TR("from %1"), monthAmount(*ready)) : said(otherwise);
}

ItemWords wordsOf(const Crumb& item, const Plan& plan)
{
    if (const auto* measured = item.as<MeasuredRtt>())
        return {qt(plan.site(measured->site)->name), said(TR("measured from the users")),
                shown(Amount{measured->rtt.si, Measure::Delay})};
    const Exchange exchange(plan);
    if (const Work* work = item.as<Work>())
        return {qt(work->name), sizeInWords(*work), marked(*costOf(*work, exchange), work->cost.has_value())};
    if (const auto* step = item.as<GridStep>())
        return {shown(amount(step->capacity)), readyInWords(step->ready, TR("no date yet")),
                marked(*costOf(*step, exchange), step->cost.has_value())};
    if (const auto* step = item.as<OfferStep>())
        return {said(TR("%1 more"), amount(step->capacity)), said(TR("from %1"), monthAmount(step->from))};
    const Supply& supply = *item.as<Supply>();
    const Field& kind = *item.schema->field("kind");
    return {qt(supply.name),
            qt(kind.show(kind.get(&supply), uiLanguage())) + ", " + readyInWords(supply.ready, TR("from the start")),
            shown(amount(supply.capacity))};
}

Crumb itemOf(const Trail& owner, const ChildList& list, std::size_t index)
{
    return {list.schema, list.at(owner.last().object, index), &list, index};
}

QPushButton* smallButton(const QString& label, const ChildList& list, const char* name)
{
    auto* button = new QPushButton(label);
    button->setObjectName(qt(std::string(list.key)) + ':' + name);
    setRole(button, "small");
    return button;
}

} // namespace

QString sizeInWords(const Work& work)
{
    if (work.kind == WorkKind::Power)
        return shown(amount(work.power));
    if (work.kind == WorkKind::Liquid)
        return said(TR("%1 and %2"), amount(work.power), amount(work.flow));
    if (work.kind == WorkKind::Floor)
        return said(TR("%1 × %2, %3 on each foot"), countOf(work.racks), amount(work.floorRating),
                    amount(work.pointRating));
    return said(TR("%1 × %2"), countOf(work.racks), amount(work.power));
}

ListEditor::ListEditor(Workspace& workspace, const ChildList& list)
    : m_workspace(&workspace),
      m_list(list),
      m_layout(new QVBoxLayout(this)),
      m_add(makeAddButton()),
      m_baseLine(new BaseLine(qt(std::string(list.key))))
{
    setObjectName(qt(std::string(list.key)));
    m_layout->setContentsMargins({});
    m_layout->setSpacing(spacing::small);
    m_layout->addWidget(m_add, 0, Qt::AlignLeft);
    m_layout->addWidget(m_baseLine);
    connect(m_baseLine, &BaseLine::clicked, this, [this] {
        m_add->setFocus();
        if (m_owner != planId)
            revertList(*m_workspace, m_owner, m_list);
    });
}

const char* ListEditor::titleOf(const ChildList& list)
{
    if (list.schema == &Work::schema())
        return TR("Upgrade works");
    if (list.schema == &Supply::schema())
        return TR("Own supplies");
    if (list.schema == &MeasuredRtt::schema())
        return TR("Measured round trips");
    if (list.schema == &OfferStep::schema())
        return TR("Commitment steps");
    return list.schema == &GridStep::schema() ? TR("Grid steps") : nullptr;
}

QPushButton* ListEditor::makeAddButton()
{
    QPushButton* button = smallButton(tr("Add %1").arg(translated(m_list.schema->noun)), m_list, "add");
    button->setIcon(themedIcon("plus"));
    const Field* kind = m_list.schema->field("kind");
    if (!kind) { // in its place goes the month that an offer's step counts from in a plan without dates
        connect(button, &QPushButton::clicked, this,
                [this] { add(QDate::currentDate().toString("yyyy-MM").toStdString()); });
        return button;
    }
    auto* menu = new QMenu(this);
    for (const Choice& choice : kind->choices)
        menu->addAction(translated(choice.label), this, [this, key = choice.key] { add(key); });
    connect(button, &QPushButton::clicked, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void ListEditor::makeBody()
{
    m_body = new QWidget(this);
    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins(0, 2, 0, spacing::medium);
    rows->setSpacing(5);
    for (const Field& field : m_list.schema->fields)
        rows->addWidget(
            m_rows.emplace_back(new FieldRow(field, [this, &field](const Value& value) { commit(field, value); })));
    for (const FieldRow* row : m_rows) {
        connect(row, &FieldRow::baseWanted, this, [this, row] { revertToBase(row->field()); });
        connect(row, &FieldRow::pinToggled, this, [this, row] { pin(row->field()); });
    }
    m_raise = smallButton(tr("Draw on it sooner"), m_list, "raise");
    m_raise->setToolTip(tr("Supplies are drawn on in the order of the list, and the grid last"));
    QPushButton* erase = smallButton(tr("Remove"), m_list, "remove");
    for (QPushButton* button : {m_raise, erase})
        button->setEnabled(m_add->isEnabled());
    connect(m_raise, &QPushButton::clicked, this, &ListEditor::raise);
    connect(erase, &QPushButton::clicked, this, &ListEditor::remove);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_raise);
    buttons->addWidget(erase);
    rows->addLayout(buttons);
}

void ListEditor::setOwner(ObjectId owner)
{
    if (std::exchange(m_owner, owner) != owner)
        m_open.reset();
}

QString ListEditor::summary() const
{
    const Trail owner = locate(m_workspace->document().plan(), m_owner);
    const std::size_t count = owner && m_owner != planId ? m_list.size(owner.last().object) : 0;
    if (count == 0)
        return {};
    if (owner.as<Demand>())
        return QString::number(count);
    if (const Hall* hall = owner.as<Hall>())
        return marked(
            *worksCostOf(*hall, Exchange(m_workspace->document().plan())),
            std::ranges::all_of(hall->works, [](const Shared<Work>& work) { return work->cost.has_value(); }));
    Power sum;
    for (std::size_t index = 0; index < count; ++index) {
        const Crumb item = itemOf(owner, m_list, index);
        if (const auto* step = item.as<OfferStep>())
            sum += step->capacity;
        else
            sum += item.as<Supply>() ? item.as<Supply>()->capacity : item.as<GridStep>()->capacity;
    }
    return shown(amount(sum));
}

void ListEditor::refresh()
{
    const Document& document = m_workspace->document();
    const Trail owner = locate(document.plan(), m_owner);
    const bool owned = owner && m_owner != planId;
    const std::size_t count = owned ? m_list.size(owner.last().object) : 0;
    if (std::exchange(m_count, count) != count)
        m_open.reset();
    if (std::exchange(m_scenario, document.scenario()) != document.scenario())
        std::ranges::for_each(m_rows, &FieldRow::revert);
    m_baseLine->display(owned ? Standings(document, {owner.last()}).listInBase(m_list) : QString(), isFrozen(document));
    while (m_lines.size() < count) {
        const std::size_t index = m_lines.size();
        ItemLine* line = m_lines.emplace_back(new ItemLine);
        line->setObjectName(objectName() + ':' + QString::number(index));
        connect(line, &ItemLine::clicked, this, [this, line, index] {
            line->setFocus(Qt::MouseFocusReason); // so that what was being typed goes to its own item
            unfold(m_open == index ? std::nullopt : std::optional(index));
        });
        m_layout->insertWidget(m_layout->indexOf(m_add), line);
        setTabOrder(m_add->previousInFocusChain(), line);
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        if (index < count)
            m_lines[index]->display(wordsOf(itemOf(owner, m_list, index), document.plan()), m_open == index,
                                    Standings(document, owner.last(), m_list, index).mark());
        m_lines[index]->setVisible(index < count);
    }
    if (m_open)
        showFields(owner);
    if (m_body)
        m_body->setVisible(m_open.has_value());
}

void ListEditor::showFields(const Trail& owner)
{
    const Document& document = m_workspace->document();
    Selected item(document.plan(), {m_owner});
    item.objects = {itemOf(owner, m_list, *m_open)};
    item.schema = m_list.schema;
    const Readings readings(item, *document.results(), document.library().catalog);
    const Standings standings(document, owner.last(), m_list, *m_open);
    for (FieldRow* row : m_rows) {
        row->setStanding(standings.of(row->field()));
        row->display(readings);
        row->setVisible(readings.applies(row->field()));
    }
    m_raise->setVisible(m_list.schema == &Supply::schema() && m_open > 0U);
}

void ListEditor::unfold(std::optional<std::size_t> index)
{
    refresh();
    m_open = index && *index < m_count ? index : std::nullopt;
    if (m_open) {
        if (!m_body)
            makeBody();
        m_layout->removeWidget(m_body);
        m_layout->insertWidget(static_cast<int>(*m_open) + 1, m_body);
        QWidget* previous = m_lines[*m_open];
        for (QWidget* widget : m_body->findChildren<QWidget*>())
            if ((widget->focusPolicy() & Qt::TabFocus) && widget->window() == window())
                setTabOrder(std::exchange(previous, widget), widget);
    }
    refresh();
    for (FieldRow* row : m_rows)
        row->revert();
}

FieldRow* ListEditor::unfoldTo(std::size_t index, const Field* field)
{
    m_add->setFocus();
    unfold(index);
    const auto found = std::ranges::find_if(m_rows, [&](const FieldRow* row) { return &row->field() == field; });
    return found == m_rows.end() || !m_open ? nullptr : *found;
}

void ListEditor::add(const std::string& kind)
{
    const auto added = [&](const Plan& plan) { return Edited{addListItem(plan, m_owner, m_list, kind)}; };
    if (!m_workspace->edit(m_add->text(), added))
        return;
    refresh();
    unfold(m_count - 1);
    const auto size = std::ranges::find_if(m_rows, [](const FieldRow* row) {
        return !row->isHidden() && (row->field().type == FieldType::Number || row->field().type == FieldType::Integer);
    });
    if (size != m_rows.end())
        (*size)->reveal();
}

void ListEditor::remove()
{
    m_add->setFocus();
    if (const std::optional<std::size_t> index = m_open)
        m_workspace->edit(tr("Remove %1").arg(translated(m_list.schema->noun)),
                          [&](const Plan& plan) { return Edited{removeListItem(plan, m_owner, m_list, *index)}; });
}

void ListEditor::raise()
{
    const std::size_t index = m_open.value_or(0);
    m_add->setFocus();
    if (index > 0 && m_workspace->edit(tr("Reorder supplies"), [&](const Plan& plan) {
            return Edited{raiseListItem(plan, m_owner, m_list, index)};
        }))
        unfold(index - 1);
}

void ListEditor::revertToBase(const Field& field)
{
    if (m_owner == planId || !m_open)
        return;
    const Document& document = m_workspace->document();
    revertField(*m_workspace, Standings(document, locate(document.committed(), m_owner).last(), m_list, *m_open),
                field);
}

void ListEditor::pin(const Field& field)
{
    if (m_owner != planId && m_open)
        togglePin(*m_workspace, itemOf(locate(m_workspace->document().plan(), m_owner), m_list, *m_open).id(), field);
}

void ListEditor::commit(const Field& field, const Value& value)
{
    if (!m_workspace || m_owner == planId || !m_open)
        return;
    Document& document = m_workspace->document();
    document.apply(changeInWords(field),
                   setListItemField(document.committed(), m_owner, m_list, *m_open, field, value, document.library()));
}

} // namespace rackatlas
