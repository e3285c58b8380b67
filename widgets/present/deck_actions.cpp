#include "widgets/present/deck_actions.h"

#include "widgets/dialogs/file_choice.h"
#include "widgets/panels/controls.h"
#include "widgets/present/deck_export.h"
#include "widgets/present/presenter.h"
#include "widgets/present/usual_deck.h"
#include "widgets/present/view_dialogs.h"
#include "widgets/present/view_parts.h"
#include "widgets/present/window_view.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QDir>
#include <QMenu>

namespace rackatlas {
namespace {

auto placeOf(std::vector<View>& views, std::size_t index)
{
    return views.begin() + static_cast<std::ptrdiff_t>(std::min(index, views.size()));
}

} // namespace

DeckActions::DeckActions(Workspace& workspace, WindowView& window, QWidget* owner)
    : QObject(owner), m_workspace(workspace), m_window(window), m_owner(owner), m_menu(new QMenu(tr("&Present"), owner))
{
    addActions();
    const Document& document = workspace.document();
    connect(&document, &Document::replaced, this, [this] { setCurrent({}); });
    connect(&document, &Document::projectChanged, this, [this] {
        const std::vector<View>& own = m_workspace.document().project().views;
        setCurrent(m_current < own.size() ? m_current : std::nullopt);
    });
    enableActions();
}

void DeckActions::addActions()
{
    const auto offer = [this](const char* name, const char* icon, const QString& label, const QKeySequence& keys,
                              const std::function<void()>& act) {
        QAction* action = m_menu->addAction(*icon ? themedIcon(icon) : QIcon(), label, keys, this, act);
        action->setObjectName(QString("deck:") + name);
    };
    offer("present", "presentation", tr("&Present from the start"), Qt::Key_F5, [this] { present(0); });
    offer("present_current", "", tr("Present from the &current view"), Qt::SHIFT | Qt::Key_F5,
          [this] { present(m_current.value_or(0)); });
    m_menu->addSeparator();
    offer("save", "bookmark-plus", tr("&Save this view"), Qt::CTRL | Qt::Key_B,
          [this] { add(tr("Save view"), [this] { return m_window.current(); }); });
    offer("add_title", "", tr("Add a &title slide"), {}, [this] {
        const Document& document = m_workspace.document();
        add(tr("Add title slide"), [&] {
            return View{.title = asTitle(document.title()), .page = ViewPage::Title, .scenario = document.scenario()};
        });
    });
    offer("add_findings", "", tr("Add a &findings slide"), {}, [this] {
        add(tr("Add findings slide"), [this] {
            return View{.title = asTitle(tr("What the checks found")),
                        .page = ViewPage::Findings,
                        .scenario = m_workspace.document().scenario()};
        });
    });
    m_menu->addSeparator();
    offer("edit", "pencil", tr("Edit title and &notes…"), {}, [this] { renameCurrent(); });
    offer("update", "refresh-cw", tr("Update to what is &on screen"), {}, [this] { updateCurrent(); });
    offer("up", "arrow-up", tr("Move &up"), {}, [this] { move(*m_current, *m_current - 1); });
    offer("down", "arrow-down", tr("Move do&wn"), {}, [this] { move(*m_current, *m_current + 1); });
    offer("delete", "trash-2", tr("&Delete view"), {}, [this] { removeCurrent(); });
    m_menu->addSeparator();
    offer("export", "file-down", tr("&Export deck…"), {}, [this] { exportDeck(); });
}

QAction* DeckActions::action(const QString& name) const
{
    return m_menu->findChild<QAction*>("deck:" + name);
}

void DeckActions::enableActions()
{
    for (const char* name : {"edit", "update", "delete"})
        action(name)->setEnabled(m_current.has_value());
    action("up")->setEnabled(m_current > 0U);
    action("down")->setEnabled(m_current && *m_current + 1 < views().size());
}

std::vector<View> DeckActions::views() const
{
    const Document& document = m_workspace.document();
    return deckOf(document.project(), *document.scenarioResults(), document.title());
}

void DeckActions::setCurrent(std::optional<std::size_t> index)
{
    m_current = index;
    enableActions();
    emit currentChanged();
}

void DeckActions::goTo(std::size_t index)
{
    if (const std::vector<View> all = views(); index < all.size()) {
        setCurrent(index);
        m_window.show(all[index]);
    }
}

/// The usual deck becomes the project's own.
bool DeckActions::edit(const QString& description, const Edit& change)
{
    return m_workspace.editProject(description, [&](Project project) {
        project.views = views();
        change(project.views);
        return project;
    });
}

void DeckActions::add(const QString& description, const std::function<View()>& make)
{
    std::size_t index = 0;
    const auto insert = [&](std::vector<View>& all) {
        index = m_current ? std::min(*m_current + 1, all.size()) : all.size();
        all.insert(placeOf(all, index), make());
    };
    if (!edit(description, insert))
        return;
    setCurrent(index);
    emit added();
    emit m_workspace.announced(tr("Saved as slide %1").arg(index + 1));
}

void DeckActions::move(std::size_t from, std::size_t to)
{
    const auto reorder = [&](std::vector<View>& all) {
        const View view = all.at(from);
        all.erase(placeOf(all, from));
        all.insert(placeOf(all, to), view);
    };
    if (from != to && edit(tr("Move view"), reorder))
        setCurrent(to);
}

void DeckActions::editCurrent(const QString& description, const std::function<void(View&)>& change)
{
    edit(description, [&](std::vector<View>& all) { change(all.at(*m_current)); });
}

void DeckActions::updateCurrent()
{
    editCurrent(tr("Update view"), [this](View& view) {
        if (view.page == ViewPage::Title || view.page == ViewPage::Findings) {
            view.scenario = m_workspace.document().scenario();
            return;
        }
        View now = m_window.current();
        now.title = view.title;
        now.notes = view.notes;
        view = std::move(now);
    });
}

void DeckActions::renameCurrent()
{
    if (const std::optional<View> typed = askTitleAndNotes(m_owner->window(), views().at(*m_current)))
        editCurrent(tr("Edit view"), [&](View& view) { view = *typed; });
}

void DeckActions::removeCurrent()
{
    const std::size_t index = *m_current;
    edit(tr("Delete view"), [index](std::vector<View>& all) { all.erase(placeOf(all, index)); });
    if (const std::size_t left = m_workspace.document().project().views.size(); left > 0)
        setCurrent(std::min(index, left - 1));
}

void DeckActions::present(std::size_t first)
{
    if (m_owner->findChild<Presenter*>())
        return;
    commitTyping(*m_owner);
    auto* presenter = new Presenter(m_workspace.document(), views(), first, m_window.layers(), m_owner);
    connect(presenter, &Presenter::left, this, &DeckActions::leave, Qt::QueuedConnection);
    presenter->showFullScreen();
    presenter->activateWindow();
    presenter->setFocus();
}

void DeckActions::leave()
{
    const auto* presenter = m_owner->findChild<Presenter*>();
    if (!presenter)
        return;
    const std::vector<WhatIf> whatIfs = presenter->whatIfs();
    delete presenter;
    m_owner->activateWindow();
    if (whatIfs.empty() || !askToKeep(m_owner->window(), whatIfs))
        return;
    const auto keep = [&](const Project& project) { return withWhatIfs(project, whatIfs); };
    if (m_workspace.editProject(tr("Keep what-if"), keep))
        emit m_workspace.announced(
            tr("Kept as the scenario “%1”").arg(qt(m_workspace.document().project().scenarios.back().name)));
}

void DeckActions::exportDeck()
{
    commitTyping(*m_owner);
    const Document& document = m_workspace.document();
    QWidget* window = m_owner->window();
    const QString path = askWhereToWrite(window, document, tr("Export the deck"), {tr("PDF (*.pdf)")}, tr("deck"));
    if (path.isEmpty())
        return;
    connect(new DeckExport(window, document, views(), path, m_window.layers()), &DeckExport::written, this,
            [this, path] { emit m_workspace.announced(tr("Exported to %1").arg(QDir::toNativeSeparators(path))); });
}

} // namespace rackatlas
