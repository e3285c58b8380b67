#include "core/editing/existing_hall.h"

#include "core/editing/fill.h"
#include "core/facility/site_layout.h"
#include "core/model/format.h"

namespace rackatlas {

Edited addExistingHall(Plan plan, ObjectId site, Point size)
{
    Hall hall{.width = size.x * metre, .depth = size.y * metre};
    if (const Site* owner = plan.site(site))
        arrange(std::array{&hall}, boundsOf(*owner));
    Edited edited = addHall(std::move(plan), site, hall.box());
    edited.plan = withChanged<Hall>(edited.plan, edited.added.front(), [](Hall& added) { added.existing = true; });
    return edited;
}

Plan withStandingRacks(Plan plan, ObjectId hall, const StandingRacks& racks, const Library& library)
{
    const Language plain{.group = ""};
    const std::string kilowatts = formatExact(racks.load / kilowatt, plain);
    const std::string id =
        "existing-" + kilowatts + "kw" + (racks.weight ? '-' + formatExact(racks.weight->si, plain) + "kg" : "");
    if (!findEntry(plan.catalog.rackTypes, id)) {
        const RackType type{.uid = plan.newId(),
                            .listing = {id, "Existing IT (" + kilowatts + " kW)", "Typed"},
                            .design = racks.load,
                            .weight = racks.weight};
        plan.catalog.rackTypes.emplace_back(type);
        adoptForAll(plan, {&RackType::schema(), &type}, library.catalog);
    }
    return fill(std::move(plan), hall, id, racks.count, library).plan;
}

} // namespace rackatlas
