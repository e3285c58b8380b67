#include "widgets/report/data_tables.h"

#include "core/evaluation/coverage.h"
#include "core/evaluation/explanation.h"
#include "core/evaluation/job_result.h"
#include "core/finance/cash_table.h"
#include "core/studies/comparison.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/inputs_used.h"

#include <QCoreApplication>

#include <algorithm>

namespace rackatlas {
namespace {

using Cells = std::vector<SheetCell>;

constexpr std::array<DataTableName, 9> names{{{DataTable::Sites, "sites", TR("Sites")},
                                              {DataTable::Halls, "halls", TR("Halls")},
                                              {DataTable::Links, "links", TR("Links")},
                                              {DataTable::Jobs, "jobs", TR("Training jobs")},
                                              {DataTable::Demand, "demand", TR("Demand")},
                                              {DataTable::Findings, "findings", TR("Findings")},
                                              {DataTable::Scenarios, "scenarios", TR("Scenarios")},
                                              {DataTable::CashFlow, "cash-flow", TR("Cash flow")},
                                              {DataTable::Assumptions, "assumptions", TR("Assumptions")}}};

/// "kW", "EUR/h", or "share" for a number from 0 to 1.
std::string unitInFile(const Unit& unit, const std::string& currency)
{
    const std::string symbol = unit.symbol;
    if (unit.measure == Measure::Share)
        return "share";
    return symbol.starts_with('$') ? currency + symbol.substr(1) : symbol;
}

/// Each row starts with the stamp. Figures get a column when they are first met, so no row need have them all.
class RowMaker {
public:
    RowMaker(Stamp stamp, const Plan& plan, std::initializer_list<const char*> headings)
        : m_stamp(std::move(stamp)), m_currency(currencyOf(plan).code)
    {
        m_rows[0] = {"scenario", "month", "date", "version"};
        m_rows[0].insert(m_rows[0].end(), headings.begin(), headings.end());
    }

    const std::string& currency() const { return m_currency; }
    void setScenario(const std::string& name) { m_stamp.scenario = qt(name); }

    void startRow(const Cells& cells)
    {
        Cells& row = m_rows.emplace_back(Cells{m_stamp.scenario.isEmpty() ? baseName : m_stamp.scenario.toStdString(),
                                               m_stamp.month ? m_stamp.month->spelt() : std::string(),
                                               m_stamp.date.toString(Qt::ISODate).toStdString(),
                                               QCoreApplication::applicationVersion().toStdString()});
        row.insert(row.end(), cells.begin(), cells.end());
    }

    void put(std::string_view key, const Unit& unit, SheetCell cell)
    {
        const auto [column, isNew] = m_columns.try_emplace(key, m_rows[0].size());
        if (isNew) {
            const std::string symbol = unitInFile(unit, m_currency);
            m_rows[0].emplace_back(std::string(key) + (symbol.empty() ? "" : " (" + symbol + ')'));
        }
        m_rows.back().resize(m_rows[0].size());
        m_rows.back()[column->second] = std::move(cell);
    }

    /// Prices are multiplied by `exchange`.
    void put(const Reported& item, double exchange = 1)
    {
        SheetCell cell;
        if (item.term.hasValue() && item.unit.measure == Measure::Grade)
            cell = format(Amount{item.term.si(), Measure::Grade});
        else if (item.term.hasValue())
            cell = inUnit(item.term.si() * (isPrice(item.unit.measure) ? exchange : 1), item.unit);
        put(item.key, item.unit, std::move(cell));
    }

    /// Every figure has its column, whether it applies or not, so that the columns are the same for every plan.
    void put(const Figures& figures, double exchange = 1)
    {
        for (const Figure& described : allFigures())
            if (!described.key.empty())
                put({described.key, described.label, described.unit, described.of(figures)}, exchange);
    }

    SheetRows finish()
    {
        for (Cells& row : m_rows)
            row.resize(m_rows[0].size());
        return std::move(m_rows);
    }

private:
    Stamp m_stamp;
    std::string m_currency;
    SheetRows m_rows = SheetRows(1);
    std::map<std::string_view, std::size_t> m_columns;
};

SheetRows siteRows(const Results& results, const Stamp& stamp)
{
    RowMaker rows(stamp, results.plan, {"level", "name", "country", "lat (°)", "lon (°)", "tenure"});
    for (const auto& result : results.sites) {
        const Site& site = *result->site;
        const Field& tenure = Site::schema().fieldOf(&site, &site.tenure);
        rows.startRow({"site", site.name, site.place.territory.countryName, site.position.lat, site.position.lon,
                       std::string(tenure.choice(site.heldAs()).key)});
        rows.put(result->figures);
    }
    rows.startRow({"fleet", stamp.title.toStdString()});
    rows.put(results.totals);
    return rows.finish();
}

SheetRows hallRows(const Results& results, const Stamp& stamp)
{
    RowMaker rows(stamp, results.plan, {"site", "name", "width (m)", "depth (m)"});
    for (const auto& site : results.sites) {
        for (const HallResult& result : site->halls) {
            rows.startRow({site->site->name, result.hall->name, result.hall->width.si, result.hall->depth.si});
            rows.put(hallFigures(*site, result));
        }
    }
    return rows.finish();
}

SheetRows linkRows(const Results& results, const Stamp& stamp)
{
    RowMaker rows(stamp, results.plan, {"name", "from", "to", "cut"});
    for (const auto& result : results.links) {
        const Link& link = *result->link;
        rows.startRow(
            {link.name, results.plan.end(link.from).name, results.plan.end(link.to).name, link.cut ? 1.0 : 0.0});
        for (const Reported& item : reported(result->figures))
            rows.put(item);
    }
    return rows.finish();
}

SheetRows jobRows(const Results& results, const Stamp& stamp)
{
    RowMaker rows(stamp, results.plan, {"name", "sites"});
    for (const auto& result : results.jobs) {
        QStringList sites;
        for (const JobSite& site : result->sites)
            sites << qt(site.result->site->name);
        rows.startRow({result->job->name, sites.join(", ").toStdString()});
        for (const Reported& item : reported(*result))
            rows.put(item);
    }
    return rows.finish();
}

SheetRows demandRows(const Results& results, const Stamp& stamp)
{
    const Coverage& coverage = *results.coverage;
    RowMaker rows(stamp, results.plan,
                  {"name", "lat (°)", "lon (°)", "firm", "customer", "in_month", "sites", "obstacle"});
    for (const DemandResult& result : coverage.demands) {
        const Demand& demand = result.demand();
        QStringList sites;
        for (const Service& service : result.services)
            sites << qt(coverage.sites[service.site]->name);
        rows.startRow({demand.name, demand.position.lat, demand.position.lon, demand.firm ? 1.0 : 0.0, demand.customer,
                       coverage.month ? coverage.month->spelt() : std::string(), sites.join(", ").toStdString(),
                       std::string(result.obstacle == Obstacle::None ? "" : keyOf(result.obstacle))});
        for (const Reported& item : reported(result, results))
            rows.put(item);
    }
    return rows.finish();
}

SheetRows findingRows(const Results& results, const Stamp& stamp)
{
    RowMaker rows(stamp, results.plan, {"severity", "code", "subject", "message", "fix"});
    for (const Finding& finding : results.findings)
        rows.startRow({keyOf(finding.severity), std::string(finding.code), finding.subject,
                       finding.message.in(uiLanguage()),
                       finding.fix ? finding.fix->inWords().in(uiLanguage()) : std::string()});
    return rows.finish();
}

SheetRows scenarioRows(const ReportSource& source, const std::stop_token& stop)
{
    const std::optional<Comparison> comparison =
        compare(source.project, comparedIn(source.project, source.stamp.scenario.toStdString()), *source.cache,
                source.stamp.month, stop);
    if (!comparison)
        return {};
    RowMaker rows(source.stamp, source.project.base, {"frozen_on", "errors", "unknowns", "winner"});
    for (std::size_t index = 0; index < comparison->plans.size(); ++index) {
        const ComparedPlan& plan = comparison->plans[index];
        rows.setScenario(plan.scenario);
        rows.startRow({plan.frozenOn, static_cast<double>(plan.errors), static_cast<double>(plan.unknowns),
                       comparison->winner() == index ? 1.0 : 0.0});
        rows.put(plan.results->totals, plan.toCommon);
    }
    return rows.finish();
}

SheetRows cashRows(const Results& results, const Stamp& stamp)
{
    RowMaker rows(stamp, results.plan, {"year"});
    if (!results.totals.books)
        return rows.finish();
    const CashFlow& flow = results.totals.books->flow;
    const std::vector<CashLine> lines = cashLinesOf(flow, results.assumptions->terms);
    for (const CashYear& part : cashYearsOf(flow, lines)) {
        rows.startRow({static_cast<double>(part.number)});
        for (std::size_t index = 0; index < lines.size(); ++index)
            rows.put(lines[index].key, unit::money, part.amounts[index].si);
    }
    return rows.finish();
}

void addInput(RowMaker& rows, const char* topic, const QString& name, const Step& step, const QString& owners,
              const std::string& source)
{
    const Field* field = step.field;
    const bool isNumber = field && (field->type == FieldType::Number || field->type == FieldType::Integer);
    rows.startRow({topic, name.toStdString(), owners.toStdString(),
                   isNumber ? SheetCell(inUnit(step.value, field->unit)) : SheetCell(valueOf(step)),
                   isNumber ? unitInFile(field->unit, step.inDollars ? "USD" : rows.currency()) : std::string(),
                   isEstimated(step) ? 1.0 : 0.0, originOf(step), source});
}

/// A row for each object that uses the input. One of finance is the whole plan's.
void addUses(RowMaker& rows, const char* topic, const InputUsed& input)
{
    const std::set<std::string> nobody{""};
    for (const auto& [value, use] : input.byValue)
        for (const std::string& owner : input.topic == InputUsed::Topic::Finance ? nobody : use.owners)
            addInput(rows, topic, input.name(), *use.step, qt(owner), noteOf(*use.step));
}

SheetRows assumptionRows(const Results& results, const Stamp& stamp)
{
    // In the order of InputUsed::Topic.
    constexpr std::array topics{"finance", "place", "site", "link", "job"};
    RowMaker rows(stamp, results.plan, {"topic", "input", "of", "value", "unit", "estimate", "origin", "source"});
    const InputsUsed inputs(results);
    for (std::size_t topic = 0; topic < topics.size(); ++topic)
        for (const InputUsed* input : inputs.on(static_cast<InputUsed::Topic>(topic)))
            addUses(rows, topics.at(topic), *input);
    for (const EquipmentUsed& item : inputs.equipment())
        for (const EquipmentUsed::Reading& reading : item.readings)
            addInput(rows, "hardware", translated(reading.field->label), *reading.step, item.name,
                     item.source.toStdString());
    for (const DateUsed& date : datesUsed(results.plan))
        for (const QString& object : date.objects.isEmpty() ? QStringList{QString()} : date.objects)
            rows.startRow({"date", uiLanguage().translate(date.field->label),
                           (object.isEmpty() ? date.site : date.site + " › " + object).toStdString(),
                           date.month.toStdString(), "", 0.0, "Typed"});
    return rows.finish();
}

} // namespace

std::span<const DataTableName> dataTableNames()
{
    return names;
}

SheetRows dataTableOf(DataTable table, const ReportSource& source, const std::stop_token& stop)
{
    // The cash flow and the assumptions are those of the whole horizon.
    ReportSource whole = source;
    whole.stamp.month.reset();
    switch (table) {
    case DataTable::Sites:
        break;
    case DataTable::Halls:
        return hallRows(*source.results(), source.stamp);
    case DataTable::Links:
        return linkRows(*source.results(), source.stamp);
    case DataTable::Jobs:
        return jobRows(*source.results(), source.stamp);
    case DataTable::Demand:
        return demandRows(*source.results(), source.stamp);
    case DataTable::Findings:
        return findingRows(*source.results(), source.stamp);
    case DataTable::Scenarios:
        return scenarioRows(source, stop);
    case DataTable::CashFlow:
        return cashRows(*whole.results(), whole.stamp);
    case DataTable::Assumptions:
        return assumptionRows(*whole.results(), whole.stamp);
    }
    return siteRows(*source.results(), source.stamp);
}

} // namespace rackatlas
