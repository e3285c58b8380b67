#pragma once

// Arithmetic that writes a spreadsheet's formula and works out its result at once, so that a cell's stored result
// cannot stray from its formula.

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace rackatlas::workbook {

/// How tightly a formula holds together, which decides where it needs brackets.
enum class Binding : std::uint8_t { Comparison, Sum, Product, Power, Atom };

struct Formula {
    Formula(double number = 0);
    Formula(std::string spelt, double result, Binding strength = Binding::Atom);

    /// Without the equals sign.
    std::string text;
    /// A condition is 1 or 0.
    double value = 0;
    /// The result, if that is text.
    std::string words;
    Binding binding = Binding::Atom;
    /// It is a bare number.
    bool isConstant = false;

    bool is(double number) const { return isConstant && value == number; }
};

/// Text as a formula's result.
Formula inWords(const std::string& words);

Formula operator+(const Formula& a, const Formula& b);
Formula operator-(const Formula& a, const Formula& b);
Formula operator-(const Formula& a);
Formula operator*(const Formula& a, const Formula& b);
Formula operator/(const Formula& a, const Formula& b);
Formula power(const Formula& base, const Formula& exponent);

Formula operator<(const Formula& a, const Formula& b);
Formula operator<=(const Formula& a, const Formula& b);
Formula operator>(const Formula& a, const Formula& b);
Formula operator>=(const Formula& a, const Formula& b);
Formula equal(const Formula& a, const Formula& b);

/// A function whose result the caller knows.
Formula call(const char* function, std::initializer_list<std::string> arguments, double result);

Formula choice(const Formula& condition, const Formula& then, const Formula& otherwise);
Formula allOf(const std::vector<Formula>& conditions);
Formula anyOf(const std::vector<Formula>& conditions);
Formula isNumber(const Formula& a);

Formula least(const Formula& a, const Formula& b);
Formula most(const Formula& a, const Formula& b);
/// Held between 0 and 1.
Formula asShare(const Formula& a);
Formula magnitude(const Formula& a);
Formula wholePart(const Formula& a);
Formula rounded(const Formula& a);
Formula modulo(const Formula& a, const Formula& divisor);

/// The level payment that repays one unit, of which `left` is still owed at the end.
Formula payment(const Formula& rate, const Formula& periods, const Formula& left = 0);

} // namespace rackatlas::workbook
