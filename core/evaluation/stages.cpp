#include "core/evaluation/stages.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Gathers the racks and the floors of a row, a hall or a site.
class Tally {
public:
    explicit Tally(int shown) : m_shown(shown) {}

    void add(const Batch& batch)
    {
        m_racks += batch.racks;
        m_live += batch.when.live <= m_shown ? batch.racks : 0;
        m_firstLive = std::min(m_firstLive, batch.when.live);
        if (batch.when.delivered <= m_shown && m_shown < batch.when.live) {
            m_progress.waits = true;
            m_progress.waitingRacks += batch.racks;
            m_progress.lacksPower |= batch.powered > m_shown;
        }
    }

    /// Of several, the one that is ready first counts.
    void add(MonthSpan construction)
    {
        if (construction.until < m_floor.until)
            m_floor = construction;
    }

    Progress finish(YearMonth start) const
    {
        Progress progress = m_progress;
        progress.live = m_racks > 0 ? m_live / m_racks : 1;
        const bool stands = m_floor.until <= m_shown;
        if (m_firstLive <= m_shown || (stands && m_firstLive == never))
            return progress;
        const int due = stands || m_floor.until == never ? m_firstLive : m_floor.until;
        progress.due = YearMonth::at(start.index() + due);
        if (stands) {
            progress.stage = Stage::Standing;
        } else if (m_floor.from <= m_shown) {
            progress.stage = Stage::Building;
            progress.built = static_cast<double>(m_shown - m_floor.from) / (m_floor.until - m_floor.from);
        } else {
            progress.stage = Stage::Planned;
            progress.built = 0;
        }
        return progress;
    }

private:
    int m_shown;
    Progress m_progress;
    double m_racks = 0;
    double m_live = 0;
    int m_firstLive = never;
    MonthSpan m_floor{never, never};
};

} // namespace

MonthSpan constructionOf(const SiteResult& site, std::optional<std::size_t> hall)
{
    if (hall && site.site->halls[*hall]->existing)
        return {};
    const Rollout& rollout = *site.rollout;
    const bool undrawn = !rollout.batches.empty() && !rollout.batches.front().hall;
    int ready = undrawn ? rollout.batches.front().when.built : rollout.opens;
    if (hall)
        ready = rollout.halls[*hall];
    return ready == always ? MonthSpan() : MonthSpan{ready - constructionMonths(*site.site, ready), ready};
}

Stages::Stages(const Results& whole, YearMonth date)
{
    const Calendar& calendar = whole.assumptions->terms.calendar;
    if (const std::optional<YearMonth>& start = calendar.start())
        for (const auto& site : whole.sites)
            if (site->rollout->unfolds())
                add(*site, calendar.monthOf(date), *start);
}

void Stages::add(const SiteResult& site, int shown, YearMonth start)
{
    Tally all(shown);
    std::vector<Tally> halls(site.halls.size(), Tally(shown));
    for (const Batch& batch : site.rollout->batches) {
        all.add(batch);
        if (!batch.hall) {
            all.add(constructionOf(site, {}));
            continue;
        }
        halls[*batch.hall].add(batch);
        if (batch.when.live > shown && batch.object != site.site->halls[*batch.hall]->uid) {
            Tally row(shown);
            row.add(batch);
            m_progress[batch.object] = row.finish(start);
        }
    }
    for (std::size_t index = 0; index < halls.size(); ++index) {
        const MonthSpan construction = constructionOf(site, index);
        all.add(construction);
        halls[index].add(construction);
        m_progress[site.site->halls[index]->uid] = halls[index].finish(start);
    }
    if (halls.empty())
        all.add(constructionOf(site, {}));
    m_progress[site.site->uid] = all.finish(start);
}

const Progress& Stages::of(ObjectId id) const
{
    static const Progress complete;
    const auto found = m_progress.find(id);
    return found == m_progress.end() ? complete : found->second;
}

} // namespace rackatlas
