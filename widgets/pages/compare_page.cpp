#include "widgets/pages/compare_page.h"

#include <QMenu>

namespace rackatlas {

ComparePage::ComparePage(Workspace& /*workspace*/, QWidget* parent) : QWidget(parent) {}

} // namespace rackatlas
