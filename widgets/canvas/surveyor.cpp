#include "widgets/canvas/surveyor.h"

#include "core/studies/survey.h"
#include "widgets/canvas/camera.h"
#include "widgets/theme/words.h"

namespace rackatlas {

Surveyor::Surveyor(const Library& library, QObject* parent) : QObject(parent), m_library(library)
{
    m_pool.setThreadPriority(QThread::LowPriority);
    m_tick.setInterval(200);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (m_survey->isComplete())
            m_tick.stop();
        emit progressed();
    });
}

Surveyor::~Surveyor()
{
    stop();
}

void Surveyor::survey(Design design, const Camera& camera)
{
    if (m_survey && m_survey->design() == design)
        return;
    stop();
    m_survey = std::make_shared<Survey>(std::move(design), m_library, [camera](GeoPoint point) {
        return camera.viewport().contains(camera.toScreen(point));
    });
    for (int worker = 0; worker < m_pool.maxThreadCount(); ++worker) {
        m_pool.start([this, survey = m_survey] {
            if (const QString failure = failureOf([&] { survey->work(); }); !failure.isEmpty()) {
                survey->cancel();
                emit failed(failure);
            }
        });
    }
    m_tick.start();
}

void Surveyor::stop()
{
    m_tick.stop();
    if (m_survey && !m_survey->isComplete()) {
        m_survey->cancel();
        m_survey.reset();
    }
}

} // namespace rackatlas
