#pragma once

#include <QWidget>

class QLabel;

namespace rackatlas {

class Document;
struct Selected;

/// Above the inspector's fields while a scenario is shown: where edits go, or that none can be made, and whether the
/// base lacks what is selected.
class ScenarioNote : public QWidget {
    Q_OBJECT
public:
    ScenarioNote();

    void display(const Document& document, const Selected& selected);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_words;
    bool m_frozen = false;
    bool m_added = false;
};

} // namespace rackatlas
