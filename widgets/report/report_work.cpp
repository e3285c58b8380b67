#include "widgets/report/report_work.h"

#include "widgets/theme/words.h"

#include <QPromise>
#include <QThreadPool>

namespace rackatlas {

ReportWork::ReportWork(ReportSource source, const Library& library, QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &ReportWork::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_outcome = m_watcher.result();
        emit finished();
    });
    const auto promise = std::make_shared<QPromise<Outcome>>();
    m_watcher.setFuture(promise->future());
    promise->start();
    promise->setProgressRange(0, 100);
    QThreadPool::globalInstance()->start([promise, source = std::move(source), &library, stop = m_stop.get_token()] {
        const auto progress = [&promise](double share) { promise->setProgressValue(qRound(100 * share)); };
        Outcome outcome;
        const auto work = [&] {
            if (std::optional<Report> prepared = prepareReport(source, library, everySection(), stop, progress))
                outcome.report = std::make_shared<const Report>(std::move(*prepared));
        };
        outcome.failure = failureOf(work, sentence);
        promise->addResult(std::move(outcome));
        promise->finish();
    });
}

ReportWork::~ReportWork()
{
    m_stop.request_stop();
}

} // namespace rackatlas
