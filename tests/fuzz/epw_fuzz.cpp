// Weather files. A year is too long to be an input, so one that starts with "+" stands for the first lines of a sound
// year.

#include "core/exchange/epw.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/made_up_weather.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::test {

void fuzz(std::string_view bytes)
{
    static const std::string year = MadeUpEpw().bytes();
    std::string file(bytes);
    if (bytes.starts_with('+')) {
        std::size_t rest = 0;
        for (auto lines = std::ranges::count(bytes, '\n'); lines > 0; --lines)
            rest = year.find('\n', rest) + 1;
        file = file.substr(1) + year.substr(rest);
    }
    expect([&] {
        const WeatherFile read = fromEpw(file, "fuzz.epw");
        const auto isSound = [&](const std::vector<double>& series) {
            return series.size() == read.dryBulbC.size() &&
                   std::ranges::all_of(series, [](double value) { return std::isfinite(value); });
        };
        return read.dryBulbC.size() >= 8760 && isSound(read.dryBulbC) && isSound(read.dewPointC) &&
               isUtf8(read.listing.name);
    });
}

} // namespace rackatlas::test
