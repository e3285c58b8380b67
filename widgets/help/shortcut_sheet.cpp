#include "widgets/help/shortcut_sheet.h"

#include "widgets/help/commands.h"
#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QTextBrowser>

#include <algorithm>

namespace rackatlas {
namespace {

struct ShortcutSheet {
    Q_DECLARE_TR_FUNCTIONS(ShortcutSheet)
};

struct Group {
    QString heading;
    /// What is done, and by which keys.
    QList<std::pair<QString, QString>> lines;
};

std::vector<Group> groupsOf(const QMenuBar& menus)
{
    std::vector<Group> groups;
    for (const MenuCommand& command : commandsIn(menus)) {
        if (command.keys.isEmpty())
            continue;
        if (groups.empty() || groups.back().heading != command.path.front())
            groups.push_back({command.path.front()});
        groups.back().lines.emplace_back(QString(command.name).remove("…"), command.keys);
    }
    groups.push_back(
        {ShortcutSheet::tr("On the map"),
         {{ShortcutSheet::tr("Pan"), ShortcutSheet::tr("Space and drag")},
          {ShortcutSheet::tr("Move the selection, or pan"), ShortcutSheet::tr("Arrow keys")},
          {ShortcutSheet::tr("Move the pointer"), ShortcutSheet::tr("Alt and arrow keys")},
          {ShortcutSheet::tr("Click, or start and end a drag"), "C"},
          {ShortcutSheet::tr("Invert snapping"), ShortcutSheet::tr("Hold Ctrl")},
          {ShortcutSheet::tr("Finish a shape"), QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText)},
          {ShortcutSheet::tr("Give up the drag, the tool, the selection"), "Esc"},
          {ShortcutSheet::tr("Context menu"),
           QKeySequence(Qt::SHIFT | Qt::Key_F10).toString(QKeySequence::NativeText)}}});
    groups.push_back(
        {ShortcutSheet::tr("Anywhere"),
         {{ShortcutSheet::tr("Next field, figure or button"), "Tab"},
          {ShortcutSheet::tr("Explain the figure"), QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText)}}});
    return groups;
}

QString htmlOf(const Group& group)
{
    QString html =
        "<tr><td colspan=2 style='padding-top:10px; font-weight:600'>" + group.heading.toHtmlEscaped() + "</td></tr>";
    for (const auto& [deed, keys] : group.lines)
        html += QString("<tr><td width=150 style='color:%2'>%3</td><td>%1</td></tr>")
                    .arg(deed.toHtmlEscaped(), currentTheme().accent.name(), keys.toHtmlEscaped());
    return html;
}

/// In three columns of about one height.
QString htmlOf(const std::vector<Group>& groups)
{
    qsizetype total = 0;
    for (const Group& group : groups)
        total += group.lines.size() + 2;
    std::array<QString, 3> columns;
    qsizetype above = 0;
    for (const Group& group : groups) {
        const qsizetype height = group.lines.size() + 2;
        columns.at(static_cast<std::size_t>(3 * (above + height - 1) / total)) += htmlOf(group);
        above += height;
    }
    QString html = "<table width=100% cellspacing=0><tr>";
    for (const QString& column : columns)
        html += "<td width=33% style='padding-left:14px'><table width=100% cellspacing=1>" + column + "</table></td>";
    return html + "</tr></table>";
}

} // namespace

QDialog* makeShortcutSheet(const QMenuBar& menus, QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setObjectName("shortcuts");
    dialog->setWindowTitle(ShortcutSheet::tr("Keyboard shortcuts"));
    dialog->resize(1260, 670);
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog->windowTitle());
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setHtml(htmlOf(groupsOf(menus)));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(sheet);
    return dialog;
}

} // namespace rackatlas
