#include "tests/support/air.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/canvas/floor_plans.h"
#include "widgets/present/slide_painter.h"
#include "widgets/present/slide_text.h"

#include <QPainter>

using namespace rackatlas;

class SlideLayersTest : public QObject {
    Q_OBJECT
private slots:
    void whatIsSwitchedOffIsNotPainted()
    {
        const Project bare = Project().with(test::planOfSite(test::twoRows("'cooling': 'air'")));
        const ObjectId hall = test::idAt(bare.base, "sites/A/halls/H");
        const auto painted = [](const Project& project, ObjectId subject, BackdropLayers layers) {
            ScenarioResults cache;
            const auto facts = factsOf(project, {.title = "Map", .subject = subject}, cache, test::library());
            QImage image(slideSize.toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            SlidePainter(test::library(), SlidePainter::Medium::Print, layers)
                .paint(painter, slideOf(facts, {.title = "Study", .count = 1}, 0), lightTheme());
            painter.end();
            return image;
        };
        const Project drawn = test::withRedFloorPlan(bare, hall);
        QVERIFY(painted(drawn, hall, {}) != painted(bare, hall, {}));
        QVERIFY(painted(drawn, hall, {.floorPlans = false}) == painted(bare, hall, {}));

        const Project marked =
            withLandmarks(bare, "a.csv", {{.name = "Other", .position = bare.base.sites[0]->position}});
        QVERIFY(painted(marked, planId, {}) != painted(bare, planId, {}));
        QVERIFY(painted(marked, planId, {.landmarks = false}) == painted(bare, planId, {}));
    }
};

RACKATLAS_TEST(SlideLayersTest)
#include "slide_layers_test.moc"
