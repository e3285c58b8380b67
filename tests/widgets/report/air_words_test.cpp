#include "tests/support/air.h"
#include "tests/support/suite.h"
#include "widgets/air/air_layer.h"
#include "widgets/report/sections.h"

using namespace rackatlas;

class AirWordsTest : public QObject {
    Q_OBJECT
private slots:
    void aHallThatIsNotSolvedIsNotTheWarmest()
    {
        const auto results = test::resultsOfSite(test::twoRows("'cooling': 'air'"));
        const AirSetup setup = airSetupOf(*results, test::idAt(results->plan, "sites/A/halls/H"), nullptr, {});
        const auto solved = solveAir(setup);
        const auto unsolved = std::make_shared<HallAir>(*solved);
        unsolved->field.reset();
        unsolved->inletsC.clear();
        unsolved->findings = {Finding{.message = text("It is not solved.")}};

        const AirLayer both{.halls = {{.air = unsolved}, {.air = solved}}};
        QVERIFY(&both.warmest() == solved.get());
        QVERIFY(airInWords(&both, results->plan).contains("is the warmest. The warmest inlet is"));
        QVERIFY(airInWords(&both, results->plan).endsWith(": It is not solved."));
        const AirLayer alone{.halls = {{.air = unsolved}}};
        QVERIFY(!airInWords(&alone, results->plan).contains("warmest"));
    }
};

RACKATLAS_TEST(AirWordsTest)
#include "air_words_test.moc"
