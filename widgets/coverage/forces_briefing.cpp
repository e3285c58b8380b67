// What each site's size saves, what its nearness earns, and what holds it back.

#include "core/studies/forces.h"
#include "widgets/charts/compare_parts.h"
#include "widgets/coverage/demand_parts.h"

#include <algorithm>

namespace rackatlas {
namespace {

class ForcesWriter {
public:
    ForcesWriter(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
        : m_results(*study.results), m_forces(*study.forces), m_focus(focus), m_ledger(ledger)
    {
        for (const SiteForces& site : m_forces.sites)
            m_lines.push_back(&site);
        std::ranges::stable_sort(m_lines, std::greater(),
                                 [this](const SiteForces* site) { return *m_results.sites[site->site]->ownDesign; });
        m_cut = cutFor(focus, m_lines);
    }

    Briefing briefing()
    {
        const auto chosen = std::ranges::find_if(m_forces.sites, [this](const auto& site) { return isChosen(site); });
        Briefing briefing = chosen == m_forces.sites.end() ? ofFleet() : ofSite(*chosen);
        briefing.charts = {mix()};
        addChapter(briefing, {.title = said(TR("What size saves")), .charts = {size()}});
        addChapter(briefing, {said(TR("What nearness earns")), yardstickInWords(), {}, {nearness()}});
        addChapter(briefing, {.title = said(TR("What holds each site back")), .charts = {conditions()}});
        briefing.notes << said(TR("All money is a steady year's, at full build-out. What nearness earns is what demand "
                                  "pays, not a profit, so it is not to be added to what size saves."));
        return briefing;
    }

private:
    const Site& siteOf(const SiteForces& forces) const { return *m_results.plan.sites[forces.site]; }
    bool isChosen(const SiteForces& forces) const { return siteOf(forces).uid == m_focus.site; }
    QString nameOf(const SiteForces& forces) const { return qt(siteOf(forces).name); }

    template <typename Part>
    auto sum(const char* label, const Part& partOf) const
    {
        auto names = std::make_shared<std::vector<std::string>>();
        std::vector<std::invoke_result_t<const Part&, const SiteForces&>> parts;
        for (const SiteForces& site : m_forces.sites) {
            names->push_back(siteOf(site).name);
            parts.push_back(partOf(site));
        }
        return total(label, parts, names, parts.front().step->measure);
    }

    std::vector<KeyFigure> figuresOf(const QString& owner, const AnyTerm& saved, const Nearness& nearness)
    {
        return {m_ledger.keyFigure("forces/saved", owner, saved, TR("Size saves, a year")),
                m_ledger.keyFigure("forces/earned", owner, nearness.earned, TR("Nearness earns, a year")),
                m_ledger.keyFigure("forces/premium", owner, nearness.premium, TR("Premium for the place, a year")),
                m_ledger.keyFigure("forces/near_gpus", owner, nearness.gpus, TR("GPUs that must be near"))};
    }

    static Text sizeInWords(Money saved)
    {
        if (saved == Money{})
            return text(TR("size saves nothing"));
        return text(saved > Money{} ? TR("size saves %1 a year") : TR("size costs %1 a year"),
                    amount(saved > Money{} ? saved : Money{} - saved));
    }

    static Text nearnessInWords(const Nearness& nearness)
    {
        return *nearness.gpus > 0 ? text(TR("nearness earns %1, from %2 GPUs that must be near their users"),
                                         amount(*nearness.earned), gpusInWords(*nearness.gpus))
                                  : text(TR("no demand needs the nearness"));
    }

    Briefing ofFleet()
    {
        const Term<Money> saved = sum(TR("What size saves"), [](const SiteForces& site) { return site.size.total; });
        const Nearness nearness{
            sum(TR("GPUs that must be near"), [](const SiteForces& site) { return site.nearness.gpus; }),
            sum(TR("What nearness earns"), [](const SiteForces& site) { return site.nearness.earned; }),
            sum(TR("Premium over the cheapest large sites"),
                [](const SiteForces& site) { return site.nearness.premium; })};
        return {said(TR("Across the fleet, %1, and %2."), sizeInWords(*saved), nearnessInWords(nearness)),
                m_focus.reader == Reader::AtTheWindow && m_forces.sites.size() > 1
                    ? said(TR("Select a site in the outline for its own figures."))
                    : QString(),
                figuresOf(said(TR("The fleet")), saved, nearness)};
    }

    Briefing ofSite(const SiteForces& site)
    {
        const Conditions& conditions = site.conditions;
        return {said(TR("At %1, %2, and %3."), siteOf(site).name, sizeInWords(*site.size.total),
                     nearnessInWords(site.nearness)),
                said(TR("What holds it back: %1."), conditions.why),
                figuresOf(nameOf(site), site.size.total, site.nearness)};
    }

    QString yardstickInWords() const
    {
        std::vector<std::string> names;
        names.reserve(m_forces.yardstick.size());
        for (const std::size_t index : m_forces.yardstick)
            names.push_back(m_results.plan.sites[index]->name);
        return said(TR("Nearness is measured against the fleet's cheapest large sites: %1. A site earns by it from "
                       "demand that those could not serve, for latency, residency or law."),
                    shortListOf(names, 6));
    }

    Chart mix()
    {
        Chart chart{
            .id = demand_chart::mix,
            .kind = Chart::Kind::Split,
            .title = said(TR("The two forces at each site")),
            .note =
                said(TR(
                    "Each bar splits a site's two amounts for a year by their shares. The largest site comes first.")) +
                m_cut,
            .measure = Measure::Money,
            .series = {{said(TR("Its size saves")), Hue::Navy}, {said(TR("Its nearness earns")), Hue::Green}}};
        for (const SiteForces* site : m_lines)
            addSplit(chart, nameOf(*site), site->size.total, site->nearness.earned, m_ledger, isChosen(*site));
        return chart;
    }

    Chart tableOf(TableMaker table, const std::function<std::vector<AnyTerm>(const SiteForces&)>& cellsOf) const
    {
        for (const SiteForces* site : m_lines) {
            table.startLine(nameOf(*site), nameOf(*site), isChosen(*site));
            for (const AnyTerm& term : cellsOf(*site))
                table.addFigure(term);
        }
        return table.finish();
    }

    Chart size()
    {
        const QString note = said(TR("A year, against the same GPUs in sites of 1 MW at the same place. The plant's "
                                     "saving is below zero where one large fabric needs more tiers of switches.")) +
                             m_cut;
        return tableOf({m_ledger,
                        demand_chart::size,
                        said(TR("Plant, staff and pooling")),
                        note,
                        {said(TR("IT load")), said(TR("Plant")), said(TR("Staff")), said(TR("Pooling")),
                         said(TR("GPUs spared by pooling")), said(TR("In all"))}},
                       [this](const SiteForces& site) -> std::vector<AnyTerm> {
                           const SizeSaving& size = site.size;
                           return {m_results.sites[site.site]->ownDesign,
                                   size.plant,
                                   size.staff,
                                   size.pooling,
                                   size.pooledGpus,
                                   size.total};
                       });
    }

    Chart nearness()
    {
        const QString note =
            said(TR("A year. The premium is what the site pays over those to house its load.")) + m_cut;
        return tableOf({m_ledger,
                        demand_chart::nearness,
                        said(TR("Earnings and premium")),
                        note,
                        {said(TR("GPUs that must be near")), said(TR("They pay")), said(TR("Premium")),
                         said(TR("After the premium"))}},
                       [](const SiteForces& site) -> std::vector<AnyTerm> {
                           const Nearness& nearness = site.nearness;
                           return {nearness.gpus, nearness.earned, nearness.premium, nearness.net};
                       });
    }

    Chart conditions() const
    {
        Chart chart{.id = demand_chart::conditions,
                    .kind = Chart::Kind::List,
                    .title = said(TR("The local condition that binds")),
                    .note =
                        said(TR("A limit that is reached, or else the largest cost over the fleet's best.")) + m_cut,
                    .headings = {said(TR("Site")), said(TR("Held back by")), said(TR("How"))}};
        for (const SiteForces* site : m_lines)
            addWords(chart, {shortened(siteOf(*site).name), translated(labelOf(site->conditions.binding)),
                             capitalised(shown(site->conditions.why))});
        return chart;
    }

    const Results& m_results;
    const Forces& m_forces;
    const DemandFocus& m_focus;
    Ledger& m_ledger;
    /// The largest first.
    std::vector<const SiteForces*> m_lines;
    QString m_cut;
};

} // namespace

Briefing forcesBriefing(const DemandStudy& study, const DemandFocus& focus, Ledger& ledger)
{
    if (study.forces->sites.empty())
        return Subject(*study.results, planId).nothingYet(said(TR("No site has GPUs yet.")));
    return ForcesWriter(study, focus, ledger).briefing();
}

} // namespace rackatlas
