#include "widgets/coverage/sale_form.h"

#include "core/model/month_amount.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/field_row.h"
#include "widgets/pages/bar_parts.h"
#include "widgets/pages/page_frame.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"

#include <QBoxLayout>
#include <QDate>
#include <QPointer>
#include <QPushButton>

#include <algorithm>
#include <set>
#include <utility>

namespace rackatlas {
namespace {

constexpr int usualGpus = 1024;

} // namespace

SaleForm::SaleForm()
    : m_fold(barButton("sale:ask", tr("Can we sell…?"), "section")),
      m_book(barButton("sale:book", tr("Book it as a commitment"), "primary")),
      m_sale(new QWidget)
{
    m_fold->setFont(fontFor(TextStyle::Strong));
    m_fold->setIconSize({14, 14});
    m_fold->setToolTip(tr("Check whether so many GPUs can be promised for a term"));
    m_book->setToolTip(tr("Add it to the plan as firm demand"));
    m_type = addRow("accelerator");
    QGridLayout* top = twoColumns();
    top->addWidget(m_type, 0, 0, Qt::AlignTop);
    top->addWidget(m_fold, 0, 1, Qt::AlignLeft);

    QGridLayout* grid = twoColumns();
    m_sale->setLayout(grid);
    for (int place = 0; const char* key : {"gpus", "one_fabric", "from", "until", "customer"}) {
        grid->addWidget(addRow(key), place / 2, place % 2, Qt::AlignTop);
        ++place;
    }
    grid->addWidget(m_book, 2, 1, Qt::AlignRight);
    m_rows.at(2)->setOptions({{tr("No"), false}, {tr("Yes"), true}});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(top->verticalSpacing());
    column->addLayout(top);
    column->addWidget(m_sale);
    setUnfolded(false);

    connect(m_book, &QPushButton::clicked, this, &SaleForm::bookingWanted);
    connect(m_fold, &QPushButton::clicked, this, [this] {
        setUnfolded(m_sale->isHidden());
        if (!m_sale->isHidden())
            m_rows.at(1)->focusEditor();
        emit changed();
    });
}

FieldRow* SaleForm::addRow(const char* key)
{
    const Field& field = *Demand::schema().field(key);
    // A field commits as it loses the focus, which may be while its window is being destroyed.
    auto* row = new FieldRow(field, [form = QPointer(this), &field](const Value& value) {
        if (form && form->isVisible())
            form->commit(field, value);
    });
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return m_rows.emplace_back(row);
}

void SaleForm::commit(const Field& field, const Value& value)
{
    static const Demand blank;
    const Value typed = isSet(value) ? value : field.get(&blank);
    field.check(typed);
    Demand draft = m_draft;
    field.set(&draft, typed);
    if (draft.gpus == 0)
        throw InputError(text(TR("a sale needs at least one GPU")));
    if (const YearMonth first = draft.from.value_or(m_usualStart); draft.until && *draft.until < first)
        throw InputError(text(TR("the term would end in %1, before it starts in %2"), monthAmount(*draft.until),
                              monthAmount(first)));
    const bool differs = draft != m_draft;
    m_draft = std::move(draft);
    display();
    if (differs)
        emit changed();
}

std::optional<SaleRequest> SaleForm::request() const
{
    if (m_sale->isHidden())
        return std::nullopt;
    const YearMonth from = m_draft.from.value_or(std::min(m_usualStart, m_draft.until.value_or(m_usualStart)));
    return SaleRequest{m_draft.gpus.value_or(usualGpus), m_draft.accelerator, m_draft.oneFabric, from, m_draft.until};
}

void SaleForm::setAccelerator(const std::optional<std::string>& id)
{
    if (std::exchange(m_draft.accelerator, id) == id)
        return;
    display();
    emit changed();
}

void SaleForm::follow(const Results& results)
{
    std::set<std::string> used;
    for (const GpuPool& pool : poolsOf(results))
        used.insert(pool.accelerator);
    for (const Shared<Demand>& demand : results.plan.demands)
        used.insert(demand->accelerator.value_or(""));
    std::vector<Option> options{{tr("Any"), {}}};
    for (const auto& type : results.plan.catalog.accelerators)
        if (used.contains(type->listing.id))
            options.push_back({qt(type->listing.title()), type->listing.id});
    if (m_draft.accelerator && !used.contains(*m_draft.accelerator))
        m_draft.accelerator.reset();
    m_type->setOptions(std::move(options));

    const QDate today = QDate::currentDate();
    const YearMonth next = YearMonth::at(YearMonth{today.year(), today.month()}.index() + 1);
    m_usualStart = std::max(next, results.assumptions->terms.calendar.start().value_or(next));
    display();
}

void SaleForm::startOver()
{
    m_draft = {};
    setUnfolded(false);
}

void SaleForm::setUnfolded(bool open)
{
    showFold(*m_fold, open);
    if (!open && m_sale->isAncestorOf(focusWidget()))
        focusWidget()->clearFocus();
    m_sale->setVisible(open);
}

void SaleForm::offerBooking(bool on)
{
    if (!on)
        m_book->clearFocus();
    m_book->setEnabled(on);
}

void SaleForm::display()
{
    for (FieldRow* row : m_rows) {
        const Field& field = row->field();
        Reading reading{.value = field.get(&m_draft), .hint = translated(field.whenUnset)};
        if (field.key == "gpus")
            reading.hint = editedText(field, double{usualGpus});
        else if (field.key == "from")
            reading.hint = shown(monthAmount(m_usualStart));
        row->display(reading);
    }
}

} // namespace rackatlas
