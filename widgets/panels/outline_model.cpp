#include "widgets/panels/outline_model.h"

#include "core/evaluation/coverage.h"
#include "core/evaluation/job_result.h"
#include "core/facility/floor.h"
#include "core/model/month_amount.h"
#include "widgets/charts/lettering.h"
#include "widgets/theme/words.h"

#include <QSize>

#include <algorithm>

namespace rackatlas {
namespace {

template <typename T>
bool sameShape(const std::vector<Shared<T>>& a, const std::vector<Shared<T>>& b)
{
    return std::ranges::equal(a, b, [](const Shared<T>& one, const Shared<T>& other) {
        if (one.get() == other.get())
            return true;
        if constexpr (std::is_same_v<T, Site>)
            return one->uid == other->uid && sameShape(one->halls, other->halls) &&
                   sameShape(one->clusters, other->clusters) && sameShape(one->offers, other->offers);
        else if constexpr (std::is_same_v<T, Hall>)
            return one->uid == other->uid && sameShape(one->rows, other->rows) &&
                   sameShape(one->airUnits, other->airUnits);
        else
            return one->uid == other->uid;
    });
}

QString needInWords(const DemandResult& result, const std::optional<YearMonth>& date)
{
    const Demand& demand = result.demand();
    if (demand.isThereIn(date))
        return result.needed == 1 ? said(TR("1 GPU")) : said(TR("%1 GPUs"), countOf(result.needed));
    return demand.from > date ? said(TR("from %1"), monthAmount(*demand.from)) : said(TR("ended"));
}

} // namespace

OutlineModel::OutlineModel(QObject* parent) : QAbstractItemModel(parent) {}

void OutlineModel::setPlan(const Plan& plan)
{
    if (sameShape(plan.sites, m_plan.sites) && sameShape(plan.hubs, m_plan.hubs) &&
        sameShape(plan.links, m_plan.links) && sameShape(plan.jobs, m_plan.jobs) &&
        sameShape(plan.demands, m_plan.demands)) {
        m_plan = plan;
        return;
    }
    beginResetModel();
    m_plan = plan;
    rebuild();
    markErrors();
    endResetModel();
}

void OutlineModel::setResults(std::shared_ptr<const Results> results)
{
    m_results = std::move(results);
    markErrors();
}

ChangeMark OutlineModel::markOf(const QModelIndex& index) const
{
    const auto found = m_marks.find(idOf(index));
    return found == m_marks.end() ? ChangeMark::None : found->second;
}

bool OutlineModel::isFlat(const QModelIndex& index) const
{
    const Kind kind = nodeOf(index).kind;
    return kind == Kind::Demand || kind == Kind::Hub || kind == Kind::Link || kind == Kind::Job;
}

template <typename T>
void OutlineModel::addList(Kind heading, Kind kind, const std::vector<Shared<T>>& objects)
{
    if (objects.empty())
        return;
    const std::size_t list = add(heading, planId, 0);
    for (const Shared<T>& object : objects)
        add(kind, object->uid, list);
}

void OutlineModel::rebuild()
{
    m_nodes.assign(1, {});
    m_nodeOfId.clear();
    const std::size_t sites = m_plan.sites.empty() ? 0 : add(Kind::Sites, planId, 0);
    for (const Shared<Site>& site : m_plan.sites) {
        const std::size_t siteNode = add(Kind::Site, site->uid, sites);
        for (const Shared<Hall>& hall : site->halls) {
            const std::size_t hallNode = add(Kind::Hall, hall->uid, siteNode);
            for (const Shared<Row>& row : hall->rows)
                add(Kind::Row, row->uid, hallNode);
            for (const Shared<AirUnit>& unit : hall->airUnits)
                add(Kind::AirUnit, unit->uid, hallNode);
        }
        for (const Shared<Cluster>& cluster : site->clusters)
            add(Kind::Cluster, cluster->uid, siteNode);
        for (const Shared<Offer>& offer : site->offers)
            add(Kind::Offer, offer->uid, siteNode);
    }
    addList(Kind::Demands, Kind::Demand, m_plan.demands);
    addList(Kind::Hubs, Kind::Hub, m_plan.hubs);
    addList(Kind::Links, Kind::Link, m_plan.links);
    addList(Kind::Jobs, Kind::Job, m_plan.jobs);
}

std::size_t OutlineModel::add(Kind kind, ObjectId id, std::size_t parent)
{
    const std::size_t node = m_nodes.size();
    m_nodes.push_back({kind, id, parent, m_nodes[parent].children.size()});
    m_nodes[parent].children.push_back(node);
    if (id != planId)
        m_nodeOfId.emplace(id, node);
    return node;
}

void OutlineModel::markErrors()
{
    m_faulty.clear();
    if (!m_results)
        return;
    for (const Finding& finding : m_results->findings) {
        const auto found = m_nodeOfId.find(finding.object);
        if (finding.severity != Severity::Error || found == m_nodeOfId.end())
            continue;
        for (const Entry* node = &m_nodes[found->second]; node->id != planId; node = &m_nodes[node->parent])
            m_faulty.insert(node->id);
    }
}

QModelIndex OutlineModel::indexAt(std::size_t node) const
{
    return node == 0 ? QModelIndex() : createIndex(static_cast<int>(m_nodes[node].row), 0, node);
}

QModelIndex OutlineModel::indexOf(ObjectId id) const
{
    const auto found = m_nodeOfId.find(id);
    return found == m_nodeOfId.end() ? QModelIndex() : indexAt(found->second);
}

QItemSelection OutlineModel::selectionOf(const std::vector<ObjectId>& ids) const
{
    // Neighbours share a range, since a view is slow with thousands of ranges.
    QItemSelection selection;
    for (const ObjectId id : ids) {
        const QModelIndex line = indexOf(id);
        if (!line.isValid())
            continue;
        if (!selection.isEmpty() && selection.last().bottomRight() == line.siblingAtRow(line.row() - 1))
            selection.last() = QItemSelectionRange(selection.last().topLeft(), line);
        else
            selection.append(QItemSelectionRange(line));
    }
    return selection;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? indexAt(nodeOf(parent).children[static_cast<std::size_t>(row)])
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return indexAt(nodeOf(child).parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(nodeOf(parent).children.size());
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return idOf(index) == planId ? Qt::ItemFlags(Qt::ItemIsEnabled) : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const Entry& node = nodeOf(index);
    switch (role) {
    case Qt::DisplayRole:
        return nameOf(node);
    case Qt::ToolTipRole: {
        if (node.id == planId)
            return {};
        QStringList lines{nameOf(node), statusOf(node), meaningOf(markOf(index))};
        if (m_faulty.contains(node.id))
            lines << tr("It has an error; see Findings.");
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    case Qt::AccessibleDescriptionRole:
        return (figureOf(node) + ' ' + statusOf(node)).trimmed();
    case unservedRole: {
        const DemandResult* demand =
            m_results && node.kind == Kind::Demand ? m_results->coverage->demand(node.id) : nullptr;
        return demand && demand->unserved() > 0;
    }
    case candidateRole:
        return isCandidate(node) && hasLoad(node);
    case figureRole:
        return figureOf(node);
    case errorRole:
        return m_faulty.contains(node.id);
    case Qt::SizeHintRole:
        return QSize(1, 27);
    default:
        return {};
    }
}

const Hall& OutlineModel::hallOf(const Entry& node) const
{
    return *m_plan.sites[m_nodes[node.parent].row]->halls[node.row];
}

const Offer& OutlineModel::offerOf(const Entry& node) const
{
    const Site& site = *m_plan.sites[m_nodes[node.parent].row];
    return *site.offers[node.row - site.halls.size() - site.clusters.size()];
}

const AirUnit& OutlineModel::airUnitOf(const Entry& node) const
{
    const Hall& hall = hallOf(m_nodes[node.parent]);
    return *hall.airUnits[node.row - hall.rows.size()];
}

QString OutlineModel::nameOf(const Entry& node) const
{
    switch (node.kind) {
    case Kind::Sites:
        return tr("SITES");
    case Kind::Demands:
        return tr("DEMAND");
    case Kind::Demand:
        return qt(m_plan.demands[node.row]->name);
    case Kind::Links:
        return tr("LINKS");
    case Kind::Hubs:
        return tr("HUBS");
    case Kind::Jobs:
        return tr("TRAINING JOBS");
    case Kind::Hub:
        return qt(m_plan.hubs[node.row]->name);
    case Kind::Job:
        return qt(m_plan.jobs[node.row]->name);
    case Kind::Cluster: {
        const Site& site = *m_plan.sites[m_nodes[node.parent].row];
        return qt(site.clusters[node.row - site.halls.size()]->name);
    }
    case Kind::Offer:
        return qt(offerOf(node).name);
    case Kind::Site:
        return qt(m_plan.sites[node.row]->name);
    case Kind::Hall:
        return qt(hallOf(node).name);
    case Kind::Row:
        return qt(hallOf(m_nodes[node.parent]).rows[node.row]->name);
    case Kind::AirUnit:
        return qt(airUnitOf(node).name);
    case Kind::Link:
        return qt(m_plan.links[node.row]->name);
    default:
        return {};
    }
}

QString OutlineModel::figureOf(const Entry& node) const
{
    if (node.id == planId)
        return shown(countOf(static_cast<double>(node.children.size())));
    if (node.kind == Kind::Row) {
        const int racks = contentOf(hallOf(m_nodes[node.parent]).rows[node.row]->runs, m_plan.catalog).racks;
        return racks == 1 ? tr("1 rack") : tr("%1 racks").arg(shown(countOf(racks)));
    }
    if (node.kind == Kind::AirUnit)
        return airUnitOf(node).failed ? tr("failed") : QString();
    if (node.kind == Kind::Offer)
        return m_plan.sites[m_nodes[node.parent].row]->contract() == &offerOf(node) ? tr("in force") : tr("offer");
    if (node.kind == Kind::Hub) {
        const auto links = std::ranges::count_if(
            m_plan.links, [&](const Shared<Link>& link) { return link->from == node.id || link->to == node.id; });
        return links == 1 ? tr("1 link") : tr("%1 links").arg(links);
    }
    return m_results ? resultOf(node) : QString();
}

bool OutlineModel::hasLoad(const Entry& node) const
{
    const SiteResult* site = m_results ? m_results->site(node.id) : nullptr;
    return site && site->figures.itDesign.si() > 0;
}

QString OutlineModel::statusOf(const Entry& node) const
{
    if (isCandidate(node))
        return tr("A candidate: placement may add racks here.");
    const DemandResult* demand =
        m_results && node.kind == Kind::Demand ? m_results->coverage->demand(node.id) : nullptr;
    if (!demand || demand->needed == 0)
        return {};
    if (demand->unserved() == 0)
        return tr("All of it is served.");
    return said(TR("%1 unserved: %2."), countOf(demand->unserved()), whyUnserved(*demand, *m_results->coverage));
}

QString OutlineModel::resultOf(const Entry& node) const
{
    if (node.kind == Kind::Demand) {
        const DemandResult* demand = m_results->coverage->demand(node.id);
        return demand ? needInWords(*demand, m_results->coverage->month) : QString();
    }
    if (isCandidate(node) && !hasLoad(node))
        return tr("candidate");
    if (node.kind == Kind::Site) {
        const SiteResult* site = m_results->site(node.id);
        return site ? shown(site->figures.itDesign) : QString();
    }
    if (node.kind == Kind::Hall) {
        const HallResult* hall = m_results->hall(node.id);
        return hall ? shown(hall->itDesign) : QString();
    }
    if (node.kind == Kind::Cluster) {
        const Fabric* fabric = m_results->fabric(node.id);
        return fabric ? tr("%1 GPUs").arg(shown(fabric->load.gpus)) : QString();
    }
    if (node.kind == Kind::Job) {
        const JobResult* job = m_results->job(node.id);
        return job ? shown(job->figures.duration) : QString();
    }
    const LinkResult* link = m_results->link(node.id);
    if (!link)
        return {};
    return m_results->wan->isDown(node.id) ? tr("cut") : shown(link->figures.bandwidth);
}

} // namespace rackatlas
