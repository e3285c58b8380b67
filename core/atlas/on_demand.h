#pragma once

#include <functional>
#include <memory>
#include <mutex>

namespace rackatlas {

/// A value that is made when first read, from any thread. Copies share it.
template <typename T>
class OnDemand {
public:
    explicit OnDemand(std::function<std::shared_ptr<const T>()> make) : m_state(std::make_shared<State>())
    {
        m_state->make = std::move(make);
    }

    const T& operator*() const
    {
        const std::scoped_lock lock(m_state->mutex);
        if (!m_state->value)
            m_state->value = m_state->make();
        return *m_state->value;
    }

    const T* operator->() const { return &**this; }

private:
    struct State {
        std::mutex mutex;
        std::function<std::shared_ptr<const T>()> make;
        std::shared_ptr<const T> value;
    };

    std::shared_ptr<State> m_state;
};

} // namespace rackatlas
