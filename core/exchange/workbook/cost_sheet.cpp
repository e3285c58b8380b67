#include "core/exchange/workbook/cost_sheet.h"

#include "core/evaluation/explanation.h"
#include "core/exchange/workbook/bill_sheet.h"
#include "core/exchange/workbook/site_schedule.h"

namespace rackatlas::workbook {
namespace {

enum Column : std::uint8_t { SiteName, Line, AsNew, ToBuy, Capex, Life, Resale, Charge, Annual, Words, Columns };

constexpr const char* gpusLabel = TR("GPUs of the site");
constexpr const char* hoursLabel = TR("GPU-hours that the cost is spread over");
constexpr const char* idleLabel = TR("Annual cost when idle");
constexpr const char* rentLabel = TR("On-demand rent for every hour of a year");
constexpr const char* savedLabel = TR("Rent saved at full use, less the extra bills");

/// What the ratios of a steady year are made of.
struct Steady {
    Formula gpus;
    Formula hours;
    Formula idleCost;
    Formula fullRent;
    Formula saved;
};

void addRatios(const Model& model, Outcome& outcome, const Steady& steady, bool rents)
{
    outcome["cost_per_gpu_hour"] =
        choice(steady.hours > 0, outcome["annual_cost"] / steady.hours, model.say(TR("No hours used")));
    Formula breakEven = choice(anyOf({steady.saved <= 0, steady.idleCost > steady.saved}),
                               model.say(TR("Renting costs less")), steady.idleCost / steady.saved);
    if (rents)
        breakEven =
            choice(magnitude(steady.saved) <= steady.fullRent / 1e9, model.say(TR("Rented already")), breakEven);
    outcome["break_even_utilization"] = choice(steady.gpus > 0, breakEven, model.say(TR("No GPUs")));
}

Range columnOf(const Sheet& sheet, int column, int top)
{
    return {&sheet, top, column, sheet.rowCount() - 1, column};
}

class SiteWriter {
public:
    SiteWriter(Model& model, std::size_t index)
        : m_model(model),
          m_sheet(model.sheets.costs),
          m_translate(model.translate),
          m_site(*model.results.sites[index]),
          m_costs(m_site.costs),
          m_index(index)
    {
    }

    Outcome write()
    {
        m_translate.enter(*m_site.site);
        if (m_costs.contract) {
            m_translate.adopt(m_costs.contract->escalator);
            m_translate.adopt(m_costs.contract->termYears);
        }
        addToBill(m_model, m_site);
        SiteSchedule schedule(m_model, m_index);
        const std::vector<Asset> assets = schedule.assets();
        const int top = m_sheet.rowCount();
        for (const CapitalLine& line : capitalLines())
            addCapital(line, assets);
        for (const RunningLine& line : runningLines())
            addRunning(line);
        Outcome outcome = addTotal(top);
        addRatios(m_model, outcome, steadyOf(outcome["annual_cost"]), *m_costs.running.rent > Money{});

        const std::vector<Recurring> recurring = schedule.recurring();
        m_model.assets.insert(m_model.assets.end(), assets.begin(), assets.end());
        m_model.recurring.insert(m_model.recurring.end(), recurring.begin(), recurring.end());
        return outcome;
    }

private:
    void addCapital(const CapitalLine& line, const std::vector<Asset>& assets)
    {
        const Term<Money>& price = m_costs.assets.*line.member;
        if (!m_translate.mayCount(price.step))
            return;
        Formula owned;
        for (const Asset& asset : assets)
            if (asset.outlay.line == &line && asset.outlay.owned)
                owned = owned + asset.share;
        RowWriter row = m_sheet.newRow();
        row.text(m_site.site->name).label(line.label);
        const Formula asNew = row.add(m_translate(price), Digits::Money);
        const Formula toBuy = row.add(1 - owned, Digits::Percent);
        row.add(asNew * toBuy, Digits::Money);
        const Wear& wear = m_costs.wearOf(line.kind, m_model.terms);
        Formula charge = 12 * m_model.rates.monthlyDiscount;
        if (wear.life.step) {
            const Formula life = row.add(lifeOf(m_translate, wear.life), Digits::Whole);
            charge = 12 * payment(m_model.rates.monthlyDiscount, life,
                                  row.add(m_translate(wear.residualShare), Digits::Percent));
        } else {
            row.skip(2);
        }
        const Formula share = row.add(charge, Digits::Percent);
        row.add(asNew * share, Digits::Money);
        row.label(wear.life.step ? TR("Price as new × Yearly charge") : wear.charge.step->note, Look::Remark);
    }

    void addRunning(const RunningLine& line)
    {
        const AnyTerm cost = m_costs.running.*line.member;
        if (!m_translate.mayCount(cost.step))
            return;
        RowWriter row = m_sheet.newRow();
        row.text(m_site.site->name).label(line.label).skip(Annual - AsNew);
        m_translate.pin(cost, row.add(m_translate.speltOut(cost.step), Digits::Money));
        Text how =
            text(cost.step->operandSubjects ? TR("Its share of %1") : "%1", formulaOf(*cost.step, m_model.language));
        if (cost.step->origin == Origin::Typed)
            how = text(TR("As quoted"));
        row.text(how.in(m_model.language), Look::Remark);
    }

    Outcome addTotal(int top)
    {
        const Formula asNew = sum(columnOf(m_sheet, AsNew, top));
        const Formula capex = sum(columnOf(m_sheet, Capex, top));
        const Formula annual = sum(columnOf(m_sheet, Annual, top));
        const Style total(Digits::Money, Look::Total);
        RowWriter row = m_sheet.newRow();
        row.text(m_site.site->name, Look::Total).label(TR("Total"), Look::Total).add(asNew, total);
        Outcome outcome;
        outcome["capex"] = row.skip(1, Look::Total).add(capex, total);
        outcome["annual_cost"] = row.skip(Annual - Life, Look::Total).add(annual, total);
        m_sheet.newRow();
        return outcome;
    }

    Steady steadyOf(const Formula& annualCost)
    {
        const auto billsWhen = [&](const char* circumstance, const AnyTerm& bills) {
            m_translate.qualify(circumstance);
            const Formula amount = m_translate.speltOut(bills.step);
            m_translate.qualify("");
            return amount;
        };
        const auto working = [&](const char* label, const Formula& formula, Digits digits = Digits::Money) {
            return m_translate.addWorking(label, formula, digits);
        };
        const Formula bills = working(TR("Bills that follow use"), billsWhen("", m_costs.bills));
        const Formula idle = working(TR("Those bills when idle"), billsWhen(TR("when idle"), m_costs.idleBills));
        const Formula busy = working(TR("Those bills when busy"), billsWhen(TR("when busy"), m_costs.busyBills));
        const Formula gpus = m_translate(m_site.load.gpus);
        const Formula hours = m_translate(m_costs.usedGpuHours, hour.si);
        const Formula fullRent = working(rentLabel, m_translate.speltOut(m_site.figures.fullRent.step));
        return {working(gpusLabel, gpus, Digits::Whole), working(hoursLabel, hours, Digits::Whole),
                working(idleLabel, annualCost - bills + idle), fullRent, working(savedLabel, fullRent - (busy - idle))};
    }

    Model& m_model;
    Sheet& m_sheet;
    Translator& m_translate;
    const SiteResult& m_site;
    const SiteCosts& m_costs;
    std::size_t m_index;
};

Formula overSites(const Model& model, const Formula& line, Column column)
{
    const Sheet& sheet = model.sheets.costs;
    return sumWhere(columnOf(sheet, Line, sheet.frozenRows), line, columnOf(sheet, column, sheet.frozenRows));
}

} // namespace

void addCosts(Model& model)
{
    Sheet& sheet = model.sheets.costs;
    sheet.open(sheet.name(), text(TR("A steady year with every rack live, at the prices of the plan's start. Each "
                                     "asset is paid off in level monthly payments over its own life.")));
    sheet.addHeadings({TR("Site"), TR("Line"), TR("Price as new"), TR("Still to buy"), TR("CapEx"), TR("Life, months"),
                       TR("Resale value"), TR("Yearly charge"), TR("Annual cost"), TR("In words")},
                      AsNew, Words);
    sheet.freeze(AsNew);
    openBill(model);
    for (std::size_t index = 0; index < model.results.sites.size(); ++index)
        model.sites.push_back(SiteWriter(model, index).write());

    Translator& translate = model.translate;
    model.fleet["capex"] = capexOf(model, model.say(TR("Total")));
    model.fleet["annual_cost"] = annualCostOf(model, model.say(TR("Total")));
    const Steady sums{translate.sumOfWorkings(gpusLabel), translate.sumOfWorkings(hoursLabel),
                      translate.sumOfWorkings(idleLabel), translate.sumOfWorkings(rentLabel),
                      translate.sumOfWorkings(savedLabel)};
    translate.leave();
    const auto inAll = [&](const char* label, const Formula& formula, Digits digits) {
        return translate.addWorking(label, formula, digits);
    };
    addRatios(model, model.fleet,
              {inAll(TR("GPUs, all sites"), sums.gpus, Digits::Whole),
               inAll(TR("Used GPU-hours a year, all sites"), sums.hours, Digits::Whole),
               inAll(TR("Annual cost when idle, all sites"), sums.idleCost, Digits::Money),
               inAll(TR("On-demand rent for every hour, all sites"), sums.fullRent, Digits::Money),
               inAll(TR("Rent saved at full use, all sites"), sums.saved, Digits::Money)},
              *model.results.totals.running.rent > Money{});
}

Formula capexOf(const Model& model, const Formula& line)
{
    return overSites(model, line, Capex);
}

Formula annualCostOf(const Model& model, const Formula& line)
{
    return overSites(model, line, Annual);
}

} // namespace rackatlas::workbook
