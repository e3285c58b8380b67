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

    /// "What-if", or "What-if on Four halls".
    std::string name() const;
    /// For each move: "Utilisation at Abilene: 60% in place of 80%".
    QStringList inWords() const;
};

/// The sliders that have been moved in a presentation. A move holds in every plan that has the same value for that
/// input, so that plans are compared on equal terms. A scenario with a value of its own keeps it.
class WhatIfs {
public:
    /// Both must outlive it.
    WhatIfs(const Project& project, const Library& library) : m_project(project), m_library(library) {}

    /// Without moves if none holds there.
    WhatIf on(const std::string& scenario) const;
    /// One for each scenario on whose slides a slider was moved.
    std::vector<WhatIf> made() const;

    /// Throws InputError if the scenario's plan refuses the value.
    void move(const std::string& scenario, const Slider& slider, double value);
    /// Takes back the moves that hold there.
    void reset(const std::string& scenario);

private:
    struct Made {
        std::string scenario;
        /// What that scenario stores, which may be nothing.
        Value from;
        WhatIf::Move move;

        bool holdsIn(const Plan& plan) const;
    };

    Plan moved(const Plan& plan, const WhatIf::Move& move) const;

    const Project& m_project;
    const Library& m_library;
    std::vector<Made> m_made;
};

/// In the currency that is shown, and to three digits unless it was typed with more.
QString valueInWords(const Slider& slider, double value);

/// With each as a new scenario, at the end.
Project withWhatIfs(Project project, std::span<const WhatIf> whatIfs);

} // namespace rackatlas
