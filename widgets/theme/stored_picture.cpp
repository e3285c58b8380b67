#include "widgets/theme/stored_picture.h"

#include "core/database/files.h"
#include "core/model/text.h"

#include <QBuffer>
#include <QImageReader>

namespace rackatlas {
namespace {

constexpr int largestFileMb = 50;
constexpr int mostMegapixels = 30;

/// By the first bytes, so that no other decoder ever sees the file. Null for anything else.
const char* formatOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return "png";
    return bytes.startsWith("\xff\xd8\xff") ? "jpeg" : nullptr;
}

/// Throws InputError.
QImage decoded(QByteArray bytes, int longestSide)
{
    const char* format = formatOf(bytes);
    if (!format)
        throw InputError(text(TR("it is not a PNG or a JPEG picture")));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (static_cast<double>(size.width()) * size.height() > mostMegapixels * 1e6)
        throw InputError(text(TR("the picture has more than %1 million pixels"), std::to_string(mostMegapixels)));
    QImage image = size.isEmpty() ? QImage() : reader.read();
    if (image.isNull())
        throw InputError(text(TR("the picture is damaged")));
    if (std::max(size.width(), size.height()) <= longestSide)
        return image;
    const QSize smaller = image.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(smaller, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray base64Of(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format, std::string_view(format) == "jpeg" ? 92 : -1);
    return buffer.data().toBase64();
}

QByteArray bytesOf(const std::string& stored, PictureLimits limits)
{
    return stored.size() > limits.bytes ? QByteArray() : QByteArray::fromBase64(QByteArray::fromStdString(stored));
}

} // namespace

std::string storedPictureFrom(const std::string& path, PictureLimits limits)
{
    try {
        const QByteArray bytes = QByteArray::fromStdString(readFile(path, largestFileMb));
        QImage image = decoded(bytes, limits.longestSide);
        std::string stored = base64Of(image, formatOf(bytes)).toStdString();
        while (stored.size() > limits.bytes) {
            image = image.scaled(image.size() * 0.75, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            stored = base64Of(image, formatOf(bytes)).toStdString();
        }
        return stored;
    } catch (const InputError& error) {
        throw error.at(path);
    }
}

QImage pictureIn(const std::string& stored, PictureLimits limits)
{
    try {
        return stored.empty() ? QImage() : decoded(bytesOf(stored, limits), limits.longestSide);
    } catch (const InputError&) {
        return {};
    }
}

QByteArray pictureAddress(const std::string& stored, PictureLimits limits)
{
    const QImage image = pictureIn(stored, limits);
    if (image.isNull())
        return {};
    const char* format = formatOf(bytesOf(stored, limits));
    return QByteArray("data:image/") + format + ";base64," + base64Of(image, format);
}

} // namespace rackatlas
