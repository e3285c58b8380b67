#include "widgets/report/sections.h"

#include "core/evaluation/explanation.h"
#include "core/evaluation/job_result.h"
#include "core/evaluation/weather_source.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/table.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_set>

namespace rackatlas {
namespace {

/// With more values than this, an input gets one line with their range.
constexpr std::size_t mostValuesListed = 4;
/// A longer list of names gives way to their number.
constexpr qsizetype mostNames = 4;
constexpr qsizetype longestNames = 48;

enum class Topic : std::uint8_t { Finance, Places, Sites, Links, Jobs };

/// One input from one origin and source, wherever it is used.
struct Assumption {
    struct Use {
        const Step* step = nullptr;
        std::set<std::string> owners;
    };

    Topic topic = Topic::Finance;
    const char* label = "";
    const Step* first = nullptr;
    /// The order in which it, or the same field from another source, was first met.
    std::size_t rank = 0;
    std::map<double, Use> byValue;
};

/// Collects the leaves of the figures' calculations.
class Collector {
public:
    void addFinance(const FinanceTerms& terms)
    {
        start({}, Topic::Finance);
        for (const AnyTerm& term : std::initializer_list<AnyTerm>{terms.discountRate, terms.horizonYears, terms.it.life,
                                                                  terms.it.residualShare, terms.facility.life})
            walk(*term.step);
        for (const AnyTerm& term : std::initializer_list<AnyTerm>{terms.start, terms.rent.onDemand, terms.rent.reserved,
                                                                  terms.rent.reservedYears, terms.rent.spot,
                                                                  terms.rent.spotLostShare, terms.rent.yearlyChange})
            if (term.step)
                walk(*term.step);
    }

    void addSite(const SiteResult& result)
    {
        const Figures& figures = result.figures;
        start(result.site->name, Topic::Sites);
        m_meanTemperature = &Site::schema().fieldOf(result.site.get(), &result.site->place.climate.meanC);
        // Leases lead to the links' inputs, which are listed under the links.
        for (const auto& [link, payers] : result.links)
            m_seen.insert({link->figures.annualLease.step.get(), link->figures.setup.step.get()});
        for (const AnyTerm& term : std::initializer_list<AnyTerm>{figures.usedGpuHours, figures.ownership.tco,
                                                                  figures.co2, figures.facilityPeak, figures.fullRent,
                                                                  figures.weight, figures.returns.peakCash})
            walk(*term.step);
    }

    void addLink(const LinkResult& result)
    {
        start(result.link->name, Topic::Links);
        if (*result.figures.setup > Money{})
            walk(*result.figures.setup.step);
        for (const Reported& item : reported(result.figures))
            walk(*item.term.step);
    }

    void addJob(const JobResult& result)
    {
        start(result.job->name, Topic::Jobs);
        m_job = result.job->uid;
        for (const Reported& item : reported(result))
            walk(*item.term.step);
    }

    std::vector<const Assumption*> on(Topic topic) const
    {
        std::vector<const Assumption*> found;
        for (const auto& [key, assumption] : m_assumptions)
            if (assumption.topic == topic)
                found.push_back(&assumption);
        std::ranges::sort(found, {}, [](const Assumption* item) {
            return std::tuple(item->rank, item->first->origin, item->first->value, item->first->source);
        });
        return found;
    }

    /// Null if no figure reads that field of the catalogue's entry.
    const Step* hardware(ObjectId entry, const Field& field) const
    {
        const auto found = m_hardware.find({entry, &field});
        return found == m_hardware.end() ? nullptr : found->second;
    }

private:
    void start(const std::string& owner, Topic topic)
    {
        m_owner = owner;
        m_topic = topic;
        m_seen.clear();
    }

    /// None for what is drawn, for constants, and for all of a climate but its mean temperature.
    std::optional<Topic> topicOf(const Step& step) const
    {
        if (!step.hasValue || *step.label == '\0')
            return {};
        if (step.field && Work::schema().field(step.field->key) == step.field) // works have their own table
            return {};
        if (m_topic == Topic::Jobs && step.object != m_job) // its sites and links have their own tables
            return {};
        switch (step.origin) {
        case Origin::Location:
            if (step.field == m_meanTemperature || (step.field->type != FieldType::Months && !step.source.empty()))
                return Topic::Places;
            return {};
        case Origin::Typed:
        case Origin::Default:
            return step.object == planId && step.field ? Topic::Finance : m_topic;
        default:
            return {};
        }
    }

    void walk(const Step& step)
    {
        if (!m_seen.insert(&step).second)
            return;
        for (const StepPtr& operand : step.operands)
            walk(*operand);
        // A price that is converted has the dollar for its subject, unless it is of a catalogue's entry.
        const bool ofEntry = !step.subject.empty() && step.subject != currencies().front().code;
        if (step.field && (ofEntry || Supply::schema().field(step.field->key) == step.field)) {
            m_hardware.try_emplace({step.object, step.field}, &step);
            return;
        }
        const std::optional<Topic> topic = step.operands.empty() ? topicOf(step) : std::nullopt;
        if (!topic)
            return;
        // The atlas' building cost has another label where a premium is added to it.
        const char* label =
            *topic == Topic::Places && step.measure == Measure::PowerPrice ? TR("Local building cost") : step.label;
        const Key key{*topic, label, step.origin, noteOf(step)};
        const std::size_t rank = m_ranks.try_emplace(label, m_ranks.size()).first->second;
        Assumption::Use& use =
            m_assumptions.try_emplace(key, Assumption{*topic, label, &step, rank}).first->second.byValue[step.value];
        use.step = &step;
        use.owners.insert(m_owner);
    }

    using Key = std::tuple<Topic, std::string_view, Origin, std::string>;

    std::map<Key, Assumption> m_assumptions;
    std::map<std::pair<ObjectId, const Field*>, const Step*> m_hardware;
    std::map<std::string, std::size_t> m_ranks;
    std::unordered_set<const Step*> m_seen;
    std::string m_owner;
    Topic m_topic = Topic::Sites;
    ObjectId m_job = planId;
    const Field* m_meanTemperature = nullptr;
};

bool isEstimate(const Step& step)
{
    // What the atlas has for a place is no quote for the site, and the window marks it too.
    return step.origin == Origin::Location || !step.operands.empty() ||
           qt(noteOf(step)).contains("estimate", Qt::CaseInsensitive);
}

/// Cells of input, value, and origin with source. An estimate is marked.
Table::Line lineOf(const QString& input, const QString& value, const Step& step)
{
    QStringList origin{qt(originOf(step, uiLanguage())), qt(noteOf(step, uiLanguage()))};
    origin.removeAll(QString());
    return {.cells = {input, isEstimate(step) ? "≈" : "", value, origin.join(": ")},
            .mark = lightTheme().caution,
            .marked = 1};
}

/// A small price has its cents, and any finer digits that it was given.
QString valueIn(const Step* step)
{
    constexpr double leastWithoutCents = 100;
    if (step->field && step->operands.empty() && isPrice(step->field->unit.measure)) {
        const Unit& unit = step->field->unit;
        const double price = inUnit(step->value, unit);
        const bool wholeCents = std::abs(price * 100 - std::round(price * 100)) < 1e-6;
        if (price > 0 && wholeCents && (price < leastWithoutCents || price != std::round(price)))
            return qt(uiLanguage().signOf(step->inDollars)) + withDecimals(price, 2) + qt(unit.symbol).mid(1);
    }
    return qt(valueOf(*step, uiLanguage()));
}

QString ownersInWords(const std::set<std::string>& owners, std::size_t all)
{
    if (owners.size() == all)
        return said(TR("All"));
    QStringList names;
    for (const std::string& owner : owners)
        names << qt(owner);
    const QString list = names.join(", ");
    return names.size() <= mostNames && list.size() <= longestNames
               ? list
               : said(TR("%1 of %2"), countOf(owners.size()), countOf(all));
}

/// Out of their groups, the fields of quotes and offers need more than their labels.
QString nameOf(const Assumption& assumption)
{
    const Field* field = assumption.first->field;
    if (field && field->key.starts_with("quotes/"))
        return said(field->key.ends_with("_per_year") ? TR("Quote: %1, a year") : TR("Quote: %1"),
                    text(assumption.label));
    if (field && Offer::schema().field(field->key) == field)
        return said(TR("Offer: %1"), text(assumption.label));
    return translated(assumption.label);
}

/// A line for each input and value. `ownersTitle` is shown if there are several `owners`.
Table inputsTable(const std::vector<const Assumption*>& assumptions, const QString& ownersTitle, std::size_t owners)
{
    Table table{{{said(TR("Input")), 2.2, Qt::AlignLeft},
                 {{}, 0.28},
                 {said(TR("Value")), 1.8, Qt::AlignLeft},
                 {said(TR("Origin and source")), owners > 1 ? 4.0 : 5.7, Qt::AlignLeft}}};
    if (owners > 1)
        table.columns.push_back({ownersTitle, 1.7, Qt::AlignLeft});
    for (const Assumption* assumption : assumptions) {
        const auto add = [&](const QString& value, const std::set<std::string>& users) {
            table.lines.push_back(lineOf(nameOf(*assumption), value, *assumption->first));
            if (owners > 1)
                table.lines.back().cells << ownersInWords(users, owners);
        };
        const std::map<double, Assumption::Use>& uses = assumption->byValue;
        std::set<std::string> everyone;
        for (const auto& [value, use] : uses) {
            everyone.insert(use.owners.begin(), use.owners.end());
            if (uses.size() <= mostValuesListed)
                add(valueIn(use.step), use.owners);
        }
        if (uses.size() > mostValuesListed)
            add(said(TR("%1 to %2"), valueIn(uses.begin()->second.step).toStdString(),
                     valueIn(uses.rbegin()->second.step).toStdString()),
                everyone);
    }
    return table;
}

template <typename Entry>
const Listing& listingOf(const Entry& item)
{
    return item.listing;
}

Listing listingOf(const Supply& supply)
{
    return {.name = supply.name, .source = said(TR("Typed, or estimated for the kind")).toStdString()};
}

/// A line for each entry that the figures use, with its values in the order of its fields.
template <typename Entry>
void addEntries(Table& table, const std::vector<Shared<Entry>>& entries, const Collector& inputs)
{
    for (const Shared<Entry>& item : entries) {
        QStringList labels;
        QStringList marks;
        QStringList values;
        for (const Field& field : Entry::schema().fields) {
            const Step* step = inputs.hardware(item->uid, field);
            if (!step)
                continue;
            labels << translated(field.label);
            // A cabinet's sums are no estimates by themselves; its servers have lines of their own.
            const bool isSum = std::is_same_v<Entry, RackType> && !step->operands.empty();
            marks << (!isSum && isEstimate(*step) ? "≈" : "");
            values << (step->origin == Origin::Catalogue || step->origin == Origin::Typed
                           ? valueIn(step)
                           : said(isSum ? TR("%1 (added up)") : TR("%1 (default)"), valueIn(step).toStdString()));
        }
        if (labels.isEmpty())
            continue;
        const Listing& listing = listingOf(*item);
        table.lines.push_back({.cells = {qt(listing.title()), labels.join('\n'), marks.join('\n'), values.join('\n'),
                                         listing.source.empty() ? said(TR("None given")) : qt(listing.source)},
                               .mark = lightTheme().caution,
                               .marked = 2});
    }
}

/// A line for each source of weather.
Table weatherTable(const Results& results)
{
    std::map<std::tuple<std::string, std::string, std::string, bool>, std::set<std::string>> users;
    for (const auto& result : results.sites) {
        const WeatherSource source = weatherSourceOf(*result->site, results.plan.catalog);
        users[{source.level, source.name, source.remark, source.estimate}].insert(result->site->name);
    }
    const std::size_t sites = results.sites.size();
    Table table{{{said(TR("Level")), 2.2, Qt::AlignLeft},
                 {{}, 0.28},
                 {said(TR("Source")), sites > 1 ? 5.8 : 7.5, Qt::AlignLeft}}};
    if (sites > 1)
        table.columns.push_back({said(TR("Sites")), 1.7, Qt::AlignLeft});
    for (const auto& [source, names] : users) {
        const auto& [level, name, remark, estimate] = source;
        QStringList words{name.empty() ? said(TR("The built-in atlas")) : qt(name), qt(remark)};
        words.removeAll(QString());
        table.lines.push_back({.cells = {translated(level.c_str()), estimate ? "≈" : "", words.join(". ")},
                               .mark = lightTheme().caution,
                               .marked = 1});
        if (sites > 1)
            table.lines.back().cells << ownersInWords(names, sites);
    }
    return table;
}

Table hardwareTable(const Results& results, const Collector& inputs)
{
    const Catalog& catalog = results.assumptions->catalog;
    Table table{{{said(TR("Equipment")), 1.85, Qt::AlignLeft},
                 {said(TR("Input")), 1.6, Qt::AlignLeft, true},
                 {{}, 0.28, Qt::AlignRight, true},
                 {said(TR("Value")), 1.85, Qt::AlignLeft, true},
                 {said(TR("Source")), 4.4, Qt::AlignLeft}}};
    addEntries(table, catalog.rackTypes, inputs);
    addEntries(table, catalog.servers, inputs);
    addEntries(table, catalog.accelerators, inputs);
    addEntries(table, catalog.switches, inputs);
    addEntries(table, catalog.storageServers, inputs);
    for (const auto& site : results.sites)
        addEntries(table, site->site->supplies, inputs);
    return table;
}

} // namespace

void addAssumptions(PageFlow& flow, const Results& results)
{
    Collector inputs;
    inputs.addFinance(results.assumptions->terms);
    for (const auto& site : results.sites)
        inputs.addSite(*site);
    for (const auto& link : results.links)
        inputs.addLink(*link);
    for (const auto& job : results.jobs)
        inputs.addJob(*job);

    addHeading(flow, said(TR("Assumptions")));
    flow.addKeptWithNext(
        aside(said(TR("The inputs behind the figures, apart from what is drawn. ≈ marks an estimate.")), flow.width()),
        spacing::medium);
    const auto add = [&flow](const char* heading, const Table& table) {
        if (table.lines.empty())
            return;
        addSubheading(flow, said(heading));
        addTable(flow, table);
    };
    add(TR("Finance"), inputsTable(inputs.on(Topic::Finance), {}, 1));
    add(TR("Weather"), weatherTable(results));
    add(TR("Climate, grid and market"), inputsTable(inputs.on(Topic::Places), said(TR("Sites")), results.sites.size()));
    add(TR("Hardware"), hardwareTable(results, inputs));
    add(TR("Site design"), inputsTable(inputs.on(Topic::Sites), said(TR("Sites")), results.sites.size()));
    add(TR("Links between sites"), inputsTable(inputs.on(Topic::Links), said(TR("Links")), results.links.size()));
    add(TR("Training jobs"), inputsTable(inputs.on(Topic::Jobs), said(TR("Jobs")), results.jobs.size()));
}

} // namespace rackatlas
