#pragma once

#include <QAbstractButton>

namespace rackatlas {

/// Under what a scenario changes: what the base has there. A click asks for that back.
class BaseLine : public QAbstractButton {
public:
    explicit BaseLine(const QString& name);

    /// It hides while there are no words. In a frozen scenario it only tells.
    void display(const QString& words, bool frozen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_words;
};

/// For the heading of a group with a change in it. It starts hidden.
QWidget* makeChangeBadge();

} // namespace rackatlas
