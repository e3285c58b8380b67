#include "core/exchange/workbook/site_schedule.h"

#include "core/finance/gpu_hours.h"
#include "core/finance/works_costs.h"

#include <algorithm>

namespace rackatlas::workbook {
namespace {

/// With this share idle, energy and water get both of their streams, whatever the true share is.
constexpr double half = 0.5;

bool isIn(const Batch& batch, const Phase& phase, const Site& site)
{
    const bool valued = batch.when.owned && batch.hall && site.halls[*batch.hall]->bookValue;
    return batch.when == phase.when && (valued ? batch.hall : std::nullopt) == phase.valuedBy;
}

void countRacks(const Batch& batch, const Site& site, std::map<std::string, double>& racks)
{
    const Hall* hall = batch.hall ? site.halls[*batch.hall].get() : nullptr;
    if (!hall || hall->uid == batch.object) {
        racks[hall ? setting(*hall, hall->undrawn.rackType) : setting(site, site.undrawn.rackType)] += batch.racks;
        return;
    }
    for (const Shared<Row>& row : hall->rows)
        if (row->uid == batch.object)
            for (const Run& run : row->runs)
                racks[run.rackType] += run.count;
}

const char* partOf(const Stream& stream, bool followsLoad)
{
    if (followsLoad)
        return stream.followsUse ? TR("With use") : TR("Even when idle");
    if (!stream.upkeepOf)
        return "";
    return stream.upkeepOf == AssetKind::It ? TR("IT") : TR("Facility");
}

} // namespace

Formula lifeOf(Translator& translate, const Term<Duration>& life)
{
    return rounded(translate.speltOut(life.step, month.si));
}

SiteSchedule::SiteSchedule(Model& model, std::size_t site)
    : m_model(model),
      m_translate(model.translate),
      m_index(site),
      m_result(*model.results.sites[site]),
      m_site(*m_result.site),
      m_phases(phasesOf(m_site, *m_result.rollout))
{
    SiteCosts costs = m_result.costs;
    costs.revenue = revenueOf(m_site, m_result.load, m_result.utilization, model.terms);
    costs.idleEnergy = costs.idleWater = half;
    // The scheduler goes by a term's value, and the translator by its operands.
    const auto keep = [this](AnyTerm& term) {
        if (term.si() == 0 && m_translate.mayCount(term.step))
            term.step = std::make_shared<Step>(Step{.value = 1, .operation = Operation::Same, .operands = {term.step}});
    };
    for (const CapitalLine& line : capitalLines())
        keep(costs.assets.*line.member);
    for (const RunningLine& line : runningLines())
        keep(costs.running.*line.member);
    for (AnyTerm* term : {&costs.revenue, &costs.maintenance.it, &costs.maintenance.facility, &costs.insurance.it,
                          &costs.insurance.facility})
        keep(*term);
    m_schedule = scheduleOf(m_site, costs, *m_result.rollout, m_phases, *m_result.utilization, model.terms);
}

const Phase& SiteSchedule::nextPhase(const void* line, double Phase::* share)
{
    std::size_t& next = m_nextPhase[line];
    while (m_phases.at(next).*share <= 0)
        ++next;
    return m_phases[next++];
}

/// By price, which moves with the prices where the phases hold different racks.
Formula SiteSchedule::shareOfRacks(const Phase& phase)
{
    const ComputeLoad& load = m_result.load;
    if (m_phases.size() == 1 || load.stock.size() < 2 || *load.price == Money{})
        return phase.price;
    std::map<std::string, double> racks;
    for (const Batch& batch : m_result.rollout->batches)
        if (batch.racks > 0 && isIn(batch, phase, m_site))
            countRacks(batch, m_site, racks);
    const std::string number =
        text(TR("phase %1"), countOf(static_cast<double>(&phase - m_phases.data() + 1))).in(m_model.language);
    Formula price;
    for (const Stock& item : load.stock)
        if (const auto found = racks.extract(item.type->listing.id))
            price = price + m_translate.addQuantity(TR("Racks that arrive together"),
                                                    item.type->listing.title() + ", " + number, found.mapped(),
                                                    unit::count) *
                                m_translate(item.each.price);
    Formula all;
    for (const StepPtr& part : load.price.step->operands)
        all = all + m_translate(part);
    return m_translate.addWorking(TR("A phase's share of the racks' price"), choice(all > 0, price / all, phase.price),
                                  Digits::Percent, number);
}

/// The dated steps come first, each with its own cost, and then the rest.
Formula SiteSchedule::shareOfGrid(const Formula& all, const Formula& taken)
{
    while (m_nextGridStep < m_site.gridSteps.size()) {
        const GridStep& step = m_site.gridSteps[m_nextGridStep++];
        if (const Term<Money> cost = costOf(step, m_model.terms.exchange); step.ready && *cost > Money{})
            return choice(all > 0, m_translate(cost) / all, 0);
    }
    return 1 - taken;
}

Formula SiteSchedule::idleShareOf(const RunningLine& line)
{
    const bool isEnergy = line.member == &RunningCost::energy;
    const Formula planned = m_translate(m_result.costs.running.*line.member);
    const Formula idle = m_translate(m_result.costs.idleBills.step->operands.at(isEnergy ? 0 : 1));
    return m_translate.addWorking(isEnergy ? TR("Share of the energy bill that is paid even when idle")
                                           : TR("Share of the water bill that is paid even when idle"),
                                  choice(planned > idle, idle / planned, 1), Digits::Percent);
}

Formula SiteSchedule::itShareOf(const RunningLine& line)
{
    const bool insures = line.member == &RunningCost::insurance;
    const Upkeep& split = insures ? m_result.costs.insurance : m_result.costs.maintenance;
    if (!split.facility.step)
        return 1;
    const Formula it = m_translate(split.it);
    const Formula both = it + m_translate(split.facility);
    return m_translate.addWorking(insures ? TR("The IT's share of insurance") : TR("The IT's share of maintenance"),
                                  choice(both > 0, it / both, 1), Digits::Percent);
}

void SiteSchedule::addBookShares(std::vector<Asset>& assets, const std::vector<const Phase*>& phases)
{
    std::map<std::size_t, Formula> covered;
    for (std::size_t index = 0; index < assets.size(); ++index)
        if (const Phase* phase = phases[index]; phase && phase->valuedBy)
            covered[*phase->valuedBy] = covered[*phase->valuedBy] + assets[index].price * assets[index].share;
    for (std::size_t index = 0; index < assets.size(); ++index) {
        if (const Phase* phase = phases[index]; phase && phase->valuedBy) {
            const Hall& hall = *m_site.halls[*phase->valuedBy];
            const Formula price = m_translate.addWorking(TR("Price of what a book value covers"),
                                                         covered[*phase->valuedBy], Digits::Money, hall.name);
            assets[index].typedBookShare = choice(price > 0, m_translate(input(hall, hall.bookValue)) / price, 0);
        }
    }
}

std::vector<Asset> SiteSchedule::assets()
{
    std::vector<Asset> all;
    std::vector<const Phase*> phases;
    Formula ofGrid;
    for (const Outlay& outlay : m_schedule.outlays) {
        const CapitalLine& line = *outlay.line;
        Asset asset{m_index, outlay, m_translate(outlay.price), outlay.share};
        const bool isCompute = line.member == &CapitalCost::compute;
        phases.push_back(line.kind == AssetKind::It ? &nextPhase(&line, isCompute ? &Phase::price : &Phase::gpus)
                                                    : nullptr);
        if (isCompute)
            asset.share = shareOfRacks(*phases.back());
        if (line.member == &CapitalCost::grid) {
            asset.share = shareOfGrid(asset.price, ofGrid);
            if (!asset.share.isConstant)
                asset.share = m_translate.addWorking(TR("A share of the grid works"), asset.share, Digits::Percent);
            ofGrid = ofGrid + asset.share;
        }
        if (outlay.wear.life.step)
            asset.life = lifeOf(m_translate, outlay.wear.life);
        asset.residual = m_translate(outlay.wear.residualShare);
        all.push_back(std::move(asset));
    }
    addBookShares(all, phases);
    return all;
}

std::vector<Recurring> SiteSchedule::recurring()
{
    std::vector<Recurring> all;
    for (const Stream& stream : m_schedule.streams) {
        const auto member = stream.line ? stream.line->member : nullptr;
        const bool followsLoad = member == &RunningCost::energy || member == &RunningCost::water;
        const AnyTerm& yearly = member ? m_result.costs.running.*member : stream.yearly;
        Recurring item{m_index, stream, partOf(stream, followsLoad),
                       m_translate(yearly, stream.kind == StreamKind::GpuHours ? hour.si : 1), stream.share};
        if (followsLoad) {
            const Formula idle = idleShareOf(*stream.line);
            item.share = stream.share / half * (stream.followsUse ? 1 - idle : idle);
        }
        if (stream.upkeepOf == AssetKind::It)
            item.share = shareOfRacks(nextPhase(stream.line, &Phase::price)) * itShareOf(*stream.line);
        else if (stream.upkeepOf)
            item.share = stream.share * (1 - itShareOf(*stream.line));
        if (stream.escalation.step)
            item.escalation = m_translate(stream.escalation);
        if (stream.stepYears.step)
            item.stepYears = m_translate(stream.stepYears);
        if (stream.cycle.step)
            item.cycle = lifeOf(m_translate, stream.cycle);
        all.push_back(std::move(item));
    }
    return all;
}

} // namespace rackatlas::workbook
