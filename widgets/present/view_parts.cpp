#include "widgets/present/view_parts.h"

#include "widgets/canvas/framing.h"
#include "widgets/charts/compare_briefing.h"
#include "widgets/theme/words.h"

#include <algorithm>

namespace rackatlas {
namespace {

constexpr std::array<std::string_view, 3> chartsOfOneScenario{compare_chart::bridge, compare_chart::siteBridge,
                                                              compare_chart::changes};

} // namespace

Camera cameraOf(const View& view, QSizeF size)
{
    Camera camera = centredOn({*view.lat, *view.lon}, view.width->si / size.width(), size);
    camera.rotationDeg = view.rotationDeg.value_or(0);
    return limited(camera);
}

void setCamera(View& view, const Camera& camera)
{
    const GeoPoint centre = unproject(camera.centre);
    view.lat = centre.lat;
    view.lon = std::remainder(centre.lon, 360.0);
    view.width = Length{camera.metresPerPixel() * camera.size.width()};
    view.rotationDeg = camera.rotationDeg == 0 ? std::nullopt : std::optional(camera.rotationDeg);
}

std::optional<NetworkPart> networkPartOf(std::string_view chart)
{
    const auto isAmong = [chart](std::initializer_list<std::string_view> ids) {
        return std::ranges::count(ids, chart) > 0;
    };
    if (isAmong({"tiers", "topologies", "fabric_parts", "other_parts"}))
        return NetworkPart::Fabric;
    if (isAmong({"time_by", "step_by", "memory", "layouts"}))
        return NetworkPart::Training;
    if (isAmong({"efficiency", "links", "splits", "latency"}))
        return NetworkPart::Links;
    return std::nullopt;
}

bool isOfOneScenario(const View& view)
{
    return view.page == ViewPage::Compare && std::ranges::count(chartsOfOneScenario, view.part) > 0;
}

std::string chartIdOf(const View& view, const std::vector<std::string>& compared)
{
    if (!isOfOneScenario(view))
        return view.part;
    return view.part + std::to_string(std::ranges::find(compared, view.scenario) - compared.begin());
}

void setChart(View& view, const std::string& id, const std::vector<std::string>& compared)
{
    view.part = id;
    for (const std::string_view stem : chartsOfOneScenario) {
        for (std::size_t index = 1; index < compared.size(); ++index) {
            if (id == std::string(stem) + std::to_string(index)) {
                view.part = stem;
                view.scenario = compared[index];
            }
        }
    }
}

QString nameOf(ViewPage page)
{
    return translated(View::schema().field("page")->choice(page).label);
}

std::string asTitle(const QString& words)
{
    constexpr qsizetype most = longestText / 4 - 1;
    const std::u32string letters = words.simplified().toStdU32String();
    const QString kept = QString::fromStdU32String(letters.substr(0, most));
    return (std::ssize(letters) > most ? kept + "…" : kept).toStdString();
}

} // namespace rackatlas
