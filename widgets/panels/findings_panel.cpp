#include "widgets/panels/findings_panel.h"

#include "widgets/panels/lines.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStyledItemDelegate>

#include <utility>

namespace rackatlas {
namespace {

constexpr int titleLeft = 36;
constexpr int linePadding = 4;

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

/// A disc, a diamond, a triangle or a ring, so that colour is not all that tells them apart.
void drawSeverity(QPainter& painter, QPointF at, Severity severity)
{
    const Theme& theme = currentTheme();
    painter.setPen(Qt::NoPen);
    painter.setBrush(severity == Severity::Error ? theme.violation : theme.caution);
    if (severity == Severity::Error) {
        painter.drawEllipse(at, 4.5, 4.5);
    } else if (severity == Severity::Unknown) {
        painter.drawPolygon(QPolygonF({{0, -5.5}, {5.5, 0}, {0, 5.5}, {-5.5, 0}}).translated(at));
    } else if (severity == Severity::Warning) {
        painter.drawPolygon(QPolygonF({{0, -5}, {5.5, 4.5}, {-5.5, 4.5}}).translated(at));
    } else {
        painter.setPen(QPen(theme.muted, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 3.75, 3.75);
    }
}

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

    const Finding& findingAt(const QModelIndex& index) const
    {
        return m_results->findings[static_cast<std::size_t>(index.row())];
    }

    QString titleAt(const QModelIndex& index) const
    {
        const std::string title = locate(m_results->plan, findingAt(index).object).title();
        return title.empty() ? FindingsPanel::tr("Whole fleet") : qt(title);
    }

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
        const QString words = translated(severityWords.at(static_cast<std::size_t>(finding.severity)).name) + " · " +
                              titleAt(index) + '\n' + shown(finding.message);
        return role == Qt::ToolTipRole ? plainToolTip(words) : words;
    }

private:
    std::shared_ptr<const Results> m_results;
};

class FindingsPanel::View : public Lines<QTreeView> {
public:
    View(Workspace& workspace, Model& model) : m_workspace(workspace), m_model(model)
    {
        setModel(&model);
        setItemDelegate(new Heights(*this));
        setSelectionMode(NoSelection);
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
        drawSeverity(*painter, QPointF(row.left() + 14, QRectF(title).center().y()), m_model.findingAt(index).severity);
        drawLine(*painter, title, m_model.titleAt(index), fontFor(TextStyle::Strong), theme.text);
        painter->setFont(font);
        painter->setPen(theme.text);
        painter->drawText(messageBox().translated(0, title.top()), Qt::TextWordWrap | Qt::TextDontClip,
                          index.data().toString());
    }

    void enter(const QModelIndex& index) override
    {
        const ObjectId id = m_model.findingAt(index).object;
        if (!locate(m_workspace.document().plan(), id))
            return;
        m_workspace.select({id});
        emit m_workspace.revealRequested(id);
    }

private:
    class Heights : public QStyledItemDelegate {
    public:
        explicit Heights(View& view) : QStyledItemDelegate(&view), m_view(view) {}

        QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
        {
            const QFontMetrics metrics(fontFor(TextStyle::Body));
            const QRect words = metrics.boundingRect(m_view.messageBox(), Qt::TextWordWrap, index.data().toString());
            return {1, words.height() + 2 * linePadding};
        }

    private:
        const View& m_view;
    };

    /// It always leaves room for the scroll bar, whose coming would otherwise change the heights that called for it.
    QRect messageBox() const
    {
        const int left = titleLeft + m_titleWidth + 12;
        return {left, 0, std::max(width() - left - 22, 100), 1};
    }

    Workspace& m_workspace;
    Model& m_model;
    int m_titleWidth = 0;
    int m_arrangedWidth = 0;
};

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new Model(this)),
      m_view(new View(workspace, *m_model)),
      m_summary(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_calm(new ElidedLabel({}, TextStyle::Body, "muted"))
{
    setObjectName("findings");
    setFixedHeight(104);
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
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 7, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    auto* calm = new QHBoxLayout;
    calm->setContentsMargins(spacing::large, 0, spacing::large, 0);
    calm->addWidget(m_calm);
    layout->addLayout(calm);
    layout->addWidget(m_view, 1);
    layout->addStretch();

    connect(&workspace.document(), &Document::resultsChanged, this, &FindingsPanel::refresh);
    refresh();
}

void FindingsPanel::refresh()
{
    const std::shared_ptr<const Results>& results = m_workspace.document().results();
    m_model->setResults(results);
    m_view->arrange();
    m_view->viewport()->update();
    m_view->setVisible(!results->findings.empty());
    m_calm->setVisible(results->findings.empty());
    m_calm->setText(results->sites.empty() ? tr("Overloads, overlaps and missing inputs will be listed here.")
                                           : tr("Nothing is over a limit, overlaps or stands outside its hall."));
    m_summary->setText(summaryOf(results->findings));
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
