#include "core/editing/demand_edits.h"
#include "core/editing/list_edits.h"
#include "core/editing/network_edits.h"
#include "core/evaluation/difference_words.h"
#include "tests/widgets/inspector/inspector_desk.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/outline.h"
#include "widgets/panels/outline_model.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTreeView>

#include <QRegularExpression>

#include <cmath>

using namespace rackatlas;

namespace {

constexpr GeoPoint stockholm{59.33, 18.07};

/// North has 1,152 GPUs, about 17 ms from Stockholm.
template <typename AnyDesk>
ObjectId addTo(AnyDesk& desk, const Demand& like)
{
    desk.workspace.edit("Add", [&](const Plan& plan) { return addDemand(plan, stockholm, test::library(), like); });
    desk.settle();
    return desk.workspace.selection().at(0);
}

struct Desk : test::InspectorDesk {
    QString value(const QString& name) const { return find<QAbstractButton>(name)->text(); }
    bool shows(const QString& name) const { return find(name)->isVisible(); }
    const Demand& demand() const { return *document.plan().demands.at(0); }

    /// "label=value" for each line of a list.
    QStringList lines(const QString& list) const
    {
        QStringList found;
        for (const QAbstractButton* button : find(list)->findChildren<QAbstractButton*>())
            if (button->isVisible())
                found << button->accessibleName() + '=' + button->text();
        return found;
    }

    ExplanationPanel card{workspace, &window};
};

} // namespace

class DemandInspectorTest : public QObject {
    Q_OBJECT
private slots:
    void itSaysWhatADemandGetsAndWhyNotMore()
    {
        Desk desk;
        const ObjectId id = addTo(desk, {.gpus = 2000});
        QCOMPARE(desk.value("demand:gpus"), "2,000");
        QCOMPARE(desk.value("demand:served_gpus"), "1,152");
        QCOMPARE(desk.value("object:North"), "1,152 at " + desk.value("demand:rtt_ms"));
        QVERIFY(desk.words("finding:demand-unserved").contains("848 of its 2,000"));
        ObjectId wanted = planId;
        connect(&desk.workspace, &Workspace::siteWanted, this, [&](ObjectId demand) { wanted = demand; });
        QCOMPARE(desk.value("fix:demand-unserved"), "Find a site");
        desk.click("fix:demand-unserved");
        QVERIFY(wanted == id);

        desk.type("gpus", "1k");
        QVERIFY(!desk.shows("finding:demand-unserved"));
        desk.click("object:North");
        QVERIFY(desk.workspace.selection() == std::vector{desk.north});
    }

    void theWorkloadsValuesReadAsEstimates()
    {
        Desk desk;
        const ObjectId id = addTo(desk, {.workload = Workload::Voice});
        QCOMPARE(desk.hint("max_rtt_ms"), "50");
        QCOMPARE(desk.hint("peak_over_mean"), "1.9");
        QCOMPARE(desk.hint("peak_hour"), "13");
        QVERIFY(desk.shows("estimate:max_rtt_ms"));
        desk.set(id, "workload", std::string("training"));
        QCOMPARE(desk.hint("max_rtt_ms"), "No limit");
        QVERIFY(!desk.shows("estimate:max_rtt_ms"));
    }

    void requestsBringTheirFieldsAndEveryTileIsExplained()
    {
        Desk desk;
        addTo(desk, {});
        QVERIFY(!desk.shows("section:Requests") && !desk.shows("demand:ttft_ms"));
        desk.type("requests_per_s", "200");
        QVERIFY(desk.shows("section:Requests") && !desk.shows("field:gpus"));
        QCOMPARE(desk.hint("model/layers"), "80");
        for (const char* key : {"gpus", "served_gpus", "rtt_ms", "ttft_ms", "tpot_ms", "replica_gpus", "batch",
                                "cost_per_mtok", "api_price_per_mtok"}) {
            desk.card.hide();
            desk.click(QString("demand:") + key);
            QVERIFY2(desk.card.isVisible(), key);
            // The card has one digit more.
            const auto numberIn = [](QString words) { return words.remove(QRegularExpression("[^0-9.]")).toDouble(); };
            const double onTile = numberIn(desk.value(QString("demand:") + key));
            const double rounding = std::max(0.01 * onTile, 0.005);
            QVERIFY2(std::abs(numberIn(desk.words("explanation:value")) - onTile) <= rounding && onTile > 0, key);
        }
        desk.workspace.select({});
        desk.ask(desk.demand().uid, "output_tokens");
        QVERIFY(desk.edit("output_tokens")->hasFocus());
    }

    void countriesAreTidiedOrRefused()
    {
        Desk desk;
        desk.ask(addTo(desk, {}), "countries");
        QCOMPARE(desk.hint("countries"), "Anywhere");
        desk.type("countries", "de fr");
        QCOMPARE(desk.edit("countries")->text(), "DE, FR");
        QCOMPARE(desk.value("demand:served_gpus"), "0");
        desk.type("countries", "UK");
        QVERIFY(desk.words("refusal:countries").contains("GB"));
        QCOMPARE(desk.demand().countries, "DE, FR");
        desk.type("countries", "");
        QCOMPARE(desk.value("demand:served_gpus"), "512");
    }

    void eachSiteTakesOneMeasuredRoundTrip()
    {
        Desk desk;
        desk.workspace.edit("Hub", [](const Plan& plan) { return addHub(plan, stockholm, test::library()); });
        addTo(desk, {.workload = Workload::Finance});
        desk.click("section:Measured round trips");
        desk.click("measured_rtts:add");
        QVERIFY(desk.demand().measured.at(0).site == desk.north && desk.edit("rtt_ms")->hasFocus());
        QCOMPARE(desk.find<QComboBox>("field:site")->count(), 2);
        desk.type("rtt_ms", "4");
        QCOMPARE(desk.value("object:North"), "512 at 4.00 ms, measured");

        desk.click("measured_rtts:add");
        QVERIFY(desk.demand().measured.at(1).site == desk.south);
        QCOMPARE(desk.find<QComboBox>("field:site")->count(), 1);
        QString refusal;
        connect(&desk.workspace, &Workspace::refused, this, [&](const QString& words) { refusal = words; });
        desk.click("measured_rtts:add");
        QVERIFY(refusal.contains("every site"));
        desk.undo();
        QCOMPARE(desk.demand().measured.size(), 1U);
    }

    void severalDemandsAddUpAndChangeTogether()
    {
        Desk desk;
        const ObjectId firm = addTo(desk, {.name = "A & B", .gpus = 1000, .firm = true});
        desk.workspace.select({firm, addTo(desk, {.name = "<b>%1</b>", .gpus = 400})});
        QCOMPARE(desk.words("inspector:heading"), "2 demands");
        QCOMPARE(desk.lines("demandSummary"),
                 QStringList({"GPUs needed=1,400", "GPUs served=1,152", "GPUs unserved=248", "<b>%1</b>=248"}));
        desk.type("gpus", "100");
        QCOMPARE(desk.lines("demandSummary").first(), "GPUs needed=200");
    }

    void aSiteSaysWhomItServesAndWhatItsLossDoes()
    {
        Desk desk;
        addTo(desk, {.name = "Chat", .gpus = 1000, .maxRtt = 300 * millisecond});
        desk.workspace.select({desk.north});
        desk.click("section:Demand");
        QCOMPARE(desk.lines("siteDemand"), QStringList({"GPUs free=152", "GPUs that serve demand=1,000", "Chat=1,000",
                                                        "IF IT IS LOST=", "More GPUs unserved=1,000", "Chat=1,000"}));
        desk.set(desk.south, "undrawn_gpus", 800.0);
        QVERIFY(desk.lines("siteDemand").contains("More GPUs unserved=200"));
        desk.set(desk.south, "undrawn_gpus", 1024.0);
        desk.workspace.select({desk.lines("siteDemand").size() > 2 ? desk.north : desk.south});
        QCOMPARE(desk.lines("siteDemand").last(), "Other sites make up for it.=");
    }

    void aCandidateLeadsWithTheDateOfItsPower()
    {
        Desk desk;
        QVERIFY(!desk.shows("field:power_ready"));
        desk.set(desk.north, "candidate", true);
        QVERIFY(desk.shows("field:power_ready") && desk.words("inspector:subtitle").startsWith("Candidate"));
    }

    void thePlanReadsTheMonthAndTheRackThatPlacementTakes()
    {
        Desk desk;
        addTo(desk, {.from = YearMonth{2029, 4}});
        desk.ask(planId, "placement/by");
        QCOMPARE(desk.hint("placement/by"), "2029-04");
        QCOMPARE(desk.find<QComboBox>("field:placement/rack_type")->placeholderText(), "GB300 NVL72");
        QCOMPARE(desk.value("result:coverage/free_gpus"), "640");
    }

    void theOutlineMarksWhatIsUnservedAndFoldsItsHeadings()
    {
        test::Desk<Outline> desk({220, 500});
        auto* tree = desk.find<QTreeView>("outline:tree");
        const auto lineOf = [&](ObjectId id) { return qobject_cast<OutlineModel*>(tree->model())->indexOf(id); };
        const ObjectId id = addTo(desk, {.gpus = 2000});
        QCOMPARE(lineOf(id).parent().data().toString(), "DEMAND");
        QCOMPARE(lineOf(id).data(OutlineModel::figureRole).toString(), "2,000 GPUs");
        QVERIFY(lineOf(id).data(OutlineModel::unservedRole).toBool());
        desk.set(id, "gpus", 1000.0);
        QVERIFY(!lineOf(id).data(OutlineModel::unservedRole).toBool());
        desk.set(desk.south, "candidate", true);
        QCOMPARE(lineOf(desk.south).data(OutlineModel::figureRole).toString(), "candidate");

        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(lineOf(desk.north).parent()).center());
        addTo(desk, {});
        QVERIFY(!tree->isExpanded(lineOf(desk.north).parent()));
        desk.workspace.select({desk.north});
        QVERIFY(tree->isExpanded(lineOf(desk.north).parent()));
    }

    void aScenariosChangesToDemandAreInWords()
    {
        Desk desk;
        const Plan empty = desk.document.plan();
        const ObjectId id = addTo(desk, {.gpus = 900});
        const Plan base = desk.document.plan();
        const auto after = [](const Plan& from, const Plan& to) {
            return inWords(differences(from, to).at(0), {from}, {to}, {}).after;
        };
        QCOMPARE(after(empty, base), "900 GPUs");
        QCOMPARE(after(base, addListItem(base, id, *Demand::schema().list("measured_rtts"), {})), "North, 17 ms");
        QVERIFY(after(base, desk.with(id, "lat", 50.0)).starts_with("50."));
    }
};

RACKATLAS_TEST(DemandInspectorTest)

#include "demand_inspector_test.moc"
