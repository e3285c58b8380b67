#include "core/model/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace rackatlas {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(count, cores))
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace rackatlas
