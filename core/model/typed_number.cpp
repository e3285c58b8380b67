#include "core/model/typed_number.h"

#include "core/model/format.h"
#include "core/model/spelling.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace rackatlas {
namespace {

struct TypedUnit {
    std::string symbol;
    double si = 1;
    double offset = 0;
};

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/// In lower case, without spaces, and with plain operators.
std::string squeezed(std::string_view typed)
{
    std::string result = lowered(typed);
    for (const auto& [from, to] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {" ", ""}, {"\u00a0", ""}, {"\u202f", ""}, {"−", "-"}, {"×", "*"}, {"²", "2"}, {"³", "3"}})
        for (std::size_t at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size()))
            result.replace(at, from.size(), to);
    return result;
}

/// Likewise, and without dollar signs.
std::string normalized(std::string_view typed)
{
    std::string result = squeezed(typed);
    std::erase(result, '$');
    return result;
}

/// The whole sign may stand anywhere. Its letters alone, such as "NT" of "NT$", count only where they start a word, or
/// "month" would lose them.
std::string withoutSign(std::string_view typed, std::string_view sign)
{
    std::string source = squeezed(typed);
    const std::string whole = squeezed(sign);
    if (const std::size_t at = source.find(whole); at != std::string::npos)
        return source.erase(at, whole.size());
    const std::string letters = normalized(sign);
    if (const std::size_t at = source.find(letters);
        at != std::string::npos && (at == 0 || isDigit(source[at - 1]) || source[at - 1] == '-'))
        source.erase(at, letters.size());
    return source;
}

std::vector<TypedUnit> unitsLike(const Unit& own, const Language& language)
{
    std::vector<TypedUnit> units;
    const auto addSymbol = [&](const char* symbol, double si, double zero) {
        units.push_back({normalized(symbol), si, zero / si});
        if (language.translator)
            units.push_back({normalized(language.translate(symbol)), si, zero / si});
    };
    if (own.measure != Measure::Count && own.measure != Measure::Money) // their "k" and "M" are multipliers
        for (const bool usUnits : {false, true})
            for (const Rung& rung : ladderOf(own.measure, usUnits))
                addSymbol(rung.symbol, rung.si, rung.zero);
    if (own.measure != Measure::Share)
        addSymbol(own.symbol, own.si, own.zero);
    const auto add = [&](Measure measure, std::initializer_list<TypedUnit> more) {
        if (own.measure == measure)
            units.insert(units.end(), more);
    };
    add(Measure::Length, {{"mm", 1e-3}, {"cm", 1e-2}, {"in", 0.0254}});
    add(Measure::Mass, {{"kn", 1e3 / 9.80665}});
    add(Measure::FloorLoad, {{"psf", 4.882427636}, {"kn/m2", 1e3 / 9.80665}, {"kpa", 1e3 / 9.80665}});
    add(Measure::Flow, {{"lpm", unit::lpm.si}, {"l/s", 1e-3}, {"m3/h", 1 / hour.si}});
    add(Measure::Airflow, {{"m3/h", 1 / hour.si}});
    add(Measure::Temperature, {{"c", 1}, {"f", 5.0 / 9, -32}});
    add(Measure::TemperatureStep, {{"°f", 5.0 / 9}, {"f", 5.0 / 9}, {"°c", 1}});
    add(Measure::EnergyPrice, {{"/mwh", 1 / megawattHour.si}});
    add(Measure::PowerPrice, {{"/kw", 1e-3}, {"/w", 1}});
    add(Measure::BitRate, {{"gbps", 1e9}, {"tbps", 1e12}, {"g", 1e9}, {"t", 1e12}});
    add(Measure::CapacityRent, {{"/kw", unit::perKWMonth.si}, {"/kw/month", unit::perKWMonth.si}});
    add(Measure::Years, {{"year", year.si}, {"y", year.si}, {"months", month.si}});
    return units;
}

/// Only the case of a letter tells bytes from bits.
double bitsAndBytes(std::string_view typed, Measure measure)
{
    const auto has = [&](std::string_view symbol) { return typed.find(symbol) != std::string_view::npos; };
    if (measure == Measure::BitRate && has("B/s"))
        return 8;
    return measure == Measure::ByteRate && (has("Mb/s") || has("Gb/s") || has("Tb/s")) ? 1.0 / 8 : 1;
}

/// Sums, products and brackets of numbers that may end in k, M, B or T. NaN stands for nonsense.
class Arithmetic {
public:
    Arithmetic(std::string_view source, char decimal) : m_rest(source), m_decimal(decimal) {}

    double result()
    {
        const double value = sum();
        return m_rest.empty() ? value : NAN;
    }

private:
    bool take(char letter)
    {
        const bool found = m_rest.starts_with(letter);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    double sum()
    {
        double value = product();
        while (true) {
            if (take('+'))
                value += product();
            else if (take('-'))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        double value = factor();
        while (true) {
            if (take('*') || take('x'))
                value *= factor();
            else if (take('/'))
                value /= factor();
            else
                return value;
        }
    }

    double factor()
    {
        if (take('-'))
            return -factor();
        if (take('(')) {
            const double value = sum();
            return take(')') ? value : NAN;
        }
        take('+');
        const double value = number();
        if (take('k'))
            return value * 1e3;
        if (take('m'))
            return value * 1e6;
        if (take('b'))
            return value * 1e9;
        return take('t') ? value * 1e12 : value;
    }

    /// The separator that is not the reader's decimal one groups digits where three follow, and else is a decimal one.
    double number()
    {
        std::string digits;
        while (!m_rest.empty() && (isDigit(m_rest[0]) || m_rest[0] == '.' || m_rest[0] == ',')) {
            const char letter = m_rest[0];
            m_rest.remove_prefix(1);
            const bool groups = letter != m_decimal &&
                                std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin() == 3 && !digits.empty() &&
                                digits[0] != '0' && digits.find('.') == std::string::npos;
            if (isDigit(letter))
                digits += letter;
            else if (!groups)
                digits += '.';
        }
        if (take('e')) {
            digits += take('-') ? "e-" : "e";
            for (take('+'); !m_rest.empty() && isDigit(m_rest[0]); m_rest.remove_prefix(1))
                digits += m_rest[0];
        }
        double value = NAN;
        const char* end = digits.data() + digits.size();
        return std::from_chars(digits.data(), end, value).ptr == end ? value : NAN;
    }

    std::string_view m_rest;
    char m_decimal;
};

} // namespace

double parseTypedNumber(std::string_view typed, const Unit& unit, const Language& language)
{
    std::string source =
        isPrice(unit.measure) ? normalized(withoutSign(typed, language.signOf(unit.inDollars))) : normalized(typed);
    TypedUnit given{"", unit.measure == Measure::Share ? 0.01 : unit.si, unit.zero / unit.si};
    for (const TypedUnit& candidate : unitsLike(unit, language))
        if (source.ends_with(candidate.symbol) && candidate.symbol.size() > given.symbol.size())
            given = candidate;
    source.resize(source.size() - given.symbol.size());
    // As the reader's language writes them, such as "Mrd." for "B".
    for (const Rung& rung : ladderOf(Measure::Count))
        if (const std::string word = normalized(language.translate(rung.symbol));
            word.size() > 1 && source.ends_with(word))
            source.replace(source.size() - word.size(), word.size(), normalized(rung.symbol));

    const double number = source.size() > 200 ? NAN : Arithmetic(source, language.decimal[0]).result();
    if (!std::isfinite(number)) {
        throw InputError(*unit.symbol
                             ? text(TR("\"%1\" is not a number in %2"), excerpt(typed), symbolOf(unit, language))
                             : text(TR("\"%1\" is not a number"), excerpt(typed)));
    }
    // Fifteen digits drop the noise of the conversion, so that "70%" is stored as 0.7.
    return roundedToDigits(
        ((number + given.offset) * given.si / unit.si - unit.zero / unit.si) * bitsAndBytes(typed, unit.measure), 15);
}

} // namespace rackatlas
