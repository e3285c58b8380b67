#pragma once

namespace rackatlas {

/// What slides show of the project's backdrop. In the window, they follow the map's Layers.
struct BackdropLayers {
    bool floorPlans = true;
    bool landmarks = true;
};

} // namespace rackatlas
