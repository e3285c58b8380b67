#pragma once

// What the members of a View mean to the map and the pages.

#include "core/model/project.h"
#include "widgets/canvas/camera.h"
#include "widgets/pages/network_bar.h"

namespace rackatlas {

/// The view must have a camera.
Camera cameraOf(const View& view, QSizeF size);
void setCamera(View& view, const Camera& camera);

/// The tab of the Network page that has this chart; none for any other id.
std::optional<NetworkPart> networkPartOf(std::string_view chart);

/// A chart of one scenario among those compared is saved without the index that ends its id. The view's scenario takes
/// its place, so that the view follows when scenarios come, go or are renamed.
bool isOfOneScenario(const View& view);

/// The id of the view's chart, where these plans are compared.
std::string chartIdOf(const View& view, const std::vector<std::string>& compared);
void setChart(View& view, const std::string& id, const std::vector<std::string>& compared);

/// "Map", "Costs"
QString nameOf(ViewPage page);

/// One line, short enough for a view's title.
std::string asTitle(const QString& words);

} // namespace rackatlas
