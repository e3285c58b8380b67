#include "core/exchange/workbook/translator.h"

#include "core/evaluation/explanation.h"
#include "core/model/format.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::workbook {
namespace {

constexpr int labelColumn = 1;
constexpr int valueColumn = 3;

bool isAbout(double a, double b)
{
    return std::abs(a - b) <= 1e-9 * std::abs(b);
}

/// A line that nobody has quoted for carries the quote's field all the same.
bool isEstimate(const Step& step)
{
    return step.origin != Origin::Typed && isQuote(step);
}

bool isMoneyInput(const Step& step)
{
    static constexpr std::array<std::string_view, 4> terms{"it_life_years", "reserved_term_years", "escalator",
                                                           "term_years"};
    if (!*step.label || isEstimate(step))
        return false;
    if (isPrice(step.measure))
        return step.origin != Origin::Drawn;
    return step.field && (step.field->key.starts_with("finance/") || std::ranges::count(terms, step.field->key) > 0);
}

bool isConstant(const Step& step)
{
    return step.operation == Operation::Leaf && step.origin == Origin::Constant && *step.label;
}

} // namespace

Formula Translator::Scaled::in(double unit) const
{
    const auto tidy = [](double factor) { return isAbout(std::round(factor), factor) ? std::round(factor) : factor; };
    return si >= unit ? formula * tidy(si / unit) : formula / tidy(unit / si);
}

Translator::Translator(Inputs& inputs, Sheet& quantities, Sheet& workings)
    : m_inputs(inputs), m_quantities(quantities), m_workings(workings)
{
    quantities.open(quantities.name(), text(TR("RackAtlas works these out from the drawing, the weather and the "
                                               "dates. To change one, change the plan and export it again.")));
    quantities.addHeadings({TR("Site"), TR("Figure"), TR("Of"), TR("Value"), TR("Unit"), TR("How it came about")},
                           valueColumn, valueColumn + 1);
    workings.open(workings.name(), text(TR("The steps between the assumptions and the lines of cost.")));
    workings.addHeadings({TR("Site"), TR("Step"), TR("Of"), TR("Value"), TR("Unit"), TR("In words")}, valueColumn,
                         valueColumn + 1);
    quantities.freeze(0);
    workings.freeze(0);
}

void Translator::enter(const Site& site)
{
    m_inputs.enter(site);
    m_site = site.name;
    m_done.clear();
    m_live.clear();
    m_rows.clear();
}

Formula Translator::operator()(const StepPtr& step, double si)
{
    return of(step).in(si);
}

Formula Translator::speltOut(const StepPtr& step, double si)
{
    const bool opens = step->hasValue && isLive(step) && !isInput(step) && !m_done.contains(step);
    return (opens ? body(step) : of(step)).in(si);
}

void Translator::pin(const AnyTerm& term, const Formula& cell)
{
    m_done[term.step] = {cell};
}

bool Translator::isLive(const StepPtr& step)
{
    if (const auto known = m_live.find(step); known != m_live.end())
        return known->second;
    const bool live =
        step->operation == Operation::Leaf
            ? isMoneyInput(*step)
            : step->operation != Operation::Method &&
                  std::ranges::any_of(step->operands, [this](const StepPtr& part) { return isLive(part); });
    return m_live[step] = live;
}

bool Translator::isInput(const StepPtr& step)
{
    return isLive(step) && (step->operation == Operation::Leaf || (step->field && !isEstimate(*step)));
}

bool Translator::mayCount(const StepPtr& step)
{
    if (!step || !step->hasValue)
        return false;
    if (step->value != 0 || isInput(step))
        return true;
    const auto counts = [this](const StepPtr& part) { return mayCount(part); };
    const bool needsAll = step->operation == Operation::Multiply || step->operation == Operation::Divide;
    return isLive(step) &&
           (needsAll ? std::ranges::all_of(step->operands, counts) : std::ranges::any_of(step->operands, counts));
}

Translator::Scaled Translator::of(const StepPtr& step)
{
    if (!step || !step->hasValue)
        return {};
    if (const auto known = m_done.find(step); known != m_done.end())
        return known->second;
    const Scaled result = fresh(step);
    return m_done[step] = result;
}

Translator::Scaled Translator::fresh(const StepPtr& step)
{
    const Unit unit = unitOf(*step);
    const Language& language = m_workings.language();
    const bool isLeaf = step->operation == Operation::Leaf;
    if (isInput(step))
        return {isLeaf ? m_inputs.add(step) : m_inputs.add(step, body(step).in(unit.si)), unit.si};
    if (!*step->label)
        return body(step);
    if (isLive(step)) {
        Scaled result = body(step);
        const bool converts = step->operands.size() == 2 && step->operands.front()->label == step->label;
        if (converts || step->operation == Operation::Same || result.formula.binding == Binding::Atom)
            return result;
        const Formula formula = result.in(unit.si);
        return {addRow(m_workings, step->label, m_inputs.ownerOf(*step), formula,
                       digitsOf(step->measure, formula.value), unit, formulaOf(*step, language)),
                unit.si};
    }
    if (isPrice(step->measure) && step->value == 0)
        return {};
    // A constant without a source is a unit, such as "One TB".
    if (isConstant(*step) && !*step->note)
        return step->value == 0 ? Scaled() : Scaled{1, step->value};
    if (isConstant(*step) && (step->measure == Measure::Share || step->measure == Measure::Number))
        return {m_inputs.add(step)};
    std::string how = formulaOf(*step, language);
    if (how.empty())
        how = noteOf(*step, language);
    if (how.empty())
        how = originOf(*step, language);
    return {addQuantity(step->label, m_inputs.ownerOf(*step), step->value / unit.si, unit, how), unit.si};
}

Translator::Scaled Translator::product(const Step& step)
{
    const Scaled a = of(step.operands.front());
    if (step.operands.back() == oneYear().step) {
        if (step.measure == Measure::Years)
            return {a.formula, a.si * year.si};
        // A price for a month is paid twelve times, and one for an hour 8,760 times.
        const double monthly = a.si * month.si;
        if (isAbout(monthly, 1) || isAbout(monthly, 1000))
            return {a.formula * 12, monthly};
        return {a.formula * (year / hour), a.si * hour.si};
    }
    const Scaled b = of(step.operands.back());
    return {a.formula * b.formula, a.si * b.si};
}

Translator::Scaled Translator::body(const StepPtr& step)
{
    const Operation operation = step->operation;
    if (operation == Operation::Leaf || operation == Operation::Method)
        return {step->value};
    if (operation == Operation::Multiply)
        return product(*step);
    Scaled result = of(step->operands.front());
    if (operation == Operation::RoundUp)
        return {call("ROUNDUP", {result.in(1).text, "0"}, step->value)};
    for (const StepPtr& operand : std::span(step->operands).subspan(1)) {
        const Scaled next = of(operand);
        if (operation == Operation::Divide) {
            const Formula quotient = result.formula / next.formula;
            result = {isLive(operand) ? choice(equal(next.formula, 0), 0, quotient) : quotient, result.si / next.si};
        } else if (operation == Operation::Raise) {
            result = {power(result.in(1), next.in(1))};
        } else if (operation == Operation::Largest) {
            result.formula = most(result.formula, next.in(result.si));
        } else {
            if (result.formula.is(0))
                result.si = next.si;
            const Formula part = next.in(result.si);
            result.formula = operation == Operation::Add ? result.formula + part : result.formula - part;
        }
    }
    return result;
}

Formula Translator::addRow(Sheet& sheet, const char* label, const std::string& owner, const Formula& formula,
                           Digits digits, const Unit& unit, const std::string& how)
{
    const auto [found, isNew] = m_rows.try_emplace({label, owner, formula.text});
    if (isNew) {
        const Language& language = sheet.language();
        RowWriter row = sheet.newRow();
        row.text(m_site)
            .text(text(*m_circumstance ? "%1, %2" : "%1", text(label), text(m_circumstance)).in(language))
            .text(owner == m_site ? "" : owner);
        found->second = row.add(formula, digits);
        row.text(unit.measure == Measure::Share ? "" : symbolOf(unit, language), Look::Detail).text(how, Look::Remark);
    }
    return found->second;
}

Formula Translator::addWorking(const char* label, const Formula& formula, Digits digits, const std::string& how)
{
    return addRow(m_workings, label, "", formula, digits, unit::none, how);
}

Formula Translator::addQuantity(const char* label, const std::string& owner, double value, const Unit& unit,
                                const std::string& how)
{
    return addRow(m_quantities, label, owner, value, digitsOf(unit.measure, value), unit, how);
}

Formula Translator::sumOfWorkings(const char* label) const
{
    const auto column = [&](int index) {
        return Range{&m_workings, m_workings.frozenRows, index, m_workings.rowCount() - 1, index};
    };
    return sumWhere(column(labelColumn), inWords(m_workings.language().translate(label)), column(valueColumn));
}

} // namespace rackatlas::workbook
