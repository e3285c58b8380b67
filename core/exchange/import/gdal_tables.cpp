#include "core/exchange/import/gdal_tables.h"

#include "core/database/files.h"
#include "core/exchange/encoding.h"
#include "core/exchange/import/date_system.h"
#include "core/exchange/import/gdal_source.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>
#include <gdal.h>
#include <map>
#include <ogr_api.h>
#include <ogr_srs_api.h>
#include <span>

namespace rackatlas {
namespace {

using Owned = std::unique_ptr<void, void (*)(void*)>;

constexpr int mostCorners = 400;
constexpr int mostWaypoints = 2000;

/// Takes a layer's coordinates to degrees on WGS 84. A layer that names no system is in those already.
class Shapes {
public:
    explicit Shapes(OGRLayerH layer)
    {
        OGRSpatialReferenceH own = OGR_L_GetSpatialRef(layer);
        if (!own || OSRIsLocal(own) != 0)
            return;
        const Owned world(OSRNewSpatialReference(SRS_WKT_WGS84_LAT_LONG), OSRRelease);
        OSRSetAxisMappingStrategy(world.get(), OAMS_TRADITIONAL_GIS_ORDER);
        m_transform.reset(OCTNewCoordinateTransformation(own, world.get()));
        if (!m_transform)
            throw InputError(text(TR("its coordinate system is not one that can be converted")));
    }

    FeatureShape of(OGRGeometryH geometry) const
    {
        Found found;
        if (geometry) {
            const Owned plain(OGR_G_GetLinearGeometry(geometry, 0, nullptr), OGR_G_DestroyGeometry);
            if (!plain || (m_transform && OGR_G_Transform(plain.get(), m_transform.get()) != OGRERR_NONE))
                throw InputError(text(TR("its coordinates cannot be converted to latitude and longitude")));
            gather(plain.get(), found);
        }
        return std::move(found.shape);
    }

private:
    struct Found {
        FeatureShape shape;
        double length = -1;
        double area = -1;
    };

    static void gather(OGRGeometryH geometry, Found& found)
    {
        if (OGR_G_IsEmpty(geometry) != 0)
            return;
        switch (OGR_GT_Flatten(OGR_G_GetGeometryType(geometry))) {
        case wkbPoint:
            if (found.shape.point.empty())
                found.shape.point = pointsOf(geometry, 1);
            break;
        case wkbLineString:
            if (const double length = OGR_G_Length(geometry); length > found.length) {
                found.length = length;
                found.shape.route = pointsOf(geometry, mostWaypoints);
            }
            break;
        case wkbPolygon:
            if (const double area = OGR_G_Area(geometry); area > found.area) {
                found.area = area;
                std::vector<GeoPoint>& corners = found.shape.outline =
                    pointsOf(OGR_G_GetGeometryRef(geometry, 0), mostCorners);
                if (corners.size() > 1 && corners.front() == corners.back())
                    corners.pop_back();
            }
            break;
        default:
            for (int index = 0; index < OGR_G_GetGeometryCount(geometry); ++index)
                gather(OGR_G_GetGeometryRef(geometry, index), found);
        }
    }

    /// Simplified as little as brings them within the count.
    static std::vector<GeoPoint> pointsOf(OGRGeometryH line, int most)
    {
        Owned simpler(nullptr, OGR_G_DestroyGeometry);
        for (int step = 0; step < 30 && OGR_G_GetPointCount(line) > most; ++step) {
            if (OGRGeometryH next = OGR_G_Simplify(line, std::ldexp(1e-6, step)))
                simpler.reset(line = next);
        }
        std::vector<GeoPoint> points(static_cast<std::size_t>(OGR_G_GetPointCount(line)));
        for (int index = 0; GeoPoint & point : points) {
            point = {OGR_G_GetY(line, index), OGR_G_GetX(line, index)};
            ++index;
            if (!(std::abs(point.lat) <= 90) || !(std::abs(point.lon) <= 360))
                throw InputError(text(TR("%1, %2 is no longitude and latitude. Does the file name its coordinate "
                                         "system, as a shapefile does in its .prj?"),
                                      Amount{point.lon}, Amount{point.lat}));
        }
        return points;
    }

    Owned m_transform{nullptr, OCTDestroyCoordinateTransformation};
};

std::string cellOf(OGRFeatureH feature, int field)
{
    return OGR_F_IsFieldSetAndNotNull(feature, field) != 0 ? decoded(OGR_F_GetFieldAsString(feature, field)) : "";
}

template <typename Visit>
void forEachFeature(OGRLayerH layer, const Visit& visit)
{
    OGR_L_ResetReading(layer);
    while (const Owned feature{OGR_L_GetNextFeature(layer), OGR_F_Destroy})
        visit(feature.get());
}

SourceTable sheetOf(OGRLayerH layer)
{
    SourceTable table{.name = decoded(OGR_L_GetName(layer)), .form = TableForm::Sheet};
    TableBuilder builder(table);
    forEachFeature(layer, [&](OGRFeatureH feature) {
        TableRow row{static_cast<int>(OGR_F_GetFID(feature))};
        row.cells.resize(static_cast<std::size_t>(OGR_F_GetFieldCount(feature)));
        for (int field = 0; std::string & cell : row.cells)
            cell = cellOf(feature, field++);
        builder.add(std::move(row));
    });
    return table;
}

/// What the KML driver adds to every feature.
bool isBookkeeping(std::string_view field)
{
    constexpr std::array added{"timestamp", "begin",      "end",       "altitudeMode", "tessellate",
                               "extrude",   "visibility", "drawOrder", "icon"};
    return std::ranges::count(added, field) > 0;
}

/// Several layers as one table, whose columns are all of theirs.
SourceTable featuresOf(std::span<const OGRLayerH> layers, bool isKml)
{
    SourceTable table{.name = layers.size() == 1 ? decoded(OGR_L_GetName(layers[0])) : "", .form = TableForm::Features};
    TableBuilder builder(table);
    builder.add({});
    std::map<std::string, std::size_t> columns;
    for (OGRLayerH layer : layers) {
        const Shapes shapes(layer);
        forEachFeature(layer, [&](OGRFeatureH feature) {
            TableRow row{static_cast<int>(table.rows.size())};
            for (int field = 0; field < OGR_F_GetFieldCount(feature); ++field) {
                const std::string name = decoded(OGR_Fld_GetNameRef(OGR_F_GetFieldDefnRef(feature, field)));
                std::string cell = cellOf(feature, field);
                if (cell.empty() || (isKml && isBookkeeping(name)))
                    continue;
                const auto [column, isNew] = columns.emplace(name, columns.size());
                if (isNew)
                    table.rows.front().cells.push_back(name);
                row.cells.resize(std::max(row.cells.size(), column->second + 1));
                row.cells[column->second] = std::move(cell);
            }
            try {
                row.shape = shapes.of(OGR_F_GetGeometryRef(feature));
            } catch (const InputError& error) {
                throw InputError(text(TR("feature %1: %2"), std::to_string(row.line), error.message()));
            }
            builder.add(std::move(row));
        });
    }
    return table;
}

/// One table for each kind, where the features say what they are.
std::vector<SourceTable> byKind(SourceTable table)
{
    const TableRow& headings = table.rows.front();
    const auto column =
        static_cast<std::size_t>(std::ranges::find(headings.cells, kindColumn) - headings.cells.begin());
    if (column == headings.cells.size())
        return {std::move(table)};
    std::vector<SourceTable> parts;
    for (TableRow& row : std::span(table.rows).subspan(1)) {
        auto part = std::ranges::find(parts, row.at(column), &SourceTable::name);
        if (part == parts.end() && parts.size() < 20)
            part = parts.insert(part, SourceTable{std::string(row.at(column)), TableForm::Features, ',', {headings}});
        (part == parts.end() ? parts.back() : *part).rows.push_back(std::move(row));
    }
    return parts;
}

} // namespace

bool isForGdal(const std::string& path, std::string_view bytes)
{
    constexpr std::array suffixes{".xlsx", ".xlsm", ".ods",  ".kml",     ".kmz",
                                  ".shp",  ".zip",  ".gpkg", ".geojson", ".json"};
    return bytes.starts_with("PK\x03\x04") || std::ranges::count(suffixes, suffixOf(path)) > 0;
}

std::vector<SourceTable> tablesByGdal(const std::string& path, std::string_view bytes)
{
    const GdalSource source(path, bytes);
    const std::string driver = source.driver();
    std::vector<OGRLayerH> layers(static_cast<std::size_t>(GDALDatasetGetLayerCount(source.dataset())));
    for (int index = 0; OGRLayerH & layer : layers)
        layer = GDALDatasetGetLayer(source.dataset(), index++);
    std::vector<SourceTable> tables;
    if (driver == "XLSX" || driver == "ODS")
        std::ranges::transform(layers, std::back_inserter(tables), sheetOf);
    else if (driver == "GPKG")
        std::ranges::transform(layers, std::back_inserter(tables),
                               [](const OGRLayerH& layer) { return featuresOf({&layer, 1}, false); });
    else
        tables = byKind(featuresOf(layers, driver.ends_with("KML")));
    source.checkRead();
    if (driver == "XLSX")
        mendDates(tables, source);
    return tables;
}

} // namespace rackatlas
