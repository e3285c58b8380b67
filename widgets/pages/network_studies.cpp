#include "widgets/pages/network_studies.h"

#include "widgets/theme/words.h"

namespace rackatlas {

template <typename Case, typename Study>
std::span<const Case> NetworkStudies::latest(Kept<Case>& kept, const Basis& wanted, Study study)
{
    if (kept.basis != wanted && !m_running) {
        m_running = true;
        m_pool.start([this, &kept, wanted, study, era = m_era] {
            std::vector<Case> cases;
            const QString error = failureOf([&] { cases = study(wanted); }, sentence);
            QMetaObject::invokeMethod(this, [this, &kept, wanted, cases, error, era] {
                if (era == m_era)
                    kept = {wanted, cases};
                m_running = false;
                if (!error.isEmpty())
                    emit failed(error);
                emit finished();
            });
        });
    }
    return kept.basis.subject == wanted.subject ? kept.cases : std::span<const Case>();
}

void NetworkStudies::forget()
{
    m_fabrics = {};
    m_splits = {};
    ++m_era;
}

std::span<const FabricCase> NetworkStudies::fabrics(const NetworkFocus& focus)
{
    if (!focus.fabric || !focus.fabric->mainStock())
        return {};
    return latest(m_fabrics, {focus.fabric->owner, focus.site, focus.jobOnFabric()},
                  [](const Basis& basis) { return studyFabrics(basis.site, basis.subject, basis.job); });
}

std::span<const std::shared_ptr<const JobResult>> NetworkStudies::splits(const NetworkFocus& focus)
{
    if (!focus.spansSites())
        return {};
    return latest(m_splits, {focus.job->job->uid, nullptr, focus.job},
                  [](const Basis& basis) { return studySplits(basis.job); });
}

} // namespace rackatlas
