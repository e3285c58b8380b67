#pragma once

#include <QComboBox>
#include <QLineEdit>

namespace rackatlas {

/// A line edit with a unit inside, at its right.
class UnitEdit : public QLineEdit {
public:
    explicit UnitEdit(QString unit);

    const QString& unit() const { return m_unit; }
    void setUnit(QString unit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_unit;
};

/// A combo box that gives a long choice two lines, and leaves the wheel to the panel. With no choice made, it shows its
/// placeholder.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    /// In place of setPlaceholderText(), which would leave its height as it is.
    void setHint(const QString& hint);
    /// What it shows: one line, or two if one is too narrow.
    QStringList lines() const;

    QSize sizeHint() const override;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRect textBox() const { return rect().adjusted(9, 0, -20, 0); }
};

} // namespace rackatlas
