#include "widgets/charts/lettering.h"
#include "widgets/report/sections.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::size_t mostDrawn = 4;
constexpr qsizetype mostNamed = 6;

struct HallKind {
    const HallResult* first = nullptr;
    QStringList others;
};

/// Of the halls with racks, the largest first.
std::vector<HallKind> kindsOf(const SiteResult& site)
{
    std::vector<HallKind> kinds;
    for (const HallResult& hall : site.halls) {
        if (hall.hall->rows.empty())
            continue;
        const auto known =
            std::ranges::find_if(kinds, [&](const HallKind& kind) { return looksLike(*kind.first, hall); });
        if (known == kinds.end())
            kinds.push_back({&hall});
        else
            known->others << qt(hall.hall->name);
    }
    std::ranges::stable_sort(kinds, std::greater(), [](const HallKind& kind) { return kind.first->itDesign.si(); });
    return kinds;
}

QString likenessInWords(const QStringList& others)
{
    if (others.isEmpty())
        return {};
    if (others.size() > mostNamed)
        return said(TR("%1 more halls have the same floor plan."), countOf(others.size()));
    return said(others.size() == 1 ? TR("%1 has the same floor plan.") : TR("%1 have the same floor plan."),
                listInWords(others));
}

} // namespace

bool looksLike(const HallResult& one, const HallResult& other)
{
    const auto shell = [](const Hall& hall) {
        return std::tie(hall.width, hall.depth, hall.existing, hall.cooling, hall.containment, hall.cdu,
                        hall.airHandler, hall.undrawn, hall.air, hall.airUnits);
    };
    const auto isSameRow = [](const Shared<Row>& first, const Shared<Row>& second) {
        return first->pose == second->pose && first->runs == second->runs;
    };
    return shell(*one.hall) == shell(*other.hall) && std::ranges::equal(one.hall->rows, other.hall->rows, isSameRow);
}

void addFloorPlans(ReportSection& section, const SiteResult& site)
{
    const std::vector<HallKind> kinds = kindsOf(site);
    for (const HallKind& kind : std::span(kinds).first(std::min(mostDrawn, kinds.size()))) {
        const Hall& hall = *kind.first->hall;
        const QString title = said(TR("The racks of %1 at %2"), hall.name, site.site->name);
        section.subheading(title);
        section.aside(likenessInWords(kind.others));
        section.parts.emplace_back(content::Picture{hall.uid, title, hall.depth / hall.width});
    }
    if (kinds.size() > mostDrawn)
        section.footnote(said(TR("These are the %1 largest of the site's %2 floor plans."), countOf(mostDrawn),
                              countOf(kinds.size())));
}

} // namespace rackatlas
