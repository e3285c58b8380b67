#pragma once

#include "core/evaluation/limits.h"
#include "core/model/site.h"

namespace rackatlas {

/// The worst first. A check whose input is missing is unknown, never passed.
enum class Severity : std::uint8_t { Error, Unknown, Warning, Note };

/// As files and the command line spell it.
const char* keyOf(Severity severity);

/// An edit of a finding's object that mends it; see applyFix().
struct Fix {
    /// What it does, as an order: "Add 2.5 MW".
    Text label;
    /// Fields to set; an empty value resets one.
    std::vector<std::pair<const Field*, Value>> values;
    /// Without an id yet.
    std::optional<Work> work;
    std::optional<GridStep> gridStep;
    /// Of the work or the step, as an estimate. checkSite() fills it in.
    Term<Money> cost;

    /// "Add 2.5 MW for about $15M"
    Text inWords() const;
};

struct Finding {
    std::string_view code;
    Severity severity = Severity::Error;
    ObjectId object{};
    /// The object's path.
    std::string subject;
    /// What is wrong, by how much, and how to fix it.
    Text message;
    /// The limit that is broken or unknown, if it is about one.
    std::optional<LimitKind> limit;
    /// The object's field that is missing, or most worth a look; may be null.
    const Field* field = nullptr;
    /// Where one is obvious.
    std::optional<Fix> fix;
};

Fix fixBySetting(Text label, const Field& field, Value value);
Fix fixByWork(Text label, Work work);

/// Up to two significant digits, for the size of a fix.
double roundedUpTidily(double value);

} // namespace rackatlas
