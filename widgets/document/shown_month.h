#pragma once

#include "core/evaluation/stages.h"

#include <QThreadPool>

namespace rackatlas {

class Document;
class Workspace;

/// The month that the map and the strip show, and the plan as of then. Like the selection, it is not in the plan.
class ShownMonth : public QObject {
    Q_OBJECT
public:
    /// The key of a figure to explain starts so if it is that of results(), whichever month they are of.
    static constexpr std::string_view keyPrefix = "shown/";

    /// The one that a workspace has.
    static ShownMonth& of(Workspace& workspace);

    /// None for the full build-out.
    const std::optional<YearMonth>& chosen() const { return m_chosen; }
    void choose(std::optional<YearMonth> date);

    /// Away from the map the month is kept, but the full build-out is shown.
    void setOnMap(bool on);

    /// Never null. They may be a moment behind the choice, so only their own `whole` and `month` say what they are of.
    /// Their plan is for showing, and never for an edit.
    const std::shared_ptr<const Results>& results() const;
    /// Those from before the last edit, of the same month; null if there was none.
    const std::shared_ptr<const Results>& resultsBefore() const;
    /// Null for the full build-out.
    const Stages* stages() const { return isShown() ? &m_state.stages : nullptr; }
    /// Whether results() are those of the choice and of the document's results.
    bool isSettled() const { return !m_running; }

signals:
    void chosenChanged();
    void resultsChanged();

private:
    struct State {
        std::shared_ptr<const Results> results;
        std::shared_ptr<const Results> before;
        Stages stages;
    };

    explicit ShownMonth(Workspace& workspace);

    bool isShown() const { return m_onMap && m_state.results; }
    void followDocument();
    void request();
    void receive(State state, const QString& error, int era);

    Document& m_document;
    std::optional<YearMonth> m_chosen;
    bool m_onMap = true;
    State m_state;
    /// One month is worked out at a time, and of the requests meanwhile only the last.
    bool m_running = false;
    bool m_wanted = false;
    /// Rises when what is being worked out is no longer to be shown.
    int m_era = 0;
    /// Last, so that it waits for its work before the rest goes.
    QThreadPool m_pool;
};

/// "Jul 2028"
QString monthName(YearMonth date);

} // namespace rackatlas
