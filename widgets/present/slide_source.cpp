#include "widgets/present/slide_source.h"

#include "widgets/theme/words.h"

#include <algorithm>

namespace rackatlas {

SlideSource::SlideSource(const Project& project, const Library& library, std::shared_ptr<ScenarioResults> cache)
    : m_project(project), m_library(library), m_cache(std::move(cache))
{
    m_pool.setMaxThreadCount(1);
}

SlideSource::~SlideSource()
{
    m_stop.request_stop();
}

void SlideSource::request(const View& view, std::vector<WhatIf> whatIfs)
{
    if (!m_running) {
        start({view, std::move(whatIfs)});
        return;
    }
    m_waiting = {view, std::move(whatIfs)};
    if (m_running->view != view) {
        m_running->wanted = false;
        m_stop.request_stop();
    }
}

void SlideSource::prepare(const View& view)
{
    if (!m_running)
        start({.view = view, .wanted = false});
}

void SlideSource::start(Request request)
{
    m_running = request;
    m_stop = {};
    m_pool.start([this, request = std::move(request), stop = m_stop.get_token()] {
        Answer answer{request.view};
        const QString failure = failureOf([&] { answer = answerTo(request, stop); });
        answer.failure = failure;
        QMetaObject::invokeMethod(this, [this, answer] { receive(answer); });
    });
}

SlideSource::Answer SlideSource::answerTo(const Request& request, const std::stop_token& stop)
{
    const auto known = std::ranges::find(m_known, request.view, &Answer::view);
    Answer answer = known == m_known.end() ? Answer{request.view} : *known;
    if (!answer.own) {
        answer.own = factsOf(m_project, request.view, *m_cache, m_library, {}, stop);
        if (!answer.own)
            return answer;
        const Results& whole = *answer.own->whole;
        answer.sliders = slidersOf(whole, m_project.pins.empty() ? usualPins(whole) : m_project.pins);
        m_known.push_back(answer);
    }
    std::vector<TriedPlan> tried(request.whatIfs.size());
    std::ranges::transform(request.whatIfs, tried.begin(), [this](const WhatIf& whatIf) {
        return TriedPlan{whatIf.scenario, m_evaluator.evaluate(whatIf.plan)};
    });
    if (!tried.empty())
        answer.tried = factsOf(m_project, request.view, *m_cache, m_library, tried, stop);
    answer.whatIfs = request.whatIfs;
    return answer;
}

void SlideSource::receive(const Answer& answer)
{
    const bool wanted = std::exchange(m_running, std::nullopt)->wanted;
    if (m_waiting)
        start(*std::exchange(m_waiting, std::nullopt));
    if (wanted)
        emit answered(answer);
}

} // namespace rackatlas
