#include "widgets/canvas/metro_painter.h"

#include "widgets/canvas/signs.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QPainter>

namespace rackatlas {

const Metro* metroAt(const Camera& camera, QPointF pixel)
{
    const Metro* best = nullptr;
    double nearest = 12;
    for (const Metro& metro : metros()) {
        if (const double apart = QLineF(camera.toScreen(metro.at), pixel).length(); apart < nearest) {
            best = &metro;
            nearest = apart;
        }
    }
    return best;
}

const Hub* hubAt(const Plan& plan, const Metro& metro)
{
    for (const Shared<Hub>& hub : plan.hubs)
        if (std::abs(hub->position.lat - metro.at.lat) < 0.01 && distance(hub->position, metro.at) <= onMetro)
            return hub.get();
    return nullptr;
}

void paintMetros(QPainter& painter, const Scene& scene, LabelSpace& space)
{
    constexpr double radius = 5;
    std::vector<std::pair<QPointF, QString>> marks;
    for (const Metro& metro : metros()) {
        const QPointF centre = scene.camera.toScreen(metro.at);
        if (!scene.camera.viewport().contains(centre) || hubAt(scene.plan, metro))
            continue;
        paintDiamond(painter, centre, radius, QPen(scene.theme.surface, 1), metroColour(scene.theme));
        space.reserve(squareAround(centre, radius - 1));
        marks.emplace_back(centre, qt(std::string(metro.name)));
    }
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(mixed(metroColour(scene.theme), scene.theme.text, 0.35));
    for (const auto& [centre, name] : marks) {
        const QSizeF size(painter.fontMetrics().horizontalAdvance(name) + 4, 14);
        for (const QPointF side : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1), QPointF(0, 1)}) {
            if (const QRectF rect = rectBeside(centre, radius + 1, side, size); space.claim(rect)) {
                painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, name);
                break;
            }
        }
    }
}

} // namespace rackatlas
