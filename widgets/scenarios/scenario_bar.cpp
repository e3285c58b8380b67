#include "widgets/scenarios/scenario_bar.h"

#include "core/editing/project_edits.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/finding_actions.h"
#include "widgets/panels/parts.h"
#include "widgets/scenarios/change_marks.h"
#include "widgets/scenarios/changes_list.h"
#include "widgets/scenarios/scenario_actions.h"
#include "widgets/theme/words.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace rackatlas {
namespace {

// Fixed, so that neither an edit nor a switch between scenarios moves anything in the header.
constexpr QSize switcherSize(184, 32);
constexpr int changesWidth = 92;

} // namespace

/// Plain for the base, filled for a scenario, and grey for a frozen one.
class ScenarioBar::Switcher : public QAbstractButton {
public:
    explicit Switcher(const Document& document) : m_document(document)
    {
        setObjectName("scenario:switcher");
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(switcherSize);
    }

    void refresh()
    {
        const std::string& name = m_document.scenario();
        const Scenario* own = m_document.project().find(name);
        const QString title = own ? qt(name) : scenarioTitle({});
        if (m_document.isSettled() || title != m_title) // so that the mark does not blink at each edit
            m_hasErrors = errorsIn(m_document, name) > 0U;
        m_title = title;
        m_hasLost = own && !own->lost.empty();
        QString meaning = ScenarioBar::tr("Edits go to the base, and the scenarios follow them.");
        m_caption = ScenarioBar::tr("Scenario");
        if (own) {
            m_caption = own->frozen ? ScenarioBar::tr("Frozen scenario") : ScenarioBar::tr("Editing scenario");
            meaning = own->frozen
                          ? ScenarioBar::tr("Frozen on %1, so it takes no edits.").arg(dayInWords(own->frozen->date))
                          : ScenarioBar::tr("Edits go to this scenario, and not to the base.");
        }
        const QString remarks = remarksOn(m_document, name).join(", ");
        setAccessibleName(m_caption + ": " + title);
        setAccessibleDescription(remarks);
        setToolTip(plainToolTip(title + (remarks.isEmpty() ? "" : " (" + remarks + ')') + "\n\n" + meaning));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const bool filled = !m_document.scenario().empty();
        const bool frozen = isFrozen(m_document);
        const QColor strong = frozen ? theme.muted : theme.accent;
        const QColor fill = filled ? strong : theme.surface;
        const QColor edge = filled ? fill : theme.border;
        const QColor ink = filled ? theme.onAccent : theme.text;
        const QIcon::State state = filled ? QIcon::On : QIcon::Off;
        QPainter painter(this);
        drawPlate(painter, rect(), mixed(fill, theme.text, underMouse() ? 0.08 : 0),
                  showsFocus(*this) ? theme.text : edge);
        const int middle = height() / 2;
        themedIcon(frozen ? "lock" : "git-branch")
            .paint(&painter, {7, middle - 8, 16, 16}, Qt::AlignCenter, QIcon::Normal, state);
        themedIcon("chevron-down")
            .paint(&painter, {width() - 20, middle - 7, 14, 14}, Qt::AlignCenter, QIcon::Normal, state);

        int right = width() - 22;
        for (const auto& [shows, severity] :
             {std::pair{m_hasErrors, Severity::Error}, {m_hasLost, Severity::Warning}}) {
            if (!shows)
                continue;
            const QPointF centre(right - 8, middle);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.surface);
            painter.drawEllipse(centre, 8, 8);
            drawSeverity(painter, centre - QPointF(0, severity == Severity::Warning ? 1 : 0), severity);
            right -= 18;
        }
        QFont small = fontFor(TextStyle::Small);
        small.setPixelSize(10);
        drawLine(painter, {29, 2, right - 29, 12}, m_caption, small, filled ? ink : theme.muted);
        drawLine(painter, {29, 13, right - 29, 17}, m_title, fontFor(TextStyle::Strong), ink);
    }

private:
    const Document& m_document;
    QString m_caption;
    QString m_title;
    bool m_hasErrors = false;
    bool m_hasLost = false;
};

ScenarioBar::ScenarioBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_actions(new ScenarioActions(workspace, this)),
      m_switcher(new Switcher(workspace.document())),
      m_changes(linkButton("scenario:changes"))
{
    setObjectName("scenarioBar");
    m_changes->setToolTip(tr("List what differs from the base"));
    m_changes->setFixedWidth(changesWidth);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::medium);
    layout->addWidget(m_switcher);
    layout->addWidget(m_changes);

    connect(m_switcher, &Switcher::clicked, this, [this] {
        m_actions->switcherMenu()->popup(m_switcher->mapToGlobal(QPoint(0, m_switcher->height() + spacing::small)));
    });
    m_actions->switcherMenu()->setAttribute(Qt::WA_NoMouseReplay);
    connect(m_changes, &QPushButton::clicked, this, &ScenarioBar::openChanges);
    connect(m_actions, &ScenarioActions::changesRequested, this, &ScenarioBar::openChanges);
    connect(&workspace.document(), &Document::planChanged, this, &ScenarioBar::refresh);
    connect(&workspace.document(), &Document::resultsChanged, this, &ScenarioBar::refresh);
    refresh();
}

QMenu* ScenarioBar::menu()
{
    return m_actions->menu();
}

void ScenarioBar::refresh()
{
    const Document& document = m_workspace.document();
    if (document.isPreviewing())
        return;
    m_switcher->refresh();
    m_changes->setVisible(!document.scenario().empty());
    if (!document.scenario().empty())
        m_changes->setText(
            ChangesList::countInWords(differencesWithEntries(baseOf(document), document.committed()).size()));
}

void ScenarioBar::openChanges()
{
    if (!m_list)
        m_list = new ChangesList(m_workspace, this);
    m_list->popUpUnder(*m_switcher);
}

} // namespace rackatlas
