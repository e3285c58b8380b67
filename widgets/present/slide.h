#pragma once

#include "widgets/present/slide_facts.h"
#include "widgets/theme/stamp.h"

#include <QImage>

namespace rackatlas {

struct SlideFigure {
    KeyFigure figure;
    std::optional<Amount> amount;
    /// What a what-if does to it: "+$0.31 from $2.10".
    QString change;
};

/// All that a slide says. One without facts has only its title and its answer.
struct Slide {
    std::shared_ptr<const SlideFacts> facts;
    Stamp stamp;
    /// "3 / 12"
    QString number;
    QString title;
    QString answer;
    std::vector<SlideFigure> figures;
    /// The wanted one, and perhaps its neighbour on the page.
    std::vector<Chart> charts;
    /// Empty unless the plan has errors.
    QString warning;
    /// Empty unless it is of a what-if.
    QString whatIf;
    /// These two are of a title slide.
    QStringList byline;
    QImage logo;

    /// That whose currency it is in. It must have facts.
    const Plan& plan() const;
};

/// What the slides of a deck have in common.
struct DeckSetting {
    QString title;
    QDate date;
    Cover cover;
    std::size_t count = 0;
};

/// The first has index 0. Call it on the UI thread.
Slide slideOf(const std::shared_ptr<const SlideFacts>& facts, const DeckSetting& deck, std::size_t index);

/// One that has only a sentence to say.
Slide plainSlide(const View& view, const QString& words, const DeckSetting& deck, std::size_t index);

/// Gives each figure its change from the same slide of the plan itself. A comparison has its changes already.
void addChanges(Slide& whatIf, const Slide& own);

} // namespace rackatlas
