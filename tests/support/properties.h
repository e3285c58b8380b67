#pragma once

// What the tests of properties share.

#include "tests/support/random_edits.h"

#include <set>

namespace rackatlas::test {

/// RACKATLAS_SEEDS multiplies the number of random plans, for a longer search.
void forSeeds(int count, const std::function<void(RandomEdits&)>& check);

std::string nameOf(const Schema& schema, const Field& field);

/// Every field of every kind of object, by its name.
std::set<std::string> allFields();

std::string listed(const std::set<std::string>& names);

/// The first NaN or infinity in text or JSON, or empty. The JSON writer spells NaN as null, which no list may hold.
std::string nonsenseIn(const std::string& output);

} // namespace rackatlas::test
