#pragma once

#include "core/model/term.h"

#include <QAbstractButton>

namespace rackatlas {

/// One figure of the strip. Its text is the value, and its accessible description the change.
class FigureCell : public QAbstractButton {
    Q_OBJECT
public:
    /// What a cell keeps free of text, at its left and right together.
    static constexpr int margins = 10;

    explicit FigureCell(QWidget* parent);

    /// Either term may be unassigned.
    void display(const QString& caption, const QString& meaning, const AnyTerm& now, const AnyTerm& before);

    /// In pixels. A font that is set on the widget would not outlast a change of theme.
    void limitType(int size) { m_largestType = size; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_number;
    QString m_symbol;
    int m_largestType = 20;
};

} // namespace rackatlas
