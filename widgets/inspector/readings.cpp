#include "widgets/inspector/readings.h"

#include "core/editing/cabinet.h"
#include "core/editing/library.h"
#include "core/evaluation/explanation.h"
#include "core/evaluation/weather_source.h"
#include "core/facility/floor.h"
#include "core/finance/works_costs.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

namespace rackatlas {
namespace {

bool isInCatalogue(const Crumb& object)
{
    return object.list && object.list->isCatalogue();
}

/// For a field that is not set, and that a model fills in.
void addWorkedOut(const Field& field, const Step& step, Reading& reading)
{
    const std::string note = noteOf(step, uiLanguage());
    reading.source = qt(note.empty() ? formulaOf(step, uiLanguage()) : note);
    if (field.type == FieldType::Choice) {
        reading.hint = translated(field.choice(step.value).label);
        return;
    }
    reading.hint = hintOf(field, step.value);
    const bool nothing = isPrice(field.unit.measure) && step.value == 0;
    reading.estimate = field.type == FieldType::Number && !nothing && isEstimate(step);
}

QString detailOf(const Switch& model)
{
    QString ports = said(TR("%1 × %2"), countOf(model.ports), amount(model.portRate));
    if (!model.protocol)
        return ports;
    return translated(protocolChoices().at(static_cast<std::size_t>(*model.protocol)).label) + ", " + ports;
}

} // namespace

std::optional<Value> builtInValue(const Field& field, const Crumb& object, const Catalog& builtIn)
{
    if (!isInCatalogue(object))
        return {};
    const Plan shipped{.catalog = builtIn};
    for (std::size_t index = 0; index < object.list->size(&shipped); ++index)
        if (const void* original = object.list->at(&shipped, index); object.schema->nameOf(original) == object.name())
            return field.get(original);
    return {};
}

const Field& weatherField()
{
    static const Field field{.key = "weather",
                             .label = TR("Weather"),
                             .help =
                                 TR("The hourly year is that of an imported weather file. Without one it is made from "
                                    "the monthly normals of a nearby metro, or else from a global climate model."),
                             .snapshot = true,
                             .type = FieldType::Text};
    return field;
}

Readings::Readings(const Selected& selected, const Results& results, const Catalog& builtIn, const OfferCase* offer)
    : m_selected(selected),
      m_results(results),
      m_builtIn(builtIn),
      m_offer(offer),
      m_offered{.catalog = offeredCatalog(selected.plan, builtIn)}
{
    std::vector<Reported> figures;
    if (const Site* site = selected.only<Site>()) {
        m_site = results.site(site->uid);
        if (m_site)
            figures = reported(m_site->figures);
        const Redundancies spares(*site);
        m_terms = {spares.ups, spares.generators, spares.cooling};
    } else if (const Hall* hall = selected.only<Hall>()) {
        m_hall = results.hall(hall->uid);
        if (m_hall)
            m_terms = {m_hall->feed.capacity, m_hall->plant.oversupply, m_hall->plant.doorRating};
    } else if (const auto* handler = selected.only<AirUnit>()) {
        const AirRating rating = ratingOf(*selected.first.within<Hall>(), handler, selected.plan.catalog);
        m_terms = {rating.capacity, rating.airflow};
    } else if (const Work* work = selected.only<Work>()) {
        m_terms = {costOf(*work, Exchange(selected.plan))};
    } else if (selected.only<Supply>()) {
        if (const SiteResult* around = results.site(selected.first.within<Site>()->uid))
            figures = reported(around->figures);
    } else if (const auto* model = selected.only<Switch>()) {
        const auto user = std::ranges::find_if(results.sites, [&](const auto& result) {
            return std::ranges::any_of(result->network.fabrics, [&](const Fabric& fabric) {
                return fabric.model && fabric.model->uid == model->uid;
            });
        });
        if (user != results.sites.end())
            figures = reported((*user)->figures);
    }
    std::ranges::copy(readNetwork(), std::back_inserter(figures));
    readMoney();
    readDemand();
    std::unordered_set<const Step*> seen;
    for (const Reported& item : figures)
        collect(*item.term.step, selected.objects.front().id(), seen);
    for (const AnyTerm& term : m_terms)
        if (term.step)
            collect(*term.step, selected.objects.front().id(), seen);
}

void Readings::collect(const Step& step, ObjectId id, std::unordered_set<const Step*>& seen)
{
    if (step.field && step.object == id)
        m_steps.emplace(step.field, &step);
    if (step.operands.empty() || !seen.insert(&step).second)
        return;
    for (const StepPtr& operand : step.operands)
        collect(*operand, id, seen);
}

Value Readings::valueIn(const Field& field, const Crumb& object) const
{
    if (&field == &weatherField())
        return weatherSourceOf(*object.as<Site>(), m_selected.plan.catalog).inWords().in(uiLanguage());
    if (isHallLine(field))
        return hallLineValue(field, *object.as<Hall>());
    const Row* row = object.as<Row>();
    if (!row || !isOfRuns(field))
        return field.get(object.object);
    const RowContent content = contentOf(row->runs, m_selected.plan.catalog);
    if (field.type == FieldType::Integer)
        return static_cast<double>(content.racks);
    return content.mainType ? Value(content.mainType->listing.id) : Value();
}

bool Readings::applies(const Field& field) const
{
    if (namesCluster(field))
        return clusterOptions().size() > 1;
    if (&field == Hall::schema().field("book_value") && m_selected.objects.size() == 1)
        return !isRented(m_selected.first.within<Site>()->heldAs());
    return !field.appliesTo ||
           std::ranges::any_of(m_selected.objects, [&](const Crumb& object) { return field.appliesTo(object.object); });
}

Reading Readings::of(const Field& field) const
{
    Reading reading{valueIn(field, m_selected.objects.front())};
    for (const Crumb& object : std::span(m_selected.objects).subspan(1))
        if (valueIn(field, object) != reading.value)
            return {.mixed = true, .hint = translated(TR("Mixed")), .resets = field.optional};
    const std::optional<Value> original = builtInValue(field, m_selected.objects.front(), m_builtIn);
    reading.resets = original ? *original != reading.value : field.optional && isSet(reading.value);
    if (!isSet(reading.value) || (field.type == FieldType::Sites && idsIn(reading.value).empty()) ||
        (field.listsCountries && reading.value == Value(std::string())))
        addDefault(field, reading);
    else if (!original || !reading.resets) // the built-in source says nothing of a figure that replaces its own
        addSource(field, reading);
    if (&field == &weatherField()) {
        const WeatherSource source = weatherSourceOf(*m_selected.objects.front().as<Site>(), m_selected.plan.catalog);
        reading.estimate = source.estimate;
        reading.source = qt(source.remark);
    }
    return reading;
}

void Readings::addSource(const Field& field, Reading& reading) const
{
    const Crumb& object = m_selected.objects.front();
    if (!isInCatalogue(object) || !std::holds_alternative<double>(reading.value))
        return;
    Step step;
    step.origin = Origin::Catalogue;
    step.field = &field;
    step.source = std::get<std::string>(object.schema->field("source")->get(object.object));
    reading.estimate = isEstimate(step);
    reading.source = qt(noteOf(step, uiLanguage()));
}

bool Readings::addHallDefault(const Field& field, Reading& reading) const
{
    const Hall* hall = m_selected.objects.front().as<Hall>();
    if (!hall || !std::ranges::all_of(m_selected.objects, [hall](const Crumb& other) {
            return other.as<Hall>()->existing == hall->existing;
        }))
        return false;
    if (&field == &feedPresetField() && hall->feed.volts) {
        reading.hint = said(TR("Other, %1"), amount(*hall->feed.volts));
        reading.resets = true;
        return true;
    }
    constexpr std::array rated{LimitKind::RackFeed,    LimitKind::HallPower, LimitKind::AirHeat,  LimitKind::Liquid,
                               LimitKind::CoolantFlow, LimitKind::FloorLoad, LimitKind::PointLoad};
    const auto kind = std::ranges::find(rated, &field, [](LimitKind each) { return ratingOf(each); });
    const bool door = field.key == "rear_door_kw";
    if (kind == rated.end() && !door && &field != &feedPresetField() && field.key != "feed/volts" &&
        field.key != "cooling")
        return false;
    if (door && hall->cooling != HallCooling::RearDoor && !m_steps.contains(&field)) {
        reading.hint = said(TR("None"));
    } else if (hall->existing) {
        reading.hint = said(TR("Unknown"));
        reading.source = said(TR("It is not given for the existing hall, so what depends on it is unknown too"));
    } else if (field.key == "cooling" && m_hall) {
        reading.hint = translated(field.choice(m_hall->plant.cooling).label);
        reading.source = translated(field.whenUnset);
    } else {
        const auto step = m_steps.find(&field);
        const Limit* limit = m_hall && kind != rated.end() ? findLimit(m_hall->limits, *kind) : nullptr;
        const Step* designed = limit && *kind != LimitKind::RackFeed ? limit->used.step.get() : nullptr;
        designed = step == m_steps.end() ? designed : step->second;
        reading.source = said(TR("Designed to fit"));
        reading.hint = designed
                           ? said(TR("%1, to fit"),
                                  editedText(field, roundedToDigits(designed->value / field.unit.si, 3)).toStdString())
                           : said(TR("To fit"));
    }
    return true;
}

void Readings::addDefault(const Field& field, Reading& reading) const
{
    if (addHallDefault(field, reading) || addNetworkDefault(field, reading) || addJobDefault(field, reading) ||
        addDateDefault(field, reading) || addMoneyDefault(field, reading) || addDemandDefault(field, reading))
        return;
    reading.hint = translated(field.whenUnset);
    const auto found = m_steps.find(&field);
    const Step* step = found != m_steps.end() && found->second->origin != Origin::Typed && found->second->hasValue
                           ? found->second
                           : nullptr;
    const auto* type = m_selected.only<RackType>();
    if (const std::optional<double> sum = type ? valueFromDevices(*type, field, m_offered.catalog) : std::nullopt) {
        reading.hint = editedText(field, roundedToDigits(*sum, field.unit.measure == Measure::Share ? 3 : 9));
        reading.source = translated(TR("What is in the rack"));
    } else if (const auto* gridStep = m_selected.only<GridStep>(); gridStep && field.key == "cost") {
        addWorkedOut(field, *costOf(*gridStep, Exchange(m_selected.plan)).step, reading);
        reading.estimate = true;
    } else if (step && (!isSet(field.fallback) || step->origin == Origin::Computed)) {
        addWorkedOut(field, *step, reading);
    } else if (isSet(field.fallback)) {
        reading.hint = editedText(field, field.fallback);
        for (const Option& option : optionsOf(field))
            if (option.value == field.fallback)
                reading.hint = option.label;
        reading.estimate = isEstimate(field.source);
        reading.source = translated(field.source);
    }
}

std::vector<Option> Readings::optionsOf(const Field& field) const
{
    if (namesCluster(field))
        return clusterOptions();
    if (field.type == FieldType::End && m_selected.only<MeasuredRtt>())
        return unmeasuredSites();
    std::vector<Option> options;
    options.reserve(field.choices.size());
    for (const Choice& choice : field.choices)
        options.push_back({translated(choice.label), std::string(choice.key)});
    if (field.type == FieldType::Flag)
        options = {{translated(TR("No")), false}, {translated(TR("Yes")), true}};
    if (field.type == FieldType::End || field.type == FieldType::Sites)
        for (const Shared<Site>& site : m_selected.plan.sites)
            options.push_back({qt(site->name), valueOf(site->uid)});
    if (field.type == FieldType::End)
        for (const Shared<Hub>& hub : m_selected.plan.hubs)
            options.push_back({qt(hub->name), valueOf(hub->uid)});
    if (field.type != FieldType::CatalogEntry)
        return options;
    const ChildList& list = *Plan::schema().list(field.refersTo);
    for (std::size_t index = 0; index < list.size(&m_offered); ++index) {
        const Crumb offer{list.schema, list.at(&m_offered, index)};
        if (const auto* type = offer.as<RackType>(); type && type->role != RackRole::Compute)
            continue;
        const auto name = std::get<std::string>(list.schema->field("name")->get(offer.object));
        options.push_back({qt(name.empty() || offer.as<WeatherFile>() ? offer.name() : name), offer.name()});
        if (const auto* model = offer.as<Switch>())
            options.back().detail = detailOf(*model);
    }
    std::ranges::sort(options, {}, &Option::label);
    return options;
}

} // namespace rackatlas
