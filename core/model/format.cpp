#include "core/model/format.h"

#include "core/model/year_month.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr const char* minus = "−";

int magnitudeOf(double size)
{
    return size > 0 ? static_cast<int>(std::floor(std::log10(size) + 1e-12)) : 0;
}

double roundedTo(double size, int digits)
{
    const double step = std::pow(10.0, magnitudeOf(size) - digits + 1);
    return step > 0 ? std::round(size / step) * step : 0;
}

/// An unsigned number with the reader's separators.
std::string spelt(double size, int decimals, bool trimZeros, const Language& language)
{
    std::string digits = fmt::format("{:.{}f}", size, decimals);
    if (trimZeros && decimals > 0) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.back() == '.')
            digits.pop_back();
    }
    const std::size_t point = std::min(digits.find('.'), digits.size());
    if (point < digits.size())
        digits.replace(point, 1, language.decimal);
    for (std::size_t position = point; position > 3; position -= 3)
        digits.insert(position - 3, language.group);
    return digits;
}

/// Finer than this, a figure of such a measure means nothing.
int mostDecimals(Measure measure, int digits)
{
    switch (measure) {
    case Measure::WaterIntensity:
    case Measure::HourlyPrice:
    case Measure::Money:
        return digits - 1;
    case Measure::Temperature:
    case Measure::TemperatureStep:
        return 1;
    default:
        return digits + 2;
    }
}

/// Whether 12 is written "12" rather than "12.0".
bool dropsZeros(Measure measure)
{
    return measure == Measure::Count || measure == Measure::Share || measure == Measure::Years ||
           measure == Measure::Angle || measure == Measure::Length || measure == Measure::TemperatureStep ||
           measure == Measure::RackUnits || measure == Measure::Current || measure == Measure::Months;
}

} // namespace

Rung rungFor(Amount amount, const Language& language, int digits)
{
    const std::span<const Rung> ladder = ladderOf(amount.measure, language.usUnits);
    const double size = std::abs(amount.si);
    if (amount.measure == Measure::Count && (size < 10'000 || digits > 3))
        return ladder.front();
    if (size == 0 &&
        (amount.measure == Measure::Power || amount.measure == Measure::BitRate || amount.measure == Measure::Time))
        return ladder[1];
    Rung best = ladder.front();
    for (const Rung& rung : ladder)
        if (roundedTo(size / rung.si, digits) >= rung.least - 1e-12)
            best = rung;
    return best;
}

Formatted formatParts(Amount amount, const Language& language, int digits)
{
    if (amount.measure == Measure::Grade)
        return {std::string(1, static_cast<char>('A' + std::clamp(std::lround(amount.si) - 1, 0L, 25L))), ""};
    if (amount.measure == Measure::Date) {
        const std::string month = YearMonth::at(static_cast<int>(amount.si)).spelt();
        //: A year and the two digits of a month.
        return {text(TR("%1-%2"), month.substr(0, month.size() - 3), month.substr(month.size() - 2)).in(language), ""};
    }
    const Rung rung = rungFor(amount, language, digits);
    const double unrounded = std::abs(rung.of(amount.si));
    const bool whole = (amount.measure == Measure::Count || amount.measure == Measure::Hours) && unrounded >= 1000 &&
                       (unrounded < 10'000 || digits > 3);
    const double size = whole ? std::round(unrounded) : roundedTo(unrounded, digits);
    const bool keepsZeros = amount.measure == Measure::WaterIntensity || amount.measure == Measure::HourlyPrice;
    const int decimals = std::clamp(digits - 1 - magnitudeOf(size), 0, mostDecimals(amount.measure, digits));
    const bool trim = !keepsZeros && (size == 0 || digits > 3 || dropsZeros(amount.measure));
    const bool negative = amount.si < rung.zero && size * std::pow(10.0, decimals) >= 0.5;
    std::string number = negative ? minus : "";
    number += isPrice(amount.measure) ? language.signOf(amount.inDollars) : "";
    number += spelt(size, keepsZeros && size == 0 ? 2 : decimals, trim, language);
    if (amount.measure == Measure::Months && size == 1)
        return {number, language.translate(TR(" month"))};
    return {number, language.translate(rung.symbol)};
}

std::string format(Amount amount, const Language& language, int digits)
{
    const Formatted parts = formatParts(amount, language, digits);
    return parts.number + parts.symbol;
}

std::string formatChange(Amount change, const Language& language)
{
    const std::string sign = change.si < 0 ? minus : "+";
    if (change.measure == Measure::Number)
        return sign + spelt(std::abs(change.si), 3, false, language);
    const bool isStep = change.measure == Measure::Temperature && language.usUnits;
    return sign + format({std::abs(change.si), isStep ? Measure::TemperatureStep : change.measure, change.inDollars},
                         language);
}

std::string formatExact(double number, const Language& language)
{
    const double size = std::abs(number);
    return (number < 0 ? minus : "") + spelt(size, std::clamp(9 - magnitudeOf(size), 0, 12), true, language);
}

std::string formatExact(double value, const Unit& fileUnit, const Language& language)
{
    const Unit unit = language.usUnits ? usUnitFor(fileUnit) : fileUnit;
    if (unit.si != fileUnit.si)
        value = std::copysign(1.0, value * fileUnit.si - unit.zero) *
                roundedTo(std::abs(value * fileUnit.si - unit.zero) / unit.si, convertedDigits);
    const std::string symbol = language.translate(unit.symbol);
    if (unit.measure == Measure::Share)
        return formatExact(value * 100, language) + symbol;
    if (unit.measure == Measure::Date)
        return format({value, Measure::Date}, language);
    if (isPrice(unit.measure))
        return (value < 0 ? minus : "") + (language.signOf(unit.inDollars) + formatExact(std::abs(value), language)) +
               symbol.substr(1);
    // Nobody can count the zeros of 15,600,000,000,000.
    if (unit.measure == Measure::Count && symbol.empty() && value >= 1e10 && std::fmod(value, 1e6) == 0) {
        const Rung rung = rungFor({value, Measure::Count});
        return formatExact(value / rung.si, language) + rung.symbol;
    }
    return formatExact(value, language) + (symbol.empty() || unit.measure == Measure::Angle ? "" : " ") + symbol;
}

std::string symbolOf(const Unit& unit, const Language& language)
{
    if (!isPrice(unit.measure))
        return language.translate(unit.symbol);
    std::string sign = language.signOf(unit.inDollars);
    if (constexpr std::string_view space = "\u00a0"; sign.ends_with(space))
        sign.resize(sign.size() - space.size());
    return sign + language.translate(unit.symbol).substr(1);
}

std::string formatPosition(double lat, double lon, const Language& language)
{
    return text(TR("%1° %2, %3° %4"), spelt(std::abs(lat), 2, false, language), text(lat < 0 ? TR("S") : TR("N")),
                spelt(std::abs(lon), 2, false, language), text(lon < 0 ? TR("W") : TR("E")))
        .in(language);
}

} // namespace rackatlas
