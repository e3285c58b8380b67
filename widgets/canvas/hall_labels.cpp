#include "widgets/canvas/hall_labels.h"

#include "widgets/canvas/stage_painter.h"
#include "widgets/canvas/strokes.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>

namespace rackatlas {
namespace {

constexpr double labelHeight = 17;
constexpr double afterName = 8;
/// In pixels. A hall that is narrower is a speck beside its name.
constexpr double narrowestNamed = 16;

/// Size, cooling and load where there is room for them, and else the load first.
QStringList factsOf(const HallView& view, double room)
{
    const Hall& hall = *view.hall;
    const bool inMetres = hall.width < kilometre && hall.depth < kilometre;
    const QString size = QString("%1 × %2").arg(inMetres ? qt(formatParts(amount(hall.width), uiLanguage()).number)
                                                         : shown(amount(hall.width)),
                                                shown(amount(hall.depth)));
    const QFontMetricsF small(fontFor(TextStyle::Small));
    const auto fits = [&](const QStringList& facts) { return small.horizontalAdvance(facts.join(" · ")) <= room; };
    QStringList facts{size};
    if (view.progress.stage != Stage::Live || view.progress.live < 1) {
        facts = stageWords(view.progress);
        if (view.result && view.then && *view.then->itDesign > Power{})
            facts.prepend(QCoreApplication::translate("Canvas", "%1 of %2")
                              .arg(shown(view.then->itDesign), shown(view.result->itDesign)));
        if (const QString brief = briefStage(view.progress); !brief.isEmpty() && !fits(facts.mid(0, 2)))
            facts = {brief};
    } else if (view.result && *view.result->itDesign > Power{}) {
        const QString load = shown((view.then ? view.then : view.result)->itDesign);
        const QString racks = QCoreApplication::translate("Canvas", "%1 racks").arg(shown(view.result->load.racks));
        facts << coolingWords(view);
        if (facts.size() > 2 && !fits(facts))
            facts.removeLast(); // the containment, which the aisles show too
        facts = fits(facts) ? facts + QStringList{load, racks} : QStringList{load, size, racks};
    }
    while (!facts.isEmpty() && !fits(facts))
        facts.removeLast();
    return facts;
}

/// The best first. A name is cut short only where the whole of it has no room.
std::vector<HallLabel> choicesFor(const HallView& view)
{
    const QFontMetricsF strong(fontFor(TextStyle::Strong));
    const QRectF& walls = view.onScreen;
    const auto above = [&](const QString& name, const QString& facts) {
        const double factsWidth = QFontMetricsF(fontFor(TextStyle::Small)).horizontalAdvance(facts);
        return HallLabel{name,
                         facts,
                         {walls.left(), view.withPlant.top() - labelHeight - 4,
                          strong.horizontalAdvance(name) + afterName + factsWidth, labelHeight}};
    };
    const auto onHall = [&](const QString& name) {
        QRectF rect(0, 0, strong.horizontalAdvance(name) + afterName, labelHeight);
        // From near, the middle would hide racks, and the aisle along the top wall has room.
        rect.moveCenter({walls.center().x(), view.pixelsPerMetre < 8 ? walls.center().y() : walls.top() + labelHeight});
        return HallLabel{name, {}, rect, true};
    };
    const QString name = strong.elidedText(qt(view.hall->name), Qt::ElideRight, std::max(walls.width() + 12, 80.0));
    const QString cut = strong.elidedText(name, Qt::ElideMiddle, walls.width());
    const QString facts =
        factsOf(view, view.withPlant.right() - walls.left() - strong.horizontalAdvance(name) - afterName).join(" · ");
    const QString brief = briefStage(view.progress);
    const QString staged = name + " · " + brief;
    const bool withStage = !brief.isEmpty() && strong.horizontalAdvance(staged) < walls.width();
    return {above(name, facts), above(name, {}), onHall(withStage ? staged : name), onHall(cut)};
}

} // namespace

std::vector<HallLabel> hallLabelsOf(std::span<const HallView> halls, LabelSpace& space)
{
    std::vector<HallLabel> labels;
    for (const HallView& view : halls) {
        if (!view.inView || view.onScreen.width() < narrowestNamed)
            continue;
        for (HallLabel& choice : choicesFor(view)) {
            if (space.claim(choice.rect)) {
                labels.push_back(std::move(choice));
                break;
            }
        }
    }
    return labels;
}

void paintHallLabel(QPainter& painter, const Scene& scene, const HallLabel& label)
{
    if (label.onHall)
        paintCard(painter, label.rect, scene.theme, 4);
    const QPointF start(label.rect.left() + (label.onHall ? afterName / 2 : 0), label.rect.bottom() - 4);
    const QFont strong = fontFor(TextStyle::Strong);
    painter.setFont(strong);
    painter.setPen(scene.theme.text);
    painter.drawText(start, label.name);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(scene.theme.muted);
    painter.drawText(start + QPointF(QFontMetricsF(strong).horizontalAdvance(label.name) + afterName, 0), label.facts);
}

} // namespace rackatlas
