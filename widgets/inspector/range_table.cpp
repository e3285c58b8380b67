#include "widgets/inspector/range_table.h"

#include "core/model/uncertain.h"
#include "widgets/inspector/field_row.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>

namespace rackatlas {
namespace {

QHBoxLayout* lineOf(QLabel* label, QWidget* low, QWidget* high)
{
    label->setFixedWidth(FieldRow::labelSize().width() - spacing::small);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout;
    line->setSpacing(spacing::small);
    line->addWidget(label, 0, Qt::AlignTop);
    line->addWidget(low, 1, Qt::AlignTop);
    line->addWidget(high, 1, Qt::AlignTop);
    return line;
}

QString unitOf(Uncertain input)
{
    if (input == Uncertain::Life)
        return RangeTable::tr("yr");
    return input == Uncertain::Residual || input == Uncertain::DiscountRate ? RangeTable::tr("pt") : "%";
}

} // namespace

RangeTable::RangeTable(const std::function<void(const Field&, const Value&)>& commit)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    QLabel* note = wrappedLabel(tr("How far each input may fall below, or rise above, the plan's value. Grey ends are "
                                   "estimates; clear a box to go back to one."),
                                TextStyle::Small, "muted");
    layout->addWidget(note);
    const auto caption = [](const QString& words) { return plainLabel(words, TextStyle::Caption, "muted"); };
    layout->addLayout(lineOf(caption({}), caption(tr("LOW")), caption(tr("HIGH"))));
    for (std::size_t index = 0; index < uncertainCount; ++index) {
        const auto input = static_cast<Uncertain>(index);
        const UncertainInfo& info = infoOf(input);
        auto* block = new QVBoxLayout;
        block->setSpacing(0);
        layout->addLayout(block);
        const auto boxOf = [&](const Field* field) {
            return m_rows.emplace_back(new FieldRow(
                *field, [commit, field](const Value& value) { commit(*field, value); }, unitOf(input), *block));
        };
        FieldRow* low = boxOf(info.low);
        auto* label = new ElidedLabel(translated(info.label), TextStyle::Body, "muted");
        label->setMinimumHeight(FieldRow::labelSize().height());
        block->addLayout(lineOf(label, low, boxOf(info.high)));
    }
}

} // namespace rackatlas
