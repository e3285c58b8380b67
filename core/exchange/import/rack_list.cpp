#include "core/exchange/import/rack_list.h"

namespace rackatlas {

RackName::RackName(const std::string& name)
{
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    if (digits < name.size() && name.size() - digits < 9)
        number = std::stoi(name.substr(digits));
    const std::size_t last = digits == 0 ? std::string::npos : name.find_last_not_of(" -_./:#", digits - 1);
    // Racks that are only numbered, or only named, share one row.
    row = digits == name.size() || last == std::string::npos ? "Racks" : name.substr(0, last + 1);
}

std::size_t siteOf(const Record& record, const Plan& plan, const NameIndex& sites)
{
    if (plan.sites.empty())
        throw InputError(text(TR("the plan has no site for it. Place or import the sites first")));
    if (!record.find("site") && plan.sites.size() == 1)
        return 0;
    if (!record.find("site"))
        throw InputError(text(TR("it names no site, and the plan has several")));
    if (const std::optional<std::size_t> found = sites.find(record.words("site")))
        return *found;
    throw unknown(Site::schema().noun, record.words("site"), sites.names());
}

} // namespace rackatlas
