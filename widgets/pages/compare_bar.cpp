#include "widgets/pages/compare_bar.h"

#include "core/studies/compared_scenarios.h"
#include "core/studies/comparison.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace rackatlas {
namespace {

QComboBox* planChooser(const char* name, const QString& spoken)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(spoken);
    box->setMinimumWidth(90);
    box->setMaximumWidth(200);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

QString labelOf(const std::string& scenario, const QWidget& shownIn)
{
    return scenario.empty() ? translated(baseName)
                            : shownIn.fontMetrics().elidedText(qt(scenario), Qt::ElideMiddle, 320);
}

} // namespace

CompareBar::CompareBar(Workspace& workspace, QWidget* parent)
    : QFrame(parent),
      m_workspace(workspace),
      m_scenarios(barButton("compare:scenarios", {}, "")),
      m_ends(new QWidget),
      m_from(planChooser("compare:from", tr("Bridge from"))),
      m_to(planChooser("compare:to", tr("Bridge to"))),
      m_progress(new QProgressBar),
      m_stop(barButton("compare:stop", {}))
{
    setRole(this, "panel");
    auto* menu = new QMenu(m_scenarios);
    menu->setLayoutDirection(Qt::LeftToRight);
    m_scenarios->setMenu(menu);
    m_scenarios->setStyleSheet("QPushButton::menu-indicator { image: none; width: 0; }");
    m_scenarios->setIcon(themedIcon("chevron-down"));
    m_scenarios->setLayoutDirection(Qt::RightToLeft); // puts the arrow after the words
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(80, 6);
    m_progress->setAccessibleName(tr("Working out the comparison"));

    auto* ends = new QHBoxLayout(m_ends);
    ends->setContentsMargins(spacing::medium, 0, 0, 0);
    ends->addWidget(plainLabel(tr("Bridge from"), TextStyle::Body, "muted"));
    ends->addWidget(m_from);
    ends->addWidget(plainLabel(tr("to"), TextStyle::Body, "muted"));
    ends->addWidget(m_to);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::large, 6, spacing::large, 6);
    row->addWidget(m_scenarios);
    row->addWidget(m_ends);
    row->addStretch(1);
    row->addWidget(m_progress);
    row->addWidget(m_stop);
    showWork(Work::None);

    connect(menu, &QMenu::aboutToShow, this, &CompareBar::fillMenu);
    connect(m_stop, &QPushButton::clicked, this, &CompareBar::workToggled);
    connect(m_from, &QComboBox::activated, this, [this] {
        const std::string from = m_from->currentData().toString().toStdString();
        // To choose the far end for the near one swaps the two.
        m_bridge = {from, m_bridge.to == from ? m_bridge.from : m_bridge.to};
        emit bridgeChosen();
    });
    connect(m_to, &QComboBox::activated, this, [this](int index) {
        m_bridge.to = index > 0 ? std::optional(m_to->currentData().toString().toStdString()) : std::nullopt;
        emit bridgeChosen();
    });
}

void CompareBar::display()
{
    const Project& project = m_workspace.document().project();
    const std::vector<std::string> names = comparedIn(project);
    if (std::ranges::count(names, m_bridge.from) == 0)
        m_bridge.from.clear();
    if (m_bridge.to == m_bridge.from || std::ranges::count(names, m_bridge.to) == 0)
        m_bridge.to.reset();
    setVisible(!project.scenarios.empty());
    m_scenarios->setText(tr("With the base: %1 of %2").arg(names.size() - 1).arg(project.scenarios.size()));
    m_ends->setVisible(names.size() > 1);
    m_from->clear();
    m_to->clear();
    m_to->addItem(tr("Each of the others"));
    for (const std::string& name : names) {
        m_from->addItem(labelOf(name, *m_from), qt(name));
        if (name == m_bridge.from) {
            m_from->setCurrentIndex(m_from->count() - 1);
            continue;
        }
        m_to->addItem(labelOf(name, *m_to), qt(name));
        if (name == m_bridge.to)
            m_to->setCurrentIndex(m_to->count() - 1);
    }
}

void CompareBar::showWork(Work work)
{
    m_progress->setVisible(work == Work::Running);
    m_stop->setVisible(work != Work::None);
    m_stop->setText(work == Work::Stopped ? tr("Compare") : tr("Cancel"));
}

void CompareBar::fillMenu()
{
    const Project& project = m_workspace.document().project();
    const std::vector<std::string> names = comparedIn(project);
    QMenu& menu = *m_scenarios->menu();
    menu.clear();
    for (const Scenario& scenario : project.scenarios) {
        QAction* action = menu.addAction(withoutMnemonic(labelOf(scenario.name, menu)));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(names, scenario.name) > 0);
        action->setEnabled(action->isChecked() || names.size() < mostCompared);
        connect(action, &QAction::triggered, this, [this, name = scenario.name](bool on) { setCompared(name, on); });
    }
    if (names.size() == mostCompared && project.scenarios.size() >= mostCompared) {
        menu.addSeparator();
        menu.addAction(tr("At most %1: untick one to tick another").arg(mostCompared - 1))->setEnabled(false);
    }
}

void CompareBar::setCompared(const std::string& name, bool compared)
{
    m_workspace.editProject(compared ? tr("Compare scenario") : tr("Stop comparing scenario"),
                            [&](const Project& project) { return withCompared(project, name, compared); });
}

} // namespace rackatlas
