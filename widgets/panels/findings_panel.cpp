#include "widgets/panels/findings_panel.h"

#include "widgets/air/air_watch.h"
#include "widgets/charts/lettering.h"
#include "widgets/pages/table_export.h"
#include "widgets/panels/finding_actions.h"
#include "widgets/panels/lines.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace rackatlas {
namespace {

constexpr int titleLeft = 36;
constexpr int linePadding = 4;
constexpr int openHeight = 112;
constexpr int heightOfOne = 78;
constexpr int foldedHeight = 36;

PlainTable tableOf(const Results& results)
{
    // In the order of Severity.
    constexpr std::array severities{TR("Error"), TR("Unknown"), TR("Warning"), TR("Note")};
    PlainTable table{said(TR("Findings")), {{said(TR("Severity")), said(TR("Where")), said(TR("What was found"))}}};
    for (const Finding& finding : results.findings)
        table.lines.push_back({said(severities.at(static_cast<std::size_t>(finding.severity))),
                               qt(locate(results.plan, finding.object).title()), shown(finding.message)});
    return table;
}

/// The document's, with the findings of the air that is shown.
std::shared_ptr<const Results> withAirFindings(Workspace& workspace)
{
    const std::vector<Finding> ofAir = AirWatch::of(workspace).findings();
    if (ofAir.empty())
        return workspace.document().results();
    auto results = std::make_shared<Results>(*workspace.document().results());
    results->findings.insert(results->findings.begin(), ofAir.begin(), ofAir.end());
    std::ranges::stable_sort(results->findings, {}, &Finding::severity);
    return results;
}

struct SeverityWords {
    const char* name;
    const char* one;
    const char* many;
};

/// In the order of Severity.
constexpr std::array<SeverityWords, 4> severityWords{{{TR("Error"), TR("1 error"), TR("%1 errors")},
                                                      {TR("Unknown"), TR("1 unknown"), TR("%1 unknown")},
                                                      {TR("Warning"), TR("1 warning"), TR("%1 warnings")},
                                                      {TR("Note"), TR("1 note"), TR("%1 notes")}}};

} // namespace

/// A line's text is the finding's message.
class FindingsPanel::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setResults(const std::shared_ptr<const Results>& results)
    {
        const int before = rowCount({});
        const int after = static_cast<int>(results->findings.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_results = results;
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
    }

    const std::shared_ptr<const Results>& results() const { return m_results; }

    const Finding& findingAt(const QModelIndex& index) const
    {
        return m_results->findings[static_cast<std::size_t>(index.row())];
    }

    QString titleAt(const QModelIndex& index) const { return subjectOf(findingAt(index), m_results->plan); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !m_results ? 0 : static_cast<int>(m_results->findings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Finding& finding = findingAt(index);
        if (role == Qt::DisplayRole)
            return shown(finding.message);
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        QString words = translated(severityWords.at(static_cast<std::size_t>(finding.severity)).name) + " · " +
                        titleAt(index) + '\n' + shown(finding.message);
        if (const QString action = actionOf(finding); !action.isEmpty())
            words += '\n' + FindingsPanel::tr("%1 (Ctrl+Enter)").arg(action);
        return role == Qt::ToolTipRole ? plainToolTip(words) : words;
    }

private:
    std::shared_ptr<const Results> m_results;
};

class FindingsPanel::View : public Lines<QTreeView> {
public:
    View(const FindingsPanel& panel, Model& model) : m_panel(panel), m_workspace(panel.m_workspace), m_model(model)
    {
        setModel(&model);
        setItemDelegate(new Heights(*this));
        setSelectionMode(NoSelection);
        setMouseTracking(true);
        connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { enter(index); });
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
        const bool reveals = m_panel.m_underCanvas || !(trail.as<Job>() || trail.as<Offer>() || trail.as<Plan>());
        m_workspace.select({id});
        if (reveals)
            emit m_workspace.revealRequested(id);
    }

private:
    static constexpr int actionFlags = static_cast<int>(Qt::AlignRight) | Qt::TextWordWrap;

    class Heights : public QStyledItemDelegate {
    public:
        explicit Heights(View& view) : QStyledItemDelegate(&view), m_view(view) {}

        QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
        {
            const QFontMetrics metrics(fontFor(TextStyle::Body));
            const QRect words =
                metrics.boundingRect(m_view.messageBox(index), Qt::TextWordWrap, index.data().toString());
            return {1, std::max(words.height(), m_view.actionBox(index).height()) + 2 * linePadding};
        }

    private:
        const View& m_view;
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

    const FindingsPanel& m_panel;
    Workspace& m_workspace;
    Model& m_model;
    /// The findings and the line whose action the mouse went down on.
    std::pair<std::shared_ptr<const Results>, int> m_pressed;
    int m_titleWidth = 0;
    int m_arrangedWidth = 0;
};

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new Model(this)),
      m_view(new View(*this, *m_model)),
      m_summary(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_calm(new ElidedLabel({}, TextStyle::Body, "muted"))
{
    setObjectName("findings");
    m_view->setObjectName("findings:list");
    m_view->setAccessibleName(tr("Findings"));
    m_summary->setObjectName("findings:summary");
    m_calm->setObjectName("findings:none");
    m_calm->setFixedHeight(24);

    QLabel* title = plainLabel(tr("Findings"), TextStyle::Strong);
    title->setFixedHeight(24);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(spacing::large, 0, spacing::large, 0);
    heading->setSpacing(12);
    heading->addWidget(title);
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_calm, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 7, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_view, 1);
    layout->addStretch();

    offerExport(*this, workspace, [&workspace] { return tableOf(*withAirFindings(workspace)); });
    connect(&workspace.document(), &Document::resultsChanged, this, &FindingsPanel::refresh);
    connect(&AirWatch::of(workspace), &AirWatch::changed, this, &FindingsPanel::refresh);
    refresh();
}

void FindingsPanel::refresh()
{
    const std::shared_ptr<const Results> results = withAirFindings(m_workspace);
    m_model->setResults(results);
    m_view->arrange();
    m_view->viewport()->update();
    m_view->setVisible(!results->findings.empty());
    m_calm->setVisible(results->findings.empty());
    m_calm->setText(results->sites.empty() ? tr("Overloads, overlaps and missing inputs will be listed here.")
                                           : tr("Nothing is over a limit, overlaps or stands outside its hall."));
    m_summary->setText(summaryOf(results->findings));
    m_summary->setVisible(!results->findings.empty());
    fitHeight();
}

void FindingsPanel::setUnderCanvas(bool under)
{
    m_underCanvas = under;
    fitHeight();
}

void FindingsPanel::fitHeight()
{
    const int before = minimumHeight();
    if (!m_underCanvas && m_model->rowCount({}) == 0) {
        setFixedHeight(foldedHeight);
    } else {
        setMaximumHeight(QWIDGETSIZE_MAX);
        setMinimumHeight(m_underCanvas || m_model->rowCount({}) > 1 ? openHeight : heightOfOne);
    }
    if (minimumHeight() != before)
        emit foldChanged();
}

QString FindingsPanel::summaryOf(const std::vector<Finding>& findings) const
{
    QStringList parts;
    for (std::size_t level = 0; level < severityWords.size(); ++level) {
        const auto count = std::ranges::count(findings, static_cast<Severity>(level), &Finding::severity);
        const SeverityWords& words = severityWords.at(level);
        if (count > 0)
            parts << shown(text(count == 1 ? words.one : words.many, countOf(static_cast<double>(count))));
    }
    return parts.join(" · ");
}

void FindingsPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().surface);
}

} // namespace rackatlas
