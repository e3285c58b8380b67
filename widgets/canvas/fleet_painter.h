#pragma once

#include "widgets/canvas/domain_painter.h"
#include "widgets/canvas/link_painter.h"

namespace rackatlas {

/// What lies between sites, and the markers of hubs and of the sites that are not open. Its steps are called in this
/// order, with the campuses between the first two.
class FleetPainter {
public:
    FleetPainter(QPainter& painter, const Scene& scene);

    void addTo(Drawn& drawn) const;

    void paintLinks(LabelSpace& space) const;
    void paintMarkers(LabelSpace& space) const;
    void paintSelectedNames(LabelSpace& space) const;
    void paintNames(LabelSpace& space) const;
    /// Of domains and links.
    void paintLabels(LabelSpace& space) const;

private:
    struct Marker {
        ObjectId id{};
        const std::string* name = nullptr;
        QPointF centre;
        double radius = 0;
        bool isHub = false;
        const SiteResult* result = nullptr;
        /// The directions of its links, which its name keeps clear of.
        std::vector<QPointF> links;
        bool candidate = false;

        /// A candidate without racks.
        bool isHollow() const { return candidate && (!result || *result->figures.itDesign == Power{}); }
    };

    /// The result in the month shown, if the site is not complete by then; else null.
    const SiteResult* partOf(const Marker& marker) const;
    QString loadOf(const Marker& marker) const;
    /// From its centre to its name.
    double gapOf(const Marker& marker) const;
    void paintSite(const Marker& marker) const;
    /// Gives whether there was room. `load` goes on a second line.
    bool paintName(const Marker& marker, const QString& load, LabelSpace& space) const;
    void paintName(const Marker& marker, LabelSpace& space) const;

    QPainter& m_painter;
    const Scene& m_scene;
    DomainPainter m_domains;
    LinkPainter m_links;
    /// The sites, largest first, and then the hubs.
    std::vector<Marker> m_markers;
    /// Of the open sites in view.
    std::vector<QRectF> m_grounds;
};

} // namespace rackatlas
