#pragma once

#include "widgets/charts/cost_briefing.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace rackatlas {

/// How the risk is sampled.
struct Sampling {
    int samples = usualSamples;
    std::uint64_t seed = RiskRequest().seed;

    bool operator==(const Sampling&) const = default;
};

/// Runs the Costs page's studies off the UI thread, the comparisons before the risk. It gives only what is up to date.
class CostStudies : public QObject {
    Q_OBJECT
public:
    CostStudies();
    ~CostStudies() override;

    /// Starts what has not been done for these results of the full build-out, and stops what runs for others.
    void request(const std::shared_ptr<const Results>& results, ObjectId scope, Sampling sampling);
    /// Stops both, and gives neither until the next request.
    void suspend();

    /// It stays so until its sites or its sampling change.
    void cancelRisk();
    /// The next request runs it again.
    void forgetRisk();

    /// Null unless they are those of the last request.
    const Comparisons* comparisons() const { return m_wanted ? m_comparisons.value.get() : nullptr; }
    const Risk* risk() const { return m_wanted ? m_risk.value.get() : nullptr; }

    bool isComparing() const { return m_comparisons.running; }
    bool isSampling() const { return m_risk.running; }
    /// It was cancelled, or it failed.
    bool isRiskStopped() const { return m_wanted && !m_risk.running && !m_risk.value; }
    int samplesDone() const { return *m_done; }

signals:
    void finished();
    void failed(const QString& message);

private:
    /// What a study is made from.
    struct Basis {
        std::vector<std::shared_ptr<const SiteResult>> sites;
        std::shared_ptr<const Assumptions> assumptions;
        Sampling sampling;

        bool operator==(const Basis&) const = default;
    };

    template <typename Value>
    struct Run {
        Basis basis;
        std::shared_ptr<const Value> value;
        std::stop_source stop;
        bool running = false;

        void forget()
        {
            stop.request_stop();
            *this = {};
        }
    };

    template <typename Value, typename Study>
    void start(Run<Value>& run, const Basis& basis, const Study& study);

    Run<Comparisons> m_comparisons;
    Run<Risk> m_risk;
    bool m_wanted = false;
    std::shared_ptr<std::atomic<int>> m_done = std::make_shared<std::atomic<int>>();
    /// Last, so that it waits for a running study while the rest still stands.
    QThreadPool m_pool;
};

} // namespace rackatlas
