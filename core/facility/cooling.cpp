#include "core/facility/cooling.h"

#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr const char* practice = TR("Estimate of usual design practice");

/// A part of the pressure is held whatever the flow, and the rest goes with its square.
Term<Power> atPartFlow(const char* label, const Term<Power>& design, const Term<double>& load)
{
    static const Term<double> lowest = constant(TR("Lowest flow"), 0.3, Measure::Share, practice);
    static const Term<double> held = constant(TR("Fixed part of the pressure"), 0.3, Measure::Share, practice);
    static const Term<double> one = literal(1);
    static const Term<double> two = literal(2);
    const Term<double> flow = named(TR("Flow"), Measure::Share, larger(load, lowest));
    return named(label, design * flow * (held + (one - held) * raised(flow, two)));
}

/// A member of the site's climate, as an input of the weather year.
AnyTerm climateInput(const Site& site, const Monthly& member)
{
    const Field& field = Site::schema().fieldOf(&site, &member);
    const Climate& climate = site.place.climate;
    Step step{.origin = Origin::Location,
              .measure = field.unit.measure,
              .object = site.uid,
              .field = &field,
              .label = field.label};
    for (const double value : member)
        step.value += value / 12;
    step.source = climate.source;
    step.note = climate.level == ClimateLevel::Estimate ? TR("Estimate from a global climate model") : "";
    return {std::make_shared<Step>(std::move(step))};
}

} // namespace

CoolingSystem::CoolingSystem(const Site& site, const BinnedWeather& weather, Heat design)
    : m_weather(&weather), m_design(std::move(design))
{
    readPlant(site);
    readWeather(site);
    sizeFansAndPumps(site);
}

void CoolingSystem::readPlant(const Site& site)
{
    const PlantSettings& settings = site.plant;
    const Term<HeatRejection> kind = input(site, site.heatRejection);
    const bool tower = *kind == HeatRejection::Tower;
    const Term<Temperature> approach = input(site, settings.coolerApproach, usual((tower ? 4 : 6) * kelvin, practice));
    const Term<double> fanShare = input(site, settings.coolerFanShare, usual(tower ? 0.012 : 0.025, practice));
    const Term<double> carnotShare = input(
        site, settings.carnotShare,
        tower
            ? usual(0.65, TR("A York YK centrifugal chiller has a COP of 6.22 at 6.7 °C, with tower water at 26.7 °C"))
            : usual(0.55,
                    TR("A Carrier 30XA screw chiller has a COP of 3.0, fans included, at 6.7 °C in air at 35 °C")));
    const Term<double> maxCop = input(site, settings.maxCop);
    const Term<double> cycles = input(site, settings.towerCycles);
    m_rise = input(site, settings.waterRise);
    m_plant = {*kind, *approach, *m_rise, *fanShare, *carnotShare, *maxCop, *cycles};
    m_plantInputs = {kind, approach, m_rise, fanShare, carnotShare, maxCop};
    if (tower)
        m_plantInputs.push_back(cycles);
    m_airLoopSupply =
        named(TR("Water for the air handlers"), input(site, site.airSupply) - input(site, settings.coilApproach));
    m_liquidLoopSupply =
        named(TR("Water for the CDUs"), input(site, site.coolantSupply) - input(site, settings.cduApproach));
}

void CoolingSystem::readWeather(const Site& site)
{
    static const char* const typicalYear = TR("Estimate: a typical year lacks the extremes of twenty");
    static const Term<Temperature> dryMargin =
        constant(TR("Margin"), 3 * kelvin, Measure::TemperatureStep, typicalYear);
    static const Term<Temperature> wetMargin =
        constant(TR("Margin"), 1.5 * kelvin, Measure::TemperatureStep, typicalYear);
    const Climate& climate = site.place.climate;
    m_year = worked(TR("Weather year, mean"), m_weather->mean,
                    TR("8,760 hours made from the monthly climate, with a daily cycle and warm and cool days."),
                    {climateInput(site, climate.meanC), climateInput(site, climate.dailyRangeK),
                     climateInput(site, climate.dewPointC), located(site, site.place.elevation, {})});
    const char* highest = TR("The highest of the year's hours.");
    const Term<Temperature> hottest = worked(TR("Hottest hour"), m_weather->highestDryBulb, highest, {m_year});
    const Term<Temperature> mostHumid = worked(TR("Highest wet bulb"), m_weather->highestWetBulb, highest, {m_year});
    Term<Temperature> extreme = hottest + dryMargin;
    if (climate.designDryBulb) {
        const steps::Owner owner{Site::schema(), &site, Origin::Location, {}, climate.source};
        extreme =
            larger(Term<Temperature>{{steps::held(owner, &climate.designDryBulb, climate.designDryBulb->si)}}, hottest);
    }
    m_designDryBulb = input(site, site.designDryBulb, extreme);
    m_designWetBulb = input(site, site.designWetBulb, mostHumid + wetMargin);
}

void CoolingSystem::sizeFansAndPumps(const Site& site)
{
    constexpr double oversupply = 1.1;
    constexpr double fanEfficiency = 0.65;
    constexpr double pumpEfficiency = 0.7;
    constexpr double airGasConstant = 287.05;   // J/(kg·K)
    constexpr double airHeatCapacity = 1006;    // J/(kg·K)
    constexpr double waterHeatCapacity = 4.1e6; // J/(m³·K), between water and 25% glycol

    const Term<Temperature> airSupply = input(site, site.airSupply);
    const Term<Temperature> airRise = input(site, site.plant.airRise);
    const Term<Pressure> fanPressure = input(site, site.plant.fanPressure);
    const double density = m_weather->pressure.si / (airGasConstant * (airSupply.si() + 273.15));
    const double airflow = oversupply * m_design.air.si() / (density * airHeatCapacity * airRise.si());
    m_designFans = worked(TR("Air handlers at design flow"), airflow * fanPressure.si() / fanEfficiency * watt,
                          TR("Airflow × fan pressure ÷ 65% efficiency. The airflow is 110% of what carries the heat at "
                             "that rise, in air as dense as the site's."),
                          {m_design.air, airRise, fanPressure, airSupply, located(site, site.place.elevation, {})});

    const Term<Pressure> head = input(site, site.plant.pumpHead);
    const Power heat = *m_design.air + *m_design.liquid;
    const Power pumped = heat + *m_design.liquid + (m_plant.kind == HeatRejection::Tower ? heat : Power{});
    const double flow = pumped.si / (waterHeatCapacity * m_rise.si());
    m_designPumps = worked(TR("Pumps at design flow"), flow * head.si() / pumpEfficiency * watt,
                           TR("Flow × pump head ÷ 70% efficiency, for the facility's water, the racks' coolant and, "
                              "with towers, their water. Each flow is what carries its heat at that rise."),
                           {m_design.air, m_design.liquid, m_rise, head, m_plantInputs.front()});
}

CoolingSystem::Indoor CoolingSystem::indoorAt(const Heat& heat) const
{
    Indoor indoor;
    indoor.fans = atPartFlow(TR("Air handlers' power"), m_designFans, heat.air / m_design.air);
    indoor.pumps =
        atPartFlow(TR("Pumps' power"), m_designPumps, (heat.air + heat.liquid) / (m_design.air + m_design.liquid));
    // The fans warm the air, and the pumps' work ends up in both loops.
    const double pumpHeat = 1 + *indoor.pumps / (*heat.air + *heat.liquid);
    const double designPumpHeat = 1 + *m_designPumps / (*m_design.air + *m_design.liquid);
    indoor.loops = {
        Loop{*m_airLoopSupply, *heat.air * pumpHeat + *indoor.fans, *m_design.air * designPumpHeat + *m_designFans},
        Loop{*m_liquidLoopSupply, *heat.liquid * pumpHeat, *m_design.liquid * designPumpHeat}};
    indoor.inputs = {heat.air, heat.liquid, indoor.fans, indoor.pumps, m_airLoopSupply, m_liquidLoopSupply};
    indoor.inputs.insert(indoor.inputs.end(), m_plantInputs.begin(), m_plantInputs.end());
    return indoor;
}

Term<Power> CoolingSystem::peakPower() const
{
    Indoor indoor = indoorAt(m_design);
    const Air air = airAt(*m_designDryBulb, std::min(*m_designWetBulb, *m_designDryBulb), m_weather->pressure);
    const PlantDraw draw = plantDraw(m_plant, indoor.loops, air);
    indoor.inputs.insert(indoor.inputs.begin(),
                         m_plant.kind == HeatRejection::Tower ? m_designWetBulb : m_designDryBulb);
    const Term<Power> outdoor =
        worked(TR("Chillers and coolers in the design hour"), draw.fans + draw.chillers,
               TR("The hourly plant model, run once with the design heat in the design weather."), indoor.inputs);
    return named(TR("Peak cooling power"), m_designFans + m_designPumps + outdoor);
}

CoolingYear CoolingSystem::yearAt(const Heat& heat) const
{
    Indoor indoor = indoorAt(heat);
    indoor.inputs.insert(indoor.inputs.begin(), m_year);
    CoolingYear result{.plant = plantYear(m_plant, indoor.loops, *m_weather)};
    result.roomFans = named(TR("Air handlers"), indoor.fans * oneYear());
    result.pumps = named(TR("Pumps"), indoor.pumps * oneYear());
    result.chillers =
        worked(TR("Chillers"), result.plant.chillers,
               TR("Summed over every hour, for each loop. The coolers bring the water to the outdoor temperature plus "
                  "their approach and 1.5 K; chillers lift the rest, with Carnot's work plus their losses."),
               indoor.inputs);
    result.coolerFans = worked(TR("Cooler fans"), result.plant.fans,
                               TR("Summed over every hour, for each loop. The fans slow with less heat and colder air, "
                                  "and their power goes with the cube of their speed."),
                               indoor.inputs);
    result.freeCooling =
        worked(TR("Hours without chillers"), result.plant.freeCooling,
               TR("The hours in which the coolers alone reach the supply temperature of both loops."), indoor.inputs);
    result.water =
        m_plant.kind == HeatRejection::Tower
            ? worked(TR("Water a year"), result.plant.water,
                     TR("Summed over every hour: what evaporates to reject the heat, the compressors' too, with "
                        "blowdown and drift."),
                     indoor.inputs)
            : worked(TR("Water a year"), Volume{}, TR("Dry coolers evaporate no water."), {m_plantInputs.front()});
    return result;
}

} // namespace rackatlas
