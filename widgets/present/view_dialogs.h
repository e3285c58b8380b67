#pragma once

#include "widgets/present/what_if.h"

class QWidget;

namespace rackatlas {

/// The view with the title and the notes that are typed; none if the dialog is cancelled.
std::optional<View> askTitleAndNotes(QWidget* parent, View view);

bool askToKeep(QWidget* parent, std::span<const WhatIf> whatIfs);

} // namespace rackatlas
