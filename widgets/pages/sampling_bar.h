#pragma once

#include "widgets/pages/cost_studies.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace rackatlas {

/// The number of samples and the seed of the risk, and a way to run it again. None of it is in the plan.
class SamplingBar : public QWidget {
    Q_OBJECT
public:
    explicit SamplingBar(QWidget* parent = nullptr);

    Sampling sampling() const;
    /// The samples follow the fleet's size until they are chosen.
    void setSites(std::size_t count);
    void offerRun(bool on);

signals:
    void changed();
    void runRequested();

private:
    QComboBox* m_samples;
    QSpinBox* m_seed;
    QPushButton* m_run;
    bool m_chosen = false;
};

} // namespace rackatlas
