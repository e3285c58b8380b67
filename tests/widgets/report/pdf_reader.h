#pragma once

// Reads a PDF back with pdftotext, from poppler-utils.

#include <QProcess>
#include <QStringList>

namespace rackatlas::test {

inline QString readBack(const QByteArray& pdf, const QString& mode)
{
    QProcess reader;
    reader.start("pdftotext", {mode, "-enc", "UTF-8", "-", "-"});
    reader.write(pdf);
    reader.closeWriteChannel();
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput());
}

/// Each in the order in which it was written, with single spaces between words and lines.
inline QStringList pagesOf(const QByteArray& pdf)
{
    QStringList pages = readBack(pdf, "-raw").split('\f', Qt::SkipEmptyParts);
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

} // namespace rackatlas::test
