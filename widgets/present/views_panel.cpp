#include "widgets/present/views_panel.h"

#include "widgets/document/shown_month.h"
#include "widgets/panels/parts.h"
#include "widgets/present/deck_actions.h"
#include "widgets/present/pin_list.h"
#include "widgets/present/view_parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int detailRole = Qt::UserRole;

/// The slide's number, its title, and what it shows.
class ViewLine : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, 38};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const QRect box = option.rect.adjusted(spacing::medium, 0, -spacing::small, 0);
        painter->save();
        if (chosen)
            drawPlate(*painter, box, theme.accentSoft, showsFocus(*option.widget) ? theme.accent : Qt::transparent);
        drawLine(*painter, {box.left(), box.top() + 3, 22, 18}, QString::number(index.row() + 1),
                 fontFor(TextStyle::Caption), theme.muted, Qt::AlignRight);
        const QRect words(box.left() + 30, box.top() + 3, box.width() - 34, 18);
        drawLine(*painter, words, index.data().toString(), fontFor(TextStyle::Body),
                 chosen ? theme.accent : theme.text);
        drawLine(*painter, words.translated(0, 15), index.data(detailRole).toString(), fontFor(TextStyle::Caption),
                 theme.muted);
        painter->restore();
    }
};

QString detailOf(const View& view)
{
    QStringList parts{nameOf(view.page)};
    if (!view.scenario.empty())
        parts << qt(view.scenario);
    if (view.month)
        parts << monthName(*view.month);
    return parts.join(" · ");
}

} // namespace

ViewsPanel::ViewsPanel(Workspace& workspace, DeckActions& deck, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_deck(deck),
      m_usual(plainLabel(tr("This deck is made for the plan, and follows it until you edit it."), TextStyle::Small,
                         "muted")),
      m_list(new QListWidget)
{
    m_usual->setObjectName("usualDeck");
    m_usual->setWordWrap(true);
    m_usual->setContentsMargins(12, 0, spacing::medium, 0);
    setUpList();
    QLabel* heading = plainLabel(tr("Pinned inputs"), TextStyle::Strong);
    heading->setContentsMargins(12, spacing::small, 0, 0);
    auto* pins = new QWidget;
    scrollWithin(pins, new PinList(workspace));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, spacing::medium, 0, 0);
    column->setSpacing(spacing::small);
    column->addLayout(makeButtons());
    column->addWidget(m_usual);
    column->addWidget(m_list, 2);
    column->addWidget(heading);
    column->addWidget(pins, 1);

    const Document& document = workspace.document();
    const auto fitPins = [&document, pins] {
        pins->setMaximumHeight(8 + 58 * std::max(1, static_cast<int>(document.project().pins.size())));
    };
    connect(&document, &Document::projectChanged, this, fitPins);
    connect(&document, &Document::projectChanged, this, &ViewsPanel::refresh);
    connect(&document, &Document::resultsChanged, this, &ViewsPanel::refresh);
    connect(&deck, &DeckActions::currentChanged, this, &ViewsPanel::showCurrent);
}

QLayout* ViewsPanel::makeButtons()
{
    auto* save = new QPushButton(themedIcon("bookmark-plus"), tr("Save this view"));
    save->setObjectName("saveView");
    save->setFocusPolicy(Qt::TabFocus);
    connect(save, &QPushButton::clicked, m_deck.action("save"), &QAction::trigger);

    auto* more = new QToolButton;
    more->setIcon(themedIcon("plus"));
    more->setToolTip(tr("Add a title or a findings slide"));
    more->setAccessibleName(more->toolTip());
    more->setFocusPolicy(Qt::TabFocus);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions({m_deck.action("add_title"), m_deck.action("add_findings")});

    auto* tools = new QHBoxLayout;
    tools->addWidget(more);
    for (const char* name : {"edit", "update", "up", "down", "delete"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(m_deck.action(name));
        button->setObjectName(button->defaultAction()->objectName());
        button->setFocusPolicy(Qt::TabFocus);
        tools->addWidget(button);
    }
    auto* both = new QVBoxLayout;
    both->setContentsMargins(spacing::medium, 0, spacing::medium, 0);
    both->addWidget(save);
    both->addLayout(tools);
    return both;
}

void ViewsPanel::setUpList()
{
    m_list->setObjectName("views");
    m_list->setAccessibleName(tr("Views"));
    m_list->setItemDelegate(new ViewLine(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setStyleSheet("QListWidget { background: transparent; outline: none; }");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* name : {"edit", "update", "up", "down", "delete"})
        m_list->addAction(m_deck.action(name));
    m_list->installEventFilter(this);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_deck.setCurrent(row < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(row)));
    });
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { goTo(index.row()); });
    connect(m_list, &QListWidget::doubleClicked, m_deck.action("edit"), &QAction::trigger);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                const auto to = static_cast<std::size_t>(before > from ? before - 1 : before);
                QMetaObject::invokeMethod(
                    this, [this, from, to] { m_deck.move(static_cast<std::size_t>(from), to); }, Qt::QueuedConnection);
            });
}

void ViewsPanel::goTo(int row)
{
    m_deck.goTo(static_cast<std::size_t>(row));
    m_list->setFocus(); // the page has taken it
}

QAction* ViewsPanel::actionFor(const QKeyEvent& event) const
{
    const int key = event.key();
    if (event.modifiers().testFlag(Qt::AltModifier) && (key == Qt::Key_Up || key == Qt::Key_Down))
        return m_deck.action(key == Qt::Key_Up ? "up" : "down");
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        return m_deck.action("delete");
    return key == Qt::Key_F2 ? m_deck.action("edit") : nullptr;
}

/// In the list, Delete means the view and not what is selected on the map.
bool ViewsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    QAction* action = actionFor(press);
    if (!action && press.key() != Qt::Key_Return && press.key() != Qt::Key_Enter)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (action)
        action->trigger();
    else if (m_list->currentRow() >= 0)
        goTo(m_list->currentRow());
    return true;
}

void ViewsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ViewsPanel::refresh()
{
    const Document& document = m_workspace.document();
    const bool isUsual = document.project().views.empty();
    // The usual deck waits for the results, which it would otherwise work out on this thread.
    const bool waits = document.isPreviewing() || !document.isSettled() ||
                       (document.scenario().empty() && document.results()->plan != document.project().base);
    if (!isVisible() || (isUsual && waits))
        return;
    m_usual->setVisible(isUsual);
    const std::vector<View> views = m_deck.views();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(views))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(views); ++row) {
        const View& view = views[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(qt(view.title));
        item->setData(detailRole, detailOf(view));
        item->setToolTip(plainToolTip((qt(view.title) + "\n\n" + qt(view.notes).left(600)).trimmed()));
    }
    showCurrent();
}

void ViewsPanel::showCurrent()
{
    const QSignalBlocker quiet(m_list);
    const int row = m_deck.current() ? static_cast<int>(*m_deck.current()) : -1;
    if (row != m_list->currentRow())
        m_list->setCurrentRow(row);
    if (row < 0)
        m_list->clearSelection();
}

} // namespace rackatlas
