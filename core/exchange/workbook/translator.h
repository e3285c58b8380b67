#pragma once

// Turns the engine's terms into formulas. A term is spelt out for as long as it depends on a price, a rate or a life.
// What does not is cut off as a quantity, so the workbook holds no second copy of the cost model.

#include "core/exchange/workbook/inputs.h"

namespace rackatlas::workbook {

class Translator {
public:
    Translator(Inputs& inputs, Sheet& quantities, Sheet& workings);

    /// The terms that follow are this site's.
    void enter(const Site& site);
    /// The rows that follow are of no site.
    void leave() { m_site.clear(); }
    /// Tells the rows that follow from their namesakes, as in "when idle". Empty for none.
    void qualify(const char* circumstance) { m_circumstance = circumstance; }

    /// In the unit that is `si` SI units. Zero for a term without a value.
    Formula operator()(const StepPtr& step, double si = 1);
    Formula operator()(const AnyTerm& term, double si = 1) { return (*this)(term.step, si); }
    /// Likewise, but a named term gets no row of its own.
    Formula speltOut(const StepPtr& step, double si = 1);

    /// From now on the term is this cell, which holds it in SI units.
    void pin(const AnyTerm& term, const Formula& cell);
    /// Makes an input of a constant that would be a quantity.
    void adopt(const AnyTerm& constant) { m_live[constant.step] = true; }

    /// Whether it depends on an input of the workbook.
    bool isLive(const StepPtr& step);
    /// Whether it is more than zero, or another input could make it so.
    bool mayCount(const StepPtr& step);
    /// Whether it has a cell on the Assumptions sheet.
    bool isInput(const StepPtr& step);

    /// A row on the Workings sheet.
    Formula addWorking(const char* label, const Formula& formula, Digits digits, const std::string& how = {});
    /// A row on the Quantities sheet.
    Formula addQuantity(const char* label, const std::string& owner, double value, const Unit& unit,
                        const std::string& how = {});
    /// The sum of the workings with that label.
    Formula sumOfWorkings(const char* label) const;

private:
    /// A formula whose result is in the unit that is `si` SI units.
    struct Scaled {
        Formula formula;
        double si = 1;

        Formula in(double unit) const;
    };

    Scaled of(const StepPtr& step);
    Scaled fresh(const StepPtr& step);
    Scaled body(const StepPtr& step);
    Scaled product(const Step& step);
    Formula addRow(Sheet& sheet, const char* label, const std::string& owner, const Formula& formula, Digits digits,
                   const Unit& unit, const std::string& how);

    Inputs& m_inputs;
    Sheet& m_quantities;
    Sheet& m_workings;
    std::string m_site;
    const char* m_circumstance = "";
    std::map<StepPtr, Scaled> m_done;
    std::map<StepPtr, bool> m_live;
    /// The site's rows, by label, owner and content.
    std::map<std::array<std::string, 3>, Formula> m_rows;
};

} // namespace rackatlas::workbook
