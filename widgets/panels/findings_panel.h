#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;

namespace rackatlas {

/// What is wrong with the plan, the worst first. Its height is fixed, so that findings never resize the canvas.
class FindingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit FindingsPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class View;

    void refresh();
    QString summaryOf(const std::vector<Finding>& findings) const;

    Workspace& m_workspace;
    Model* m_model;
    View* m_view;
    QLabel* m_summary;
    QLabel* m_calm;
};

} // namespace rackatlas
