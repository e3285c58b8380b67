#include "widgets/help/manual_page.h"

#include "widgets/theme/style.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QTimer>

namespace rackatlas {
namespace {

constexpr int widestPicture = 760;

void restyleBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const int level = format.headingLevel();
    const bool isPlain = !cursor.currentTable() && !format.hasProperty(QTextFormat::BlockCodeLanguage);
    format.setTopMargin(level > 1 ? 22 : 0);
    format.setBottomMargin(isPlain ? 8 : 0);
    format.setNonBreakableLines(false);
    cursor.setBlockFormat(format);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat letters = range.format;
        if (level > 0) {
            letters.clearProperty(QTextFormat::FontSizeAdjustment);
            letters.setFont(fontFor(level == 1 ? TextStyle::Figure : TextStyle::Heading));
        } else if (letters.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            letters.setProperty(QTextFormat::FontPixelSize, fontFor(TextStyle::Small).pixelSize());
        }
        if (letters.fontWeight() > QFont::DemiBold) // the boldest that is bundled
            letters.setFontWeight(QFont::DemiBold);
        if (letters.isAnchor())
            letters.setForeground(currentTheme().accent);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(letters);
    }
}

void restyleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(currentTheme().border);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    table.setFormat(format);
}

} // namespace

QUrl manualAddress(const QString& page)
{
    return {"qrc:/manual/" + page};
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression marks(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(' ', '-');
}

ManualPage::ManualPage()
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
}

/// Some links lead to the sources, which are not bundled.
void ManualPage::follow(const QUrl& link)
{
    const QUrl whole = source().resolved(link);
    if (whole.scheme().startsWith("http"))
        QDesktopServices::openUrl(whole);
    else if (whole.path().endsWith(".md") && QFile::exists(':' + whole.path()))
        setSource(whole);
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(name, type);
    restyle();
    // A window that has just been shown has yet to get its width.
    QTimer::singleShot(0, this, [this, anchor = name.fragment()] { goToHeading(anchor); });
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    QImage picture(':' + source().resolved(name).path());
    if (picture.width() <= widestPicture)
        return picture;
    picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualPage::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        restyle();
}

void ManualPage::restyle()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(spacing::page);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        restyleBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            restyleTable(*table);
    edit.endEditBlock();
}

void ManualPage::goToHeading(const QString& anchor)
{
    for (QTextBlock block = document()->begin(); !anchor.isEmpty() && block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            document()->documentLayout()->blockBoundingRect(document()->lastBlock()); // so that the bar has its range
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) -
                                          spacing::large);
            return;
        }
    }
}

void ManualPage::mark(const QString& words)
{
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(words); !found.isNull(); found = document()->find(words, found)) {
        ExtraSelection& place = marks.emplace_back(ExtraSelection{found});
        place.format.setBackground(withAlpha(currentTheme().caution, 0.3));
    }
    setExtraSelections(marks);
    if (marks.isEmpty())
        return;
    QTextCursor first = marks.front().cursor;
    first.clearSelection();
    setTextCursor(first);
}

} // namespace rackatlas
