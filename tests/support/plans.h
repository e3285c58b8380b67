#pragma once

// Small plans for tests. Their JSON is written with single quotes, which need no escaping.

#include "core/evaluation/results.h"
#include "core/model/project.h"

namespace rackatlas::test {

/// The members after a comma, unless there are none.
inline std::string further(const std::string& members)
{
    return members.empty() ? members : ", " + members;
}

/// A project with these members, and with two rack types. "liquid" has 64 GPUs and 100 kW, 85% of it to liquid, and
/// costs $2M. "air" has 16 GPUs and 20 kW, and costs $500k. Both draw 20% when idle and 90% when busy.
Project projectOf(const std::string& members);

/// Members of a site without fabric and storage, whose IT load is then that of its racks.
inline constexpr const char* computeAlone =
    ", 'fabric': {'topology': 'none'}, 'storage': {'gb_per_s_per_gpu': 0, 'tb_per_gpu': 0}";

/// Members of an existing air-cooled hall of 40 × 25 m, with 1,600 kW, 8 kW of air and 8.87 kW of feed a rack, and a
/// floor for 600 kg/m² and 300 kg a foot.
inline constexpr const char* oldHall =
    "'existing': true, 'width_m': 40, 'depth_m': 25, 'cooling': 'air', 'it_capacity_kw': 1600, 'air_kw_per_rack': 8, "
    "'floor_kg_per_m2': 600, 'point_load_kg': 300, 'feed': {'volts': 400, 'phases': 3, 'amps': 16, 'derate': 0.8}";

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
