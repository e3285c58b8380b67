#include "widgets/scene3d/air_controls.h"

#include "widgets/air/air_layer.h"
#include "widgets/air/air_watch.h"
#include "widgets/charts/lettering.h"
#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace rackatlas {
namespace {

constexpr double notches = 10;

template <typename T>
std::optional<double> numberOf(const std::optional<T>& value)
{
    return value ? std::optional(value->si) : std::nullopt;
}

} // namespace

AirControls::AirControls(AirWatch& watch) : m_watch(watch), m_streams(new QCheckBox(tr("Streamlines")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 12, spacing::medium);
    column->setSpacing(2);
    addLine("level", tr("Level slice"));
    addLine("across", tr("Slice across"));
    addLine("along", tr("Slice along"));
    addLine("hot", tr("Air warmer than"));
    m_streams->setObjectName("air:streams");
    column->addWidget(m_streams, 0, Qt::AlignLeft);
    connect(m_streams, &QCheckBox::clicked, this, &AirControls::apply);
    connect(&watch, &AirWatch::changed, this, &AirControls::display);
    display();
}

void AirControls::addLine(const char* name, const QString& label)
{
    const Line line = m_lines.emplace_back(
        Line{new QCheckBox(label), plainLabel({}, TextStyle::Small, "muted"), new QSlider(Qt::Horizontal)});
    line.tick->setObjectName(QString("air:") + name);
    line.slider->setObjectName(QString("air:%1:at").arg(name));
    line.slider->setAccessibleName(label);
    line.slider->setSingleStep(3);
    auto* row = new QHBoxLayout;
    row->addWidget(line.tick, 1);
    row->addWidget(line.value);
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
    layout()->addWidget(line.slider);
    connect(line.tick, &QCheckBox::clicked, this, &AirControls::apply);
    connect(line.slider, &QSlider::valueChanged, this, [this, line] {
        line.tick->setChecked(true);
        apply();
    });
}

void AirControls::display()
{
    const AirDisplay& shown = m_watch.display();
    const AirLayer* layer = m_watch.layer().get();
    const AirLayer::Entry* entry = layer ? layer->of(m_watch.focus()) : nullptr;
    setEnabled(entry && entry->air->field);
    m_streams->setChecked(shown.streamlines);
    if (!isEnabled())
        return;
    const air::Room& room = entry->air->setup.room;
    const std::array<std::tuple<std::optional<double>, double, double>, 4> states{
        {{numberOf(shown.level), 0, room.height},
         {numberOf(shown.acrossX), -room.width / 2, room.width / 2},
         {numberOf(shown.acrossY), -room.depth / 2, room.depth / 2},
         {numberOf(shown.hotAir), layer->lowC + 0.5, layer->highC - 0.5}}};
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const auto [value, low, high] = states.at(index);
        const Line& line = m_lines[index];
        const QSignalBlocker quiet(line.slider);
        const bool isNew =
            line.slider->minimum() != qRound(low * notches) || line.slider->maximum() != qRound(high * notches);
        line.slider->setRange(qRound(low * notches), qRound(high * notches));
        if (value || isNew)
            line.slider->setValue(qRound(value.value_or((low + high) / 2) * notches));
        line.tick->setChecked(value.has_value());
        const double at = line.slider->value() / notches;
        line.value->setText(index + 1 == m_lines.size() ? shownTemperature(at) : toATenth({at, Measure::Length}, true));
    }
}

void AirControls::apply()
{
    const auto read = [this](std::size_t index, auto unit) {
        const Line& line = m_lines[index];
        return line.tick->isChecked() ? std::optional(line.slider->value() / notches * unit) : std::nullopt;
    };
    m_watch.setDisplay({.shown = m_watch.display().shown,
                        .acrossX = read(1, metre),
                        .acrossY = read(2, metre),
                        .level = read(0, metre),
                        .hotAir = read(3, celsius),
                        .streamlines = m_streams->isChecked()});
}

} // namespace rackatlas
