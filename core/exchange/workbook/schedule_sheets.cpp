#include "core/exchange/workbook/schedule_sheets.h"

#include <algorithm>

namespace rackatlas::workbook {
namespace {

const char* labelOf(const Stream& stream)
{
    if (stream.line)
        return stream.line->label;
    return stream.kind == StreamKind::Revenue ? TR("Revenue") : TR("Used GPU-hours");
}

Digits digitsOf(const Stream& stream)
{
    return stream.kind == StreamKind::GpuHours ? Digits::Whole : Digits::Money;
}

/// All that two rows must share to be one.
using Likeness = std::pair<std::vector<std::string>, std::vector<int>>;

std::string textOf(const std::optional<Formula>& formula)
{
    return formula ? formula->text : "";
}

Likeness likenessOf(const Asset& asset)
{
    const Outlay& outlay = asset.outlay;
    return {{outlay.line->label, asset.life.text, asset.residual.text, textOf(asset.typedBookShare)},
            {outlay.paidFrom, outlay.paidMonths, outlay.inService, outlay.owned}};
}

Likeness likenessOf(const Recurring& item)
{
    const Stream& stream = item.stream;
    return {{labelOf(stream), item.part, textOf(item.escalation), textOf(item.stepYears), textOf(item.cycle)},
            {stream.from, stream.until, stream.rampMonths, stream.anchor}};
}

/// Pools are numbered on from `pools`.
template <typename Item>
void poolItems(Model& model, std::vector<Item>& items, Formula Item::* whole, std::size_t& pools)
{
    constexpr int amountColumn = 3;
    Sheet& sheet = model.sheets.pooling;
    std::map<Likeness, std::vector<Item>> alike;
    for (Item& item : items)
        alike[likenessOf(item)].push_back(std::move(item));
    items.clear();
    for (const auto& [likeness, members] : alike) {
        const int top = sheet.rowCount();
        ++pools;
        for (const Item& member : members) {
            RowWriter row = sheet.newRow();
            row.text(model.nameOf(member.site)).label(likeness.first.front().c_str());
            row.add(static_cast<double>(pools), Digits::Whole);
            row.add(member.*whole * member.share, Digits::Whole);
        }
        Item& merged = items.emplace_back(members.front());
        merged.site = allSites;
        merged.*whole = sum({&sheet, top, amountColumn, sheet.rowCount() - 1, amountColumn});
        merged.share = 1;
    }
}

void addStream(const Sheet& sheet, const Months& months, const Recurring& item, RowWriter& row)
{
    const Stream& stream = item.stream;
    const auto addIf = [&](bool wanted, const Formula& formula, Digits digits) {
        if (wanted)
            return row.add(formula, digits);
        row.skip();
        return Formula(1);
    };
    row.label(labelOf(stream)).label(item.part);
    const Formula yearly = row.add(item.yearly, digitsOf(stream));
    const Formula share = row.add(item.share, Digits::Percent);
    const Formula from = row.add(stream.from, Digits::Whole);
    const Formula until = addIf(stream.until != never, stream.until, Digits::Whole);
    const Formula ramp = addIf(stream.rampMonths > 0, stream.rampMonths, Digits::Whole);
    const bool moves = item.escalation.has_value();
    const Formula escalation = addIf(moves, item.escalation.value_or(0), Digits::Percent);
    const Formula anchor = addIf(moves, stream.anchor, Digits::Whole);
    const Formula step = addIf(item.stepYears.has_value(), item.stepYears.value_or(0), Digits::Whole);
    const Formula cycle = addIf(item.cycle.has_value(), item.cycle.value_or(0), Digits::Whole);
    fillMonths(sheet, row, months, digitsOf(stream), [&](const Formula& day, int) {
        Formula amount = yearly * share / 12;
        if (stream.rampMonths > 0)
            amount = amount * least(1, (day - from - 0.5) / ramp);
        if (moves) {
            const Formula priced = item.stepYears ? day - 1 - modulo(day - 1 - from, 12 * step) : day - 1;
            Formula age = priced - anchor;
            if (stream.anchor > stream.from)
                age = most(age, 0);
            if (item.cycle)
                age = stream.anchor < 0 ? least(priced, modulo(least(age, priced + cycle), cycle)) : modulo(age, cycle);
            amount = amount * power(1 + escalation, wholePart(age / 12));
        }
        return choice(stream.until == never ? day > from : allOf({day > from, day <= until}), amount, 0);
    });
}

} // namespace

Months monthsOf(const Model& model)
{
    Months months{0, model.terms.horizonMonths()};
    for (const Asset& asset : model.assets)
        months.first = std::min(months.first, asset.outlay.paidFrom);
    return months;
}

void addMonthHeadings(const Model& model, Sheet& sheet, RowWriter headings, const Months& months)
{
    const Calendar& calendar = model.terms.calendar;
    sheet.firstMonthColumn = headings.column();
    RowWriter numbers = sheet.newRow();
    numbers.label(TR("Months from the start"), Look::Section).skip(headings.column() - 1, Look::Section);
    for (int when = months.first; when <= months.horizon; ++when) {
        headings.text(calendar.inWords(when).in(model.language), Look::NumberHeading);
        numbers.add(when, {Digits::Whole, Look::Section});
    }
}

Range Block::column(int index, std::optional<std::size_t> site) const
{
    return {sheet, starts[site.value_or(0)], index, (site ? starts[*site + 1] : starts.back()) - 1, index};
}

Range Block::inMonth(int index, std::optional<std::size_t> site) const
{
    return column(*sheet->firstMonthColumn + index, site);
}

std::size_t rowsOfSchedule(const Model& model)
{
    return 4 * model.assets.size() + model.recurring.size();
}

void pool(Model& model)
{
    Sheet& sheet = model.sheets.pooling;
    sheet.open(sheet.name(), text(TR("The plan is too large for rows by site. Amounts with the same line, dates, life "
                                     "and price changes share one row of the schedule.")));
    sheet.addHeadings({TR("Site"), TR("Line"), TR("Pool"), TR("Amount")}, 2);
    sheet.freeze(0);
    std::size_t pools = 0;
    poolItems(model, model.assets, &Asset::price, pools);
    poolItems(model, model.recurring, &Recurring::yearly, pools);
}

void addOperations(Model& model, const Months& months, Grids& grids)
{
    Sheet& sheet = model.sheets.operations;
    sheet.open(sheet.name(), text(TR("A month's bills and revenue are paid as it ends, so they stand under the first "
                                     "day of the next.")));
    const RowWriter headings =
        sheet.addHeadings({TR("Site"), TR("Line"), TR("Part"), TR("A year"), TR("Share"), TR("From"), TR("Until"),
                           TR("Ramp"), TR("Yearly change"), TR("Changes from"), TR("Years a step"), TR("Afresh after")},
                          3);
    addMonthHeadings(model, sheet, headings, months);
    sheet.freeze(3);
    const auto addKind = [&](StreamKind kind, const char* title) {
        std::vector<Recurring> items;
        std::ranges::copy_if(model.recurring, std::back_inserter(items),
                             [&](const Recurring& item) { return item.stream.kind == kind; });
        sheet.addSection(model.language.translate(title), headings.column() + months.count());
        return addBlock(model, sheet, items,
                        [&](const Recurring& item, RowWriter& row) { addStream(sheet, months, item, row); });
    };
    grids.costs = addKind(StreamKind::Cost, TR("Running costs"));
    grids.revenue = addKind(StreamKind::Revenue, TR("Revenue"));
    grids.hours = addKind(StreamKind::GpuHours, TR("Used GPU-hours"));
}

} // namespace rackatlas::workbook
