#include "core/evaluation/explanation.h"
#include "core/evaluation/weather_source.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/inputs_used.h"
#include "widgets/report/sections.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

using Topic = InputUsed::Topic;

/// With more values than this, an input gets one line with their range.
constexpr std::size_t mostValuesListed = 4;
/// A longer list of names gives way to their number.
constexpr qsizetype mostNames = 4;
constexpr qsizetype longestNames = 48;

constexpr std::size_t mostLinesListed = 120;

/// Cells of input, value, and origin with source. An estimate is marked.
Table::Line lineOf(const QString& input, const QString& value, const Step& step)
{
    QStringList origin{qt(originOf(step, uiLanguage())), qt(noteOf(step, uiLanguage()))};
    origin.removeAll(QString());
    return {
        .cells = {input, isEstimated(step) ? "≈" : "", value, origin.join(": ")}, .mark = Tone::Caution, .marked = 1};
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

/// A line for each input and value. `ownersTitle` is shown if there are several `owners`.
Table inputsTable(const std::vector<const InputUsed*>& assumptions, const QString& ownersTitle, std::size_t owners)
{
    Table table{{{said(TR("Input")), 2.2, Qt::AlignLeft},
                 {{}, 0.28},
                 {said(TR("Value")), 1.8, Qt::AlignLeft},
                 {said(TR("Origin and source")), owners > 1 ? 4.0 : 5.7, Qt::AlignLeft}}};
    if (owners > 1)
        table.columns.push_back({ownersTitle, 1.7, Qt::AlignLeft});
    for (const InputUsed* assumption : assumptions) {
        const auto add = [&](const QString& value, const std::set<std::string>& users) {
            table.lines.push_back(lineOf(assumption->name(), value, *assumption->first));
            if (owners > 1)
                table.lines.back().cells << ownersInWords(users, owners);
        };
        const std::map<double, InputUsed::Use>& uses = assumption->byValue;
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
                               .mark = Tone::Caution,
                               .marked = 1});
        if (sites > 1)
            table.lines.back().cells << ownersInWords(names, sites);
    }
    return table;
}

Table hardwareTable(const InputsUsed& inputs)
{
    Table table{{{said(TR("Equipment")), 1.85, Qt::AlignLeft},
                 {said(TR("Input")), 1.6, Qt::AlignLeft, true},
                 {{}, 0.28, Qt::AlignRight, true},
                 {said(TR("Value")), 1.85, Qt::AlignLeft, true},
                 {said(TR("Source")), 4.4, Qt::AlignLeft}}};
    for (const EquipmentUsed& item : inputs.equipment()) {
        QStringList labels;
        QStringList marks;
        QStringList values;
        for (const auto& [field, step, isSum] : item.readings) {
            labels << translated(field->label);
            marks << (!isSum && isEstimated(*step) ? "≈" : "");
            values << (step->origin == Origin::Catalogue || step->origin == Origin::Typed
                           ? valueIn(step)
                           : said(isSum ? TR("%1 (added up)") : TR("%1 (default)"), valueIn(step).toStdString()));
        }
        table.lines.push_back({.cells = {item.name, labels.join('\n'), marks.join('\n'), values.join('\n'),
                                         item.source.isEmpty() ? said(TR("None given")) : item.source},
                               .mark = Tone::Caution,
                               .marked = 2});
    }
    return table;
}

Table datesTable(const Plan& plan)
{
    Table table{{{said(TR("Site")), 2.5, Qt::AlignLeft},
                 {said(TR("Month")), 1.1, Qt::AlignLeft},
                 {said(TR("Input")), 2.2, Qt::AlignLeft},
                 {said(TR("Of")), 4.2, Qt::AlignLeft}}};
    for (const DateUsed& date : datesUsed(plan)) {
        const Text noun = text(date.schema->noun);
        const QString whose = date.objects.isEmpty() ? said(TR("the whole site"))
                                                     : said(TR("%1 %2"), noun, listInWords(date.objects, mostNames));
        table.lines.push_back({{date.site, date.month, translated(date.field->label), whose}});
    }
    return table;
}

} // namespace

ReportSection assumptionsSection(const Results& results)
{
    const Results& whole = results.inFull();
    const InputsUsed inputs(whole);
    ReportSection section(SectionKind::Assumptions);
    section.say(said(TR("These are the inputs behind the figures, apart from what is drawn. ≈ marks an estimate. "
                        "“Second-hand” marks a figure that was read in a source that quotes the original.")));
    const auto add = [&section](const char* heading, Table table) {
        if (table.lines.empty())
            return;
        section.subheading(said(heading));
        section.add(std::move(table), mostLinesListed);
    };
    add(TR("Financial terms"), inputsTable(inputs.on(Topic::Finance), {}, 1));
    add(TR("Dates"), datesTable(whole.plan));
    add(TR("Weather"), weatherTable(whole));
    add(TR("Climate, grid and market"), inputsTable(inputs.on(Topic::Places), said(TR("Sites")), whole.sites.size()));
    add(TR("Hardware"), hardwareTable(inputs));
    add(TR("Site design"), inputsTable(inputs.on(Topic::Sites), said(TR("Sites")), whole.sites.size()));
    add(TR("Links between sites"), inputsTable(inputs.on(Topic::Links), said(TR("Links")), whole.links.size()));
    add(TR("Training jobs"), inputsTable(inputs.on(Topic::Jobs), said(TR("Jobs")), whole.jobs.size()));
    return section;
}

} // namespace rackatlas
