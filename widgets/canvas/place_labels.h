#pragma once

#include "core/atlas/cities.h"
#include "core/atlas/map_layers.h"
#include "widgets/canvas/camera.h"
#include "widgets/canvas/label_space.h"
#include "widgets/theme/theme.h"

#include <QStaticText>

#include <unordered_map>

class QPainter;

namespace rackatlas {

/// Writes the names of cities, countries and states on the map, in that order of precedence.
class PlaceLabels {
public:
    PlaceLabels(Resources resources, Cities cities);

    void paint(QPainter& painter, const Camera& camera, const Theme& theme, LabelSpace& space);

private:
    /// A font, and the texts lately laid out in it.
    struct Lettering {
        QFont font;
        std::unordered_map<std::string_view, QStaticText> texts;

        const QStaticText& laidOut(std::string_view text);
    };

    void paintAreas(QPainter& painter, const Camera& camera, LabelSpace& space, bool states);
    void paintCities(QPainter& painter, const Camera& camera, const Theme& theme, LabelSpace& space);

    Resources m_resources;
    Cities m_cities;
    std::vector<MapName> m_names;
    Lettering m_country;
    Lettering m_state;
    Lettering m_city;
    Lettering m_town;
};

} // namespace rackatlas
