#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace rackatlas {

/// The project's pinned inputs, with the ends of their sliders. It does no work while hidden.
class PinList : public QWidget {
    Q_OBJECT
public:
    explicit PinList(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Line {
        QWidget* all;
        QLabel* name;
        QLineEdit* low;
        QLineEdit* high;
        QLabel* unit;
    };

    Line makeLine(std::size_t index);
    void refresh();
    void display(const Line& line, const Pin& pin);
    void setEnd(std::size_t index, std::optional<double> Pin::* end, const QString& typed);

    Workspace& m_workspace;
    QVBoxLayout* m_column;
    QLabel* m_none;
    std::vector<Line> m_lines;
};

} // namespace rackatlas
