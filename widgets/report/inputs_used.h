#pragma once

// The inputs that a plan's figures rest on.

#include "core/evaluation/results.h"

#include <QStringList>

#include <map>
#include <set>
#include <unordered_set>

namespace rackatlas {

/// One input from one origin and source, wherever it is used.
struct InputUsed {
    enum class Topic : std::uint8_t { Finance, Places, Sites, Links, Jobs };

    struct Use {
        const Step* step = nullptr;
        std::set<std::string> owners;
    };

    Topic topic = Topic::Finance;
    const char* label = "";
    const Step* first = nullptr;
    /// The order in which it, or the same field from another source, was first met.
    std::size_t rank = 0;
    std::map<double, Use> byValue;

    QString name() const;
};

/// An entry of the catalogue or a supply, with the values that are read, in the order of its fields.
struct EquipmentUsed {
    struct Reading {
        const Field* field = nullptr;
        const Step* step = nullptr;
        /// It is added up from a cabinet's servers, which are listed too.
        bool isSum = false;
    };

    QString name;
    QString source;
    std::vector<Reading> readings;
};

/// Collects the leaves of the figures' calculations. The results must outlive it.
class InputsUsed {
public:
    using Topic = InputUsed::Topic;

    explicit InputsUsed(const Results& results);

    std::vector<const InputUsed*> on(Topic topic) const;
    std::vector<EquipmentUsed> equipment() const;

private:
    using Key = std::tuple<Topic, std::string_view, Origin, std::string>;

    void addFinance(const FinanceTerms& terms);
    void addSite(const SiteResult& result);
    void addLink(const LinkResult& result);
    void addJob(const JobResult& result);
    void start(const std::string& owner, Topic topic);
    std::optional<Topic> topicOf(const Step& step) const;
    void walk(const Step& step);
    template <typename Entry>
    void addEntries(std::vector<EquipmentUsed>& all, const std::vector<Shared<Entry>>& entries) const;

    const Results& m_results;
    std::map<Key, InputUsed> m_inputs;
    std::map<std::pair<ObjectId, const Field*>, const Step*> m_hardware;
    std::map<std::string, std::size_t> m_ranks;
    std::unordered_set<const Step*> m_seen;
    std::string m_owner;
    Topic m_topic = Topic::Sites;
    ObjectId m_job = planId;
    const Field* m_meanTemperature = nullptr;
};

bool isEstimated(const Step& step);

/// A date that is typed at a site, for one object or for several of a kind.
struct DateUsed {
    QString site;
    /// Empty for the site itself.
    QStringList objects;
    const Schema* schema = nullptr;
    const Field* field = nullptr;
    /// "2027-06"
    QString month;
};

/// Site by site, the earliest first.
std::vector<DateUsed> datesUsed(const Plan& plan);

} // namespace rackatlas
