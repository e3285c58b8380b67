#pragma once

// The parts that a report is made of, in the light theme. Their text is plain.

#include "widgets/charts/briefing.h"
#include "widgets/report/page_flow.h"
#include "widgets/theme/theme.h"

namespace rackatlas {

QFont tableFont();

Block textBlock(const QString& words, const QFont& font, const QColor& colour, double width,
                Qt::Alignment side = Qt::AlignLeft);
Block paragraph(const QString& words, TextStyle style, double width);
/// Small and muted.
Block aside(const QString& words, double width);

/// One under another.
Block stacked(std::vector<Block> blocks, double space = 0);
/// Side by side, each as wide as its pitch.
Block abreast(std::vector<Block> blocks, const std::vector<double>& pitches);

void addHeading(PageFlow& flow, const QString& words);
void addSubheading(PageFlow& flow, const QString& words);

Block figureGrid(const std::vector<KeyFigure>& figures, std::size_t inRow, double width);

/// One or two charts side by side, with their titles and notes.
Block chartRow(std::span<const Chart> charts, double width);

} // namespace rackatlas
