#include "core/exchange/epw.h"

#include "core/atlas/psychrometrics.h"
#include "core/database/files.h"
#include "core/exchange/encoding.h"
#include "core/exchange/epw_records.h"
#include "core/exchange/hourly_gaps.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rackatlas {
namespace {

using Record = EpwRecords::Record;

constexpr std::size_t hoursInLeapYear = 8784;
constexpr std::ptrdiff_t leapDayStart = 24L * (31 + 28);

/// With more than this filled in, the year would be ours rather than the station's, and could hide a heat wave.
constexpr std::size_t longestGap = 72;
constexpr std::size_t mostMissingHours = 438; // 5%

/// Exports often run a few hours into the next year.
constexpr std::size_t mostRepeatedHours = 24;

/// No weather moves a station's pressure further from its usual one.
constexpr double widestPressureSwing = 0.15;

/// A year of records a minute apart is about 100 MB.
constexpr std::uintmax_t largestFileMb = 120;

double countMissing(const std::vector<double>& values)
{
    return static_cast<double>(std::ranges::count_if(values, [](double value) { return std::isnan(value); }));
}

double dewPointAt(double dryBulbC, double humidityPercent)
{
    const Pressure vapour = saturationPressure(dryBulbC * celsius) * (humidityPercent / 100);
    double low = -100;
    double high = dryBulbC;
    while (high - low > 0.001)
        (saturationPressure((low + high) / 2 * celsius) < vapour ? low : high) = (low + high) / 2;
    return high;
}

void roundTo(std::vector<double>& values, double parts)
{
    for (double& value : values)
        value = std::round(value * parts) / parts + 0.0; // adding zero turns −0 into 0
}

/// Puts records into the hours of one calendar year, and keeps account of what it has to repair.
class YearBuilder {
public:
    explicit YearBuilder(const EpwRecords& file) : m_file(file), m_hours(hoursInLeapYear) {}

    WeatherFile build(const std::string& name)
    {
        sortIntoHours();
        WeatherFile year{.position = m_file.position,
                         .dryBulbC = meansOf(&Record::dryBulbC),
                         .dewPointC = meansOf(&Record::dewPointC),
                         .pressureKPa = meansOf(&Record::pressureKPa)};
        deriveDewPoints(year);
        fill(year.dryBulbC, TR("dry bulb"));
        fill(year.dewPointC, TR("dew point"));
        repairPressures(year.pressureKPa);
        roundTo(year.dryBulbC, 100);
        roundTo(year.dewPointC, 100);
        roundTo(year.pressureKPa, 100);
        capDewPoints(year);
        year.listing = {.id = name,
                        .name = m_file.station,
                        .source = (m_file.dataSet.empty() ? "EPW" : m_file.dataSet) + " weather file" +
                                  (m_repairs.empty() ? "" : ". Repaired: " + m_repairs)};
        return year;
    }

private:
    /// The note is saved in the plan, like the sources of the catalogue, and so is in English.
    void note(const std::string& repair, double hours)
    {
        if (hours > 0)
            m_repairs += (m_repairs.empty() ? "" : ", ") + repair +
                         text(hours == 1 ? " in %1 hour" : " in %1 hours", countOf(hours)).english();
    }

    void sortIntoHours()
    {
        std::vector<std::size_t> repeatedLines;
        int previous = -1;
        bool repeats = false;
        for (const Record& record : m_file.records) {
            std::vector<const Record*>& records = m_hours.at(static_cast<std::size_t>(record.hour));
            if (std::exchange(previous, record.hour) != record.hour) {
                repeats = !records.empty();
                if (repeats)
                    repeatedLines.push_back(record.line);
            }
            if (repeatedLines.size() > mostRepeatedHours)
                throw InputError(text(TR("line %1: its date and hour came before; the file must hold just one year"),
                                      std::to_string(repeatedLines.front())));
            if (!repeats)
                records.push_back(&record);
        }
        const auto isEmpty = [](const std::vector<const Record*>& records) { return records.empty(); };
        const auto leapDay = m_hours.begin() + leapDayStart;
        if (std::all_of(leapDay, leapDay + 24, isEmpty))
            m_hours.erase(leapDay, leapDay + 24);

        const auto absent = static_cast<std::size_t>(std::ranges::count_if(m_hours, isEmpty));
        if (absent > mostMissingHours)
            throw InputError(text(TR("it holds %1 of the %2 hours of a year, and a whole year is needed"),
                                  countOf(static_cast<double>(m_hours.size() - absent)),
                                  countOf(static_cast<double>(m_hours.size()))));
        note("a second year's record left out", static_cast<double>(repeatedLines.size()));
        note("several records averaged", static_cast<double>(std::ranges::count_if(
                                             m_hours, [](const auto& records) { return records.size() > 1; })));
    }

    std::vector<double> meansOf(double Record::* member) const
    {
        std::vector<double> means;
        means.reserve(m_hours.size());
        for (const std::vector<const Record*>& records : m_hours) {
            double sum = 0;
            int count = 0;
            for (const Record* record : records) {
                if (!std::isnan(record->*member)) {
                    sum += record->*member;
                    ++count;
                }
            }
            means.push_back(count > 0 ? sum / count : NAN);
        }
        return means;
    }

    void deriveDewPoints(WeatherFile& year)
    {
        const double missing = countMissing(year.dewPointC);
        const double highest = WeatherFile::schema().field("dew_point_c")->max;
        const std::vector<double> humidity = meansOf(&Record::humidityPercent);
        for (std::size_t h = 0; h < humidity.size(); ++h)
            if (std::isnan(year.dewPointC[h]) && !std::isnan(year.dryBulbC[h] + humidity[h]))
                year.dewPointC[h] = std::min(dewPointAt(year.dryBulbC[h], humidity[h]), highest);
        note("dew point taken from the humidity", missing - countMissing(year.dewPointC));
    }

    /// The line of an hour's record, or else of the last record before it.
    std::string lineAt(std::size_t h) const
    {
        while (m_hours[h].empty())
            h = (h + m_hours.size() - 1) % m_hours.size();
        return std::to_string(m_hours[h].back()->line);
    }

    void fill(std::vector<double>& values, const char* noun)
    {
        const std::vector<Gap> gaps = gapsIn(values);
        for (const Gap& gap : gaps)
            if (gap.hours > longestGap)
                throw InputError(text(TR("line %1: from here the year has no %2 for %3 hours; a gap of at most %4 "
                                         "can be filled"),
                                      lineAt(gap.first), text(noun), countOf(static_cast<double>(gap.hours)),
                                      countOf(longestGap)));
        const double missing = countMissing(values);
        if (missing > mostMissingHours)
            throw InputError(text(TR("line %1: this is the first of %2 hours of the year with no %3; at most %4 can "
                                     "be filled"),
                                  lineAt(gaps.front().first), countOf(missing), text(noun), countOf(mostMissingHours)));
        note(std::string(noun) + " filled from its neighbours", missing);
        fillGaps(values);
    }

    /// Pressure hardly moves a wet bulb, so any number of gaps may be filled.
    void repairPressures(std::vector<double>& values)
    {
        std::vector<double> known = values;
        std::erase_if(known, [](double value) { return std::isnan(value); });
        if (known.size() < values.size() / 2) {
            if (!m_file.elevation)
                throw InputError(text(TR("it gives neither the air pressure nor, in LOCATION, the elevation")));
            std::ranges::fill(values, std::max(pressureAt(*m_file.elevation) / pascal / 1000,
                                               WeatherFile::schema().field("pressure_kpa")->min));
            note("pressure taken from the elevation", static_cast<double>(values.size()));
            return;
        }
        std::ranges::sort(known);
        const double usual = known[known.size() / 2];
        std::ranges::replace_if(
            values, [&](double value) { return std::abs(value / usual - 1) > widestPressureSwing; }, NAN);
        note("pressure filled from its neighbours", countMissing(values));
        fillGaps(values);
    }

    void capDewPoints(WeatherFile& year)
    {
        double capped = 0;
        for (std::size_t h = 0; h < year.dewPointC.size(); ++h) {
            if (year.dewPointC[h] > year.dryBulbC[h]) {
                year.dewPointC[h] = year.dryBulbC[h];
                ++capped;
            }
        }
        note("dew point lowered to the dry bulb", capped);
    }

    const EpwRecords& m_file;
    std::vector<std::vector<const Record*>> m_hours;
    std::string m_repairs;
};

} // namespace

WeatherFile fromEpw(std::string_view bytes, const std::string& name)
{
    const EpwRecords records = epwRecordsIn(bytes);
    return YearBuilder(records).build(name);
}

WeatherFile openEpw(const std::string& path)
{
    try {
        return fromEpw(readFile(path, largestFileMb), decoded(utf8Of(pathFrom(path).filename())));
    } catch (const InputError& error) {
        throw error.at(path);
    }
}

} // namespace rackatlas
