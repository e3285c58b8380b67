#include "widgets/air/air_layer.h"

#include "core/model/tree.h"
#include "widgets/charts/lettering.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr std::size_t mostHalls = 12;
constexpr int shades = 256;

/// From blue through pale to amber and plum, which any colour vision tells apart, and without the red of violations.
QColor shadeAt(double share, const Theme& theme)
{
    static const std::array<QColor, 5> light{0x9cc8ee, 0xeef3dc, 0xf7cd6c, 0xe08a2e, 0x7d3a62};
    static const std::array<QColor, 5> dark{0x1c4571, 0x3f9390, 0xd9c35f, 0xf0933c, 0xf6d3e6};
    const auto& stops = theme.dark ? dark : light;
    const double position = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mixed(stops.at(below), stops.at(below + 1), position - static_cast<double>(below));
}

/// Gives each solid cell of a line the value of the nearest one that is not.
void fillGaps(std::vector<float>& values, int first, int count, int stride)
{
    const auto at = [&](int index) -> float& { return values[first + index * stride]; };
    for (int start = 0; start < count; ++start) {
        int end = start;
        while (end < count && std::isnan(at(end)))
            ++end;
        for (int index = start; index < end && (start > 0 || end < count); ++index)
            at(index) = end == count || (start > 0 && index - start < end - index) ? at(start - 1) : at(end);
        start = end;
    }
}

} // namespace

const HallAir& AirLayer::warmest() const
{
    return *std::ranges::max_element(halls, {}, [](const Entry& entry) {
                return entry.air->inletsC.empty() ? -HUGE_VAL : std::ranges::max(entry.air->inletsC);
            })->air;
}

const AirLayer::Entry* AirLayer::of(ObjectId hall) const
{
    const auto found = std::ranges::find(halls, hall, [](const Entry& entry) { return entry.air->setup.hall; });
    return found == halls.end() ? nullptr : &*found;
}

void AirLayer::fitScale()
{
    constexpr double span = 20;
    if (halls.empty())
        return;
    lowC = halls.front().air->setup.room.supplyC;
    highC = lowC + span;
}

QColor AirLayer::colourOf(double temperatureC, const Theme& theme) const
{
    return shadeAt((temperatureC - lowC) / (highC - lowC), theme);
}

QImage AirLayer::sliceOf(const air::AirField& field, int axis, double place, const Theme& theme) const
{
    const air::Grid& grid = field.grid;
    const int across = axis == 0 ? 1 : 0;
    const int up = axis == 2 ? 1 : 2;
    const int width = grid.counts.at(across);
    const int height = grid.counts.at(up);
    const auto layer =
        static_cast<int>(std::clamp(std::round(grid.indexOf(axis, place)), 0.0, grid.counts.at(axis) - 1.0));
    std::vector<float> values;
    values.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int cell = layer * grid.stride(axis) + x * grid.stride(across) + y * grid.stride(up);
            values.push_back(grid.fills[cell] == air::Fill::Solid ? std::nanf("") : field.temperatures[cell]);
        }
    }
    // Rows are thinnest across the hall's depth, which runs up a level slice and along an upright one.
    for (int x = 0; x < width && axis == 2; ++x)
        fillGaps(values, x, height, width);
    for (int y = 0; y < height; ++y)
        fillGaps(values, y * width, width, 1);

    std::array<QRgb, shades> palette{};
    for (int shade = 0; shade < shades; ++shade)
        palette.at(shade) = shadeAt(shade / (shades - 1.0), theme).rgb();
    QImage image(width, height, QImage::Format_RGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const double share = (values[y * width + x] - lowC) / (highC - lowC);
            image.setPixel(x, y, palette.at(share > 0 ? std::lround(std::min(share, 1.0) * (shades - 1)) : 0));
        }
    }
    return image;
}

std::vector<ObjectId> hallsAround(const Plan& plan, ObjectId id)
{
    const Trail trail = locate(plan, id);
    const Site* site = plan.sites.size() == 1 ? plan.sites.front().get() : trail.within<Site>();
    const Hall* own = trail.within<Hall>();
    std::vector<ObjectId> halls;
    if (own)
        halls.push_back(own->uid);
    if (site)
        for (const Shared<Hall>& hall : site->halls)
            if (hall.get() != own && !hall->rows.empty() && halls.size() < mostHalls)
                halls.push_back(hall->uid);
    return halls;
}

std::shared_ptr<const HallAir> airOf(AirSetup setup, std::span<const AirLayer::Entry> known,
                                     const std::function<bool(double)>& onProgress)
{
    for (const AirLayer::Entry& entry : known)
        if (haveSameField(entry.air->setup, setup))
            return std::make_shared<const HallAir>(std::move(setup), entry.air->field);
    return solveAir(std::move(setup), onProgress);
}

std::shared_ptr<const AirLayer> airLayerOf(const Results& results, std::span<const ObjectId> halls,
                                           const Stages* stages, const std::stop_token& stop)
{
    AirLayer layer;
    for (const ObjectId hall : halls) {
        auto air =
            airOf(airSetupOf(results, hall, stages), layer.halls, [&stop](double) { return !stop.stop_requested(); });
        if (!air)
            return nullptr;
        layer.halls.push_back({std::move(air)});
    }
    layer.fitScale();
    return std::make_shared<const AirLayer>(std::move(layer));
}

Briefing airBriefing(const HallAir& air, const Plan& plan, Ledger& ledger)
{
    Briefing briefing{shown(summaryOf(air))};
    if (!air.field)
        return briefing;
    const QString owner = qt(locate(plan, air.setup.hall).title());
    const std::vector<Reported> figures = reported(air);
    for (const std::string_view key : {"max_inlet_c", "racks_over_recommended", "air_supplied", "heat_in_kw"}) {
        const Reported& item = *std::ranges::find(figures, key, &Reported::key);
        briefing.figures.push_back(ledger.keyFigure("air/" + std::string(key), owner, item.term, item.label));
    }
    return briefing;
}

QStringList notesOnRack(const HallAir& air, std::size_t rack)
{
    const AirRack& own = air.setup.racks[rack];
    return {said(TR("%1 takes in air at up to %2"), own.name, shownTemperature(air.inletsC[rack]).toStdString()),
            said(TR("Class %1: %2 recommended, %3 allowed"), std::string(nameOf(own.limits.grade)),
                 amount(own.limits.recommendedC * celsius), amount(own.limits.allowableC * celsius)),
            said(TR("It gives %1 to the air"), amount(own.heat))};
}

QString toATenth(Amount amount, bool withUnit)
{
    const Rung rung = ladderOf(amount.measure, uiLanguage().usUnits).front();
    return withDecimals(rung.of(amount.si), 1) + (withUnit ? rung.symbol : "");
}

QString shownTemperature(double temperatureC)
{
    return toATenth({temperatureC, Measure::Temperature}, true);
}

} // namespace rackatlas
