#include "widgets/panels/findings_panel.h"

#include "widgets/air/air_watch.h"
#include "widgets/charts/lettering.h"
#include "widgets/pages/table_export.h"
#include "widgets/panels/findings_list.h"
#include "widgets/panels/findings_model.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace rackatlas {
namespace {

constexpr int openHeight = 112;
constexpr int heightOfOne = 78;
constexpr int foldedHeight = 36;

PlainTable tableOf(const Results& results)
{
    PlainTable table{said(TR("Findings")), {{said(TR("Severity")), said(TR("Where")), said(TR("What was found"))}}};
    for (const Finding& finding : results.findings)
        table.lines.push_back(
            {severityName(finding.severity), subjectOf(finding, results.plan), shown(finding.message)});
    return table;
}

/// The document's, with the findings of the air that is shown.
std::shared_ptr<const Results> withAirFindings(Workspace& workspace)
{
    const std::vector<Finding> ofAir = AirWatch::of(workspace).findings();
    if (ofAir.empty())
        return workspace.document().results();
    auto results = std::make_shared<Results>(*workspace.document().results());
    results->findings.insert(results->findings.begin(), ofAir.begin(), ofAir.end());
    std::ranges::stable_sort(results->findings, {}, &Finding::severity);
    return results;
}

} // namespace

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new FindingsModel(this)),
      m_view(makeFindingsList(workspace, *m_model, [this] { return m_underCanvas; })),
      m_summary(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_calm(new ElidedLabel({}, TextStyle::Body, "muted"))
{
    setObjectName("findings");
    m_view->setObjectName("findings:list");
    m_view->setAccessibleName(tr("Findings"));
    m_summary->setObjectName("findings:summary");
    m_calm->setObjectName("findings:none");
    m_calm->setFixedHeight(24);

    QLabel* title = plainLabel(tr("Findings"), TextStyle::Strong);
    title->setFixedHeight(24);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(spacing::large, 0, spacing::large, 0);
    heading->setSpacing(12);
    heading->addWidget(title);
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_calm, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 7, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_view, 1);
    layout->addStretch();

    offerExport(*this, workspace, [&workspace] { return tableOf(*withAirFindings(workspace)); });
    connect(&workspace.document(), &Document::resultsChanged, this, &FindingsPanel::refresh);
    connect(&AirWatch::of(workspace), &AirWatch::changed, this, &FindingsPanel::refresh);
    refresh();
}

void FindingsPanel::refresh()
{
    const std::shared_ptr<const Results> results = withAirFindings(m_workspace);
    m_model->setResults(results);
    m_view->setVisible(!results->findings.empty());
    m_calm->setVisible(results->findings.empty());
    m_calm->setText(results->sites.empty() ? tr("Overloads, overlaps and missing inputs will be listed here.")
                                           : tr("Nothing is over a limit, overlaps or stands outside its hall."));
    m_summary->setText(countsBySeverity(results->findings).join(" · "));
    m_summary->setVisible(!results->findings.empty());
    fitHeight();
}

void FindingsPanel::setUnderCanvas(bool under)
{
    m_underCanvas = under;
    fitHeight();
}

void FindingsPanel::fitHeight()
{
    const int before = minimumHeight();
    if (!m_underCanvas && m_model->rowCount({}) == 0) {
        setFixedHeight(foldedHeight);
    } else {
        setMaximumHeight(QWIDGETSIZE_MAX);
        setMinimumHeight(m_underCanvas || m_model->rowCount({}) > 1 ? openHeight : heightOfOne);
    }
    if (minimumHeight() != before)
        emit foldChanged();
}

void FindingsPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().surface);
}

} // namespace rackatlas
