#include "core/exchange/workbook/inputs.h"

#include "core/evaluation/explanation.h"
#include "core/finance/cost_lines.h"
#include "core/model/currency.h"
#include "core/model/format.h"
#include "core/model/spelling.h"
#include "core/model/tree.h"

#include <algorithm>
#include <utility>

namespace rackatlas::workbook {
namespace {

enum Section : std::uint8_t { OfPlan, OfCatalogue, OfModels, OfFirstSite };
enum Column : std::uint8_t { Label, Owner, Value, Symbol, Exported, Changed, Name, From, Source, Columns };

/// "Power price" gives "PowerPrice" and "Luleå" "Lulea". What has no Latin letter is left out.
std::string inOneWord(std::string_view words)
{
    constexpr std::string_view latin1 = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty";
    std::string result;
    bool starts = true;
    for (std::size_t index = 0; index < words.size() && result.size() < 48; ++index) {
        char letter = words[index];
        if (letter == '\xC3' && index + 1 < words.size())
            letter = latin1[static_cast<unsigned char>(words[++index]) % latin1.size()];
        const bool small = letter >= 'a' && letter <= 'z';
        const bool kept = small || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
        if (kept)
            result += starts && small ? static_cast<char>(letter - 'a' + 'A') : letter;
        starts = !kept && letter != '\'';
    }
    return result;
}

bool isChoice(const Step& step)
{
    return step.field && step.field->type == FieldType::Choice;
}

Rule ruleOf(const Step& step, int row, const Language& language)
{
    Rule rule{.row = row, .column = Value, .min = step.value < 0 ? -1e18 : 0, .max = 1e18};
    if (const Field* field = step.field; field && !isPrice(step.measure)) {
        rule.min = field->min;
        rule.max = field->max;
        rule.whole = field->type == FieldType::Integer;
        for (const Choice& option : field->choices)
            rule.choices.push_back(language.translate(option.label));
    }
    return rule;
}

} // namespace

Unit unitOf(const Step& step)
{
    using namespace unit;
    static constexpr Unit kilowattHours{"kWh", kilowattHour.si, Measure::Energy};
    static constexpr std::array usual{count,   share,      m,      m3,        megawatts, kilowattHours,
                                      hours,   years,      months, perKWh,    perMW,     perM3,
                                      perHour, perKWMonth, money,  terabytes, gbps,      lpm};
    const auto found = std::ranges::find(usual, step.measure, &Unit::measure);
    Unit result = found == usual.end() ? none : *found;
    if (step.field)
        result = step.field->unit;
    result.inDollars = step.inDollars;
    return result;
}

bool isQuote(const Step& step)
{
    const auto quotes = [&](const auto& line) { return &quoteField(line.quote) == step.field; };
    return step.field && step.measure == Measure::Money &&
           (std::ranges::any_of(capitalLines(), quotes) || std::ranges::any_of(runningLines(), quotes));
}

Inputs::Inputs(const Plan& plan, const Language& language)
    : m_language(language),
      m_sections{language.translate(TR("The plan")), language.translate(TR("Catalogue prices")),
                 language.translate(TR("Estimates that all sites share"))}
{
    walk(plan, [&](const Trail& trail) {
        if (trail.crumbs.size() > 1 && trail.last().schema->hasIds() && !trail.crumbs[1].list->isCatalogue())
            m_owners.emplace(trail.last().id(), trail.last().name());
    });
}

void Inputs::enter(const Site& site)
{
    m_sections.push_back(site.name);
}

std::string Inputs::ownerOf(const Step& step) const
{
    if (const auto found = m_owners.find(step.object); found != m_owners.end() && step.field)
        return found->second;
    return step.inDollars && step.subject == currencies().front().code ? "" : step.subject;
}

std::size_t Inputs::sectionOf(const Step& step) const
{
    if (step.field && step.field->key.starts_with("finance/"))
        return OfPlan;
    if (step.field && !m_owners.contains(step.object))
        return OfCatalogue;
    return !step.field && step.origin == Origin::Constant ? std::size_t{OfModels} : m_sections.size() - 1;
}

std::string Inputs::freshName(const Step& step, const std::string& owner)
{
    std::string stem =
        step.field && step.field->key == "finance/exchange_rate" ? "ExchangeRate" : inOneWord(step.label);
    if (isQuote(step))
        stem += "Quote";
    if (step.field && step.field->snapshot)
        stem = "Atlas" + stem;
    if (!owner.empty())
        stem += "_" + inOneWord(owner);
    std::string name = stem;
    for (int count = 2; !m_taken.insert(lowered(name)).second; ++count)
        name = stem + "_" + std::to_string(count);
    return name;
}

Formula Inputs::add(const StepPtr& step, const std::optional<Formula>& formula)
{
    const std::size_t section = sectionOf(*step);
    const std::string owner = ownerOf(*step);
    const auto [found, isNew] = m_known.try_emplace(
        {step->field, step->label, step->object, owner, step->value, step->field ? 0 : section}, m_entries.size());
    if (isNew) {
        Formula name(freshName(*step, owner), isChoice(*step) ? 0 : inUnit(step->value, unitOf(*step)));
        if (isChoice(*step))
            name.words = valueOf(*step, m_language);
        m_entries.push_back({step, section, owner, std::move(name), formula});
    }
    return m_entries[found->second].name;
}

Formula Inputs::addBlank(const StepPtr& step)
{
    const Formula name = add(step);
    m_entries.back().blank = true;
    return name;
}

void Inputs::writeRow(Sheet& sheet, const Entry& entry) const
{
    const Step& step = *entry.step;
    const Formula& name = entry.name;
    const Unit unit = unitOf(step);
    Digits digits = digitsOf(step.measure, name.value);
    if (digits != Digits::Percent && step.measure != Measure::Count && std::abs(name.value) < 1000)
        digits = entry.formula ? Digits::Four : Digits::Exact;
    std::string label = m_language.translate(step.label);
    if (isQuote(step) || (step.field && step.field->snapshot))
        label = text(isQuote(step) ? TR("%1, as quoted") : TR("%1 in the atlas"), label).in(m_language);

    const int row = sheet.newRow().text(label).text(entry.owner).row();
    Cell given{Cell::Kind::Number, {digits, Look::Fixed}, name};
    if (entry.blank || isChoice(step))
        given.kind = entry.blank ? Cell::Kind::Blank : Cell::Kind::Text;
    sheet.put(row, Exported, given);
    given.style.look = Look::Input;
    sheet.put(row, Value, entry.formula ? Cell{Cell::Kind::Formula, {digits, Look::Default}, *entry.formula} : given);
    sheet.rules.push_back(ruleOf(step, row, m_language));
    RowWriter(sheet, row, Symbol).text(step.measure == Measure::Share ? "" : symbolOf(unit, m_language), Look::Detail);

    const Formula now = sheet.at(row, Value);
    const Formula before = sheet.at(row, Exported);
    RowWriter rest(sheet, row, Changed);
    rest.add(choice(isChoice(step) ? equal(now, before) : magnitude(now - before) <= magnitude(before) / 1e9,
                    inWords(m_language.translate(TR("No"))), inWords(m_language.translate(TR("Yes")))),
             {Digits::Text, Look::Detail});
    rest.text(name.text, Look::Detail);
    if (entry.formula)
        rest.label(TR("Follows"), Look::Detail).text(formulaOf(step, m_language), Look::Remark);
    else
        rest.text(originOf(step, m_language), Look::Detail).text(noteOf(step, m_language), Look::Remark);
}

Formula Inputs::write(Sheet& sheet, std::vector<DefinedName>& names)
{
    sheet.open(sheet.name(), text(TR("Change a shaded cell and every figure follows. One in black follows other "
                                     "assumptions until you type over it.")));
    sheet.addHeadings({TR("Assumption"), TR("Of"), TR("Value"), TR("Unit"), TR("As exported"), TR("Changed"),
                       TR("Name in formulas"), TR("Origin"), TR("Source")},
                      Columns);
    for (const int column : {Value, Exported})
        RowWriter(sheet, 3, column).text(sheet.cell(3, column).content.words, Look::NumberHeading);
    sheet.freeze(1);
    // The plan's fields lie in one list, in the order of the inspector.
    std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) {
        return std::tuple(entry.section == OfModels, entry.section,
                          entry.section == OfPlan ? entry.step->field : nullptr,
                          entry.section == OfCatalogue ? entry.owner : "");
    });
    std::pair<std::size_t, std::string_view> heading{m_sections.size(), ""};
    for (const Entry& entry : m_entries) {
        const char* group = entry.section == OfPlan ? entry.step->field->group : "";
        if (const decltype(heading) next{entry.section, group}; std::exchange(heading, next) != next)
            sheet.addSection(*group ? m_language.translate(group) : m_sections[entry.section], Columns);
        writeRow(sheet, entry);
        names.push_back({entry.name.text, sheet.at(sheet.rowCount() - 1, Value, Pin::Both).text});
    }
    const Range flags{&sheet, sheet.frozenRows, Changed, sheet.rowCount() - 1, Changed};
    return call("COUNTIF", {flags.text(), inWords(m_language.translate(TR("Yes"))).text}, 0);
}

} // namespace rackatlas::workbook
