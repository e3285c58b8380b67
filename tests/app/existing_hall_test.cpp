#include "tests/app/tutorial.h"
#include "tests/support/suite.h"

#include <QAction>

using namespace rackatlas;
using test::Tutorial;

class ExistingHallTest : public QObject {
    Q_OBJECT

    static void inTheForm(Tutorial& user, const std::function<void()>& steps)
    {
        user.inDialog([&] { user.action("addExistingHall").trigger(); }, steps);
    }

private slots:
    void itAsksForWhatIsMissingAndIsOneStep()
    {
        Tutorial user;
        user.click("newPlan");
        QStringList notes;
        const auto tryToAdd = [&] {
            user.push("existingHall:add");
            notes << user.words("existingHall:note");
        };
        inTheForm(user, [&] {
            tryToAdd();
            user.enter("search", "Reading");
            tryToAdd();
            user.enter("field:size", "100 x 60 ft");
            user.enter("field:it_capacity_kw", "lots");
            tryToAdd();
            user.enter("field:it_capacity_kw", "900 kW");
            user.write("field:standing_racks", "60");
            tryToAdd();
            user.write("field:standing_kw", "7.5");
            user.push("existingHall:add");
        });
        QCOMPARE(notes,
                 QStringList({"Find a city or type coordinates, to say where it is.", "“Size” still needs a value.",
                              "“IT capacity” still needs a value.", "“Load of each” still needs a value."}));
        const Hall& hall = *user.plan().sites.at(0)->halls.at(0);
        QVERIFY(hall.existing && hall.itCapacity == 900 * kilowatt && !hall.floorRating);
        COMPARE_NEAR(hall.width.si, 30.48, 1e-9);
        QCOMPARE(user.selection(), std::vector{hall.uid});
        QCOMPARE(user.document().results()->totals.computeDesign.si(), 60 * 7500.0);
        QCOMPARE(user.document().results()->totals.ownership.capex.si(), 0.0);
        QCOMPARE(user.document().history().count(), 1);
    }

    void aSecondHallStandsBesideTheFirstAndSharesItsRackType()
    {
        Tutorial user;
        user.window().open("example:retrofit");
        user.window().workspace().select({user.plan().sites.at(0)->uid});
        const Plan before = user.plan();
        for (int round = 0; round < 2; ++round)
            inTheForm(user, [&] {
                user.enter("field:size", "20 x 15");
                user.enter("field:standing_racks", "10");
                user.enter("field:standing_kw", "5");
                user.push("existingHall:add");
            });
        QCOMPARE(user.plan().sites.at(0)->halls.size(), before.sites[0]->halls.size() + 2);
        QCOMPARE(user.plan().catalog.rackTypes.size(), before.catalog.rackTypes.size() + 1);
        for (const Finding& finding : user.document().results()->findings)
            QVERIFY2(finding.code.find("overlap") == std::string_view::npos, finding.code.data());
    }
};

RACKATLAS_TEST(ExistingHallTest)
#include "existing_hall_test.moc"
