#pragma once

// Puts the steps of a calculation into words.

#include "core/evaluation/results.h"

namespace rackatlas {

/// A named step, as one of the inputs of another.
struct Explained {
    StepPtr step;
    /// Whose it is, if that needs saying: a site, a hall, a catalogue entry.
    std::string subject;
};

/// The named steps that a step's formula or method uses, each once.
std::vector<Explained> inputsOf(const Step& step);

/// "Design load (GB300 NVL72)"
std::string titleOf(const Explained& item, const Language& language = {});

/// An input as it was given, a result to four digits, and "none" for a figure without a value.
std::string valueOf(const Step& step, const Language& language = {});

/// "Facility energy a year ÷ IT energy a year". Empty for a leaf, and for a method, whose note says how it works.
std::string formulaOf(const Step& step, const Language& language = {});

/// One word for where a leaf came from, such as "Typed". Empty for a computed step.
std::string originOf(const Step& step, const Language& language = {});

/// The method, source or remark that goes with a step, if any.
std::string noteOf(const Step& step, const Language& language = {});

/// The whole tree as indented lines, down to its leaves. A step that was spelt out before is only named again.
std::string explanationOf(const StepPtr& step, const Language& language = {});

/// The figure at a path such as "pue", "sites/Ashburn/pue" or "links/L1/rtt_ms". Throws InputError, with the nearest
/// name, if there is none.
StepPtr figureAt(const Results& results, std::string_view path);

} // namespace rackatlas
