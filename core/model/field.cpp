#include "core/model/field.h"

#include "core/model/countries.h"
#include "core/model/format.h"
#include "core/model/month_amount.h"
#include "core/model/year_month.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

template <typename T>
const T& expect(const Value& value, const char* complaint)
{
    if (const T* held = std::get_if<T>(&value))
        return *held;
    throw InputError(text(complaint));
}

void checkRange(const Field& field, double number, const Coinage& coinage = {})
{
    // Products of such numbers would underflow, and quotients overflow.
    if (number != 0 && std::abs(number) < 1e-30)
        throw InputError(text(TR("the number is too near to zero to work with")));
    const double most = field.max * (field.isAmount() ? std::max(1.0, coinage.perDollar) : 1);
    if (number >= field.min && number <= most)
        return;
    const Language language{.currency = coinage.sign.empty() ? "$" : coinage.sign};
    const std::string low = formatExact(field.min, field.unit, language);
    const std::string high = formatExact(coinage.sign.empty() ? field.max : most, field.unit, language);
    if (!std::isfinite(number) || std::abs(number) > 1e18)
        throw InputError(text(TR("the number is far beyond the limits, %1 to %2"), low, high));
    const std::string given = formatExact(number, field.unit, language);
    if (field.unit.measure == Measure::Share)
        throw InputError(text(TR("%1 (%2) is outside the limits, %3 to %4"), formatExact(number), given, low, high));
    throw InputError(text(TR("%1 is outside the limits, %2 to %3"), given, low, high));
}

void checkText(const Field& field, const std::string& words)
{
    if (field.listsCountries && isUtf8(words)) {
        checkCountries(words);
        if (tidyCountries(words).size() > longestText)
            throw InputError(text(TR("it lists too many countries")));
    }
    if (field.required && words.find_first_not_of(' ') == std::string::npos)
        throw InputError(text(TR("it must not be empty")));
    // A text with a limit of its own is a passage, which may have several lines.
    const bool isPassage = field.max > 0;
    const double longest = isPassage ? field.max : longestText;
    if (static_cast<double>(words.size()) > longest)
        throw InputError(text(TR("the text is longer than the limit of %1 bytes"), countOf(longest)));
    const auto isControl = [isPassage](unsigned char letter) {
        const bool laysOut = isPassage && (letter == '\n' || letter == '\t');
        return letter < ' ' && !laysOut;
    };
    if (std::ranges::any_of(words, isControl) || !isUtf8(words))
        throw InputError(text(isPassage ? TR("the text must be Unicode, without control characters")
                                        : TR("the text must be one line of Unicode, without control characters")));
}

void checkChoice(const Field& field, const std::string& word)
{
    std::vector<std::string> keys;
    for (const Choice& choice : field.choices) {
        if (word == choice.key)
            return;
        keys.emplace_back(choice.key);
    }
    throw unknown(TR("choice"), word, keys);
}

void checkIds(const Field& field, std::vector<double> ids)
{
    for (const double id : ids) {
        checkRange(field, id);
        if (id != std::floor(id))
            throw InputError(text(TR("%1 is not a whole number"), formatExact(id)));
    }
    std::ranges::sort(ids);
    if (std::ranges::adjacent_find(ids) != ids.end())
        throw InputError(text(TR("it names a site twice")));
}

} // namespace

Value valueOf(const std::vector<ObjectId>& ids)
{
    std::vector<double> numbers(ids.size());
    std::ranges::transform(ids, numbers.begin(), [](ObjectId id) { return std::get<double>(valueOf(id)); });
    return numbers;
}

std::vector<ObjectId> idsIn(const Value& value)
{
    const auto& numbers = std::get<std::vector<double>>(value);
    std::vector<ObjectId> ids(numbers.size());
    std::ranges::transform(numbers, ids.begin(), [](double number) { return idIn(number); });
    return ids;
}

void Field::check(const Value& value, const Coinage& coinage) const
{
    if (!isSet(value)) {
        if (!optional)
            throw InputError(text(TR("it needs a value")));
        return;
    }
    switch (type) {
    case FieldType::Flag:
        expect<bool>(value, TR("it must be true or false"));
        break;
    case FieldType::Integer:
    case FieldType::Number:
    case FieldType::End: {
        const double number = expect<double>(value, TR("it must be a number"));
        checkRange(*this, number, coinage);
        if (type != FieldType::Number && number != std::floor(number))
            throw InputError(text(TR("%1 is not a whole number"), formatExact(number)));
        break;
    }
    case FieldType::Months: {
        const char* complaint = TR("it must be a list of twelve numbers");
        const auto& numbers = expect<std::vector<double>>(value, complaint);
        if (numbers.size() != 12)
            throw InputError(text(complaint));
        for (const double number : numbers)
            checkRange(*this, number);
        break;
    }
    case FieldType::Series:
        for (const double number : expect<std::vector<double>>(value, TR("it must be a list of numbers")))
            checkRange(*this, number);
        break;
    case FieldType::Sites:
        checkIds(*this, expect<std::vector<double>>(value, TR("it must be a list of sites")));
        break;
    case FieldType::Date: {
        const char* complaint = TR("it must be a year and a month such as 2027-06, from 1900-01 to 2199-12");
        if (!YearMonth::parse(expect<std::string>(value, complaint)))
            throw InputError(text(complaint));
        break;
    }
    case FieldType::Text:
    case FieldType::CatalogEntry:
    case FieldType::Cluster:
        checkText(*this, expect<std::string>(value, TR("it must be text in quotes")));
        break;
    case FieldType::Choice:
        checkChoice(*this, expect<std::string>(value, TR("it must be text in quotes")));
        break;
    }
}

std::string Field::show(const Value& value, const Language& language) const
{
    if (const auto* number = std::get_if<double>(&value))
        return formatExact(*number, unit, language);
    if (const auto* flag = std::get_if<bool>(&value))
        return language.translate(*flag ? TR("Yes") : TR("No"));
    if (const auto* numbers = std::get_if<std::vector<double>>(&value); numbers && !numbers->empty()) {
        const auto [low, high] = std::ranges::minmax(*numbers);
        return text(TR("%1 to %2"), language.usUnits ? formatExact(low, unit, language) : formatExact(low, language),
                    formatExact(high, unit, language))
            .in(language);
    }
    if (const auto* word = std::get_if<std::string>(&value)) {
        if (const std::optional<YearMonth> date = type == FieldType::Date ? YearMonth::parse(*word) : std::nullopt)
            return format(monthAmount(*date), language);
        const auto choice = std::ranges::find(choices, *word, &Choice::key);
        return choice == choices.end() ? *word : language.translate(choice->label);
    }
    return language.translate(whenUnset);
}

} // namespace rackatlas
