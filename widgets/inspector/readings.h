#pragma once

#include "core/evaluation/results.h"
#include "widgets/inspector/field_text.h"
#include "widgets/inspector/selected.h"

#include <unordered_map>

namespace rackatlas {

struct OfferCase;

/// What the selected objects have in one field.
struct Reading {
    /// Not set where they differ.
    Value value;
    bool mixed = false;
    /// What a field that is not set reads: a number in the field's unit, or words.
    QString hint;
    bool estimate = false;
    /// Whether a reset would change it.
    bool resets = false;
    QString source;

    bool operator==(const Reading&) const = default;
};

/// One line of a combo box.
struct Option {
    QString label;
    Value value;
    /// It follows the label in the open list.
    QString detail;

    bool operator==(const Option&) const = default;
};

/// Nothing unless the object is an entry of a plan's catalogue that is also built in.
std::optional<Value> builtInValue(const Field& field, const Crumb& object, const Catalog& builtIn);

/// A site's read-only line on its climate, which is in no schema.
const Field& weatherField();

/// That of a hall, a row or a job.
bool namesCluster(const Field& field);

/// Whether it is a field of a run, which in a row's form stands for all the row's compute racks.
inline bool isOfRuns(const Field& field)
{
    return Run::schema().field(field.key) == &field;
}

/// Whether its editor is a line of text, rather than a list to choose from.
inline bool isTypedIn(const Field& field)
{
    return field.type == FieldType::Number || field.type == FieldType::Integer || field.type == FieldType::Date ||
           (field.type == FieldType::Text && !namesCluster(field));
}

/// Reads the fields of a selection. Those of a run stand for a row's compute racks.
class Readings {
public:
    /// All must outlive it. `offer` is the site under the one selected offer, if that is known.
    Readings(const Selected& selected, const Results& results, const Catalog& builtIn,
             const OfferCase* offer = nullptr);

    Reading of(const Field& field) const;
    std::vector<Option> optionsOf(const Field& field) const;
    /// Whether it means anything for one of the objects.
    bool applies(const Field& field) const;

private:
    Value valueIn(const Field& field, const Crumb& object) const;
    void addDefault(const Field& field, Reading& reading) const;
    bool addHallDefault(const Field& field, Reading& reading) const;
    bool addNetworkDefault(const Field& field, Reading& reading) const;
    bool addJobDefault(const Field& field, Reading& reading) const;
    bool addDateDefault(const Field& field, Reading& reading) const;
    bool addMoneyDefault(const Field& field, Reading& reading) const;
    bool addOfferDefault(const Field& field, Reading& reading) const;
    bool addRentDefault(const Field& field, Reading& reading) const;
    bool addDemandDefault(const Field& field, Reading& reading) const;
    void readMoney();
    void readDemand();
    /// For a measured round trip: its own site, and those that its demand has none to.
    std::vector<Option> unmeasuredSites() const;
    std::vector<Option> clusterOptions() const;
    std::vector<Reported> readNetwork();

    void addSource(const Field& field, Reading& reading) const;
    void collect(const Step& step, ObjectId id, std::unordered_set<const Step*>& seen);

    const Selected& m_selected;
    const Results& m_results;
    const Catalog& m_builtIn;
    const OfferCase* m_offer;
    Plan m_offered;
    const SiteResult* m_site = nullptr;
    const HallResult* m_hall = nullptr;
    const Fabric* m_fabric = nullptr;
    const LinkResult* m_link = nullptr;
    const JobResult* m_job = nullptr;
    /// What the steps below are part of, where no result holds it.
    std::vector<AnyTerm> m_terms;
    /// The steps by which the models read the one selected object's fields.
    std::unordered_map<const Field*, const Step*> m_steps;
};

} // namespace rackatlas
