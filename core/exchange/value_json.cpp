#include "core/exchange/value_json.h"

#include <cmath>

namespace rackatlas {

Value plainValue(const Json& json)
{
    if (const auto* flag = json.as<bool>())
        return *flag;
    if (const auto* number = json.as<double>())
        return *number;
    if (const auto* words = json.as<std::string>())
        return *words;
    std::vector<double> numbers;
    if (const auto* array = json.as<Json::Array>())
        for (const Json& item : *array)
            numbers.push_back(item.as<double>() ? *item.as<double>() : NAN);
    return numbers;
}

Json plainJson(const Value& value)
{
    if (const auto* numbers = std::get_if<std::vector<double>>(&value)) {
        Json::Array array;
        for (const double number : *numbers)
            array.push_back({number});
        return {array};
    }
    if (const auto* number = std::get_if<double>(&value))
        return {*number};
    if (const auto* flag = std::get_if<bool>(&value))
        return {*flag};
    return isSet(value) ? Json{std::get<std::string>(value)} : Json{};
}

} // namespace rackatlas
