#pragma once

#include "widgets/report/page_flow.h"

#include <QColor>
#include <QStringList>

namespace rackatlas {

struct Table {
    struct Column {
        QString title;
        /// Its part of the width, relative to the others'.
        double weight = 1;
        Qt::Alignment side = Qt::AlignRight;
        /// Its cells keep their line breaks.
        bool listed = false;
    };

    struct Line {
        QStringList cells;
        bool strong = false;
        /// If valid, the colour of one cell.
        QColor mark;
        qsizetype marked = 0;
    };

    std::vector<Column> columns;
    std::vector<Line> lines;
};

/// Cells wrap, and the header is repeated on each page. The table must have a line.
void addTable(PageFlow& flow, const Table& table);

} // namespace rackatlas
