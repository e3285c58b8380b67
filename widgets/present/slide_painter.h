#pragma once

#include "core/editing/library.h"
#include "widgets/canvas/base_map.h"
#include "widgets/present/backdrop_layers.h"
#include "widgets/present/slide.h"
#include "widgets/scene3d/space_painter.h"

namespace rackatlas {

/// Paints slides for the screen and for the PDF, on the UI thread.
class SlidePainter {
public:
    /// On a screen the base map is a bitmap, which is quick enough to fly over.
    enum class Medium : std::uint8_t { Screen, Print };

    SlidePainter(const Library& library, Medium medium, BackdropLayers layers);

    /// On a surface of `slideSize`. In a flight, `camera` stands in for the slide's own.
    void paint(QPainter& painter, const Slide& slide, const Theme& theme, const std::optional<Camera>& camera = {});

    /// None unless it shows the map.
    static std::optional<Camera> cameraOf(const Slide& slide);

private:
    void paintMap(QPainter& painter, const Slide& slide, const Theme& theme, const Camera& camera);
    void paintPlacement(QPainter& painter, const SlideFacts& facts, const Theme& theme);

    BaseMap m_baseMap;
    Medium m_medium;
    BackdropLayers m_layers;
    SpacePainter m_space;
    /// What that last showed.
    std::pair<std::shared_ptr<const SlideFacts>, const Theme*> m_inSpace;
};

} // namespace rackatlas
