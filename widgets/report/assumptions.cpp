#include "widgets/report/sections.h"

#include "core/evaluation/explanation.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/table.h"

#include <algorithm>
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

enum class Topic : std::uint8_t { Finance, Places, Sites, Links, Hardware, Constants };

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
        for (const AnyTerm& term : std::initializer_list<AnyTerm>{terms.discountRate, terms.horizonYears, terms.itLife,
                                                                  terms.residualShare, terms.facilityLife})
            walk(*term.step);
    }

    void addSite(const SiteResult& result)
    {
        const Figures& figures = result.figures;
        start(result.site->name, Topic::Sites);
        m_meanTemperature = &Site::schema().fieldOf(result.site.get(), &result.site->place.climate.meanC);
        // Leases lead to the links' inputs, which are listed under the links.
        m_seen.insert(figures.running.links.step.get());
        for (const AnyTerm& term : std::initializer_list<AnyTerm>{figures.usedGpuHours, figures.ownership.tco,
                                                                  figures.co2, figures.facilityPeak, figures.fullRent})
            walk(*term.step);
    }

    void addLink(const LinkResult& result)
    {
        start(result.link->name, Topic::Links);
        for (const Reported& item : reported(result.figures))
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

private:
    void start(const std::string& owner, Topic topic)
    {
        m_owner = owner;
        m_topic = topic;
        m_seen.clear();
    }

    /// None for what is drawn, what is plain arithmetic, and all of a climate but its mean temperature.
    std::optional<Topic> topicOf(const Step& step) const
    {
        if (!step.hasValue || *step.label == '\0' || &step == oneYear().step.get())
            return {};
        switch (step.origin) {
        case Origin::Catalogue:
            return Topic::Hardware;
        case Origin::Constant:
            return *step.note != '\0' ? std::optional(Topic::Constants) : std::nullopt;
        case Origin::Location:
            if (step.field == m_meanTemperature || (step.field->type != FieldType::Months && !step.source.empty()))
                return Topic::Places;
            return {};
        case Origin::Typed:
        case Origin::Default:
            if (!step.subject.empty())
                return Topic::Hardware;
            return step.object == planId ? Topic::Finance : m_topic;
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
        const std::optional<Topic> topic = step.operands.empty() ? topicOf(step) : std::nullopt;
        if (!topic)
            return;
        // The atlas' building cost has another label where a premium is added to it.
        const char* label =
            *topic == Topic::Places && step.measure == Measure::PowerPrice ? TR("Local building cost") : step.label;
        const Key key{*topic, label, step.subject, step.origin, noteOf(step)};
        const std::string family = *topic == Topic::Constants ? step.note : label;
        const std::size_t rank = m_ranks.try_emplace(family, m_ranks.size()).first->second;
        Assumption::Use& use =
            m_assumptions.try_emplace(key, Assumption{*topic, label, &step, rank}).first->second.byValue[step.value];
        use.step = &step;
        use.owners.insert(m_owner);
    }

    using Key = std::tuple<Topic, std::string_view, std::string, Origin, std::string>;

    std::map<Key, Assumption> m_assumptions;
    std::map<std::string, std::size_t> m_ranks;
    std::unordered_set<const Step*> m_seen;
    std::string m_owner;
    Topic m_topic = Topic::Sites;
    const Field* m_meanTemperature = nullptr;
};

/// Cells of input, value, and origin with source. An estimate is marked.
Table::Line lineOf(const QString& input, const QString& value, const Step& step)
{
    const bool estimate = qt(noteOf(step)).contains("estimate", Qt::CaseInsensitive);
    QStringList origin{qt(originOf(step, uiLanguage())), qt(noteOf(step, uiLanguage()))};
    origin.removeAll(QString());
    return {.cells = {input, estimate ? "≈" : "", value, origin.join(": ")}, .mark = lightTheme().caution, .marked = 1};
}

QString valueIn(const Step* step)
{
    if (step->measure == Measure::HourlyPrice && !step->field)
        return shown(Amount{step->value, step->measure});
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
            table.lines.push_back(lineOf(translated(assumption->label), value, *assumption->first));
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

/// A line for each catalogue entry, or each source of constants, with all its values.
Table sourcesTable(const std::vector<const Assumption*>& assumptions, bool byEntry)
{
    std::map<std::pair<std::string, std::string>, std::pair<const Step*, QStringList>> groups;
    for (const Assumption* assumption : assumptions) {
        auto& [step, values] = groups[{assumption->first->subject, noteOf(*assumption->first)}];
        step = assumption->first;
        for (const auto& [value, use] : assumption->byValue)
            values << translated(step->label) + ": " + valueIn(use.step);
    }
    Table table{{{said(TR("Entry")), 1.7, Qt::AlignLeft},
                 {{}, 0.28},
                 {said(TR("Values")), byEntry ? 4 : 5.7, Qt::AlignLeft},
                 {said(TR("Origin and source")), 4, Qt::AlignLeft}}};
    for (const auto& [key, group] : groups)
        table.lines.push_back(lineOf(qt(key.first), group.second.join(" · "), *group.first));
    if (!byEntry) {
        table.columns.erase(table.columns.begin());
        for (Table::Line& line : table.lines) {
            line.cells.removeFirst();
            line.marked = 0;
        }
    }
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

    addHeading(flow, said(TR("Assumptions")));
    flow.addKeptWithNext(aside(said(TR("The inputs behind the figures, apart from what is drawn. ≈ marks values that "
                                       "are, or include, estimates.")),
                               flow.width()),
                         spacing::medium);
    const auto add = [&flow](const char* heading, const Table& table) {
        if (table.lines.empty())
            return;
        addSubheading(flow, said(heading));
        addTable(flow, table);
    };
    add(TR("Finance"), inputsTable(inputs.on(Topic::Finance), {}, 1));
    add(TR("Climate, grid and market"), inputsTable(inputs.on(Topic::Places), said(TR("Sites")), results.sites.size()));
    add(TR("Hardware"), sourcesTable(inputs.on(Topic::Hardware), true));
    add(TR("Site design"), inputsTable(inputs.on(Topic::Sites), said(TR("Sites")), results.sites.size()));
    add(TR("Links between sites"), inputsTable(inputs.on(Topic::Links), said(TR("Links")), results.links.size()));
    add(TR("Constants of the models"), sourcesTable(inputs.on(Topic::Constants), false));
}

} // namespace rackatlas
