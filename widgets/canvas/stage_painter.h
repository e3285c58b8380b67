#pragma once

// How the map shows what is not live yet in the month shown.

#include "core/evaluation/stages.h"
#include "widgets/canvas/signs.h"

#include <QBrush>

class QPainter;

namespace rackatlas {

QColor waitingColour(const Theme& theme);
/// Of the outline of a row that is not delivered.
QColor ghostColour(const Theme& theme);
QBrush constructionBrush(const Theme& theme);

/// A site's marker: a ring for its full build-out, and in it a disc for what is live or a slice for what is built.
void paintSiteStage(QPainter& painter, const Theme& theme, const Progress& progress, QPointF centre, double radius,
                    double liveRadius);

/// The legend's signs for a site's marker.
void addSiteStage(Drawn& drawn, const Progress& progress);

/// Such as "58% built" and "ready Jul 2028", the more telling first. Empty for what is live and has nothing waiting.
QStringList stageWords(const Progress& progress);
/// The same in a word or two.
QString briefStage(const Progress& progress);

} // namespace rackatlas
