#include "core/model/units.h"

#include <array>
#include <charconv>

namespace rackatlas {

double inUnit(double si, const Unit& unit)
{
    const double quotient = si / unit.si;
    if (unit.si == 1)
        return quotient;
    for (const int digits : {15, 16}) {
        std::array<char, 32> text{};
        const char* end =
            std::to_chars(text.data(), text.data() + text.size(), quotient, std::chars_format::general, digits).ptr;
        double rounded = 0;
        std::from_chars(text.data(), end, rounded);
        if (rounded * unit.si == si)
            return rounded;
    }
    return quotient;
}

} // namespace rackatlas
