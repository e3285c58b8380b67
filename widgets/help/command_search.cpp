#include "widgets/help/command_search.h"

#include "widgets/document/workspace.h"
#include "widgets/help/commands.h"
#include "widgets/inspector/form_shape.h"
#include "widgets/inspector/readings.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>

namespace rackatlas {
namespace {

/// The lower, the better; none unless it has every word.
std::optional<int> rankOf(const QString& name, const QString& place, const QStringList& words)
{
    int rank = 0;
    for (const QString& word : words) {
        const qsizetype at = name.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0 && !place.contains(word, Qt::CaseInsensitive))
            return std::nullopt;
        if (at < 0)
            rank += 3;
        else if (at > 0)
            rank += name[at - 1].isLetter() ? 2 : 1;
    }
    return rank;
}

} // namespace

CommandSearch::CommandSearch(const QMenuBar& menus, Workspace* workspace, QWidget* window)
    : QDialog(window), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Find a command"));
    resize(700, 420);
    for (const MenuCommand& command : commandsIn(menus)) {
        Entry& entry = m_entries.emplace_back(Entry{command.name, command.path.join(" › "), command.keys});
        if (command.enabled)
            entry.deed = [action = command.action] {
                if (action)
                    action->trigger();
            };
    }
    if (workspace)
        addFields(*workspace);

    m_words->setObjectName("commands:words");
    m_words->setPlaceholderText(tr("Type a command, or a field of what is selected"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->installEventFilter(this);
    m_list->setObjectName("commands:list");
    m_list->setAccessibleName(tr("Commands and fields"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, 230);
    m_list->setColumnWidth(2, 140);
    setRole(m_list, "list");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_list);
    connect(m_words, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandSearch::accept);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::accept);
    list({});
}

void CommandSearch::addFields(Workspace& workspace)
{
    const Document& document = workspace.document();
    const Selected selected(document.committed(), workspace.selection());
    if (selected.objects.size() != 1)
        return;
    const Readings readings(selected, *document.results(), document.library().catalog);
    const FormShape shape(selected);
    for (const Field& field : selected.schema->fields) {
        if (field.snapshot || !*field.label || !readings.applies(field))
            continue;
        const char* group = shape.groupOf(field);
        m_entries.push_back(
            {translated(field.label),
             selected.heading() + (*group ? " › " + translated(group) : ""),
             {},
             [&workspace, &field, id = selected.objects.front().id()] { emit workspace.fieldRequested(id, &field); }});
    }
}

void CommandSearch::list(const QString& typed)
{
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<bool, int, std::size_t>> found;
    for (std::size_t index = 0; index < m_entries.size(); ++index)
        if (const std::optional<int> rank = rankOf(m_entries[index].name, m_entries[index].place, words))
            found.emplace_back(!m_entries[index].deed, *rank, index);
    std::ranges::sort(found);
    m_list->clear();
    for (const auto& [disabled, rank, index] : found) {
        const Entry& entry = m_entries[index];
        auto* item = new QTreeWidgetItem(m_list, {entry.name, entry.place, entry.keys});
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setDisabled(disabled);
        item->setForeground(1, currentTheme().muted);
        item->setForeground(2, currentTheme().muted);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (found.empty())
        (new QTreeWidgetItem(m_list, {tr("Nothing has those words.")}))->setDisabled(true);
    if (!m_list->topLevelItem(0)->isDisabled())
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

bool CommandSearch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    constexpr std::array moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    return event->type() == QEvent::KeyPress && std::ranges::count(moves, static_cast<QKeyEvent*>(event)->key()) > 0 &&
           QCoreApplication::sendEvent(m_list, event);
}

void CommandSearch::accept()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    if (!item || item->isDisabled())
        return;
    QTimer::singleShot(0, parentWidget(), m_entries.at(item->data(0, Qt::UserRole).toULongLong()).deed);
    QDialog::accept();
}

} // namespace rackatlas
