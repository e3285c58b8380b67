#include "widgets/dialogs/import_preview.h"

#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QRegularExpression>
#include <QStandardItemModel>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostRows = 100;
constexpr std::size_t mostColumns = 120;
constexpr int usualWidth = 165;

/// A spreadsheet's sums leave long tails of digits. They are imported, and shown in the tooltip.
QTableWidgetItem* itemFor(std::string_view cell)
{
    static const QRegularExpression longTail(R"(^(-?\d+[.,]\d{5})\d{4,}$)");
    const QString words = qt(std::string(cell.substr(0, 200))).simplified();
    auto* item = new QTableWidgetItem(QString(words).replace(longTail, "\\1…"));
    if (item->text() != words)
        item->setToolTip(words);
    return item;
}

QStandardItemModel* targetsModel(ImportKind kind, QObject* parent)
{
    auto* model = new QStandardItemModel(parent);
    model->setObjectName("targets");
    model->appendRow(new QStandardItem(translated(TR("Leave out"))));
    model->item(0)->setData(QString(), Qt::UserRole);
    for (const Target& target : targetsOf(kind)) {
        const bool isGrouped = target.isOwn && target.aliases.empty() && *target.field->group;
        auto* item =
            new QStandardItem(translated(target.label) + (isGrouped ? " · " + translated(target.field->group) : ""));
        item->setData(qt(std::string(target.key)), Qt::UserRole);
        model->appendRow(item);
    }
    return model;
}

} // namespace

ImportPreview::ImportPreview()
{
    setObjectName("import:preview");
    setAccessibleName(tr("The rows to import"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    horizontalHeader()->setDefaultSectionSize(usualWidth);
    verticalHeader()->setDefaultSectionSize(26);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (const int row = rowAt(point.y()); row > 0) {
            QMenu menu(this);
            menu.addAction(tr("This row holds the headings"), this, [this, row] { emit headingsChosen(row - 1); });
            menu.exec(viewport()->mapToGlobal(point));
        }
    });
}

void ImportPreview::display(const SourceTable& table, const Mapping& mapping)
{
    const std::size_t rows = std::min(table.rows.size(), mapping.headings + mostRows);
    m_headings = mapping.headings;
    setRowCount(0);
    if (auto* old = findChild<QStandardItemModel*>("targets", Qt::FindDirectChildrenOnly)) {
        old->setObjectName("");
        old->deleteLater();
    }
    setColumnCount(static_cast<int>(std::min(mapping.columns.size(), mostColumns)));
    setRowCount(static_cast<int>(rows) + 1);
    setRowHeight(0, 34);
    QStringList lines{QString()};
    for (std::size_t row = 0; row < rows; ++row) {
        lines << (table.rows[row].line > 0 ? QString::number(table.rows[row].line) : QString());
        for (int column = 0; column < columnCount(); ++column)
            setItem(static_cast<int>(row) + 1, column, itemFor(table.rows[row].at(static_cast<std::size_t>(column))));
    }
    setVerticalHeaderLabels(lines);
    QStandardItemModel* targets = targetsModel(mapping.kind, this);
    for (int column = 0; column < columnCount(); ++column) {
        auto* chooser = new QComboBox;
        chooser->setObjectName(QString("import:column:%1").arg(column));
        chooser->setAccessibleName(tr("The meaning of column %1").arg(column + 1));
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        chooser->setModel(targets);
        chooser->setMaxVisibleItems(18);
        chooser->view()->setMinimumWidth(300);
        connect(chooser, &QComboBox::activated, this,
                [this, chooser, column] { emit chosen(column, chooser->currentData().toString()); });
        setCellWidget(0, column, chooser);
    }
    showTargets(mapping);
}

void ImportPreview::showTargets(const Mapping& mapping)
{
    const Theme& theme = currentTheme();
    for (int column = 0; column < columnCount(); ++column) {
        const std::string& key = mapping.columns[static_cast<std::size_t>(column)];
        auto* chooser = qobject_cast<QComboBox*>(cellWidget(0, column));
        chooser->setCurrentIndex(key.empty() ? 0 : chooser->findData(qt(key)));
        for (int row = 1; row < rowCount(); ++row) {
            const auto index = static_cast<std::size_t>(row - 1);
            item(row, column)->setForeground(key.empty() || index < m_headings ? theme.muted : theme.text);
            item(row, column)->setFont(fontFor(index == m_headings ? TextStyle::Strong : TextStyle::Body));
        }
    }
}

} // namespace rackatlas
