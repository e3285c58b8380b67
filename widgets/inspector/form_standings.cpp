// The part of Form that shows what a scenario changes, and what is pinned.

#include "widgets/inspector/base_line.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/list_editor.h"
#include "widgets/inspector/offer_list.h"
#include "widgets/theme/words.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {

void Form::addBaseLines(QVBoxLayout* layout)
{
    for (const ChildList& list : m_schema.lists) {
        if (ListEditor::titleOf(list) || (list.schema->hasIds() && list.schema != &Row::schema()))
            continue;
        auto* line = new BaseLine(qt(std::string(list.key)));
        layout->addWidget(line);
        m_baseLines.emplace_back(&list, line);
        connect(line, &BaseLine::clicked, this, [this, &list] {
            if (!m_ids.empty())
                revertList(*m_workspace, m_ids.front(), list);
        });
    }
}

void Form::connectStandings()
{
    for (const FieldRow* row : m_rows) {
        connect(row, &FieldRow::baseWanted, this, [this, row] { revertToBase(row->field()); });
        connect(row, &FieldRow::pinToggled, this, [this, row] {
            if (!m_ids.empty())
                togglePin(*m_workspace, m_ids.front(), row->field());
        });
    }
}

void Form::revertToBase(const Field& field)
{
    if (m_ids.empty())
        return;
    const Document& document = m_workspace->document();
    revertField(*m_workspace, Standings(document, Selected(document.committed(), m_ids).objects), field);
}

void Form::showStandings(const Selected& selected)
{
    const Document& document = m_workspace->document();
    const Standings standings(document, selected.objects);
    const bool frozen = isFrozen(document);
    std::vector<const QWidget*> changed;
    for (FieldRow* row : m_rows) {
        row->setStanding(standings.of(row->field()));
        if (row->differsFromBase() && !row->isHidden())
            changed.push_back(row);
    }
    for (const auto& [list, line] : m_baseLines) {
        const bool told = list->schema == &Run::schema() && std::ranges::any_of(m_rows, [](const FieldRow* row) {
                              return row->differsFromBase() && isOfRuns(row->field());
                          });
        line->display(told ? QString() : standings.listInBase(*list), frozen);
    }
    for (const ListEditor* list : m_lists)
        if (!standings.listInBase(list->list()).isEmpty())
            changed.push_back(list);
    if (selected.only<Site>())
        for (const auto& [key, widget] :
             {std::pair<std::string_view, const QWidget*>{"offers", m_offers}, {clustersKey, m_addCluster}})
            if (!standings.listInBase(*m_schema.list(key)).isEmpty())
                changed.push_back(widget);
    for (const auto& [group, section] : m_sections)
        section.changed->setVisible(std::ranges::any_of(
            changed, [body = section.body](const QWidget* one) { return body->isAncestorOf(one); }));

    // Every small button of a form is an edit.
    if (std::exchange(m_frozen, frozen) || frozen)
        for (QPushButton* button : findChildren<QPushButton*>())
            if (button->property("role") == "small")
                button->setEnabled(!frozen);
}

} // namespace rackatlas
