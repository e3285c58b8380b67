#include "core/network/storage.h"

#include "core/model/input.h"

namespace rackatlas {

Storage sizeStorage(const Site& site, const Term<double>& gpus, const Catalog& catalog)
{
    const StorageServer& server = entry(catalog.storageServers, setting(site, site.storage.serverId));
    const Term<DataSize> capacity = input(server, server.capacity);
    const Term<double> forThroughput =
        named(TR("Servers for throughput"), Measure::Count,
              roundedUp(gpus * input(site, site.storage.throughputPerGpu) / input(server, server.throughput)));
    const Term<double> forCapacity = named(TR("Servers for capacity"), Measure::Count,
                                           roundedUp(gpus * input(site, site.storage.capacityPerGpu) / capacity));
    const Term<double> servers = named(TR("Storage servers"), Measure::Count, larger(forThroughput, forCapacity));
    return {.servers = servers,
            .capacity = named(TR("Storage capacity"), servers * capacity),
            .power = named(TR("Storage load"), servers * input(server, server.power)),
            .price = named(TR("Storage"), servers * input(server, server.price))};
}

} // namespace rackatlas
