#include "widgets/hardware/hardware_page.h"

#include "widgets/hardware/data_sheet.h"
#include "widgets/hardware/elevation_view.h"
#include "widgets/hardware/entry_actions.h"
#include "widgets/hardware/rack_totals.h"
#include "widgets/hardware/server_list.h"
#include "widgets/pages/table_export.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace rackatlas {
namespace {

constexpr int shelfWidth = 208;

/// It shows while its action can be taken.
QPushButton* buttonFor(QAction* action, QWidget* parent)
{
    auto* button = new QPushButton(action->iconText(), parent);
    button->setObjectName(action->objectName());
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    button->setVisible(action->isEnabled());
    setRole(button, "small");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

double racksOf(const Plan& plan, const std::string& rackType)
{
    double racks = 0;
    for (const Shared<Site>& site : plan.sites)
        for (const Shared<Hall>& hall : site->halls)
            for (const Shared<Row>& row : hall->rows)
                for (const Run& run : row->runs)
                    racks += run.rackType == rackType ? run.count : 0;
    return racks;
}

} // namespace

HardwarePage::HardwarePage(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_actions(new EntryActions(workspace, this)),
      m_heading(new ElidedLabel({}, TextStyle::Heading)),
      m_subtitle(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_refusal(wrappedLabel({}, TextStyle::Small, "violation")),
      m_servers(new ServerList),
      m_elevation(new ElevationView(workspace)),
      m_totals(new RackTotals),
      m_sheet(new DataSheet),
      m_shelf(makeShelf()),
      m_systemNote(makeSystemNote()),
      m_rack(makeRack())
{
    setObjectName("hardware");
    setAccessibleName(tr("Hardware"));
    m_refusal->setObjectName("hardware:refusal");
    m_refusal->setContentsMargins(spacing::large, 0, spacing::large, spacing::medium);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_refusal);
    layout->addWidget(ruleLine());
    layout->addWidget(m_rack, 1);
    layout->addWidget(m_sheet, 1);

    offerExport(*m_sheet, workspace, [this] { return PlainTable{m_heading->text(), m_sheet->lines()}; });
    offerExport(*m_totals, workspace, [this] { return PlainTable{m_heading->text(), m_totals->lines()}; });
    connect(m_servers, &ServerList::chosen, m_elevation, &ElevationView::add);
    connect(m_servers, &ServerList::removalRequested, m_elevation, &ElevationView::removeMarked);
    connect(m_servers, &ServerList::pickedUp, m_elevation, &ElevationView::pickUp);
    connect(m_servers, &ServerList::carried, m_elevation, &ElevationView::carryTo);
    connect(m_servers, &ServerList::released, m_elevation, &ElevationView::letGo);
    connect(m_totals, &RackTotals::explanationWanted, this, &HardwarePage::explain);
    connect(&workspace.document(), &Document::planChanged, this, &HardwarePage::refresh);
    connect(&workspace, &Workspace::entryChanged, this, &HardwarePage::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &HardwarePage::refresh);
    connect(&workspace, &Workspace::refused, this, &HardwarePage::showRefusal);
}

QHBoxLayout* HardwarePage::makeHeader()
{
    m_heading->setObjectName("hardware:heading");
    m_subtitle->setObjectName("hardware:subtitle");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_heading);
    words->addWidget(m_subtitle);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(spacing::large, 6, spacing::large, 6);
    header->setSpacing(6);
    header->addLayout(words, 1);
    header->addWidget(m_edit = buttonFor(m_actions->edit, this));
    for (QAction* action : {m_actions->restore, m_actions->remove, m_actions->duplicate})
        header->addWidget(buttonFor(action, this));

    auto* make = new QPushButton(tr("New…"), this);
    make->setObjectName("entry-new");
    make->setFocusPolicy(Qt::TabFocus);
    setRole(make, "small");
    connect(make, &QPushButton::clicked, this,
            [this, make] { m_actions->newMenu->popup(make->mapToGlobal(make->rect().bottomLeft())); });
    connect(m_actions->newMenu->menuAction(), &QAction::enabledChanged, make, &QWidget::setEnabled);
    header->addWidget(make);
    return header;
}

QWidget* HardwarePage::makeShelf()
{
    auto* filter = new QLineEdit;
    filter->setObjectName("servers:filter");
    filter->setPlaceholderText(tr("Find a server to drag in"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, m_servers, &ServerList::setFilter);
    connect(filter, &QLineEdit::returnPressed, this, [this] {
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        QCoreApplication::sendEvent(m_servers, &enter);
    });
    auto* shelf = new QWidget;
    shelf->setFixedWidth(shelfWidth);
    auto* layout = new QVBoxLayout(shelf);
    layout->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, 0);
    layout->setSpacing(6);
    layout->addWidget(filter);
    layout->addWidget(m_servers);
    return shelf;
}

QWidget* HardwarePage::makeSystemNote()
{
    auto* note = new QWidget;
    note->setObjectName("wholeSystem");
    note->setFixedWidth(shelfWidth);
    note->hide(); // it takes the shelf's place, and both together would set the window's least width
    auto* layout = new QVBoxLayout(note);
    layout->setContentsMargins(spacing::large, 14, spacing::large, spacing::large);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(tr("A whole system"), TextStyle::Strong));
    layout->addWidget(wrappedLabel(tr("It is rated as one rack, with all that is in it, as an NVL72 is sold. So it has "
                                      "figures of its own, and no devices to move."),
                                   TextStyle::Small, "muted"));
    layout->addWidget(wrappedLabel(tr("To build a rack from servers, start a cabinet."), TextStyle::Small, "muted"));
    auto* start = new QPushButton(tr("New cabinet"));
    start->setObjectName("newCabinet");
    start->setFocusPolicy(Qt::TabFocus);
    connect(start, &QPushButton::clicked, m_actions->newMenu->actions().front(), &QAction::trigger);
    layout->addWidget(start);
    layout->addStretch();
    return note;
}

QWidget* HardwarePage::makeRack()
{
    const auto sideBySide = [](const QList<QWidget*>& parts, const QWidget* stretching) {
        auto* whole = new QWidget;
        auto* layout = new QHBoxLayout(whole);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (QWidget* part : parts)
            layout->addWidget(part, part == stretching ? 1 : 0);
        return whole;
    };
    // The explanation floats over this part, and leaves the totals in sight.
    QWidget* left = sideBySide({m_shelf, m_systemNote, ruleLine(Qt::Vertical), m_elevation}, m_elevation);
    m_explanation = ExplanationPanel::ownedBy(left, m_workspace, "explanation");
    return sideBySide({left, ruleLine(Qt::Vertical), m_totals}, left);
}

void HardwarePage::explain(std::size_t total)
{
    std::vector<Reported> figures = m_totals->figures();
    std::swap(figures.front(), figures.at(total));
    m_explanation->explainGiven(m_heading->text(), std::move(figures));
}

QString HardwarePage::hint() const
{
    if (m_shelf->isVisible())
        return tr("Drag servers in, up, down and out · Double-click or Enter adds · ↑ ↓ choose · Shift+↑ ↓ move · "
                  "Delete removes");
    return tr("Choose an entry in the catalogue · Duplicate starts one of your own from it");
}

QString HardwarePage::subtitleOf(const Crumb& entry) const
{
    const Document& document = m_workspace.document();
    const Catalog& builtIn = document.library().catalog;
    const QString noun = translated(entry.schema->noun);
    QStringList parts{capitalised(noun)};
    if (!entryAt(builtIn, m_workspace.entry()).object)
        parts << tr("Your own");
    else
        parts << (isChanged(document.plan(), m_workspace.entry(), builtIn)
                      ? tr("Built in, but this plan's copy differs")
                      : tr("Built in"));
    if (const double racks = entry.as<RackType>() ? racksOf(document.plan(), entry.name()) : 0; racks > 0)
        parts << (racks == 1 ? tr("1 rack is drawn") : tr("%1 racks are drawn").arg(shown(countOf(racks))));
    return parts.join(" · ");
}

void HardwarePage::refresh()
{
    if (!isVisible())
        return;
    const Document& document = m_workspace.document();
    const Catalog& builtIn = document.library().catalog;
    const Catalog offered = offeredCatalog(document.plan(), builtIn);
    const Crumb entry = entryAt(offered, m_workspace.entry());
    if (!entry.object) // the workspace is about to choose another
        return;
    showRefusal({});
    m_heading->setText(qt(titleOfEntry(entry)));
    m_subtitle->setText(subtitleOf(entry));
    const Crumb held = entryAt(document.committed().catalog, m_workspace.entry());
    m_edit->setVisible(m_actions->edit->isEnabled() && (!held.object || !m_workspace.isSelected(held.id())));

    const auto* type = entry.as<RackType>();
    const bool drawn = type && type->role == RackRole::Compute;
    m_rack->setVisible(drawn);
    m_sheet->setVisible(!drawn);
    if (!drawn) {
        m_sheet->display(entry, offered);
        return;
    }
    m_shelf->setVisible(isCabinet(*type));
    m_systemNote->setVisible(!isCabinet(*type));
    m_servers->display(offered, builtIn);
    m_elevation->display(type->listing.id, offered);
    m_totals->display(type->listing.id, offered, offeredCatalog(document.committed(), builtIn));
    m_explanation->offerFields(held.object != nullptr);
    m_explanation->updateGiven(m_heading->text(), m_totals->figures());
}

void HardwarePage::showRefusal(const QString& message)
{
    m_refusal->setText(message);
    m_refusal->setVisible(!message.isEmpty());
}

void HardwarePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace rackatlas
