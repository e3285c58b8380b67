#include "core/studies/what_if.h"

#include "core/evaluation/input_values.h"
#include "core/model/tree.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

/// A round step that cuts a range into 40 to 100.
double stepFor(double range)
{
    const double least = range / 100;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= least * (1 - 1e-9))
            return factor * decade;
    return 10 * decade;
}

void setEnds(Slider& slider, const Pin& pin, const Coinage& coinage)
{
    const Field& field = *slider.field;
    const double most = field.max * (field.isAmount() ? std::max(1.0, coinage.perDollar) : 1);
    const double reach = slider.value == 0 ? std::min(most, (most - field.min) / 10) : std::abs(slider.value) / 2;
    const double low = std::min(pin.low.value_or(slider.value - reach), slider.value);
    const double high = std::max(pin.high.value_or(slider.value + reach), slider.value);
    slider.step = stepFor(high > low ? high - low : 1);
    if (field.type == FieldType::Integer)
        slider.step = std::max(slider.step, 1.0);
    slider.low = std::max(field.min, std::floor(low / slider.step + 1e-9) * slider.step);
    slider.high = std::min(most, std::ceil(high / slider.step - 1e-9) * slider.step);
}

} // namespace

std::vector<Pin> usualPins(const Results& results)
{
    if (results.sites.empty())
        return {};
    const SiteResult& largest =
        **std::ranges::max_element(results.sites, {}, [](const auto& site) { return *site->figures.gpus; });
    const Site& site = *largest.site;
    std::vector<Pin> pins{{site.uid, "utilization", 0.3, 1}};
    if (!isRented(site.heldAs()))
        pins.push_back({site.uid, "electricity_per_kwh"});
    pins.push_back({planId, "finance/discount_rate", 0, 0.2});
    pins.push_back({planId, "finance/it_life_years", 3, 7});
    if (const char* key = "finance/revenue_per_gpu_hour"; isSet(Plan::schema().field(key)->get(&results.plan)))
        pins.push_back({planId, key});
    return pins;
}

std::vector<Slider> slidersOf(const Results& results, std::span<const Pin> pins)
{
    std::vector<Slider> sliders;
    for (const Pin& pin : pins) {
        const Trail trail = locate(results.plan, pin.object);
        const Field* field = trail ? trail.last().schema->field(pin.key) : nullptr;
        const auto value = field && canBePinned(*field) ? valueRead(results, pin.object, *field) : std::nullopt;
        if (!value)
            continue;
        Slider slider{pin.object, field, pin.object == planId ? std::string() : trail.title(), *value};
        setEnds(slider, pin, coinageOf(results.plan));
        if (slider.low < slider.high)
            sliders.push_back(std::move(slider));
    }
    return sliders;
}

} // namespace rackatlas
