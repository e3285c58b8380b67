#pragma once

#include "core/editing/scenario_edits.h"
#include "tests/app/planner.h"
#include "tests/support/plans.h"

#include <QApplication>
#include <QTreeView>

namespace rackatlas::test {

/// At a plan with the sites "A", of 5 MW with 12 racks in its hall "H", and "B". Its scenario "S" is shown, and changes
/// nothing yet.
struct ScenarioPlanner : Planner {
    ScenarioPlanner()
    {
        click("newPlan");
        const Project plain = projectOf("'sites': [" + siteJson(hallJson("air", 12) + ", 'grid_mw': 5") +
                                        ", {'name': 'B', 'lat': 33.45, 'lon': -112.07, 'grid_mw': 7}]");
        document().reset(addScenario(plain, "S"), {}, "S");
        settle();
    }

    Workspace& workspace() { return window().workspace(); }
    const Project& project() { return document().project(); }
    ObjectId id(const char* path) { return idAt(plan(), path); }
    QString switcher() { return widget("scenario:switcher").accessibleName(); }

    bool sees(const QString& name)
    {
        settle();
        return std::ranges::any_of(window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    void show(const std::string& scenario)
    {
        document().showScenario(scenario);
        settle();
    }

    void select(std::initializer_list<const char*> paths)
    {
        std::vector<ObjectId> ids;
        for (const char* path : paths)
            ids.push_back(id(path));
        workspace().select(ids);
        settle();
    }

    void enter(const QString& key, const QString& text)
    {
        scrollAndClick("field:" + key);
        retype(text);
    }

    /// For dialogs that do not block.
    void answer(const std::function<void()>& act, const Answer& reply)
    {
        answering(
            [&] {
                act();
                waitFor([] { return !QApplication::activeModalWidget(); }, "the dialog to close");
            },
            {reply});
        settle();
    }

    QTreeView& openChanges()
    {
        click("scenario:changes");
        return *widget("changes").findChild<QTreeView*>();
    }
};

/// At the right end of a line is its action.
inline void clickLine(QTreeView& list, int row, bool onAction)
{
    const QRect line = list.visualRect(list.model()->index(row, 0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      {onAction ? line.right() - 40 : line.left() + 60, line.top() + 12});
}

inline QString lineOf(const QTreeView& list, int row)
{
    return list.model()->index(row, 0).data().toString();
}

} // namespace rackatlas::test
