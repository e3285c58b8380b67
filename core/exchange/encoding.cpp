#include "core/exchange/encoding.h"

#include "core/model/text.h"

namespace rackatlas {
namespace {

void append(std::string& out, char32_t code)
{
    if (code < 0x80) {
        out += static_cast<char>(code);
        return;
    }
    const unsigned more = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    out += static_cast<char>((0xFF80U >> more) | (code >> (6 * more)));
    for (unsigned left = more; left > 0; --left)
        out += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unitAt = [&](std::size_t at) {
        return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) * 256U +
                                     static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]));
    };
    std::string out;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unitAt(at) - 0xDC00);
        }
        append(out, code >= 0xD800 && code < 0xE000 ? U'\uFFFD' : code);
    }
    return out;
}

std::string fromWindows1252(std::string_view bytes)
{
    constexpr std::u32string_view from0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string out;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        append(out, byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80U] : byte);
    }
    return out;
}

} // namespace

std::string decoded(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    if (bytes.size() > 1 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return fromUtf16(bytes, bytes[0] == '\0');
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace rackatlas
