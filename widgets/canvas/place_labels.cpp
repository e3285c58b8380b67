#include "widgets/canvas/place_labels.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::size_t textsKept = 1000;
constexpr int largeCity = 2'000'000;
/// Cities are named as on a map this much smaller, which leaves the plan room to stand out.
constexpr double cityRestraint = 0.75;
/// The scale at which the first cities are named. Smaller maps name those of them that fit.
constexpr double worldCitiesScale = 1'500;
constexpr double dotRadius = 2;
constexpr double dotToText = 6;
constexpr QMarginsF clearance(4, 2, 4, 2);

QFont capitals(int pixels, QFont::Weight weight)
{
    QFont font = fontFor(TextStyle::Caption);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.9);
    return font;
}

/// Where a point shows: more than once if the view is wider than the world.
std::vector<QPointF> repeatsInView(const Camera& camera, MapPoint point)
{
    const QPointF nearest = camera.toScreen(camera.nearestCopy(point));
    const int most = static_cast<int>(camera.size.width() / camera.scale / 2) + 1;
    std::vector<QPointF> repeats;
    for (int turn = -most; turn <= most; ++turn)
        if (const QPointF at = nearest + QPointF(turn * camera.scale, 0); camera.viewport().contains(at))
            repeats.push_back(at);
    return repeats;
}

/// Claims room for a name to the right of its dot, or failing that to the left, and gives the name's corner.
std::optional<QPointF> claimBeside(QPointF dot, QSizeF size, const QRectF& viewport, LabelSpace& space)
{
    const QRectF right(dot.x() - dotRadius, dot.y() - size.height() / 2, dotRadius + dotToText + size.width(),
                       size.height());
    if (space.claim(right + clearance))
        return QPointF(dot.x() + dotToText, right.top());
    // A name that changed sides at the view's edge would jump about during a pan.
    const QRectF left = right.translated(2 * dotRadius - right.width(), 0);
    if (viewport.contains(right + clearance) && space.claim(left + clearance))
        return left.topLeft();
    return std::nullopt;
}

/// Claims room for a name on a point, or failing that a line below or above it, and gives the name's corner.
std::optional<QPointF> claimAround(QPointF centre, QSizeF size, const QRectF& viewport, LabelSpace& space)
{
    for (const double lines : {0.0, 1.0, -1.0}) {
        const QRectF rect(centre - QPointF(size.width() / 2, size.height() * (0.5 - lines)), size);
        if (!viewport.contains(rect + clearance))
            break;
        if (space.claim(rect + clearance))
            return rect.topLeft();
    }
    return std::nullopt;
}

} // namespace

const QStaticText& PlaceLabels::Lettering::laidOut(std::string_view text)
{
    if (texts.size() > textsKept)
        texts.clear();
    const auto [entry, isNew] = texts.try_emplace(text);
    if (isNew) {
        entry->second.setTextFormat(Qt::PlainText);
        entry->second.setText(QString::fromUtf8(QByteArrayView(text)));
        entry->second.prepare({}, font);
    }
    return entry->second;
}

PlaceLabels::PlaceLabels(Resources resources, Cities cities)
    : m_resources(std::move(resources)),
      m_cities(std::move(cities)),
      m_country{capitals(10, QFont::Medium)},
      m_state{capitals(9, QFont::Medium)},
      m_city{fontFor(TextStyle::Caption)},
      m_town{fontFor(TextStyle::Caption)}
{
    m_town.font.setWeight(QFont::Normal);
}

void PlaceLabels::paint(QPainter& painter, const Camera& camera, const Theme& theme, LabelSpace& space)
{
    if (camera.size.isEmpty() || camera.scale < 1)
        return;
    if (m_names.empty())
        m_names = mapNames(m_resources);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintCities(painter, camera, theme, space);
    painter.setPen(mixed(theme.placeLabel, theme.land, 0.25));
    paintAreas(painter, camera, space, false);
    painter.setPen(mixed(theme.placeLabel, theme.land, 0.35));
    paintAreas(painter, camera, space, true);
    painter.restore();
}

void PlaceLabels::paintAreas(QPainter& painter, const Camera& camera, LabelSpace& space, bool states)
{
    Lettering& lettering = states ? m_state : m_country;
    painter.setFont(lettering.font);
    for (const MapName& name : m_names) {
        if (name.isState != states || camera.scale < name.leastScale || camera.scale > name.greatestScale)
            continue;
        for (const QPointF at : repeatsInView(camera, name.at)) {
            const QStaticText& text = lettering.laidOut(name.text);
            if (const std::optional<QPointF> corner = claimAround(at, text.size(), camera.viewport(), space))
                painter.drawStaticText(*corner, text);
        }
    }
}

void PlaceLabels::paintCities(QPainter& painter, const Camera& camera, const Theme& theme, LabelSpace& space)
{
    const MapPoint low = camera.toMap(camera.viewport().bottomLeft());
    const MapPoint high = camera.toMap(camera.viewport().topRight());
    const GeoPoint southWest = unproject(low);
    const GeoPoint northEast{unproject(high).lat, southWest.lon + (high.x - low.x) * 360};
    painter.setBrush(mixed(theme.placeLabel, theme.land, 0.25));
    const double scale = std::max(camera.scale * cityRestraint, worldCitiesScale);
    for (const CityLabel& city : m_cities.labels(southWest, northEast, scale)) {
        Lettering& lettering = city.population >= largeCity ? m_city : m_town;
        const QStaticText& text = lettering.laidOut(city.name);
        for (const QPointF dot : repeatsInView(camera, project(city.at))) {
            if (const std::optional<QPointF> corner = claimBeside(dot, text.size(), camera.viewport(), space)) {
                painter.setPen(Qt::NoPen);
                painter.drawEllipse(dot, dotRadius, dotRadius);
                painter.setPen(theme.placeLabel);
                painter.setFont(lettering.font);
                painter.drawStaticText(*corner, text);
            }
        }
    }
}

} // namespace rackatlas
