#include "core/evaluation/results.h"

#include "core/evaluation/site_evaluation.h"
#include "core/finance/site_costs.h"

#include <algorithm>
#include <limits>

namespace rackatlas {
namespace {

template <typename T>
Term<double> shareOf(const char* label, const Term<T>& part, const Term<T>& whole, const std::string& site)
{
    const StepPtr ofSite = steps::named(whole.step->label, whole.step, whole.step->measure, "", site);
    return whole.si() > 0 ? named(label, Measure::Share, part / Term<T>{{ofSite}})
                          : zero<double>(label, TR("The site has none."), Measure::Share);
}

} // namespace

const char* keyOf(Severity severity)
{
    constexpr std::array keys{"error", "unknown", "warning", "note"};
    return keys.at(static_cast<std::size_t>(severity));
}

double Limit::share() const
{
    if (capacity.si > 0)
        return used.si / capacity.si;
    return used.si > 0 ? std::numeric_limits<double>::infinity() : 0;
}

const SiteResult* Results::site(ObjectId id) const
{
    for (const auto& result : sites)
        if (result->site->uid == id)
            return result.get();
    return nullptr;
}

const LinkResult* Results::link(ObjectId id) const
{
    for (const auto& result : links)
        if (result->link->uid == id)
            return result.get();
    return nullptr;
}

const SiteResult* Results::siteAround(ObjectId id) const
{
    for (const auto& result : sites)
        if (result->site->uid == id ||
            std::ranges::any_of(result->halls, [id](const HallResult& part) { return part.hall->uid == id; }))
            return result.get();
    return nullptr;
}

const HallResult* Results::hall(ObjectId id) const
{
    if (const SiteResult* around = siteAround(id))
        for (const HallResult& part : around->halls)
            if (part.hall->uid == id)
                return &part;
    return nullptr;
}

Figures Results::figuresOf(ObjectId id) const
{
    const SiteResult* around = siteAround(id);
    if (!around)
        return totals;
    const HallResult* part = hall(id);
    return part ? hallFigures(*around, *part) : around->figures;
}

Figures hallFigures(const SiteResult& site, const HallResult& hall)
{
    const std::string& name = site.site->name;
    const Term<double> byGpus = shareOf(TR("Share of the site's GPUs"), hall.load.gpus, site.load.gpus, name);
    const Term<double> byItLoad =
        shareOf(TR("Share of the site's IT load"), hall.itDesign, site.figures.itDesign, name);
    const Term<double> byOwnLoad = shareOf(TR("Share of your IT load"), hall.ownDesign, site.ownDesign, name);

    Figures figures = figuresOfLoad(hall.load);
    for (const Figure& item : allFigures()) {
        if (item.inHall == InHall::Own || item.inHall == InHall::Derived)
            continue;
        StepPtr step = item.of(site.figures).step;
        if (item.inHall != InHall::AsSite && step->hasValue) {
            const Term<double>& byLoad = item.inHall == InHall::ByItLoad ? byItLoad : byOwnLoad;
            const Term<double>& share = item.inHall == InHall::ByGpus ? byGpus : byLoad;
            const StepPtr ofSite = steps::named(item.label, step, item.unit.measure, "", name);
            step = steps::named(item.label, steps::combined(Operation::Multiply, ofSite, share.step), item.unit.measure,
                                "");
        }
        item.member(figures).step = std::move(step);
    }
    const FinanceTerms& terms = site.assumptions->terms;
    figures.itDesign = hall.itDesign;
    figures.ownership = ownershipOf(figures.capital, figures.running, terms);
    figures.fullRent = rentOf(hall.load, terms);
    addRatios(figures);
    return figures;
}

} // namespace rackatlas
