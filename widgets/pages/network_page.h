#pragma once

#include "widgets/charts/ledger.h"
#include "widgets/document/workspace.h"
#include "widgets/pages/network_bar.h"
#include "widgets/pages/network_studies.h"

class QLabel;
class QScrollArea;

namespace rackatlas {

class ChapterList;
class ExplanationPanel;

/// Fabrics, training jobs and links: an answer, and a tab for each. It does no work while hidden, and none for a tab
/// that is not open.
class NetworkPage : public QWidget {
    Q_OBJECT
public:
    explicit NetworkPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Whether a comparison is still being worked out.
    bool isBusy() const { return m_studies.isRunning(); }

signals:
    /// It is about to open an explanation of its own.
    void explaining();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHead();
    QWidget* makeBody();
    void connectBar();
    NetworkFocus focus() const;
    void followSelection();
    void refresh();
    void explain(const std::string& key);
    void updateExplanation();
    void act(const Datum& cell);
    void add(ModelPreset preset);
    void inspect();

    Workspace& m_workspace;
    NetworkChoice m_choice;
    /// None until the page is first shown with a site; it then opens the one that backs the answer.
    std::optional<NetworkPart> m_part;
    /// The key of the figure that was last clicked.
    std::string m_explained;

    QLabel* m_answer = nullptr;
    QLabel* m_detail = nullptr;
    QLabel* m_busy = nullptr;
    NetworkBar* m_bar = nullptr;
    QScrollArea* m_scroller = nullptr;
    QPushButton* m_fill = nullptr;
    ChapterList* m_chapters = nullptr;
    /// Its own, since the window's knows only the figures of the plan as it is.
    ExplanationPanel* m_explanation = nullptr;
    NetworkStudies m_studies;
};

} // namespace rackatlas
