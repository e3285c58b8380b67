#include "widgets/report/pdf_links.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace rackatlas {
namespace {

constexpr qsizetype xrefEntryLength = 20;

/// Zero if there is none.
int numberAfter(const char* key, const QByteArray& bytes)
{
    return QRegularExpression(key + QString(R"(\s+(\d+))")).match(QString::fromLatin1(bytes)).captured(1).toInt();
}

QByteArray reference(int object)
{
    return QByteArray::number(object) + " 0 R";
}

/// The objects of a file with one table of cross-references.
struct WrittenPdf {
    explicit WrittenPdf(const QByteArray& file)
        : bytes(file), trailer(file.mid(file.lastIndexOf("trailer"))), xref(numberAfter("startxref", trailer))
    {
    }

    /// From its "<<" or "[" on; empty if there is none.
    QByteArray object(int number) const
    {
        const qsizetype entries = bytes.indexOf('\n', xref + qsizetype{5}) + 1;
        const qsizetype start = bytes.mid(entries + number * xrefEntryLength, 10).toLongLong();
        const QByteArray head = QByteArray::number(number) + " 0 obj";
        if (bytes.mid(start, head.size()) != head)
            return {};
        return bytes.mid(start + head.size(), bytes.indexOf("endobj", start) - start - head.size()).trimmed();
    }

    std::vector<int> pages(const QByteArray& catalog) const
    {
        static const QRegularExpression kid(R"((\d+) 0 R)");
        std::vector<int> all;
        for (const auto& match : kid.globalMatch(QString::fromLatin1(object(numberAfter("/Pages", catalog)))))
            all.push_back(match.captured(1).toInt());
        return all;
    }

    const QByteArray& bytes;
    QByteArray trailer;
    int xref;
};

QByteArray stringOf(const QString& words)
{
    QByteArray hex = "<FEFF";
    for (const QChar unit : words)
        hex += QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    return hex + '>';
}

QByteArray destinationOf(const PdfBookmark& bookmark, const std::vector<int>& pages)
{
    return " /Dest [" + reference(pages.at(bookmark.page)) + " /XYZ null " +
           QByteArray::number(bookmark.height, 'f', 1) + " null]";
}

/// The outline's root has the number `root`, and its items those that follow.
void addOutline(std::map<int, QByteArray>& objects, int root, const std::vector<PdfBookmark>& bookmarks,
                const std::vector<int>& pages)
{
    std::map<int, std::vector<int>> children;
    int number = root;
    objects[root] = "<< /Type /Outlines";
    for (const PdfBookmark& bookmark : bookmarks) {
        const int parent = bookmark.nested ? children[root].back() : root;
        objects[++number] =
            "<< /Title " + stringOf(bookmark.title) + " /Parent " + reference(parent) + destinationOf(bookmark, pages);
        std::vector<int>& siblings = children[parent];
        if (!siblings.empty()) {
            objects[number] += " /Prev " + reference(siblings.back());
            objects[siblings.back()] += " /Next " + reference(number);
        }
        siblings.push_back(number);
    }
    for (const auto& [parent, items] : children) // a negative count starts it folded
        objects[parent] += " /First " + reference(items.front()) + " /Last " + reference(items.back()) + " /Count " +
                           (parent == root ? "" : "-") + QByteArray::number(std::ssize(items));
    for (int item = root; item <= number; ++item)
        objects[item] += " >>";
}

/// Gives the array of the annotations, which get the next free numbers.
QByteArray addLinks(std::map<int, QByteArray>& objects, const std::vector<PdfBookmark>& bookmarks,
                    const std::vector<int>& pages)
{
    QByteArray all = "[";
    for (const PdfBookmark& bookmark : bookmarks) {
        if (bookmark.link.isEmpty())
            continue;
        QByteArray corners;
        for (const double at :
             {bookmark.link.left(), bookmark.link.top(), bookmark.link.right(), bookmark.link.bottom()})
            corners += QByteArray::number(at, 'f', 1) + ' ';
        const int number = objects.rbegin()->first + 1;
        objects[number] = "<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [" + corners + ']' +
                          destinationOf(bookmark, pages) + " >>";
        all += reference(number) + ' ';
    }
    return all + ']';
}

} // namespace

QByteArray withBookmarks(const QByteArray& pdf, const std::vector<PdfBookmark>& bookmarks, std::size_t contentsPage)
{
    const WrittenPdf written(pdf);
    const int root = numberAfter("/Root", written.trailer);
    const int size = numberAfter("/Size", written.trailer);
    const QByteArray catalog = written.object(root);
    const std::vector<int> pages = written.pages(catalog);
    if (bookmarks.empty() || !catalog.startsWith("<<") || pages.size() <= std::max(contentsPage, bookmarks.back().page))
        return pdf;
    const int annotations = numberAfter("/Annots", written.object(pages[contentsPage]));
    if (annotations == 0 || size == 0)
        return pdf;

    std::map<int, QByteArray> objects;
    objects[root] = "<< /Outlines " + reference(size) + catalog.mid(2);
    addOutline(objects, size, bookmarks, pages);
    objects[annotations] = addLinks(objects, bookmarks, pages);

    QByteArray file = pdf + '\n';
    QByteArray xref = "xref\n0 1\n0000000000 65535 f \n";
    for (const auto& [number, object] : objects) {
        xref += QByteArray::number(number) + " 1\n" + QByteArray::number(file.size()).rightJustified(10, '0') +
                " 00000 n \n";
        file += QByteArray::number(number) + " 0 obj\n" + object + "\nendobj\n";
    }
    return file + xref + "trailer\n<< /Size " + QByteArray::number(objects.rbegin()->first + 1) + " /Root " +
           reference(root) + " /Info " + reference(numberAfter("/Info", written.trailer)) + " /Prev " +
           QByteArray::number(written.xref) + " >>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

} // namespace rackatlas
