// The part of records.h that imports the power feeds of racks.

#include "core/exchange/import/rack_list.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace rackatlas {
namespace {

struct FeedFound {
    Feed feed;
    double capacity = 0;
};

int phasesOf(const Record& record)
{
    const std::string phase = squashed(record.words("phase"));
    if (squashed(record.words("supply")) == "dc")
        return 0;
    if (phase.starts_with("three") || phase.starts_with('3'))
        return 3;
    if (phase.starts_with("single") || phase.starts_with('1'))
        return 1;
    throw InputError(text(TR("the phase must be single or three, not \"%1\""), excerpt(record.words("phase"))));
}

/// The halls that are where the record says, and have its rack's row. A plan keeps no names of racks, so where none
/// has the row that the rack's name suggests, a hall that the record names will do.
std::vector<const Hall*> hallsOf(const Record& record, const Plan& plan)
{
    const std::string row = record.find("row") ? record.words("row") : RackName(record.words("rack")).row;
    const auto fits = [&](const char* key, const std::string& name) {
        return !record.find(key) || squashed(record.words(key)) == squashed(name);
    };
    std::vector<const Hall*> placed;
    for (const Shared<Site>& site : plan.sites)
        if (fits("site", site->name))
            for (const Shared<Hall>& hall : site->halls)
                if (fits("hall", hall->name) && !hall->rows.empty())
                    placed.push_back(hall.get());
    std::vector<const Hall*> withRow = placed;
    std::erase_if(withRow, [&](const Hall* hall) {
        return std::ranges::none_of(hall->rows, [&](const auto& own) { return own->name == row; });
    });
    return withRow.empty() && record.find("hall") && !record.find("row") ? placed : withRow;
}

/// The feeds of one hall's racks.
struct HallFeeds {
    void add(const Record& record, double volts, double amps)
    {
        const int phases = phasesOf(record);
        const std::optional<double> derate = record.number("feed/derate");
        const double capacity = volts * amps * (phases == 3 ? std::numbers::sqrt3 : 1) * derate.value_or(1);
        differ = differ || (weakest.capacity > 0 && capacity != weakest.capacity);
        if (weakest.capacity == 0 || capacity < weakest.capacity)
            weakest = {{volts * volt, phases, amps * ampere, derate}, capacity};
        const std::string rack = record.words("row") + '\n' + record.words("rack");
        ++circuits[rack].at(squashed(record.words("type")) == "redundant" ? 1 : 0);
    }

    /// What every rack has at least.
    Feed feed(const Feed& before) const
    {
        Feed result = weakest.feed;
        result.derate = result.derate ? result.derate : before.derate;
        result.powerFactor = before.powerFactor;
        const bool hasTwo =
            std::ranges::all_of(circuits, [](const auto& rack) { return std::ranges::min(rack.second) > 0; });
        int fewest = std::numeric_limits<int>::max();
        for (const auto& [rack, counts] : circuits)
            fewest = std::min(fewest, hasTwo ? std::ranges::min(counts) : std::ranges::max(counts));
        result.sources = hasTwo ? 2 : 1;
        result.circuits = fewest;
        return result;
    }

    FeedFound weakest;
    bool differ = false;
    /// The primary and the redundant ones of each rack.
    std::map<std::string, std::array<int, 2>> circuits;
};

} // namespace

void importFeeds(Plan& plan, std::span<const Record> records, Tally& tally)
{
    std::map<ObjectId, HallFeeds> feeds;
    for (const Record& record : records) {
        const std::vector<const Hall*> halls = record.find("rack") ? hallsOf(record, plan) : std::vector<const Hall*>();
        const std::optional<double> volts = record.number("feed/volts");
        const std::optional<double> amps = record.number("feed/amps");
        if (!volts || !amps)
            tally.skip(TR("Skipped %1 with no voltage or no current (%2)."), *record.row);
        else if (halls.size() == 1)
            tally.at(record, [&, rating = std::pair(*volts, *amps)] {
                feeds[halls.front()->uid].add(record, rating.first, rating.second);
            });
        else
            tally.skip(halls.empty() ? TR("Skipped %1 whose rack has no row in the plan. Import the racks first, or "
                                          "add a column for the row or the hall (%2).")
                                     : TR("Skipped %1 whose rack could be in several halls. Add a column for the site "
                                          "or the hall (%2)."),
                       *record.row, excerpt(record.words("rack")));
    }
    for (const auto& item : feeds) {
        plan = withChanged<Hall>(plan, item.first, [&](Hall& hall) {
            const Feed feed = item.second.feed(hall.feed);
            (std::exchange(hall.feed, feed) == feed ? tally.unchanged : tally.updated) +=
                static_cast<int>(item.second.circuits.size());
            if (item.second.differ)
                tally.note(text(TR("A hall has one kind of feed, so %1 gets the weakest of its racks'."), hall.name));
        });
        tally.objects.push_back(item.first);
    }
}

} // namespace rackatlas
