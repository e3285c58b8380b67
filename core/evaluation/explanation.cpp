#include "core/evaluation/explanation.h"

#include "core/model/format.h"
#include "core/model/month_amount.h"
#include "core/model/sources.h"
#include "core/model/tree.h"

#include <algorithm>
#include <unordered_set>

namespace rackatlas {
namespace {

constexpr std::size_t mostNamedInFormula = 8;

bool isNamed(const Step& step)
{
    return *step.label != '\0';
}

bool sameInput(const Step& a, const Step& b)
{
    return &a == &b || (a.field && a.field == b.field && a.object == b.object);
}

std::string subjectOf(const Explained& item, const Language& language)
{
    const SubjectKind kind = item.subject == item.step->subject ? item.step->subjectKind : SubjectKind::Name;
    if (kind == SubjectKind::Month)
        return format(monthAmount(YearMonth::parse(item.subject).value_or(YearMonth())), language);
    return kind == SubjectKind::Words ? language.translate(item.subject.c_str()) : item.subject;
}

void collect(const Step& step, std::vector<Explained>& inputs)
{
    for (const StepPtr& operand : step.operands) {
        if (!isNamed(*operand))
            collect(*operand, inputs);
        else if (std::ranges::none_of(inputs, [&](const Explained& known) { return sameInput(*known.step, *operand); }))
            inputs.push_back({operand, operand->subject});
    }
}

int precedenceOf(Operation operation)
{
    switch (operation) {
    case Operation::Add:
    case Operation::Subtract:
        return 1;
    case Operation::Multiply:
    case Operation::Divide:
        return 2;
    case Operation::Raise:
        return 3;
    default:
        return 4;
    }
}

class FormulaWriter {
public:
    FormulaWriter(const Step& step, const Language& language)
        : m_label(step.label), m_inputs(inputsOf(step)), m_language(language)
    {
    }

    std::string body(const Step& step) const
    {
        switch (step.operation) {
        case Operation::Add:
            return joined(step, " + ");
        case Operation::Subtract:
            return joined(step, " − ");
        case Operation::Multiply:
            return joined(step, " × ");
        case Operation::Divide:
            return joined(step, " ÷ ");
        case Operation::Raise:
            return !isNamed(*step.operands[1]) && step.operands[1]->value == 2 ? operand(step, 0) + "²"
                                                                               : joined(step, " ^ ");
        case Operation::RoundUp:
            return text(TR("round up(%1)"), joined(step, "")).in(m_language);
        case Operation::Largest:
            return step.operands.size() == 1 ? joined(step, "")
                                             : text(TR("largest of(%1)"), joined(step, ", ")).in(m_language);
        case Operation::Same:
            return joined(step, "");
        default:
            return formatExact(step.value, m_language);
        }
    }

private:
    std::string nameOf(const StepPtr& step) const
    {
        const auto namesakes = std::ranges::count_if(
            m_inputs, [&](const Explained& input) { return std::string_view(input.step->label) == step->label; });
        return titleOf({step, namesakes > 1 || step->label == m_label ? step->subject : ""}, m_language);
    }

    std::string operand(const Step& parent, std::size_t index) const
    {
        const StepPtr& step = parent.operands[index];
        if (parent.operandSubjects)
            return (*parent.operandSubjects)[index];
        if (isNamed(*step))
            return nameOf(step);
        const int outer = precedenceOf(parent.operation);
        const int inner = precedenceOf(step->operation);
        const bool ordered = parent.operation == Operation::Subtract || parent.operation == Operation::Divide;
        const bool brackets = outer < 4 && (inner < outer || (inner == outer && ordered && index > 0));
        return brackets ? "(" + body(*step) + ")" : body(*step);
    }

    std::string joined(const Step& step, const char* separator) const
    {
        std::string result;
        for (std::size_t index = 0; index < step.operands.size(); ++index)
            result += (index > 0 ? separator : "") + operand(step, index);
        return result;
    }

    std::string_view m_label;
    std::vector<Explained> m_inputs;
    const Language& m_language;
};

void write(const Explained& item, std::size_t depth, std::unordered_set<const Step*>& spelt, const Language& language,
           std::string& out)
{
    const Step& step = *item.step;
    const std::string indent(2 * depth, ' ');
    const std::string note = noteOf(step, language);
    out += indent + titleOf(item, language) + " = " + valueOf(step, language);
    if (step.operands.empty()) {
        const std::string origin = originOf(step, language);
        out += "  [" + origin + (origin.empty() || note.empty() ? "" : ": ") + note + "]\n";
        return;
    }
    if (!spelt.insert(&step).second) {
        out += "  [" + language.translate(TR("see above")) + "]\n";
        return;
    }
    out += '\n';
    if (const std::string formula = formulaOf(step, language); !formula.empty())
        out += indent + "  = " + formula + '\n';
    if (!note.empty())
        out += indent + "  " + note + '\n';
    for (const Explained& input : inputsOf(step))
        write(input, depth + 1, spelt, language, out);
}

} // namespace

std::vector<Explained> inputsOf(const Step& step)
{
    std::vector<Explained> inputs;
    if (!step.operandSubjects)
        collect(step, inputs);
    else
        for (std::size_t index = 0; index < step.operands.size(); ++index)
            inputs.push_back({step.operands[index], (*step.operandSubjects)[index]});
    return inputs;
}

std::string titleOf(const Explained& item, const Language& language)
{
    const std::string label = language.translate(item.step->label);
    return item.subject.empty() ? label : label + " (" + subjectOf(item, language) + ")";
}

std::string valueOf(const Step& step, const Language& language)
{
    if (!step.hasValue)
        return language.translate(TR("none"));
    const Field* field = step.field;
    if (field && field->type == FieldType::Choice)
        return language.translate(field->choice(step.value).label);
    if (field && field->type == FieldType::Months)
        return text(TR("%1 on average"), Amount{step.value, step.measure}).in(language);
    if (field && step.operands.empty() && step.inDollars == field->unit.inDollars)
        return formatExact(inUnit(step.value, field->unit), field->unit, language);
    return format({step.value, step.measure, step.inDollars}, language, 4);
}

std::string formulaOf(const Step& step, const Language& language)
{
    if (step.operation == Operation::Leaf || step.operation == Operation::Method)
        return {};
    if (step.operandSubjects && step.operands.size() > mostNamedInFormula)
        return text(step.operation == Operation::Add ? TR("the sum of these %1") : TR("the largest of these %1"),
                    countOf(static_cast<double>(step.operands.size())))
            .in(language);
    return FormulaWriter(step, language).body(step);
}

std::string originOf(const Step& step, const Language& language)
{
    constexpr std::array words{
        "", TR("Typed"), TR("Drawn"), TR("Catalogue"), TR("Location"), TR("Default"), TR("Constant")};
    return step.hasValue ? language.translate(words.at(static_cast<std::size_t>(step.origin))) : "";
}

std::string noteOf(const Step& step, const Language& language)
{
    if (step.source.empty())
        return language.translate(step.note);
    return step.origin == Origin::Catalogue && step.field ? sourceOfField(step.source, *step.field) : step.source;
}

std::string explanationOf(const StepPtr& step, const Language& language)
{
    std::string out;
    std::unordered_set<const Step*> spelt;
    write({step, step->subject}, 0, spelt, language, out);
    return out;
}

StepPtr figureAt(const Results& results, std::string_view path)
{
    constexpr std::string_view totals = "totals/";
    const auto [trail, key] = follow(results.plan, path.starts_with(totals) ? path.substr(totals.size()) : path);
    std::vector<std::string> keys;
    for (const Reported& item : results.explainable(trail.last().id()))
        if (keys.emplace_back(item.key) == key)
            return item.term.step;
    throw unknown(TR("figure"), key, keys);
}

} // namespace rackatlas
