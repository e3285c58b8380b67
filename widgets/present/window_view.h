#pragma once

#include "widgets/document/workspace.h"
#include "widgets/present/backdrop_layers.h"

#include <QTimer>

#include <map>

class QAction;
class QStackedWidget;

namespace rackatlas {

class MapView;

/// Reads what the window shows as a View, and makes it show one.
class WindowView : public QObject {
    Q_OBJECT
public:
    /// `tabs` are the actions that show the pages.
    WindowView(Workspace& workspace, MapView& map, QStackedWidget& pages, std::map<ViewPage, QAction*> tabs);

    /// With a title that says what it shows. Throws InputError on a page that has no slides.
    View current() const;
    /// A title or a findings slide has no page, and shows the map.
    void show(const View& view);

    BackdropLayers layers() const;

private:
    void readChart(View& view) const;
    void showOnPlan(const View& view);
    void showMap(const View& view);
    void showNetworkPart(const View& view);
    void seekChart();

    Workspace& m_workspace;
    MapView& m_map;
    QStackedWidget& m_pages;
    std::map<ViewPage, QAction*> m_tabs;
    /// A page's charts come as its studies end, and push others down, so the wanted one is followed for a while.
    QTimer m_seeker;
    QString m_sought;
    int m_patience = 0;
};

} // namespace rackatlas
