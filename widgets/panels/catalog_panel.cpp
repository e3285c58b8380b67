#include "widgets/panels/catalog_panel.h"

#include "core/model/rack_spec.h"
#include "widgets/hardware/entry_words.h"
#include "widgets/panels/catalog_card.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include <QTimer>
#include <QVBoxLayout>

#include <utility>

namespace rackatlas {
namespace {

struct Shelf {
    std::string_view list;
    const char* title;
};

constexpr Shelf ownRacks{catalog_key::rackTypes, TR("Your rack types")};
constexpr Shelf liquidRacks{catalog_key::rackTypes, TR("Liquid-cooled racks")};
constexpr Shelf airRacks{catalog_key::rackTypes, TR("Air-cooled racks")};
constexpr std::array shelves{ownRacks,
                             liquidRacks,
                             airRacks,
                             Shelf{catalog_key::servers, TR("Servers")},
                             Shelf{catalog_key::accelerators, TR("Accelerators")},
                             Shelf{catalog_key::switches, TR("Switches")},
                             Shelf{catalog_key::storageServers, TR("Storage servers")},
                             Shelf{catalog_key::cdus, TR("CDUs")},
                             Shelf{catalog_key::airHandlers, TR("Air handlers")}};

/// A built-in rack type stays in its group whatever the plan makes of it. Those that only reserve floor have none.
bool belongs(const Crumb& entry, const Shelf& shelf, const Catalog& builtIn)
{
    const auto* type = entry.as<RackType>();
    if (!type)
        return true;
    const RackType* original = findEntry(builtIn.rackTypes, type->listing.id);
    if (!original)
        return shelf.title == ownRacks.title;
    return original->role == RackRole::Compute &&
           shelf.title == (specOf(*original, builtIn).liquidShare > 0 ? liquidRacks : airRacks).title;
}

std::vector<CatalogItem> itemsOf(const Catalog& offered, const Catalog& builtIn)
{
    std::vector<CatalogItem> items;
    for (const Shelf& shelf : shelves) {
        for (const Crumb& entry : entriesInOrder(shelf.list, offered, builtIn)) {
            if (!belongs(entry, shelf, builtIn))
                continue;
            const QString name = qt(titleOfEntry(entry));
            items.push_back({{shelf.list, entry.name()},
                             shelf.title,
                             name,
                             factsOf(entry, offered),
                             qt(std::get<std::string>(entry.schema->field("source")->get(entry.object))),
                             name + ' ' + qt(entry.name()) + ' ' + translated(shelf.title)});
        }
    }
    return items;
}

} // namespace

CatalogPanel::CatalogPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_filter(new QLineEdit),
      m_note(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_area(scrollWithin(this, new QWidget)),
      m_unfolded{ownRacks.title, liquidRacks.title}
{
    setObjectName("catalog");
    setAccessibleName(tr("Catalogue"));
    m_filter->setObjectName("catalog:filter");
    m_filter->setPlaceholderText(tr("Find hardware"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_note->setObjectName("catalog:note");
    m_note->setContentsMargins(spacing::medium, 0, 0, 0);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, 0);
    top->setSpacing(6);
    top->addWidget(m_filter);
    top->addWidget(m_note);
    qobject_cast<QVBoxLayout*>(layout())->insertLayout(0, top);
    layout()->setSpacing(spacing::small);

    connect(m_filter, &QLineEdit::textChanged, this, &CatalogPanel::applyFilter);
    connect(&workspace.document(), &Document::planChanged, this, &CatalogPanel::showCatalog);
    connect(&workspace, &Workspace::entryChanged, this, &CatalogPanel::revealChosen);
}

void CatalogPanel::showCatalog()
{
    const Document& document = m_workspace.document();
    if (!isVisible() || (m_shown == document.committed().catalog && m_currency == uiLanguage().currency))
        return;
    m_currency = uiLanguage().currency;
    m_shown = document.committed().catalog;
    const Catalog& builtIn = document.library().catalog;
    const std::vector<CatalogItem> items = itemsOf(offeredCatalog(document.committed(), builtIn), builtIn);
    const auto isCardOf = [](const CatalogItem& item, const CatalogCard* card) { return item.key == card->item().key; };
    if (!std::ranges::equal(items, m_cards, isCardOf))
        rebuild(items);
    for (std::size_t index = 0; index < items.size(); ++index)
        if (m_cards[index]->item() != items[index])
            m_cards[index]->display(items[index]);
    markChosen();
    applyFilter();
}

void CatalogPanel::rebuild(const std::vector<CatalogItem>& items)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(spacing::medium, 0, spacing::medium, spacing::medium);
    layout->setSpacing(spacing::small);
    m_cards.clear();
    m_groups.clear();
    for (const CatalogItem& item : items) {
        if (m_groups.empty() || m_groups.back().title != item.group)
            layout->addWidget(m_groups.emplace_back(Group{item.group, makeHeading(item.group), {}}).heading);
        layout->addWidget(m_groups.back().cards.emplace_back(m_cards.emplace_back(makeCard(item))));
    }
    layout->addStretch();
    m_area->takeWidget()->deleteLater();
    m_area->setWidget(content);
    content->setAutoFillBackground(false);

    // New widgets join the end of the window's tab order.
    QWidget* previous = m_filter;
    for (QWidget* next : content->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly))
        setTabOrder(std::exchange(previous, next), next);
}

QAbstractButton* CatalogPanel::makeHeading(const char* group)
{
    auto* heading = new QPushButton;
    heading->setObjectName(QString("group:") + group);
    heading->setFont(fontFor(TextStyle::Strong));
    heading->setIconSize({14, 14});
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(heading, "section");
    connect(heading, &QPushButton::clicked, this, [this, group] {
        if (!m_unfolded.insert(group).second)
            m_unfolded.erase(group);
        applyFilter();
    });
    return heading;
}

CatalogCard* CatalogPanel::makeCard(const CatalogItem& item)
{
    auto* card = new CatalogCard(item);
    const auto choose = [this, key = item.key] { m_workspace.chooseEntry(key); };
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(card, &CatalogCard::clicked, this, [this, choose, key = item.key] {
        choose();
        // Nothing else would show an entry that the plan lacks, unless it is a rack type for the Row tool.
        if (key.list != catalog_key::rackTypes && !entryAt(m_workspace.document().committed().catalog, key).object)
            emit m_workspace.hardwareRequested();
    });
    connect(card, &CatalogCard::openRequested, this, [this, choose] {
        choose();
        emit m_workspace.hardwareRequested();
    });
    connect(card, &QWidget::customContextMenuRequested, this, [this, card, choose](QPoint point) {
        choose();
        emit menuRequested(card->mapToGlobal(point));
    });
    return card;
}

/// A filter looks into folded groups too.
void CatalogPanel::applyFilter()
{
    const QString filter = m_filter->text().trimmed();
    bool any = false;
    for (const Group& group : m_groups) {
        const bool open = !filter.isEmpty() || m_unfolded.contains(group.title);
        int found = 0;
        for (CatalogCard* card : group.cards) {
            const bool wanted = matches(card->item().words, filter);
            found += wanted ? 1 : 0;
            card->setVisible(wanted && open);
        }
        group.heading->setText(withoutMnemonic(tr("%1 (%2)").arg(translated(group.title), shown(countOf(found)))));
        showFold(*group.heading, open);
        group.heading->setVisible(found > 0);
        any |= found > 0;
    }
    m_note->setText(any ? tr("Drag a rack type onto a hall.") : tr("Nothing matches."));
}

void CatalogPanel::markChosen()
{
    for (CatalogCard* card : m_cards)
        card->setChecked(card->item().key == m_workspace.entry());
}

void CatalogPanel::revealChosen()
{
    showCatalog();
    markChosen();
    const auto chosen = std::ranges::find_if(m_cards, &CatalogCard::isChecked);
    if (chosen == m_cards.end())
        return;
    CatalogCard* card = *chosen;
    if (!matches(card->item().words, m_filter->text()))
        m_filter->clear();
    m_unfolded.insert(card->item().group);
    applyFilter();
    QTimer::singleShot(0, card, [this, card] { m_area->ensureWidgetVisible(card, 0, 0); }); // once it has a place
}

void CatalogPanel::showEvent(QShowEvent* /*event*/)
{
    revealChosen();
}

void CatalogPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().panel);
}

} // namespace rackatlas
