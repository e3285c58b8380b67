#pragma once

#include <cstdint>
#include <vector>

namespace rackatlas {

struct ClosRequest {
    std::int64_t endpoints = 0;
    int ports = 0;
    /// At the leaves; the tiers above them are non-blocking.
    double oversubscription = 1;
    /// Leaves come in groups of this many, one for each rail.
    int rails = 1;
};

/// A folded Clos of like switches. Tiers count from the leaves, and a tier's links go down from it.
struct Clos {
    std::vector<std::int64_t> switches;
    std::vector<std::int64_t> links;
    /// The most endpoints that four tiers of these switches reach. Past it, the counts are those of four tiers, which
    /// cannot be wired.
    std::int64_t reach = 0;
    /// What the leaves have: the request, or less where their ports cannot be split so.
    double oversubscription = 1;
};

/// With the fewest tiers, and every leaf uplink cabled.
Clos sizeClos(const ClosRequest& request);

} // namespace rackatlas
