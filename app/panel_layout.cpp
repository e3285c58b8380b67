#include "app/panel_layout.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QSplitter>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr auto tabKey = "layout/tab";
constexpr auto findingsKey = "layout/findingsHeight";

} // namespace

PanelLayout::PanelLayout(QWidget& sidebar, QActionGroup& tabs, QSplitter& split, QWidget& inspector, QWidget* parent)
    : QObject(parent),
      m_tabs(tabs),
      m_split(split),
      m_menu(new QMenu(tr("Pa&nels"), parent)),
      m_findingsHeight(QSettings().value(findingsKey).toInt())
{
    addSwitch("layout/sidebar", tr("&Outline, catalogue and views"), Qt::Key_F7, sidebar);
    addSwitch("layout/findings", tr("&Findings"), Qt::Key_F8, *split.widget(1));
    m_inspector = addSwitch("layout/inspector", tr("&Inspector"), Qt::Key_F9, inspector);
    for (QAction* tab : tabs.actions())
        if (tab->objectName() == QSettings().value(tabKey).toString())
            tab->trigger();
    connect(&split, &QSplitter::splitterMoved, this, [this] { m_findingsHeight = m_split.sizes().back(); });
    shareHeight();
}

QAction* PanelLayout::addSwitch(const char* key, const QString& label, const QKeySequence& keys, QWidget& panel)
{
    QAction* action = m_menu->addAction(label, keys);
    action->setObjectName(key);
    action->setCheckable(true);
    action->setChecked(true);
    connect(action, &QAction::toggled, &panel, &QWidget::setVisible);
    action->setChecked(QSettings().value(key, true).toBool());
    return action;
}

void PanelLayout::showInspector()
{
    m_inspector->setChecked(true);
}

void PanelLayout::shareHeight()
{
    const QWidget& findings = *m_split.widget(1);
    const int height = std::min(std::max(m_findingsHeight, findings.minimumHeight()), findings.maximumHeight());
    m_split.refresh();
    m_split.setSizes({1, height});
}

void PanelLayout::remember() const
{
    QSettings settings;
    for (const QAction* action : m_menu->actions())
        settings.setValue(action->objectName(), action->isChecked());
    settings.setValue(tabKey, m_tabs.checkedAction()->objectName());
    settings.setValue(findingsKey, m_findingsHeight);
}

} // namespace rackatlas
