#pragma once

#include "core/model/currency.h"
#include "core/model/plan.h"
#include "widgets/theme/words.h"

#include <algorithm>

namespace rackatlas {

/// Amounts are in a plan's currency for as long as it lives. It is for the UI thread, and must not outlast an event.
class ShownCurrency {
public:
    explicit ShownCurrency(const Plan& plan)
    {
        const auto all = currencies();
        const auto shown = std::ranges::find(all, uiLanguage().currency, &CurrencyInfo::sign);
        m_before.finance.currency = static_cast<Currency>(shown - all.begin());
        setUiCurrency(plan);
    }

    ~ShownCurrency() { setUiCurrency(m_before); }
    ShownCurrency(const ShownCurrency&) = delete;
    ShownCurrency& operator=(const ShownCurrency&) = delete;

private:
    Plan m_before;
};

} // namespace rackatlas
