#include "core/atlas/packed.h"

#include "core/atlas/byte_reader.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace rackatlas {

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string inflated(std::string_view stream)
{
    z_stream state{};
    state.next_in = reinterpret_cast<const Bytef*>(stream.data());
    state.avail_in = static_cast<uInt>(stream.size());
    std::string bytes;
    int status = inflateInit(&state);
    while (status == Z_OK) {
        bytes.resize(std::max(bytes.size() * 3 / 2, stream.size() * 2 + 64));
        state.next_out = reinterpret_cast<Bytef*>(bytes.data()) + state.total_out;
        state.avail_out = static_cast<uInt>(bytes.size() - state.total_out);
        status = inflate(&state, Z_NO_FLUSH);
    }
    bytes.resize(state.total_out);
    inflateEnd(&state);
    ByteReader::require(status == Z_STREAM_END);
    bytes.shrink_to_fit();
    return bytes;
}

std::vector<std::vector<std::string_view>> tableRows(std::string_view text)
{
    std::vector<std::vector<std::string_view>> rows;
    bool header = true;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty() || line.front() == '#')
            continue;
        if (!header)
            rows.push_back(split(line, '\t'));
        header = false;
    }
    return rows;
}

double numberIn(std::string_view cell)
{
    double number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    if (error != std::errc() || end != cell.data() + cell.size())
        throw std::runtime_error("the built-in atlas has \"" + std::string(cell) + "\" where a number belongs");
    return number;
}

} // namespace rackatlas
