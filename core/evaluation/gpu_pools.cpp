#include "core/evaluation/coverage.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace rackatlas {
namespace {

class PoolCount {
public:
    PoolCount(const SiteResult& result, std::size_t index) : m_result(result), m_index(index) {}

    void addRacks(const std::string& type, double racks, const std::optional<std::string>& cluster)
    {
        if (const Stock* stock = stockOf(type))
            for (const RackTerms::Chips& chips : stock->each.chips)
                poolOf(cluster, chips.accelerator->listing.id, *stock).gpus += racks * *chips.count;
    }

    template <typename Owner>
    void addUndrawn(const Owner& owner, const std::optional<std::string>& cluster)
    {
        if (owner.undrawn.gpus.value_or(0) == 0)
            return;
        const std::string type = setting(owner, owner.undrawn.rackType);
        if (const Stock* stock = stockOf(type))
            addRacks(type, owner.undrawn.gpus.value_or(0) / *stock->each.gpus, cluster);
    }

    void finish(std::vector<GpuPool>& all)
    {
        for (GpuPool& pool : m_pools) {
            pool.gpus = std::floor(pool.gpus + 1e-6);
            pool.joined = std::min(pool.joined, pool.gpus);
            if (pool.gpus > 0)
                all.push_back(std::move(pool));
        }
    }

private:
    const Stock* stockOf(const std::string& type) const
    {
        for (const Stock& stock : m_result.load.stock)
            if (stock.type->listing.id == type && *stock.each.gpus > 0)
                return &stock;
        return nullptr;
    }

    GpuPool& poolOf(const std::optional<std::string>& cluster, const std::string& accelerator, const Stock& stock)
    {
        for (GpuPool& pool : m_pools)
            if (pool.cluster == cluster && pool.accelerator == accelerator)
                return pool;
        const auto& fabrics = m_result.network.fabrics;
        const auto fabric = std::ranges::find(fabrics, cluster, &Fabric::cluster);
        const Figures& figures = m_result.figures;
        const Money use = (*figures.busyBills - *figures.idleBills) / std::max(1.0, *figures.gpus);
        return m_pools.emplace_back(GpuPool{
            m_index, cluster, accelerator, 0,
            fabric != fabrics.end() && fabric->model ? HUGE_VAL : *scaleUpDomainOf(stock), std::max(Money{}, use)});
    }

    const SiteResult& m_result;
    std::size_t m_index;
    std::vector<GpuPool> m_pools;
};

} // namespace

std::vector<GpuPool> poolsOf(const Results& results, const std::optional<YearMonth>& liveIn)
{
    const Calendar& calendar = results.assumptions->terms.calendar;
    const int shown = liveIn && calendar.start() ? calendar.monthOf(liveIn) : never;
    std::vector<GpuPool> pools;
    for (std::size_t index = 0; index < results.sites.size(); ++index) {
        const Site& site = *results.sites[index]->site;
        const std::unordered_set<ObjectId> later = results.sites[index]->rollout->laterThan(shown);
        PoolCount count(*results.sites[index], index);
        if (!later.contains(site.uid))
            count.addUndrawn(site, {});
        for (const Shared<Hall>& hall : site.halls) {
            if (!later.contains(hall->uid))
                count.addUndrawn(*hall, hall->cluster);
            for (const Shared<Row>& row : hall->rows)
                for (const Run& run : later.contains(row->uid) ? std::span<const Run>() : std::span(row->runs))
                    count.addRacks(run.rackType, run.count, hall->clusterOf(*row));
        }
        count.finish(pools);
    }
    return pools;
}

} // namespace rackatlas
