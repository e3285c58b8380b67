#include "tests/widgets/panels/desk.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/framing.h"

using namespace rackatlas;

class GestureTest : public QObject {
    Q_OBJECT
private slots:
    void aDragIsNotCarriedIntoAnotherScenario()
    {
        test::Desk<Canvas> desk({900, 600});
        Document& document = desk.document;
        const Plan small = removeObjects(document.committed(), std::array{desk.south});
        document.applyToProject("New", document.project().withScenario("Small", small));
        const Project before = document.project();
        desk.panel.jumpTo(framed(document.plan(), desk.hall, desk.panel.size()));
        desk.panel.setTool(ToolKind::Row);

        QTest::mousePress(&desk.panel, Qt::LeftButton);
        QVERIFY(document.isPreviewing());
        document.showScenario("Small");
        QTest::mouseRelease(&desk.panel, Qt::LeftButton);
        QVERIFY(document.project() == before);
    }
};

RACKATLAS_TEST(GestureTest)
#include "gesture_test.moc"
