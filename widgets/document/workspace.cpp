#include "widgets/document/workspace.h"

#include "widgets/theme/words.h"

#include <algorithm>
#include <utility>

namespace rackatlas {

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
    emit selectionChanged();
}

void Workspace::setScope(ObjectId id)
{
    if (std::exchange(m_scope, id) != id)
        emit scopeChanged();
}

void Workspace::setRackType(const std::string& id)
{
    if (std::exchange(m_rackType, id) != id)
        emit rackTypeChanged();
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
    if (!findEntry(plan.catalog.rackTypes, m_rackType) && !findEntry(builtIn.rackTypes, m_rackType))
        setRackType(builtIn.rackTypes.front()->listing.id);
}

} // namespace rackatlas
