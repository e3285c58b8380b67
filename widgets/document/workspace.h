#pragma once

#include "core/editing/entries.h"
#include "core/model/tree.h"
#include "widgets/document/document.h"

namespace rackatlas {

/// What the planner is looking at and has chosen. None of it is in the plan. Panels talk to each other through it.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }

    /// Objects that the plan holds, catalogue entries too. Empty stands for the plan itself.
    const std::vector<ObjectId>& selection() const { return m_selection; }
    bool isSelected(ObjectId id) const;
    void select(std::vector<ObjectId> ids);

    /// Whose figures the strip and the pages show: a site, a hall, or planId for the fleet. The canvas sets it as it
    /// zooms.
    ObjectId scope() const { return m_scope; }
    void setScope(ObjectId id);

    /// What a command is about: the first of the selection, or without one the scope.
    ObjectId subject() const { return m_selection.empty() ? m_scope : m_selection.front(); }
    /// The site or hall of the committed plan that the first of the selection lies in, or else the scope. It may be
    /// null.
    template <typename T>
    const T* inHand() const
    {
        const T* found = locate(m_document.committed(), subject()).within<T>();
        return found ? found : locate(m_document.committed(), m_scope).within<T>();
    }

    /// The id, in the offered catalogue, that the Row tool and "Fill with…" use.
    const std::string& rackType() const { return m_rackType; }
    void setRackType(const std::string& id);

    /// The entry of the offered catalogue that was last chosen or selected, which the Hardware page shows.
    const EntryKey& entry() const { return m_entry; }
    /// Selects it too, if the plan holds it.
    void chooseEntry(const EntryKey& key);

    /// Applies an edit of the committed plan as one undo step, and selects what it adds. If it throws InputError,
    /// nothing changes and refused() says why.
    bool edit(const QString& description, const std::function<Edited(const Plan&)>& change);

    /// Likewise for an edit of the scenarios, the views, the pins or the cover; see Document::applyToProject().
    bool editProject(const QString& description, const std::function<Project(const Project&)>& change,
                     const std::optional<std::string>& scenario = {});

signals:
    void selectionChanged();
    void scopeChanged();
    void rackTypeChanged();
    void entryChanged();
    /// For the status bar.
    void refused(const QString& message);
    /// Likewise, what an edit did.
    void announced(const QString& message);

    // Any panel may emit these, and the window answers.
    /// Bring an object into view on the canvas; planId for the whole fleet.
    void revealRequested(rackatlas::ObjectId id);
    /// Select an object and put the cursor in one of its fields.
    void fieldRequested(rackatlas::ObjectId id, const rackatlas::Field* field);
    /// Show the Placement page, with suggested candidates for this demand.
    void siteWanted(rackatlas::ObjectId demand);
    /// Explain the figure with this key of an object; see Results::explainable().
    void explanationRequested(rackatlas::ObjectId id, const std::string& key);
    /// Open "Fill with…" for a site or a hall.
    void fillRequested(rackatlas::ObjectId id);
    /// Show entry() on the Hardware page.
    void hardwareRequested();
    /// Open "Will it fit?" for a hall.
    void fitRequested(rackatlas::ObjectId id);
    /// Ask for a weather file for the selected sites.
    void weatherFileRequested();

private:
    void setEntry(const EntryKey& key);
    void dropWhatHasGone();

    Document& m_document;
    std::vector<ObjectId> m_selection;
    ObjectId m_scope = planId;
    std::string m_rackType;
    EntryKey m_entry{catalog_key::rackTypes, m_rackType};
};

} // namespace rackatlas
