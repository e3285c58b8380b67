#pragma once

#include "widgets/charts/exhibit.h"

class QMenu;
class QWidget;

namespace rackatlas {

class Canvas;
class Workspace;

/// Adds the commands that copy and save an exhibit, which is asked for when one is chosen. Dialogs open over `owner`.
void addExhibitActions(QMenu& menu, Workspace& workspace, QWidget& owner, const std::function<Exhibit()>& source,
                       bool withCells);

/// Of the plan that the window shows, at full build-out.
Stamp stampOf(const Workspace& workspace);

/// The site or the hall in scope; empty for the fleet.
QString scopeInWords(const Workspace& workspace);

/// The map as it stands, without its tools. It must be painted before the canvas changes.
Exhibit exhibitOf(const Canvas& canvas);

} // namespace rackatlas
