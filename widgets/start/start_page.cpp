#include "widgets/start/start_page.h"

#include "widgets/panels/controls.h"
#include "widgets/start/example_card.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr int columnWidth = 260;
constexpr int cardsInRow = 3;

QVBoxLayout* columnIn(QWidget* widget, int gap)
{
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    return layout;
}

QLabel* paragraph(const QString& words)
{
    QLabel* label = plainLabel(words, TextStyle::Body, "muted");
    label->setWordWrap(true);
    return label;
}

} // namespace

StartPage::StartPage(const Library& library, QWidget* parent) : QScrollArea(parent), m_recent(new QWidget)
{
    setObjectName("startPage");
    auto* create = new QPushButton(tr("New plan"));
    auto* campus = new QPushButton(tr("New campus…"));
    auto* browse = new QPushButton(tr("Open…"));
    create->setObjectName("newPlan");
    campus->setObjectName("newCampus");
    setRole(create, "primary");
    for (QPushButton* button : {create, campus, browse}) {
        button->setMinimumHeight(36);
        button->setAutoDefault(true);
    }
    connect(create, &QPushButton::clicked, this, &StartPage::newRequested);
    connect(campus, &QPushButton::clicked, this, &StartPage::campusRequested);
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);
    columnIn(m_recent, 0);

    auto* left = new QWidget;
    left->setFixedWidth(columnWidth);
    QVBoxLayout* intro = columnIn(left, spacing::medium);
    intro->addWidget(plainLabel("RackAtlas", TextStyle::Title));
    intro->addWidget(paragraph(
        tr("Draw sites, halls, racks and links on one map. Power, cooling, cost and bandwidth follow as you draw.")));
    intro->addSpacing(spacing::large);
    intro->addWidget(create);
    intro->addWidget(campus);
    intro->addWidget(browse);
    intro->addSpacing(spacing::large);
    intro->addWidget(plainLabel(tr("RECENT"), TextStyle::Caption, "muted"));
    intro->addWidget(m_recent);
    intro->addStretch();

    auto* cards = new QGridLayout;
    cards->setSpacing(spacing::large);
    for (const Example& example : examples()) {
        auto* card = new ExampleCard(example, library);
        connect(card, &ExampleCard::clicked, this, [this, card] { emit openRequested(card->objectName()); });
        cards->addWidget(card, cards->count() / cardsInRow, cards->count() % cardsInRow);
    }
    auto* right = new QWidget;
    QVBoxLayout* gallery = columnIn(right, 12);
    gallery->addSpacing(12);
    gallery->addWidget(plainLabel(tr("EXAMPLES"), TextStyle::Caption, "muted"));
    gallery->addLayout(cards);
    gallery->addWidget(
        paragraph(tr("The examples are made up. In a new plan, three steps give a costed site: find a city, "
                     "click with the Site tool, and fill the site with racks.")));
    gallery->addStretch();

    auto* page = new QFrame;
    setRole(page, "panel");
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    grid->addWidget(left, 1, 1);
    grid->setColumnMinimumWidth(2, 48);
    grid->addWidget(right, 1, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(4, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(2, 3);
    setWidget(page);
    setWidgetResizable(true);
    setFocusProxy(create);
}

void StartPage::setRecentFiles(const QStringList& paths)
{
    for (QWidget* old : m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater(); // one of them may be in the middle of its click
    }
    if (paths.isEmpty())
        m_recent->layout()->addWidget(paragraph(tr("Plans that you save or open will be listed here.")));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        QPushButton* button = linkButton();
        button->setText(fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle, columnWidth - 8).replace('&', "&&"));
        button->setObjectName("recent:" + file.fileName());
        button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        button->setMinimumHeight(24);
        connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });
        m_recent->layout()->addWidget(button);
    }
}

} // namespace rackatlas
