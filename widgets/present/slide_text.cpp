#include "widgets/present/slide_text.h"

#include "widgets/charts/lettering.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace rackatlas {
namespace {

constexpr double leading = 1.25;

struct Setting {
    QFont font;
    QStringList lines;

    double pitch() const { return leading * font.pixelSize(); }
    double widthOf(const QString& line) const { return QFontMetricsF(font).horizontalAdvance(line); }

    QSizeF size() const
    {
        double width = 0;
        for (const QString& line : lines)
            width = std::max(width, widthOf(line));
        return {width, pitch() * static_cast<double>(lines.size())};
    }
};

Setting settingOf(const QString& words, Type type, QSizeF room)
{
    for (;; --type.size) {
        const int most = std::max(1, static_cast<int>(room.height() / (leading * type.size)));
        const bool isLast = type.size <= type.least;
        Setting setting{type.font()};
        for (const QString& paragraph : words.split('\n', Qt::SkipEmptyParts)) {
            const int left = most + (isLast ? 0 : 1) - static_cast<int>(setting.lines.size());
            if (left > 0)
                setting.lines << wrapped(paragraph, setting.font, room.width(), left);
            else if (!setting.lines.back().endsWith("…"))
                setting.lines.back() = wrapped(setting.lines.back() + " …", setting.font, room.width(), 1).front();
        }
        if (setting.lines.size() <= most)
            return setting;
    }
}

} // namespace

QFont Type::font() const
{
    QFont font = fontFor(strong ? TextStyle::Strong : TextStyle::Body);
    font.setPixelSize(size);
    return font;
}

QSizeF sizeOf(const QString& words, Type type, QSizeF room)
{
    return settingOf(words, type, room).size();
}

QSizeF write(QPainter& painter, const QRectF& box, const QString& words, Type type, const QColor& colour,
             Qt::Alignment side)
{
    const Setting setting = settingOf(words, type, box.size());
    painter.setFont(setting.font);
    painter.setPen(colour);
    double baseline = box.top() + setting.font.pixelSize();
    for (const QString& line : setting.lines) {
        const double indent = side.testFlag(Qt::AlignRight) ? box.width() - setting.widthOf(line) : 0;
        painter.drawText(QPointF(box.left() + indent, baseline), line);
        baseline += setting.pitch();
    }
    return setting.size();
}

} // namespace rackatlas
