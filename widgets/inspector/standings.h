#pragma once

// How the inspector's fields stand in the project: beside the base, frozen, or pinned.

#include "core/model/tree.h"
#include "widgets/scenarios/change_marks.h"

namespace rackatlas {

class Workspace;

struct Standing {
    /// "Base: 360 MW"; empty unless the field differs from the base.
    QString base;
    bool frozen = false;
    /// None for a field that cannot be pinned.
    std::optional<bool> pinned;

    bool operator==(const Standing&) const = default;
};

/// Sets objects of the document's plan beside their twins in the base. It lasts until the next edit.
class Standings {
public:
    /// Objects of one kind, which have ids.
    Standings(const Document& document, const std::vector<Crumb>& objects);
    /// An item of a list. One without an id has a twin only while the base's list is as long.
    Standings(const Document& document, const Crumb& owner, const ChildList& list, std::size_t index);

    Standing of(const Field& field) const;
    /// Of the first object.
    ChangeMark mark() const;
    /// What the base has in a list of the one object; empty if that is the same.
    QString listInBase(const ChildList& list) const;

    /// The plan with the base's value in the field of each object that differs. Throws InputError if it cannot be.
    Plan reverted(const Field& field) const;

private:
    struct Twins {
        Crumb own;
        /// Null if the base lacks it.
        const void* base = nullptr;
    };

    bool differs(const Field& field, const Twins& twins) const;
    QString baseInWords(const Field& field, const Twins& twins) const;
    Plan revertedIn(Plan plan, const Field& field, const Twins& twins) const;

    const Document& m_document;
    Plan m_base;
    std::vector<Twins> m_twins;
    /// Of an item of a list.
    ObjectId m_owner = planId;
};

/// Each is one undo step.
void togglePin(Workspace& workspace, ObjectId object, const Field& field);
void revertField(Workspace& workspace, const Standings& standings, const Field& field);
void revertList(Workspace& workspace, ObjectId owner, const ChildList& list);

} // namespace rackatlas
