#include "core/model/cabinets.h"

#include "core/model/input.h"

namespace rackatlas {

bool isCabinet(const RackType& type)
{
    return type.role == RackRole::Compute && (!type.devices.empty() || !type.design);
}

Term<double> unitsTaken(const RackType& type, const Catalog& catalog)
{
    std::vector<Term<double>> parts;
    for (const Device& device : type.devices) {
        const Server& server = entry(catalog.servers, device.server);
        parts.push_back(literal(device.count) * input(server, server.rackUnits));
    }
    return total(TR("Rack units"), parts, {}, Measure::RackUnits);
}

} // namespace rackatlas
