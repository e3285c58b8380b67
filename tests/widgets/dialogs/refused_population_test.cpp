#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/dialogs/population_dialog.h"
#include "widgets/document/workspace.h"

#include <QLineEdit>
#include <QSignalSpy>

using namespace rackatlas;

class RefusedPopulationTest : public QObject {
    Q_OBJECT
private slots:
    void inAFrozenScenarioItIsNotAccepted()
    {
        Document document(test::library());
        Workspace workspace(document);
        document.reset({.scenarios = {{.name = "Approved", .frozen = Frozen{.date = "2027-03-09"}}}}, {}, "Approved");
        PopulationDialog dialog(workspace, nullptr);
        dialog.findChild<QLineEdit*>("population:cities")->setText("3");
        dialog.findChild<QLineEdit*>("population:amount")->setText("90");
        const QSignalSpy refusals(&workspace, &Workspace::refused);
        dialog.accept();
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(dialog.result(), int{QDialog::Rejected});
    }
};

RACKATLAS_TEST(RefusedPopulationTest)
#include "refused_population_test.moc"
