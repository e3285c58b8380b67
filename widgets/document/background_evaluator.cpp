#include "widgets/document/background_evaluator.h"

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
        try {
            QMetaObject::invokeMethod(
                this, [this, number, results = evaluator.evaluate(plan)] { emit finished(number, results); });
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this,
                                      [this, message = QString::fromUtf8(error.what())] { emit failed(message); });
        }
    }
}

} // namespace rackatlas
