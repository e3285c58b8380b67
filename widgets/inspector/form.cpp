#include "widgets/inspector/form.h"

#include "widgets/inspector/base_line.h"
#include "widgets/inspector/cluster_halls.h"
#include "widgets/inspector/demand_summary.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/inspector/job_summary.h"
#include "widgets/inspector/list_editor.h"
#include "widgets/inspector/offer_list.h"
#include "widgets/inspector/offer_summary.h"
#include "widgets/inspector/own_findings.h"
#include "widgets/inspector/range_table.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

constexpr int rowGap = 5;

/// So that a folded group says whether anything is in it.
QString typedInWords(const std::vector<const Field*>& fields, const Selected& selected)
{
    const auto count = std::ranges::count_if(fields, [&](const Field* field) {
        return std::ranges::any_of(selected.objects, [field](const Crumb& object) {
            const Value value = field->get(object.object);
            const bool blank =
                !field->optional && (field->required || value == Value(false) || value == Value(std::string()));
            return isSet(value) && !blank && (!field->appliesTo || field->appliesTo(object.object));
        });
    });
    return count == 0 ? QString() : Form::tr("%1 typed").arg(count);
}

} // namespace

Form::Form(Workspace& workspace, const FormShape& shape, std::set<std::string>& unfolded)
    : m_workspace(&workspace), m_shape(shape), m_schema(shape.schema()), m_unfolded(unfolded)
{
    const Schema* schema = &m_schema;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addFirstFields(layout);
    if (shape.isRented())
        addMoney(layout);
    if (schema == &Site::schema() || schema == &Hall::schema())
        addLimits(layout);
    addSummary(layout);
    if (schema == &Site::schema())
        addSiteDemand(layout);
    if (!m_demand)
        addLists(layout);
    if (!shape.isRented())
        addMoney(layout);
    for (const char* group : shape.otherGroups())
        addGroup(layout, group);
    if (m_demand)
        addLists(layout);
    connectStandings();
}

void Form::addSummary(QVBoxLayout* layout)
{
    const Schema* schema = &m_schema;
    if (schema == &Job::schema()) {
        layout->addWidget(m_job = new JobSummary);
        connect(m_job, &JobSummary::chosen, this, &Form::explain);
    }
    if (schema == &Demand::schema()) {
        layout->addWidget(m_demand = new DemandSummary(*m_workspace));
        connect(m_demand, &DemandSummary::chosen, this, &Form::explain);
    }
    if (m_job || m_demand || schema == &Cluster::schema() || schema == &Link::schema() || schema == &Offer::schema())
        layout->addWidget(m_findings = new OwnFindings(*m_workspace));
}

void Form::addFirstFields(QVBoxLayout* layout)
{
    auto* first = new QVBoxLayout;
    first->setSpacing(rowGap);
    layout->addLayout(first);
    layout->addSpacing(spacing::medium);
    if (&m_schema == &Offer::schema())
        first->addWidget(m_offer = new OfferSummary(*m_workspace));
    for (const Field* field : m_shape.firstFields()) {
        addRow(first, *field);
        if (field == &Cluster::schema().fields.front())
            first->addWidget(m_halls = new ClusterHalls(*m_workspace));
        if (m_shape.isColocated() && field->key == "tenure")
            first->addWidget(m_offers = new OfferList(*m_workspace));
    }
    addBaseLines(first);
    if (m_schema.field("delivery")) {
        first->addWidget(m_live = wrappedLabel({}, TextStyle::Small, "muted"));
        m_live->setObjectName("goesLive");
        m_live->setToolTip(tr("Racks go live once they are delivered, their hall is ready and there is power"));
    }
}

void Form::addGroup(QVBoxLayout* layout, const char* group)
{
    QVBoxLayout* rows = addSection(layout, group);
    const std::vector<const Field*> fields = m_shape.fieldsIn(group);
    if (fields.front()->key.starts_with("finance/ranges/")) {
        auto* table = new RangeTable([this](const Field& field, const Value& value) { commit(field, value); });
        rows->addWidget(table);
        std::ranges::copy(table->rows(), std::back_inserter(m_rows));
        return;
    }
    for (const Field* field : fields)
        addRow(rows, *field);
    if (&m_schema == &Site::schema() && fields.front()->key.starts_with("fabric/"))
        addClusters(layout);
}

void Form::retire()
{
    m_ids.clear();
    for (ListEditor* list : m_lists)
        list->setOwner(planId);
}

void Form::explain(const std::string& key)
{
    if (!m_ids.empty())
        emit m_workspace->explanationRequested(m_ids.front(), key);
}

void Form::addLists(QVBoxLayout* layout)
{
    for (const ChildList& list : m_schema.lists)
        if (const char* title = ListEditor::titleOf(list)) {
            QVBoxLayout* body = addSection(layout, title);
            body->addWidget(m_lists.emplace_back(new ListEditor(*m_workspace, list)));
        }
}

void Form::addRow(QVBoxLayout* layout, const Field& field)
{
    FieldRow::Commit change;
    if (!field.snapshot && field.type != FieldType::Months && field.key != "id")
        change = [this, &field](const Value& value) { commit(field, value); };
    layout->addWidget(m_rows.emplace_back(new FieldRow(field, std::move(change))));
    if (&field == &feedPresetField())
        addFeedLine(layout);
    if (field.refersTo == catalog_key::weatherFiles) {
        auto* button = new QPushButton(tr("Import weather file…"));
        button->setObjectName("importWeather");
        button->setToolTip(tr("Use the hours of an EPW file for this site"));
        setRole(button, "small");
        connect(button, &QPushButton::clicked, m_workspace, &Workspace::weatherFileRequested);
        layout->addWidget(button, 0, Qt::AlignRight);
    }
}

QVBoxLayout* Form::addSection(QVBoxLayout* layout, const char* group)
{
    auto* heading = new QPushButton(withoutMnemonic(translated(group)));
    heading->setObjectName(QString("section:") + group);
    heading->setFont(fontFor(TextStyle::Strong));
    heading->setIconSize({14, 14});
    heading->setFocusPolicy(Qt::TabFocus);
    setRole(heading, "section");
    connect(heading, &QPushButton::clicked, this, [this, group] { setUnfolded(group, !m_unfolded.contains(group)); });
    QLabel* summary = plainLabel({}, TextStyle::Small, "muted");
    auto* beside = new QHBoxLayout(heading);
    beside->setContentsMargins({});
    QWidget* changed = makeChangeBadge();
    changed->setObjectName(QString("changed:") + group);
    beside->addStretch();
    beside->addWidget(summary);
    beside->addWidget(changed);
    auto* body = new QWidget;
    layout->addWidget(heading);
    layout->addWidget(body);
    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins(0, 2, 0, spacing::medium);
    rows->setSpacing(rowGap);
    m_sections.emplace(group, Section{heading, body, summary, changed});
    setUnfolded(group, m_unfolded.contains(group));
    return rows;
}

void Form::setUnfolded(const std::string& group, bool open)
{
    if (open)
        m_unfolded.insert(group);
    else
        m_unfolded.erase(group);
    const Section& section = m_sections.at(group);
    showFold(*section.heading, open);
    section.body->setVisible(open);
}

FieldRow* Form::unfoldTo(const Field& field)
{
    const auto found = std::ranges::find_if(m_rows, [&](const FieldRow* row) { return &row->field() == &field; });
    if (found == m_rows.end())
        return nullptr;
    if (const char* group = m_shape.groupOf(field); *group)
        setUnfolded(group, true);
    return *found;
}

FieldRow* Form::unfoldTo(const Crumb& item, const Field* field)
{
    for (ListEditor* list : m_lists) {
        if (&list->list() == item.list) {
            setUnfolded(ListEditor::titleOf(*item.list), true);
            return list->unfoldTo(item.index, field);
        }
    }
    return nullptr;
}

QWidget* Form::headingOf(const Field& field) const
{
    const auto found = m_sections.find(m_shape.groupOf(field));
    return found == m_sections.end() ? nullptr : found->second.heading;
}

void Form::display(const Selected& selected)
{
    std::vector<ObjectId> ids = idsOf(selected.objects);
    const Document& document = m_workspace->document();
    const bool others = ids != m_ids || m_scenario != document.scenario();
    m_ids = std::move(ids);
    m_scenario = document.scenario();

    showMoney(selected, *document.results());
    const Readings readings(selected, *document.results(), document.library().catalog, offerCase());
    const bool dragging = document.isPreviewing() && !others;
    for (FieldRow* row : m_rows) {
        const Field& field = row->field();
        if (dragging && row->parentWidget()->isHidden())
            continue;
        if (row->hasOptions() && !dragging)
            row->setOptions(readings.optionsOf(field));
        row->display(readings.of(field));
        if (others)
            row->revert();
        const bool isName = &field == &m_schema.fields.front(); // no two objects may share one
        row->setVisible(isName ? m_ids.size() == 1 : readings.applies(field));
    }
    showNetwork(selected, *document.results());
    showDemand(selected);
    if (!dragging) {
        showSections(selected);
        showStandings(selected);
    }
    if (m_limits)
        showLimits(selected, *document.results());
}

void Form::showSections(const Selected& selected)
{
    const bool allCount = &m_schema == &Plan::schema() || m_demand;
    for (const char* group : allCount ? m_shape.otherGroups() : m_shape.moneyGroups())
        m_sections.at(group).summary->setText(typedInWords(m_shape.fieldsIn(group), selected));
    for (ListEditor* list : m_lists) {
        list->setOwner(m_ids.size() == 1 ? m_ids.front() : planId);
        list->refresh();
        list->setVisible(m_ids.size() == 1);
        m_sections.at(ListEditor::titleOf(list->list())).summary->setText(list->summary());
    }
    for (const auto& [group, section] : m_sections) {
        const bool any =
            !std::ranges::all_of(section.body->findChildren<QWidget*>(Qt::FindDirectChildrenOnly), &QWidget::isHidden);
        section.heading->setVisible(any);
        section.body->setVisible(any && m_unfolded.contains(group));
    }
}

} // namespace rackatlas
