#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace rackatlas {

/// Reads the encodings that tools/atlas/shapes.py describes. Throws rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    std::string_view bytes(std::size_t size)
    {
        require(size <= m_rest.size());
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::uint32_t number()
    {
        std::uint32_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(shift < 32);
            const auto byte = static_cast<std::uint8_t>(bytes(1).front());
            value |= (byte & 0x7fU) << shift;
            if (byte < 0x80)
                return value;
        }
    }

    int signedNumber()
    {
        const std::uint32_t value = number();
        return static_cast<int>(value >> 1U) ^ -static_cast<int>(value & 1U);
    }

    /// The number of things that follow, each of which takes a byte or more.
    std::size_t count()
    {
        const std::size_t value = number();
        require(value <= m_rest.size());
        return value;
    }

    std::string_view text() { return bytes(number()); }

    /// A list of shapes, each a list of points with an x and a y.
    template <typename Vertex>
    std::vector<std::vector<Vertex>> shapes()
    {
        const auto after = [this](Vertex from) {
            from.x = static_cast<decltype(from.x)>(from.x + signedNumber());
            from.y = static_cast<decltype(from.y)>(from.y + signedNumber());
            return from;
        };
        std::vector<std::vector<Vertex>> list(count());
        for (std::vector<Vertex>& shape : list) {
            shape.resize(count());
            require(!shape.empty());
            shape.front() = after({});
        }
        for (std::vector<Vertex>& shape : list)
            for (std::size_t i = 1; i < shape.size(); ++i)
                shape[i] = after(shape[i - 1]);
        return list;
    }

    static void require(bool sound)
    {
        if (!sound)
            throw std::runtime_error("the built-in atlas is damaged");
    }

private:
    std::string_view m_rest;
};

/// Positions in the geography files are in thousandths of a degree.
inline constexpr double packedUnitsPerDegree = 1000;

} // namespace rackatlas
