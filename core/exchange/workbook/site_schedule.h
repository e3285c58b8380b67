#pragma once

#include "core/exchange/workbook/model.h"

namespace rackatlas::workbook {

/// A site's schedule as formulas. Unlike the engine's it keeps the lines that are zero only for an input's sake, and
/// its shares follow the prices that they are made of.
class SiteSchedule {
public:
    SiteSchedule(Model& model, std::size_t site);

    /// The lines of CapEx must have their cells by now.
    std::vector<Asset> assets();
    /// Likewise the running costs.
    std::vector<Recurring> recurring();

private:
    /// The engine takes the phases in order, and passes over those with no share.
    const Phase& nextPhase(const void* line, double Phase::* share);
    Formula shareOfRacks(const Phase& phase);
    Formula shareOfGrid(const Formula& all, const Formula& taken);
    Formula idleShareOf(const RunningLine& line);
    Formula itShareOf(const RunningLine& line);
    void addBookShares(std::vector<Asset>& assets, const std::vector<const Phase*>& phases);

    Model& m_model;
    Translator& m_translate;
    std::size_t m_index;
    const SiteResult& m_result;
    const Site& m_site;
    std::vector<Phase> m_phases;
    Schedule m_schedule;
    std::map<const void*, std::size_t> m_nextPhase;
    std::size_t m_nextGridStep = 0;
};

/// In whole months.
Formula lifeOf(Translator& translate, const Term<Duration>& life);

} // namespace rackatlas::workbook
