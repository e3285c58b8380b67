#include "core/exchange/import/importer.h"

#include "core/exchange/import/records.h"
#include "core/model/validation.h"

#include <algorithm>

namespace rackatlas {
namespace {

void require(const Mapping& mapping, std::initializer_list<std::string_view> anyOf)
{
    if (std::ranges::none_of(anyOf, [&](std::string_view key) { return mapping.has(key); }))
        throw InputError(text(TR("no column is known to hold \"%1\". Give one the heading %2, or choose its meaning"),
                              text(targetOf(mapping.kind, *anyOf.begin())->label), std::string(*anyOf.begin())));
}

void apply(Plan& plan, const SourceTable& table, const Mapping& mapping, std::span<const Record> records,
           const Library& library, Tally& tally)
{
    const bool isDrawn = table.form == TableForm::Features;
    const auto requireAll = [&](std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys)
            require(mapping, {key});
    };
    switch (mapping.kind) {
    case ImportKind::Links:
        if (!isDrawn)
            requireAll({"from", "to"});
        importLinks(plan, records, library, tally);
        break;
    case ImportKind::Racks:
    case ImportKind::Devices:
        require(mapping, {"rack", "rack_type", "count"});
        importRacks(plan, mapping.kind, records, library, tally);
        break;
    case ImportKind::Feeds:
        requireAll({"rack", "feed/volts", "feed/amps"});
        importFeeds(plan, records, tally);
        break;
    case ImportKind::Prices:
        requireAll({"item", "price"});
        importPrices(plan, records, library, tally);
        break;
    case ImportKind::Rtts:
        requireAll({"from", "to", "rtt_ms"});
        importRtts(plan, records, tally);
        break;
    default:
        if (mapping.has("lat") || mapping.has("lon"))
            requireAll({"lat", "lon"});
        else if (!isDrawn)
            require(mapping, {"lat", "position", "city", "address", "name"});
        importPlaces(plan, mapping.kind, records, library, tally);
    }
}

Imported importInto(const Plan& plan, const SourceTable& table, const Mapping& mapping, const Library& library)
{
    Tally tally(table);
    const std::vector<Record> records = recordsOf(table, mapping, plan, library, tally);
    Plan changed = plan;
    apply(changed, table, mapping, records, library, tally);
    Imported imported = std::move(tally).finish(std::move(changed));
    if (imported.added + imported.updated + imported.unchanged == 0) {
        Text message = text(TR("no row can be used."));
        for (const Text& note : imported.notes)
            message = text("%1 %2", message, note);
        throw InputError(message);
    }
    return imported;
}

} // namespace

Imported importTable(const Plan& plan, const SourceTable& table, const Mapping& mapping, const Library& library)
{
    if (mapping.kind != ImportKind::Reference) {
        Imported imported = importInto(plan, table, mapping, library);
        checkEdit(plan, imported.plan);
        return imported;
    }
    Imported imported = importInto({}, table, mapping, library);
    for (const Shared<Site>& site : imported.plan.sites)
        imported.landmarks.push_back({site->name, site->position, site->gridCapacity, site->undrawn.gpus});
    imported.plan = plan;
    imported.objects.clear();
    return imported;
}

Text summaryOf(const Imported& imported, ImportKind kind)
{
    Text counts = text(TR("%1 added"), std::to_string(imported.added));
    for (const auto& [count, pattern] : {std::pair(imported.updated, TR("%1, %2 updated")),
                                         {imported.unchanged, TR("%1, %2 unchanged")},
                                         {imported.skipped, TR("%1, %2 skipped")}})
        if (count > 0)
            counts = text(pattern, counts, std::to_string(count));
    return text("%1: %2.", text(importKinds()[static_cast<std::size_t>(kind)].label), counts);
}

std::size_t tableToImport(std::span<const SourceTable> tables, std::optional<ImportKind> kind,
                          const CurrencyInfo& currency)
{
    std::optional<std::size_t> anyKind;
    for (std::size_t index = 0; tables.size() > 1 && index < tables.size(); ++index) {
        const std::optional<ImportKind> own = kindOf(tables[index], {}, currency);
        if (own && own == kind.value_or(*own))
            return index;
        anyKind = own && !anyKind ? index : anyKind;
    }
    return anyKind.value_or(0);
}

} // namespace rackatlas
