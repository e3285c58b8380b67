#include "tests/app/tutorial.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/air/air_watch.h"

using namespace rackatlas;
using test::Tutorial;

/// The screens of the examples that the README and the manual show. `./dev pictures` runs it to remake those pictures.
class TourTest : public QObject {
    Q_OBJECT

    static void open(Tutorial& user, const QString& example)
    {
        user.window().resize(1600, 940);
        user.window().open("example:" + example);
        user.rest();
    }

private slots:
    void aFleetOpensWithEverySiteInView()
    {
        Tutorial user;
        open(user, "european-fleet");
        user.press(Qt::Key_F8);
        user.picture("fleet");
        for (const Shared<Site>& site : user.plan().sites)
            QVERIFY2(user.canvas().view().viewport().contains(user.pixelOf(site->position)), site->name.c_str());
    }

    void aCampusIsSeenFromItsHallsToItsScenarios()
    {
        Tutorial user;
        open(user, "campus-100k");
        user.press(Qt::Key_F8);
        user.press(Qt::CTRL | Qt::Key_7);
        user.picture("compare");
        user.rest();
        VERIFY_CONTAINS(user.words("answer").toStdString(), "“Leaner fabric” wins");

        Workspace& workspace = user.window().workspace();
        const ObjectId hall = test::idAt(user.plan(), "sites/Abilene/halls/Hall 5");
        user.press(Qt::CTRL | Qt::Key_1);
        workspace.select({hall});
        user.press(Qt::Key_Z);
        user.picture("hall");
        QCOMPARE(workspace.scope(), hall);

        user.press(Qt::CTRL | Qt::Key_2);
        user.press(Qt::Key_A);
        Tutorial::waitFor([&] { return AirWatch::of(workspace).layer() && !AirWatch::of(workspace).progress(); },
                          "the air");
        user.picture("space");
        QCOMPARE(AirWatch::of(workspace).focus(), hall);
        QCOMPARE(std::ranges::count(AirWatch::of(workspace).findings(), Severity::Error, &Finding::severity), 0);
    }
};

RACKATLAS_TEST(TourTest)
#include "tour_test.moc"
