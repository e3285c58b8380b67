#include "core/facility/load.h"

#include "core/model/input.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool immerses(const Hall& hall)
{
    return hall.cooling == HallCooling::Immersion;
}

bool immerses(const Site& /*site*/)
{
    return false;
}

/// Counts racks and undrawn GPUs by type, in the order in which the types first appear.
class Tally {
public:
    explicit Tally(RackShelf& shelf) : m_shelf(shelf) {}

    void addDrawn(const RackType& type, bool immersed, double racks) { countOf(type, immersed).drawn += racks; }

    void addRow(const Hall& hall, const Row& row)
    {
        for (const Run& run : row.runs)
            if (const RackType& type = entry(m_shelf.catalog().rackTypes, run.rackType); type.role == RackRole::Compute)
                addDrawn(type, immerses(hall), run.count);
    }

    template <typename Owner>
    void addUndrawn(const Owner& owner)
    {
        if (owner.undrawn.gpus.value_or(0) > 0) {
            const RackType& type = entry(m_shelf.catalog().rackTypes, setting(owner, owner.undrawn.rackType));
            countOf(type, immerses(owner)).undrawnGpus.push_back(input(owner, owner.undrawn.gpus));
        }
    }

    std::vector<Stock> stock() const
    {
        std::vector<Stock> result;
        for (const Count& count : m_counts) {
            Stock item = *count.blank;
            const std::string& title = item.type->listing.title();
            const Term<double>& perRack = item.each.gpus;
            const Term<double> drawn{
                {steps::leaf(TR("Racks drawn"), count.drawn, Measure::Count, Origin::Drawn, "", title)}};
            item.drawn = item.racks = drawn;
            item.gpus = drawn * perRack;
            if (!count.undrawnGpus.empty()) {
                const Term<double> undrawn = total(TR("Undrawn GPUs"), count.undrawnGpus, {}, Measure::Count);
                item.racks = namedFor(title, TR("Racks"), Measure::Count, drawn + undrawn / perRack);
                item.gpus = item.gpus + undrawn;
            }
            result.push_back(std::move(item));
        }
        return result;
    }

private:
    struct Count {
        const Stock* blank = nullptr;
        double drawn = 0;
        std::vector<Term<double>> undrawnGpus;
    };

    Count& countOf(const RackType& type, bool immersed)
    {
        const Stock* blank = &m_shelf.blank(type, immersed);
        const auto found = std::ranges::find(m_counts, blank, &Count::blank);
        return found == m_counts.end() ? m_counts.emplace_back(Count{blank}) : *found;
    }

    RackShelf& m_shelf;
    std::vector<Count> m_counts;
};

void addAccelerators(ComputeLoad& load)
{
    static const Term<double> h100 =
        constant(TR("An H100's dense BF16 peak"), 989e12, Measure::Flops, TR("NVIDIA's figure for the H100 SXM"));
    std::vector<Term<double>> equivalents;
    std::vector<Term<DataSize>> memory;
    std::vector<Term<Power>> power;
    for (const Stock& item : load.stock) {
        for (const auto& [chip, count] : item.each.chips) {
            const Term<double> chips = item.racks * count;
            equivalents.push_back(chips * input(*chip, chip->bf16Flops) / h100);
            if (chip->memory)
                memory.push_back(chips * input(*chip, chip->memory));
            if (chip->tdp)
                power.push_back(chips * input(*chip, chip->tdp));
        }
    }
    const char* unstated = TR("An accelerator does not state it.");
    const char* memoryLabel = TR("GPU memory");
    const char* powerLabel = TR("TDP of the GPUs");
    load.h100Equivalents = total(TR("H100 equivalents"), equivalents, {}, Measure::Count);
    load.memory =
        memory.size() == equivalents.size() ? total(memoryLabel, memory) : absent<DataSize>(memoryLabel, unstated);
    load.acceleratorPower =
        power.size() == equivalents.size() ? total(powerLabel, power) : absent<Power>(powerLabel, unstated);
}

ComputeLoad loadOfStock(std::vector<Stock> stock)
{
    // NOLINTBEGIN(readability-isolate-declaration)
    std::vector<Term<double>> racks, gpus;
    std::vector<Term<Power>> design, idle, busy, liquid, liquidIdle, liquidBusy;
    // NOLINTEND(readability-isolate-declaration)
    std::vector<StepPtr> ratings;
    std::vector<Term<Mass>> weight;
    std::vector<Term<Money>> price;
    for (const Stock& item : stock) {
        const RackTerms& each = item.each;
        ratings.push_back(each.design.step);
        racks.push_back(item.drawn);
        gpus.push_back(item.gpus);
        design.push_back(item.racks * each.design);
        idle.push_back(item.racks * each.idle);
        busy.push_back(item.racks * each.busy);
        liquid.push_back(design.back() * each.liquidShare);
        liquidIdle.push_back(idle.back() * each.liquidShare);
        liquidBusy.push_back(busy.back() * each.liquidShare);
        weight.push_back(item.racks * each.weight);
        price.push_back(item.racks * each.price);
    }

    ComputeLoad load{.stock = std::move(stock)};
    load.racks = total(TR("Compute racks"), racks, {}, Measure::Count);
    load.gpus = total(TR("GPUs"), gpus, {}, Measure::Count);
    addAccelerators(load);
    load.design = total(TR("Compute design load"), design);
    load.idle = total(TR("Idle compute load"), idle);
    load.busy = total(TR("Busy compute load"), busy);
    load.liquidHeat = total(TR("Design heat to liquid"), liquid);
    load.liquidIdle = total(TR("Idle heat to liquid"), liquidIdle);
    load.liquidBusy = total(TR("Busy heat to liquid"), liquidBusy);
    load.airHeat = named(TR("Design heat to air"), load.design - load.liquidHeat);
    load.densestRack = {{steps::gathered(Operation::Largest, TR("Densest rack"), Measure::Power, std::move(ratings))}};
    load.weight = total(TR("Weight of the compute racks"), weight);
    load.price = total(TR("Compute"), price);
    return load;
}

} // namespace

const Stock& RackShelf::blank(const RackType& type, bool immersed)
{
    static const Term<double> toFluid = constant(TR("Heat to the tank's fluid"), 0.97, Measure::Share, TR("Estimate"));
    for (const Stock& known : m_known)
        if (known.type == &type && known.immersed == immersed)
            return known;
    Stock item{.type = &type, .each = termsOf(type, m_catalog), .immersed = immersed};
    item.each.price = m_exchange(item.each.price);
    if (immersed)
        item.each.liquidShare = toFluid;
    const std::string& title = type.listing.title();
    item.liquidHeat = namedFor(title, TR("A rack's heat to liquid"), item.each.design * item.each.liquidShare);
    item.airHeat = namedFor(title, TR("A rack's heat to air"), item.each.design - item.liquidHeat);
    return m_known.emplace_back(std::move(item));
}

double ComputeLoad::allRacks() const
{
    double count = 0;
    for (const Stock& item : stock)
        count += *item.racks;
    return count;
}

ComputeLoad loadOf(const Hall& hall, RackShelf& shelf)
{
    Tally tally(shelf);
    for (const Shared<Row>& row : hall.rows)
        tally.addRow(hall, *row);
    tally.addUndrawn(hall);
    ComputeLoad load = loadOfStock(tally.stock());
    load.otherLoad = input(hall, hall.undrawn.otherLoad);
    load.floorArea = named(TR("Floor area"), input(hall, hall.width) * input(hall, hall.depth));
    load.hallLoad = load.design;
    return load;
}

ComputeLoad loadOf(const Site& site, std::span<const ComputeLoad> halls, RackShelf& shelf)
{
    Tally tally(shelf);
    tally.addUndrawn(site);
    auto names = std::make_shared<std::vector<std::string>>();
    std::vector<Term<Power>> others{input(site, site.undrawn.otherLoad)};
    std::vector<Term<Area>> areas;
    std::vector<Term<Power>> hallLoads;
    for (std::size_t index = 0; index < halls.size(); ++index) {
        const Hall& hall = *site.halls[index];
        for (const Stock& item : halls[index].stock)
            tally.addDrawn(*item.type, item.immersed, *item.drawn);
        tally.addUndrawn(hall);
        if (hall.undrawn.otherLoad)
            others.push_back(halls[index].otherLoad);
        names->push_back(hall.name);
        areas.push_back(halls[index].floorArea);
        hallLoads.push_back(halls[index].design);
    }
    ComputeLoad load = loadOfStock(tally.stock());
    load.otherLoad = others.size() == 1 ? others.front() : total(TR("Other load"), others);
    load.floorArea = total(TR("Floor area"), areas, names);
    load.hallLoad = total(TR("Compute design load in halls"), hallLoads, names);
    return load;
}

ComputeLoad loadOfCluster(const Site& site, const std::optional<std::string>& cluster, RackShelf& shelf)
{
    Tally tally(shelf);
    if (!cluster)
        tally.addUndrawn(site);
    for (const Shared<Hall>& hall : site.halls) {
        for (const Shared<Row>& row : hall->rows)
            if (hall->clusterOf(*row) == cluster)
                tally.addRow(*hall, *row);
        if (hall->cluster == cluster)
            tally.addUndrawn(*hall);
    }
    return loadOfStock(tally.stock());
}

} // namespace rackatlas
