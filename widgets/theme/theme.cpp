#include "widgets/theme/theme.h"

#include "widgets/theme/bundle.h"

#include <QDir>
#include <QFontDatabase>

#include <algorithm>

namespace rackatlas {
namespace {

const QString& bundledFamily()
{
    static const QString family = [] {
        linkBundle();
        QString first = QFont().family();
        for (const QFileInfo& file : QDir(":/fonts", "*.?tf").entryInfoList()) {
            const QStringList families =
                QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file.filePath()));
            if (file.baseName().endsWith("Regular") && !families.isEmpty())
                first = families.first();
        }
        return first;
    }();
    return family;
}

QFont sized(int pixels, QFont::Weight weight)
{
    QFont font(bundledFamily());
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

const Theme& lightTheme()
{
    static const Theme theme{
        .dark = false,
        .surface = 0xffffff,
        .panel = 0xf6f7f9,
        .border = 0xe1e5eb,
        .text = 0x1b2330,
        .muted = 0x626e82,
        .accent = 0x2563eb,
        .accentSoft = 0xe6eeff,
        .onAccent = 0xffffff,
        .violation = 0xd92d20,
        .caution = 0xb26a00,
        .bar = 0x7a90b8,
        .tip = 0x1b2330,
        .onTip = 0xffffff,
        .sea = 0xdce7f0,
        .land = 0xf9f9f6,
        .coast = 0xc3cfda,
        .countryBorder = 0xbfc4cd,
        .stateBorder = 0xdfe1e5,
        .urban = 0xeeede7,
        .road = 0xe4dfd2,
        .placeLabel = 0x727d8e,
        .site = 0x1f3a6e,
        .link = 0x6366d9,
        .ground = 0xeef0ea,
        .floor = 0xffffff,
        .floorGrid = 0xeef0f4,
        .wall = 0x475467,
        .hotAisle = 0xfdeee0,
        .plant = 0x2f9bb3,
        .ramp = {0xdcedf0, 0x6fb1cb, 0x24437c},
        .series = {0x24437c, 0x3d9bd1, 0x1b9e77, 0xe6a117, 0x9a6fc4, 0x8c5a2b, 0x9ccfe0, 0xd98cb3, 0x8a94a6},
    };
    return theme;
}

const Theme& darkTheme()
{
    static const Theme theme{
        .dark = true,
        .surface = 0x171c24,
        .panel = 0x12161d,
        .border = 0x2b3340,
        .text = 0xe7ebf1,
        .muted = 0x97a3b6,
        .accent = 0x6ea0ff,
        .accentSoft = 0x1e2c49,
        .onAccent = 0x0d1526,
        .violation = 0xff6b5e,
        .caution = 0xe8a93c,
        .bar = 0x6c84b0,
        .tip = 0xe7ebf1,
        .onTip = 0x12161d,
        .sea = 0x0e1620,
        .land = 0x1f252e,
        .coast = 0x344150,
        .countryBorder = 0x465061,
        .stateBorder = 0x2f3743,
        .urban = 0x282f3a,
        .road = 0x363d48,
        .placeLabel = 0x8793a5,
        .site = 0xa9c6ff,
        .link = 0x9396f5,
        .ground = 0x1b211f,
        .floor = 0x141920,
        .floorGrid = 0x1f2630,
        .wall = 0x8d9bb0,
        .hotAisle = 0x38291d,
        .plant = 0x4db8cf,
        .ramp = {0x233a48, 0x3f86a8, 0xa9c6ff},
        .series = {0x8fb0f0, 0x3d9bd1, 0x35b890, 0xe6b04a, 0xb08ad6, 0xb98554, 0xb5e0ee, 0xe3a3c4, 0x7d8899},
    };
    return theme;
}

QColor Theme::rampAt(double share) const
{
    const double position = 2 * std::clamp(share, 0.0, 1.0);
    return position < 1 ? mixed(ramp[0], ramp[1], position) : mixed(ramp[1], ramp[2], position - 1);
}

QFont fontFor(TextStyle style)
{
    switch (style) {
    case TextStyle::Caption:
        return sized(11, QFont::Medium);
    case TextStyle::Small:
        return sized(12, QFont::Normal);
    case TextStyle::Body:
        break;
    case TextStyle::Strong:
        return sized(13, QFont::DemiBold);
    case TextStyle::Heading:
        return sized(16, QFont::DemiBold);
    case TextStyle::Figure:
        return sized(22, QFont::DemiBold);
    case TextStyle::Title:
        return sized(28, QFont::DemiBold);
    }
    return sized(13, QFont::Normal);
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace rackatlas
