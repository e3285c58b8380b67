#pragma once

// Small plans for tests. Their JSON is written with single quotes, which need no escaping.

#include "core/evaluation/results.h"
#include "core/model/project.h"

namespace rackatlas::test {

/// A project with these members, and with two rack types. "liquid" has 64 GPUs and 100 kW, 85% of it to liquid, and
/// costs $2M. "air" has 16 GPUs and 20 kW, and costs $500k. Both draw 20% when idle and 90% when busy.
Project projectOf(const std::string& members);

/// A site near Ashburn with these further members.
std::string siteJson(const std::string& members, const std::string& name = "A");

/// The member "halls", with one hall "H" that holds so many racks and has these further members.
std::string hallJson(const std::string& rackType, int count, const std::string& members = {});

/// One site "A" with these members, in a plan with those.
Plan planOfSite(const std::string& siteMembers, const std::string& planMembers = {});
std::shared_ptr<const Results> resultsOfSite(const std::string& siteMembers, const std::string& planMembers = {});

/// Of the object at a path such as "sites/A/halls/H".
ObjectId idAt(const Plan& plan, std::string_view path);

/// The message of the InputError that `work` throws, with single quotes for double ones; empty if it throws none.
std::string errorOf(const std::function<void()>& work);

} // namespace rackatlas::test

/// Fails unless the text holds the part.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string& whole = text;                                                                               \
        QVERIFY2(whole.find(part) != std::string::npos, ("\"" + whole + "\" lacks \"" + (part) + '"').c_str());        \
    } while (false)

/// Fails unless the expression throws an InputError whose message holds the part.
#define VERIFY_REFUSED(expression, part)                                                                               \
    VERIFY_CONTAINS(rackatlas::test::errorOf([&] { static_cast<void>(expression); }), part)
