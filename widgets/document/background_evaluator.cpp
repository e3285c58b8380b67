#include "widgets/document/background_evaluator.h"

#include "widgets/theme/words.h"

#include <utility>

namespace rackatlas {

BackgroundEvaluator::BackgroundEvaluator() : m_thread([this] { work(); }) {}

BackgroundEvaluator::~BackgroundEvaluator()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

quint64 BackgroundEvaluator::request(Plan plan)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = std::move(plan);
    m_wake.notify_one();
    return ++m_requests;
}

quint64 BackgroundEvaluator::withdraw()
{
    const std::scoped_lock lock(m_mutex);
    m_waiting.reset();
    return ++m_requests;
}

void BackgroundEvaluator::work()
{
    Evaluator evaluator;
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_stopping || m_waiting; });
        if (m_stopping)
            return;
        const Plan plan = *std::exchange(m_waiting, std::nullopt);
        const quint64 number = m_requests;
        lock.unlock();
        std::shared_ptr<const Results> results;
        const QString failure = failureOf([&] { results = evaluator.evaluate(plan); }, sentence);
        QMetaObject::invokeMethod(this, [this, number, results = std::move(results), failure] {
            if (results)
                emit finished(number, results);
            else
                emit failed(failure);
        });
    }
}

} // namespace rackatlas
