#include "app/weather_import.h"

#include "app/attempt.h"
#include "core/atlas/geodesy.h"
#include "core/editing/weather_files.h"
#include "core/exchange/epw.h"
#include "widgets/dialogs/messages.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QSettings>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr auto folderKey = "weatherFolder";

/// Those that the objects are, or lie in.
std::vector<ObjectId> sitesOf(const Plan& plan, const std::vector<ObjectId>& objects)
{
    std::vector<ObjectId> sites;
    for (const ObjectId id : objects)
        if (const Site* site = locate(plan, id).within<Site>(); site && std::ranges::count(sites, site->uid) == 0)
            sites.push_back(site->uid);
    return sites;
}

} // namespace

WeatherImport::WeatherImport(Workspace& workspace, QWidget* window)
    : QObject(window),
      m_workspace(workspace),
      m_window(window),
      m_action(new QAction(themedIcon("sun"), tr("Import &weather file…"), this))
{
    connect(m_action, &QAction::triggered, this, &WeatherImport::browse);
    connect(&workspace, &Workspace::weatherFileRequested, this, &WeatherImport::browse);
}

bool WeatherImport::requireSite()
{
    const bool any = !m_workspace.document().committed().sites.empty();
    if (!any)
        showError(m_window, tr("A weather file needs a site."),
                  tr("Open a plan or place a site, then import the file."));
    return any;
}

void WeatherImport::browse()
{
    if (!requireSite())
        return;
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Import a weather file"), QSettings().value(folderKey).toString(),
                                     tr("EnergyPlus weather files (*.epw *.EPW)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty())
        importFile(path);
}

std::vector<ObjectId> WeatherImport::sitesFor(const WeatherFile& file)
{
    const Plan plan = m_workspace.document().committed();
    for (const std::vector<ObjectId>& objects : {m_workspace.selection(), {m_workspace.scope()}})
        if (std::vector<ObjectId> sites = sitesOf(plan, objects); !sites.empty())
            return sites;
    if (plan.sites.size() == 1)
        return {plan.sites.front()->uid};

    std::vector<Shared<Site>> sites = plan.sites;
    const auto away = [&](const Shared<Site>& site) { return distance(site->position, file.position); };
    std::ranges::stable_sort(sites, {}, away);
    QStringList choices;
    for (const Shared<Site>& site : sites)
        choices << shown(text(TR("%1, %2 from the station"), site->name, amount(away(site))));
    bool chosen = false;
    const QString choice = QInputDialog::getItem(m_window, tr("Import a weather file"),
                                                 tr("Which site has this weather?"), choices, 0, false, &chosen);
    return chosen ? std::vector{sites.at(static_cast<std::size_t>(choices.indexOf(choice)))->uid}
                  : std::vector<ObjectId>();
}

void WeatherImport::importFile(const QString& path)
{
    const QString failure = tr("The weather file could not be imported. The plan is as it was.");
    WeatherFile file;
    if (!requireSite() || !attempt(m_window, failure, [&] { file = openEpw(path.toStdString()); }))
        return;
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    Document& document = m_workspace.document();
    const std::vector<ObjectId> sites = sitesFor(file);
    const auto apply = [&] {
        document.apply(tr("Import weather file"), withWeatherFile(document.committed(), sites, file));
    };
    if (sites.empty() || !attempt(m_window, failure, apply))
        return;
    m_workspace.select(sites);
    const Text whose = sites.size() == 1 ? text("%1", document.committed().site(sites.front())->name)
                                         : text(TR("%1 sites"), countOf(static_cast<double>(sites.size())));
    emit m_workspace.announced(
        shown(text(TR("Imported %1 for %2. %3."), file.listing.title(), whose, file.listing.source)));
}

} // namespace rackatlas
