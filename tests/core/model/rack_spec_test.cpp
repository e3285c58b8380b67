#include "core/exchange/plan_json.h"
#include "core/model/rack_spec.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace rackatlas;

namespace {

/// The rack type "r" with these members, and servers of round figures.
struct Rack {
    explicit Rack(const std::string& members)
    {
        std::string json = R"({'version': 1, 'catalog': {
            'accelerators': [{'id': 'h100-sxm', 'bf16_tflops': 1000}, {'id': 'fast', 'bf16_tflops': 2000}],
            'switches': [{'id': 'qm9700', 'ports': 64, 'port_gbps': 400}],
            'servers': [
                {'id': 'wet', 'accelerator': 'fast', 'gpus': 4, 'rack_units': 2, 'design_kw': 10, 'peak_kw': 12,
                 'liquid_share': 0.9, 'busy_share': 1, 'idle_share': 0.1, 'weight_kg': 50, 'price': 100000,
                 'max_coolant_c': 45, 'coolant_return_c': 60},
                {'id': 'cool', 'rack_units': 1, 'design_kw': 1, 'liquid_share': 1, 'max_coolant_c': 30},
                {'id': 'dry', 'gpus': 8, 'rack_units': 4, 'design_kw': 5, 'price': 50000},
                {'id': 'slow', 'design_kw': 10, 'busy_share': 0.5},
                {'id': 'unpriced', 'gpus': 1, 'design_kw': 1},
                {'id': 'panel', 'rack_units': 0.5}],
            'rack_types': [{'id': 'r', )" +
                           members + "}]}}";
        std::ranges::replace(json, '\'', '"');
        catalog = catalogFromJson(json);
        spec = specOf(*catalog.rackTypes[0], catalog);
        terms = termsOf(*catalog.rackTypes[0], catalog);
    }

    std::vector<double> bottoms() const
    {
        std::vector<double> all;
        for (const Mounted& mounted : elevationOf(*catalog.rackTypes[0], catalog))
            all.push_back(mounted.bottom);
        return all;
    }

    Catalog catalog;
    RackSpec spec;
    RackTerms terms;
};

constexpr const char* mixed = "'devices': [{'server': 'wet', 'count': 2}, {'server': 'dry', 'count': 2}, "
                              "{'server': 'wet'}]";

double kw(const Term<Power>& power)
{
    return *power / kilowatt;
}

} // namespace

class RackSpecTest : public QObject {
    Q_OBJECT
private slots:
    void mixedServersAddUp()
    {
        const Rack rack(mixed);
        QCOMPARE(rack.spec.gpus, 3 * 4 + 2 * 8);
        QCOMPARE(rack.spec.design / kilowatt, 40);
        QCOMPARE(rack.spec.airHeat() / kilowatt, 3 * 1.0 + 2 * 5);
        QCOMPARE(rack.spec.weight / kilogram, 180 + 3 * 50 + 2 * 4 * 15);
        QCOMPARE(siOf(rack.spec.price.value()), 8000 + 300'000 + 100'000);
        QCOMPARE(kw(rack.terms.peak), 3 * 12 + 2 * 5);
        QCOMPARE(kw(rack.terms.busy), 30 + 0.8 * 10);
        QCOMPARE(kw(rack.terms.idle), 0.1 * 30 + 0.2 * 10);
        QCOMPARE(*rack.terms.liquidShare, 27.0 / 40);
        QCOMPARE(rack.terms.weight.si(), siOf(rack.spec.weight));
        QCOMPARE(rack.terms.price.si(), siOf(rack.spec.price.value()));
    }

    void eachKindOfGpuIsCountedAndTheCommonestSetsTheRails()
    {
        const Rack rack(mixed);
        QCOMPARE(rack.terms.chips.size(), 2U);
        QCOMPARE(rack.terms.chips[0].accelerator->listing.id, "fast");
        QCOMPARE(*rack.terms.chips[0].count, 12);
        QCOMPARE(*rack.terms.chips[1].count, 16);
        QCOMPARE(*rack.terms.gpusPerNode, 8);
    }

    void theRacksOwnFiguresOverrideItsDevices()
    {
        const Rack rack(std::string(mixed) + ", 'gpus': 20, 'design_kw': 20, 'price': 7, 'weight_kg': 9");
        QVERIFY(rack.spec.gpus == 20 && *rack.terms.gpus == 20 && rack.terms.chips.size() == 1);
        QVERIFY(rack.spec.design == 20 * kilowatt && kw(rack.terms.design) == 20 && kw(rack.terms.peak) == 20);
        QVERIFY(siOf(rack.spec.price.value()) == 7 && rack.terms.price.si() == 7);
        QVERIFY(rack.spec.weight == 9 * kilogram && *rack.terms.weight == 9 * kilogram);
        QCOMPARE(kw(rack.terms.busy), 20 * 38.0 / 40);
        QCOMPARE(rack.spec.liquidShare, *rack.terms.liquidShare);
    }

    void aCapLimitsWhatIsAboveIt()
    {
        const Rack loose(std::string(mixed) + ", 'power_cap_kw': 42");
        QVERIFY(kw(loose.terms.design) == 40 && kw(loose.terms.peak) == 42);
        const Rack tight(std::string(mixed) + ", 'power_cap_kw': 30");
        QVERIFY(tight.spec.design == 30 * kilowatt && kw(tight.terms.design) == 30);
        QVERIFY(kw(tight.terms.peak) == 30 && kw(tight.terms.busy) == 30);
        QCOMPARE(kw(tight.terms.idle), 5);
    }

    void idleDrawNeverPassesBusyDraw()
    {
        const Rack rack("'devices': [{'server': 'slow'}], 'idle_share': 0.8");
        QCOMPARE(kw(rack.terms.busy), 5);
        QCOMPARE(kw(rack.terms.idle), 5);
        VERIFY_REFUSED(Rack("'devices': [{'server': 'dry'}], 'idle_share': 0.9"), "is above the busy draw");
    }

    void theCoolestNeedSetsTheCoolant()
    {
        const Rack rack("'devices': [{'server': 'wet'}, {'server': 'cool'}]");
        QVERIFY(*rack.terms.warmestSupply == entry(rack.catalog.servers, "cool").draw.warmestSupply);
        QVERIFY(*rack.terms.coolantReturn == entry(rack.catalog.servers, "wet").draw.coolantReturn);
        QVERIFY(!Rack("'devices': [{'server': 'dry'}]").terms.warmestSupply.step);
    }

    void gpusWithoutAPriceLeaveTheRackWithoutOne()
    {
        QVERIFY(!Rack("'devices': [{'server': 'dry'}, {'server': 'unpriced'}]").spec.price);
        QVERIFY(Rack("'devices': [{'server': 'dry'}, {'server': 'panel'}]").spec.price);
    }

    void anEmptyCabinetIsItsFrame()
    {
        const Rack rack("'rack_units': 42, 'cabinet_kg': 100");
        QVERIFY(rack.spec.gpus == 0 && rack.spec.design == Power{} && rack.spec.weight == 100 * kilogram);
        QVERIFY(kw(rack.terms.busy) == 0 && rack.bottoms().empty());
    }

    void devicesStackAndNeverOverlap()
    {
        QCOMPARE(Rack(mixed).bottoms(), std::vector<double>({0, 2, 4, 8, 12}));
        QCOMPARE(Rack("'devices': [{'server': 'panel'}, {'server': 'dry', 'unit': 10}, {'server': 'panel', 'unit': 11, "
                      "'count': 2}], 'rack_units': 12")
                     .bottoms(),
                 std::vector<double>({0, 9, 13, 13.5}));
    }
};

RACKATLAS_TEST(RackSpecTest)
#include "rack_spec_test.moc"
