#include "widgets/canvas/backdrop_painter.h"

#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCache>
#include <QPainter>

#include <algorithm>
#include <mutex>

namespace rackatlas {
namespace {

/// A floor plan's picture, and copies of it that halve in size, since Qt's smoothing loses thin lines past a half.
struct Pyramid {
    /// Keeps the key's address from being used again.
    Shared<FloorPlan> drawing;
    std::vector<QImage> levels;
};

/// The smallest copy that is at least this wide. Null if the picture is damaged.
QImage pictureOf(const Shared<FloorPlan>& drawing, double pixels)
{
    constexpr int mostKb = 256'000;
    static std::mutex mutex;
    static QCache<const FloorPlan*, Pyramid> cache(mostKb);
    const std::scoped_lock lock(mutex);
    if (!cache.contains(drawing.get())) {
        std::vector levels{
            pictureIn(drawing->picture, floorPlanLimits).convertToFormat(QImage::Format_ARGB32_Premultiplied)};
        while (std::min(levels.back().width(), levels.back().height()) > 64)
            levels.push_back(
                levels.back().scaled(levels.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        const qsizetype kb = 1 + levels.front().sizeInBytes() / 750; // the smaller copies add a third
        cache.insert(drawing.get(), new Pyramid{drawing, std::move(levels)}, kb);
    }
    const std::vector<QImage>& levels = cache[drawing.get()]->levels;
    const auto tooSmall =
        std::find_if(levels.begin() + 1, levels.end(), [&](const QImage& level) { return level.width() < pixels; });
    return *(tooSmall - 1);
}

/// Its area grows with the power.
double radiusOf(const Landmark& landmark)
{
    return std::clamp(std::sqrt(landmark.power.value_or(Power()).si / megawatt.si) / 2.5, 2.5, 12.0);
}

} // namespace

bool paintFloorPlan(QPainter& painter, const Scene& scene, const HallView& view)
{
    const Shared<FloorPlan>* drawing = scene.backdrop && scene.overlays.floorPlans && view.showsRows
                                           ? scene.backdrop->floorPlanOf(view.hall->uid)
                                           : nullptr;
    if (!drawing)
        return false;
    const double width = (*drawing)->width.si;
    const double sharpness = scene.printing ? 3 : painter.device()->devicePixelRatio();
    const QImage picture = pictureOf(*drawing, width * view.pixelsPerMetre * sharpness);
    if (picture.isNull())
        return false;
    const double depth = width * picture.height() / picture.width();
    const std::optional<HeldFloorPlan>& held = scene.heldFloorPlan;
    const Pose pose =
        held && held->hall == view.hall->uid ? held->poseIn(view.hall->pose, (*drawing)->pose) : (*drawing)->pose;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(scene.theme.dark ? 0.3 : 0.6);
    painter.setTransform(QTransform::fromScale(1, -1) * transformOf(pose) * view.toScreen, true);
    painter.drawImage(QRectF(-width / 2, -depth / 2, width, depth), picture);
    painter.restore();
    return true;
}

std::vector<const Landmark*> landmarksIn(const Scene& scene)
{
    std::vector<const Landmark*> inView;
    if (scene.backdrop && scene.overlays.landmarks)
        for (const Landmark& landmark : scene.backdrop->landmarks)
            if (scene.camera.viewport().contains(scene.camera.toScreen(landmark.position)))
                inView.push_back(&landmark);
    return inView;
}

void paintLandmarks(QPainter& painter, const Scene& scene, const std::vector<const Landmark*>& landmarks)
{
    painter.setPen(QPen(landmarkColour(scene.theme), 1));
    painter.setBrush(withAlpha(landmarkColour(scene.theme), 0.25));
    for (const Landmark* landmark : landmarks)
        painter.drawRect(squareAround(scene.camera.toScreen(landmark->position), radiusOf(*landmark)));
}

void paintLandmarkNames(QPainter& painter, const Scene& scene, std::vector<const Landmark*> landmarks,
                        LabelSpace& space)
{
    constexpr std::size_t mostNamed = 12;
    std::ranges::stable_sort(landmarks, std::greater(), [](const Landmark* landmark) { return landmark->power; });
    landmarks.resize(std::min(landmarks.size(), mostNamed));
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(mixed(landmarkColour(scene.theme), scene.theme.text, 0.35));
    for (const Landmark* landmark : landmarks) {
        const QString name = painter.fontMetrics().elidedText(qt(landmark->name), Qt::ElideRight, 170);
        const QPointF start = scene.camera.toScreen(landmark->position) + QPointF(radiusOf(*landmark) + 3, -7);
        if (const QRectF rect(start, QSizeF(painter.fontMetrics().horizontalAdvance(name) + 2, 14)); space.claim(rect))
            painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip, name);
    }
}

void paintLandmarkTip(QPainter& painter, const Scene& scene, QPointF pointer)
{
    std::vector<const Landmark*> under = landmarksIn(scene);
    std::erase_if(under, [&](const Landmark* landmark) {
        return !squareAround(scene.camera.toScreen(landmark->position), radiusOf(*landmark) + 2).contains(pointer);
    });
    if (under.empty())
        return;
    const Landmark& largest = **std::ranges::max_element(under, {}, &Landmark::power);
    QStringList lines{qt(excerpt(largest.name))};
    if (largest.power)
        lines << shown(amount(*largest.power));
    if (largest.gpus)
        lines << shown(text(TR("%1 GPUs"), countOf(*largest.gpus)));
    lines << shown(text(TR("For reference, from %1"), excerpt(largest.source)));
    if (under.size() > 1)
        lines << shown(text(TR("%1 more here"), countOf(static_cast<double>(under.size() - 1))));
    paintTip(painter, pointer, lines, scene.camera.viewport(), scene.theme);
}

} // namespace rackatlas
