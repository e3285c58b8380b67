#include "core/editing/money_edits.h"
#include "tests/support/plans.h"
#include "tests/widgets/inspector/inspector_desk.h"
#include "widgets/dialogs/currency_dialog.h"
#include "widgets/hardware/entry_words.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/typed_date.h"
#include "widgets/panels/finding_actions.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QDialog>
#include <QPushButton>

using namespace rackatlas;
using test::InspectorDesk;

class MoneyInspectorTest : public QObject {
    Q_OBJECT

    static void pick(InspectorDesk& desk, const QString& key, const QString& label)
    {
        auto* box = desk.find<QComboBox>("field:" + key);
        box->setFocus();
        emit box->activated(box->findText(label));
        desk.settle();
    }

    static void inEuros(InspectorDesk& desk)
    {
        desk.document.apply("Euros", withCurrency(desk.document.plan(), Currency{1}, 0.5, TypedAmounts::Convert));
        desk.settle();
    }

    static void act(InspectorDesk& desk, std::string_view code)
    {
        const std::shared_ptr<const Results> results = desk.document.results();
        const auto found = std::ranges::find(results->findings, code, &Finding::code);
        QVERIFY(found != results->findings.end());
        actOn(desk.workspace, *results, *found);
        desk.settle();
    }

private slots:
    void cleanup() { setUiCurrency({}); }

    void datesTakeTheUsualSpellings()
    {
        for (const char* typed : {"2027-07", "2027-7", "7/2027", "07.2027", "Jul 2027", "july 2027", "Jul. 2027",
                                  "2027 Jul", "Q3 2027", "2027Q3", "H2 2027", " 2027-07-15 "})
            QCOMPARE(typedDate(typed).spelt(), "2027-07");
        for (const char* typed : {"2027", "13/2027", "Q5 2027", "Q0 2027", "Ju 2027", "7/27", "soon", "2027-02-30"})
            VERIFY_REFUSED(typedDate(typed), "is not a month");
        VERIFY_REFUSED(typedDate("6/1850"), "from 1900 to 2199");
    }

    void anEmptyCandidateShowsItsPowerPrice()
    {
        InspectorDesk desk;
        const QString price = desk.hint("electricity_per_kwh");
        QVERIFY(price.toDouble() > 0);
        desk.document.apply("Empty", withChanged<Site>(desk.document.plan(), desk.north, [](Site& site) {
                                site.halls.clear();
                                site.candidate = true;
                            }));
        desk.settle();
        QCOMPARE(desk.hint("electricity_per_kwh"), price);
    }

    void manyRowsTakeOneDeliveryInOneStep()
    {
        InspectorDesk desk;
        std::vector<ObjectId> rows;
        for (const Shared<Row>& row : desk.site().halls.front()->rows)
            rows.push_back(row->uid);
        QVERIFY(rows.size() > 1);
        desk.workspace.select(rows);
        desk.type("delivery", "whenever");
        QVERIFY(desk.words("refusal:delivery").startsWith("\"whenever\" is not a month"));
        desk.type("delivery", "Jun 2027");
        QCOMPARE(desk.edit("delivery")->text(), "2027-06");
        QCOMPARE(desk.document.history().count(), 1);
        for (const Shared<Row>& row : desk.site().halls.front()->rows)
            QVERIFY(row->delivery == (YearMonth{2027, 6}));
    }

    void unsetDatesReadWhatTheRolloutGives()
    {
        InspectorDesk desk;
        QCOMPARE(desk.words("goesLive"), "Live from the plan's start.");
        QCOMPARE(desk.hint("construction_months"), "24");
        desk.set(desk.north, "power_ready", std::string("2027-09"));
        QCOMPARE(desk.hint("delivery"), "2027-09");
        desk.workspace.select({desk.hall});
        QCOMPARE(desk.hint("ready"), "2027-09");
        desk.set(desk.north, "delivery", std::string("2027-06"));
        QCOMPARE(desk.hint("delivery"), "2027-06");
        QCOMPARE(desk.words("goesLive"), "Goes live 2027-09; 16 racks wait up to 3 months for power.");
        desk.workspace.select({});
        QCOMPARE(desk.hint("finance/start"), "2027-06");

        act(desk, "racks-before-power");
        QCOMPARE(desk.words("goesLive"), "Goes live 2027-09.");
        desk.undo();
        QVERIFY(desk.site().delivery == (YearMonth{2027, 6}));
    }

    void anUnsetQuoteReadsItsEstimate()
    {
        InspectorDesk desk;
        desk.ask(desk.north, "quotes/network");
        desk.type("quotes/compute", "$80M");
        desk.type("quotes/network", "15M");
        desk.type("quotes/storage", "5M");
        desk.set(desk.north, "tenure", std::string("colocated"));
        QCOMPARE(desk.hint("quotes/maintenance_per_year"), "2M"); // 2% of 100M
        QCOMPARE(desk.hint("quotes/insurance_per_year"), "400,000");
        QCOMPARE(desk.find("section:Quotes for CapEx")->findChild<QLabel*>()->text(), "3 typed");
    }

    void theFormFollowsTheTenureAndKeepsTheCursor()
    {
        InspectorDesk desk;
        desk.set(planId, "finance/rent_per_gpu_hour", 4.0);
        QVERIFY(desk.edit("grid_mw")->isVisible());
        pick(desk, "tenure", "Rented, spot");
        QVERIFY(desk.find("field:tenure")->hasFocus());
        QVERIFY(desk.edit("spot_per_gpu_hour")->isVisible());
        QCOMPARE(desk.hint("spot_per_gpu_hour"), "2"); // half the on-demand rent
        QVERIFY(!desk.edit("grid_mw")->isVisible());
        desk.ask(desk.north, "quotes/link_setup");
        QVERIFY(!desk.edit("quotes/compute")->isVisible());
        desk.undo();
        QVERIFY(desk.edit("quotes/compute")->isVisible());
    }

    void everyNewFieldCanBeAskedFor()
    {
        InspectorDesk desk;
        inEuros(desk);
        desk.set(planId, "finance/tax_rate", 0.2);
        desk.set(planId, "finance/debt_share", 0.5);
        const auto askAll = [&](ObjectId id, int since) {
            const Plan plan = desk.document.plan();
            const Crumb object = locate(plan, id).last();
            for (const Field& field : object.schema->fields) {
                if (field.since < since || (field.appliesTo && !field.appliesTo(object.object)))
                    continue;
                desk.ask(id, field.key);
                const QWidget* focused = desk.window.focusWidget();
                QCOMPARE(focused->objectName(), "field:" + qt(std::string(field.key)));
                QVERIFY2(!focused->visibleRegion().isEmpty(), qPrintable(focused->objectName()));
            }
        };
        for (const ObjectId id : {planId, desk.north, desk.hall, desk.row, desk.link})
            askAll(id, 4);
        desk.document.apply("Offer", addOffer(desk.document.plan(), desk.north).plan);
        askAll(desk.site().offers.front()->uid, 1);
        for (const char* tenure : {"colocated", "reserved"}) {
            desk.set(desk.north, "tenure", std::string(tenure));
            askAll(desk.north, 4);
        }
    }

    void aRangeHasItsEndsSideBySide()
    {
        InspectorDesk desk;
        const QString low = "finance/ranges/power_price/low";
        const QString high = "finance/ranges/power_price/high";
        desk.ask(planId, low.toStdString());
        QCOMPARE(desk.edit(low)->mapTo(&desk.panel, QPoint()).y(), desk.edit(high)->mapTo(&desk.panel, QPoint()).y());
        QCOMPARE(desk.hint(high), "40");
        desk.type(high, "60");
        QCOMPARE(desk.document.plan().finance.ranges.at(static_cast<std::size_t>(Uncertain::PowerPrice)).high, 0.6);
        desk.type(low, "10");
        QCOMPARE(desk.words("refusal:" + low), "10% is outside the limits, −90% to 0%.");
    }

    void anotherCurrencyAsksForItsRateAndIsOneStep()
    {
        InspectorDesk desk;
        desk.set(desk.north, "land_cost", 2e6);
        desk.workspace.select({});
        pick(desk, "finance/currency", "Euro");
        QVERIFY(!desk.document.plan().finance.currency);
        QVERIFY(!desk.find("currency:change")->isEnabled());
        desk.find<QLineEdit>("currency:rate")->setText("0");
        QVERIFY(desk.words("currency:note").startsWith("0 is outside the limits"));
        desk.find<QLineEdit>("currency:rate")->setText("0.9");
        QVERIFY(desk.words("currency:note").contains("from $2,000,000 to €1,800,000"));
        desk.click("currency:change");
        QCOMPARE(desk.site().quotes.land->si, 1.8e6);

        desk.workspace.select({desk.north});
        const auto unit = [&] { return dynamic_cast<UnitEdit*>(desk.edit("electricity_per_kwh"))->unit(); };
        QCOMPARE(unit(), "€/kWh");
        desk.undo();
        QCOMPARE(unit(), "$/kWh");
        QCOMPARE(desk.edit("land_cost")->text(), "2,000,000");
    }

    void aNewRateLeavesTypedAmountsAlone()
    {
        InspectorDesk desk;
        inEuros(desk);
        desk.set(desk.north, "land_cost", 2e6);
        askForCurrency(desk.workspace, Currency{1}, &desk.window);
        QCOMPARE(desk.find<QLineEdit>("currency:rate")->text(), "0.5");
        desk.find<QLineEdit>("currency:rate")->setText("0.6");
        desk.click("currency:change");
        QCOMPARE(desk.document.plan().finance.exchangeRate, 0.6);
        QCOMPARE(desk.site().quotes.land->si, 2e6);
    }

    void theLabelsOfMoneyFitTheirRoom()
    {
        const InspectorDesk desk;
        QStringList clipped;
        for (const Schema* schema : {&Plan::schema(), &Site::schema(), &Hall::schema(), &Offer::schema()})
            for (const Field& field : schema->fields)
                if (field.since == 4 && !field.key.starts_with("finance/ranges/") &&
                    widthOf(field.label, fontFor(TextStyle::Body)) > 110)
                    clipped << field.label;
        QCOMPARE(clipped.join(", "), "");
    }

    void typedPricesAreInThePlansCurrencyAndTheCatalogueInDollars()
    {
        InspectorDesk desk;
        inEuros(desk);
        desk.type("electricity_per_kwh", "€120/MWh");
        COMPARE_NEAR(desk.site().electricityPrice->si * 3.6e6, 0.12, 1e-12);
        desk.type("electricity_per_kwh", "$0.1");
        QCOMPARE(desk.words("refusal:electricity_per_kwh"), "This amount is in €, not in dollars.");
        desk.type("electricity_per_kwh", "11 EUR");
        QCOMPARE(desk.words("refusal:electricity_per_kwh"), "€11/kWh is outside the limits, €0/kWh to €10/kWh.");
        desk.set(planId, "finance/exchange_rate", 150.0);
        desk.type("electricity_per_kwh", "11");
        QVERIFY(!desk.find("refusal:electricity_per_kwh")->isVisible());

        const Catalog& catalog = desk.document.plan().catalog;
        const RackType& type = entry(catalog.rackTypes, "gb300-nvl72");
        QVERIFY(factsOf({&RackType::schema(), &type}, catalog).contains("US$"));
        desk.workspace.select({type.uid});
        QCOMPARE(dynamic_cast<UnitEdit*>(desk.edit("price"))->unit(), "US$");
    }

    void findingsLeadToThePlansFields()
    {
        InspectorDesk desk;
        desk.set(planId, "finance/currency", std::string("EUR"));
        act(desk, "exchange-rate");
        QVERIFY(desk.edit("finance/exchange_rate")->hasFocus());
        desk.set(planId, "finance/start", std::string("2027-01"));
        desk.set(desk.north, "delivery", std::string("2035-01"));
        act(desk, "after-horizon");
        QVERIFY(desk.edit("finance/horizon_years")->hasFocus());
    }
};

RACKATLAS_TEST(MoneyInspectorTest)
#include "money_inspector_test.moc"
