#include "core/model/month_amount.h"
#include "core/model/tree.h"
#include "widgets/canvas/colour_chooser.h"
#include "widgets/canvas/picture.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/charts/lettering.h"
#include "widgets/report/sections.h"
#include "widgets/scene3d/view_picture.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::size_t mostHallsWithAir = 3;
constexpr std::size_t mostViewsInSpace = 8;

/// A view in 3D or of a floor plan, with all that it shows.
class ViewPicture {
public:
    ViewPicture(std::shared_ptr<const Results> whole, View view, Stages stages, std::shared_ptr<const AirLayer> air)
        : m_whole(std::move(whole)), m_view(std::move(view)), m_stages(std::move(stages)), m_air(std::move(air))
    {
    }

    void operator()(QPainter& painter, const QRectF& rect, const Library& library) const
    {
        const Plan& plan = m_whole->plan;
        const Camera camera = pictureCamera(*m_whole, subjectOnPlan(m_view, plan), rect.size(), lightTheme());
        Scene scene(plan, *m_whole, camera, lightTheme(), colouringOf(m_view.part));
        scene.printing = true;
        scene.stages = &m_stages;
        scene.overlays.air = m_air;
        painter.save();
        painter.translate(rect.topLeft());
        painter.setClipRect(camera.viewport(), Qt::IntersectClip);
        if (SpacePainter space; m_view.page != ViewPage::Space || !paintInSpace(painter, scene, m_view, space, 2.5)) {
            BaseMap baseMap(library.resources, library.atlas.cities());
            paintScene(painter, scene, baseMap);
        }
        painter.restore();
    }

private:
    std::shared_ptr<const Results> m_whole;
    View m_view;
    Stages m_stages;
    std::shared_ptr<const AirLayer> m_air;
};

Stages stagesOf(const Results& whole, const std::optional<YearMonth>& date)
{
    return date && whole.assumptions->terms.calendar.start() ? Stages(whole, *date) : Stages();
}

Stages stagesOf(const Results& results)
{
    return results.whole ? stagesOf(*results.whole, results.month) : Stages();
}

} // namespace

ReportSection spaceSection(const std::shared_ptr<const Results>& whole, std::span<const View> views,
                           const std::string& scenario, const std::stop_token& stop)
{
    ReportSection section(SectionKind::Space);
    std::vector<View> own;
    std::ranges::copy_if(views, std::back_inserter(own),
                         [&](const View& view) { return view.page == ViewPage::Space && view.scenario == scenario; });
    if (const Site* site = siteToShow(whole->plan, planId); site && own.empty())
        own.push_back({.title = site->name, .page = ViewPage::Space, .subject = site->uid});
    for (const View& view : std::span(own).first(std::min(own.size(), mostViewsInSpace))) {
        Stages stages = stagesOf(*whole, view.month);
        auto air = airIn(view, *whole, &stages, stop);
        section.subheading(qt(view.title));
        section.aside(view.month ? said(TR("As of %1."), monthAmount(*view.month)) : said(TR("At full build-out.")));
        section.parts.emplace_back(
            content::Picture{.description = qt(view.title),
                             .aspect = 0.52,
                             .painter = ViewPicture(whole, view, std::move(stages), std::move(air))});
    }
    if (!own.empty())
        section.footnote(said(TR("Roofs are left out, and outdoor plant stands in indicative places.")));
    return section;
}

std::shared_ptr<const AirLayer> airForReport(const Results& results, const std::stop_token& stop)
{
    std::vector<const HallResult*> all;
    for (const auto& site : results.sites)
        for (const HallResult& hall : site->halls)
            if (!hall.hall->rows.empty() && hall.plant.roomHeat.si() > 0 && !isRented(site->site->heldAs()))
                all.push_back(&hall);
    std::ranges::stable_sort(all, std::greater(), [](const HallResult* hall) { return hall->plant.roomHeat.si(); });
    std::vector<ObjectId> halls;
    for (const HallResult* hall : all)
        if (halls.size() < mostHallsWithAir &&
            std::ranges::none_of(halls, [&](ObjectId other) { return looksLike(*results.hall(other), *hall); }))
            halls.push_back(hall->hall->uid);
    const Stages stages = stagesOf(results);
    return airLayerOf(results.inFull(), halls, &stages, stop);
}

ReportSection airSection(const std::shared_ptr<const Results>& results, const std::shared_ptr<const AirLayer>& air)
{
    ReportSection section(SectionKind::Air);
    if (!air || air->halls.empty())
        return section;
    const std::shared_ptr<const Results>& whole = results->whole ? results->whole : results;
    section.say(said(TR("The halls that give the most heat to their air are screened at their design load, and one "
                        "stands for all that are like it. The plans show the air %1 above the floor."),
                     amount(airLevelOnPlan * metre)));
    for (const AirLayer::Entry& entry : air->halls) {
        const ObjectId id = entry.air->setup.hall;
        const Trail trail = locate(whole->plan, id);
        AirLayer own{{entry}};
        own.fitScale();
        Ledger ledger;
        section.heading(qt(trail.title()));
        section.add(airBriefing(*entry.air, whole->plan, ledger));
        section.parts.emplace_back(content::Picture{
            id, said(TR("Air temperatures in %1"), trail.title()), trail.as<Hall>()->depth / trail.as<Hall>()->width,
            ViewPicture(whole, {.subject = id}, stagesOf(*results), std::make_shared<const AirLayer>(std::move(own)))});
        section.add(findingsTable(entry.air->findings, whole->plan));
    }
    section.footnote(
        said(TR("This is a screening by potential flow, not CFD. It finds recirculation and racks that are short of "
                "air, and sees neither jets nor rising plumes.")));
    return section;
}

QString airInWords(const AirLayer* air, const Plan& plan)
{
    if (!air || air->halls.empty())
        return {};
    const auto titleOf = [&](const HallAir& hall) { return locate(plan, hall.setup.hall).title(); };
    QStringList sentences;
    if (const HallAir& warmest = air->warmest(); warmest.hottest())
        sentences << said(TR("Of the halls that are screened, %1 is the warmest. %2"), titleOf(warmest),
                          summaryOf(warmest));
    const auto unsolved =
        std::ranges::find_if(air->halls, [](const AirLayer::Entry& entry) { return !entry.air->hottest(); });
    if (unsolved != air->halls.end())
        sentences << said(TR("%1: %2"), titleOf(*unsolved->air), summaryOf(*unsolved->air));
    return sentences.join(' ');
}

} // namespace rackatlas
