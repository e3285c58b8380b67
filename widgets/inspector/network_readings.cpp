// The part of Readings that knows fabrics, links and jobs.

#include "core/evaluation/job_result.h"
#include "widgets/charts/lettering.h"
#include "widgets/inspector/readings.h"

namespace rackatlas {

bool namesCluster(const Field& field)
{
    return field.type == FieldType::Cluster || &field == Job::schema().field("cluster");
}

std::vector<Reported> Readings::readNetwork()
{
    if (m_site)
        m_terms.insert(m_terms.end(), {m_site->network.frontEndPerNode, m_site->network.storagePerNode});
    if (m_site || m_selected.only<Cluster>())
        m_fabric = m_results.fabric(m_selected.objects.front().id());
    if (const Link* link = m_selected.only<Link>())
        m_link = m_results.link(link->uid);
    if (const Job* job = m_selected.only<Job>())
        m_job = m_results.job(job->uid);
    if (m_fabric) {
        m_terms.push_back(m_fabric->protocol);
        return reported(*m_fabric);
    }
    if (m_link)
        return reported(m_link->figures);
    if (!m_job)
        return {};
    m_terms.insert(m_terms.end(), {m_job->terms.flopsPerToken, m_job->figures.reliability.restart});
    return reported(*m_job);
}

bool Readings::addNetworkDefault(const Field& field, Reading& reading) const
{
    if (m_fabric && m_fabric->model && field.key == "fabric/switch") {
        reading.hint = qt(m_fabric->model->listing.title());
    } else if (m_fabric && m_fabric->model && field.key == "fabric/gpu_ports") {
        reading.hint = said(TR("%1, to fit"), editedText(field, m_fabric->load.gpus.si()).toStdString());
    } else if (m_link && field.key == "gbps") {
        reading.hint = editedText(field, m_link->figures.bandwidth.si() / field.unit.si);
    } else if (m_link && field.key == "waves" && m_link->figures.waves.hasValue()) {
        reading.hint = editedText(field, m_link->figures.waves.si());
    } else if (m_link && field.key == "price_per_wave_month" && m_link->figures.waves.si() > 0) {
        reading.hint =
            editedText(field, std::round(m_link->figures.annualLease.si() / 12 / m_link->figures.waves.si()));
        reading.estimate = !m_link->link->monthlyPrice;
        reading.source = said(TR("The lease a month, over the waves"));
        return true;
    } else if (m_selected.only<Row>() && namesCluster(field)) {
        const std::optional<std::string>& halls = m_selected.first.within<Hall>()->cluster;
        reading.hint = halls ? qt(*halls) : translated(Hall::schema().field(field.key)->whenUnset);
    } else {
        return false;
    }
    reading.source = translated(field.whenUnset);
    return true;
}

bool Readings::addJobDefault(const Field& field, Reading& reading) const
{
    if (!m_job)
        return false;
    if (field.type == FieldType::Sites && m_job->sites.size() == 1)
        reading.hint = said(TR("The largest: %1"), m_job->sites.front().result->site->name);
    else if (field.key == "model/preset")
        reading.hint = translated(field.choice(m_job->terms.preset).label);
    else if (field.key == "model/gated_ffn")
        reading.hint = editedText(field, m_job->terms.shape.gatedFfn);
    else if (field.key == "flash_attention" && m_job->machine.accelerator)
        reading.hint = editedText(field, m_job->machine.flashAttention);
    else
        return false;
    reading.source = translated(field.whenUnset);
    return true;
}

std::vector<Option> Readings::clusterOptions() const
{
    std::vector<Option> options;
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(options, Value(name), &Option::value) == 0)
            options.push_back({name.empty() ? said(TR("The largest")) : qt(name), name});
    };
    const auto addAllOf = [&](const Site& site) {
        for (const Shared<Cluster>& cluster : site.clusters)
            add(cluster->name);
    };
    if (const Site* site = m_selected.first.within<Site>()) {
        options.push_back({said(m_selected.schema == &Row::schema() ? TR("As its hall") : TR("The site's fabric"))});
        addAllOf(*site);
    }
    if (m_selected.schema != &Job::schema())
        return options;
    add({});
    for (const Crumb& object : m_selected.objects) {
        const Job& job = *object.as<Job>();
        for (const Shared<Site>& site : m_selected.plan.sites)
            if (job.sites.empty() || std::ranges::count(job.sites, site->uid) > 0)
                addAllOf(*site);
        add(job.cluster); // it may name one that has gone
    }
    return options;
}

} // namespace rackatlas
