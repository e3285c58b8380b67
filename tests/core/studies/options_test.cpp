#include "core/editing/money_edits.h"
#include "core/evaluation/evaluator.h"
#include "core/studies/offers.h"
#include "core/studies/options.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

constexpr const char* flatRents =
    "'discount_rate': 0, 'residual_share': 0, 'facility_life_years': 10, 'rent_change': 0, "
    "'rent_per_gpu_hour': 2, 'reserved_per_gpu_hour': 1, 'spot_per_gpu_hour': 0.1, 'spot_lost_share': 0.5";

OptionStudy studyOf(const std::shared_ptr<const Results>& results)
{
    return studyOptions(*results, planId).value_or(OptionStudy());
}

const CostOption& optionIn(const OptionStudy& study, OptionKind kind)
{
    return *std::ranges::find(study.options, kind, &CostOption::kind);
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT
private slots:
    void ownAndRentCompareAsByHand()
    {
        const OptionStudy study = studyOf(plainMegawatt("", flatRents));
        QCOMPARE(study.options.size(), 5U);
        QCOMPARE(study.options[study.owning].tco.si(), 25e6 + 5 * plainEnergy);
        QVERIFY(study.options[study.cheapest].kind == OptionKind::Spot);

        const CostOption& onDemand = optionIn(study, OptionKind::OnDemand);
        QCOMPARE(onDemand.tco.si(), 10 * plainHours);
        QCOMPARE(*onDemand.levelizedCost * hour / dollar, 2.0);
        QCOMPARE(*onDemand.breakEven, (25e6 + 5 * 219'000) / (10 * plainHours - 5 * 766'500));
        // Owning saves $852,275 a month, which makes up for $30M in 35.2 months.
        QCOMPARE(*onDemand.crossover / month, 36.0);
    }

    void withoutABreakEvenOrACrossoverThereAreWords()
    {
        const OptionStudy study = studyOf(plainMegawatt("", flatRents));
        const CostOption& spot = optionIn(study, OptionKind::Spot);
        QVERIFY(!spot.breakEven.hasValue() && !spot.crossover.hasValue());
        VERIFY_CONTAINS(spot.breakEven.step->note, "It costs less at any use");
        const OptionStudy idle = studyOf(resultsOfSite(hallJson("liquid", 10) + ", 'utilization': 0"));
        VERIFY_CONTAINS(optionIn(idle, OptionKind::OnDemand).breakEven.step->note, "No GPU-hour is used");
    }

    void atTheBreakEvenBothHaveTheSameTco()
    {
        const auto at = [](double utilization) {
            return studyOf(resultsOfSite(
                hallJson("liquid", 40) +
                ", 'power_ready': '2027-01', 'ramp_months': 6, 'utilization': " + std::to_string(utilization)));
        };
        const OptionStudy even = at(*optionIn(at(0.9), OptionKind::OnDemand).breakEven);
        COMPARE_NEAR(*optionIn(even, OptionKind::OnDemand).tco / *even.options[even.owning].tco, 1, 0.001);
    }

    void aMixedFleetIsAnOptionOfItsOwnAndAllDeliverTheSameHours()
    {
        const std::string racks = hallJson("liquid", 10);
        const OptionStudy study = studyOf(evaluate(
            projectOf(
                "'sites': [" +
                siteJson(
                    racks +
                    ", 'power_ready': '2028-01', 'ramp_months': 5, 'offers': [{'name': 'O', 'start': '2030-01'}]") +
                "," + siteJson(racks + ", 'tenure': 'reserved', 'delivery': '2027-03'", "B") + "]")
                .base));
        QVERIFY(study.options.size() == 6 && study.options.front().kind == OptionKind::Mixed && study.planned == 0);
        const auto hoursOf = [](const CostOption& option) {
            return PresentValues(option.figures.books->flow, 0.1).sum.gpuHours.si;
        };
        for (const CostOption& option : study.options) {
            QCOMPARE(hoursOf(option), hoursOf(study.options.front()));
            QCOMPARE(option.spent.size(), study.options.front().spent.size());
        }
    }

    void rentingSellsTheRacksThatAreOwned()
    {
        const OptionStudy study =
            studyOf(resultsOfSite(hallJson("liquid", 10, "'delivery': '2025-01', 'book_value': 7e6") + plainPrices,
                                  financeJson(std::string(flatRents) + ", 'start': '2027-01'")));
        QCOMPARE(optionIn(study, OptionKind::Reserved).tco.si(), 5 * plainHours - 7e6);
    }

    void racksBoughtJustBeforeTheStartCompareAsNewOnesDo()
    {
        const auto marginWith = [](const std::string& hall) {
            const OptionStudy study = studyOf(resultsOfSite(hallJson("liquid", 10, hall) + plainPrices,
                                                            financeJson("'start': '2027-01', 'horizon_years': 3")));
            return (*optionIn(study, OptionKind::Reserved).tco - *study.options[study.owning].tco).si;
        };
        // A month's wear is $300,000.
        COMPARE_NEAR(marginWith("'delivery': '2026-12'"), marginWith("'delivery': '2027-01'"), 300e3);
    }

    void aSitesOwnRentsCountInItsOptions()
    {
        const auto results = plainMegawatt("'rent_per_gpu_hour': 4, 'spot_per_gpu_hour': 1", flatRents);
        const OptionStudy study = studyOf(results);
        QCOMPARE(results->totals.fullRent.si(), 4 * plainHours);
        QCOMPARE(optionIn(study, OptionKind::OnDemand).tco.si(), 20 * plainHours);
        QCOMPARE(optionIn(study, OptionKind::Spot).tco.si(), 10 * plainHours);
    }

    void aShortTermDoesNotFlatterADearerOffer()
    {
        const std::vector<OfferCase> cases = compareOffers(
            *plainMegawatt(
                 "'offers': [{'name': 'Long', 'price_per_kw_month': 100, 'term_years': 10, 'fit_out_cost': 0},"
                 "{'name': 'Short', 'price_per_kw_month': 102, 'term_years': 3, 'fit_out_cost': 0}]",
                 "")
                 ->sites[0]);
        QCOMPARE(*cases[1].effectiveRent / *cases[0].effectiveRent, 1.02);
    }

    void anOptionSaysWhatItGivesOnceItIsUsed()
    {
        const auto results =
            plainMegawatt("'power_ready': '2028-01', 'delivery': '2027-01', 'offers': [{'name': 'Dear', "
                          "'price_per_kw_month': 300}, {'name': 'Cheap', 'price_per_kw_month': 100}]",
                          flatRents);
        const OptionStudy study = studyOf(results);
        QCOMPARE(optionIn(study, OptionKind::Colocate).offers, std::vector<std::string>{"Cheap"});
        QCOMPARE(optionIn(study, OptionKind::Reserved).tco.si(), 4 * plainHours);
        for (const CostOption& option : study.options) {
            QCOMPARE(option.atOwnDates.has_value(), !option.planned);
            QCOMPARE(evaluate(withOption(results->plan, planId, option.kind))->totals.ownership.tco.si(),
                     option.atOwnDates.value_or(option.figures).ownership.tco.si());
        }
    }

    void buildingThatCannotBeReadyInTimeSaysSo()
    {
        const auto buildFor = [](const std::string& delivery) {
            return optionIn(
                studyOf(plainMegawatt("'tenure': 'colocated', 'delivery': '" + delivery + "'", "'start': '2027-01'")),
                OptionKind::Build);
        };
        QCOMPARE(buildFor("2027-07").latenessInWords().english(),
                 "Building at A would take 18 months more than its racks' dates leave.");
        QVERIFY(buildFor("2029-01").late.empty());
    }

    void aStoppedStudyGivesNothing()
    {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!studyOptions(*plainMegawatt("", ""), planId, stop.get_token()));
    }

    void offersCompareOnWhatAUsedKilowattCosts()
    {
        const auto results = plainMegawatt("'offers': [{'name': 'Free', 'price_per_kw_month': 120, 'free_months': 6, "
                                           "'escalator': 0, 'term_years': 2, 'fit_out_cost': 240000},"
                                           "{'name': 'Large', 'price_per_kw_month': 80, 'committed_kw': 1500, "
                                           "'escalator': 0.1, 'term_years': 2, 'fit_out_cost': 0, 'billed_pue': 1}]",
                                           "'discount_rate': 0");
        const std::vector<OfferCase> cases = compareOffers(*results->sites[0]);
        const auto perKilowatt = [](const AnyTerm& term) { return inUnit(term.si(), unit::perKWMonth); };
        QCOMPARE(perKilowatt(cases[0].effectiveRent), 120 * 0.75 + 10);
        QCOMPARE(perKilowatt(cases[1].effectiveRent), 80 * 1.5 * 1.05);
        QCOMPARE(perKilowatt(cases[1].effectiveCost), 80 * 1.5 * 1.05 + 0.9 * 730 * 0.1);
        QVERIFY(!cases[0].inForce && !cases[1].inForce);

        const auto chosen = evaluate(chooseOffer(results->plan, cases[1].offer->uid));
        QCOMPARE(chosen->totals.ownership.tco.si(), cases[1].result->figures.ownership.tco.si());
        QVERIFY(compareOffers(*chosen->sites[0])[1].inForce);
    }
};

RACKATLAS_TEST(OptionsTest)
#include "options_test.moc"
