#include "widgets/hardware/entry_words.h"

#include "core/model/rack_spec.h"
#include "core/model/validation.h"
#include "widgets/theme/words.h"

#include <QStringList>

namespace rackatlas {
namespace {

QString priceOf(const std::optional<Money>& price)
{
    return price ? shown(dollars(*price)) : translated(TR("No price"));
}

QString gpusOf(int gpus)
{
    return gpus == 0 ? QString() : shown(text(gpus == 1 ? TR("%1 GPU") : TR("%1 GPUs"), countOf(gpus)));
}

QStringList partsOf(const Crumb& entry, const Catalog& offered)
{
    if (const auto* type = entry.as<RackType>()) {
        const RackSpec spec = specOf(*type, offered);
        return {gpusOf(spec.gpus), shown(amount(spec.design)), priceOf(spec.price)};
    }
    if (const auto* server = entry.as<Server>())
        return {unitsText(server->rackUnits), gpusOf(server->gpus), shown(amount(server->design))};
    if (const auto* chip = entry.as<Accelerator>())
        return {shown(Amount{chip->bf16Flops, Measure::Flops}), chip->memory ? shown(amount(*chip->memory)) : ""};
    if (const auto* model = entry.as<Switch>())
        return {shown(text("%1 × %2", countOf(model->ports), amount(model->portRate))), priceOf(model->price)};
    if (const auto* server = entry.as<StorageServer>())
        return {shown(amount(server->capacity)), priceOf(server->price)};
    if (const auto* cdu = entry.as<Cdu>())
        return {shown(amount(cdu->capacity)), shown(amount(cdu->flow))};
    if (const auto* unit = entry.as<AirHandler>())
        return {shown(amount(unit->capacity)), shown(Amount{siOf(unit->airflow), Measure::Airflow})};
    return {};
}

} // namespace

QString factsOf(const Crumb& entry, const Catalog& offered)
{
    QStringList parts = partsOf(entry, offered);
    parts.removeAll(QString());
    return parts.join(" · ");
}

std::vector<Crumb> entriesInOrder(std::string_view list, const Catalog& offered, const Catalog& builtIn)
{
    const ChildList& entries = *Plan::schema().list(list);
    const Plan shelf{.catalog = offered};
    const Plan shipped{.catalog = builtIn};
    const std::vector<std::string> ids = namesIn(entries, &shipped);
    std::vector<Crumb> all;
    all.reserve(entries.size(&shelf));
    for (std::size_t index = 0; index < entries.size(&shelf); ++index)
        all.push_back({entries.schema, entries.at(&shelf, index), &entries, index});
    std::ranges::stable_sort(all, {}, [&](const Crumb& entry) {
        const auto found = std::ranges::find(ids, entry.name());
        return found == ids.end() ? -1 : found - ids.begin();
    });
    return all;
}

bool matches(const QString& text, const QString& filter)
{
    return std::ranges::all_of(filter.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString unitsText(double units)
{
    return qt(formatExact(units, unit::rackUnits, uiLanguage()));
}

} // namespace rackatlas
