#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace rackatlas {

class Workspace;

/// A table as it reads on screen.
struct PlainTable {
    QString title;
    /// The first holds the headings. None for a table that has nothing to show.
    std::vector<QStringList> lines;
};

/// Gives a table that is no chart a context menu, with the commands that copy and save one.
void offerExport(QWidget& widget, Workspace& workspace, const std::function<PlainTable()>& source);

} // namespace rackatlas
