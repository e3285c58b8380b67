#include "widgets/inspector/hall_lines.h"

#include "core/editing/edits.h"
#include "widgets/inspector/field_text.h"
#include "widgets/theme/words.h"

#include <QRegularExpression>
#include <QStringList>

namespace rackatlas {
namespace {

struct Preset {
    const char* key;
    const char* label;
    double volts;
    int phases;
};

constexpr std::array<Preset, 6> presets{{{"208", TR("208 V, 3-phase"), 208, 3},
                                         {"400", TR("400 V, 3-phase"), 400, 3},
                                         {"415", TR("415 V, 3-phase"), 415, 3},
                                         {"480", TR("480 V, 3-phase"), 480, 3},
                                         {"230", TR("230 V, 1-phase"), 230, 1},
                                         {"800", TR("800 V DC"), 800, 0}}};

const Field& hallField(std::string_view key)
{
    return *Hall::schema().field(key);
}

std::pair<Value, Value> sidesIn(const Value& value)
{
    const Point size = typedSize(qt(std::get<std::string>(value)), hallField("width_m"));
    return {size.x, size.y};
}

std::pair<Value, Value> voltsAndPhasesIn(const Value& value)
{
    for (const Preset& preset : presets)
        if (value == Value(std::string(preset.key)))
            return {preset.volts, static_cast<double>(preset.phases)};
    return {};
}

} // namespace

Point typedSize(const QString& typed, const Field& side)
{
    const QStringList sides = typed.split(QRegularExpression("[×xX*]"));
    if (sides.size() != 2 || sides[0].trimmed().isEmpty() || sides[1].trimmed().isEmpty())
        throw InputError(text(TR("give the width and the depth, such as 44 x 25")));
    // In "120 x 80 ft" the unit is that of both.
    QString width = sides[0].trimmed();
    if (width.back().isDigit())
        width += QRegularExpression("\\D*$").match(sides[1]).captured();
    return {typedNumber(side, width.trimmed().toStdString()), typedNumber(side, sides[1].trimmed().toStdString())};
}

const Field& sizeField()
{
    static const Field field{.key = "size",
                             .label = TR("Size"),
                             .help = TR("Width and depth, such as 44 x 25 or 120 x 80 ft."),
                             .unit = unit::m,
                             .type = FieldType::Text};
    return field;
}

const Field& feedPresetField()
{
    static const Field field = [] {
        Field made{.key = "feed",
                   .label = TR("Rack feed"),
                   .help = TR("Sets the voltage and the phases. Breaker, sources and circuits are under “Rack feed”."),
                   .type = FieldType::Choice,
                   .optional = true};
        for (const Preset& preset : presets)
            made.choices.push_back({preset.key, preset.label});
        return made;
    }();
    return field;
}

Value hallLineValue(const Field& field, const Hall& hall)
{
    if (&field == &sizeField())
        return (editedText(hallField("width_m"), hall.width.si) + " × " +
                editedText(hallField("depth_m"), hall.depth.si))
            .toStdString();
    for (const Preset& preset : presets)
        if (hall.feed.volts == preset.volts * volt && hall.feed.phases.value_or(preset.phases) == preset.phases)
            return std::string(preset.key);
    return {};
}

Plan withHallLine(const Plan& plan, std::span<const ObjectId> halls, const Field& field, const Value& value,
                  const Library& library)
{
    const bool size = &field == &sizeField();
    const auto [first, second] = size ? sidesIn(value) : voltsAndPhasesIn(value);
    return setField(setField(plan, halls, hallField(size ? "width_m" : "feed/volts"), first, library), halls,
                    hallField(size ? "depth_m" : "feed/phases"), second, library);
}

} // namespace rackatlas
