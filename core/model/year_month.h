#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace rackatlas {

struct YearMonth {
    int year = 2000;
    /// 1 to 12.
    int month = 1;

    auto operator<=>(const YearMonth&) const = default;

    /// Months since the year 0, so that dates subtract.
    int index() const { return 12 * year + month - 1; }
    static YearMonth at(int index) { return {index / 12, index % 12 + 1}; }

    /// "2027-06"
    std::string spelt() const;

    /// None unless the text is spelt so, with a year from 1900 to 2199.
    static std::optional<YearMonth> parse(std::string_view text);
};

} // namespace rackatlas
