#include "core/exchange/workbook/looks.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <cmath>

namespace rackatlas::workbook {
namespace {

constexpr lxw_color_t ink = 0x1F2A37;
constexpr lxw_color_t grey = 0x5B6675;
constexpr lxw_color_t band = 0xE4E9F0;
constexpr lxw_color_t tint = 0xF4F6F9;
constexpr lxw_color_t inputInk = 0x0000E0;
constexpr lxw_color_t inputPaper = 0xFFF8D6;
constexpr lxw_color_t fixedInk = 0x0B6B5D;

std::string patternOf(Digits digits, const std::string& currency)
{
    const auto signedBy = [](const std::string& number, const char* zero) {
        return number + "_);(" + number + ");" + (*zero ? zero : number) + "_);@_)";
    };
    const std::string sign = '"' + currency + '"';
    switch (digits) {
    case Digits::Whole:
        return "#,##0_);-#,##0_);0_);@_)";
    case Digits::Two:
        return "#,##0.00_)";
    case Digits::Four:
        return "#,##0.0000_)";
    case Digits::Exact:
        return "#,##0.00####_)";
    case Digits::Percent:
        return "0.00%_);-0.00%_);0.00%_);@_)";
    case Digits::Money:
        return signedBy(sign + "#,##0", "\"–\"");
    case Digits::Price:
        return signedBy(sign + "#,##0.00", "");
    case Digits::Age:
        return "0_);\"–\"_)";
    default:
        return "General";
    }
}

void dress(lxw_format* format, Look look)
{
    format_set_font_color(format, ink);
    if (look == Look::Title || look == Look::Section || look == Look::Total)
        format_set_bold(format);
    switch (look) {
    case Look::Title:
        format_set_font_size(format, 15);
        break;
    case Look::Remark:
        format_set_text_wrap(format);
        [[fallthrough]];
    case Look::Note:
    case Look::Detail:
        format_set_font_color(format, grey);
        break;
    case Look::Part:
        format_set_font_color(format, grey);
        format_set_indent(format, 3);
        break;
    case Look::Section:
        format_set_bg_color(format, band);
        break;
    case Look::NumberHeading:
    case Look::Heading:
        format_set_bold(format);
        format_set_font_color(format, LXW_COLOR_WHITE);
        format_set_bg_color(format, ink);
        format_set_text_wrap(format);
        break;
    case Look::Total:
        format_set_bg_color(format, tint);
        format_set_top(format, LXW_BORDER_THIN);
        format_set_top_color(format, grey);
        break;
    case Look::Input:
        format_set_font_color(format, inputInk);
        [[fallthrough]];
    case Look::Default:
        format_set_bg_color(format, inputPaper);
        format_set_border(format, LXW_BORDER_THIN);
        format_set_border_color(format, band);
        break;
    case Look::Fixed:
        format_set_font_color(format, fixedInk);
        break;
    case Look::Plain:
        break;
    }
}

double lettersIn(const std::string& utf8)
{
    // A character of three bytes or more is often twice as wide.
    double count = 0;
    for (const char letter : utf8)
        if (const auto byte = static_cast<unsigned char>(letter); byte < 0x80 || byte >= 0xC0)
            count += byte >= 0xE3 ? 2 : 1;
    return count;
}

} // namespace

void setFont(lxw_format* format)
{
    format_set_font_name(format, "Arial");
    format_set_font_size(format, 10);
}

void applyStyle(lxw_format* format, Style style, const std::string& currency)
{
    setFont(format);
    format_set_num_format(format, patternOf(style.digits, currency).c_str());
    const bool isNumber = style.digits != Digits::Text || style.look == Look::NumberHeading;
    format_set_align(format, isNumber ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    format_set_indent(format, isNumber ? 0 : 1);
    dress(format, style.look);
}

double widthOf(const Cell& cell, const std::string& currency)
{
    const Look look = cell.style.look;
    if (cell.kind <= Cell::Kind::Blank || (look >= Look::Title && look <= Look::Section))
        return 0;
    const double letters = lettersIn(cell.content.words);
    if (letters > 12 && (look == Look::Heading || look == Look::NumberHeading))
        return letters * 0.55 + 4;
    if (letters > 0)
        return letters * 0.9 + 4;
    const Digits digits = cell.style.digits;
    const double whole = std::floor(std::log10(std::max(1.0, std::abs(cell.content.value)))) + 1;
    const double sign = digits == Digits::Money || digits == Digits::Price ? lettersIn(currency) + 2 : 0;
    const bool fraction = digits != Digits::Whole && digits != Digits::Money && digits != Digits::Age;
    return whole * 1.25 + sign + (fraction ? 8 : 3);
}

double linesOf(const Cell& cell, double width)
{
    const Look look = cell.style.look;
    const bool isHeading = look == Look::Heading || look == Look::NumberHeading;
    if (!isHeading && look != Look::Remark)
        return 1;
    return std::ceil(lettersIn(cell.content.words) * (isHeading ? 1 : 0.9) / std::max(width - 1, 1.0));
}

} // namespace rackatlas::workbook
