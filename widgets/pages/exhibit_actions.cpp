#include "widgets/pages/exhibit_actions.h"

#include "core/database/files.h"
#include "core/model/tree.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/charts/lettering.h"
#include "widgets/dialogs/file_choice.h"
#include "widgets/dialogs/messages.h"
#include "widgets/theme/style.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

namespace rackatlas {
namespace {

struct Format {
    const char* name;
    const char* command;
    const char* filter;
    std::string (*bytesOf)(const Exhibit&);
    bool needsCells = false;
};

std::string pngOf(const Exhibit& exhibit)
{
    QBuffer buffer;
    pictureOf(exhibit, currentTheme()).save(&buffer, "PNG");
    return buffer.data().toStdString();
}

constexpr std::array<Format, 3> formats{{
    {"export:png", TR("Save as P&NG…"), TR("PNG picture (*.png)"), pngOf},
    {"export:svg", TR("Save as &SVG…"), TR("SVG drawing (*.svg)"),
     [](const Exhibit& exhibit) { return svgOf(exhibit, currentTheme()).toStdString(); }},
    {"export:csv", TR("Save as CS&V…"), TR("CSV table (*.csv)"),
     [](const Exhibit& exhibit) { return csvOf(cellsOf(exhibit)); }, true},
}};

void save(const Exhibit& exhibit, const Format& format, Workspace& workspace, QWidget* window)
{
    // Before the dialog, behind which the timeline may play on.
    const std::string bytes = format.bytesOf(exhibit);
    const QString path =
        askWhereToWrite(window, workspace.document(), said(TR("Save “%1”"), exhibit.title.toStdString()),
                        {translated(format.filter)}, exhibit.title);
    if (path.isEmpty())
        return;
    try {
        replaceFile(path.toStdString(), bytes);
        emit workspace.announced(said(TR("Saved to %1"), QDir::toNativeSeparators(path).toStdString()));
    } catch (const InputError& error) {
        showError(window, said(TR("“%1” could not be saved."), exhibit.title.toStdString()), shown(error.message()));
    }
}

} // namespace

void addExhibitActions(QMenu& menu, Workspace& workspace, QWidget& owner, const std::function<Exhibit()>& source,
                       bool withCells)
{
    const auto add = [&](const char* name, const char* icon, const char* command, const auto& work) {
        menu.addAction(themedIcon(icon), translated(command), &owner, [source, work] { work(source()); })
            ->setObjectName(name);
    };
    add("export:picture", "image", TR("Copy as &picture"), [&workspace](const Exhibit& exhibit) {
        QGuiApplication::clipboard()->setImage(pictureOf(exhibit, currentTheme()));
        emit workspace.announced(said(TR("Copied “%1” as a picture."), exhibit.title.toStdString()));
    });
    if (withCells)
        add("export:cells", "table", TR("Copy as &cells"), [&workspace](const Exhibit& exhibit) {
            QGuiApplication::clipboard()->setText(
                qt(tabbed(cellsOf(exhibit), uiLanguage().decimal == "," ? ',' : '.')));
            emit workspace.announced(said(TR("Copied “%1” as cells."), exhibit.title.toStdString()));
        });
    menu.addSeparator();
    for (const Format& format : formats)
        if (withCells || !format.needsCells)
            add(format.name, "file-down", format.command, [&format, &workspace, &owner](const Exhibit& exhibit) {
                save(exhibit, format, workspace, owner.window());
            });
}

Stamp stampOf(const Workspace& workspace)
{
    return {.title = workspace.document().title(), .scenario = qt(workspace.document().scenario())};
}

QString scopeInWords(const Workspace& workspace)
{
    return workspace.scope() == planId ? QString() : qt(locate(workspace.document().plan(), workspace.scope()).title());
}

Exhibit exhibitOf(const Canvas& canvas)
{
    const Workspace& workspace = canvas.workspace();
    const QString scope = scopeInWords(workspace);
    Exhibit exhibit{.title = scope.isEmpty() ? said(TR("Map")) : said(TR("Map of %1"), scope.toStdString()),
                    .stamp = stampOf(workspace),
                    .size = canvas.view().size};
    if (const Results* then = canvas.scene().then; then && then->whole)
        exhibit.stamp.month = then->month;
    exhibit.paint = [&canvas, &workspace](QPainter& painter, const Theme& /*current*/) {
        const Library& library = workspace.document().library();
        BaseMap baseMap(library.resources, library.atlas.cities());
        Scene scene = canvas.scene();
        scene.printing = true;
        scene.select(workspace.selection());
        painter.setClipRect(scene.camera.viewport());
        paintScene(painter, scene, baseMap);
    };
    return exhibit;
}

} // namespace rackatlas
