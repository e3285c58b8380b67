#include "widgets/document/errand.h"

#include "widgets/theme/words.h"

namespace rackatlas {

void Errand::Line::post(std::function<void()> deed) const
{
    QMetaObject::invokeMethod(m_errand, [errand = m_errand, number = m_number, deed = std::move(deed)] {
        if (errand->m_number == number)
            deed();
    });
}

Errand::Errand()
{
    m_pool.setMaxThreadCount(1);
}

Errand::~Errand()
{
    drop();
}

void Errand::start(std::function<void(const Line&)> work)
{
    drop();
    m_running = true;
    Line line;
    line.m_errand = this;
    line.m_stop = m_stop.get_token();
    line.m_number = m_number;
    m_pool.start([this, line, work = std::move(work)] {
        const QString failure = failureOf([&] { work(line); }, sentence);
        line.post([this, failure] {
            m_running = false;
            emit ended(failure);
        });
    });
}

void Errand::stop()
{
    m_stop.request_stop();
}

void Errand::drop()
{
    stop();
    m_pool.clear();
    m_stop = {};
    ++m_number;
    m_running = false;
}

} // namespace rackatlas
