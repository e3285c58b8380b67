#include "core/exchange/workbook/irr_search.h"

#include "core/finance/discounting.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::workbook {
namespace {

enum Column : std::uint8_t { Owner, Flow, Undiscounted, Guess, Result, FirstTrial };

/// A year's. As in the engine, those above zero come first, and each side leads away from zero.
constexpr std::array trials{0.02, 0.05, 0.1,  0.15, 0.2,  0.3,  0.4,   0.55,  0.75, 1.0,  1.5,
                            2.5,  5.0,  15.0, 1e2,  1e3,  1e5,  -.02,  -.05,  -0.1, -.15, -0.2,
                            -0.3, -0.4, -0.5, -0.6, -0.7, -0.8, -0.87, -0.93, -.97, -.99, -.999};
constexpr int lastTrial = FirstTrial + static_cast<int>(trials.size()) - 1;

void open(Sheet& sheet)
{
    sheet.open(sheet.name(), text(TR("1 marks a trial rate at which the NPV has changed its sign. The IRR function "
                                     "starts just before the first.")));
    RowWriter yearly =
        sheet.addHeadings({TR("Site"), TR("Rate"), TR("Not discounted"), TR("Guess, a month"), TR("Result")}, 2);
    sheet.firstMonthColumn = FirstTrial;
    RowWriter monthly = sheet.newRow();
    monthly.label(TR("Trial rate, a month"), Look::Section).skip(FirstTrial - 1, Look::Section);
    RowWriter guesses = sheet.newRow();
    guesses.label(TR("Guess, a month"), Look::Section).skip(FirstTrial - 1, Look::Section);
    double before = 0;
    for (const double trial : trials) {
        const double rate = monthlyRate(trial);
        yearly.add(trial, {Digits::Percent, Look::NumberHeading});
        monthly.add(rate, {Digits::Percent, Look::Section});
        guesses.add((rate + (before * rate > 0 ? before : 0)) / 2, {Digits::Percent, Look::Section});
        before = rate;
    }
    sheet.freeze(2);
}

} // namespace

Formula irrOf(Model& model, const std::string& owner, const char* label, const Range& flows)
{
    Sheet& sheet = model.sheets.irrSearch;
    if (sheet.rowCount() == 0)
        open(sheet);
    const int guessRow = sheet.frozenRows - 1;
    std::vector<Money> amounts;
    for (const double amount : flows.values())
        amounts.push_back({amount});

    RowWriter row = sheet.newRow();
    const Formula total = row.text(owner).label(label).add(sum(flows), Digits::Money);
    RowWriter marks(sheet, row.row(), FirstTrial);
    std::optional<double> guessed;
    while (marks.column() <= lastTrial) {
        const Formula rate = sheet.at(guessRow - 1, marks.column(), Pin::Row);
        const Formula value = call("NPV", {rate.text, flows.text()}, presentValue(rate.value, amounts).si);
        const Formula crossed =
            choice(value * call("SIGN", {total.text}, std::clamp(total.value, -1.0, 1.0)) < 0, 1, 0);
        if (crossed.value > 0 && !guessed)
            guessed = sheet.at(guessRow, marks.column()).value;
        marks.add(call("IFERROR", {crossed.text, "0"}, crossed.value), Digits::Whole);
    }

    const Range found{&sheet, row.row(), FirstTrial, row.row(), lastTrial};
    const Range guesses{&sheet, guessRow, FirstTrial, guessRow, lastTrial};
    const Formula first = call("MATCH", {"1", found.text(), "0"}, 0);
    const Formula guess =
        row.add(choice(sum(found) > 0, call("INDEX", {guesses.text(), "1", first.text}, guessed.value_or(0)), 0),
                Digits::Percent);
    const Formula rate = power(1 + call("IRR", {flows.text(), guess.text}, internalRate(amounts).value_or(0)), 12) - 1;
    return row.add(choice(sum(found) > 0, call("IFERROR", {rate.text, model.say(TR("Not found")).text}, rate.value),
                          choice(total > 0, model.say(TR("Always gains")), model.say(TR("Always loses")))),
                   Digits::Percent);
}

} // namespace rackatlas::workbook
