#include "core/model/format.h"

#include "core/model/year_month.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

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

std::span<const Rung> ladderOf(Measure measure)
{
    static const std::map<Measure, std::vector<Rung>> ladders{
        {Measure::Number, {{"", 1}}},
        {Measure::Count, {{"", 1}, {"k", 1e3}, {"M", 1e6}, {"B", 1e9}, {"T", 1e12}}},
        {Measure::Share, {{"%", 0.01}}},
        {Measure::Angle, {{"°", 1}}},
        {Measure::Length, {{" m", 1}, {" km", 1e3}}},
        {Measure::Area, {{" m²", 1}, {" km²", 1e6}}},
        {Measure::Volume, {{" m³", 1}, {"M m³", 1e6}}},
        {Measure::Mass, {{" kg", 1}, {" t", 1e3}, {" kt", 1e6}, {" Mt", 1e9}}},
        {Measure::Power, {{" W", 1}, {" kW", 1e3}, {" MW", 1e6}, {" GW", 1e9}}},
        {Measure::PowerDensity, {{" kW/m²", 1e3}}},
        {Measure::Energy, {{" kWh", 3.6e6}, {" MWh", 3.6e9}, {" GWh", 3.6e12}, {" TWh", 3.6e15}}},
        {Measure::Temperature, {{" °C", 1}}},
        {Measure::TemperatureStep, {{" K", 1}}},
        {Measure::Pressure, {{" Pa", 1}, {" kPa", 1e3}}},
        {Measure::Delay, {{" µs", 1e-6}, {" ms", 1e-3}}},
        {Measure::Time, {{" ms", 1e-3}, {" s", 1}, {" min", minute.si}, {" h", hour.si}, {TR(" days"), day.si}}},
        {Measure::Hours, {{" h", hour.si}, {"M h", 1e6 * hour.si}, {"B h", 1e9 * hour.si}}},
        {Measure::Years, {{TR(" years"), year.si}}},
        {Measure::Months, {{TR(" months"), month.si}}},
        {Measure::Date, {{"", 1}}},
        {Measure::CapacityRent, {{TR("/kW-month"), unit::perKWMonth.si}}},
        {Measure::Money, {{"", 1}, {"k", 1e3}, {"M", 1e6}, {"B", 1e9}, {"T", 1e12}}},
        {Measure::EnergyPrice, {{"/kWh", unit::perKWh.si}}},
        {Measure::PowerPrice, {{"k/MW", 1e-3}, {"M/MW", 1}}},
        {Measure::VolumePrice, {{"/m³", 1}}},
        {Measure::HourlyPrice, {{"", unit::perHour.si}}},
        {Measure::CarbonIntensity, {{" g/kWh", unit::gPerKWh.si}}},
        {Measure::WaterIntensity, {{" L/kWh", unit::litresPerKWh.si}}},
        {Measure::BitRate, {{" Mb/s", 1e6}, {" Gb/s", 1e9}, {" Tb/s", 1e12}, {" Pb/s", 1e15}}},
        {Measure::ByteRate, {{" MB/s", 8e6}, {" GB/s", 8e9}, {" TB/s", 8e12}}},
        {Measure::DataSize, {{" GB", 8e9}, {" TB", 8e12}, {" PB", 8e15}, {" EB", 8e18}}},
        {Measure::Flops, {{" TFLOP/s", 1e12}, {" PFLOP/s", 1e15}, {" EFLOP/s", 1e18}}},
        {Measure::Voltage, {{" V", 1}, {" kV", 1e3}}},
        {Measure::Current, {{" A", 1}}},
        {Measure::ApparentPower, {{" kVA", 1e3}, {" MVA", 1e6}}},
        {Measure::Ramp, {{" MW/min", unit::mwPerMinute.si}}},
        {Measure::Flow, {{" L/min", unit::lpm.si}}},
        {Measure::Airflow, {{" m³/s", 1}}},
        {Measure::DailyVolume, {{" m³/day", unit::m3PerDay.si}}},
        {Measure::FloorLoad, {{" kg/m²", 1}}},
        {Measure::RackUnits, {{" U", 1}}},
        {Measure::Grade, {{"", 1}}},
    };
    return ladders.at(measure);
}

Rung rungFor(Amount amount, int digits)
{
    const std::span<const Rung> ladder = ladderOf(amount.measure);
    const double size = std::abs(amount.si);
    if (amount.measure == Measure::Count && (size < 10'000 || digits > 3))
        return ladder.front();
    if (size == 0 &&
        (amount.measure == Measure::Power || amount.measure == Measure::BitRate || amount.measure == Measure::Time))
        return ladder[1];
    Rung best = ladder.front();
    for (const Rung& rung : ladder)
        if (roundedTo(size / rung.si, digits) >= 1 - 1e-12)
            best = rung;
    return best;
}

Formatted formatParts(Amount amount, const Language& language, int digits)
{
    if (amount.measure == Measure::Grade)
        return {std::string(1, static_cast<char>('A' + std::clamp(std::lround(amount.si) - 1, 0L, 25L))), ""};
    if (amount.measure == Measure::Date)
        return {YearMonth::at(static_cast<int>(amount.si)).spelt(), ""};
    const Rung rung = rungFor(amount, digits);
    const double unrounded = std::abs(amount.si) / rung.si;
    const bool whole = (amount.measure == Measure::Count || amount.measure == Measure::Hours) && unrounded >= 1000 &&
                       (unrounded < 10'000 || digits > 3);
    const double size = whole ? std::round(unrounded) : roundedTo(unrounded, digits);
    const bool keepsZeros = amount.measure == Measure::WaterIntensity || amount.measure == Measure::HourlyPrice;
    const int decimals = std::clamp(digits - 1 - magnitudeOf(size), 0, mostDecimals(amount.measure, digits));
    const bool trim = !keepsZeros && (size == 0 || digits > 3 || dropsZeros(amount.measure));
    const bool negative = amount.si < 0 && size * std::pow(10.0, decimals) >= 0.5;
    std::string number = negative ? minus : "";
    number += isPrice(amount.measure) ? language.signOf(amount.inDollars) : "";
    number += spelt(size, keepsZeros && size == 0 ? 2 : decimals, trim, language);
    if (amount.measure == Measure::Months && size == 1)
        return {number, language.translate(TR(" month"))};
    const bool inWords = amount.measure == Measure::Years || amount.measure == Measure::Months ||
                         amount.measure == Measure::Time || amount.measure == Measure::CapacityRent;
    return {number, inWords ? language.translate(rung.symbol) : rung.symbol};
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
    return sign + format({std::abs(change.si), change.measure, change.inDollars}, language);
}

std::string formatExact(double number, const Language& language)
{
    const double size = std::abs(number);
    return (number < 0 ? minus : "") + spelt(size, std::clamp(9 - magnitudeOf(size), 0, 12), true, language);
}

std::string formatExact(double value, const Unit& unit, const Language& language)
{
    const std::string symbol = unit.measure == Measure::Years ? language.translate(TR("years")) : unit.symbol;
    if (unit.measure == Measure::Share)
        return formatExact(value * 100, language) + symbol;
    if (unit.measure == Measure::Date)
        return format({value, Measure::Date});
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
        return unit.symbol;
    std::string sign = language.signOf(unit.inDollars);
    if (constexpr std::string_view space = "\u00a0"; sign.ends_with(space))
        sign.resize(sign.size() - space.size());
    return sign + std::string(unit.symbol).substr(1);
}

std::string formatPosition(double lat, double lon, const Language& language)
{
    return text(TR("%1° %2, %3° %4"), spelt(std::abs(lat), 2, false, language), text(lat < 0 ? TR("S") : TR("N")),
                spelt(std::abs(lon), 2, false, language), text(lon < 0 ? TR("W") : TR("E")))
        .in(language);
}

} // namespace rackatlas
