#include "widgets/document/shown_month.h"

#include "core/evaluation/month_results.h"
#include "widgets/document/workspace.h"
#include "widgets/theme/words.h"

#include <QDate>
#include <QLocale>

#include <utility>

namespace rackatlas {

ShownMonth::ShownMonth(Workspace& workspace) : QObject(&workspace), m_document(workspace.document())
{
    connect(&m_document, &Document::replaced, this, [this] { choose({}); });
    connect(&m_document, &Document::resultsChanged, this, &ShownMonth::followDocument);
}

ShownMonth& ShownMonth::of(Workspace& workspace)
{
    auto* known = workspace.findChild<ShownMonth*>({}, Qt::FindDirectChildrenOnly);
    return known ? *known : *new ShownMonth(workspace);
}

void ShownMonth::choose(std::optional<YearMonth> date)
{
    if (std::exchange(m_chosen, date) == date)
        return;
    request();
    emit chosenChanged();
}

void ShownMonth::setOnMap(bool on)
{
    if (std::exchange(m_onMap, on) != on && m_chosen)
        emit resultsChanged();
}

const std::shared_ptr<const Results>& ShownMonth::results() const
{
    return isShown() ? m_state.results : m_document.results();
}

const std::shared_ptr<const Results>& ShownMonth::resultsBefore() const
{
    return isShown() ? m_state.before : m_document.resultsBefore();
}

void ShownMonth::followDocument()
{
    if (m_chosen && m_document.isSettled() && !m_document.results()->assumptions->terms.calendar.start()) {
        choose({});
        return;
    }
    if (m_chosen)
        request();
    if (!isShown())
        emit resultsChanged();
}

void ShownMonth::request()
{
    if (!m_chosen) {
        ++m_era;
        m_state = {};
        emit resultsChanged();
        return;
    }
    m_wanted = std::exchange(m_running, true);
    if (m_wanted)
        return;
    m_pool.start([this, date = *m_chosen, whole = m_document.results(), before = m_document.resultsBefore(),
                  known = m_state.results, era = m_era] {
        State state;
        const auto work = [&] {
            state.results = resultsAt(whole, date, WithJobs::No, known.get());
            if (before)
                state.before = resultsAt(before, date, WithJobs::No, state.results.get());
            state.stages = Stages(*whole, date);
        };
        const QString error = failureOf(work, sentence);
        QMetaObject::invokeMethod(
            this, [this, state = std::move(state), error, era]() mutable { receive(std::move(state), error, era); });
    });
}

void ShownMonth::receive(State state, const QString& error, int era)
{
    m_running = false;
    if (era == m_era && !error.isEmpty()) {
        choose({});
        emit m_document.failed(error);
        return;
    }
    // A project that has just been opened has no results of its own yet.
    const bool current = era == m_era && state.results->assumptions->terms.calendar.start();
    if (current)
        m_state = std::move(state);
    if (m_wanted && m_chosen)
        request();
    if (current)
        emit resultsChanged();
}

QString monthName(YearMonth date)
{
    return QLocale().toString(QDate(date.year, date.month, 1), translated(TR("MMM yyyy")));
}

} // namespace rackatlas
