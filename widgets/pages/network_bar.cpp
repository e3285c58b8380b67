#include "widgets/pages/network_bar.h"

#include "widgets/pages/bar_parts.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStylePainter>

namespace rackatlas {
namespace {

using Items = std::vector<std::pair<QString, ObjectId>>;

/// A name that does not fit is shortened, not cut off.
class Chooser : public QComboBox {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, room.width() - 2);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

/// A list that is as it was stays, so that an edit does not disturb an open one.
void fill(QComboBox& chooser, const Items& items, ObjectId current)
{
    bool same = chooser.count() == std::ssize(items);
    for (int index = 0; same && index < chooser.count(); ++index)
        same = items[index] == std::pair(chooser.itemText(index), ObjectId{chooser.itemData(index).toUInt()});
    if (!same) {
        chooser.clear();
        for (const auto& [name, id] : items)
            chooser.addItem(name, static_cast<uint>(id));
    }
    chooser.setCurrentIndex(chooser.findData(static_cast<uint>(current)));
}

Items fabricsIn(const NetworkFocus& focus)
{
    Items items;
    for (const auto& site : focus.results.sites)
        for (const Fabric& fabric : site->network.fabrics)
            if (fabric.cluster || fabric.mainStock() || site->network.fabrics.size() == 1 || &fabric == focus.fabric)
                items.emplace_back(qt(nameOf(fabric, *site)), fabric.owner);
    return items;
}

template <typename T>
void addNamed(Items& items, const std::vector<Shared<T>>& objects)
{
    for (const Shared<T>& object : objects)
        items.emplace_back(qt(object->name), object->uid);
}

} // namespace

NetworkBar::NetworkBar(QWidget* parent)
    : QWidget(parent),
      m_tabs(new QButtonGroup(this)),
      m_fabrics(makeChooser("network:fabrics", tr("Fabric"), &NetworkChoice::fabric)),
      m_jobs(makeChooser("network:jobs", tr("Job"), &NetworkChoice::job)),
      m_from(makeChooser("network:from", tr("One end"), &NetworkChoice::from)),
      m_to(makeChooser("network:to", tr("The other end"), &NetworkChoice::to)),
      m_target(new QPushButton(tr("Set the target"))),
      m_inspect(new QPushButton),
      m_add(makeAddButton())
{
    // Otherwise all the choosers together, which are never shown so, would widen the window.
    setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::small);
    addTabs(*row, *m_tabs,
            {{"network:fabric", tr("Fabric")}, {"network:training", tr("Training")}, {"network:links", tr("Links")}});
    row->addStretch(1);
    for (QComboBox* chooser : {m_fabrics, m_jobs, m_from, m_to})
        row->addWidget(chooser, 100);
    m_target->setObjectName("network:target");
    m_target->setToolTip(tr("The efficiency for which the bandwidth is worked out"));
    m_inspect->setObjectName("network:inspect");
    m_inspect->setToolTip(tr("Show its settings in the inspector"));
    for (QPushButton* button : {m_target, m_inspect, m_add}) {
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, "small");
        row->addWidget(button);
    }
    connect(m_tabs, &QButtonGroup::idClicked, this, [this](int id) { emit partChosen(static_cast<NetworkPart>(id)); });
    connect(m_target, &QPushButton::clicked, this, &NetworkBar::targetRequested);
    connect(m_inspect, &QPushButton::clicked, this, &NetworkBar::inspectorRequested);
}

QComboBox* NetworkBar::makeChooser(const char* name, const QString& label, Member what)
{
    auto* chooser = new Chooser;
    chooser->setObjectName(name);
    chooser->setAccessibleName(label);
    chooser->setToolTip(label);
    chooser->setMinimumWidth(70);
    chooser->setMaximumWidth(what == &NetworkChoice::from || what == &NetworkChoice::to ? 130 : 210);
    chooser->setMaxVisibleItems(20);
    connect(chooser, &QComboBox::activated, this,
            [this, chooser, what] { emit chosen(what, ObjectId{chooser->currentData().toUInt()}); });
    return chooser;
}

QPushButton* NetworkBar::makeAddButton()
{
    auto* button = new QPushButton(tr("Add a job"));
    button->setObjectName("network:add");
    auto* menu = new QMenu(button);
    menu->setObjectName("network:presets");
    const Job sample;
    for (const Choice& choice : Job::schema().fieldOf(&sample, &sample.model.preset).choices)
        menu->addAction(
            translated(choice.label), this,
            [this, preset = static_cast<ModelPreset>(menu->actions().size())] { emit jobRequested(preset); });
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void NetworkBar::display(NetworkPart part, const NetworkFocus& focus)
{
    const Plan& plan = focus.results.plan;
    const bool onFabric = part == NetworkPart::Fabric;
    const bool onLinks = part == NetworkPart::Links;
    m_tabs->button(static_cast<int>(part))->setChecked(true);

    fill(*m_fabrics, fabricsIn(focus), focus.fabric ? focus.fabric->owner : planId);
    Items jobs;
    addNamed(jobs, plan.jobs);
    fill(*m_jobs, jobs, focus.job ? focus.job->job->uid : planId);
    Items ends;
    addNamed(ends, plan.sites);
    addNamed(ends, plan.hubs);
    fill(*m_from, ends, focus.from);
    fill(*m_to, ends, focus.to);

    m_fabrics->setVisible(m_fabrics->count() > 1 && (onFabric || (!onLinks && jobs.empty())));
    m_jobs->setVisible(jobs.size() > (part == NetworkPart::Training ? 0U : 1U));
    m_from->setVisible(onLinks && ends.size() > 2);
    m_to->setVisible(onLinks && ends.size() > 2);
    const bool hasTarget = onLinks && focus.spansSites();
    m_target->setVisible(hasTarget);
    m_inspect->setText(onFabric ? tr("Edit fabric") : tr("Edit job"));
    m_inspect->setVisible(onFabric || (focus.job && !hasTarget)); // the target opens the job too
    m_add->setVisible(onLinks ? ends.size() > 1 && !focus.spansSites() : !onFabric);
    m_add->setToolTip(onLinks ? tr("Train a model across the two ends") : tr("Train a model at one site"));
    setRole(m_add, jobs.empty() ? "primary" : "small");
}

} // namespace rackatlas
