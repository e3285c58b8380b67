#include "widgets/pages/page_frame.h"

#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace rackatlas {

PageBody::PageBody() : scroller(new QScrollArea), column(new QVBoxLayout)
{
    auto* content = new QFrame;
    setRole(content, "panel");
    content->setLayout(column);
    column->setContentsMargins(spacing::large, pageGutter, spacing::large, spacing::large);
    column->setSpacing(pageGutter);
    scroller->setAccessibleName(translated(TR("The page's figures and charts")));
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
}

void PageBody::addPair(QWidget* upper, QWidget* lower) const
{
    auto* pair = new QVBoxLayout;
    pair->setSpacing(spacing::small);
    pair->addWidget(upper);
    pair->addWidget(lower);
    column->addLayout(pair);
}

QGridLayout* twoColumns()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::page);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

void layOutPage(QWidget& page, QWidget* head, QWidget* body)
{
    auto* layout = new QVBoxLayout(&page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(head);
    layout->addWidget(ruleLine());
    layout->addWidget(body, 1);
}

} // namespace rackatlas
