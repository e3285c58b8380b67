#include "widgets/canvas/picture.h"

#include "core/model/tree.h"
#include "widgets/canvas/framing.h"
#include "widgets/canvas/hall_view.h"
#include "widgets/canvas/scene_painter.h"

#include <QPainter>

#include <algorithm>

namespace rackatlas {

/// How deep a hall's galleries are is known only from its results, so the view backs off until they all show.
Camera pictureCamera(const Results& results, ObjectId subject, QSizeF size, const Theme& theme)
{
    constexpr QMarginsF forNameAndLegend(16, 34, 16, 80);
    const Camera close = framedClosely(results.plan, subject, size);
    const Trail trail = locate(results.plan, subject);
    const Hall* hall = trail.as<Hall>();
    const QRectF clear = close.viewport() - forNameAndLegend;
    if (!hall || clear.height() < size.height() / 2)
        return close;
    const Site& site = *trail.within<Site>();
    const QRectF all =
        HallView(Scene(results.plan, results, close, theme), site, SiteView(site, close), *hall).withPlant;
    const double factor = std::min({1.0, clear.width() / all.width(), clear.height() / all.height()});
    return panned(zoomed(close, factor, all.center()), clear.center() - all.center());
}

void paintPicture(QPainter& painter, const QRectF& rect, const Results& results, ObjectId subject,
                  const Library& library, const Theme& theme, bool withLegend)
{
    const Camera camera = pictureCamera(results, subject, rect.size(), theme);
    Scene scene(results.plan, results, camera, theme);
    scene.printing = true;
    scene.withLegend = withLegend;
    BaseMap baseMap(library.resources, library.atlas.cities());
    painter.save();
    painter.translate(rect.topLeft());
    painter.setClipRect(camera.viewport(), Qt::IntersectClip);
    // Labels keep off what the caller crops above and below.
    const QRectF kept = painter.clipBoundingRect();
    paintScene(painter, scene, baseMap,
               {QRectF(0, 0, rect.width(), kept.top()), QRectF(0, kept.bottom(), rect.width(), rect.height())});
    painter.restore();
}

} // namespace rackatlas
