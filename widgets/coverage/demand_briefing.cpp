#include "widgets/coverage/demand_parts.h"

#include "core/studies/forces.h"
#include "core/studies/losses.h"
#include "core/studies/outlook.h"
#include "widgets/document/shown_month.h"

#include <algorithm>

namespace rackatlas {
namespace {

/// Gives false if there is nothing to keep.
template <typename Study>
bool keep(std::shared_ptr<const Study>& slot, std::optional<Study> study)
{
    if (study)
        slot = std::make_shared<const Study>(std::move(*study));
    return slot != nullptr;
}

} // namespace

std::optional<DemandPart> demandPartOf(std::string_view chart)
{
    if (chart.starts_with("coverage_"))
        return DemandPart::Coverage;
    if (chart.starts_with("capacity_"))
        return DemandPart::Capacity;
    return chart.starts_with("forces_") ? std::optional(DemandPart::Forces) : std::nullopt;
}

std::optional<std::string> acceleratorOf(std::string_view chart)
{
    const std::string stem = std::string(demand_chart::byMonth) + ':';
    return chart.starts_with(stem) ? std::optional(std::string(chart.substr(stem.size()))) : std::nullopt;
}

std::optional<DemandStudy> studyDemand(const std::shared_ptr<const Results>& anyMonth, DemandPart part,
                                       const std::stop_token& stop)
{
    DemandStudy study{part, part == DemandPart::Coverage || !anyMonth->whole ? anyMonth : anyMonth->whole};
    bool done = false;
    if (part == DemandPart::Coverage)
        done = keep(study.losses, lossesOf(*study.results->coverage, stop));
    else if (part == DemandPart::Capacity)
        done = keep(study.outlook, outlookOf(*study.results, stop));
    else
        done = keep(study.forces, forcesOf(*study.results, stop));
    return done ? std::optional(std::move(study)) : std::nullopt;
}

Briefing demandBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
{
    constexpr std::array makers{coverageBriefing, capacityBriefing, forcesBriefing};
    Briefing briefing = makers.at(static_cast<std::size_t>(study.part))(study, focus, ledger);
    if (briefing.figures.empty() && focus.reader == Reader::OnPaper) // the detail then says what to add
        briefing.detail.clear();
    std::erase_if(briefing.charts, [](const Chart& chart) { return chart.data.empty(); });
    return briefing;
}

std::string gpusInWords(double gpus)
{
    return withDecimals(gpus, 0).toStdString();
}

std::string spokenMonth(YearMonth date)
{
    return monthName(date).toStdString();
}

Text gpusOfType(const Plan& plan, const std::optional<std::string>& accelerator)
{
    for (const auto& type : plan.catalog.accelerators)
        if (type->listing.id == accelerator)
            return text(TR("%1 GPUs"), type->listing.title());
    return accelerator ? text(TR("%1 GPUs"), *accelerator) : text(TR("GPUs"));
}

std::string shortListOf(const std::vector<std::string>& names, std::size_t most)
{
    std::vector<std::string> named(names.size());
    std::ranges::transform(names, named.begin(), [](const std::string& name) { return shortened(name).toStdString(); });
    return listInWords(named, most).in(uiLanguage());
}

std::string sitesInWords(std::span<const Service> services, const Plan& plan)
{
    std::vector<std::string> names;
    for (const Service& service : services)
        names.push_back(plan.sites[service.site]->name);
    return shortListOf(names, 3);
}

void addWords(Chart& list, const QStringList& cells)
{
    const QString tip = cells.join(" · ");
    for (std::size_t column = 0; const QString& words : cells)
        list.data.push_back({.text = words, .tip = tip, .column = column++});
}

void addSplit(Chart& split, const QString& label, const AnyTerm& left, const AnyTerm& right, Ledger& ledger,
              bool marked)
{
    for (std::size_t series = 0; const AnyTerm& term : {left, right}) {
        const std::string key = split.id.toStdString() + '/' + std::to_string(split.data.size());
        split.data.push_back({.label = label,
                              .value = term.si(),
                              .text = inFull(term),
                              .tip = said(TR("%1, %2: %3"), label.toStdString(),
                                          split.series.at(series).name.toStdString(), inFull(term).toStdString()),
                              .series = series,
                              .key = ledger.add(key, label, term),
                              .strong = marked});
        ++series;
    }
}

void addChapter(Briefing& briefing, Chapter chapter)
{
    std::erase_if(chapter.charts, [](const Chart& chart) { return chart.data.empty(); });
    if (!chapter.charts.empty())
        briefing.chapters.push_back(std::move(chapter));
}

} // namespace rackatlas
