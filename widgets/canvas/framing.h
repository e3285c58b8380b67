#pragma once

// Where the camera may go, and where it goes to show something.

#include "core/model/plan.h"
#include "widgets/canvas/camera.h"

namespace rackatlas {

/// Within the world and the range of zooms. A turned view unwinds as it zooms out, so the map is always north up.
Camera limited(Camera camera);

/// Zoomed by a factor, with the point under `anchor` kept there.
Camera zoomed(const Camera& camera, double factor, QPointF anchor);

Camera panned(const Camera& camera, QPointF pixels);

Camera centredOn(GeoPoint point, double metresPerPixel, QSizeF size);

/// Fits at least one place into an `area` in the middle of the view, at no fewer metres to a pixel than `closest`.
Camera aroundPlaces(const std::vector<GeoPoint>& places, double closest, QSizeF area, QSizeF size);

/// Shows a site, a hall, a row, a hub, a link, a demand or a job's sites, and for any other id the whole fleet. A hall
/// is squared to the view.
Camera framed(const Plan& plan, ObjectId id, QSizeF size);

/// Likewise for a picture, which has no tools to leave room for.
Camera framedClosely(const Plan& plan, ObjectId id, QSizeF size);

/// Part of the way along a flight that rises far enough to keep both ends in mind.
Camera between(const Camera& from, const Camera& to, double share);

/// The hall or the site that the view is zoomed into, else planId.
ObjectId scopeOf(const Plan& plan, const Camera& camera);

} // namespace rackatlas
