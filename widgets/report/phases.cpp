#include "widgets/charts/lettering.h"
#include "widgets/report/sections.h"

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

constexpr std::size_t mostListed = 30;

/// The racks of a site that arrive and go live together.
struct Stage {
    QStringList halls;
    double gpus = 0;
    Power load;
    Timing when;
};

/// By the month in which they go live, their site's index, and their delivery.
using Stages = std::map<std::tuple<int, std::size_t, int>, Stage>;

Stages stagesOf(const Results& results)
{
    Stages stages;
    for (std::size_t index = 0; index < results.sites.size(); ++index) {
        const SiteResult& site = *results.sites[index];
        for (const Batch& batch : site.rollout->batches) {
            if (batch.load == Power{})
                continue;
            Stage& stage = stages[{batch.when.live == always ? 0 : batch.when.live, index, batch.when.delivered}];
            stage.gpus += batch.gpus;
            stage.load += batch.load;
            stage.when = batch.when;
            if (const QString hall = batch.hall ? qt(site.site->halls[*batch.hall]->name) : QString();
                batch.hall && !stage.halls.contains(hall))
                stage.halls << hall;
        }
    }
    return stages;
}

QString hallsInWords(const QStringList& halls)
{
    if (halls.isEmpty())
        return said(TR("Not drawn"));
    return halls.size() <= 3 ? halls.join(", ") : said(TR("%1 halls"), countOf(halls.size()));
}

} // namespace

void addPhases(ReportSection& section, const Results& results)
{
    const Calendar& calendar = results.assumptions->terms.calendar;
    Stages stages = stagesOf(results);
    // Those without a date would crowd out the rest.
    const bool onlyDated = stages.size() > mostListed &&
                           std::erase_if(stages, [](const auto& item) { return item.second.when.live == always; }) > 0;
    if (!calendar.start() || stages.empty())
        return;
    const auto inWords = [&](int when) {
        return when == always ? said(TR("At the start")) : shown(calendar.inWords(when));
    };
    Table table{{{said(TR("Live")), 1.1, Qt::AlignLeft},
                 {said(TR("Site")), 1.7, Qt::AlignLeft},
                 {said(TR("Halls")), 2, Qt::AlignLeft},
                 {said(TR("Held as")), 1.7, Qt::AlignLeft},
                 {said(TR("Delivered")), 1.8, Qt::AlignLeft},
                 {said(TR("Ramp")), 1},
                 {said(TR("GPUs")), 0.9},
                 {said(TR("IT load")), 1}}};
    for (const auto& [key, stage] : stages) {
        if (table.lines.size() == mostListed)
            break;
        const Site& site = *results.sites[std::get<1>(key)]->site;
        const Timing& when = stage.when;
        table.lines.push_back(
            {{inWords(when.live), qt(site.name), hallsInWords(stage.halls), tenureOf(site),
              when.owned ? said(TR("%1, owned"), inWords(when.delivered).toStdString()) : inWords(when.delivered),
              when.rampMonths > 0 ? shown(Amount{(when.rampMonths * month).si, Measure::Months}) : said(TR("none")),
              withDecimals(stage.gpus, 0), shown(amount(stage.load))}});
    }
    QString words = said(TR("The plan starts in %1. Racks go live once they are delivered and have a hall and power."),
                         calendar.inWords(0));
    if (onlyDated)
        words += ' ' + said(TR("Those that are live from the start are not listed."));
    if (stages.size() > mostListed)
        words += ' ' + said(TR("The first %1 of %2 phases."), countOf(mostListed), countOf(stages.size()));
    section.heading(said(TR("Phases of the build-out")));
    section.aside(words);
    section.add(table);
}

} // namespace rackatlas
