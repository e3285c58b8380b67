#include "core/atlas/geodesy.h"
#include "core/evaluation/checks.h"

namespace rackatlas {

void checkWeatherStation(SiteResult& result)
{
    constexpr Length farthest = 100'000 * metre; // as far as a metro's normals reach
    const Site& site = *result.site;
    if (!site.weatherFile)
        return;
    const WeatherFile& file = entry(result.assumptions->catalog.weatherFiles, *site.weatherFile);
    const Length away = distance(site.position, file.position);
    if (away <= farthest)
        return;
    Finding& finding = report(result, "weather-station", Severity::Warning,
                              text(TR("The weather of %1 was recorded %2 from the site. Import the file of a station "
                                      "within %3, or use the atlas's climate."),
                                   file.listing.title(), amount(away), amount(farthest)));
    finding.field = &fieldOf(site, &site.weatherFile);
    finding.fix = fixBySetting(text(TR("Use the atlas's climate")), *finding.field, {});
}

} // namespace rackatlas
