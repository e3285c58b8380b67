#pragma once

#include "core/evaluation/stages.h"
#include "core/facility/parcel.h"
#include "widgets/canvas/camera.h"
#include "widgets/canvas/rack_colours.h"

#include <QPolygonF>

#include <unordered_set>

namespace rackatlas {

struct AirLayer;
struct Backdrop;
struct LostSites;
struct SuitabilityLayer;

/// What the map shows beside the plan itself.
struct Overlays {
    /// From sites to the demand that they serve.
    bool flows = true;
    /// Round trips around the selected site or demand.
    bool rings = true;
    /// What the backdrop has of each.
    bool floorPlans = true;
    bool landmarks = true;
    /// Shades where a site with GPUs is within this round trip.
    std::optional<Duration> reach;
    /// These three are null while they are off.
    std::shared_ptr<const AirLayer> air;
    std::shared_ptr<const LostSites> loss;
    std::shared_ptr<const SuitabilityLayer> suitability;
};

/// The floor plan of a hall that is being resized, which stays where it lies on the site.
struct HeldFloorPlan {
    ObjectId hall = planId;
    /// The hall's pose before.
    Pose from;

    /// The picture's pose in the hall, once that has the pose `now`.
    Pose poseIn(const Pose& now, const Pose& picture) const
    {
        return now == from ? picture : Pose{now.toLocal(from.toParent(picture.centre)), picture.rotationDeg};
    }
};

/// All that one frame is painted from. The results may be a moment behind the plan.
struct Scene {
    Scene(const Plan& shownPlan, const Results& whole, const Camera& view, const Theme& palette,
          ColourBy by = ColourBy::Power);

    /// Lights the objects up, and with a job its sites, and with a cluster its halls and rows.
    void select(const std::vector<ObjectId>& ids);

    const Progress& progressOf(ObjectId id) const;
    /// Those of the month shown, or else of the full build-out.
    const Results& shownResults() const { return then ? *then : results; }
    /// In the month shown, and without the sites that are shown as lost.
    const Coverage& coverage() const;
    bool isLost(ObjectId site) const;

    const Plan& plan;
    /// Of the full build-out, even where a month is shown.
    const Results& results;
    const Camera& camera;
    const Theme& theme;
    /// These two are of the month shown, and null for the full build-out.
    const Results* then = nullptr;
    const Stages* stages = nullptr;
    std::unordered_set<ObjectId> selected;
    ObjectId hovered = planId;
    /// For print: nothing is snapped to pixels, and nothing invites a click.
    bool printing = false;
    /// The key and the scale bar.
    bool withLegend = true;
    /// The interconnection metros, for the Hub tool.
    bool withMetros = false;
    Overlays overlays;
    /// It may be null.
    const Backdrop* backdrop = nullptr;
    std::optional<HeldFloorPlan> heldFloorPlan;

    /// Objects with an error.
    std::unordered_set<ObjectId> faulty;
    RackColours colours;
    /// The width that the legend leaves for the canvas's "Colour by" button. Without one, it names the figure itself.
    double chooserWidth = 0;
};

/// Closer than this, in metres a pixel, the map has no more to show and gives way to plain ground.
inline constexpr double groundBelow = 15;

inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

inline Point fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

inline QRectF rectOf(const Bounds& bounds)
{
    return {toQt(bounds.low), toQt(bounds.high)};
}

/// How far galleries are looked for beyond a hall's walls, in metres.
inline constexpr double galleryReach = 30;

/// A box of a hall's frame, in the site's.
Box onSite(const Hall& hall, const Box& box);

/// From a frame to its parent's.
QTransform transformOf(const Pose& pose);

/// A box's corners on the screen, given the transform of the frame that it stands in.
QPolygonF outlineOf(const Box& box, const QTransform& toScreen);

QPolygonF outlineOf(const Boundary& boundary, const QTransform& toScreen);

/// How a site lies on the screen.
struct SiteView {
    SiteView(const Site& site, const Camera& camera);

    QTransform toScreen;
    double pixelsPerMetre = 0;
    /// What its parcel and the ground around its halls take up, in its own frame.
    Box grounds;
    /// Near enough to show its halls instead of its marker.
    bool open = false;

    QPointF centre() const { return toScreen.map(QPointF()); }
    Point at(QPointF pixel) const { return fromQt(toScreen.inverted().map(pixel)); }
    QRectF groundsOnScreen() const { return outlineOf(grounds, toScreen).boundingRect(); }

    /// Whether rows can be told apart, and so picked.
    bool showsRows() const { return pixelsPerMetre >= 1.6; }
};

/// Whether a pixel is on an open site: in its parcel or one of its halls, or without a parcel on its grounds.
bool isOnSite(const Site& site, const SiteView& view, QPointF pixel);

/// The name above an open site, by which it is dragged.
QRectF siteTagRect(const Site& site, const SiteView& view);

/// From 0 on a map of the world to 1 on that of a region. Markers grow with it.
double markerGrowth(const Camera& camera);

/// The radius of a site's marker. Its area grows with the IT load. The result may be null.
double markerRadius(const SiteResult* result, const Camera& camera);

/// From the centre of a hub's marker to its corners.
inline constexpr double hubRadius = 6.5;

} // namespace rackatlas
