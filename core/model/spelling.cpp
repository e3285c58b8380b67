#include "core/model/spelling.h"

#include <array>
#include <charconv>

namespace rackatlas {

std::string lowered(std::string_view words)
{
    std::string result(words);
    for (char& letter : result)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return result;
}

std::string shortestDigits(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

} // namespace rackatlas
