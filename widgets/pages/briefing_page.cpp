#include "widgets/pages/briefing_page.h"

#include "widgets/pages/chapter_list.h"
#include "widgets/pages/chapter_view.h"
#include "widgets/pages/page_frame.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace rackatlas {

BriefingPage::BriefingPage(Workspace& workspace, const QString& question, Source source, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_source(source)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeContent(question));

    connect(&workspace.document(), &Document::resultsChanged, this, &BriefingPage::refresh);
    connect(&workspace, &Workspace::scopeChanged, this, &BriefingPage::refresh);
    connect(m_scopes, &QComboBox::activated, this,
            [this] { m_workspace.setScope(ObjectId{m_scopes->currentData().toUInt()}); });
    connect(m_fill, &QPushButton::clicked, this, [this] { emit m_workspace.fillRequested(m_toFill); });
}

QWidget* BriefingPage::makeContent(const QString& question)
{
    m_scopes = new QComboBox;
    m_scopes->setAccessibleName(tr("Figures for"));
    m_scopes->setFixedWidth(200);
    m_scopes->setMaxVisibleItems(20);
    m_answer = paragraphLabel("answer", TextStyle::Heading);
    m_detail = paragraphLabel("detail", TextStyle::Body, "muted");
    m_notes = paragraphLabel("notes", TextStyle::Small, "muted");
    m_fill = new QPushButton(tr("Fill with…"));
    setRole(m_fill, "primary");
    m_chapters = new ChapterList(m_workspace, "chapters");
    connect(m_chapters, &ChapterList::figureClicked, &m_workspace, &Workspace::explanationRequested);
    connect(m_chapters, &ChapterList::choiceMade, this, &BriefingPage::choose);

    auto* header = new QHBoxLayout;
    header->addWidget(plainLabel(question, TextStyle::Strong, "muted"), 1);
    header->addWidget(m_scopes);
    auto* words = new QVBoxLayout;
    words->setSpacing(spacing::small);
    words->addLayout(header);
    words->addWidget(m_answer);
    words->addWidget(m_detail);

    const PageBody body;
    QVBoxLayout* column = body.column;
    column->addLayout(words);
    column->addWidget(m_fill, 0, Qt::AlignLeft);
    column->addWidget(m_chapters);
    column->addWidget(m_notes);
    column->addStretch(1);
    return body.scroller;
}

void BriefingPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void BriefingPage::resizeEvent(QResizeEvent* /*event*/)
{
    m_chapters->arrange(width());
}

void BriefingPage::refresh()
{
    if (!isVisible())
        return;
    const std::shared_ptr<const Results> results = m_workspace.document().results();
    const ObjectId scope = m_workspace.scope();
    const Briefing briefing = m_source(*results, scope);
    m_toFill = results->siteAround(scope) ? scope : planId;
    if (m_toFill == planId && !results->sites.empty())
        m_toFill = results->sites.front()->site->uid;

    showScopes(*results);
    m_answer->setText(briefing.answer);
    m_detail->setText(briefing.detail);
    m_fill->setVisible(briefing.figures.empty() && m_toFill != planId);
    std::vector<Chapter> chapters{{.figures = briefing.figures, .charts = briefing.charts}};
    chapters.insert(chapters.end(), briefing.chapters.begin(), briefing.chapters.end());
    m_chapters->display(chapters);
    m_notes->setText(briefing.notes.join(' '));
}

void BriefingPage::showScopes(const Results& results)
{
    const ObjectId scope = m_workspace.scope();
    m_scopes->clear();
    const auto add = [&](const QString& name, ObjectId id) {
        m_scopes->addItem(name, static_cast<uint>(id));
        if (id == scope)
            m_scopes->setCurrentIndex(m_scopes->count() - 1);
    };
    add(tr("Whole fleet"), planId);
    for (const auto& result : results.sites) {
        add(qt(result->site->name), result->site->uid);
        for (const HallResult& hall : result->halls)
            if (hall.hall->uid == scope)
                add(qt(result->site->name + " › " + hall.hall->name), scope);
    }
    m_scopes->setEnabled(m_scopes->count() > 1);
}

void BriefingPage::choose(const Datum& cell)
{
    const Field& field = *Site::schema().field(cell.key);
    m_workspace.edit(tr("Use %1").arg(cell.label), [&](const Plan& plan) {
        return Edited{setField(plan, std::array{cell.object}, field, cell.choice, m_workspace.document().library())};
    });
}

} // namespace rackatlas
