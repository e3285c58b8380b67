#pragma once

#include "widgets/scenarios/change_marks.h"

#include <QAbstractButton>

namespace rackatlas {

struct ItemWords {
    QString name;
    QString detail;
    QString figure;
};

/// One item of a list in the inspector: its name and a figure, and a detail under them.
class ItemLine : public QAbstractButton {
public:
    /// Without a chevron, its place is left free.
    explicit ItemLine(bool chevron = true);

    void display(ItemWords words, bool open, ChangeMark mark = ChangeMark::None);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ItemWords m_words;
    bool m_chevron;
    bool m_open = false;
    ChangeMark m_mark = ChangeMark::None;
};

} // namespace rackatlas
