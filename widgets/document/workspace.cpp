#include "widgets/document/workspace.h"

#include "widgets/theme/words.h"

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

bool isHardware(const Crumb& object)
{
    return object.list && object.list->isCatalogue() && !object.as<WeatherFile>();
}

bool isOnOffer(const Document& document, const std::string& rackType)
{
    const RackType* type = findEntry(document.plan().catalog.rackTypes, rackType);
    if (!type)
        type = findEntry(document.library().catalog.rackTypes, rackType);
    return type && type->role == RackRole::Compute;
}

} // namespace

Workspace::Workspace(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_rackType(document.library().catalog.rackTypes.front()->listing.id)
{
    connect(&document, &Document::replaced, this, [this] {
        select({});
        setScope(planId);
    });
    connect(&document, &Document::planChanged, this, &Workspace::dropWhatHasGone);
    connect(&document, &Document::failed, this, &Workspace::refused);
}

bool Workspace::isSelected(ObjectId id) const
{
    return std::ranges::find(m_selection, id) != m_selection.end();
}

void Workspace::select(std::vector<ObjectId> ids)
{
    std::erase(ids, planId);
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    if (const Trail trail = m_selection.size() == 1 ? locate(m_document.committed(), m_selection.front()) : Trail();
        trail && isHardware(trail.last()))
        setEntry({trail.last().list->key, trail.last().name()});
    emit selectionChanged();
}

void Workspace::setScope(ObjectId id)
{
    if (std::exchange(m_scope, id) != id)
        emit scopeChanged();
}

void Workspace::setRackType(const std::string& id)
{
    if (m_rackType != id)
        setEntry({catalog_key::rackTypes, id});
}

void Workspace::setEntry(const EntryKey& key)
{
    const bool other = std::exchange(m_entry, key) != key;
    if (key.list == catalog_key::rackTypes && isOnOffer(m_document, key.id) &&
        std::exchange(m_rackType, key.id) != key.id)
        emit rackTypeChanged();
    if (other)
        emit entryChanged();
}

void Workspace::chooseEntry(const EntryKey& key)
{
    setEntry(key);
    const Plan& plan = m_document.committed();
    if (const Crumb held = entryAt(plan.catalog, key); held.object) {
        select({held.id()});
    } else if (m_selection.size() == 1) {
        // Another entry that stayed in the inspector would be taken for this one.
        if (const Trail trail = locate(plan, m_selection.front()); trail && isHardware(trail.last()))
            select({});
    }
}

bool Workspace::edit(const QString& description, const std::function<Edited(const Plan&)>& change)
{
    try {
        Edited edited = change(m_document.committed());
        m_document.apply(description, std::move(edited.plan));
        if (!edited.added.empty())
            select(std::move(edited.added));
        return true;
    } catch (const InputError& error) {
        m_document.cancelPreview();
        emit refused(sentence(error));
        return false;
    }
}

bool Workspace::editProject(const QString& description, const std::function<Project(const Project&)>& change,
                            const std::optional<std::string>& scenario)
{
    try {
        m_document.applyToProject(description, change(m_document.project()), scenario);
        return true;
    } catch (const InputError& error) {
        emit refused(sentence(error));
        return false;
    }
}

void Workspace::dropWhatHasGone()
{
    if (m_document.isPreviewing())
        return;
    const Plan& plan = m_document.plan();
    const Catalog& builtIn = m_document.library().catalog;
    std::vector<ObjectId> kept = m_selection;
    std::erase_if(kept, [&](ObjectId id) { return !locate(plan, id); });
    select(std::move(kept));
    if (!locate(plan, m_scope))
        setScope(planId);
    if (!isOnOffer(m_document, m_rackType)) {
        m_rackType = builtIn.rackTypes.front()->listing.id;
        emit rackTypeChanged();
    }
    if (!entryAt(plan.catalog, m_entry).object && !entryAt(builtIn, m_entry).object)
        setEntry({catalog_key::rackTypes, m_rackType});
}

} // namespace rackatlas
