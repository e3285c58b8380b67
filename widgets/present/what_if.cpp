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

} // namespace

double WhatIf::valueOf(const Slider& slider) const
{
    const auto found = std::ranges::find_if(moves, isMoveOf(slider));
    return found == moves.end() ? slider.value : found->value;
}

WhatIf WhatIf::with(const Slider& slider, double value, const Project& project, const Library& library) const
{
    const Plan own = project.plan(scenario);
    WhatIf next{scenario, moves, own};
    if (value == slider.value)
        std::erase_if(next.moves, isMoveOf(slider));
    else if (const auto known = std::ranges::find_if(next.moves, isMoveOf(slider)); known != next.moves.end())
        known->value = value;
    else
        next.moves.push_back({slider, value});
    for (const Move& move : next.moves)
        next.plan = setField(next.plan, std::array{move.slider.object}, *move.slider.field, move.value, library);
    checkEdit(own, next.plan);
    return next;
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

QString valueInWords(const Slider& slider, double value)
{
    const bool isRound = slider.field->type == FieldType::Integer || value == toDigits(value, 6);
    QString words = qt(slider.field->show(isRound ? value : toDigits(value, 3), uiLanguage()));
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
