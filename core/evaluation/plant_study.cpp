#include "core/evaluation/plant_study.h"

#include "core/evaluation/site_evaluation.h"

#include <algorithm>

namespace rackatlas {

const Field& heatRejectionField()
{
    static const Site sample;
    return Site::schema().fieldOf(&sample, &sample.heatRejection);
}

SiteResult withPlant(const SiteResult& site, HeatRejection plant)
{
    Site changed = *site.site;
    changed.heatRejection = plant;
    return evaluatedLike(site, std::move(changed));
}

std::vector<double> hourlyPue(const SiteResult& site)
{
    const Figures& figures = site.figures;
    if (!site.plant || !figures.pue.hasValue())
        return {};
    const Power it = *figures.itEnergy / year;
    const Power steady = (*figures.facilityEnergy - *figures.energy.chillers - *figures.energy.coolerFans) / year;
    const std::vector<PlantDraw> hours = plantHours(*site.plant, *site.weather);
    std::vector<double> pue(hours.size());
    std::ranges::transform(hours, pue.begin(), [&](const PlantDraw& draw) { return (steady + draw.power()) / it; });
    return pue;
}

std::string keyWithPlant(HeatRejection plant, std::string_view figureKey)
{
    const Choice& choice = heatRejectionField().choice(plant);
    return "with/" + std::string(choice.key) + '/' + std::string(figureKey);
}

std::optional<std::pair<HeatRejection, std::string_view>> plantInKey(std::string_view key)
{
    for (std::size_t index = 0; index < heatRejectionField().choices.size(); ++index) {
        const auto plant = static_cast<HeatRejection>(index);
        if (const std::string start = keyWithPlant(plant, {}); key.starts_with(start))
            return std::pair(plant, key.substr(start.size()));
    }
    return {};
}

} // namespace rackatlas
