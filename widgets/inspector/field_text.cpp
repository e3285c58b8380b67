#include "widgets/inspector/field_text.h"

#include "core/model/currency.h"
#include "core/model/plan.h"
#include "core/model/typed_number.h"
#include "widgets/theme/words.h"

namespace rackatlas {
namespace {

/// Without the noise that scaling leaves in the last digit.
double converted(double number, const Unit& from, const Unit& to)
{
    return from.si == to.si ? number : roundedToDigits((number * from.si + from.zero - to.zero) / to.si, 15);
}

/// Its limits depend on the plan's exchange rate, and are left to the edit.
double typedPrice(const Field& field, const std::string& typed)
{
    const std::string sign = uiLanguage().signOf(field.unit.inDollars);
    const auto has = [](const std::string& words, std::string_view part) {
        return words.find(part) != std::string::npos;
    };
    if (has(typed, "$") && !has(sign, "$"))
        throw InputError(text(TR("this amount is in %1, not in dollars"), symbolOf(unit::money, uiLanguage())));
    QString words = qt(typed);
    for (const CurrencyInfo& currency : currencies())
        if (currency.sign == (field.unit.inDollars ? "$" : sign))
            words.remove(currency.code, Qt::CaseInsensitive);
    const Unit edited = editedUnit(field);
    return converted(parseTypedNumber(words.toStdString(), edited, uiLanguage()), edited, field.unit);
}

} // namespace

Unit editedUnit(const Field& field)
{
    if (uiLanguage().usUnits && usUnitFor(field.unit).si != field.unit.si)
        return usUnitFor(field.unit);
    if (Work::schema().field(field.key) == &field) // it may be that of one rack
        return field.unit;
    return std::string_view(field.unit.symbol) == unit::kW.symbol && field.max >= 1e6 ? unit::megawatts : field.unit;
}

QString editedText(const Field& field, const Value& value)
{
    if (const auto* number = std::get_if<double>(&value)) {
        if (field.unit.measure == Measure::Count && !*field.unit.symbol)
            return qt(formatExact(*number, field.unit, uiLanguage()));
        double edited = converted(*number, field.unit, editedUnit(field));
        if (uiLanguage().usUnits && usUnitFor(field.unit).si != field.unit.si)
            edited = roundedToDigits(edited, convertedDigits);
        return qt(formatExact(edited * (field.unit.measure == Measure::Share ? 100 : 1), uiLanguage()));
    }
    return isSet(value) ? qt(field.show(value, uiLanguage())) : QString();
}

QString hintOf(const Field& field, double si)
{
    const Unit edited = editedUnit(field);
    const double number = converted(
        roundedToDigits((si - edited.zero) / edited.si, field.type == FieldType::Integer ? 12 : 3), edited, field.unit);
    if (!isPrice(field.unit.measure) || number < 1e6)
        return editedText(field, number);
    return shown(countOf(number));
}

double typedNumber(const Field& field, const std::string& typed)
{
    if (isPrice(field.unit.measure))
        return typedPrice(field, typed);
    Field edited = field;
    edited.unit = editedUnit(field);
    edited.min = converted(field.min, field.unit, edited.unit);
    edited.max = converted(field.max, field.unit, edited.unit);
    const double number = parseTypedNumber(typed, edited.unit, uiLanguage());
    // The field's own refusal also gives the fraction, which is how files spell a share but not how it was typed.
    if (edited.unit.measure == Measure::Share && std::abs(number) < 1e9 && (number < edited.min || number > edited.max))
        throw InputError(text(TR("%1 is outside the limits, %2 to %3"), formatExact(number, edited.unit),
                              formatExact(edited.min, edited.unit), formatExact(edited.max, edited.unit)));
    edited.check(number);
    return converted(number, edited.unit, field.unit);
}

} // namespace rackatlas
