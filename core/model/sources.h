#pragma once

// A catalogue entry's source may have a part for each field, as in "Price: a quote; Otherwise: the data sheet".

#include "core/model/field.h"

namespace rackatlas {

std::string sourceOfField(const std::string& source, const Field& field);

/// The same source, with another for this one field.
std::string withSourceOfField(const std::string& source, const Field& field, const std::string& part);

} // namespace rackatlas
