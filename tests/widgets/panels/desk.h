#pragma once

#include "core/editing/fill.h"
#include "tests/support/files.h"
#include "tests/support/layouts.h"
#include "tests/support/suite.h"
#include "widgets/document/workspace.h"
#include "widgets/theme/style.h"

#include <QApplication>
#include <QWidget>

namespace rackatlas::test {

/// A panel on screen with a plan of two sites and a link. North has a hall of 16 GB300 racks, which hold 72 GPUs and
/// draw 142 kW each; South is empty.
template <typename Panel>
struct Desk {
    explicit Desk(QSize size) : document(library()), workspace(document), panel(workspace, &window)
    {
        if (qApp->styleSheet().isEmpty())
            applyTheme(lightTheme());
        Plan plan = addSite(addSite({}, {65.58, 22.15}, library()).plan, {33.45, -112.07}, library()).plan;
        north = plan.sites[0]->uid;
        south = plan.sites[1]->uid;
        plan = withChanged<Site>(plan, north, [](Site& site) { site.name = "North"; });
        plan = withChanged<Site>(plan, south, [](Site& site) { site.name = "South"; });
        plan = addLink(fill(plan, north, "gb300-nvl72", 16, library()).plan, north, south, {{50, -40}}).plan;
        hall = plan.sites[0]->halls[0]->uid;
        row = plan.sites[0]->halls[0]->rows[0]->uid;
        link = plan.links[0]->uid;
        document.reset(Project().with(plan, {}));
        window.resize(size);
        panel.resize(size);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("the window did not become active");
        settle();
    }

    void settle()
    {
        if (!QTest::qWaitFor([this] { return document.isSettled(); }))
            qFatal("the results did not come");
        QCoreApplication::processEvents();
        finishLayouts();
    }

    Plan with(ObjectId id, std::string_view key, const Value& value) const
    {
        const Field& field = *locate(document.committed(), id).last().schema->field(key);
        return setField(document.committed(), {&id, 1}, field, value, library());
    }

    void set(ObjectId id, std::string_view key, const Value& value)
    {
        document.apply("Set", with(id, key, value));
        settle();
    }

    template <typename T = QWidget>
    T* find(const QString& name) const
    {
        T* found = window.findChild<T*>(name);
        if (!found)
            qFatal("there is no widget called %s", qPrintable(name));
        return found;
    }

    void click(const QString& name)
    {
        QTest::mouseClick(find(name), Qt::LeftButton);
        settle();
    }

    Document document;
    Workspace workspace;
    QWidget window;
    Panel panel;
    ObjectId north{};
    ObjectId south{};
    ObjectId hall{};
    ObjectId row{};
    ObjectId link{};
};

} // namespace rackatlas::test
