#include "widgets/panels/findings_list.h"

#include "widgets/charts/lettering.h"
#include "widgets/document/workspace.h"
#include "widgets/panels/findings_model.h"
#include "widgets/panels/lines.h"
#include "widgets/panels/parts.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

constexpr int titleLeft = 36;
constexpr int linePadding = 4;

class FindingsList : public Lines<QTreeView> {
public:
    FindingsList(Workspace& workspace, FindingsModel& model, std::function<bool()> isUnderCanvas)
        : m_workspace(workspace), m_model(model), m_isUnderCanvas(std::move(isUnderCanvas))
    {
        setModel(&model);
        setItemDelegate(new Heights(*this));
        setSelectionMode(NoSelection);
        setMouseTracking(true);
        connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { enter(index); });
        connect(&model, &QAbstractItemModel::layoutChanged, this, [this] {
            arrange();
            viewport()->update();
        });
    }

    /// Fits the column of names to the findings, and each line to its message.
    void arrange()
    {
        // A name takes a search of the plan, so a long list is measured by its top.
        int widest = 0;
        for (int row = 0; row < std::min(m_model.rowCount({}), 50); ++row)
            widest = std::max(widest, widthOf(m_model.titleAt(m_model.index(row)), fontFor(TextStyle::Strong)));
        m_titleWidth = std::min(widest, width() / 3);
        doItemsLayout();
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        Lines::resizeEvent(event);
        if (std::exchange(m_arrangedWidth, width()) != width())
            arrange();
    }

    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const QRect row = option.rect.adjusted(spacing::medium, 0, -spacing::medium, 0);
        drawPlate(*painter, row, withAlpha(theme.muted, isHovered(row) ? 0.08 : 0),
                  showsFocus(*this) && index == currentIndex() ? theme.accent : QColor(Qt::transparent));
        const QFont font = fontFor(TextStyle::Body);
        const QRect title(titleLeft, row.top() + linePadding, m_titleWidth, QFontMetrics(font).height());
        // The panel's lower edge never cuts through a line of text.
        const int linesInSight = (viewport()->height() - title.top()) / title.height();
        if (linesInSight < 1)
            return;
        const bool cut = title.top() + (linesInSight + 1) * title.height() <= row.bottom();
        const auto inSight = [&](const QString& words, const QRect& box) {
            return cut ? wrapped(words, font, box.width(), linesInSight).join('\n') : words;
        };
        drawSeverity(*painter, QPointF(row.left() + 14, QRectF(title).center().y()), m_model.findingAt(index).severity);
        drawLine(*painter, title, m_model.titleAt(index), fontFor(TextStyle::Strong), theme.text);
        painter->setFont(font);
        painter->setPen(theme.text);
        painter->drawText(messageBox(index).translated(0, title.top()), Qt::TextWordWrap | Qt::TextDontClip,
                          inSight(index.data().toString(), messageBox(index)));
        const QRect action = actionBox(index).translated(0, title.top());
        QFont link = font;
        link.setUnderline(isHovered(action));
        painter->setFont(link);
        painter->setPen(theme.accent);
        painter->drawText(action, actionFlags | Qt::TextDontClip, inSight(actionOf(m_model.findingAt(index)), action));
    }

    void scrollContentsBy(int dx, int dy) override
    {
        Lines::scrollContentsBy(dx, dy);
        viewport()->update();
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        viewport()->setCursor(actionAt(event->pos()).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        viewport()->update();
        Lines::mouseMoveEvent(event);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QModelIndex index = event->button() == Qt::LeftButton ? actionAt(event->pos()) : QModelIndex();
        m_pressed = {index.isValid() ? m_model.results() : nullptr, index.row()};
        if (!index.isValid())
            Lines::mousePressEvent(event);
    }

    /// The second click would land on the next finding's fix.
    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        if (!actionAt(event->pos()).isValid())
            Lines::mouseDoubleClickEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        const auto [results, row] = std::exchange(m_pressed, {});
        if (!results)
            Lines::mouseReleaseEvent(event);
        else if (const QModelIndex index = actionAt(event->pos()); index.row() == row && results == m_model.results())
            act(index);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter || !(event->modifiers() & Qt::ControlModifier))
            Lines::keyPressEvent(event);
        else if (currentIndex().isValid() && !event->isAutoRepeat())
            act(currentIndex());
    }

    void enter(const QModelIndex& index) override
    {
        const ObjectId id = m_model.findingAt(index).object;
        const Trail trail = locate(m_workspace.document().plan(), id);
        if (!trail)
            return;
        const bool reveals = m_isUnderCanvas() || !(trail.as<Job>() || trail.as<Offer>() || trail.as<Plan>());
        m_workspace.select({id});
        if (reveals)
            emit m_workspace.revealRequested(id);
    }

private:
    static constexpr int actionFlags = static_cast<int>(Qt::AlignRight) | Qt::TextWordWrap;

    class Heights : public QStyledItemDelegate {
    public:
        explicit Heights(FindingsList& view) : QStyledItemDelegate(&view), m_view(view) {}

        QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
        {
            const QFontMetrics metrics(fontFor(TextStyle::Body));
            const QRect words =
                metrics.boundingRect(m_view.messageBox(index), Qt::TextWordWrap, index.data().toString());
            return {1, std::max(words.height(), m_view.actionBox(index).height()) + 2 * linePadding};
        }

    private:
        const FindingsList& m_view;
    };

    /// It always leaves room for the scroll bar, whose coming would otherwise change the heights that called for it.
    int textRight() const { return width() - 22; }

    QRect messageBox(const QModelIndex& index) const
    {
        const int left = titleLeft + m_titleWidth + 12;
        const QRect action = actionBox(index);
        return {left, 0, std::max((action.isEmpty() ? textRight() : action.left() - spacing::large) - left, 100), 1};
    }

    QRect actionBox(const QModelIndex& index) const
    {
        const QString action = actionOf(m_model.findingAt(index));
        if (action.isEmpty())
            return {};
        const QSize size =
            QFontMetrics(fontFor(TextStyle::Body)).boundingRect({0, 0, width() / 4, 1}, actionFlags, action).size();
        return {textRight() - size.width() - 2, 0, size.width() + 2, size.height()};
    }

    QModelIndex actionAt(QPoint point) const
    {
        const QModelIndex index = indexAt(point);
        return index.isValid() && !actionBox(index).isEmpty() && point.x() >= actionBox(index).left() ? index
                                                                                                      : QModelIndex();
    }

    void act(const QModelIndex& index) { actOn(m_workspace, *m_model.results(), m_model.findingAt(index)); }

    Workspace& m_workspace;
    FindingsModel& m_model;
    std::function<bool()> m_isUnderCanvas;
    /// The findings and the line whose action the mouse went down on.
    std::pair<std::shared_ptr<const Results>, int> m_pressed;
    int m_titleWidth = 0;
    int m_arrangedWidth = 0;
};

} // namespace

QWidget* makeFindingsList(Workspace& workspace, FindingsModel& model, std::function<bool()> isUnderCanvas)
{
    return new FindingsList(workspace, model, std::move(isUnderCanvas));
}

} // namespace rackatlas
