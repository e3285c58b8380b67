#include "widgets/scenarios/change_marks.h"

#include "core/editing/project_edits.h"
#include "widgets/charts/lettering.h"
#include "widgets/document/document.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QDate>
#include <QFontMetrics>
#include <QLocale>
#include <QPainter>

namespace rackatlas {
namespace {

ChangeMark markBeside(const Schema& schema, const void* base, const void* own)
{
    if (!base)
        return ChangeMark::Added;
    return base == own || schema.equal(base, own) ? ChangeMark::None : ChangeMark::Changed;
}

/// `base` is null where the base lacks the object.
void markWithin(const Schema& schema, const void* base, const void* own, ChangeMarks& marks)
{
    for (const ChildList& list : schema.lists) {
        if (!list.schema->hasIds())
            continue;
        std::unordered_map<ObjectId, const void*> twins;
        for (std::size_t index = 0; base && index < list.size(base); ++index)
            twins.emplace(list.schema->idOf(list.at(base, index)), list.at(base, index));
        for (std::size_t index = 0; index < list.size(own); ++index) {
            const void* object = list.at(own, index);
            const ObjectId id = list.schema->idOf(object);
            if (const ChangeMark mark = markBeside(*list.schema, twins[id], object); mark != ChangeMark::None) {
                marks.emplace(id, mark);
                markWithin(*list.schema, twins[id], object, marks);
            }
        }
    }
}

} // namespace

Plan baseOf(const Document& document)
{
    return stockedFor(document.committed(), document.project().base, document.library().catalog);
}

ChangeMarks changeMarksOf(const Document& document)
{
    ChangeMarks marks;
    if (!document.scenario().empty())
        markWithin(Plan::schema(), &document.project().base, &document.committed(), marks);
    return marks;
}

ChangeMark changeMarkOf(const Document& document, const Schema& schema, const void* object)
{
    if (document.scenario().empty())
        return ChangeMark::None;
    const Trail twin = locate(document.project().base, schema.idOf(object));
    return markBeside(schema, twin ? twin.last().object : nullptr, object);
}

QString meaningOf(ChangeMark mark)
{
    if (mark == ChangeMark::None)
        return {};
    return said(mark == ChangeMark::Added ? TR("Only in this scenario") : TR("Differs from the base"));
}

void drawChangeMark(QPainter& painter, const QPoint& centre, ChangeMark mark)
{
    if (mark == ChangeMark::None)
        return;
    const QRect box(centre - QPoint(changeMarkSize / 2, changeMarkSize / 2), QSize(changeMarkSize, changeMarkSize));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().accent);
    painter.drawRoundedRect(box, 4, 4);
    themedIcon(mark == ChangeMark::Added ? "plus" : "git-branch")
        .paint(&painter, box.adjusted(1, 1, -1, -1), Qt::AlignCenter, QIcon::Normal, QIcon::On);
}

bool isFrozen(const Document& document)
{
    const Scenario* scenario = document.project().find(document.scenario());
    return scenario && scenario->frozen;
}

QString scenarioTitle(const std::string& name)
{
    if (name.empty())
        return translated(baseName);
    return QFontMetrics(fontFor(TextStyle::Body)).elidedText(qt(name).simplified(), Qt::ElideMiddle, 280);
}

QString dayInWords(const std::string& date)
{
    return QLocale().toString(QDate::fromString(qt(date), Qt::ISODate), translated(TR("d MMM yyyy")));
}

} // namespace rackatlas
