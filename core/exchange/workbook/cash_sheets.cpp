#include "core/exchange/workbook/cash_sheets.h"

#include "core/exchange/workbook/irr_search.h"
#include "core/exchange/workbook/statement_lines.h"

#include <algorithm>
#include <numeric>

namespace rackatlas::workbook {
namespace {

/// The empty column is the month before the first, so that a row's formula is the same in every month.
enum Column : std::uint8_t { Label, Total, Present, Empty, FirstMonth };

/// The cash flow of the fleet or of one site. After the months comes the close: on the last day the assets are sold
/// for their remaining value, and the loans are paid off.
class Statement {
public:
    Statement(Model& model, Sheet& sheet, const Months& months, const Grids& grids, std::optional<std::size_t> site)
        : m_model(model),
          m_sheet(sheet),
          m_rates(model.rates),
          m_months(months),
          m_grids(grids),
          m_site(site),
          m_close(FirstMonth + months.count())
    {
        for (const LineInfo& info : lines()) {
            const auto line = static_cast<Line>(m_rows.size());
            if (info.section && !site)
                sheet.addSection(model.language.translate(info.section), m_close + 1);
            const bool left = site && (line == Line::PurchaseYear || line == Line::BillYear);
            m_rows.push_back(left ? -1 : sheet.newRow().label(info.label, info.style.look).row());
            if (!site && (line == Line::Running || line == Line::Capex))
                addParts(line == Line::Running ? grids.costs : grids.purchases);
        }
        for (m_column = FirstMonth; m_column <= m_close; ++m_column) {
            addCash();
            addTax();
            addDebt();
        }
        for (m_column = FirstMonth; m_column < m_close; ++m_column)
            addReturnRows();
        for (std::size_t index = 0; index < m_rows.size(); ++index)
            if (lines()[index].adds)
                addTotals(m_rows[index], lines()[index].style);
        for (const auto& [row, block] : m_parts)
            addTotals(row, {Digits::Money, Look::Detail});
    }

    std::vector<CashRow> byYear() const
    {
        std::vector<CashRow> rows;
        using enum Line;
        for (const Line line :
             {Revenue, Running, Capex, Refreshes, Resale, Remaining, Tax, Net, Borrowed, Repaid, TaxSaved, Equity}) {
            const bool opens = line == Capex || line == Refreshes || line == Resale || line == Borrowed;
            rows.push_back({infoOf(line).label, across(line, m_close), across(opens ? PurchaseYear : BillYear, m_close),
                            line == Net || line == Equity});
        }
        return rows;
    }

    void addReturns(Outcome& outcome) const
    {
        using enum Line;
        const auto present = [&](Line line) { return m_sheet.at(rowOf(line), Present); };
        const auto ifSold = [&](const Formula& formula) {
            return choice(m_sheet.at(rowOf(Revenue), Total) > 0,
                          choice(m_sheet.at(rowOf(Capex), Total) < 0, formula, m_model.say(TR("No CapEx"))),
                          m_model.say(TR("Nothing is sold")));
        };
        const std::string owner = m_site ? m_model.nameOf(*m_site) : m_model.language.translate(TR("All sites"));
        const int last = m_close - 1;
        const Formula tco = outcome["tco"] = present(Revenue) - present(BeforeTax);
        outcome["levelized_cost_per_gpu_hour"] =
            choice(present(Hours) > 0, tco / present(Hours), m_model.say(TR("No hours used")));
        outcome["npv"] = present(Net);
        outcome["irr"] = ifSold(irrOf(m_model, owner, TR("IRR"), across(NetForIrr, last)));
        outcome["equity_irr"] =
            choice(m_rates.debtShare > 0, ifSold(irrOf(m_model, owner, TR("Equity IRR"), across(EquityForIrr, last))),
                   m_model.say(TR("No debt")));
        const Formula standing = m_sheet.at(rowOf(Standing), last);
        outcome["payback_months"] = ifSold(
            choice(equal(standing, 2), m_sheet.at(rowOf(Payback), last),
                   choice(equal(standing, 1), m_model.say(TR("Not repaid")), m_model.say(TR("Nothing to repay")))));
        const Range soFar = across(EquitySoFar, last);
        outcome["peak_cash"] = most(0, -call("MIN", {soFar.text()}, std::ranges::min(soFar.values())));
    }

private:
    static const LineInfo& infoOf(Line line) { return lines()[static_cast<std::size_t>(line)]; }
    int rowOf(Line line) const { return m_rows[static_cast<std::size_t>(line)]; }
    Range across(Line line, int last) const { return {&m_sheet, rowOf(line), FirstMonth, rowOf(line), last}; }
    Formula now(Line line) const { return m_sheet.at(rowOf(line), m_column); }
    Formula before(Line line) const { return m_sheet.at(rowOf(line), m_column - 1); }
    bool closes() const { return m_column == m_close; }
    Formula day() const { return m_sheet.at(m_sheet.frozenRows - 1, m_column, Pin::Row); }
    Range ofMonth(const Block& block) const { return block.inMonth(m_column - FirstMonth, m_site); }

    void set(Line line, const Formula& formula)
    {
        if (rowOf(line) >= 0)
            m_sheet.put(rowOf(line), m_column,
                        {formula.isConstant ? Cell::Kind::Number : Cell::Kind::Formula, infoOf(line).style, formula});
    }

    /// A row for each line of cost in the block.
    void addParts(const Block& block)
    {
        const Range names = block.column(Grids::line);
        std::vector<std::string> seen;
        for (int row = names.top; row <= names.bottom; ++row) {
            const std::string& name = block.sheet->cell(row, Grids::line).content.words;
            if (std::ranges::count(seen, name) == 0)
                m_parts.emplace_back(m_sheet.newRow().text(seen.emplace_back(name), Look::Part).row(), &block);
        }
    }

    void addTotals(int row, Style style)
    {
        const Range amounts{&m_sheet, row, FirstMonth, row, m_close};
        RowWriter writer(m_sheet, row, Total);
        writer.add(sum(amounts), style);
        writer.add(sumOfProducts(amounts, across(Line::Factor, m_close)), style);
    }

    void addCash()
    {
        using enum Line;
        const int when = std::min(m_months.first + m_column - FirstMonth, m_months.horizon);
        const auto yearOf = [&](int counted) {
            counted = std::clamp(counted, m_months.first, m_months.horizon - 1);
            return counted < 0 ? 0 : counted / 12 + 1;
        };
        set(Factor, 1 / power(1 + m_rates.discountRate, day() / 12));
        set(PurchaseYear, yearOf(when));
        set(BillYear, yearOf(when - 1));
        if (closes()) {
            set(Remaining, sum(m_grids.refreshes.column(Grids::remaining, m_site)));
        } else {
            set(Revenue, sum(ofMonth(m_grids.revenue)));
            set(Running, -sum(ofMonth(m_grids.costs)));
            set(Capex, -sum(ofMonth(m_grids.purchases)));
            set(Refreshes, -sum(ofMonth(m_grids.refreshes)));
            set(Resale, sumOfProducts(ofMonth(m_grids.refreshes), m_grids.refreshes.column(Grids::resale, m_site)));
            set(Hours, sum(ofMonth(m_grids.hours)));
            for (const auto& [row, block] : m_parts)
                RowWriter(m_sheet, row, m_column)
                    .add(-sumWhere(block->column(Grids::line), m_sheet.at(row, Label, Pin::Column), ofMonth(*block)),
                         {Digits::Money, Look::Detail});
        }
        set(BeforeTax, now(Revenue) + now(Running) + now(Capex) + now(Refreshes) + now(Resale) + now(Remaining));
    }

    /// What is due on a profit, where `losses` is the line that carries losses forward.
    Formula taxOn(const Formula& profit, Line losses)
    {
        set(losses, m_rates.carriesLosses * most(0, before(losses) - profit));
        return m_rates.taxRate * (profit + now(losses) - before(losses));
    }

    void addTax()
    {
        using enum Line;
        const Block& values = m_grids.taxValues;
        set(TaxValue, sum(closes() ? values.column(Grids::kept, m_site) : ofMonth(values)));
        Formula opening = before(TaxValue);
        if (m_months.first + m_column == FirstMonth)
            opening = opening + sum(values.column(Grids::opening, m_site));
        set(WrittenOff, opening - now(Capex) - now(Refreshes) - now(TaxValue));
        set(Profit, now(Revenue) + now(Running) + now(Resale) + now(Remaining) - now(WrittenOff));
        set(Tax, -taxOn(now(Profit), Losses));
        set(Net, now(BeforeTax) + now(Tax));
        set(NetSoFar, before(NetSoFar) + now(Net));
    }

    /// What was borrowed within the loans' term before this month.
    Formula beingRepaid() const
    {
        const Range loans{&m_sheet, rowOf(Line::Borrowed), Empty, rowOf(Line::Borrowed), m_column - 1};
        const Range days{&m_sheet, m_sheet.frozenRows - 1, Empty, m_sheet.frozenRows - 1, m_column - 1};
        const std::vector<double> amounts = loans.values();
        const auto counted = std::min(std::ssize(amounts), static_cast<std::ptrdiff_t>(m_rates.loanMonths.value));
        return call("SUMIF", {days.text(), "\">=\"&(" + (day() - m_rates.loanMonths).text + ")", loans.text()},
                    std::accumulate(amounts.end() - counted, amounts.end(), 0.0));
    }

    void addDebt()
    {
        using enum Line;
        if (closes()) {
            set(Repaid, -before(Owed));
        } else {
            set(Borrowed, -now(Capex) * m_rates.debtShare);
            set(Interest, before(Owed) * m_rates.monthlyInterest);
            set(Repaid, -m_rates.instalment * beingRepaid());
        }
        set(Owed, before(Owed) + now(Borrowed) + now(Interest) + now(Repaid));
        set(TaxSaved, -now(Tax) - taxOn(now(Profit) - now(Interest), LossesWithDebt));
        set(Equity, now(Net) + now(Borrowed) + now(Repaid) + now(TaxSaved));
        set(EquitySoFar, before(EquitySoFar) + now(Equity));
    }

    /// A refresh does not undo a payback, but a later phase does.
    void addReturnRows()
    {
        using enum Line;
        const Formula was = before(Standing);
        set(Standing, choice(now(NetSoFar) < 0, choice(allOf({equal(was, 2), equal(now(Capex), 0)}), 2, 1),
                             choice(was > 0, 2, 0)));
        set(Payback, choice(equal(now(Standing), 1), day() + 1, before(Payback)));
        const bool last = m_column + 1 == m_close;
        for (const auto& [from, to] : {std::pair{Net, NetForIrr}, {Equity, EquityForIrr}})
            set(to, last ? now(from) + m_sheet.at(rowOf(from), m_close) : now(from));
    }

    Model& m_model;
    Sheet& m_sheet;
    const Rates& m_rates;
    const Months& m_months;
    const Grids& m_grids;
    std::optional<std::size_t> m_site;
    int m_close;
    /// The one that is being written.
    int m_column = FirstMonth;
    /// By Line; negative for one that is left out.
    std::vector<int> m_rows;
    std::vector<std::pair<int, const Block*>> m_parts;
};

void open(Model& model, Sheet& sheet, const Months& months, const char* note)
{
    sheet.open(sheet.name(), text(note));
    const RowWriter headings = sheet.addHeadings({TR("On the first day of"), TR("Total"), TR("Present value"), ""}, 1);
    addMonthHeadings(model, sheet, headings, months);
    const int close = FirstMonth + months.count();
    RowWriter(sheet, headings.row(), close).label(TR("Closing"), Look::NumberHeading);
    RowWriter(sheet, headings.row() + 1, close).add(months.horizon, {Digits::Whole, Look::Section});
    sheet.freeze(1);
}

} // namespace

std::vector<CashRow> addCashFlow(Model& model, const Months& months, const Grids& grids)
{
    open(model, model.sheets.cash, months,
         TR("Money that comes in is positive. A column holds its month's purchases, and the bills and revenue of the "
            "month before. At the close, assets are sold and loans paid off."));
    const Statement statement(model, model.sheets.cash, months, grids, {});
    statement.addReturns(model.fleet);
    return statement.byYear();
}

void addCashBySite(Model& model, const Months& months, const Grids& grids)
{
    Sheet& sheet = model.sheets.siteCash;
    open(model, sheet, months, TR("Each site as if it stood alone, so losses that are carried forward stay its own."));
    for (std::size_t site = 0; site < model.sites.size(); ++site) {
        sheet.addSection(model.nameOf(site), FirstMonth + months.count() + 1);
        Statement(model, sheet, months, grids, site).addReturns(model.sites[site]);
    }
}

} // namespace rackatlas::workbook
