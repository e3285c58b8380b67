#pragma once

#include "core/model/year_month.h"

#include <QDate>
#include <QString>

namespace rackatlas {

/// What every export says of itself.
struct Stamp {
    /// The plan's.
    QString title;
    /// Empty for the base.
    QString scenario;
    /// None for the full build-out.
    std::optional<YearMonth> month;
    QDate date = QDate::currentDate();

    /// "Scenario: Cheap power · Shown as of 2028-07"
    QString state() const;
    /// The state, the date and the program: "Base plan · 9 March 2027 · RackAtlas 0.1.0"
    QString line() const;
    /// "RackAtlas 0.1.0"
    static QString program();
};

} // namespace rackatlas
