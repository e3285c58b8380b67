#include "widgets/canvas/stage_painter.h"

#include "widgets/canvas/strokes.h"
#include "widgets/document/shown_month.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace rackatlas {

QColor waitingColour(const Theme& theme)
{
    return mixed(theme.series[3], theme.caution, 0.25);
}

QColor ghostColour(const Theme& theme)
{
    return mixed(theme.floor, theme.muted, 0.5);
}

QBrush constructionBrush(const Theme& theme)
{
    return {mixed(theme.floor, theme.muted, 0.55), Qt::BDiagPattern};
}

void paintSiteStage(QPainter& painter, const Theme& theme, const Progress& progress, QPointF centre, double radius,
                    double liveRadius)
{
    const bool planned = progress.stage == Stage::Planned;
    QPen ring(planned ? theme.muted : theme.site, 1.2, Qt::SolidLine, Qt::FlatCap);
    if (planned)
        ring.setDashPattern({2, 1.6});
    painter.setPen(ring);
    painter.setBrush(theme.surface);
    painter.drawEllipse(centre, radius - 0.6, radius - 0.6);
    painter.setPen(Qt::NoPen);
    if (progress.stage == Stage::Building) {
        constexpr int fullTurn = 360 * 16;
        painter.setBrush(mixed(theme.surface, theme.site, 0.4));
        painter.drawPie(squareAround(centre, radius - 1.2), fullTurn / 4, -qRound(fullTurn * progress.built));
    }
    if (liveRadius > 0) {
        painter.setBrush(theme.site);
        painter.drawEllipse(centre, liveRadius, liveRadius);
    }
    if (progress.waitingRacks > 0) {
        painter.setPen(QPen(theme.surface, 1.5));
        painter.setBrush(waitingColour(theme));
        painter.drawEllipse(centre + QPointF(0.8, 0.8) * radius, 4.5, 4.5);
    }
}

void addSiteStage(Drawn& drawn, const Progress& progress)
{
    constexpr std::array signs{Sign::SitePlanned, Sign::SiteBuilding, Sign::Site, Sign::Site};
    drawn.signs.insert(signs.at(static_cast<std::size_t>(progress.stage)));
    if (progress.waitingRacks > 0)
        drawn.signs.insert(Sign::SiteWaiting);
}

QStringList stageWords(const Progress& progress)
{
    QStringList words;
    if (const double racks = std::ceil(progress.waitingRacks - 1e-9); racks == 1)
        words << QCoreApplication::translate("Canvas", "1 rack waits");
    else if (racks > 1)
        words << QCoreApplication::translate("Canvas", "%1 racks wait").arg(shown(countOf(racks)));
    if (!words.isEmpty() && progress.lacksPower)
        words.last() = QCoreApplication::translate("Canvas", "%1 for power").arg(words.last());
    if (!progress.due)
        return words;
    const QString due = monthName(*progress.due);
    if (progress.stage == Stage::Building)
        words << QCoreApplication::translate("Canvas", "%1% built").arg(qRound(100 * progress.built))
              << QCoreApplication::translate("Canvas", "ready %1").arg(due);
    else if (progress.stage == Stage::Planned)
        words << QCoreApplication::translate("Canvas", "Planned for %1").arg(due);
    else
        words << QCoreApplication::translate("Canvas", "Live from %1").arg(due);
    return words;
}

QString briefStage(const Progress& progress)
{
    if (progress.waitingRacks > 0)
        return QCoreApplication::translate("Canvas", "%1 waiting")
            .arg(shown(countOf(std::ceil(progress.waitingRacks - 1e-9))));
    if (progress.stage == Stage::Building)
        return stageWords(progress).value(0);
    return progress.due ? monthName(*progress.due) : QString();
}

} // namespace rackatlas
