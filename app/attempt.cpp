#include "app/attempt.h"

#include "widgets/dialogs/messages.h"
#include "widgets/theme/words.h"

#include <QApplication>

namespace rackatlas {

bool attempt(QWidget* window, const QString& heading, const std::function<void()>& work)
{
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const QString cause = failureOf(work);
    QApplication::restoreOverrideCursor();
    if (!cause.isEmpty())
        showError(window, heading, cause);
    return cause.isEmpty();
}

} // namespace rackatlas
