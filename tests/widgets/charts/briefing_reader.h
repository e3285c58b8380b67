#pragma once

#include "tests/widgets/charts/round_plan.h"

namespace rackatlas::test {

inline Chart chartIn(const Briefing& briefing, const QString& id)
{
    const std::vector<Chart> charts = chartsOf(briefing);
    const auto found = std::ranges::find(charts, id, &Chart::id);
    return found == charts.end() ? Chart{} : *found;
}

inline QStringList wordsOf(const Chart& chart)
{
    QStringList words;
    for (const Datum& datum : chart.data)
        words << datum.label + " " + datum.text;
    return words;
}

inline QString chapterWords(const Briefing& briefing, const QString& title)
{
    const auto found = std::ranges::find(briefing.chapters, title, &Chapter::title);
    return found == briefing.chapters.end() ? QString() : found->words;
}

inline double sumOf(const Chart& chart)
{
    double sum = 0;
    for (const Datum& datum : chart.data)
        sum += datum.value;
    return sum;
}

inline QString numberIn(const Briefing& briefing, const std::string& key)
{
    const auto found = std::ranges::find(briefing.figures, key, &KeyFigure::key);
    return found == briefing.figures.end() ? QString() : found->number + found->unit;
}

} // namespace rackatlas::test
