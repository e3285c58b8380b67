#pragma once

#include "core/model/plan.h"

namespace rackatlas {

/// How a scenario differs from the base plan. Whatever it does not mention follows the base.
struct Overlay {
    struct Change {
        ObjectId object{};
        const Field* field = nullptr;
        Value value;

        bool operator==(const Change&) const = default;
    };

    /// Objects to add to a list, or for a list of plain values, such as a row's runs, its whole new content.
    struct Items {
        ObjectId owner{};
        const ChildList* list = nullptr;
        std::vector<Node> nodes;

        bool operator==(const Items& other) const;
    };

    std::vector<ObjectId> removals;
    std::vector<Change> changes;
    std::vector<Items> items;
    std::uint32_t lastId = 0;

    bool operator==(const Overlay&) const = default;
};

/// What a scenario said of an object that has since left the base.
struct LostOverride {
    /// Of the field, the list or the added object, as it was then.
    std::string path;
    /// What a field was set to, in words; else empty.
    std::string value;

    bool operator==(const LostOverride&) const = default;
};

/// Whether it is part of a site's position or of its copy of the atlas, which go together.
bool isOfPlace(const Field& field);

Overlay diff(const Plan& base, const Plan& edited);

/// What the overlay says of objects that have left the base is passed over.
Plan resolve(const Plan& base, const Overlay& overlay);

/// Where the base has taken in a catalogue entry that the overlay adds, the overlay keeps what it has otherwise as
/// changes to the base's. A copy that nobody has typed in gives way to one that somebody has.
void rebaseEntries(Overlay& overlay, const Plan& base);

/// A scenario and its copy add objects of the same ids. Where `base` now holds one of those, the overlay keeps its own
/// version as changes to the base's.
void rebaseAdditions(Overlay& overlay, const Plan& base);

/// What the overlay puts in a cluster stays in it when an edit of the base renames the cluster.
void followRenamedClusters(Overlay& overlay, const Plan& before, const Plan& after);

/// Takes out of an overlay what an edit of the base has left without an object. A hall's rows count as one.
std::vector<LostOverride> takeLost(Overlay& overlay, const Plan& before, const Plan& after);

} // namespace rackatlas
