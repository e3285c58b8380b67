#include "core/exchange/workbook/formula.h"

#include "core/finance/discounting.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace rackatlas::workbook {
namespace {

std::string within(const Formula& part, bool brackets)
{
    return brackets ? "(" + part.text + ")" : part.text;
}

Formula joined(const Formula& a, const char* sign, const Formula& b, Binding binding, double result)
{
    const bool regroups = *sign == '+' || *sign == '*';
    const bool left = a.binding < binding || (a.binding == binding && binding == Binding::Power);
    const bool right = b.binding < binding || (b.binding == binding && !regroups) || b.text.starts_with('-');
    return {within(a, left) + sign + within(b, right && binding != Binding::Comparison), result, binding};
}

Formula compared(const Formula& a, const char* sign, const Formula& b, bool holds)
{
    return joined(a, sign, b, Binding::Comparison, holds ? 1 : 0);
}

Formula logical(const char* function, const std::vector<Formula>& conditions, bool holds)
{
    if (conditions.size() == 1)
        return conditions.front();
    std::string list;
    for (const Formula& condition : conditions)
        list += (list.empty() ? "" : ",") + condition.text;
    return call(function, {list}, holds ? 1 : 0);
}

bool holds(const Formula& condition)
{
    return condition.value != 0;
}

} // namespace

Formula::Formula(double number) : value(number), binding(number < 0 ? Binding::Sum : Binding::Atom), isConstant(true)
{
    std::array<char, 32> digits{};
    text.assign(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::general, 15).ptr);
    std::ranges::replace(text, 'e', 'E');
}

Formula::Formula(std::string spelt, double result, Binding strength)
    : text(std::move(spelt)), value(result), binding(strength)
{
}

Formula inWords(const std::string& words)
{
    Formula result("\"", 0);
    for (const char letter : words)
        result.text.append(letter == '"' ? 2 : 1, letter);
    result.text += '"';
    result.words = words;
    return result;
}

Formula operator+(const Formula& a, const Formula& b)
{
    if (a.is(0) || b.is(0))
        return a.is(0) ? b : a;
    return joined(a, "+", b, Binding::Sum, a.value + b.value);
}

Formula operator-(const Formula& a, const Formula& b)
{
    if (a.isConstant && b.isConstant)
        return a.value - b.value;
    return b.is(0) ? a : joined(a, "-", b, Binding::Sum, a.value - b.value);
}

Formula operator-(const Formula& a)
{
    if (a.isConstant)
        return 0 - a.value;
    // A spreadsheet negates before it raises to a power.
    const bool brackets = a.binding != Binding::Atom;
    return {"-" + within(a, brackets), 0 - a.value, Binding::Product};
}

Formula operator*(const Formula& a, const Formula& b)
{
    if (a.is(0) || b.is(0) || (a.isConstant && b.isConstant))
        return a.is(0) || b.is(0) ? 0 : a.value * b.value;
    if (a.is(1) || b.is(1))
        return a.is(1) ? b : a;
    return joined(a, "*", b, Binding::Product, a.value * b.value);
}

Formula operator/(const Formula& a, const Formula& b)
{
    return b.is(1) || a.is(0) ? a : joined(a, "/", b, Binding::Product, a.value / b.value);
}

Formula power(const Formula& base, const Formula& exponent)
{
    return joined(base, "^", exponent, Binding::Power, std::pow(base.value, exponent.value));
}

Formula operator<(const Formula& a, const Formula& b)
{
    return compared(a, "<", b, a.value < b.value);
}

Formula operator<=(const Formula& a, const Formula& b)
{
    return compared(a, "<=", b, a.value <= b.value);
}

Formula operator>(const Formula& a, const Formula& b)
{
    return compared(a, ">", b, a.value > b.value);
}

Formula operator>=(const Formula& a, const Formula& b)
{
    return compared(a, ">=", b, a.value >= b.value);
}

Formula equal(const Formula& a, const Formula& b)
{
    return compared(a, "=", b, a.value == b.value && a.words == b.words);
}

Formula call(const char* function, std::initializer_list<std::string> arguments, double result)
{
    std::string text = function;
    for (const std::string& argument : arguments)
        text.append(&argument == arguments.begin() ? "(" : ",").append(argument);
    return {text + ")", result};
}

Formula choice(const Formula& condition, const Formula& then, const Formula& otherwise)
{
    const Formula& taken = holds(condition) ? then : otherwise;
    Formula result = call("IF", {condition.text, then.text, otherwise.text}, taken.value);
    result.words = taken.words;
    return result;
}

Formula allOf(const std::vector<Formula>& conditions)
{
    return logical("AND", conditions, std::ranges::all_of(conditions, holds));
}

Formula anyOf(const std::vector<Formula>& conditions)
{
    return logical("OR", conditions, std::ranges::any_of(conditions, holds));
}

Formula isNumber(const Formula& a)
{
    return call("ISNUMBER", {a.text}, a.words.empty() ? 1 : 0);
}

Formula least(const Formula& a, const Formula& b)
{
    return call("MIN", {a.text, b.text}, std::min(a.value, b.value));
}

Formula most(const Formula& a, const Formula& b)
{
    return call("MAX", {a.text, b.text}, std::max(a.value, b.value));
}

Formula asShare(const Formula& a)
{
    return most(0, least(1, a));
}

Formula magnitude(const Formula& a)
{
    return call("ABS", {a.text}, std::abs(a.value));
}

Formula wholePart(const Formula& a)
{
    return call("INT", {a.text}, std::floor(a.value));
}

Formula rounded(const Formula& a)
{
    return call("ROUND", {a.text, "0"}, std::round(a.value));
}

Formula modulo(const Formula& a, const Formula& divisor)
{
    return call("MOD", {a.text, divisor.text}, a.value - divisor.value * std::floor(a.value / divisor.value));
}

Formula payment(const Formula& rate, const Formula& periods, const Formula& left)
{
    const double owed = 1 - left.value / std::pow(1 + rate.value, periods.value);
    return call("PMT", {rate.text, periods.text, "-1", left.text}, owed * levelPayment(rate.value, periods.value));
}

} // namespace rackatlas::workbook
