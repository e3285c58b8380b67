#include "widgets/pages/sampling_bar.h"

#include "widgets/charts/lettering.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace rackatlas {
namespace {

/// The wheel scrolls the page, even with the pointer over the field.
template <typename Editor>
class WithoutWheel : public Editor {
public:
    WithoutWheel() { Editor::setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SamplingBar::SamplingBar(QWidget* parent)
    : QWidget(parent),
      m_samples(new WithoutWheel<QComboBox>),
      m_seed(new WithoutWheel<QSpinBox>),
      m_run(barButton("costs:run", tr("Run again"), "primary"))
{
    m_samples->setObjectName("costs:samples");
    for (int samples = usualSamples / 10; samples <= mostSamples; samples *= 10)
        m_samples->addItem(withDecimals(samples, 0), samples);
    m_seed->setObjectName("costs:seed");
    m_seed->setRange(0, 999'999'999);
    m_seed->setValue(static_cast<int>(Sampling().seed));
    m_seed->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_seed->setKeyboardTracking(false);
    m_seed->setToolTip(tr("The same seed draws the same samples."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 12, 0, 0);
    row->setSpacing(spacing::medium);
    row->addWidget(plainLabel(tr("Risk"), TextStyle::Heading), 1);
    row->addWidget(m_run);
    for (const auto& [label, field] : {std::pair<QString, QWidget*>(tr("Samples"), m_samples), {tr("Seed"), m_seed}}) {
        field->setAccessibleName(label);
        field->setFixedWidth(110);
        row->addSpacing(spacing::small);
        row->addWidget(plainLabel(label, TextStyle::Body, "muted"));
        row->addWidget(field);
    }
    connect(m_samples, &QComboBox::activated, this, [this] {
        m_chosen = true;
        emit changed();
    });
    connect(m_seed, &QSpinBox::valueChanged, this, &SamplingBar::changed);
    connect(m_run, &QPushButton::clicked, this, &SamplingBar::runRequested);
}

Sampling SamplingBar::sampling() const
{
    return {m_samples->currentData().toInt(), static_cast<std::uint64_t>(m_seed->value())};
}

void SamplingBar::setSites(std::size_t count)
{
    if (!m_chosen)
        m_samples->setCurrentIndex(m_samples->findData(usualSamplesFor(count)));
}

void SamplingBar::offerRun(bool on)
{
    m_run->setVisible(on);
}

} // namespace rackatlas
