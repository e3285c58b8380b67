#include "widgets/help/manual.h"

#include "widgets/help/manual_page.h"
#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>
#include <QTreeWidget>

namespace rackatlas {
namespace {

QString textOf(const QString& page)
{
    QFile file(':' + manualAddress(page).path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString pageOf(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).toString();
}

} // namespace

Manual::Manual(QWidget* window)
    : QDialog(window, Qt::Window), m_words(new QLineEdit), m_contents(new QTreeWidget), m_page(new ManualPage)
{
    setWindowTitle(tr("RackAtlas manual"));
    resize(1140, 650);
    m_words->setObjectName("manual:words");
    m_words->setPlaceholderText(tr("Search the manual"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_contents->setObjectName("manual:contents");
    m_contents->setAccessibleName(tr("Pages"));
    m_contents->setHeaderHidden(true);
    m_contents->setRootIsDecorated(false);
    m_contents->setUniformRowHeights(true);
    m_contents->setFixedWidth(270);
    setRole(m_contents, "list");
    m_page->setAccessibleName(windowTitle());
    auto* back = new QToolButton;
    back->setIcon(themedIcon("arrow-left"));
    back->setText(tr("Back"));
    back->setToolTip(back->text());
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    addContents();

    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addWidget(m_words);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(spacing::medium, spacing::medium, 0, spacing::medium);
    side->addLayout(top);
    side->addWidget(m_contents);
    auto* both = new QHBoxLayout(this);
    both->setContentsMargins({});
    both->addLayout(side);
    both->addWidget(m_page, 1);

    connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::sourceChanged, this, &Manual::showPlace);
    connect(m_words, &QLineEdit::textChanged, this, &Manual::search);
    connect(m_contents, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item)
            return;
        m_page->setSource(manualAddress(pageOf(*item)));
        m_page->mark(m_words->text().trimmed());
    });
}

void Manual::addContents()
{
    static const QRegularExpression link(R"((?<!!)\[([^\]]+)\]\((docs/[^)#]+\.md)\))");
    const QString listed = textOf("README.md").section("## Documentation", 1);
    for (const QRegularExpressionMatch& match : link.globalMatch(listed)) {
        const QString page = match.captured(2);
        auto* item = new QTreeWidgetItem(m_contents, {textOf(page).section('\n', 0, 0).mid(2)});
        item->setData(0, Qt::UserRole, page);
        item->setSizeHint(0, {0, 24});
    }
}

void Manual::openAt(const QString& page)
{
    show();
    raise();
    activateWindow();
    m_words->clear();
    m_words->setFocus();
    m_page->setSource(manualAddress(page));
}

void Manual::search()
{
    const QString words = m_words->text().simplified();
    QTreeWidgetItem* best = nullptr;
    qsizetype most = 0;
    for (int index = 0; index < m_contents->topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = m_contents->topLevelItem(index);
        const qsizetype count =
            words.isEmpty() ? 0 : textOf(pageOf(*item)).simplified().count(words, Qt::CaseInsensitive);
        item->setHidden(!words.isEmpty() && count == 0);
        if (count > most)
            std::tie(best, most) = std::pair(item, count);
    }
    if (best)
        m_contents->setCurrentItem(best);
    setRole(m_words, words.isEmpty() || best ? "" : "violation");
    m_page->mark(words);
}

void Manual::showPlace(const QUrl& address)
{
    const QSignalBlocker quiet(m_contents);
    for (int index = 0; index < m_contents->topLevelItemCount(); ++index)
        if (QTreeWidgetItem* item = m_contents->topLevelItem(index);
            manualAddress(pageOf(*item)).path() == address.path())
            m_contents->setCurrentItem(item);
}

} // namespace rackatlas
