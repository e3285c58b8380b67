#include "core/editing/project_edits.h"
#include "core/editing/scenario_edits.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;

namespace {

constexpr auto euro = Currency{1};
constexpr auto third = Currency{2};

const Field& priceField()
{
    return *Site::schema().field("electricity_per_kwh");
}

double priceIn(const Plan& plan)
{
    return std::get<double>(priceField().get(plan.sites.at(0).get()));
}

Plan withPrice(const Plan& plan, double price)
{
    return withEdited(plan, plan.sites.at(0)->uid, [price](void* site) { priceField().set(site, price); });
}

/// Power costs $0.10 in the base, and $0.20 in "Dear".
Project pricedProject()
{
    const Project project{test::planOfSite(test::hallJson("air", 4) + ", 'electricity_per_kwh': 0.1")};
    return project.withScenario("Dear", withPrice(project.base, 0.2));
}

} // namespace

class ProjectEditsTest : public QObject {
    Q_OBJECT
private slots:
    void aNewCurrencyReachesAllButFrozenScenarios()
    {
        Project project = freezeScenario(addScenario(pricedProject(), "Signed"), "Signed", "2027-03-09");
        project.pins = {{project.base.sites[0]->uid, "electricity_per_kwh", 0.05, 0.5},
                        {project.base.sites[0]->uid, "grid_mw", 1, 2}};
        const Project after = withProjectCurrency(project, euro, 0.8, TypedAmounts::Convert);
        QCOMPARE(priceIn(after.base), 0.08);
        QCOMPARE(priceIn(after.plan("Dear")), 0.16);
        QVERIFY(after.plan("Signed") == project.plan("Signed"));
        QCOMPARE(*after.pins[0].high, 0.4);
        QCOMPARE(*after.pins[1].high, 2);
        QCOMPARE(priceIn(withProjectCurrency(project, euro, 0.8, TypedAmounts::Keep).plan("Dear")), 0.2);
    }

    void aRateOfItsOwnKeepsItsProportion()
    {
        Project project = withProjectCurrency(pricedProject(), euro, 0.8, TypedAmounts::Convert);
        project = project.withScenario("Weak", withCurrency(project.base, euro, 1, TypedAmounts::Keep));
        const Project after = withProjectCurrency(project, third, 0.4, TypedAmounts::Convert);
        QCOMPARE(*after.plan("Weak").finance.exchangeRate, 0.5);
        QCOMPARE(differences(after.base, after.plan("Weak")).size(), 1U);
    }

    void amountsKeepTheirWorthWhenACurrencyIsPromotedOrReverted()
    {
        Project project = pricedProject();
        const Plan inEuros = withCurrency(project.base, euro, 0.8, TypedAmounts::Convert);
        project = project.withScenario("Euros", inEuros);
        QCOMPARE(priceIn(promotedWithAmounts(project, "Euros", {}).plan("Dear")), 0.16);

        const std::vector<Difference> all = differences(project.base, inEuros);
        QVERIFY(withBaseSide(project.base, inEuros, all.front()) == project.base);
        VERIFY_REFUSED(withBaseSide(project.base, inEuros, all.back()), "first revert the currency");
    }

    void anOfferThatComesBackIsAloneInForce()
    {
        const Plan plain = pricedProject().base;
        const Edited one = addOffer(plain, plain.sites[0]->uid);
        const Edited two = addOffer(one.plan, plain.sites[0]->uid);
        const Plan base = chooseOffer(two.plan, one.added[0]);
        const Plan own = chooseOffer(base, two.added[0]);
        QVERIFY(withBaseSide(base, own, differences(base, own).front()) == base);
    }

    void onlyPlansThatWouldLoseAnEntryHoldItBack()
    {
        const EntryKey liquid{catalog_key::rackTypes, "liquid"};
        Project project = pricedProject();
        const ObjectId row = project.base.sites[0]->halls[0]->rows[0]->uid;
        project = project.with(setRacks(project.base, row, "liquid", 2, test::library()), "Dear");
        VERIFY_REFUSED(withoutEntry(project, {}, liquid), "scenario 'Dear'");
        VERIFY_REFUSED(withoutEntry(project, "Dear", liquid), "belongs to the base");

        project = freezeScenario(project, "Dear", "2027-03-09");
        project = project.with(withoutEntry(project, {}, liquid));
        QVERIFY(!entryAt(project.base.catalog, liquid).object);
        project = unfreezeScenario(project, "Dear");
        QVERIFY(entryAt(project.plan("Dear").catalog, liquid).object);
        VERIFY_REFUSED(withoutEntry(project, "Dear", liquid), "used by A");
    }

    void pinsOfWhatHasGoneMakeRoom()
    {
        Project project = pricedProject();
        project.pins.assign(mostPins, {ObjectId{9999}, "grid_mw"});
        QCOMPARE(withPinToggled(project, project.base.sites[0]->uid, priceField()).pins.size(), 1U);
    }
};

RACKATLAS_TEST(ProjectEditsTest)
#include "project_edits_test.moc"
