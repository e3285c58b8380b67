#pragma once

#include "widgets/canvas/label_space.h"
#include "widgets/canvas/scene.h"

class QPainter;

namespace rackatlas {

/// Links as geodesics, and the markers of the sites that are not open. Its steps are called in this order, with the
/// campuses between the first two.
class FleetPainter {
public:
    FleetPainter(QPainter& painter, const Scene& scene);

    void paintLinks() const;
    void paintMarkers(LabelSpace& space) const;
    void paintLabels(LabelSpace& space) const;

    bool hasMarkers() const { return !m_markers.empty(); }
    bool has(LinkKind kind) const;

private:
    struct Marker {
        const Site* site = nullptr;
        const SiteResult* result = nullptr;
        QPointF centre;
        double radius = 0;
        /// The directions of its links, which its name keeps clear of.
        std::vector<QPointF> links;
    };

    struct Route {
        const Link* link = nullptr;
        LinkKind kind = LinkKind::Dedicated;
        /// What is in view of it.
        std::vector<QPolygonF> parts;
    };

    void addRoute(const Link& link);
    void paintName(const Marker& marker, LabelSpace& space) const;
    void paintPill(const Route& route, LabelSpace& space) const;

    QPainter& m_painter;
    const Scene& m_scene;
    /// The largest first.
    std::vector<Marker> m_markers;
    std::vector<Route> m_routes;
    /// Of the open sites in view.
    std::vector<QRectF> m_grounds;
};

} // namespace rackatlas
