#pragma once

// Reads a PDF back with pdftotext, from poppler-utils.

#include "tests/support/files.h"

#include <QProcess>
#include <QStringList>

#include <stdexcept>

namespace rackatlas::test {

/// The mode is one of its options, such as "-raw", or empty.
inline QString readBack(const QByteArray& pdf, const QString& mode)
{
    QProcess reader;
    reader.start("pdftotext", QProcess::splitCommand(mode + " -enc UTF-8 - -"));
    reader.write(pdf);
    reader.closeWriteChannel();
    if (!reader.waitForFinished())
        throw std::runtime_error("pdftotext, from poppler-utils: " + reader.errorString().toStdString());
    return QString::fromUtf8(reader.readAllStandardOutput());
}

/// All of a file, with single spaces between words and lines.
inline QString wordsOfPdf(const QString& path, const QString& mode = {})
{
    return readBack(QByteArray::fromStdString(contentsOf(path.toStdString())), mode).simplified();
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
