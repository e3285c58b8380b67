#pragma once

#include "core/model/format.h"

#include <QStringList>

namespace rackatlas {

/// An axis with round ticks, in the unit that suits its values.
class Scale {
public:
    /// Covers `low` to `high`, which are in SI units, in at most `mostSteps` steps; that must be two or more.
    /// Prices have the sign `currency`, or else the window's.
    Scale(double low, double high, Measure measure, int mostSteps, QString currency = {});

    int steps() const { return m_steps; }
    /// In the axis' unit.
    double tick(int index) const { return (m_first + index) * m_step; }
    double inUnit(double si) const { return m_rung.of(si); }
    /// 0 at the first tick and 1 at the last.
    double shareOf(double si) const { return (inUnit(si) / m_step - m_first) / m_steps; }

    /// With its unit: "$2B", "500 GWh".
    QString label(int index) const;
    QStringList labels() const;

private:
    Measure m_measure;
    QString m_currency;
    Rung m_rung;
    double m_step = 1;
    double m_first = 0;
    int m_steps = 1;
};

} // namespace rackatlas
