#pragma once

// What the pages of a report are made of, in the light theme. Their text is plain.

#include "widgets/report/content.h"
#include "widgets/report/page_flow.h"

namespace rackatlas {

QFont tableFont();

/// Each on a line of its own.
Block linesBlock(const QStringList& lines, const QFont& font, const QColor& colour, double width,
                 Qt::Alignment side = Qt::AlignLeft);
/// It wraps, and ends in an ellipsis after `most` lines, so that no block is taller than a page.
Block textBlock(const QString& words, const QFont& font, const QColor& colour, double width,
                Qt::Alignment side = Qt::AlignLeft, int most = 40);
Block ruleBlock(double width, const QColor& colour, double height = 1);

/// One under another.
Block stacked(std::vector<Block> blocks, double space = 0);
/// Side by side, each as wide as its pitch.
Block abreast(std::vector<Block> blocks, const std::vector<double>& pitches);

Block shrunk(Block block, double factor);

Block figureGrid(const std::vector<KeyFigure>& figures, double width);

/// The size of each of a row's charts, without its title and note.
QSizeF chartSize(const content::ChartRow& row, double width);
/// The row must outlive the block.
Block chartRow(const content::ChartRow& row, double width);

/// Pictures are drawn this wide and then scaled, so that their legend takes no more lines than they leave room for.
inline constexpr double pictureWidth = 820;
/// The height at which a picture shows its subject well, and the least at which the legend does not cover that.
double usualHeightOf(const content::Picture& picture);
inline constexpr double leastPictureHeight = 270;

/// Cells wrap, and the header is repeated on each page. The table must have a line.
void addTable(PageFlow& flow, const Table& table);

} // namespace rackatlas
