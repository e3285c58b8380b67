#pragma once

#include <QComboBox>
#include <QLineEdit>

namespace rackatlas {

/// A line edit with a unit inside, at its right.
class UnitEdit : public QLineEdit {
public:
    explicit UnitEdit(QString unit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_unit;
};

/// A combo box that elides its text and leaves the wheel to the panel. With no choice made, it shows its placeholder.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace rackatlas
