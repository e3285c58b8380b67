#pragma once

// A catalogue entry's source may have a part for each field, as in "Price: a quote; Otherwise: the data sheet".

#include "core/model/schema.h"

namespace rackatlas {

inline constexpr const char* typedSource = "Typed in this plan";

/// The fields of a catalogue entry whose source says that they were typed over it.
std::vector<const Field*> typedFieldsOf(const Schema& schema, const void* entry);

std::string sourceOfField(const std::string& source, const Field& field);

/// The same source, with another for this one field.
std::string withSourceOfField(const std::string& source, const Field& field, const std::string& part);

} // namespace rackatlas
