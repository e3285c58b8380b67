// The part of Form that shows clusters, jobs and their findings.

#include "core/editing/network_edits.h"
#include "widgets/inspector/cluster_halls.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/job_summary.h"
#include "widgets/inspector/network_lines.h"
#include "widgets/inspector/own_findings.h"
#include "widgets/theme/style.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

constexpr const char* clustersGroup = TR("Clusters");

} // namespace

void Form::addClusters(QVBoxLayout* layout)
{
    QVBoxLayout* body = addSection(layout, clustersGroup);
    body->addWidget(m_clusters = new ResultList({}, 0));
    body->addWidget(m_addCluster = new QPushButton(themedIcon("plus"), tr("Add cluster")), 0, Qt::AlignLeft);
    m_addCluster->setObjectName("clusters:add");
    m_addCluster->setToolTip(tr("Halls and rows that join a cluster have a fabric of their own"));
    setRole(m_addCluster, "small");
    connect(m_clusters, &ResultList::objectChosen, this, [this](ObjectId id) { m_workspace->select({id}); });
    connect(m_addCluster, &QPushButton::clicked, this, [this] {
        if (!m_ids.empty())
            m_workspace->edit(tr("New cluster"),
                              [site = m_ids.front()](const Plan& plan) { return addCluster(plan, site); });
    });
}

void Form::showNetwork(const Selected& selected, const Results& results)
{
    const ObjectId one = m_ids.size() == 1 ? m_ids.front() : planId;
    if (m_job)
        m_job->display(results.job(one));
    if (m_findings)
        m_findings->display(one);
    if (m_halls)
        m_halls->display(selected);
    if (!m_clusters)
        return;
    const Site* site = selected.only<Site>();
    const std::vector<ResultLine> lines = site ? clusterLinesOf(*site, results) : std::vector<ResultLine>();
    m_clusters->display(lines);
    m_clusters->setVisible(!lines.empty());
    m_addCluster->setVisible(site != nullptr);
    m_sections.at(clustersGroup).summary->setText(lines.empty() ? QString() : QString::number(lines.size()));
}

} // namespace rackatlas
