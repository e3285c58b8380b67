#include "core/editing/clipboard.h"
#include "core/editing/money_edits.h"
#include "core/studies/offers.h"
#include "tests/widgets/inspector/inspector_desk.h"
#include "widgets/panels/outline_model.h"
#include "widgets/theme/words.h"

#include <QAbstractButton>

using namespace rackatlas;
using test::InspectorDesk;

class OffersInspectorTest : public QObject {
    Q_OBJECT

    /// It stays selected.
    static ObjectId add(InspectorDesk& desk, const QString& name, const QString& rent)
    {
        desk.click("offers:add");
        desk.type("name", name);
        desk.type("price_per_kw_month", rent);
        return desk.site().offers.back()->uid;
    }

private slots:
    void anOfferCostsNothingUntilItIsUsed()
    {
        InspectorDesk desk;
        const auto rent = [&] { return desk.document.results()->totals.running.colocation.si(); };
        add(desk, "Cheap", "100");
        QCOMPARE(rent(), 0);
        QVERIFY(desk.words("offer:state").startsWith("Not in force"));
        desk.click("field:chosen");
        QCOMPARE(desk.site().heldAs(), Tenure::Colocated);
        const double kilowatts = desk.document.results()->site(desk.north)->ownDesign.si() / 1000;
        COMPARE_NEAR(rent(), kilowatts * 100 * 12, 1);
        desk.undo();
        QCOMPARE(desk.site().heldAs(), Tenure::Greenfield);
    }

    void linesShowEachRentAndWhichIsInForce()
    {
        InspectorDesk desk;
        desk.set(desk.north, "tenure", std::string("colocated"));
        QVERIFY(desk.find("offers:add")->isVisible());
        add(desk, "A", "170");
        const ObjectId second = add(desk, "B", "150");
        desk.click("toSite");
        QCOMPARE(desk.find("offers:0")->accessibleDescription(), "In force · 10 years · +3% a year, $170/kW-month");
        desk.click("offers:1:use");
        QCOMPARE(desk.site().contract()->uid, second);
        QCOMPARE(desk.find("offers:0")->accessibleDescription(), "10 years · +3% a year, $170/kW-month");
        desk.click("offers:1");
        QVERIFY(desk.workspace.isSelected(second));
    }

    void aLevelRentWithoutFitOutIsItsOwnEffectiveRent()
    {
        InspectorDesk desk;
        add(desk, "Level", "120");
        QVERIFY(desk.hint("billed_pue").toDouble() > 1);
        QCOMPARE(desk.hint("start"), "At the start");
        desk.type("escalator", "0");
        desk.type("fit_out_cost", "0");
        QCOMPARE(desk.find<QAbstractButton>("result:effective_rent")->text(), "$120/kW-month");
    }

    void commitmentStepsAreAddedDatedAndRemoved()
    {
        InspectorDesk desk;
        add(desk, "Stepped", "150");
        desk.type("start", "Q2 2027");
        desk.click("section:Commitment steps");
        desk.click("steps:add");
        const auto steps = [&] { return desk.site().offers.front()->steps; };
        QCOMPARE(steps().at(0).from.spelt(), "2028-04");
        desk.type("kw", "2.5");
        desk.type("from", "9/2028");
        QVERIFY(steps().at(0) == (OfferStep{2500 * kilowatt, {2028, 9}}));
        desk.type("from", "");
        QCOMPARE(desk.words("refusal:from"), "It needs a value.");
        QTest::keyClick(desk.edit("from"), Qt::Key_Escape);
        desk.click("steps:remove");
        QVERIFY(steps().empty());
    }

    void aTwinIsNotChosenAndRemovalGoesBackToTheSite()
    {
        InspectorDesk desk;
        const ObjectId first = add(desk, "A", "170");
        desk.click("field:chosen");
        desk.click("offer:duplicate");
        QCOMPARE(desk.words("inspector:heading"), "A 2");
        QCOMPARE(desk.site().contract()->uid, first);
        QVERIFY(!desk.site().offers.at(1)->chosen);
        desk.click("offer:remove");
        QCOMPARE(desk.site().offers.size(), 1U);
        QVERIFY(desk.workspace.isSelected(desk.north));
    }

    void aCopyOfASiteHasOffersOfItsOwn()
    {
        InspectorDesk desk;
        const ObjectId offer = add(desk, "A", "170");
        const Edited twin =
            duplicate(chooseOffer(desk.document.plan(), offer), std::array{desk.north}, test::library());
        const Offer& copy = *twin.plan.site(twin.added.front())->contract();
        QCOMPARE(copy.name, "A");
        QVERIFY(copy.uid != offer);

        OutlineModel outline(nullptr);
        outline.setPlan(twin.plan);
        QCOMPARE(outline.indexOf(copy.uid).data().toString(), "A");
        QCOMPARE(outline.indexOf(copy.uid).data(OutlineModel::figureRole).toString(), "in force");
    }

    void aCommitmentThatIsTooSmallIsReportedOnTheOffer()
    {
        InspectorDesk desk;
        add(desk, "Small", "150");
        desk.click("field:chosen");
        desk.type("committed_kw", "1 MW");
        desk.click("fix:over-commitment");
        QVERIFY(desk.edit("committed_kw")->text().toDouble() > 1);
    }

    void theEffectiveRentIsOverTheLongestTermOfAllTheOffers()
    {
        InspectorDesk desk;
        const ObjectId brief = add(desk, "Brief", "150");
        desk.set(brief, "term_years", 3.0);
        const auto inInspector = [&] { return desk.find<QAbstractButton>("result:effective_rent")->text(); };
        const QString alone = inInspector();
        desk.set(add(desk, "Long", "150"), "term_years", 20.0);
        desk.workspace.select({brief});
        QCOMPARE(inInspector(), shown(compareOffers(*desk.document.results()->site(desk.north)).front().effectiveRent));
        QVERIFY(inInspector() != alone);
    }
};

RACKATLAS_TEST(OffersInspectorTest)
#include "offers_inspector_test.moc"
