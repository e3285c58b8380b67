#include "app/backdrop_actions.h"

#include "app/attempt.h"
#include "core/database/files.h"
#include "widgets/canvas/backdrop_painter.h"
#include "widgets/dialogs/floor_plan_dialog.h"
#include "widgets/dialogs/messages.h"
#include "widgets/document/workspace.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QFileDialog>
#include <QMenu>

#include <set>

namespace rackatlas {

BackdropActions::BackdropActions(Workspace& workspace, QMenu& menu)
    : QObject(&menu),
      m_workspace(workspace),
      m_window(menu.parentWidget()->window()),
      m_place(new QAction(themedIcon("image"), tr("Put a &floor plan under the hall…"), this)),
      m_align(new QAction(tr("&Align the floor plan…"), this)),
      m_remove(new QAction(tr("&Remove the floor plan"), this)),
      m_lists(new QMenu(tr("Reference &points"), &menu))
{
    m_place->setObjectName("floorPlan:place");
    m_align->setObjectName("floorPlan:align");
    m_remove->setObjectName("floorPlan:remove");
    m_lists->setObjectName("landmarks:remove");
    QMenu* own = menu.addMenu(tr("Floor plan and reference layer"));
    own->addActions({m_place, m_align, m_remove, m_lists->menuAction()});
    connect(m_place, &QAction::triggered, this, &BackdropActions::browse);
    connect(m_align, &QAction::triggered, this,
            [this] { openDialog((*m_workspace.document().project().backdrop->floorPlanOf(hall()->uid))->picture); });
    connect(m_remove, &QAction::triggered, this, [this] {
        m_workspace.editProject(tr("Remove the floor plan"),
                                [id = hall()->uid](const Project& project) { return withoutFloorPlan(project, id); });
    });
    connect(&workspace, &Workspace::selectionChanged, this, &BackdropActions::updateEnabled);
    connect(&workspace, &Workspace::scopeChanged, this, &BackdropActions::updateEnabled);
    connect(&workspace.document(), &Document::projectChanged, this, &BackdropActions::updateEnabled);
    connect(&workspace.document(), &Document::scenarioChanged, this, &BackdropActions::updateEnabled);
    connect(m_lists, &QMenu::aboutToShow, this, [this] {
        m_lists->clear();
        std::set<std::string> sources;
        for (const Landmark& landmark : m_workspace.document().project().backdrop->landmarks)
            sources.insert(landmark.source);
        for (const std::string& source : sources)
            m_lists->addAction(
                tr("Remove those from %1").arg(qt(excerpt(source)).replace('&', "&&")), this, [this, source] {
                    m_workspace.editProject(tr("Remove reference points"),
                                            [&](const Project& project) { return withLandmarks(project, source, {}); });
                });
    });
    updateEnabled();
}

const Hall* BackdropActions::hall() const
{
    const Plan& plan = m_workspace.document().committed();
    for (const ObjectId id : {m_workspace.subject(), m_workspace.scope()}) {
        const Trail trail = locate(plan, id);
        if (const Hall* found = trail.within<Hall>())
            return found;
        if (const Site* site = trail.within<Site>(); site && site->halls.size() == 1)
            return site->halls.front().get();
    }
    return plan.sites.size() == 1 && plan.sites.front()->halls.size() == 1 ? plan.sites.front()->halls.front().get()
                                                                           : nullptr;
}

void BackdropActions::updateEnabled()
{
    const Backdrop& backdrop = *m_workspace.document().project().backdrop;
    const Hall* target = backdrop.floorPlans.empty() ? nullptr : hall();
    const bool hasOne = target && backdrop.floorPlanOf(target->uid);
    m_align->setEnabled(hasOne);
    m_remove->setEnabled(hasOne);
    m_lists->menuAction()->setEnabled(!backdrop.landmarks.empty());
}

void BackdropActions::offerIn(QMenu& menu)
{
    if (m_align->isEnabled())
        menu.addActions({m_align, m_remove});
    else if (hall())
        menu.addAction(m_place);
}

bool BackdropActions::takes(const QString& path)
{
    const std::string suffix = suffixOf(path.toStdString());
    return suffix == ".png" || suffix == ".jpg" || suffix == ".jpeg";
}

bool BackdropActions::needHall()
{
    if (!hall())
        emit m_workspace.refused(tr("Select the hall that the floor plan shows, or draw it first (H)."));
    return hall() != nullptr;
}

void BackdropActions::browse()
{
    if (!needHall())
        return;
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Choose a floor plan"), {}, tr("Pictures (*.png *.jpg *.jpeg)"));
    if (!path.isEmpty())
        placeFile(path);
}

void BackdropActions::placeFile(const QString& path)
{
    std::string picture;
    if (needHall() && attempt(m_window, tr("The floor plan could not be read."),
                              [&] { picture = storedPictureFrom(path.toStdString(), floorPlanLimits); }))
        openDialog(std::move(picture));
}

void BackdropActions::openDialog(std::string picture)
{
    showOnce(new FloorPlanDialog(m_workspace, *hall(), std::move(picture), m_window));
}

} // namespace rackatlas
