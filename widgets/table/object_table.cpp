#include "widgets/table/object_table.h"

#include "core/exchange/csv.h"
#include "widgets/inspector/field_edits.h"
#include "widgets/table/object_model.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCollator>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>

#include <algorithm>
#include <set>

namespace rackatlas {
namespace {

std::array<std::pair<const Schema*, const char*>, 7> kinds()
{
    return {{{&Site::schema(), TR("Sites")},
             {&Hall::schema(), TR("Halls")},
             {&Row::schema(), TR("Rows")},
             {&Link::schema(), TR("Links")},
             {&Hub::schema(), TR("Hubs")},
             {&Demand::schema(), TR("Demand")},
             {&Job::schema(), TR("Training jobs")}}};
}

QString settingFor(const Schema& schema)
{
    return "tableColumns/" + qt(std::string(schema.table));
}

/// A number gets a plain minus, and words are kept from being read as a formula.
QString forSpreadsheet(const QModelIndex& cell)
{
    QString words = cell.data().toString().simplified();
    if (cell.data(ObjectModel::sortRole).typeId() == QMetaType::Double)
        return words.replace("−", "-");
    return qt(tabbed(SheetRows(1, {SheetCell(words.toStdString())}))).trimmed();
}

/// Puts "Hall 2" before "Hall 10", and filters by the first two columns.
class Sorted : public QSortFilterProxyModel {
public:
    explicit Sorted(QObject* parent) : QSortFilterProxyModel(parent)
    {
        m_collator.setNumericMode(true);
        setSortRole(ObjectModel::sortRole);
        setDynamicSortFilter(false); // a line stays where it is while it is edited
    }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        const QVariant a = left.data(sortRole());
        const QVariant b = right.data(sortRole());
        if (a.isValid() != b.isValid()) // what is blank comes last either way
            return a.isValid() == (sortOrder() == Qt::AscendingOrder);
        return a.typeId() == QMetaType::Double ? a.toDouble() < b.toDouble() : m_collator(a.toString(), b.toString());
    }

    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        const auto& model = *static_cast<const ObjectModel*>(sourceModel());
        const auto has = [&](int column) {
            return model.index(row, column).data().toString().contains(filterRegularExpression());
        };
        return has(0) || (model.columnCount({}) > 1 && !model.fieldAt(1) && has(1));
    }

private:
    QCollator m_collator{QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale()};
};

} // namespace

/// A line edit or a list, as in the inspector. What is entered goes to the plan, and comes back from there.
class ObjectTable::Editors : public QStyledItemDelegate {
public:
    explicit Editors(ObjectTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        const QModelIndex cell = m_table.m_sorted->mapToSource(index);
        const Reading& reading = m_table.m_model->readingAt(cell);
        const std::vector<Option> options = m_table.m_model->optionsAt(cell);
        if (options.empty()) {
            auto* edit = new QLineEdit(editedText(*m_table.m_model->fieldAt(cell.column()), reading.value), parent);
            edit->setPlaceholderText(reading.hint);
            return edit;
        }
        auto* box = new QComboBox(parent);
        for (const Option& option : options)
            box->addItem(option.label);
        const auto chosen = std::ranges::find(options, reading.value, &Option::value);
        box->setCurrentIndex(chosen == options.end() ? -1 : static_cast<int>(chosen - options.begin()));
        connect(box, &QComboBox::activated, this, [this, kept = QPersistentModelIndex(index), options](int number) {
            m_table.commit(kept, [&] { return options.at(static_cast<std::size_t>(number)).value; });
        });
        return box;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        if (const auto* edit = qobject_cast<QLineEdit*>(editor); edit && edit->isModified())
            m_table.commit(index, [&] { return typedValue(*m_table.m_model->fieldAt(index.column()), edit->text()); });
    }

private:
    ObjectTable& m_table;
};

ObjectTable::ObjectTable(Workspace& workspace, QWidget* window)
    : QDialog(window, Qt::Window),
      m_workspace(workspace),
      m_sorted(new Sorted(this)),
      m_kind(new QComboBox),
      m_filter(new QLineEdit),
      m_columns(new QMenu(this)),
      m_view(new QTableView),
      m_hint(plainLabel({}, TextStyle::Small, "muted"))
{
    setWindowTitle(tr("Table of objects"));
    resize(1180, 520);
    restoreGeometry(QSettings().value("layout/table").toByteArray());
    m_kind->setObjectName("table:kind");
    m_kind->setAccessibleName(tr("Kind of object"));
    for (const auto& [schema, label] : kinds())
        m_kind->addItem(translated(label));
    m_filter->setObjectName("table:filter");
    m_filter->setPlaceholderText(tr("Filter by name"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    auto* columns = new QPushButton(tr("&Columns"));
    columns->setObjectName("columns");
    columns->setIcon(themedIcon("table"));
    columns->setAutoDefault(false);
    columns->setMenu(m_columns);
    m_view->setObjectName("table:view");
    m_view->setAccessibleName(windowTitle());
    m_view->setModel(m_sorted);
    m_view->setItemDelegate(new Editors(*this));
    m_view->setSortingEnabled(true);
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMaximumWidth(160);
    m_view->verticalHeader()->setHighlightSections(false);
    m_view->verticalHeader()->setDefaultSectionSize(26);
    m_view->horizontalHeader()->setResizeContentsPrecision(40);
    m_view->horizontalHeader()->setHighlightSections(false);
    setRole(m_view, "sheet");
    m_hint->setObjectName("table:hint");
    m_hint->setWordWrap(true);
    addCommands();

    auto* top = new QHBoxLayout;
    top->addWidget(m_kind);
    top->addWidget(m_filter, 1);
    top->addWidget(columns);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_view);
    column->addWidget(m_hint);

    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, this, [this](int scrolled) {
        m_view->verticalHeader()->setVisible(scrolled > m_view->columnWidth(0) / 2); // it repeats the names
    });
    connect(m_kind, &QComboBox::activated, this, &ObjectTable::list);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_sorted->setFilterRegularExpression(
            QRegularExpression(QRegularExpression::escape(words.trimmed()), QRegularExpression::CaseInsensitiveOption));
        showHint();
    });
    connect(m_columns, &QMenu::aboutToShow, this, &ObjectTable::offerColumns);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectTable::selectInPlan);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &ObjectTable::showHint);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        const ObjectId id = m_model->idAt(m_sorted->mapToSource(index).row());
        if (const std::string_view key = m_model->figureAt(index.column()); !key.empty()) {
            parentWidget()->activateWindow();
            emit m_workspace.explanationRequested(id, std::string(key));
        }
    });
}

void ObjectTable::addCommands()
{
    m_view->addAction(tr("&Show on the map"), this, [this] {
        if (m_view->currentIndex().isValid())
            emit m_workspace.revealRequested(m_model->idAt(m_sorted->mapToSource(m_view->currentIndex()).row()));
    });
    m_view->addAction(tr("&Copy"), QKeySequence::Copy, this, &ObjectTable::copy);
    m_view->addAction(tr("&Reset to the default"), QKeySequence::Delete, this, [this] {
        commit(m_view->currentIndex(),
               [&] { return typedValue(*m_model->fieldAt(m_view->currentIndex().column()), {}); });
    });
    QUndoStack* history = &m_workspace.document().history();
    m_view->addAction(tr("&Undo"), Qt::CTRL | Qt::Key_Z, history, &QUndoStack::undo);
    m_view->addAction(tr("Re&do"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, history, &QUndoStack::redo);
    for (QAction* action : m_view->actions())
        action->setShortcutContext(Qt::WidgetShortcut);
}

void ObjectTable::showSelection()
{
    const Selected selected(m_workspace.document().committed(), m_workspace.selection());
    for (int index = 0; index < m_kind->count(); ++index)
        if (kinds().at(static_cast<std::size_t>(index)).first == selected.schema)
            m_kind->setCurrentIndex(index);
    if (m_model)
        list();
    show();
    raise();
    activateWindow();
    m_view->setFocus();
}

void ObjectTable::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (m_model)
        return;
    m_model = new ObjectModel(m_workspace, this);
    m_sorted->setSourceModel(m_model);
    list();
}

void ObjectTable::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    if (event->spontaneous())
        return;
    QSettings().setValue("layout/table", saveGeometry());
    m_sorted->setSourceModel(nullptr);
    delete std::exchange(m_model, nullptr);
}

const Schema& ObjectTable::schema() const
{
    return *kinds().at(static_cast<std::size_t>(m_kind->currentIndex())).first;
}

std::vector<const Field*> ObjectTable::chosenFields() const
{
    const QStringList keys = QSettings().value(settingFor(schema())).toStringList();
    if (keys.isEmpty())
        return ObjectModel::usualFieldsOf(schema());
    std::vector<const Field*> fields = ObjectModel::fieldsOf(schema());
    std::erase_if(fields, [&](const Field* field) {
        return field->key != "name" && !keys.contains(qt(std::string(field->key)));
    });
    return fields;
}

void ObjectTable::list()
{
    m_view->sortByColumn(-1, Qt::AscendingOrder);
    m_model->list(schema(), chosenFields());
    m_view->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount({}); ++column)
        m_view->setColumnWidth(column, std::clamp(m_view->columnWidth(column), 70, 220));
}

void ObjectTable::offerColumns()
{
    m_columns->clear();
    qDeleteAll(m_columns->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::vector<const Field*> chosen = chosenFields();
    QStringList keys;
    for (const Field* field : chosen)
        keys << qt(std::string(field->key));
    std::map<std::string_view, QMenu*> groups{{"", m_columns}};
    for (const Field* field : ObjectModel::fieldsOf(schema())) {
        QMenu*& menu = groups[field->group];
        menu = menu ? menu : m_columns->addMenu(translated(field->group));
        const QString key = qt(std::string(field->key));
        QAction* action = menu->addAction(translated(field->label), this, [this, keys, key]() mutable {
            if (!keys.removeOne(key))
                keys << key;
            QSettings().setValue(settingFor(schema()), keys);
            list();
        });
        action->setCheckable(true);
        action->setChecked(keys.contains(key));
        action->setEnabled(key != "name");
    }
}

void ObjectTable::selectInPlan()
{
    std::set<ObjectId> ids;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
        ids.insert(m_model->idAt(m_sorted->mapToSource(index).row()));
    if (!ids.empty())
        m_workspace.select({ids.begin(), ids.end()});
    showHint();
}

void ObjectTable::commit(const QModelIndex& cell, const std::function<Value()>& read)
{
    if (!cell.flags().testFlag(Qt::ItemIsEditable))
        return;
    const Field& field = *m_model->fieldAt(cell.column());
    std::set<ObjectId> ids{m_model->idAt(m_sorted->mapToSource(cell).row())};
    if (m_view->selectionModel()->isSelected(cell))
        for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
            if (index.column() == cell.column() && index.flags().testFlag(Qt::ItemIsEditable))
                ids.insert(m_model->idAt(m_sorted->mapToSource(index).row()));
    try {
        commitField(m_workspace, {ids.begin(), ids.end()}, field, read());
        showHint();
    } catch (const InputError& error) {
        m_hint->setText(translated(field.label) + ": " + sentence(error));
        setRole(m_hint, "violation");
    }
}

/// With their headings.
void ObjectTable::copy() const
{
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes()) {
        rows.insert(index.row());
        columns.insert(index.column());
    }
    QStringList cells;
    for (const int column : columns)
        cells << m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified();
    QString all = cells.join('\t') + '\n';
    for (const int row : rows) {
        cells.clear();
        for (const int column : columns)
            cells << forSpreadsheet(m_sorted->index(row, column));
        all += cells.join('\t') + '\n';
    }
    QGuiApplication::clipboard()->setText(all);
}

void ObjectTable::showHint()
{
    setRole(m_hint, "muted");
    m_hint->setText(m_sorted->rowCount() == 0 ? tr("There are none here. Draw them on the map, or import a list.")
                                              : tr("%1 listed · Select cells of a column and type to set them all · "
                                                   "Delete resets · A click on a heading sorts")
                                                    .arg(QLocale().toString(m_sorted->rowCount())));
}

} // namespace rackatlas
