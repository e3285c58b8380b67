#include "widgets/present/what_if.h"

#include "core/editing/edits.h"
#include "core/editing/scenario_edits.h"
#include "core/model/validation.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/readings.h"
#include "widgets/present/shown_currency.h"
#include "widgets/present/view_parts.h"

#include <QRegularExpression>

namespace rackatlas {
namespace {

auto isMoveOf(const Slider& slider)
{
    return [&slider](const WhatIf::Move& move) {
        return move.slider.object == slider.object && move.slider.field == slider.field;
    };
}

/// None if the plan lacks the object.
std::optional<Value> storedIn(const Plan& plan, const Slider& slider)
{
    const Trail trail = locate(plan, slider.object);
    if (!trail || trail.last().schema->field(slider.field->key) != slider.field)
        return std::nullopt;
    return slider.field->get(trail.last().object);
}

} // namespace

double WhatIf::valueOf(const Slider& slider) const
{
    const auto found = std::ranges::find_if(moves, isMoveOf(slider));
    return found == moves.end() ? slider.value : found->value;
}

std::string WhatIf::name() const
{
    return asTitle(scenario.empty() ? said(TR("What-if")) : said(TR("What-if on %1"), scenario));
}

QStringList WhatIf::inWords() const
{
    const ShownCurrency currency(plan);
    QStringList words;
    for (const auto& [slider, value] : moves)
        words << said(slider.owner.empty() ? TR("%1: %3 in place of %4") : TR("%1 at %2: %3 in place of %4"),
                      text(slider.field->label), slider.owner, valueInWords(slider, value).toStdString(),
                      valueInWords(slider, slider.value).toStdString());
    return words;
}

bool WhatIfs::Made::holdsIn(const Plan& plan) const
{
    return storedIn(plan, move.slider) == from;
}

Plan WhatIfs::moved(const Plan& plan, const WhatIf::Move& move) const
{
    Plan next = setField(plan, std::array{move.slider.object}, *move.slider.field, move.value, m_library);
    checkEdit(plan, next);
    return next;
}

WhatIf WhatIfs::on(const std::string& scenario) const
{
    const Plan own = m_project.plan(scenario);
    WhatIf whatIf{.scenario = scenario, .plan = own};
    for (const Made& made : m_made) {
        if (!made.holdsIn(own))
            continue;
        try {
            whatIf.plan = moved(whatIf.plan, made.move);
        } catch (const InputError&) {
            continue; // it was made in another scenario, and the slide says where it holds
        }
        whatIf.moves.push_back(made.move);
    }
    return whatIf;
}

std::vector<WhatIf> WhatIfs::made() const
{
    std::vector<WhatIf> all;
    for (const Made& made : m_made)
        if (std::ranges::count(all, made.scenario, &WhatIf::scenario) == 0)
            all.push_back(on(made.scenario));
    return all;
}

void WhatIfs::move(const std::string& scenario, const Slider& slider, double value)
{
    const Plan own = m_project.plan(scenario);
    const Made next{scenario, storedIn(own, slider).value_or(Value()), {slider, value}};
    if (value != slider.value)
        moved(on(scenario).plan, next.move);
    const auto same = std::ranges::find_if(
        m_made, [&](const Made& made) { return isMoveOf(slider)(made.move) && made.holdsIn(own); });
    if (same == m_made.end() && value != slider.value)
        m_made.push_back(next);
    else if (value != slider.value)
        *same = next;
    else if (same != m_made.end())
        m_made.erase(same);
}

void WhatIfs::reset(const std::string& scenario)
{
    std::erase_if(m_made, [own = m_project.plan(scenario)](const Made& made) { return made.holdsIn(own); });
}

QString valueInWords(const Slider& slider, double value)
{
    const bool isRound = slider.field->type == FieldType::Integer || value == roundedToDigits(value, 6);
    QString words = qt(slider.field->show(isRound ? value : roundedToDigits(value, 3), uiLanguage()));
    if (isPrice(slider.field->unit.measure)) // "$5.60", not "$5.6"
        words.replace(QRegularExpression(QRegularExpression::escape(qt(uiLanguage().decimal)) + R"(\d\K(?!\d))"), "0");
    return words;
}

Project withWhatIfs(Project project, std::span<const WhatIf> whatIfs)
{
    for (const WhatIf& whatIf : whatIfs) {
        const std::string name = freeScenarioName(project, whatIf.name());
        project = project.withScenario(name, whatIf.plan);
        project.scenario(name).notes = whatIf.inWords().join(". ").toStdString() + '.';
    }
    return project;
}

} // namespace rackatlas
