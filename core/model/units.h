#pragma once

#include "core/model/quantity.h"

#include <cstdint>

/// Marks the engine's text for translation.
#define TR(text) text

namespace rackatlas {

/// What a number measures, which decides how it is written for people.
enum class Measure : std::uint8_t {
    Number,
    Count,
    Share,
    Angle,
    Length,
    Area,
    Volume,
    Mass,
    Power,
    PowerDensity,
    Energy,
    Temperature,
    TemperatureStep,
    Pressure,
    Delay,
    /// From milliseconds to days.
    Time,
    Hours,
    Years,
    Months,
    /// A calendar month, by YearMonth::index().
    Date,
    Money,
    EnergyPrice,
    PowerPrice,
    VolumePrice,
    HourlyPrice,
    /// Of a kilowatt for a month.
    CapacityRent,
    CarbonIntensity,
    WaterIntensity,
    BitRate,
    ByteRate,
    DataSize,
    Flops,
    Voltage,
    Current,
    ApparentPower,
    Ramp,
    /// Of a liquid.
    Flow,
    Airflow,
    DailyVolume,
    FloorLoad,
    RackUnits,
    /// 1 is class A, 2 is B, and so on.
    Grade,
};

constexpr bool isPrice(Measure measure)
{
    return measure >= Measure::Money && measure <= Measure::CapacityRent;
}

/// The unit in which a field or a figure is written to files.
struct Unit {
    const char* symbol = "";
    double si = 1;
    Measure measure = Measure::Number;
    /// A price of the catalogue or the atlas. All others are in the project's currency, for which "$" stands.
    bool inDollars = false;
    /// What its zero is in SI units. That of degrees Fahrenheit alone is not 0, and no file holds them.
    double zero = 0;
};

namespace unit {
inline constexpr Unit none{};
inline constexpr Unit count{"", 1, Measure::Count};
/// 0 to 1 in files, per cent on screen.
inline constexpr Unit share{"%", 1, Measure::Share};
inline constexpr Unit degrees{"°", 1, Measure::Angle};
inline constexpr Unit m{"m", 1, Measure::Length};
inline constexpr Unit km{"km", kilometre.si, Measure::Length};
inline constexpr Unit m2{"m²", 1, Measure::Area};
inline constexpr Unit m3{"m³", 1, Measure::Volume};
inline constexpr Unit kg{"kg", 1, Measure::Mass};
inline constexpr Unit tonnes{"t", tonne.si, Measure::Mass};
inline constexpr Unit watts{"W", 1, Measure::Power};
inline constexpr Unit kW{"kW", kilowatt.si, Measure::Power};
inline constexpr Unit megawatts{"MW", megawatt.si, Measure::Power};
inline constexpr Unit kWPerM2{"kW/m²", kilowatt.si, Measure::PowerDensity};
inline constexpr Unit megawattHours{"MWh", megawattHour.si, Measure::Energy};
inline constexpr Unit degreesC{"°C", 1, Measure::Temperature};
inline constexpr Unit kelvins{"K", 1, Measure::TemperatureStep};
inline constexpr Unit pascals{"Pa", 1, Measure::Pressure};
inline constexpr Unit kPa{"kPa", 1e3, Measure::Pressure};
inline constexpr Unit ms{"ms", millisecond.si, Measure::Delay};
inline constexpr Unit seconds{"s", 1, Measure::Time};
inline constexpr Unit days{TR("days"), day.si, Measure::Time};
inline constexpr Unit hours{"h", hour.si, Measure::Hours};
inline constexpr Unit years{TR("years"), year.si, Measure::Years};
inline constexpr Unit months{TR("months"), month.si, Measure::Months};
inline constexpr Unit wholeYears{TR("years"), 1, Measure::Count};
inline constexpr Unit wholeMonths{TR("months"), 1, Measure::Count};
inline constexpr Unit date{"", 1, Measure::Date};
inline constexpr Unit money{"$", 1, Measure::Money};
inline constexpr Unit perKWh{"$/kWh", 1 / kilowattHour.si, Measure::EnergyPrice};
inline constexpr Unit perMW{"$/MW", 1 / megawatt.si, Measure::PowerPrice};
inline constexpr Unit perM3{"$/m³", 1, Measure::VolumePrice};
inline constexpr Unit perHour{"$/h", 1 / hour.si, Measure::HourlyPrice};
inline constexpr Unit perKWMonth{TR("$/kW-month"), 1 / (kilowatt * month).si, Measure::CapacityRent};
inline constexpr Unit dollars{"$", 1, Measure::Money, true};
inline constexpr Unit dollarsPerKWh{"$/kWh", perKWh.si, Measure::EnergyPrice, true};
inline constexpr Unit dollarsPerMW{"$/MW", perMW.si, Measure::PowerPrice, true};
inline constexpr Unit gPerKWh{"g/kWh", (gram / kilowattHour).si, Measure::CarbonIntensity};
inline constexpr Unit litresPerKWh{"L/kWh", (litre / kilowattHour).si, Measure::WaterIntensity};
inline constexpr Unit gbps{"Gb/s", gigabitPerSecond.si, Measure::BitRate};
inline constexpr Unit tbps{"Tb/s", terabitPerSecond.si, Measure::BitRate};
inline constexpr Unit gigabytesPerSecond{"GB/s", gigabytePerSecond.si, Measure::ByteRate};
inline constexpr Unit terabytes{"TB", terabyte.si, Measure::DataSize};
inline constexpr Unit teraflops{"TFLOP/s", 1e12, Measure::Flops};
inline constexpr Unit gigabytes{"GB", terabyte.si / 1000, Measure::DataSize};
inline constexpr Unit volts{"V", 1, Measure::Voltage};
inline constexpr Unit amps{"A", 1, Measure::Current};
inline constexpr Unit mva{"MVA", megawatt.si, Measure::ApparentPower};
inline constexpr Unit mwPerMinute{"MW/min", (megawatt / minute).si, Measure::Ramp};
inline constexpr Unit lpm{"L/min", litrePerMinute.si, Measure::Flow};
inline constexpr Unit m3PerSecond{"m³/s", 1, Measure::Airflow};
inline constexpr Unit m3PerDay{TR("m³/day"), 1 / day.si, Measure::DailyVolume};
inline constexpr Unit kgPerM2{"kg/m²", 1, Measure::FloorLoad};
inline constexpr Unit rackUnits{"U", 1, Measure::RackUnits};
inline constexpr Unit grade{"", 1, Measure::Grade};
} // namespace unit

/// The number that would be read back after it was written with so many significant digits.
double roundedToDigits(double number, int digits);

/// An SI value in a unit, as the shortest decimal that converts back to the same value.
double inUnit(double si, const Unit& unit);

/// The usual measure of each type. A type without one must name its measure where it is used.
constexpr Measure measureOf(double /*unused*/)
{
    return Measure::Number;
}
constexpr Measure measureOf(Length /*unused*/)
{
    return Measure::Length;
}
constexpr Measure measureOf(Area /*unused*/)
{
    return Measure::Area;
}
constexpr Measure measureOf(Volume /*unused*/)
{
    return Measure::Volume;
}
constexpr Measure measureOf(Mass /*unused*/)
{
    return Measure::Mass;
}
constexpr Measure measureOf(Power /*unused*/)
{
    return Measure::Power;
}
constexpr Measure measureOf(PowerDensity /*unused*/)
{
    return Measure::PowerDensity;
}
constexpr Measure measureOf(Energy /*unused*/)
{
    return Measure::Energy;
}
constexpr Measure measureOf(Temperature /*unused*/)
{
    return Measure::Temperature;
}
constexpr Measure measureOf(Pressure /*unused*/)
{
    return Measure::Pressure;
}
constexpr Measure measureOf(Duration /*unused*/)
{
    return Measure::Hours;
}
constexpr Measure measureOf(Money /*unused*/)
{
    return Measure::Money;
}
constexpr Measure measureOf(MoneyRate /*unused*/)
{
    return Measure::HourlyPrice;
}
constexpr Measure measureOf(EnergyPrice /*unused*/)
{
    return Measure::EnergyPrice;
}
constexpr Measure measureOf(PowerPrice /*unused*/)
{
    return Measure::PowerPrice;
}
constexpr Measure measureOf(CarbonIntensity /*unused*/)
{
    return Measure::CarbonIntensity;
}
constexpr Measure measureOf(WaterIntensity /*unused*/)
{
    return Measure::WaterIntensity;
}
constexpr Measure measureOf(BitRate /*unused*/)
{
    return Measure::BitRate;
}
constexpr Measure measureOf(DataSize /*unused*/)
{
    return Measure::DataSize;
}
constexpr Measure measureOf(Voltage /*unused*/)
{
    return Measure::Voltage;
}
constexpr Measure measureOf(Current /*unused*/)
{
    return Measure::Current;
}
constexpr Measure measureOf(Ramp /*unused*/)
{
    return Measure::Ramp;
}
constexpr Measure measureOf(Flow /*unused*/)
{
    return Measure::Flow;
}
constexpr Measure measureOf(FloorLoad /*unused*/)
{
    return Measure::FloorLoad;
}

/// The bare number in a quantity, a count or an enumerator.
template <typename T>
constexpr double siOf(T value)
{
    if constexpr (requires { value.si; })
        return value.si;
    else
        return static_cast<double>(value);
}

template <typename T>
constexpr T fromSi(double si)
{
    if constexpr (requires(T value) { value.si; })
        return T{si};
    else
        return static_cast<T>(si);
}

/// A number to be written for people.
struct Amount {
    double si = 0;
    Measure measure = Measure::Number;
    /// Whatever the project's currency.
    bool inDollars = false;

    bool operator==(const Amount&) const = default;
};

template <typename T>
constexpr Amount amount(T value)
{
    return {siOf(value), measureOf(value)};
}

constexpr Amount dollars(Money price)
{
    return {price.si, Measure::Money, true};
}

constexpr Amount countOf(double count)
{
    return {count, Measure::Count};
}

} // namespace rackatlas
