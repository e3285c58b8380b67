#pragma once

#include "core/model/schema.h"

namespace rackatlas {

/// What every entry of the catalogue has.
struct Listing {
    /// What plans call it, such as "gb300-nvl72".
    std::string id;
    std::string name;
    /// Where the figures come from, and when.
    std::string source;

    bool operator==(const Listing&) const = default;
    const std::string& title() const { return name.empty() ? id : name; }
};

struct Accelerator {
    ObjectId uid{};
    Listing listing;
    double bf16Flops = 0;

    bool operator==(const Accelerator&) const = default;
    static const Schema& schema();
};

/// Racks of the last three roles only reserve floor: the fabric, storage and cooling models size what goes in them.
enum class RackRole : std::uint8_t { Compute, Network, Storage, Cdu };

struct RackType {
    ObjectId uid{};
    Listing listing;
    RackRole role = RackRole::Compute;
    std::optional<std::string> accelerator;
    int gpus = 0;
    std::optional<int> gpusPerNode;
    Power design;
    std::optional<double> busyShare;
    std::optional<double> idleShare;
    std::optional<double> liquidShare;
    std::optional<Money> price;
    std::optional<std::string> fabricSwitch;
    std::optional<Mass> weight;
    Length width = 0.6 * metre;
    Length depth = 1.2 * metre;

    bool operator==(const RackType&) const = default;
    static const Schema& schema();
};

struct Switch {
    ObjectId uid{};
    Listing listing;
    int ports = 0;
    BitRate portRate;
    std::optional<Power> power;
    std::optional<Money> price;
    std::optional<Power> opticPower;
    std::optional<Money> opticPrice;

    bool operator==(const Switch&) const = default;
    static const Schema& schema();
};

struct StorageServer {
    ObjectId uid{};
    Listing listing;
    BitRate throughput;
    DataSize capacity;
    Power power;
    Money price;

    bool operator==(const StorageServer&) const = default;
    static const Schema& schema();
};

/// Hardware. A plan holds its own copy of each entry that it uses.
struct Catalog {
    std::vector<Shared<Accelerator>> accelerators;
    std::vector<Shared<RackType>> rackTypes;
    std::vector<Shared<Switch>> switches;
    std::vector<Shared<StorageServer>> storageServers;

    bool operator==(const Catalog&) const = default;
};

/// The keys of the catalogue's lists in a plan.
namespace catalog_key {
inline constexpr std::string_view accelerators = "catalog/accelerators";
inline constexpr std::string_view rackTypes = "catalog/rack_types";
inline constexpr std::string_view switches = "catalog/switches";
inline constexpr std::string_view storageServers = "catalog/storage_servers";
} // namespace catalog_key

/// Null if there is none.
template <typename T>
const T* findEntry(const std::vector<Shared<T>>& entries, std::string_view id)
{
    for (const Shared<T>& candidate : entries)
        if (candidate->listing.id == id)
            return candidate.get();
    return nullptr;
}

/// For references in a checked plan, which all lead somewhere.
template <typename T>
const T& entry(const std::vector<Shared<T>>& entries, std::string_view id)
{
    if (const T* found = findEntry(entries, id))
        return *found;
    throw InputError(text(TR("the catalogue has no %1 \"%2\""), text(T::schema().noun), excerpt(id)));
}

} // namespace rackatlas
