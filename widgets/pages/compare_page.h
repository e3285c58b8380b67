#pragma once

#include "widgets/document/workspace.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <stop_token>

class QLabel;
class QPushButton;
class QScrollArea;

namespace rackatlas {

class ChapterList;
class CompareBar;
class ExplanationPanel;

/// The base and up to four scenarios side by side, at full build-out. It does no work while hidden.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    explicit ComparePage(Workspace& workspace, QWidget* parent = nullptr);
    ~ComparePage() override;

    /// Whether the comparison is still being worked out.
    bool isBusy() const { return m_running; }

signals:
    /// It is about to open an explanation of its own.
    void explaining();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Study;

    QWidget* makeBody();
    void outdate();
    void refresh();
    void stop();
    void toggleWork();
    void showWaiting(const QString& words);
    void display();
    void explain(const std::string& key);
    void goTo(std::size_t plan);

    Workspace& m_workspace;
    /// The last that was finished; null before the first.
    std::shared_ptr<const Study> m_study;
    /// Whether what the page needs has yet to be asked for.
    bool m_outdated = true;
    bool m_running = false;
    /// The key of the figure that was last clicked, and whose it is.
    std::string m_explained;
    QString m_explainedOwner;

    CompareBar* m_bar;
    QScrollArea* m_scroller = nullptr;
    QLabel* m_answer = nullptr;
    QLabel* m_detail = nullptr;
    QLabel* m_notes = nullptr;
    QPushButton* m_add = nullptr;
    ChapterList* m_overview = nullptr;
    ChapterList* m_chapters = nullptr;
    /// Its own, since the window's knows only the plan that is shown.
    ExplanationPanel* m_explanation = nullptr;
    /// Work that ends sooner is not announced.
    QTimer m_patience;
    std::stop_source m_stop;
    /// Last, so that it waits for its work while the rest still stands.
    QThreadPool m_pool;
};

} // namespace rackatlas
