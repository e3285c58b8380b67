#include "widgets/help/commands.h"

#include <QMenuBar>
#include <QRegularExpression>

#include <algorithm>

namespace rackatlas {
namespace {

/// Chinese has its access key in brackets, as in "文件(&F)".
QString nameOf(const QAction& action)
{
    static const QRegularExpression bracketed(R"(\(&\w\))");
    static const QRegularExpression marked("&(.)");
    return (action.whatsThis().isEmpty() ? action.text() : action.whatsThis())
        .section('\t', 0, 0)
        .remove(bracketed)
        .replace(marked, "\\1");
}

void gather(const QList<QAction*>& actions, const QStringList& path, bool enabled, std::vector<MenuCommand>& commands)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            gather(menu->actions(), path + QStringList(nameOf(*action)), enabled && action->isEnabled(), commands);
        } else if (std::ranges::none_of(commands, [&](const MenuCommand& known) { return known.action == action; })) {
            QStringList keys;
            for (const QKeySequence& sequence : action->shortcuts().mid(0, 2))
                if (sequence[0].key() < Qt::Key_F13) // few keyboards have those beyond, such as "Copy"
                    keys << sequence.toString(QKeySequence::NativeText);
            commands.push_back({action, nameOf(*action), path, keys.join(", "), enabled && action->isEnabled()});
        }
    }
}

} // namespace

std::vector<MenuCommand> commandsIn(const QMenuBar& bar)
{
    std::vector<MenuCommand> commands;
    gather(bar.actions(), {}, true, commands);
    return commands;
}

} // namespace rackatlas
