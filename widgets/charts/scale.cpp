#include "widgets/charts/scale.h"

#include "widgets/charts/lettering.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {

Scale::Scale(double low, double high, Measure measure, int mostSteps, QString currency)
    : m_measure(measure),
      m_currency(std::move(currency)),
      m_rung(rungFor({std::max(std::abs(low), std::abs(high)), measure}, uiLanguage()))
{
    constexpr double slack = 1e-9;
    low = inUnit(low);
    high = inUnit(high) > low + slack ? inUnit(high) : low + 1;
    const double decade = std::pow(10.0, std::floor(std::log10((high - low) / mostSteps)));
    for (const double multiple : {1, 2, 5, 10, 20}) {
        m_step = multiple * decade;
        m_first = std::floor(low / m_step + slack);
        m_steps = std::max(1, static_cast<int>(std::ceil(high / m_step - slack) - m_first));
        if (m_steps <= mostSteps)
            break;
    }
}

QString Scale::label(int index) const
{
    const QString currency = isPrice(m_measure) ? qt(languageIn(m_currency).currency) : "";
    if (tick(index) == 0 && m_measure != Measure::Temperature)
        return currency + '0';
    if (m_measure == Measure::Time && m_rung.si == day.si && m_step >= 1 && tick(index) == 1)
        return said(TR("1 day"));
    int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(m_step) + 1e-9)));
    if (m_measure == Measure::HourlyPrice && decimals == 1)
        decimals = 2;
    return (tick(index) < 0 ? "−" : "") + currency + withDecimals(std::abs(tick(index)), decimals) +
           translated(m_rung.symbol);
}

QStringList Scale::labels() const
{
    QStringList all;
    for (int index = 0; index <= m_steps; ++index)
        all << label(index);
    return all;
}

} // namespace rackatlas
