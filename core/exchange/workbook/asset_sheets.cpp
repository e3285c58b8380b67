#include "core/exchange/workbook/schedule_sheets.h"

namespace rackatlas::workbook {
namespace {

/// An asset's cells, as the sheets before have left them.
struct Placed : Asset {
    Formula amount;
    Formula paidFrom;
    Formula paidMonths;
    /// Racks that are owned and past their life are replaced at the start.
    Formula born;
    Formula inService;
    int ageRow = 0;

    bool isLand() const { return outlay.line->kind == AssetKind::Land; }
};

class AssetWriter {
public:
    AssetWriter(Model& model, const Months& months)
        : m_model(model), m_months(months), m_rates(model.rates), m_end(model.rates.horizon)
    {
        for (const Asset& asset : model.assets)
            m_assets.push_back({asset});
    }

    Block addPurchases()
    {
        Sheet& sheet = m_model.sheets.purchases;
        open(sheet, TR("Racks are paid for on delivery, and a building in equal parts while it is built."),
             {TR("Site"), TR("Line"), TR("The whole line"), TR("Share"), TR("Amount"), TR("Paid from"),
              TR("Months of paying")});
        return addRows(sheet, [&](Placed& asset, RowWriter& row) {
            const Formula price = row.add(asset.price, Digits::Money);
            const Formula share = row.add(asset.share, Digits::Percent);
            asset.amount = row.add(price * share, Digits::Money);
            if (asset.outlay.owned) {
                row.label(TR("Owned"), Look::Detail);
                return;
            }
            asset.paidFrom = row.add(asset.outlay.paidFrom, Digits::Whole);
            asset.paidMonths = row.add(asset.outlay.paidMonths, Digits::Whole);
            fillMonths(sheet, row, m_months, Digits::Money, [&](const Formula& day, int) {
                return choice(allOf({day >= asset.paidFrom, day < asset.paidFrom + asset.paidMonths, day < m_end}),
                              asset.amount / asset.paidMonths, 0);
            });
        });
    }

    Block addRefreshes()
    {
        Sheet& sheet = m_model.sheets.refreshes;
        open(sheet,
             TR("An asset whose life ends before the horizon is sold and bought again at the same price. At the "
                "horizon it is worth its price, written down in a straight line to its resale value."),
             {TR("Site"), TR("Line"), TR("Amount"), TR("In service from"), TR("Life, months"), TR("Life runs from"),
              TR("Age at horizon"), TR("Paid by horizon"), TR("Resale value"), TR("Remaining value")});
        return addRows(sheet, [&](Placed& asset, RowWriter& row) {
            const Formula amount = row.add(asset.amount, Digits::Money);
            asset.inService = row.add(asset.outlay.inService, Digits::Whole);
            if (asset.isLand()) {
                const Formula paid = row.skip(3).add(paidBy(asset, m_end - 1), Digits::Percent);
                row.skip().add(amount * paid, Digits::Money);
                return;
            }
            const bool owned = asset.outlay.owned;
            const Formula life = asset.life = row.add(asset.life, Digits::Whole);
            const Formula born = asset.born =
                row.add(owned ? most(asset.inService, -life) : asset.inService, Digits::Whole);
            const Formula age = row.add(choice(born < m_end, modulo(m_end - born - 1, life) + 1, 0), Digits::Whole);
            const Formula paid =
                row.add(owned ? choice(born + life < m_end, 1, 0) : paidBy(asset, m_end - 1), Digits::Percent);
            asset.residual = row.add(asset.residual, Digits::Percent);
            row.add(amount * paid * (1 - (1 - asset.residual) * age / life), Digits::Money);
            fillMonths(sheet, row, m_months, Digits::Money, [&](const Formula& day, int) {
                return choice(allOf({day > born, day < m_end, equal(modulo(day - born, life), 0)}), amount, 0);
            });
        });
    }

    Block addTaxValues()
    {
        Sheet& sheet = m_model.sheets.taxValues;
        open(sheet,
             TR("What is left to write off for tax. A declining balance turns into a straight line where that becomes "
                "the faster. A book value goes in a straight line over what is left of the life."),
             {TR("Site"), TR("Line"), TR("Amount"), TR("Tax life, months"), TR("Declines until age"),
              TR("Written off over time"), TR("Life left at start"), TR("Book value at start"),
              TR("Book value at horizon")});
        const int columns = *sheet.firstMonthColumn + m_months.count();
        sheet.addSection(m_model.language.translate(TR("Age in months, since it was last bought")), columns);
        addRows(sheet, [&](Placed& asset, RowWriter& row) {
            asset.ageRow = row.row();
            if (asset.isLand())
                return;
            const Formula& born = asset.born;
            fillMonths(sheet, row, m_months, Digits::Age, [&](const Formula& day, int) {
                const Formula last = least(day, m_end - 1);
                return choice(last < born, -1, day - born - asset.life * wholePart((last - born) / asset.life));
            });
        });
        sheet.addSection(m_model.language.translate(TR("Value left to write off")), columns);
        return addRows(sheet, [&](const Placed& asset, RowWriter& row) { addTaxValue(sheet, asset, row); });
    }

private:
    void open(Sheet& sheet, const char* note, const std::vector<const char*>& headings) const
    {
        sheet.open(sheet.name(), text(note));
        addMonthHeadings(m_model, sheet, sheet.addHeadings(headings, 2), m_months);
        sheet.freeze(2);
    }

    template <typename Write>
    Block addRows(Sheet& sheet, const Write& write)
    {
        auto next = m_assets.begin();
        return addBlock(m_model, sheet, m_assets, [&](const Placed& asset, RowWriter& row) {
            write(*next++, row.label(asset.outlay.line->label));
        });
    }

    static Formula paidBy(const Placed& asset, const Formula& day)
    {
        return asShare((day - asset.paidFrom + 1) / asset.paidMonths);
    }

    void addTaxValue(const Sheet& sheet, const Placed& asset, RowWriter& row) const
    {
        const Formula amount = row.add(asset.amount, Digits::Money);
        const auto paid = [&](const Formula& day) { return paidBy(asset, least(day, m_end - 1)); };
        if (asset.isLand()) {
            fillMonths(sheet, row, m_months, Digits::Money,
                       [&](const Formula& day, int) { return amount * paid(day); });
            return;
        }
        const bool isIt = asset.outlay.line->kind == AssetKind::It;
        const Formula& years = isIt ? m_rates.itTaxYears : m_rates.facilityTaxYears;
        const Formula months = row.add(choice(years > 0, 12 * years, asset.life), Digits::Whole);
        Formula turn;
        Formula gradual;
        if (isIt) {
            turn = row.add(m_rates.declines * (wholePart(months / 2) + 1), Digits::Whole);
            gradual = row.add(1 - m_rates.writesOffAtOnce, Digits::Percent);
        }
        const auto left = [&](int index) {
            const Formula age = sheet.at(asset.ageRow, *sheet.firstMonthColumn + index);
            return isIt ? choice(age > 0, gradual, 1) * power(1 - 2 / months, least(age, turn)) *
                              asShare((months - age) / (months - turn))
                        : most(0, 1 - age / months);
        };
        if (!asset.outlay.owned) {
            fillMonths(sheet, row, m_months, Digits::Money, [&](const Formula& day, int index) {
                return amount * choice(sheet.at(asset.ageRow, row.column()) < 0, paid(day), left(index));
            });
            return;
        }
        const Formula rest = row.add(asset.born + asset.life, Digits::Whole);
        const Formula worn = 1 - (1 - asset.residual) * least(1, -asset.inService / asset.life);
        const Formula book = row.add(amount * asset.typedBookShare.value_or(worn), Digits::Money);
        row.add(choice(rest >= m_end, book * (1 - m_end / rest), 0), Digits::Money);
        fillMonths(sheet, row, m_months, Digits::Money, [&](const Formula& day, int index) {
            return choice(day < 0, 0,
                          choice(least(day, m_end - 1) < rest, book * (1 - day / rest), amount * left(index)));
        });
    }

    Model& m_model;
    const Months& m_months;
    const Rates& m_rates;
    const Formula& m_end;
    std::vector<Placed> m_assets;
};

} // namespace

void addAssetSheets(Model& model, const Months& months, Grids& grids)
{
    AssetWriter writer(model, months);
    grids.purchases = writer.addPurchases();
    grids.refreshes = writer.addRefreshes();
    grids.taxValues = writer.addTaxValues();
}

} // namespace rackatlas::workbook
