#pragma once

#include "widgets/charts/briefing.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace rackatlas {

class ChapterList;

/// Answers one question about the workspace's scope: a sentence, key figures, then charts. It does no work while
/// hidden.
class BriefingPage : public QWidget {
    Q_OBJECT
public:
    using Source = Briefing (*)(const Results&, ObjectId);

    BriefingPage(Workspace& workspace, const QString& question, Source source, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeContent(const QString& question);
    void refresh();
    void showScopes(const Results& results);
    void choose(const Datum& cell);

    Workspace& m_workspace;
    Source m_source;
    /// What "Fill with…" would fill.
    ObjectId m_toFill = planId;

    QComboBox* m_scopes = nullptr;
    QLabel* m_answer = nullptr;
    QLabel* m_detail = nullptr;
    QPushButton* m_fill = nullptr;
    QLabel* m_notes = nullptr;
    /// The first holds the briefing's own figures and charts.
    ChapterList* m_chapters = nullptr;
};

} // namespace rackatlas
