#pragma once

#include "core/evaluation/results.h"

#include <QWidget>

namespace rackatlas {

/// A bar for each limit of a site or a hall. Its accessible description has the same in words.
class LimitBars : public QWidget {
    Q_OBJECT
public:
    explicit LimitBars(QWidget* parent = nullptr);

    /// The fullest first.
    void display(const std::vector<Limit>& limits);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString label;
        QString use;
        double share = 0;

        bool operator==(const Bar&) const = default;
    };

    static QString roomWithin(const std::vector<Limit>& limits);

    std::vector<Bar> m_bars;
    QString m_room;
};

} // namespace rackatlas
