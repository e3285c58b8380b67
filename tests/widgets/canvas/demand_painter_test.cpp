#include "widgets/canvas/demand_painter.h"

#include "tests/support/demand.h"
#include "tests/support/suite.h"
#include "widgets/canvas/demand_marks.h"
#include "widgets/canvas/framing.h"

#include <QImage>
#include <QPainter>

using namespace rackatlas;
using namespace rackatlas::test;

class DemandPainterTest : public QObject {
    Q_OBJECT

    /// Of an unserved demand so many pixels from the left edge. With `crowded`, the room to its right is taken.
    static bool isLabelledAt(double x, bool crowded)
    {
        const auto results = resultsWith({}, {placed("games", madrid, "'gpus': 100")});
        const Camera centred = centredOn(results->plan.demands.at(0)->position, 3000, {600, 400});
        const Camera camera = panned(centred, {x - 300, 0});
        const Scene scene(results->plan, *results, camera, lightTheme());
        const DemandMark mark = demandMarksOf(scene).at(0);
        LabelSpace space(camera.viewport());
        if (crowded)
            space.reserve({x + mark.radius, mark.centre.y() - mark.radius - 1, 200, 2 * mark.radius + 2});

        QImage image(600, 400, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        const DemandPainter demand(painter, scene);
        demand.paintMarks(space);
        const QImage unlabelled = image.copy();
        demand.paintUrgentLabels(space);
        painter.end();
        return image != unlabelled;
    }

private slots:
    void aDemandAtTheEdgeKeepsItsLabel()
    {
        QVERIFY(isLabelledAt(-2, false));
        QVERIFY(isLabelledAt(3, true));
        QVERIFY(!isLabelledAt(-30, false));
    }
};

RACKATLAS_TEST(DemandPainterTest)
#include "demand_painter_test.moc"
