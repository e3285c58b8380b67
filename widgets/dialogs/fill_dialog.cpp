#include "widgets/dialogs/fill_dialog.h"

#include "core/editing/fill.h"
#include "core/editing/power_room.h"
#include "widgets/canvas/rack_type_chooser.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace rackatlas {
namespace {

/// What a site is offered: one hall of four full rows.
constexpr int usualRacks = 96;

QSpinBox* counter(const char* name)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setGroupSeparatorShown(true);
    return box;
}

} // namespace

FillDialog::FillDialog(Workspace& workspace, ObjectId target, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_target(target),
      m_isHall(locate(workspace.document().committed(), target).as<Hall>() != nullptr),
      m_racks(counter("racks")),
      m_gpus(counter("gpus")),
      m_summary(plainLabel({}, TextStyle::Strong)),
      m_note(plainLabel({}, TextStyle::Small, "muted"))
{
    setWindowTitle(tr("Fill with racks"));
    m_racks->setRange(1, mostRacksInOneFill);
    m_note->setObjectName("fillNote");
    m_note->setWordWrap(true);
    m_note->setMinimumSize(250, 96);
    m_note->setAlignment(Qt::AlignTop);
    QLabel* heading =
        plainLabel(tr("Fill %1").arg(qt(locate(workspace.document().committed(), target).title())), TextStyle::Heading);
    heading->setWordWrap(true);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    form->setSpacing(10);
    form->addRow(heading);
    form->addRow(tr("Rack &type"), rackTypeChooser(workspace, this));
    form->addRow(tr("&Racks"), m_racks);
    form->addRow(tr("&GPUs"), m_gpus);
    form->addRow(m_summary);
    form->addRow(m_note);
    form->addRow(closingButtons(*this, new QPushButton(tr("Fill"))));

    connect(&workspace, &Workspace::rackTypeChanged, this, &FillDialog::chooseType);
    connect(m_racks, &QSpinBox::valueChanged, this, [this] {
        m_countWasTyped = true;
        showPreview();
    });
    connect(m_gpus, &QSpinBox::valueChanged, this, [this](int gpus) {
        const int perRack = std::max(1, chosenRackSpec(m_workspace).gpus);
        m_racks->setValue((gpus + perRack - 1) / perRack);
    });
    connect(m_gpus, &QSpinBox::editingFinished, this,
            [this] { m_gpus->setValue(m_racks->value() * chosenRackSpec(m_workspace).gpus); });
    chooseType();
    m_racks->setFocus();
    m_racks->selectAll();
}

void FillDialog::chooseType()
{
    const Document& document = m_workspace.document();
    const SpareOnBars bars = spareOnBars(document.committed(), m_target, m_workspace.rackType());
    m_room = bars.space.value_or(roomIn(document.committed(), m_target, m_workspace.rackType(), document.library()));
    m_powerOnBars = bars.power;
    m_power = roomByPower(document.committed(), m_target, m_workspace.rackType(), document.library());
    const QSignalBlocker racksQuiet(m_racks);
    const QSignalBlocker gpusQuiet(m_gpus);
    if (!m_countWasTyped)
        m_racks->setValue(std::min(m_isHall ? m_room : usualRacks, m_power.value_or(mostRacksInOneFill)));
    m_gpus->setRange(0, mostRacksInOneFill * chosenRackSpec(m_workspace).gpus);
    m_gpus->setValue(m_racks->value() * chosenRackSpec(m_workspace).gpus);
    showPreview();
}

QString FillDialog::roomNote() const
{
    QStringList notes;
    if (!m_isHall)
        notes << tr("New halls are sized to fit, with aisles and room for network racks and CDUs.");
    else
        notes << (m_room == 0 ? tr("The floor has no room for these racks.")
                              : tr("Before this fill, the floor has room for %1 more.").arg(shown(countOf(m_room))));
    if (m_isHall && m_racks->value() > m_room)
        notes << tr("Beyond that, network racks and CDUs lose their room, or racks stand outside.");
    if (m_power)
        notes << (m_power == 0 ? tr("There is power for no more.")
                               : tr("There is power for %1 more.").arg(shown(countOf(*m_power))));
    if (m_power && m_powerOnBars && m_power != m_powerOnBars)
        notes << tr("The limit bar's %1 is in proportion, but switches and cooling grow in steps.")
                     .arg(shown(countOf(*m_powerOnBars)));
    if (const Hall* hall = locate(m_workspace.document().committed(), m_target).as<Hall>(); hall && hall->existing)
        notes << tr("Feeds, cooling and floor may allow fewer: ask \"Will it fit?\".");
    return notes.join(' ');
}

void FillDialog::showPreview()
{
    Document& document = m_workspace.document();
    const RackSpec type = chosenRackSpec(m_workspace);
    const int racks = m_racks->value();
    if (!m_gpus->hasFocus()) {
        const QSignalBlocker quiet(m_gpus);
        m_gpus->setValue(racks * type.gpus);
    }
    m_summary->setText(tr("%1 × %2 = %3 of compute")
                           .arg(shown(countOf(racks)), shown(amount(type.design)), shown(amount(racks * type.design))));
    m_note->setText(roomNote());
    setRole(m_note, (m_isHall && racks > m_room) || racks > m_power.value_or(racks) ? "caution" : "muted");
    document.preview(fill(document.committed(), m_target, m_workspace.rackType(), racks, document.library()).plan);
}

void FillDialog::done(int result)
{
    m_workspace.disconnect(this);
    m_racks->disconnect(this);
    m_gpus->disconnect(this);
    Document& document = m_workspace.document();
    const auto filled = [&](const Plan& plan) {
        return Edited{fill(plan, m_target, m_workspace.rackType(), m_racks->value(), document.library()).plan,
                      {m_target}};
    };
    const bool applied = result == Accepted && m_workspace.edit(tr("Fill with racks"), filled);
    document.cancelPreview();
    QDialog::done(applied ? Accepted : Rejected);
}

} // namespace rackatlas
