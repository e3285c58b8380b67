#include "widgets/hardware/elevation_view.h"

#include "core/model/validation.h"
#include "widgets/canvas/strokes.h"
#include "widgets/hardware/entry_words.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace rackatlas {
namespace {

/// How far beside the cabinet a server still counts as in it.
constexpr double catchment = 44;
constexpr double leastDrag = 3;
constexpr std::size_t noServer = SIZE_MAX;

QString placeOf(const Mounted& item)
{
    const Amount first = countOf(std::floor(item.bottom) + 1);
    const Amount last = countOf(std::ceil(item.top()));
    if (item.server->rackUnits < 1)
        return shown(text(item.top() == last.si ? TR("Unit %1, upper half") : TR("Unit %1, lower half"), first));
    return shown(first == last ? text(TR("Unit %1"), first) : text(TR("Units %1–%2"), first, last));
}

QString nameOf(const Server& server)
{
    return qt(excerpt(server.listing.title()));
}

bool isOurs(const QKeyEvent& event)
{
    const int key = event.key();
    return key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Delete || key == Qt::Key_Backspace ||
           key == Qt::Key_Escape;
}

} // namespace

ElevationView::ElevationView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_rackType(builtIn().rackTypes.front()->listing.id), m_offered(builtIn())
{
    setObjectName("elevation");
    setAccessibleName(tr("Rack elevation"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumWidth(200);
    // An undo in the middle of a drag takes away the plan that the drag started from.
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &ElevationView::cancel);
    connect(&workspace.document(), &Document::scenarioChanged, this, &ElevationView::cancel);
    connect(&workspace, &Workspace::entryChanged, this, &ElevationView::cancel);
}

void ElevationView::display(const std::string& rackType, Catalog offered)
{
    if (std::exchange(m_rackType, rackType) != rackType)
        m_marked.reset();
    m_offered = std::move(offered);
    m_servers = elevationOf(type(), m_offered);
    if (!m_carry) // the scale holds still under a drag
        fit();
    mark(m_marked);
}

void ElevationView::fit()
{
    m_scale = ElevationScale(rect(), reachOf(type(), m_offered));
    update();
}

void ElevationView::mark(std::optional<std::size_t> index)
{
    m_marked = index && *index < m_servers.size() ? index : std::nullopt;
    setAccessibleDescription(m_marked ? nameOf(*m_servers[*m_marked].server) + " · " + placeOf(m_servers[*m_marked])
                                      : QString());
    update();
}

std::optional<std::size_t> ElevationView::serverAt(QPointF point) const
{
    for (std::size_t index = 0; index < m_servers.size(); ++index)
        if (m_scale.box(m_servers[index].bottom, m_servers[index].server->rackUnits).contains(point))
            return index;
    return std::nullopt;
}

void ElevationView::apply(const QString& description, const Change& change)
{
    std::optional<std::size_t> landed = m_marked;
    const bool done = m_workspace.edit(description, [&](const Plan& plan) {
        Mounting result = change(plan);
        landed = result.index;
        const RackType* held = findEntry(result.plan.catalog.rackTypes, m_rackType);
        return Edited{result.plan, held ? std::vector{held->uid} : std::vector<ObjectId>()};
    });
    fit();
    mark(done ? landed : std::nullopt);
}

void ElevationView::add(const std::string& server)
{
    apply(tr("Add %1").arg(nameOf(entry(m_offered.servers, server))),
          [&](const Plan& plan) { return mountServer(plan, m_rackType, server, std::nullopt, builtIn()); });
}

void ElevationView::removeMarked()
{
    if (!m_marked)
        return;
    const std::size_t index = *m_marked;
    const std::size_t next = index + 1 < m_servers.size() ? index : index - 1;
    apply(tr("Remove %1").arg(nameOf(*m_servers[index].server)),
          [&](const Plan& plan) { return Mounting{unmountServer(plan, m_rackType, index, builtIn()), next}; });
}

void ElevationView::nudgeMarked(bool up)
{
    if (m_marked)
        apply(tr("Move %1").arg(nameOf(*m_servers[*m_marked].server)),
              [&](const Plan& plan) { return nudgeServer(plan, m_rackType, *m_marked, up, builtIn()); });
}

void ElevationView::pickUp(const std::string& server)
{
    const Server* found = findEntry(m_offered.servers, server);
    if (!found || !isCabinet(type()))
        return;
    m_carry = Carry{.server = *found, .grip = found->rackUnits / 2};
    setFocus(); // for Esc
    mark({});
}

Mounting ElevationView::outcomeOf(const Carry& carry, const Plan& plan) const
{
    if (carry.from && carry.bottom)
        return moveServer(plan, m_rackType, *carry.from, *carry.bottom, builtIn());
    if (carry.bottom)
        return mountServer(plan, m_rackType, carry.server.listing.id, carry.bottom, builtIn());
    return {carry.from ? unmountServer(plan, m_rackType, *carry.from, builtIn()) : plan, noServer};
}

void ElevationView::carryTo(QPoint position)
{
    if (!m_carry)
        return;
    Carry& carry = *m_carry;
    carry.pointer = mapFromGlobal(position);
    std::optional<double> bottom;
    if (std::abs(carry.pointer.x() - m_scale.box(0, 1).center().x()) < m_scale.width / 2 + catchment)
        bottom = snappedUnit(m_scale.unitAt(carry.pointer.y()) - carry.grip, carry.server.rackUnits);
    update();
    if (std::exchange(carry.moved, true) && bottom == carry.bottom)
        return;
    carry.bottom = bottom;
    carry.refusal.clear();
    Document& document = m_workspace.document();
    try {
        Mounting result = outcomeOf(carry, document.committed());
        checkEdit(document.committed(), result.plan);
        document.preview(std::move(result.plan));
        mark(result.index);
    } catch (const InputError& error) {
        carry.refusal = sentence(error);
        document.cancelPreview();
        mark(carry.from);
    }
}

void ElevationView::letGo()
{
    if (!m_carry || !m_carry->moved || (!m_carry->from && !m_carry->bottom)) {
        cancel();
        return;
    }
    const Carry carry = *std::exchange(m_carry, std::nullopt);
    const QString moving = carry.bottom ? tr("Move %1") : tr("Remove %1");
    apply((carry.from ? moving : tr("Add %1")).arg(nameOf(carry.server)),
          [&](const Plan& plan) { return outcomeOf(carry, plan); });
}

void ElevationView::cancel()
{
    if (!m_carry)
        return;
    const std::optional<std::size_t> from = std::exchange(m_carry, std::nullopt)->from;
    m_workspace.document().cancelPreview();
    fit();
    mark(from);
}

QStringList ElevationView::tipOf(const Carry& carry) const
{
    if (!carry.refusal.isEmpty())
        return {nameOf(carry.server), tr("Not possible; let go to see why")};
    if (m_marked)
        return {nameOf(carry.server), placeOf(m_servers[*m_marked])};
    return {nameOf(carry.server), carry.from ? tr("Let go to take it out") : tr("Drop it in the cabinet")};
}

bool ElevationView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isOurs(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate ||
        event->type() == QEvent::DragLeave)
        cancel();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const std::optional<std::size_t> index = serverAt(help->pos())) {
        const Mounted& item = m_servers[*index];
        const QStringList lines{qt(item.server->listing.title()), factsOf({&Server::schema(), item.server}, m_offered),
                                placeOf(item)};
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    } else {
        QToolTip::hideText();
    }
    return true;
}

void ElevationView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    if (showsFocus(*this) && !m_marked && !m_carry)
        drawPlate(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent, theme.accent);
    paintElevation(painter, m_scale, type(), m_offered, m_marked, theme);
    if (m_carry && m_carry->moved)
        paintTip(painter, {std::max(0.0, m_carry->pointer.x()), m_carry->pointer.y()}, tipOf(*m_carry), rect(), theme);
}

void ElevationView::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_carry)
        fit();
}

void ElevationView::mousePressEvent(QMouseEvent* event)
{
    if (m_carry) {
        cancel();
        return;
    }
    mark(serverAt(event->position()));
    if (m_marked && event->button() == Qt::LeftButton)
        m_carry = Carry{.server = *m_servers[*m_marked].server,
                        .from = m_marked,
                        .grip = m_scale.unitAt(event->position().y()) - m_servers[*m_marked].bottom,
                        .pointer = event->position()};
}

void ElevationView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_carry && (m_carry->moved || (event->position() - m_carry->pointer).manhattanLength() >= leastDrag))
        carryTo(mapToGlobal(event->pos()));
    const Qt::CursorShape resting = serverAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    setCursor(m_carry ? Qt::ClosedHandCursor : resting);
}

void ElevationView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    letGo();
    unsetCursor();
}

void ElevationView::keyPressEvent(QKeyEvent* event)
{
    const bool up = event->key() == Qt::Key_Up;
    if (!isOurs(*event))
        QWidget::keyPressEvent(event);
    else if (m_carry)
        cancel();
    else if (event->key() == Qt::Key_Escape)
        mark({});
    else if (!up && event->key() != Qt::Key_Down)
        removeMarked();
    else if (event->modifiers() & Qt::ShiftModifier)
        nudgeMarked(up);
    else if (!m_marked)
        mark(up ? 0 : m_servers.size() - 1);
    else
        mark(up ? std::min(*m_marked + 1, m_servers.size() - 1) : std::max<std::size_t>(*m_marked, 1) - 1);
}

void ElevationView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_marked)
        return;
    const std::string server = m_servers[*m_marked].server->listing.id;
    QMenu menu(this);
    menu.addAction(themedIcon("server"), tr("&Open the server"), this,
                   [&] { m_workspace.chooseEntry({catalog_key::servers, server}); });
    menu.addAction(themedIcon("plus"), tr("&Add another"), this, [&] { add(server); });
    menu.addAction(themedIcon("trash-2"), tr("&Take it out"), this, &ElevationView::removeMarked);
    menu.exec(event->globalPos());
}

void ElevationView::dragEnterEvent(QDragEnterEvent* event)
{
    pickUp(event->mimeData()->data(mimeType).toStdString());
    event->setAccepted(m_carry.has_value());
}

void ElevationView::dragMoveEvent(QDragMoveEvent* event)
{
    carryTo(mapToGlobal(event->position().toPoint()));
    event->setAccepted(m_carry.has_value());
}

void ElevationView::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    letGo();
}

} // namespace rackatlas
