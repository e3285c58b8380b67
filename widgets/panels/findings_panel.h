#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;

namespace rackatlas {

class FindingsModel;

/// What is wrong with the plan, the worst first.
class FindingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit FindingsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Under a canvas it keeps its height, so that findings never resize what is being drawn on. Under any other page
    /// it is one line while it has nothing to list, and a job's finding leaves that page open.
    void setUnderCanvas(bool under);

signals:
    /// Its minimum height is now another.
    void foldChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fitHeight();

    Workspace& m_workspace;
    FindingsModel* m_model;
    QWidget* m_view;
    QLabel* m_summary;
    QLabel* m_calm;
    bool m_underCanvas = true;
};

} // namespace rackatlas
