#pragma once

#include "core/exchange/workbook/sheet.h"
#include "core/model/plan.h"
#include "core/model/term.h"

#include <map>
#include <set>

namespace rackatlas::workbook {

/// The unit in which a step's value stands in a cell.
Unit unitOf(const Step& step);

/// Whether it is the field of a quote, typed or not.
bool isQuote(const Step& step);

/// The Assumptions sheet. Formulas know an input by its defined name, so its row is settled only at the end.
class Inputs {
public:
    Inputs(const Plan& plan, const Language& language);

    /// The site that the inputs that follow are listed under, unless they are the plan's or the catalogue's.
    void enter(const Site& site);

    /// The same input always gives the same name. One that has a `formula` follows it until it is typed over.
    Formula add(const StepPtr& step, const std::optional<Formula>& formula = {});
    /// One that the plan leaves unset, and whose cell is empty.
    Formula addBlank(const StepPtr& step);

    /// The object that a step's field belongs to, or else its subject.
    std::string ownerOf(const Step& step) const;

    /// Gives the count of inputs that are no longer as they were exported.
    Formula write(Sheet& sheet, std::vector<DefinedName>& names);

private:
    struct Entry {
        StepPtr step;
        std::size_t section = 0;
        std::string owner;
        Formula name;
        std::optional<Formula> formula;
        bool blank = false;
    };

    std::size_t sectionOf(const Step& step) const;
    std::string freshName(const Step& step, const std::string& owner);
    void writeRow(Sheet& sheet, const Entry& entry) const;

    const Language& m_language;
    /// The names of the plan's objects, but not of the catalogue's.
    std::map<ObjectId, std::string> m_owners;
    std::vector<std::string> m_sections;
    std::vector<Entry> m_entries;
    std::map<std::tuple<const Field*, std::string, ObjectId, std::string, double, std::size_t>, std::size_t> m_known;
    /// In lower case, since a spreadsheet tells no cases apart.
    std::set<std::string> m_taken;
};

} // namespace rackatlas::workbook
