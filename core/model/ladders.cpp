#include "core/model/ladders.h"

#include <map>
#include <vector>

namespace rackatlas {
namespace {

// All are exact by definition, but for the inch of water, which is the conventional one.
constexpr double foot = 0.3048;
constexpr double squareFoot = foot * foot;
constexpr double mile = 5280 * foot;
constexpr double acre = 43'560 * squareFoot;
constexpr double gallon = 3.785411784e-3;
constexpr double pound = 0.45359237;
constexpr double fahrenheit = 5.0 / 9;
constexpr double fahrenheitZero = -32 * fahrenheit;
constexpr double inchOfWater = 249.08891;
constexpr double psi = pound * 9.80665 / (squareFoot / 144);
constexpr double gpm = gallon / minute.si;
constexpr double cfm = squareFoot * foot / minute.si;

std::span<const Rung> metricLadderOf(Measure measure)
{
    static const std::map<Measure, std::vector<Rung>> ladders{
        {Measure::Number, {{"", 1}}},
        {Measure::Count, {{"", 1}, {TR("k"), 1e3}, {TR("M"), 1e6}, {TR("B"), 1e9}, {TR("T"), 1e12}}},
        {Measure::Share, {{"%", 0.01}}},
        {Measure::Angle, {{"°", 1}}},
        {Measure::Length, {{" m", 1}, {" km", 1e3}}},
        {Measure::Area, {{" m²", 1}, {" km²", 1e6}}},
        {Measure::Volume, {{" m³", 1}, {TR("M m³"), 1e6}}},
        {Measure::Mass, {{" kg", 1}, {" t", 1e3}, {" kt", 1e6}, {" Mt", 1e9}}},
        {Measure::Power, {{" W", 1}, {" kW", 1e3}, {" MW", 1e6}, {" GW", 1e9}}},
        {Measure::PowerDensity, {{" kW/m²", 1e3}}},
        {Measure::Energy, {{" kWh", 3.6e6}, {" MWh", 3.6e9}, {" GWh", 3.6e12}, {" TWh", 3.6e15}}},
        {Measure::Temperature, {{" °C", 1}}},
        {Measure::TemperatureStep, {{" K", 1}}},
        {Measure::Pressure, {{" Pa", 1}, {" kPa", 1e3}}},
        {Measure::Delay, {{" µs", 1e-6}, {" ms", 1e-3}}},
        {Measure::Time, {{" ms", 1e-3}, {" s", 1}, {" min", minute.si}, {" h", hour.si}, {TR(" days"), day.si}}},
        {Measure::Hours, {{" h", hour.si}, {TR("M h"), 1e6 * hour.si}, {TR("B h"), 1e9 * hour.si}}},
        {Measure::Years, {{TR(" years"), year.si}}},
        {Measure::Months, {{TR(" months"), month.si}}},
        {Measure::Date, {{"", 1}}},
        {Measure::CapacityRent, {{TR("/kW-month"), unit::perKWMonth.si}}},
        {Measure::Money, {{"", 1}, {TR("k"), 1e3}, {TR("M"), 1e6}, {TR("B"), 1e9}, {TR("T"), 1e12}}},
        {Measure::EnergyPrice, {{"/kWh", unit::perKWh.si}}},
        {Measure::PowerPrice, {{TR("k/MW"), 1e-3}, {TR("M/MW"), 1}}},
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
        {Measure::DailyVolume, {{TR(" m³/day"), unit::m3PerDay.si}}},
        {Measure::FloorLoad, {{" kg/m²", 1}}},
        {Measure::RackUnits, {{" U", 1}}},
        {Measure::Grade, {{"", 1}}},
    };
    return ladders.at(measure);
}

} // namespace

std::span<const Rung> ladderOf(Measure measure, bool usUnits)
{
    static const std::map<Measure, std::vector<Rung>> ladders{
        {Measure::Length, {{" ft", foot}, {" mi", mile}}},
        {Measure::Area, {{" ft²", squareFoot}, {TR(" acres"), acre, 10}, {" mi²", mile * mile, 100}}},
        {Measure::Volume, {{" gal", gallon}, {TR("M gal"), 1e6 * gallon}, {TR("B gal"), 1e9 * gallon}}},
        // No rack weighs 20 t, and carbon is reported in metric tonnes everywhere.
        {Measure::Mass, {{" lb", pound}, {" t", 1e3, 20}, {" kt", 1e6}, {" Mt", 1e9}}},
        {Measure::PowerDensity, {{" W/ft²", 1 / squareFoot}}},
        {Measure::Temperature, {{" °F", fahrenheit, 1, fahrenheitZero}}},
        {Measure::TemperatureStep, {{" Δ°F", fahrenheit}}},
        {Measure::Pressure, {{" inH₂O", inchOfWater}, {" psi", psi}}},
        {Measure::VolumePrice, {{"/kgal", 1 / (1000 * gallon)}}},
        {Measure::Flow, {{" gpm", gpm}}},
        {Measure::Airflow, {{" CFM", cfm}}},
        {Measure::DailyVolume, {{TR(" gal/day"), gallon / day.si}}},
        {Measure::FloorLoad, {{" lb/ft²", pound / squareFoot}}},
    };
    const auto found = usUnits ? ladders.find(measure) : ladders.end();
    return found == ladders.end() ? metricLadderOf(measure) : found->second;
}

Unit usUnitFor(const Unit& unit)
{
    const std::span<const Rung> ladder = ladderOf(unit.measure, true);
    const auto is = [&](const Unit& other) { return unit.measure == other.measure && unit.si == other.si; };
    if (ladder.data() == metricLadderOf(unit.measure).data() || is(unit::tonnes))
        return unit;
    if (unit.measure == Measure::VolumePrice)
        return {"$/kgal", ladder.front().si, unit.measure, unit.inDollars};
    const Rung& rung = ladder[is(unit::km) || is(unit::kPa) ? 1 : 0];
    return {rung.symbol + 1, rung.si, unit.measure, false, rung.zero};
}

} // namespace rackatlas
