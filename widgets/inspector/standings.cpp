#include "widgets/inspector/standings.h"

#include "core/editing/list_edits.h"
#include "core/editing/project_edits.h"
#include "core/evaluation/difference_words.h"
#include "core/facility/floor.h"
#include "core/model/currency.h"
#include "widgets/charts/lettering.h"
#include "widgets/document/workspace.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/inspector/readings.h"
#include "widgets/inspector/selected.h"

namespace rackatlas {
namespace {

using Kind = Difference::Kind;

/// The fields of the object that a line of its form stands for. There are none for a row's racks.
std::vector<const Field*> fieldsBehind(const Field& field, const Schema& schema)
{
    if (&field == &sizeField())
        return {schema.field("width_m"), schema.field("depth_m")};
    if (&field == &feedPresetField())
        return {schema.field("feed/volts"), schema.field("feed/phases")};
    return schema.field(field.key) == &field && !field.snapshot ? std::vector{&field} : std::vector<const Field*>();
}

/// A row's compute racks, as its form shows them.
Run racksOf(const void* row, const Plan& plan)
{
    const RowContent content = contentOf(static_cast<const Row*>(row)->runs, plan.catalog);
    return {content.mainType ? content.mainType->listing.id : std::string(), content.racks};
}

/// What a line of the form stands for in `object`, which is in `plan` and of the kind of `like`.
std::vector<Value> valuesOf(const Field& field, const Crumb& like, const void* object, const Plan& plan)
{
    if (isOfRuns(field)) {
        const Run run = racksOf(object, plan);
        return {field.get(&run)};
    }
    std::vector<Value> values;
    for (const Field* behind : fieldsBehind(field, *like.schema))
        values.push_back(behind->get(object));
    return values;
}

Language languageFor(const Plan& plan)
{
    Language language = uiLanguage();
    language.currency = currencyOf(plan).sign;
    return language;
}

} // namespace

Standings::Standings(const Document& document, const std::vector<Crumb>& objects)
    : m_document(document), m_base(document.scenario().empty() ? Plan() : baseOf(document))
{
    std::unordered_map<ObjectId, const void*> inBase;
    if (!document.scenario().empty()) {
        const Selected twins(m_base, idsOf(objects));
        for (const Crumb& twin : twins.objects)
            inBase.emplace(twin.id(), twin.object);
    }
    m_twins.reserve(objects.size());
    for (const Crumb& object : objects)
        m_twins.push_back({object, inBase.empty() ? nullptr : inBase[object.id()]});
}

Standings::Standings(const Document& document, const Crumb& owner, const ChildList& list, std::size_t index)
    : m_document(document),
      m_base(document.project().base),
      m_twins{{{list.schema, list.at(owner.object, index), &list, index}}},
      m_owner(owner.id())
{
    const Trail inBase = document.scenario().empty() ? Trail() : locate(m_base, m_owner);
    const std::size_t count = inBase ? list.size(inBase.last().object) : 0;
    auto& [own, base] = m_twins.front();
    for (std::size_t at = 0; at < count; ++at) {
        const void* other = list.at(inBase.last().object, at);
        if (list.schema->hasIds() ? list.schema->idOf(other) == own.id() : list.schema->equal(other, own.object))
            base = other;
    }
    if (!base && !list.schema->hasIds() && count == list.size(owner.object))
        base = list.at(inBase.last().object, index);
}

ChangeMark Standings::mark() const
{
    const auto& [own, base] = m_twins.front();
    if (m_document.scenario().empty() || (base && own.schema->equal(base, own.object)))
        return ChangeMark::None;
    return base ? ChangeMark::Changed : ChangeMark::Added;
}

bool Standings::differs(const Field& field, const Twins& twins) const
{
    const auto& [own, base] = twins;
    return base && base != own.object &&
           valuesOf(field, own, base, m_base) != valuesOf(field, own, own.object, m_document.plan());
}

QString Standings::baseInWords(const Field& field, const Twins& twins) const
{
    if (isOfRuns(field)) {
        const Run run = racksOf(twins.base, m_base);
        if (field.type == FieldType::Integer)
            return QString::number(run.count);
        return run.rackType.empty() ? said(TR("none"))
                                    : qt(entry(m_base.catalog.rackTypes, run.rackType).listing.title());
    }
    if (!twins.own.schema->hasIds()) {
        const Value value = field.get(twins.base);
        if (field.type == FieldType::End)
            return qt(m_base.end(idIn(value)).name);
        return isSet(value) ? qt(field.show(value, languageFor(m_base))) : said(TR("not typed"));
    }
    if (isHallLine(field))
        if (const Value value = hallLineValue(field, *static_cast<const Hall*>(twins.base)); isSet(value))
            return &field == &sizeField()
                       ? qt(std::get<std::string>(value) + ' ' + symbolOf(editedUnit(field), uiLanguage()))
                       : qt(field.show(value, uiLanguage()));
    // What an unset field reads may differ from one object to the next.
    const auto results =
        m_twins.size() == 1 ? m_document.scenarioResults()->find({}, m_document.project().base) : nullptr;
    const Field& first = *fieldsBehind(field, *twins.own.schema).front();
    if (first.type == FieldType::CatalogEntry)
        if (const Value id = first.get(twins.base); std::holds_alternative<std::string>(id))
            if (const Crumb found = entryAt(m_base.catalog, {first.refersTo, std::get<std::string>(id)});
                found.object && !found.as<WeatherFile>())
                return qt(titleOfEntry(found));
    return qt(valueInWords({m_base, results.get()}, twins.own.id(), first, uiLanguage()));
}

Standing Standings::of(const Field& field) const
{
    Standing standing{.frozen = isFrozen(m_document)};
    if (const Crumb& first = m_twins.front().own;
        m_twins.size() == 1 && first.schema->hasIds() && first.schema->field(field.key) == &field && canBePinned(field))
        standing.pinned = isPinned(m_document.project(), first.id(), field);

    const Twins* first = nullptr;
    std::size_t count = 0;
    bool various = false;
    for (const Twins& twins : m_twins) {
        if (!differs(field, twins))
            continue;
        if (count++ == 0)
            first = &twins;
        else if (!various)
            various = valuesOf(field, twins.own, twins.base, m_base) != valuesOf(field, twins.own, first->base, m_base);
    }
    if (!first)
        return standing;
    const std::string words = (various ? said(TR("various")) : baseInWords(field, *first)).toStdString();
    standing.base = count == m_twins.size()
                        ? said(TR("Base: %1"), words)
                        : said(TR("Base, for %2 of %3: %1"), words, countOf(static_cast<double>(count)),
                               countOf(static_cast<double>(m_twins.size())));
    return standing;
}

QString Standings::listInBase(const ChildList& list) const
{
    const auto& [own, base] = m_twins.front();
    if (m_twins.size() > 1 || !base || base == own.object ||
        Overlay::Items{planId, &list, list.get(base)} == Overlay::Items{planId, &list, list.get(own.object)})
        return {};
    if (list.schema->hasIds() && list.schema != &Row::schema()) {
        QStringList names;
        for (const Node& item : list.get(base))
            names << qt(list.schema->nameOf(item.get()));
        return said(TR("Base's list: %1"),
                    names.isEmpty() ? text(TR("none")) : text("%1", names.join(", ").toStdString()));
    }
    const DifferenceWords words =
        inWords({Kind::Relisted, own.id(), nullptr, &list}, {m_base}, {m_document.plan()}, uiLanguage());
    return said(TR("%1 in the base: %2"), words.what, words.before);
}

Plan Standings::revertedIn(Plan plan, const Field& field, const Twins& twins) const
{
    const Crumb& own = twins.own;
    if (!own.schema->hasIds())
        return setListItemField(plan, m_owner, *own.list, own.index, field, field.get(twins.base),
                                m_document.library());
    if (isOfRuns(field)) {
        const Run base = racksOf(twins.base, m_base);
        Run run = racksOf(own.object, m_document.plan());
        field.set(&run, field.get(&base));
        // Once type and count are both the base's, so are its gaps and other racks.
        if (run != base && run.count > 0 && !run.rackType.empty())
            return setRacks(std::move(plan), own.id(), run.rackType, run.count, m_document.library());
        return withBaseSide(m_base, plan, {Kind::Relisted, own.id(), nullptr, &own.schema->lists.front()});
    }
    for (const Field* behind : fieldsBehind(field, *own.schema))
        plan = withBaseSide(m_base, plan, {isOfPlace(*behind) ? Kind::Moved : Kind::Changed, own.id(), behind});
    return plan;
}

Plan Standings::reverted(const Field& field) const
{
    Plan plan = m_document.plan();
    for (const Twins& twins : m_twins)
        if (differs(field, twins))
            plan = revertedIn(std::move(plan), field, twins);
    return plan;
}

void togglePin(Workspace& workspace, ObjectId object, const Field& field)
{
    const bool pins = !isPinned(workspace.document().project(), object, field);
    const Text label = text(field.label);
    if (workspace.editProject(said(pins ? TR("Pin “%1”") : TR("Unpin “%1”"), label),
                              [&](const Project& project) { return withPinToggled(project, object, field); }) &&
        pins)
        emit workspace.announced(said(TR("“%1” is pinned, so it has a slider while you present."), label));
}

void revertField(Workspace& workspace, const Standings& standings, const Field& field)
{
    workspace.edit(said(TR("Revert “%1”"), text(field.label)),
                   [&](const Plan&) { return Edited{standings.reverted(field)}; });
}

void revertList(Workspace& workspace, ObjectId owner, const ChildList& list)
{
    workspace.edit(said(TR("Revert a list")), [&](const Plan& plan) {
        return Edited{withBaseSide(baseOf(workspace.document()), plan, {Kind::Relisted, owner, nullptr, &list})};
    });
}

} // namespace rackatlas
