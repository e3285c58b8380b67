#include "tests/app/planner.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/fit/fit_window.h"
#include "widgets/panels/explanation_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

using namespace rackatlas;

namespace {

/// At the "Will it fit?" window, whose events enter at its own handle.
struct Engineer : test::Planner {
    FitWindow& fit() { return widget<FitWindow>("fit"); }
    Hall oldHall() { return *follow(plan(), "sites/Slough/halls/Old hall").trail.as<Hall>(); }

    void await()
    {
        settle();
        fit().activateWindow();
        settleUntil([this] { return fit().isSettled() && fit().isActiveWindow(); });
    }

    void clickInFit(const QString& name)
    {
        const QWidget* target = fit().findChild<QWidget*>(name);
        if (!target || !target->isVisible())
            throw std::runtime_error("the window has no " + name.toStdString());
        QTest::mouseClick(fit().windowHandle(), Qt::LeftButton, {}, target->mapTo(&fit(), target->rect().center()));
        settle();
    }

    void typeInFit(const QString& name, const QString& typed)
    {
        clickInFit(name);
        QTest::keyClick(fit().windowHandle(), Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : typed)
            QTest::keyClick(fit().windowHandle(), letter.toLatin1());
        QTest::keyClick(fit().windowHandle(), Qt::Key_Return);
        await();
    }
};

} // namespace

class WillItFitTest : public QObject {
    Q_OBJECT
private slots:
    void worksBesideAnUnknownLimitAreNoTotal()
    {
        const Plan plan = test::planOfSite(
            test::hallJson("air", 1, "'existing': true, 'width_m': 40, 'depth_m': 25, 'it_capacity_kw': 50") +
            test::computeAlone);
        const FitAnswer answer = answerTo({plan, test::idAt(plan, "sites/A/halls/H"), "air", 4}, test::library());
        QVERIFY2(worksInWords(answer).contains("and there may be more"), qPrintable(worksInWords(answer)));
    }

    void theAnswerSaysWhatItTakesOnTrust()
    {
        const auto caveatsWith = [](const std::string& site) {
            const Plan plan = test::planOfSite(test::hallJson("air", 1, test::oldHall) + test::computeAlone + site);
            const FitAnswer answer = answerTo({plan, test::idAt(plan, "sites/A/halls/H"), "air", 4}, test::library());
            return plainTextOf(answer).contains(caveatsInWords(answer)) ? caveatsInWords(answer) : "not copied";
        };
        QCOMPARE(caveatsWith(", 'fixed_pue': 1.5"),
                 "No grid connection is given for A, so its peak of 150 kW with these racks is not checked.");
        QVERIFY(caveatsWith(", 'grid_mw': 5").startsWith("The PUE of 1."));
        QCOMPARE(caveatsWith(", 'grid_mw': 5, 'fixed_pue': 1.5"), "");
    }

    void theExampleAnswersExplainsAndAddsTheWorks()
    {
        Engineer engineer;
        engineer.click("example:retrofit");
        engineer.await();
        QCOMPARE(engineer.words("fit:verdict"), "No");
        QVERIFY(engineer.words("fit:today").startsWith("Old hall takes none of the 8 racks of GB300 NVL72 today"));
        QVERIFY(engineer.words("fit:works").endsWith("After them all 8 fit."));

        engineer.clickInFit("fit:copy");
        QVERIFY(QApplication::clipboard()->text().contains("Rack feed: 142 of 11.1 kW; racks allowed: 0; Feed 8"));
        engineer.clickInFit("fit:cost:rack_feed");
        QVERIFY(engineer.fit().findChild<ExplanationPanel*>()->plainText().contains("Positions = 8"));
        engineer.clickInFit("explanation:close");
        engineer.clickInFit("fit:limit:rack_feed");
        engineer.clickInFit("explanation:other");
        QVERIFY(engineer.fit().findChild<ExplanationPanel*>()->plainText().contains("Breaker = 16 A"));
        engineer.clickInFit("explanation:close");

        const double racks = *engineer.document().results()->totals.racks;
        engineer.clickInFit("fit:addAll");
        QCOMPARE(engineer.document().history().count(), 1);
        QCOMPARE(*engineer.document().results()->totals.racks, racks + 8);
        QVERIFY(!engineer.oldHall().works.empty());
        QCOMPARE(std::ranges::count(engineer.document().results()->findings, Severity::Error, &Finding::severity), 0);
        QVERIFY(engineer.status().startsWith("Added 8 racks of GB300 NVL72, with works for about $"));
    }

    void countsAndTotalsExplainThemselvesByMouseAndKeys()
    {
        Engineer engineer;
        engineer.click("example:retrofit");
        engineer.await();
        const auto card = [&] { return engineer.fit().findChild<ExplanationPanel*>()->plainText(); };
        const auto press = [&](Qt::Key key) { QTest::keyClick(engineer.fit().windowHandle(), key); };
        engineer.clickInFit("fit:allowed:rack_feed");
        QVERIFY(card().startsWith("Racks allowed\n0\n"));
        press(Qt::Key_Escape);
        engineer.widget("fit:limit:rack_feed").setFocus();
        press(Qt::Key_Tab);
        press(Qt::Key_Return);
        QVERIFY(card().startsWith("Racks allowed\n0\n"));
        press(Qt::Key_Escape);
        QVERIFY(engineer.widget("fit:allowed:rack_feed").hasFocus());

        engineer.clickInFit("fit:works");
        const QString total = card();
        QVERIFY(total.startsWith("Estimated cost of all the works"));
        QVERIFY2(total.contains("(Rack feed) = $352"), qPrintable(total)); // 8 × ($4,000 + 160 kW × $250)
        press(Qt::Key_Escape);
        engineer.widget("fit:total").setFocus();
        press(Qt::Key_Space);
        QCOMPARE(card(), total);
        press(Qt::Key_Escape);
        press(Qt::Key_Tab);
        press(Qt::Key_Space);
        QVERIFY(card().contains("÷ Racks asked about"));
    }

    void anUnknownRatingIsTypedThereAndUndone()
    {
        Engineer engineer;
        engineer.window().open("example:retrofit");
        const ObjectId hall = engineer.oldHall().uid;
        engineer.document().apply("Forget",
                                  withChanged<Hall>(engineer.plan(), hall, [](Hall& it) { it.floorRating.reset(); }));
        engineer.window().workspace().setRackType("one-a100");
        engineer.window().workspace().select({hall});
        engineer.settle();
        engineer.click("willItFit");
        engineer.await();
        QCOMPARE(engineer.words("fit:verdict"), "Unknown");
        QVERIFY(engineer.words("fit:today").endsWith("Unknown: floor load."));

        engineer.typeInFit("field:floor_kg_per_m2", "-1");
        QVERIFY(!engineer.oldHall().floorRating);
        engineer.typeInFit("field:floor_kg_per_m2", "900");
        QCOMPARE(engineer.words("fit:verdict"), "Yes");
        QTest::keyClick(engineer.fit().windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        engineer.await();
        QCOMPARE(engineer.words("fit:verdict"), "Unknown");

        engineer.typeInFit("fit:count", "400");
        QCOMPARE(engineer.words("fit:verdict"), "No");
        engineer.clickInFit("fit:addRacks");
        QVERIFY(engineer.oldHall().works.empty());
        QCOMPARE(engineer.status(), "Added 400 racks of 1 × DGX A100.");
    }

    void racksAddedWithoutWorksAreTheOnesTooMany()
    {
        Engineer engineer;
        engineer.click("example:retrofit");
        engineer.await();
        engineer.clickInFit("fit:addRacks");
        QVERIFY(engineer.widget("limit:liquid").accessibleDescription().contains(", 8 too many"));
    }

    void withNoHallItSaysWhatToDo()
    {
        Engineer engineer;
        engineer.click("newPlan");
        engineer.press(Qt::Key_W);
        QCOMPARE(engineer.words("fit:today"), "There is no hall to ask about yet.");
        QVERIFY(engineer.widget("fit:addHall").isEnabled());
        QVERIFY(!engineer.widget("fit:addAll").isEnabled());
    }
};

RACKATLAS_TEST(WillItFitTest)
#include "will_it_fit_test.moc"
