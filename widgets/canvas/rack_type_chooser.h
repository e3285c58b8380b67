#pragma once

#include "core/model/rack_spec.h"

class QComboBox;
class QWidget;

namespace rackatlas {

class Workspace;

/// Lists the compute rack types on offer, and keeps the workspace's choice selected.
QComboBox* rackTypeChooser(Workspace& workspace, QWidget* parent);

/// Of the type that it shows.
RackSpec chosenRackSpec(const Workspace& workspace);

} // namespace rackatlas
