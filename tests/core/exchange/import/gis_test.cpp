#include "core/atlas/geodesy.h"
#include "core/database/files.h"
#include "core/exchange/geo_writer.h"
#include "core/exchange/import/gdal_tables.h"
#include "core/facility/parcel.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <cpl_string.h>
#include <gdal_utils.h>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// From JSON with single quotes.
SourceTable layerOf(std::string geometry, const std::string& members = {})
{
    geometry = "{'type': 'FeatureCollection', " + members +
               "'features': [{'type': 'Feature', 'properties': {}, 'geometry': " + geometry + "}]}";
    std::ranges::replace(geometry, '\'', '"');
    return tablesByGdal("a.geojson", geometry).at(0);
}

} // namespace

class GisTest : public QObject {
    Q_OBJECT
private slots:
    /// 200 × 100 m on the central meridian of UTM zone 32, where the grid is 0.9996 of the ground.
    void aProjectedPolygonBecomesAParcel()
    {
        const std::string plot = "{'type': 'Polygon', 'coordinates': [[[499900, 5538580], [500100, 5538580], [500100, "
                                 "5538680], [499900, 5538680], [499900, 5538580]]]}";
        const Plan plan =
            imported(layerOf(plot, "'crs': {'type': 'name', 'properties': {'name': 'EPSG:32632'}}, ")).plan;
        QVERIFY(distance(plan.sites.at(0)->position, {50, 9}) < 2 * metre);
        COMPARE_NEAR(areaOf(boundaryOf(*plan.sites[0])), 20'000 / 0.9996 / 0.9996, 2);
        VERIFY_REFUSED(layerOf(plot), "feature 1");
    }

    void shapefilesAndGeoPackagesAreReprojected()
    {
        const QTemporaryDir folder;
        const std::string source = folder.filePath("s.geojson").toStdString();
        replaceFile(source, R"({"type": "FeatureCollection", "features": [{"type": "Feature", "properties":
            {"name": "Zürich", "grid_mw": 12.5}, "geometry": {"type": "Point", "coordinates": [8.54, 47.38]}}]})");
        openTables(source); // which registers the drivers
        for (const auto& [file, more] : {std::pair("s.shp", "-lco ENCODING=UTF-8"), {"s.gpkg", "-nln sites"}}) {
            const std::string path = folder.filePath(file).toStdString();
            char** words = CSLTokenizeString((std::string("-t_srs EPSG:32632 ") + more).c_str());
            GDALVectorTranslateOptions* options = GDALVectorTranslateOptionsNew(words, nullptr);
            GDALDatasetH from = GDALOpenEx(source.c_str(), GDAL_OF_VECTOR, nullptr, nullptr, nullptr);
            GDALClose(GDALVectorTranslate(path.c_str(), nullptr, 1, &from, options, nullptr));
            GDALClose(from);
            GDALVectorTranslateOptionsFree(options);
            CSLDestroy(words);
            const Plan plan = imported(openTables(path).at(0)).plan;
            QCOMPARE(plan.sites.at(0)->name, std::string("Zürich"));
            QVERIFY(plan.sites[0]->gridCapacity == 12.5 * megawatt);
            QVERIFY(distance(plan.sites[0]->position, {47.38, 8.54}) < 0.5 * metre);
        }
    }

    void aRouteJoinsWhatIsNearOrGetsAHub()
    {
        const SourceTable route =
            layerOf("{'type': 'LineString', 'coordinates': [[8.55, 47.38], [8, 47.4], [7.59, 47.56]]}");
        const Plan plan = imported(route, imported("name,lat,lon\nZ,47.38,8.54\n").plan).plan;
        QCOMPARE(plan.links.at(0)->name, std::string("Z – Basel"));
        QVERIFY(plan.links[0]->via.size() == 1 && imported(route, plan).plan == plan);
    }

    void aRouteThatIsSkippedLeavesNoHub()
    {
        SourceTable routes = layerOf("{'type': 'LineString', 'coordinates': [[8.54, 47.38], [7.45, 46.95]]}");
        routes.rows.push_back(
            layerOf("{'type': 'LineString', 'coordinates': [[7.59, 47.56], [7.6, 47.57]]}").rows.back());
        const Imported result = imported(routes, imported("name,lat,lon\nZ,47.38,8.54\nB,46.95,7.45\n").plan);
        QVERIFY(result.plan.links.size() == 1 && result.plan.hubs.empty());
        VERIFY_CONTAINS(notesOf(result), "end where they start");
        QVERIFY(notesOf(result).find("hubs") == std::string::npos);
    }

    void anExportImportsAsItWas()
    {
        const Plan plan =
            projectOf(
                "'sites': [" +
                siteJson(
                    "'grid_mw': 40, 'parcel': [{'x_m': 0, 'y_m': 0}, {'x_m': 300, 'y_m': 0}, {'x_m': 0, 'y_m': 200}]",
                    "<A & B>") +
                "], 'hubs': [{'name': 'H', 'lat': 40, 'lon': -80}], 'demand': [{'name': 'D', 'lat': 41, 'lon': -74, "
                "'gpus': 8}], "
                "'links': [{'name': 'L', 'from': '<A & B>', 'to': 'H', 'gbps': 1.125, 'via': [{'lat': 39, 'lon': "
                "-79}]}]")
                .base;
        for (const auto& [name, file] : {std::pair("a.geojson", geoJsonOf(plan)), {"a.kml", kmlOf(plan)}}) {
            Plan back;
            for (const SourceTable& table : tablesByGdal(name, file))
                back = imported(table, back).plan;
            const Site& site = *back.sites.at(0);
            QVERIFY2(site.name == "<A & B>" && site.position == plan.sites[0]->position &&
                         site.gridCapacity == 40 * megawatt,
                     name);
            COMPARE_NEAR(areaOf(boundaryOf(site)), 30'000, 10);
            QVERIFY(back.hubs.size() == 1 && back.demands.at(0)->gpus == 8);
            QVERIFY(back.links.at(0)->bandwidth == plan.links[0]->bandwidth &&
                    back.links[0]->via == plan.links[0]->via);
        }
    }

    void aFileCannotNameAnother()
    {
        VERIFY_REFUSED(tablesByGdal("a.geojson",
                                    "<OGRVRTDataSource><OGRVRTLayer "
                                    "name='a'><SrcDataSource>b.csv</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>"),
                       "damaged");
        VERIFY_REFUSED(tablesByGdal("a.xlsx", "PK\x03\x04 and no more"), "damaged");
    }
};

RACKATLAS_TEST(GisTest)
#include "gis_test.moc"
