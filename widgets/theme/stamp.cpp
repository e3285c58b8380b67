#include "widgets/theme/stamp.h"

#include "core/model/month_amount.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QLocale>

namespace rackatlas {

QString Stamp::state() const
{
    const QString plan =
        shown(scenario.isEmpty() ? text(TR("Base plan")) : text(TR("Scenario: %1"), scenario.toStdString()));
    return month ? plan + " · " + shown(text(TR("Shown as of %1"), monthAmount(*month))) : plan;
}

QString Stamp::line() const
{
    const QString day = QLocale().toString(date, translated(TR("d MMMM yyyy")));
    return state() + " · " + (day.isEmpty() ? day : day + " · ") + program();
}

QString Stamp::program()
{
    return ("RackAtlas " + QCoreApplication::applicationVersion()).trimmed();
}

} // namespace rackatlas
