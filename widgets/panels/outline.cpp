#include "widgets/panels/outline.h"

#include "widgets/panels/finding_actions.h"
#include "widgets/panels/lines.h"
#include "widgets/panels/outline_model.h"
#include "widgets/panels/parts.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

#include <utility>

namespace rackatlas {

class Outline::View : public Lines<QTreeView> {
public:
    View(Workspace& workspace, OutlineModel& model) : m_workspace(workspace), m_model(model)
    {
        setModel(&model);
        setUniformRowHeights(true);
        setSelectionMode(ExtendedSelection);
    }

    /// Repaints the lines in sight whose words have changed.
    void refresh()
    {
        std::size_t place = 0;
        for (QModelIndex index = indexAt({0, 0}); index.isValid() && visualRect(index).top() < viewport()->height();
             index = indexBelow(index)) {
            const QString words = index.data().toString() + '\n' + index.data(OutlineModel::figureRole).toString() +
                                  index.data(OutlineModel::errorRole).toString() + QString::number(index.internalId()) +
                                  meaningOf(m_model.markOf(index)) + index.data(OutlineModel::unservedRole).toString() +
                                  index.data(OutlineModel::candidateRole).toString();
            m_inSight.resize(std::max(m_inSight.size(), place + 1));
            if (std::exchange(m_inSight[place++], words) != words)
                update(index);
        }
    }

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const bool heading = !index.parent().isValid();
        const bool selected = selectionModel()->isSelected(index);
        const QRect plate = option.rect.adjusted(spacing::medium, 0, -spacing::medium, -1);
        const QColor ring = showsFocus(*this) && index == currentIndex() ? theme.accent : QColor(Qt::transparent);
        const QColor idle = withAlpha(theme.muted, !heading && isHovered(option.rect) ? 0.1 : 0);
        drawPlate(*painter, plate, selected ? theme.accentSoft : idle, ring);

        QRect line = plate.adjusted(0, 0, -spacing::medium, 0);
        line.setLeft(textLeft(index));
        if (!heading && m_model.hasChildren(index))
            drawChevron(*painter, {line.left() - 11, line.center().y()}, isExpanded(index));
        const QString figure = index.data(OutlineModel::figureRole).toString();
        const int taken = drawLine(*painter, line, figure, fontFor(TextStyle::Small), theme.muted, Qt::AlignRight);
        const bool faulty = index.data(OutlineModel::errorRole).toBool();
        const bool unserved = index.data(OutlineModel::unservedRole).toBool();
        const bool candidate = index.data(OutlineModel::candidateRole).toBool();
        const ChangeMark mark = m_model.markOf(index);
        const int markRoom = mark == ChangeMark::None ? 0 : changeMarkSize + spacing::small;
        line.setRight(line.right() - taken - markRoom - (faulty || unserved || candidate ? 18 : 6));

        const QString name = index.data().toString();
        if (heading) {
            const int width = drawLine(*painter, line, name, fontFor(TextStyle::Caption), theme.muted);
            if (!isExpanded(index) || isHovered(option.rect))
                drawChevron(*painter, {line.left() + width + 10, line.center().y()}, isExpanded(index));
            return;
        }
        const QFont font = fontFor(selected ? TextStyle::Strong : TextStyle::Body);
        // Names such as those of two links between the same sites differ only at the end.
        const QString fitting = QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, line.width());
        const int end = line.left() + drawLine(*painter, line, fitting, font, selected ? theme.accent : theme.text);
        drawChangeMark(*painter, {end + 5 + changeMarkSize / 2, line.center().y() + 1}, mark);
        const QPointF after(end + markRoom + 9, line.center().y() + 1);
        if (faulty) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.violation);
            painter->drawEllipse(after, 3.5, 3.5);
        } else if (unserved) {
            drawSeverity(*painter, after, Severity::Warning);
        } else if (candidate) {
            painter->setPen(QPen(theme.muted, 1.2, Qt::DotLine));
            painter->setBrush(Qt::NoBrush);
            painter->drawEllipse(after, 4.5, 4.5);
        }
    }

    void enter(const QModelIndex& index) override { emit m_workspace.revealRequested(m_model.idOf(index)); }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (!foldAt(event->pos()))
            Lines::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!m_folding)
            Lines::mouseMoveEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (!std::exchange(m_folding, false))
            Lines::mouseReleaseEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        if (const QModelIndex index = indexAt(event->pos()); !foldAt(event->pos()) && index.isValid())
            enter(index);
    }

private:
    /// Demand, hubs, links and jobs never unfold, so their long names take the room of the chevron.
    int textLeft(const QModelIndex& index) const
    {
        return spacing::large + (m_model.isFlat(index) ? 0 : 14 * depthOf(index));
    }

    bool foldAt(const QPoint& point)
    {
        const QModelIndex index = indexAt(point);
        m_folding =
            index.isValid() && m_model.hasChildren(index) && (!index.parent().isValid() || point.x() < textLeft(index));
        if (m_folding)
            setExpanded(index, !isExpanded(index));
        return m_folding;
    }

    Workspace& m_workspace;
    OutlineModel& m_model;
    std::vector<QString> m_inSight;
    bool m_folding = false;
};

Outline::Outline(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new OutlineModel(this)),
      m_view(new View(workspace, *m_model)),
      m_empty(plainLabel(tr("No sites yet.\n\nChoose the Site tool, or press S, and click on the map to add one."),
                         TextStyle::Body, "muted"))
{
    setObjectName("outline");
    m_view->setObjectName("outline:tree");
    m_view->setAccessibleName(tr("Outline"));
    m_empty->setObjectName("outline:empty");
    m_empty->setWordWrap(true);
    m_empty->setAlignment(Qt::AlignTop);
    m_empty->setContentsMargins(spacing::large, spacing::medium, spacing::large, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::small, 0, 0);
    layout->addWidget(m_view);
    layout->addWidget(m_empty);

    const Document& document = workspace.document();
    connect(&document, &Document::replaced, this, [this] {
        m_unfolded.clear();
        m_foldedHeadings.clear();
        m_model->setPlan({});
    });
    connect(&document, &Document::planChanged, this, &Outline::showPlan);
    connect(&document, &Document::resultsChanged, this, [this] {
        m_model->setResults(m_workspace.document().results());
        m_view->refresh();
    });
    connect(&workspace, &Workspace::selectionChanged, this, &Outline::revealSelection);
    connect(m_model, &OutlineModel::modelReset, this, [this] { m_wasReset = true; });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex& index) { noteFolding(index, true); });
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& index) { noteFolding(index, false); });
    m_model->setResults(document.results());
    showPlan();
}

void Outline::showPlan()
{
    const Plan& plan = m_workspace.document().plan();
    const int scrolled = m_view->verticalScrollBar()->value();
    m_model->setPlan(plan);
    if (!m_workspace.document().isPreviewing())
        m_model->setMarks(changeMarksOf(m_workspace.document()));
    const bool any = m_model->rowCount({}) > 0;
    m_view->setVisible(any);
    m_empty->setVisible(!any);
    if (std::exchange(m_wasReset, false))
        restoreView(scrolled);
    m_view->refresh();
}

void Outline::noteFolding(const QModelIndex& index, bool open)
{
    if (!index.parent().isValid())
        m_foldedHeadings[index.data().toString()] = !open;
    else if (open)
        m_unfolded.insert(m_model->idOf(index));
    else
        m_unfolded.erase(m_model->idOf(index));
}

void Outline::restoreView(int scrolled)
{
    for (const ObjectId id : std::vector(m_unfolded.begin(), m_unfolded.end()))
        m_view->expand(m_model->indexOf(id));
    for (int heading = 0; heading < m_model->rowCount({}); ++heading)
        if (const QModelIndex index = m_model->index(heading, 0, {}); !m_foldedHeadings.value(index.data().toString()))
            m_view->expand(index);
    showSelection();
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
}

void Outline::showSelection()
{
    const QScopedValueRollback guard(m_syncing, true);
    const QItemSelection selection = m_model->selectionOf(m_workspace.selection());
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selection.isEmpty())
        return;
    m_view->setAutoScroll(false);
    m_view->selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    m_view->setAutoScroll(true);
}

void Outline::revealSelection()
{
    if (m_syncing)
        return;
    showSelection();
    if (m_workspace.selection().empty())
        return;
    const QModelIndex first = m_model->indexOf(m_workspace.selection().front());
    for (QModelIndex above = first.parent(); above.isValid(); above = above.parent())
        m_view->expand(above);
    m_view->scrollTo(first);
}

void Outline::takeSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback guard(m_syncing, true);
    std::vector<ObjectId> ids;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
        ids.push_back(m_model->idOf(index));
    m_workspace.select(ids);
    const Trail trail = ids.size() == 1 ? locate(m_workspace.document().plan(), ids.front()) : Trail();
    if (const Hall* hall = trail.within<Hall>())
        m_workspace.setScope(hall->uid);
    else if (const Site* site = trail.within<Site>())
        m_workspace.setScope(site->uid);
}

void Outline::contextMenuEvent(QContextMenuEvent* event)
{
    const QRect line = m_view->visualRect(m_view->currentIndex());
    const bool atLine = event->reason() == QContextMenuEvent::Keyboard && m_view->viewport()->rect().intersects(line);
    emit menuRequested(atLine ? m_view->viewport()->mapToGlobal(line.center()) : event->globalPos());
}

void Outline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().panel);
}

} // namespace rackatlas
