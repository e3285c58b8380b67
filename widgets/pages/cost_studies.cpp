#include "widgets/pages/cost_studies.h"

#include "core/studies/scope.h"
#include "widgets/theme/words.h"

namespace rackatlas {

CostStudies::CostStudies()
{
    m_pool.setMaxThreadCount(1);
}

CostStudies::~CostStudies()
{
    suspend();
}

template <typename Value, typename Study>
void CostStudies::start(Run<Value>& run, const Basis& basis, const Study& study)
{
    run.forget();
    run.basis = basis;
    run.running = true;
    m_pool.start([this, &run, study, stop = run.stop.get_token()] {
        std::shared_ptr<const Value> value;
        const auto work = [&] {
            if (std::optional<Value> made = study(stop))
                value = std::make_shared<const Value>(std::move(*made));
        };
        const QString error = failureOf(work, sentence);
        QMetaObject::invokeMethod(this, [this, &run, value, error, stop] {
            if (stop.stop_requested())
                return;
            run.value = value;
            run.running = false;
            if (!error.isEmpty())
                emit failed(error);
            emit finished();
        });
    });
}

void CostStudies::request(const std::shared_ptr<const Results>& results, ObjectId scope, Sampling sampling)
{
    m_wanted = true;
    Basis basis{sitesIn(*results, scope), results->assumptions};
    if (basis != m_comparisons.basis)
        start(m_comparisons, basis,
              [results, scope](const std::stop_token& stop) { return compareCosts(*results, scope, stop); });
    basis.sampling = sampling;
    if (basis == m_risk.basis)
        return;
    m_done = std::make_shared<std::atomic<int>>();
    const RiskRequest asked{.scope = scope,
                            .samples = sampling.samples,
                            .seed = sampling.seed,
                            .progress = [done = m_done](int count) { *done = count; }};
    start(m_risk, basis, [results, asked](const std::stop_token& stop) { return studyRisk(*results, asked, stop); });
}

void CostStudies::suspend()
{
    m_wanted = false;
    if (m_comparisons.running)
        m_comparisons.forget();
    if (m_risk.running)
        m_risk.forget();
}

void CostStudies::cancelRisk()
{
    m_risk.stop.request_stop();
    m_risk.running = false;
}

void CostStudies::forgetRisk()
{
    m_risk.forget();
}

} // namespace rackatlas
