#include "core/exchange/geo_writer.h"

#include "core/atlas/geodesy.h"
#include "core/database/files.h"
#include "core/editing/edits.h"
#include "core/exchange/import/gdal_tables.h"
#include "core/exchange/import/targets.h"
#include "core/exchange/value_json.h"
#include "core/facility/parcel.h"
#include "core/model/spelling.h"

#include <algorithm>

namespace rackatlas {
namespace {

struct Feature {
    const char* kind = "";
    /// As GeoJSON and KML both call it.
    std::string_view geometry = "Point";
    std::vector<GeoPoint> points;
    /// The name comes first.
    Json::Object properties;
};

/// With the columns that an import takes back.
template <typename T>
Feature featureOf(const T& object, ImportKind kind)
{
    Feature feature{importKinds()[static_cast<std::size_t>(kind)].key};
    for (const Target& target : targetsOf(kind))
        if (const Value value = target.field ? target.field->get(&object) : Value();
            isSet(value) &&
            (target.field->required || value != target.field->get(T::schema().blank.get()) || !target.isOwn))
            feature.properties.push_back({std::string(target.key), plainJson(value)});
    feature.properties.push_back({kindColumn, {std::string(feature.kind)}});
    if constexpr (requires { object.position; })
        feature.points = {object.position};
    return feature;
}

Feature siteFeature(const Site& site)
{
    Feature feature = featureOf(site, ImportKind::Sites);
    if (site.parcel.empty())
        return feature;
    feature.geometry = "Polygon";
    feature.points.clear();
    for (const Corner& corner : site.parcel)
        feature.points.push_back(displaced(site.position, corner.at));
    feature.points.push_back(feature.points.front());
    return feature;
}

Feature linkFeature(const Link& link, const Plan& plan)
{
    Feature feature = featureOf(link, ImportKind::Links);
    feature.geometry = "LineString";
    feature.properties.push_back({"from", {plan.end(link.from).name}});
    feature.properties.push_back({"to", {plan.end(link.to).name}});
    feature.points = {plan.end(link.from).position};
    for (const Waypoint& waypoint : link.via)
        feature.points.push_back(waypoint.position);
    feature.points.push_back(plan.end(link.to).position);
    return feature;
}

std::vector<Feature> featuresOf(const Plan& plan)
{
    std::vector<Feature> features;
    features.reserve(plan.sites.size() + plan.hubs.size() + plan.demands.size() + plan.links.size());
    for (const Shared<Site>& site : plan.sites)
        features.push_back(siteFeature(*site));
    for (const Shared<Hub>& hub : plan.hubs)
        features.push_back(featureOf(*hub, ImportKind::Hubs));
    for (const Shared<Demand>& demand : plan.demands)
        features.push_back(featureOf(*demand, ImportKind::Demand));
    for (const Shared<Link>& link : plan.links)
        features.push_back(linkFeature(*link, plan));
    return features;
}

std::string escaped(const Json& value)
{
    if (const auto* number = value.as<double>())
        return shortestDigits(*number);
    if (const auto* flag = value.as<bool>())
        return *flag ? "true" : "false";
    std::string words;
    for (const char letter : *value.as<std::string>()) {
        constexpr std::array entities{"&amp;", "&lt;", "&gt;"};
        const std::size_t special = std::string_view("&<>").find(letter);
        words += special == std::string_view::npos ? std::string(1, letter) : entities.at(special);
    }
    return words;
}

std::string placemarkOf(const Feature& feature)
{
    std::string mark = "<Placemark><name>" + escaped(feature.properties.front().value) + "</name><ExtendedData>";
    for (const auto& [key, value] : std::span(feature.properties).subspan(1))
        mark.append("<Data name=\"").append(key).append("\"><value>").append(escaped(value)).append("</value></Data>");
    std::string coordinates = "<coordinates>";
    for (const GeoPoint point : feature.points)
        coordinates += shortestDigits(point.lon) + ',' + shortestDigits(point.lat) + ' ';
    coordinates += "</coordinates>";
    if (feature.geometry == "Polygon")
        coordinates = "<outerBoundaryIs><LinearRing>" + coordinates + "</LinearRing></outerBoundaryIs>";
    else if (feature.geometry == "LineString")
        coordinates.insert(0, "<tessellate>1</tessellate>");
    const std::string tag(feature.geometry);
    return mark + "</ExtendedData><" + tag + '>' + coordinates + "</" + tag + "></Placemark>\n";
}

} // namespace

std::string geoJsonOf(const Plan& plan)
{
    Json::Array features;
    for (Feature& feature : featuresOf(plan)) {
        Json::Array points(feature.points.size());
        std::ranges::transform(feature.points, points.begin(),
                               [](GeoPoint point) { return Json{Json::Array{{point.lon}, {point.lat}}}; });
        const Json coordinates = feature.geometry == "Point" ? points.front() : Json{points};
        Json& json = features.emplace_back();
        json.add("type", {std::string("Feature")});
        json.add("properties", {std::move(feature.properties)});
        json.put("geometry/type", {std::string(feature.geometry)});
        json.put("geometry/coordinates",
                 feature.geometry == "Polygon" ? Json{Json::Array(1, coordinates)} : coordinates);
    }
    Json json;
    json.add("type", {std::string("FeatureCollection")});
    json.add("features", {std::move(features)});
    return toText(json);
}

std::string kmlOf(const Plan& plan)
{
    std::string file =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<kml xmlns=\"http://www.opengis.net/kml/2.2\"><Document>\n";
    std::string_view folder;
    for (const Feature& feature : featuresOf(plan)) {
        if (folder != feature.kind)
            file.append(folder.empty() ? "" : "</Folder>\n")
                .append("<Folder><name>")
                .append(feature.kind)
                .append("</name>\n");
        folder = feature.kind;
        file += placemarkOf(feature);
    }
    return file + (folder.empty() ? "" : "</Folder>\n") + "</Document></kml>\n";
}

bool isGeoPath(const std::string& path)
{
    return suffixOf(path) == ".geojson" || suffixOf(path) == ".kml";
}

void exportGeo(const Plan& plan, const std::string& path)
{
    replaceFile(path, suffixOf(path) == ".kml" ? kmlOf(plan) : geoJsonOf(plan));
}

} // namespace rackatlas
