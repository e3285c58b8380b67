#include "core/exchange/workbook/bill_sheet.h"

#include "core/model/format.h"

namespace rackatlas::workbook {
namespace {

enum Column : std::uint8_t { Item, Make, Count, Symbol, Each, Amount, Columns };

/// The first that is found, depth first.
std::string subjectIn(const Step& step, const Inputs& inputs)
{
    std::string subject = inputs.ownerOf(step);
    for (std::size_t index = 0; subject.empty() && index < step.operands.size(); ++index)
        subject = subjectIn(*step.operands[index], inputs);
    return subject;
}

/// Takes a line's term apart into quantities and their prices.
class BillWriter {
public:
    BillWriter(Model& model, const SiteResult& site)
        : m_model(model), m_sheet(model.sheets.bill), m_translate(model.translate), m_site(site)
    {
    }

    void addLine(const CapitalLine& line)
    {
        const AnyTerm price = m_site.costs.assets.*line.member;
        const bool quoted = isQuote(*price.step) && price.step->origin == Origin::Typed;
        if (!m_translate.mayCount(price.step))
            return;
        const int top = m_sheet.rowCount();
        if (const StepPtr listed = quoted ? estimateOf(line) : price.step)
            addItems(listed, {.label = line.label});
        Formula total = sum({&m_sheet, top, Amount, m_sheet.rowCount() - 1, Amount});
        if (quoted) {
            if (m_sheet.rowCount() > top)
                addTotal(TR("%1 as listed, which the quote replaces"), line, total, Look::Detail);
            total = m_translate(price);
        }
        const Formula cell = addTotal(quoted ? TR("%1, as quoted") : TR("%1 in all"), line, total, Look::Total);
        m_translate.pin(price, cell);
        m_totals = m_totals + cell;
    }

    void finish()
    {
        m_sheet.newRow()
            .label(TR("The site, as new"), Look::Total)
            .skip(Amount - 1, Look::Total)
            .add(m_totals, {Digits::Money, Look::Total});
        m_sheet.newRow();
    }

private:
    /// What an item takes from the terms around it.
    struct Context {
        const char* label = "";
        std::string subject;
        Formula factor = 1;
    };

    /// Null for a line that is one item anyway.
    StepPtr estimateOf(const CapitalLine& line) const
    {
        if (line.member == &CapitalCost::compute)
            return m_site.load.price.step;
        if (line.member == &CapitalCost::network)
            return m_site.network.price.step;
        if (line.member == &CapitalCost::storage)
            return m_site.network.storage.price.step;
        return line.member == &CapitalCost::works ? m_site.works.step : nullptr;
    }

    Formula addTotal(const char* pattern, const CapitalLine& line, const Formula& total, Look look)
    {
        return m_sheet.newRow()
            .text(text(pattern, text(line.label)).in(m_model.language), look)
            .skip(Amount - 1, look)
            .add(total, {Digits::Money, look});
    }

    void addItems(const StepPtr& step, Context context)
    {
        if (!m_translate.mayCount(step))
            return;
        if (*step->label)
            context.label = step->label;
        if (!step->subject.empty() && !step->inDollars)
            context.subject = step->subject;
        const std::vector<StepPtr>& operands = step->operands;
        const Operation operation = m_translate.isInput(step) ? Operation::Leaf : step->operation;
        if (operation == Operation::Add || operation == Operation::Same) {
            for (std::size_t index = 0; index < operands.size(); ++index) {
                if (step->operandSubjects)
                    context.subject = (*step->operandSubjects)[index];
                addItems(operands[index], context);
            }
        } else if (operation == Operation::Multiply && !m_translate.isLive(operands.front())) {
            addProduct(*operands.front(), operands.back(), context);
        } else if (operation == Operation::Multiply && !isPrice(operands.back()->measure)) {
            context.factor = m_translate(operands.back()) * context.factor;
            addItems(operands.front(), context);
        } else {
            addLump(step, context);
        }
    }

    void addLump(const StepPtr& step, const Context& context)
    {
        const std::string subject = context.subject.empty() ? m_model.inputs.ownerOf(*step) : context.subject;
        addRow(context.label, subject, 1, unit::count, m_translate.speltOut(step) * context.factor);
    }

    void addProduct(const Step& quantity, const StepPtr& price, const Context& context)
    {
        Unit unit = unitOf(quantity);
        if (price->measure == Measure::PowerPrice || unit.measure == Measure::Power)
            unit = unit::megawatts;
        addRow(context.label, context.subject.empty() ? subjectIn(*price, m_model.inputs) : context.subject,
               quantity.value / unit.si, unit, m_translate(price, 1 / unit.si) * context.factor);
    }

    void addRow(const char* label, const std::string& subject, double quantity, const Unit& unit, const Formula& each)
    {
        RowWriter row = m_sheet.newRow();
        row.label(label).text(subject == m_site.site->name ? "" : subject);
        const Formula count = row.add(quantity, digitsOf(Measure::Number, quantity));
        row.text(symbolOf(unit, m_model.language), Look::Detail);
        const Formula price = row.add(each, Digits::Price);
        row.add(count * price, Digits::Money);
    }

    Model& m_model;
    Sheet& m_sheet;
    Translator& m_translate;
    const SiteResult& m_site;
    Formula m_totals;
};

} // namespace

void openBill(Model& model)
{
    Sheet& sheet = model.sheets.bill;
    sheet.open(sheet.name(), text(TR("All that each site holds, as new. Racks that are owned already are listed, and "
                                     "left out of CapEx under Costs.")));
    sheet.addHeadings({TR("Item"), TR("Type"), TR("Quantity"), "", TR("Unit price"), TR("Amount")}, Count);
    sheet.freeze(0);
}

void addToBill(Model& model, const SiteResult& site)
{
    model.sheets.bill.addSection(site.site->name, Columns);
    BillWriter writer(model, site);
    for (const CapitalLine& line : capitalLines())
        writer.addLine(line);
    writer.finish();
}

} // namespace rackatlas::workbook
