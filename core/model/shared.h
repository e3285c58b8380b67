#pragma once

#include <cstdint>
#include <memory>

namespace rackatlas {

/// Names an object for as long as its project exists. Ids are saved, and never used twice.
enum class ObjectId : std::uint32_t {};

/// The id of the plan itself.
inline constexpr ObjectId planId{0};

/// An immutable part of a plan, shared by every version that leaves it unchanged. It compares by value.
template <typename T>
class Shared {
public:
    Shared(T value) : m_pointer(std::make_shared<const T>(std::move(value))) {} // NOLINT(*-explicit-*)
    explicit Shared(std::shared_ptr<const T> pointer) : m_pointer(std::move(pointer)) {}

    const T& operator*() const { return *m_pointer; }
    const T* operator->() const { return m_pointer.get(); }
    const T* get() const { return m_pointer.get(); }
    const std::shared_ptr<const T>& pointer() const { return m_pointer; }

    bool operator==(const Shared& other) const { return m_pointer == other.m_pointer || **this == *other; }

private:
    std::shared_ptr<const T> m_pointer;
};

} // namespace rackatlas
