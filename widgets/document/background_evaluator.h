#pragma once

#include "core/evaluation/evaluator.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace rackatlas {

/// Evaluates plans off the UI thread. A running evaluation finishes; only the waiting request is replaced.
class BackgroundEvaluator : public QObject {
    Q_OBJECT
public:
    BackgroundEvaluator();
    ~BackgroundEvaluator() override;

    /// Gives the number that the answer will carry. Numbers rise.
    quint64 request(Plan plan);
    /// Drops the waiting request, and gives a number that no answer will carry.
    quint64 withdraw();

signals:
    void finished(quint64 number, const std::shared_ptr<const rackatlas::Results>& results);
    void failed(const QString& message);

private:
    void work();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<Plan> m_waiting;
    quint64 m_requests = 0;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace rackatlas
