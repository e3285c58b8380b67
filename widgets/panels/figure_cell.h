#pragma once

#include "core/model/term.h"
#include "widgets/panels/controls.h"

namespace rackatlas {

/// One figure of the strip. Its text is the value, and its accessible description the change.
class FigureCell : public PaintedButton {
    Q_OBJECT
public:
    /// What a cell keeps free of text, at its left and right together.
    static constexpr int margins = 10;

    explicit FigureCell(QWidget* parent);

    /// Either term may be unassigned.
    void display(const QString& caption, const QString& meaning, const AnyTerm& now, const AnyTerm& before);

    /// It stands under the value while there is no change to show.
    void setRemark(const QString& remark);
    const QString& remark() const { return m_remark; }

    /// The largest type in which the number fits.
    QFont numberFont() const;

    /// In pixels. A font that is set on the widget would not outlast a change of theme.
    void limitType(int size) { m_largestType = size; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A currency's letters, which are written small like a unit.
    QString m_prefix;
    QString m_number;
    QString m_symbol;
    QString m_remark;
    bool m_hasValue = false;
    int m_largestType = 20;
};

} // namespace rackatlas
