#include "widgets/report/inputs_used.h"

#include "core/evaluation/explanation.h"
#include "core/evaluation/job_result.h"
#include "core/model/tree.h"
#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {
namespace {

template <typename Entry>
const Listing& listingOf(const Entry& item)
{
    return item.listing;
}

Listing listingOf(const Supply& supply)
{
    return {.name = supply.name, .source = said(TR("Typed, or estimated for the kind")).toStdString()};
}

/// A step of the grid or of an offer has no name, and goes by its size.
QString nameOfDated(const Crumb& crumb)
{
    if (const auto* step = crumb.as<GridStep>())
        return shown(amount(step->capacity));
    if (const auto* step = crumb.as<OfferStep>())
        return shown(amount(step->capacity));
    return qt(crumb.name());
}

} // namespace

/// Out of their groups, the fields of quotes and offers need more than their labels.
QString InputUsed::name() const
{
    const Field* field = first->field;
    if (field && field->key.starts_with("quotes/"))
        return said(field->key.ends_with("_per_year") ? TR("Quote: %1, a year") : TR("Quote: %1"), text(label));
    if (field && Offer::schema().field(field->key) == field)
        return said(TR("Offer: %1"), text(label));
    return translated(label);
}

InputsUsed::InputsUsed(const Results& results) : m_results(results)
{
    addFinance(results.assumptions->terms);
    for (const auto& site : results.sites)
        addSite(*site);
    for (const auto& link : results.links)
        addLink(*link);
    for (const auto& job : results.jobs)
        addJob(*job);
}

void InputsUsed::addFinance(const FinanceTerms& terms)
{
    start({}, Topic::Finance);
    for (const AnyTerm& term : std::initializer_list<AnyTerm>{terms.discountRate, terms.horizonYears, terms.it.life,
                                                              terms.it.residualShare, terms.facility.life})
        walk(*term.step);
    for (const AnyTerm& term :
         std::initializer_list<AnyTerm>{terms.start, terms.rent.onDemand, terms.rent.reserved, terms.rent.reservedYears,
                                        terms.rent.spot, terms.rent.spotLostShare, terms.rent.yearlyChange})
        if (term.step)
            walk(*term.step);
}

void InputsUsed::addSite(const SiteResult& result)
{
    const Figures& figures = result.figures;
    start(result.site->name, Topic::Sites);
    m_meanTemperature = &Site::schema().fieldOf(result.site.get(), &result.site->place.climate.meanC);
    // Leases lead to the links' inputs, which are listed under the links.
    for (const auto& [link, payers] : result.links)
        m_seen.insert({link->figures.annualLease.step.get(), link->figures.setup.step.get()});
    for (const AnyTerm& term :
         std::initializer_list<AnyTerm>{figures.usedGpuHours, figures.ownership.tco, figures.co2, figures.facilityPeak,
                                        figures.fullRent, figures.weight, figures.returns.peakCash})
        walk(*term.step);
}

void InputsUsed::addLink(const LinkResult& result)
{
    start(result.link->name, Topic::Links);
    if (*result.figures.setup > Money{})
        walk(*result.figures.setup.step);
    for (const Reported& item : reported(result.figures))
        walk(*item.term.step);
}

void InputsUsed::addJob(const JobResult& result)
{
    start(result.job->name, Topic::Jobs);
    m_job = result.job->uid;
    for (const Reported& item : reported(result))
        walk(*item.term.step);
}

void InputsUsed::start(const std::string& owner, Topic topic)
{
    m_owner = owner;
    m_topic = topic;
    m_seen.clear();
}

std::vector<const InputUsed*> InputsUsed::on(Topic topic) const
{
    std::vector<const InputUsed*> found;
    for (const auto& [key, used] : m_inputs)
        if (used.topic == topic)
            found.push_back(&used);
    std::ranges::sort(found, {}, [](const InputUsed* item) {
        return std::tuple(item->rank, item->first->origin, item->first->value, item->first->source);
    });
    return found;
}

/// None for what is drawn, for constants, and for all of a climate but its mean temperature.
std::optional<InputUsed::Topic> InputsUsed::topicOf(const Step& step) const
{
    if (!step.hasValue || *step.label == '\0')
        return {};
    if (step.field && Work::schema().field(step.field->key) == step.field) // works have their own table
        return {};
    if (m_topic == Topic::Jobs && step.object != m_job) // its sites and links have their own tables
        return {};
    switch (step.origin) {
    case Origin::Location:
        if (step.field == m_meanTemperature || (step.field->type != FieldType::Months && !step.source.empty()))
            return Topic::Places;
        return {};
    case Origin::Typed:
    case Origin::Default:
        return step.object == planId && step.field ? Topic::Finance : m_topic;
    default:
        return {};
    }
}

void InputsUsed::walk(const Step& step)
{
    if (!m_seen.insert(&step).second)
        return;
    for (const StepPtr& operand : step.operands)
        walk(*operand);
    if (step.field && step.field->type == FieldType::Date && m_topic != Topic::Finance) // see datesUsed()
        return;
    // A price that is converted has the dollar for its subject, unless it is of a catalogue's entry.
    const bool ofEntry = !step.subject.empty() && step.subject != currencies().front().code;
    if (step.field && (ofEntry || Supply::schema().field(step.field->key) == step.field)) {
        m_hardware.try_emplace({step.object, step.field}, &step);
        return;
    }
    const std::optional<Topic> topic = step.operands.empty() ? topicOf(step) : std::nullopt;
    if (!topic)
        return;
    // The atlas' building cost has another label where a premium is added to it.
    const char* label =
        *topic == Topic::Places && step.measure == Measure::PowerPrice ? TR("Local building cost") : step.label;
    const Key key{*topic, label, step.origin, noteOf(step)};
    const std::size_t rank = m_ranks.try_emplace(label, m_ranks.size()).first->second;
    InputUsed::Use& use =
        m_inputs.try_emplace(key, InputUsed{*topic, label, &step, rank}).first->second.byValue[step.value];
    use.step = &step;
    use.owners.insert(m_owner);
}

template <typename Entry>
void InputsUsed::addEntries(std::vector<EquipmentUsed>& all, const std::vector<Shared<Entry>>& entries) const
{
    for (const Shared<Entry>& item : entries) {
        std::vector<EquipmentUsed::Reading> readings;
        for (const Field& field : Entry::schema().fields)
            if (const auto found = m_hardware.find({item->uid, &field}); found != m_hardware.end())
                readings.push_back(
                    {&field, found->second, std::is_same_v<Entry, RackType> && !found->second->operands.empty()});
        if (readings.empty())
            continue;
        const Listing& listing = listingOf(*item);
        all.push_back({qt(listing.title()), qt(listing.source), std::move(readings)});
    }
}

std::vector<EquipmentUsed> InputsUsed::equipment() const
{
    const Catalog& catalog = m_results.assumptions->catalog;
    std::vector<EquipmentUsed> all;
    addEntries(all, catalog.rackTypes);
    addEntries(all, catalog.servers);
    addEntries(all, catalog.accelerators);
    addEntries(all, catalog.switches);
    addEntries(all, catalog.storageServers);
    for (const auto& site : m_results.sites)
        addEntries(all, site->site->supplies);
    return all;
}

bool isEstimated(const Step& step)
{
    // What the atlas has for a place is no quote for the site, and the window marks it too.
    return step.origin == Origin::Location || !step.operands.empty() ||
           qt(noteOf(step)).contains("estimate", Qt::CaseInsensitive);
}

std::vector<DateUsed> datesUsed(const Plan& plan)
{
    // By the site's place in the plan, the month, and the kind of date.
    std::map<std::tuple<int, std::string, std::string_view, std::string_view>, DateUsed> dates;
    int place = 0;
    walk(plan, [&](const Trail& trail) {
        const Site* site = trail.within<Site>();
        if (!site)
            return;
        const Crumb& crumb = trail.last();
        const bool isSite = crumb.as<Site>() != nullptr;
        place += isSite ? 1 : 0;
        for (const Field& field : crumb.schema->fields) {
            const Value value = field.type == FieldType::Date ? field.get(crumb.object) : Value();
            if (!isSet(value))
                continue;
            const auto& when = std::get<std::string>(value);
            DateUsed& date = dates
                                 .try_emplace({place, when, crumb.schema->noun, field.key},
                                              DateUsed{qt(site->name), {}, crumb.schema, &field, qt(when)})
                                 .first->second;
            if (crumb.as<Row>() || crumb.as<OfferStep>())
                date.objects << qt(trail.parent().name()) + " › " + nameOfDated(crumb);
            else if (!isSite)
                date.objects << nameOfDated(crumb);
        }
    });
    std::vector<DateUsed> all;
    all.reserve(dates.size());
    for (auto& [key, date] : dates)
        all.push_back(std::move(date));
    return all;
}

} // namespace rackatlas
