#include "core/evaluation/route.h"
#include "core/exchange/route_writer.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;

class RouteWriterTest : public QObject {
    Q_OBJECT
private slots:
    void aRouteHasTheVersionOfResults()
    {
        const auto results = test::resultsOfSite("'grid_mw': 1", "'hubs': [{'name': 'H', 'lat': 40, 'lon': -80}]");
        const Route route = routeBetween(*results, results->plan.sites[0]->uid, results->plan.hubs[0]->uid);
        VERIFY_CONTAINS(routeAsJson(route, results->plan), "\"version\": 1");
    }
};

RACKATLAS_TEST(RouteWriterTest)
#include "route_writer_test.moc"
