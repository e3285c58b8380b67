#include "widgets/inspector/field_edits.h"

#include "core/facility/floor.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/inspector/readings.h"
#include "widgets/inspector/typed_date.h"

namespace rackatlas {
namespace {

Plan withValue(const Workspace& workspace, const std::vector<ObjectId>& ids, const Field& field, const Value& value)
{
    Plan plan = workspace.document().committed();
    const Library& library = workspace.document().library();
    if (isSet(value) && value != Value(std::string()))
        return setField(plan, ids, field, value, library);
    // What is cleared in an entry that is also built in goes back to the built-in value.
    for (const ObjectId id : ids) {
        const Trail trail = locate(plan, id);
        const std::optional<Value> original = trail ? builtInValue(field, trail.last(), library.catalog) : std::nullopt;
        plan = setField(plan, {&id, 1}, field, original.value_or(value), library);
    }
    return plan;
}

Plan withRacks(const Workspace& workspace, const std::vector<ObjectId>& ids, const Field& field, const Value& value)
{
    field.check(value);
    const Document& document = workspace.document();
    Plan plan = document.committed();
    const Selected rows(document.committed(), ids);
    for (const Crumb& object : rows.objects) {
        const Row* row = object.as<Row>();
        if (!row)
            continue;
        const RowContent content = contentOf(row->runs, rows.plan.catalog);
        Run run{content.mainType ? content.mainType->listing.id : workspace.rackType(), std::max(content.racks, 1)};
        const Run before = run;
        field.set(&run, value);
        if (run != before || !content.mainType)
            plan = setRacks(std::move(plan), row->uid, run.rackType, run.count, document.library());
    }
    return plan;
}

} // namespace

void commitField(const Workspace& workspace, const std::vector<ObjectId>& ids, const Field& field, const Value& value)
{
    Document& document = workspace.document();
    if (isHallLine(field))
        document.apply(changeInWords(field), withHallLine(document.committed(), ids, field, value, document.library()));
    else
        document.apply(changeInWords(field), (isOfRuns(field) ? withRacks : withValue)(workspace, ids, field, value));
}

QString changeInWords(const Field& field)
{
    return said(TR("Change “%1”"), text(field.label));
}

Value typedValue(const Field& field, const QString& typed)
{
    std::string words = typed.trimmed().toStdString();
    if (field.type == FieldType::Text)
        return words;
    if (words.empty())
        return {};
    return field.type == FieldType::Date ? Value(typedDate(typed).spelt()) : Value(typedNumber(field, words));
}

} // namespace rackatlas
