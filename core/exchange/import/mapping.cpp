#include "core/exchange/import/mapping.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool takesUnit(const Target& target)
{
    return target.field && (target.field->type == FieldType::Number || target.field->type == FieldType::Integer) &&
           target.field->unit.measure != Measure::Angle;
}

struct Heading {
    std::string stem;
    std::string unit;
};

/// The ways to read a heading: whole or with a unit in brackets, and then with its last words as a unit.
std::vector<Heading> readingsOf(std::string_view heading)
{
    constexpr std::string_view wideOpen = "（";
    constexpr std::string_view wideClose = "）";
    if (const std::size_t at = heading.find(wideOpen); at != std::string_view::npos && heading.ends_with(wideClose)) {
        heading.remove_suffix(wideClose.size());
        return {{squashed(heading.substr(0, at)), std::string(heading.substr(at + wideOpen.size()))}};
    }
    const std::size_t open = heading.find_first_of("([");
    if (open != std::string_view::npos && open > 0 && (heading.ends_with(')') || heading.ends_with(']')))
        return {{squashed(heading.substr(0, open)), std::string(heading.substr(open + 1, heading.size() - open - 2))}};
    std::vector<Heading> readings{{squashed(heading), ""}};
    for (std::size_t at = heading.size(); at-- > 1 && readings.size() < 4;) {
        if (heading[at] != ' ' && heading[at] != '_')
            continue;
        std::string unit(heading.substr(at + 1));
        std::ranges::replace(unit, '_', ' ');
        readings.push_back({squashed(heading.substr(0, at)), unit.starts_with("in ") ? unit.substr(3) : unit});
    }
    return readings;
}

constexpr int noFit = 1000;

/// The lower, the better. Labels of one word, such as "Land" or "Network", mean too many things.
int rankOf(const std::string& stem, const Target& target, bool hasUnit)
{
    if (stem.empty())
        return noFit;
    if (stem == squashed(target.key))
        return 0;
    int rank = 1;
    for (std::string_view rest = target.aliases; !rest.empty(); ++rank) {
        const std::string_view alias = rest.substr(0, rest.find(' '));
        if (alias == stem || (hasUnit && alias.ends_with('!') && alias.substr(0, alias.size() - 1) == stem))
            return rank;
        rest.remove_prefix(std::min(rest.size(), alias.size() + 1));
    }
    return std::string_view(target.label).find(' ') != std::string_view::npos && stem == squashed(target.label) ? rank
                                                                                                                : noFit;
}

int rankOf(const std::vector<Heading>& readings, std::string_view sample, const Target& target,
           const CurrencyInfo& currency)
{
    for (const Heading& reading : readings) {
        if (rankOf(reading.stem, target, true) == noFit)
            continue;
        const std::string_view unit = reading.unit.empty() ? unitIn(sample) : reading.unit;
        const bool isUnit = takesUnit(target) && !unit.empty() && isUnitOf(unit, target.field->unit, currency);
        // "Latitude (WGS 84)" is a latitude, but "Power (MVA)" is no power, and "Site code" no site.
        if (reading.unit.empty() || isUnit || (readings.size() == 1 && !takesUnit(target)))
            return rankOf(reading.stem, target, isUnit);
    }
    return noFit;
}

std::string_view sampleOf(const SourceTable& table, std::size_t headings, std::size_t column)
{
    for (std::size_t row = headings + 1; row < std::min(table.rows.size(), headings + 200); ++row)
        if (!isBlank(table.rows[row].at(column)))
            return table.rows[row].at(column);
    return {};
}

std::ptrdiff_t columnsUsedBy(const Mapping& mapping)
{
    return std::ranges::count_if(mapping.columns, [](const std::string& key) { return !key.empty(); });
}

bool hasHeading(const SourceTable& table, const Mapping& mapping, std::string_view wanted)
{
    return std::ranges::count(table.rows[mapping.headings].cells, wanted, squashed) > 0;
}

std::optional<ImportKind> kindOfPlaces(const SourceTable& table, const std::string& name, const CurrencyInfo& currency)
{
    const Mapping demand = mappingFor(table, ImportKind::Demand, currency);
    const Mapping sites = mappingFor(table, ImportKind::Sites, currency);
    const auto says = [&](const char* word) { return name.find(word) != std::string::npos; };
    const bool isPlaced = table.form == TableForm::Features || sites.has("lat") || sites.has("position") ||
                          sites.has("city") || sites.has("address");
    if (!isPlaced && (!sites.has("name") || columnsUsedBy(sites) < 2))
        return std::nullopt;
    if (says("demand") ||
        (!says("site") && (demand.has("workload") || demand.has("max_rtt_ms") || demand.has("requests_per_s"))))
        return ImportKind::Demand;
    if (says("candidate"))
        return ImportKind::Candidates;
    if (says("reference"))
        return ImportKind::Reference;
    return says("hubs") ? ImportKind::Hubs : ImportKind::Sites;
}

} // namespace

bool Mapping::has(std::string_view key) const
{
    return std::ranges::count(columns, key) > 0;
}

void Mapping::assign(std::size_t column, const std::string& key)
{
    std::ranges::replace(columns, key, std::string());
    columns.at(column) = key;
}

Mapping mappingAt(const SourceTable& table, std::size_t headings, ImportKind kind, const CurrencyInfo& currency)
{
    const std::vector<std::string>& cells = table.rows[headings].cells;
    std::vector<std::tuple<int, std::size_t, const Target*>> fits;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column].size() > 80)
            continue;
        const std::vector<Heading> readings = readingsOf(cells[column]);
        const std::string_view sample = sampleOf(table, headings, column);
        for (const Target& target : targetsOf(kind))
            if (const int rank = rankOf(readings, sample, target, currency); rank != noFit)
                fits.emplace_back(rank, column, &target);
    }
    std::ranges::sort(fits);
    Mapping mapping{kind, headings, std::vector<std::string>(cells.size())};
    for (const auto& [rank, column, target] : fits)
        if (mapping.columns[column].empty() && !mapping.has(target->key))
            mapping.columns[column] = target->key;
    // Beside coordinates, a "Location" or an address is a remark.
    if (mapping.has("lat") || mapping.has("position") || mapping.has("city") || table.form == TableForm::Features)
        std::ranges::replace(mapping.columns, std::string("address"), std::string());
    return mapping;
}

Mapping mappingFor(const SourceTable& table, ImportKind kind, const CurrencyInfo& currency)
{
    constexpr std::size_t mostTitles = 30;
    Mapping best = mappingAt(table, 0, kind, currency);
    for (std::size_t row = 1; table.form != TableForm::Features && row < std::min(table.rows.size() - 1, mostTitles);
         ++row)
        if (Mapping other = mappingAt(table, row, kind, currency);
            columnsUsedBy(other) > columnsUsedBy(best) ||
            (columnsUsedBy(best) == 0 && other.columns.size() > 1 && best.columns.size() == 1))
            best = std::move(other);
    return best;
}

std::optional<ImportKind> kindOf(const SourceTable& table, std::string_view fileName, const CurrencyInfo& currency)
{
    const auto mapped = [&](ImportKind kind) { return mappingFor(table, kind, currency); };
    const std::string name = squashed(table.name.empty() || table.name == "file" ? fileName : table.name);
    const auto routes = std::ranges::count_if(table.rows, [](const TableRow& row) { return !row.shape.route.empty(); });
    if (table.form == TableForm::Features && 2 * routes >= std::ssize(table.rows))
        return ImportKind::Links;
    if (const Mapping feeds = mapped(ImportKind::Feeds); feeds.has("rack") && feeds.has("feed/amps"))
        return ImportKind::Feeds;
    const Mapping devices = mapped(ImportKind::Devices);
    constexpr std::array ofDevices{"manufacturer", "devicetype", "device", "devicerole", "ipaddress", "face"};
    if (devices.has("rack") &&
        std::ranges::any_of(ofDevices, [&](const char* word) { return hasHeading(table, devices, word); }))
        return ImportKind::Devices;
    const Mapping racks = mapped(ImportKind::Racks);
    const bool hasPosition = table.form == TableForm::Features || mapped(ImportKind::Sites).has("lat");
    if (!hasPosition &&
        (racks.has("rack_type") || racks.has("rack_units") || hasHeading(table, racks, "rack") ||
         (racks.has("site") && racks.has("rack")) ||
         (racks.has("count") && (racks.has("row") || hasHeading(table, racks, "hall")))) &&
        !mapped(ImportKind::Prices).has("price"))
        return ImportKind::Racks;
    const Mapping links = mapped(ImportKind::Links);
    if (const Mapping rtts = mapped(ImportKind::Rtts);
        !hasPosition && columnsUsedBy(rtts) == 3 && columnsUsedBy(links) <= 3 && name.find("link") == std::string::npos)
        return ImportKind::Rtts;
    if (!hasPosition && links.has("from") && links.has("to") && !mapped(ImportKind::Demand).has("city"))
        return ImportKind::Links;
    if (!hasPosition && columnsUsedBy(mapped(ImportKind::Prices)) == 2 && !mapped(ImportKind::Sites).has("city"))
        return ImportKind::Prices;
    return kindOfPlaces(table, name, currency);
}

std::string unitOfHeading(std::string_view heading, const Target& target, const CurrencyInfo& currency)
{
    if (!takesUnit(target))
        return {};
    const Unit& own = target.field->unit;
    const std::vector<Heading> readings = readingsOf(heading);
    if (!readings.front().unit.empty())
        return readings.front().unit;
    if (readings.front().stem == squashed(target.key))
        return {};
    // The longest that fits; but a last "k" or "m" is more likely a part of the name than a multiplier.
    for (std::size_t index = readings.size(); index-- > 1;)
        if (const std::string& unit = readings[index].unit;
            (unit.size() > 1 || unit == "%" || !isUnitOf(unit, unit::none, currency)) && isUnitOf(unit, own, currency))
            return unit;
    return heading.size() > 1 && isUnitOf(heading, own, currency) ? std::string(heading) : "";
}

} // namespace rackatlas
