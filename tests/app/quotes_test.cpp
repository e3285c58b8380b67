#include "core/editing/money_edits.h"
#include "tests/app/planner.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/panels/explanation_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace rackatlas;
using test::Planner;

/// A planner who brings quotes, colocation offers and a discount rate.
class QuotesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Planner> m_planner;
    QTemporaryDir m_folder;

    const Site& site() { return *m_planner->plan().sites.at(0); }
    void select(ObjectId id) { m_planner->window().workspace().select({id}); }

    void enter(const QString& key, const QString& text)
    {
        m_planner->scrollAndClick("field:" + key);
        m_planner->retype(text);
    }

    void addOffer(const QString& name, const QString& rent)
    {
        m_planner->scrollAndClick("offers:add");
        m_planner->retype(name);
        enter("price_per_kw_month", rent);
    }

    void changeToEuros()
    {
        const auto choose = [this] {
            m_planner->widget("field:finance/currency").setFocus();
            m_planner->press(Qt::Key_E);
            Planner::waitFor([] { return !QApplication::activeModalWidget(); }, "the dialog to close");
        };
        m_planner->answering(choose, {[](QDialog& dialog) {
                                 auto* rate = dialog.findChild<QLineEdit*>("currency:rate");
                                 QTest::keyClicks(rate, "0.8");
                                 QTest::keyClick(rate, Qt::Key_Return);
                             }});
        m_planner->settle();
    }

private slots:
    void init()
    {
        m_planner = std::make_unique<Planner>();
        m_planner->click("newPlan");
        m_planner->document().reset({test::planOfSite(test::hallJson("air", 40))});
        select(site().uid);
    }

    void cleanup() { m_planner.reset(); }

    void whatIsEnteredCanBeUndoneSavedAndReopened()
    {
        Planner& planner = *m_planner;
        const Plan first = planner.plan();
        m_planner->scrollAndClick("section:Quotes for CapEx");
        enter("quotes/compute", "25M");
        m_planner->scrollAndClick("section:Dates");
        enter("delivery", "Q3 2027");
        m_planner->scrollAndClick("section:Colocation offers");
        addOffer("North", "170");
        addOffer("South", "150");
        m_planner->scrollAndClick("field:chosen");
        planner.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        m_planner->retype("8");
        changeToEuros();

        const Plan last = planner.plan();
        QCOMPARE(last.finance.discountRate, 0.08);
        QCOMPARE(site().quotes.compute->si, 20e6);
        QVERIFY(site().delivery == (YearMonth{2027, 7}));
        QCOMPARE(site().contract()->name, "South");
        COMPARE_NEAR(site().contract()->price->si / unit::perKWMonth.si, 120, 1e-9);
        QVERIFY(planner.figure("capex").startsWith("€"));

        const int steps = planner.document().history().count();
        QCOMPARE(steps, 11);
        for (int step = 0; step < steps; ++step)
            planner.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(planner.plan() == first);
        QVERIFY(planner.figure("capex").startsWith("$"));
        for (int step = 0; step < steps; ++step)
            planner.press(Qt::CTRL | Qt::Key_Y);

        const QString path = m_folder.filePath("quotes.rackatlas");
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_S); }, {Planner::typePath(path)});
        planner.document().reset({first});
        planner.answering([&] { planner.press(Qt::CTRL | Qt::Key_O); }, {Planner::typePath(path)});
        planner.settle();
        QVERIFY(planner.plan() == last);
    }

    void deletingTheOfferInForceSaysWhatTheSitePaysNow()
    {
        Planner& planner = *m_planner;
        m_planner->scrollAndClick("section:Colocation offers");
        addOffer("North", "170");
        addOffer("South", "150");
        m_planner->scrollAndClick("field:chosen");
        planner.canvas().setFocus();
        planner.press(Qt::Key_Delete);
        QCOMPARE(planner.status(), "A now pays by “North”.");
    }

    void anOffersEffectiveCostExplainsItselfAndFollowsEdits()
    {
        m_planner->scrollAndClick("section:Colocation offers");
        addOffer("North", "170");
        m_planner->scrollAndClick("result:effective_cost");
        const auto card = [this] { return m_planner->widget<ExplanationPanel>("explanation").plainText(); };
        const QString before = card();
        QVERIFY2(before.contains("Power over those years, discounted"), qPrintable(before));
        enter("price_per_kw_month", "200");
        QVERIFY(card() != before);
        m_planner->click("toSite");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, card());
    }

    void aPastedSiteKeepsTheWorthOfItsQuotes()
    {
        Planner& planner = *m_planner;
        m_planner->scrollAndClick("section:Quotes for CapEx");
        enter("quotes/compute", "25M");
        planner.canvas().setFocus();
        planner.press(Qt::CTRL | Qt::Key_C);
        planner.document().reset({withCurrency({}, Currency{1}, 0.8, TypedAmounts::Keep)});
        planner.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(site().quotes.compute->si, 20e6);
    }
};

RACKATLAS_TEST(QuotesTest)
#include "quotes_test.moc"
