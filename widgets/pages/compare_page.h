#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

namespace rackatlas {

/// The base and up to four scenarios side by side.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    explicit ComparePage(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace rackatlas
