#pragma once

// Lines of a hall's form that stand for two fields each, and are in no schema.

#include "core/editing/library.h"

#include <QString>

namespace rackatlas {

/// "44 x 25" or "120 x 80 ft", in metres. Throws InputError unless `side` can hold each.
Point typedSize(const QString& typed, const Field& side);

/// Width and depth, as "44 × 25".
const Field& sizeField();

/// The usual pairs of voltage and phases.
const Field& feedPresetField();

inline bool isHallLine(const Field& field)
{
    return &field == &sizeField() || &field == &feedPresetField();
}

/// A feed that is none of the presets has no value.
Value hallLineValue(const Field& field, const Hall& hall);

/// Throws InputError to refuse the value.
Plan withHallLine(const Plan& plan, std::span<const ObjectId> halls, const Field& field, const Value& value,
                  const Library& library);

} // namespace rackatlas
