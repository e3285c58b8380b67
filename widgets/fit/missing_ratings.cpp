#include "widgets/fit/missing_ratings.h"

#include "widgets/inspector/field_edits.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QGridLayout>

#include <utility>

namespace rackatlas {
namespace {

constexpr int columns = 3;

} // namespace

MissingRatings::MissingRatings(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(&workspace), m_grid(new QGridLayout(this))
{
    setObjectName("fit:ratings");
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(spacing::page);
    m_grid->setVerticalSpacing(5);
    m_grid->addWidget(plainLabel(tr("ENTER WHAT IS UNKNOWN; IT IS KEPT WITH THE HALL"), TextStyle::Caption, "muted"), 0,
                      0, 1, columns);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(column, 1);
    connect(&workspace.document(), &Document::planChanged, this, &MissingRatings::refresh);
    hide();
}

void MissingRatings::addThoseOf(const Fit& fit)
{
    for (const FitLine& line : fit.lines) {
        if (line.limit.state != LimitState::Unknown || !line.field)
            continue;
        add(line.object, *line.field);
        if (line.limit.kind == LimitKind::RackFeed)
            add(line.object, *ratingOf(LimitKind::RackFeed));
    }
    refresh();
}

FieldRow* MissingRatings::rowOf(const Field* field) const
{
    const auto found = std::ranges::find(m_ratings, field, [](const Rating& rating) { return &rating.row->field(); });
    return found == m_ratings.end() ? nullptr : found->row;
}

void MissingRatings::add(ObjectId object, const Field& field)
{
    if (rowOf(&field))
        return;
    const auto editorOf = [](const FieldRow* row) {
        return row->findChild<QWidget*>("field:" + qt(std::string(row->field().key)));
    };
    auto* row = new FieldRow(field, [this, &field](const Value& value) { commit(field, value); });
    const int index = static_cast<int>(m_ratings.size());
    m_grid->addWidget(row, 1 + index / columns, index % columns, Qt::AlignTop);
    setTabOrder(m_ratings.empty() ? this : editorOf(m_ratings.back().row), editorOf(row));
    m_ratings.push_back({object, row});
}

void MissingRatings::clear()
{
    for (const Rating& rating : std::exchange(m_ratings, {})) {
        m_grid->removeWidget(rating.row);
        rating.row->hide();
        rating.row->deleteLater(); // its editor may have caused this
    }
    hide();
}

void MissingRatings::refresh()
{
    const Document& document = m_workspace->document();
    if (document.isPreviewing())
        return;
    for (const auto& [object, row] : m_ratings) {
        const Selected selected(document.plan(), {object});
        if (selected.schema->field(row->field().key) != &row->field())
            continue;
        row->display(Readings(selected, *document.results(), document.library().catalog));
    }
    setVisible(!m_ratings.empty());
}

void MissingRatings::commit(const Field& field, const Value& value)
{
    const auto found = std::ranges::find(m_ratings, rowOf(&field), &Rating::row);
    if (m_workspace && found != m_ratings.end())
        commitField(*m_workspace, {found->object}, field, value);
}

} // namespace rackatlas
