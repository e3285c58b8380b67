#include "core/network/storage.h"

#include "core/model/input.h"

namespace rackatlas {

Storage sizeStorage(const Site& site, const Term<double>& gpus, const Catalog& catalog)
{
    static const Term<double> writeShare = constant(TR("Writes over reads"), 0.5, Measure::Share, TR("Estimate"));
    const StorageServer& server = entry(catalog.storageServers, setting(site, site.storage.serverId));
    const Term<BitRate> reads = input(server, server.throughput);
    const Term<DataSize> capacity = input(server, server.capacity);

    Storage storage;
    storage.readsNeeded =
        named(TR("Reads that the GPUs need"), Measure::ByteRate, gpus * input(site, site.storage.throughputPerGpu));
    storage.capacityNeeded = named(TR("Storage that the GPUs need"), gpus * input(site, site.storage.capacityPerGpu));
    storage.serversNeeded =
        named(TR("Storage servers needed"), Measure::Count,
              larger(named(TR("Servers for throughput"), Measure::Count, roundedUp(storage.readsNeeded / reads)),
                     named(TR("Servers for capacity"), Measure::Count, roundedUp(storage.capacityNeeded / capacity))));
    const Term<double>& servers = storage.servers = input(site, site.storage.servers, same(storage.serversNeeded));
    storage.reads = named(TR("Storage reads"), Measure::ByteRate, servers * reads);
    storage.writes = named(TR("Storage writes"), Measure::ByteRate,
                           servers * input(server, server.writeThroughput, reads * writeShare));
    storage.capacity = named(TR("Storage installed"), servers * capacity);
    storage.rackUnits =
        named(TR("Height of the storage servers"), Measure::RackUnits, servers * input(server, server.rackUnits));
    storage.power = named(TR("Storage load"), servers * input(server, server.power));
    storage.price = named(TR("Storage"), servers * input(server, server.price));
    return storage;
}

} // namespace rackatlas
