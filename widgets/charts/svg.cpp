// QSvgGenerator of Qt 6.4 ignores clipping, names one font without a fallback and lets through what XML forbids, so the
// SVG is written here.

#include "widgets/charts/svg.h"

#include "widgets/theme/theme.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSet>

#include <cmath>

namespace rackatlas {
namespace {

constexpr int cssDpi = 96;

QByteArray escaped(const QString& words)
{
    std::u32string allowed = words.toStdU32String();
    for (char32_t& letter : allowed)
        if (letter < U' ' || (letter >= 0xd800 && letter <= 0xdfff) || letter == 0xfffe || letter == 0xffff)
            letter = U' ';
    return QString::fromStdU32String(allowed).toHtmlEscaped().toUtf8();
}

QByteArray number(double value)
{
    return QByteArray::number(std::isfinite(value) ? std::round(100 * value) / 100 + 0.0 : 0.0, 'g', 12);
}

QByteArray attribute(const QByteArray& name, const QByteArray& value)
{
    return ' ' + name + "=\"" + value + '"';
}

QByteArray dataOf(const QPainterPath& path)
{
    QByteArray data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        // In the order of QPainterPath::ElementType.
        data += std::string_view("MLC ")[element.type] + number(element.x) + ' ' + number(element.y);
        if (element.isMoveTo())
            start = element;
        else if (QPointF(element) == start &&
                 (index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo()))
            data += 'Z';
    }
    return data;
}

class SvgEngine : public QPaintEngine {
public:
    // QPainter turns gradients and patterns into images.
    explicit SvgEngine(QSizeF size)
        : QPaintEngine(PrimitiveTransform | PixmapTransform | AlphaBlend | PainterPaths | Antialiasing |
                       ConstantOpacity),
          m_page({}, size)
    {
    }

    const QByteArray& body() const { return m_body; }

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override
    {
        clipTo({});
        return true;
    }

    void updateState(const QPaintEngineState& changed) override
    {
        m_clipChanged = m_clipChanged || (changed.state() & (DirtyClipPath | DirtyClipRegion | DirtyClipEnabled));
    }

    void drawPath(const QPainterPath& path) override { addPath(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode)
            path.closeSubpath();
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        addPath(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override
    {
        drawImage(target, pixmap.toImage(), source, Qt::AutoColor);
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        QBuffer png;
        image.copy(source.toAlignedRect()).save(&png, "PNG");
        add("<image" + placeOf(target.topLeft()) + attribute("width", number(target.width())) +
            attribute("height", number(target.height())) + attribute("preserveAspectRatio", "none") +
            (state->opacity() < 1 ? attribute("opacity", number(state->opacity())) : QByteArray()) +
            attribute("xlink:href", "data:image/png;base64," + png.data().toBase64()) + "/>");
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        const QString words = item.text();
        if (words.isEmpty()) {
            QPaintEngine::drawTextItem(at, item);
            return;
        }
        const QFont font = item.font();
        const double size = font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * cssDpi / 72;
        add("<text" + placeOf(at) + attribute("font-size", number(size)) +
            attribute("font-weight", number(font.weight())) +
            (font.italic() ? attribute("font-style", "italic") : QByteArray()) + ink("fill", state->pen().color()) +
            attribute("textLength", number(item.width())) + attribute("lengthAdjust", "spacingAndGlyphs") +
            attribute("xml:space", "preserve") + '>' + escaped(words) + "</text>");
    }

private:
    QByteArray ink(const QByteArray& use, const QColor& colour) const
    {
        const double opacity = colour.alphaF() * state->opacity();
        return attribute(use, colour.name().toLatin1()) +
               (opacity < 1 ? attribute(use + "-opacity", number(opacity)) : QByteArray());
    }

    QByteArray placeOf(QPointF point) const
    {
        const QTransform matrix = state->transform();
        const QPointF at = matrix.map(point);
        if (matrix.type() <= QTransform::TxTranslate)
            return attribute("x", number(at.x())) + attribute("y", number(at.y()));
        QByteArray terms;
        for (const double term : {matrix.m11(), matrix.m12(), matrix.m21(), matrix.m22()})
            terms += QByteArray::number(term, 'g', 6) + ' ';
        return attribute("transform", "matrix(" + terms + number(at.x()) + ' ' + number(at.y()) + ')');
    }

    QByteArray strokeOf(const QPen& pen, double width) const
    {
        QByteArray stroke = ink("stroke", pen.color()) + attribute("stroke-width", number(width));
        if (pen.capStyle() != Qt::FlatCap)
            stroke += attribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            stroke += attribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QByteArrayList dashes;
        for (const double dash : pen.dashPattern())
            dashes << number(dash * width);
        return dashes.isEmpty() ? stroke : stroke + attribute("stroke-dasharray", dashes.join(' '));
    }

    /// In the page's coordinates, since a map's own may be too small for a reader's precision.
    void addPath(const QPainterPath& own, const QBrush& brush)
    {
        const QPainterPath path = state->transform().map(own);
        const QPen pen = state->pen();
        const double scale = pen.isCosmetic() ? 1 : std::sqrt(std::abs(state->transform().determinant()));
        const double width = pen.widthF() > 0 ? pen.widthF() * scale : 1;
        const bool fills = brush.style() != Qt::NoBrush && brush.color().alpha() > 0;
        const bool strokes = pen.style() != Qt::NoPen && pen.color().alpha() > 0;
        if (path.isEmpty() || (!fills && !strokes) ||
            !path.controlPointRect().adjusted(-width, -width, width, width).intersects(m_page))
            return;
        add("<path" + attribute("d", dataOf(path)) + (fills ? ink("fill", brush.color()) : attribute("fill", "none")) +
            (own.fillRule() == Qt::WindingFill ? attribute("fill-rule", "nonzero") : QByteArray()) +
            (strokes ? strokeOf(pen, width) : QByteArray()) + "/>");
    }

    void add(const QByteArray& element)
    {
        if (std::exchange(m_clipChanged, false)) {
            const bool clips = painter()->hasClipping();
            clipTo(clips ? "M0 0" + dataOf(painter()->worldTransform().map(painter()->clipPath())) : QByteArray());
        }
        m_body += element + '\n';
    }

    /// A clip is named after its shape, so that those of several pictures in one page do not get mixed up.
    void clipTo(const QByteArray& data)
    {
        if (data == m_clip)
            return;
        if (!std::exchange(m_clip, data).isEmpty())
            m_body += "</g>\n";
        if (data.isEmpty())
            return;
        const QByteArray id = "clip" + QCryptographicHash::hash(data, QCryptographicHash::Sha1).toHex().left(12);
        if (!m_clips.contains(id))
            m_body += "<defs><clipPath" + attribute("id", id) + "><path" + attribute("d", data) +
                      attribute("clip-rule", "evenodd") + "/></clipPath></defs>\n";
        m_clips.insert(id);
        m_body += "<g" + attribute("clip-path", "url(#" + id + ')') + ">\n";
    }

    QRectF m_page;
    QByteArray m_body;
    bool m_clipChanged = false;
    QByteArray m_clip;
    QSet<QByteArray> m_clips;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(SvgEngine& engine, QSizeF size) : m_engine(engine), m_size(size) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth:
            return static_cast<int>(std::ceil(m_size.width()));
        case PdmHeight:
            return static_cast<int>(std::ceil(m_size.height()));
        case PdmWidthMM:
            return qRound(m_size.width() * 25.4 / cssDpi);
        case PdmHeightMM:
            return qRound(m_size.height() * 25.4 / cssDpi);
        case PdmDepth:
            return 32;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return cssDpi;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    SvgEngine& m_engine;
    QSizeF m_size;
};

} // namespace

QByteArray svgOf(QSizeF size, const QString& title, const std::function<void(QPainter&)>& paint)
{
    SvgEngine engine(size);
    SvgDevice device(engine, size);
    QPainter painter(&device);
    paint(painter);
    painter.end();
    const QByteArray width = number(size.width());
    const QByteArray height = number(size.height());
    const QByteArray fonts =
        '\'' + escaped(fontFor(TextStyle::Body).family()) + "', Inter, 'Segoe UI', Helvetica, Arial, sans-serif";
    return "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") +
           attribute("xmlns:xlink", "http://www.w3.org/1999/xlink") + attribute("width", width) +
           attribute("height", height) + attribute("viewBox", "0 0 " + width + ' ' + height) +
           attribute("role", "img") + attribute("font-family", fonts) + attribute("fill-rule", "evenodd") +
           ">\n<title>" + escaped(title) + "</title>\n" + engine.body() + "</svg>\n";
}

} // namespace rackatlas
