#include "widgets/coverage/demand_panel.h"

#include "tests/widgets/panels/desk.h"

#include <QLabel>

using namespace rackatlas;

namespace {

struct CoveragePanel : DemandPanel {
    CoveragePanel(Workspace& workspace, QWidget* parent) : DemandPanel(workspace, DemandPart::Coverage, parent) {}
};

} // namespace

class DemandPanelTest : public QObject {
    Q_OBJECT
private slots:
    void aFailureOutlastsAChangeOfSelection()
    {
        test::Desk<CoveragePanel> desk({900, 600});
        QTRY_VERIFY(desk.panel.isSettled());
        emit desk.panel.findChild<Errand*>()->ended("No memory.");
        desk.workspace.select({desk.north});
        QCOMPARE(desk.find<QLabel>("answer")->text(), "This cannot be worked out.");
        QCOMPARE(desk.find<QLabel>("detail")->text(), "No memory.");
    }
};

RACKATLAS_TEST(DemandPanelTest)
#include "demand_panel_test.moc"
