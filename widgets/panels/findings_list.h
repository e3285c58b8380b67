#pragma once

#include <functional>

class QWidget;

namespace rackatlas {

class FindingsModel;
class Workspace;

/// A line for each finding, with its fix at the right. A click selects the finding's object. It shows it on the map
/// too, unless the object has no place there and the list is under another page.
QWidget* makeFindingsList(Workspace& workspace, FindingsModel& model, std::function<bool()> isUnderCanvas);

} // namespace rackatlas
