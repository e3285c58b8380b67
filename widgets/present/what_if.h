#pragma once

#include "core/editing/library.h"
#include "core/model/project.h"
#include "core/studies/what_if.h"

#include <QStringList>

namespace rackatlas {

/// A scenario's plan, with the sliders that have been moved.
struct WhatIf {
    struct Move {
        Slider slider;
        double value = 0;
    };

    /// Empty for the base.
    std::string scenario;
    std::vector<Move> moves;
    Plan plan;

    /// The slider's own, unless it has been moved.
    double valueOf(const Slider& slider) const;

    /// With one slider elsewhere. Throws InputError if the plan refuses that.
    WhatIf with(const Slider& slider, double value, const Project& project, const Library& library) const;

    /// "What-if", or "What-if on Four halls".
    std::string name() const;
    /// For each move: "Utilisation at Abilene: 60% in place of 80%".
    QStringList inWords() const;
};

/// In the currency that is shown, and to three digits unless it was typed with more.
QString valueInWords(const Slider& slider, double value);

/// With each as a new scenario, at the end.
Project withWhatIfs(Project project, std::span<const WhatIf> whatIfs);

} // namespace rackatlas
