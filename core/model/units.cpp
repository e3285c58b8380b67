#include "core/model/units.h"

#include <array>
#include <charconv>

namespace rackatlas {

double roundedToDigits(double number, int digits)
{
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits).ptr;
    std::from_chars(text.data(), end, number);
    return number;
}

double inUnit(double si, const Unit& unit)
{
    const double quotient = si / unit.si;
    if (unit.si == 1)
        return quotient;
    for (const int digits : {15, 16})
        if (const double rounded = roundedToDigits(quotient, digits); rounded * unit.si == si)
            return rounded;
    return quotient;
}

} // namespace rackatlas
