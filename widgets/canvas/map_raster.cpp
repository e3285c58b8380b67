#include "widgets/canvas/map_raster.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rackatlas {
namespace {

constexpr int block = 16;
constexpr std::size_t blockBytes = block * sizeof(QRgb);
constexpr int whole = 256;

QRgb blended(QRgb under, QRgb over, int cover)
{
    const auto share = static_cast<unsigned>(cover);
    const auto mix = [&](QRgb mask) {
        return (((under & mask) * (whole - share) + (over & mask) * share) >> 8U) & mask;
    };
    return 0xff000000U | mix(0xff00ffU) | mix(0xff00U);
}

/// Blends a block of pixels byte by byte, in a form that compilers vectorise. Gives the cover at its end.
int blendBlock(QRgb* pixels, const std::int16_t* steps, int cover, QRgb colour)
{
    std::array<std::uint64_t, block> fourfold{};
    for (int i = 0; i < block; ++i) {
        cover += steps[i];
        fourfold[i] = static_cast<std::uint64_t>(std::min(std::max(cover, 0), whole)) * 0x0001'0001'0001'0001U;
    }
    std::array<QRgb, block> colours{};
    colours.fill(colour);
    const auto shares = std::bit_cast<std::array<std::uint16_t, blockBytes>>(fourfold);
    const auto over = std::bit_cast<std::array<std::uint8_t, blockBytes>>(colours);
    auto* under = reinterpret_cast<std::uint8_t*>(pixels);
    for (std::size_t i = 0; i < blockBytes; ++i) {
        const auto sum = static_cast<std::uint16_t>(under[i] * (whole - shares[i]) + over[i] * shares[i]);
        under[i] = static_cast<std::uint8_t>(sum >> 8U);
    }
    return cover;
}

/// The integral of clamp(t, 0, 1), which is how much of a pixel lies to the right of an edge t before its end.
double rampArea(double t)
{
    const double rise = std::min(std::max(t, 0.0), 1.0);
    return rise * (t - rise / 2);
}

/// The whole part of a value that is first brought between 0 and `most`.
int within(double value, int most)
{
    return static_cast<int>(std::min(std::max(value, 0.0), static_cast<double>(most)));
}

} // namespace

void MapRaster::start(QSizeF size, double ratio, const QColor& background)
{
    m_ratio = ratio;
    m_width = (static_cast<int>(std::ceil(size.width() * ratio)) + block - 1) / block * block;
    m_height = static_cast<int>(std::ceil(size.height() * ratio));
    if (m_image.size() != QSize(m_width, m_height)) {
        m_image = QImage(m_width, m_height, QImage::Format_RGB32);
        if (m_image.isNull())
            m_width = m_height = 0;
        m_coverSteps.assign(static_cast<std::size_t>(m_width) * m_height, 0);
        m_touched.assign(m_coverSteps.size() / block, 0);
    }
    m_image.setDevicePixelRatio(ratio);
    m_image.fill(background.rgb());
    m_pixels = reinterpret_cast<QRgb*>(m_image.bits());
}

void MapRaster::fill(const MapTrace& rings, const QColor& colour)
{
    addRings(rings, 1);
    paintCovered(0, colour.rgb());
}

void MapRaster::flood(const MapTrace& land, const MapTrace& lakes, const QColor& colour)
{
    addRings(land, -1);
    addRings(lakes, 1);
    paintCovered(whole, colour.rgb());
}

void MapRaster::stroke(const MapTrace& lines, const QColor& colour, double width)
{
    const QRgb rgb = colour.rgb();
    for (std::size_t i = 1; i < lines.size(); ++i)
        if (lines[i].kind == MapStep::Kind::Line)
            drawLine(QPointF(lines[i - 1].x, lines[i - 1].y) * m_ratio, QPointF(lines[i].x, lines[i].y) * m_ratio,
                     width * m_ratio, rgb);
}

void MapRaster::addRings(const MapTrace& rings, int sign)
{
    for (std::size_t i = 1; i < rings.size(); ++i)
        if (rings[i].kind != MapStep::Kind::Start)
            addEdge(QPointF(rings[i - 1].x, rings[i - 1].y) * m_ratio, QPointF(rings[i].x, rings[i].y) * m_ratio, sign);
}

void MapRaster::addEdge(QPointF from, QPointF to, int sign)
{
    // A clockwise ring rises on its left, where cover begins.
    if (from.y() > to.y())
        std::swap(from, to);
    else
        sign = -sign;
    int y = within(from.y() * whole, m_height * whole);
    const int bottom = within(to.y() * whole, m_height * whole);
    if (y == bottom)
        return;
    const double slope = (to.x() - from.x()) / (to.y() - from.y());
    const auto xAt = [&](int at) {
        return from.x() + slope * (std::clamp(static_cast<double>(at) / whole, from.y(), to.y()) - from.y());
    };
    double x = xAt(y);
    for (int row = y / whole; y < bottom; ++row) {
        const int nextY = std::min((row + 1) * whole, bottom);
        const double nextX = xAt(nextY);
        addToRow(row, std::min(x, nextX), std::max(x, nextX), sign * (nextY - y));
        x = nextX;
        y = nextY;
    }
}

void MapRaster::addToRow(int row, double left, double right, int height)
{
    const std::size_t rowStart = static_cast<std::size_t>(row) * m_width;
    const auto add = [&](int column, int cover) {
        std::int16_t& step = m_coverSteps[rowStart + column];
        step = static_cast<std::int16_t>(step + cover);
        m_touched[(rowStart + column) / block] = 1;
    };
    int column = within(left, m_width);
    int added = 0;
    if (left >= column && right <= column + 1 && column < m_width) {
        added = static_cast<int>((column + 1 - (left + right) / 2) * height);
        add(column++, added);
    } else {
        const double heightPerPixel = height / std::max(right - left, 1e-9);
        for (const int end = within(right + 1, m_width); column < end; ++column) {
            const auto cover =
                static_cast<int>((rampArea(column + 1 - left) - rampArea(column + 1 - right)) * heightPerPixel);
            add(column, cover - added);
            added = cover;
        }
    }
    if (column < m_width)
        add(column, height - added);
}

void MapRaster::paintCovered(int startingCover, QRgb colour)
{
    QRgb* pixels = m_pixels;
    std::int16_t* steps = m_coverSteps.data();
    std::uint8_t* touched = m_touched.data();
    const int blocks = m_width / block;
    for (int row = 0; row < m_height; ++row) {
        int cover = startingCover;
        for (int column = 0; column < blocks; ++column, pixels += block, steps += block, ++touched) {
            if (*touched == 0 && cover <= 0)
                continue;
            if (*touched == 0 && cover >= whole) {
                std::fill_n(pixels, block, colour);
                continue;
            }
            cover = blendBlock(pixels, steps, cover, colour);
            std::fill_n(steps, block, 0);
            *touched = 0;
        }
    }
}

/// Walks along the line's longer axis, and at each pixel's centre covers a run of pixels across it.
void MapRaster::drawLine(QPointF from, QPointF to, double width, QRgb colour)
{
    const bool steep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (steep) {
        from = from.transposed();
        to = to.transposed();
    }
    if (from.x() > to.x())
        std::swap(from, to);
    const int length = steep ? m_height : m_width;
    const int first = within(from.x() + 0.5, length);
    const int end = within(to.x() + 0.5, length);
    if (first == end)
        return;
    const int breadth = (steep ? m_width : m_height) * whole;
    const std::ptrdiff_t strideAlong = steep ? m_width : 1;
    const std::ptrdiff_t strideAcross = steep ? 1 : m_width;
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    const double half = width * std::sqrt(1 + slope * slope) / 2;
    const int run = std::min(static_cast<int>(2 * half) + 2, breadth / whole);
    QRgb* const pixels = m_pixels;
    for (int along = first; along < end; ++along) {
        const double middle = from.y() + slope * (along + 0.5 - from.x());
        const int high = within((middle + half) * whole, breadth);
        const int low = within((middle - half) * whole, breadth);
        const int start = std::min(low / whole, breadth / whole - run);
        for (int across = start; across < start + run; ++across) {
            const int cover = std::min((across + 1) * whole, high) - std::max(across * whole, low);
            QRgb& pixel = pixels[along * strideAlong + across * strideAcross];
            pixel = blended(pixel, colour, std::max(cover, 0));
        }
    }
}

} // namespace rackatlas
