#include "core/editing/cabinet.h"

#include "core/model/input.h"
#include "core/model/rack_spec.h"

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

double stepOf(double height)
{
    return height == std::floor(height) ? 1 : 0.5;
}

/// A cabinet's servers while they are being rearranged.
class Stack {
public:
    Stack(const Plan& plan, const std::string& rackType, const Catalog& builtIn)
        : m_plan(plan),
          m_builtIn(builtIn),
          m_offered(offeredCatalog(plan, builtIn)),
          m_type(entry(m_offered.rackTypes, rackType)),
          m_height(setting(m_type, m_type.rackUnits)),
          m_items(elevationOf(m_type, m_offered)),
          m_before(devices())
    {
        if (!isCabinet(m_type))
            throw InputError(text(TR("\"%1\" is no cabinet, so it takes no devices"), excerpt(m_type.listing.title())));
    }

    const Server& server(const std::string& id) const { return entry(m_offered.servers, id); }

    Mounted take(std::size_t index)
    {
        const Mounted item = at(index);
        m_items.erase(m_items.begin() + static_cast<std::ptrdiff_t>(index));
        return item;
    }

    /// It goes above those whose middle is below its own. `rising` settles a tie.
    std::size_t drop(const Server& server, double bottom, bool rising)
    {
        const double reach = std::max(m_height, m_items.empty() ? 0 : m_items.back().top());
        const Mounted item{&server, 0, std::max(0.0, std::min(bottom, reach - server.rackUnits))};
        const auto isBelow = [&](const Mounted& other) {
            const double lead = 2 * bottom + server.rackUnits - other.bottom - other.top();
            return lead > 0 || (lead == 0 && rising);
        };
        return insert(item, static_cast<std::size_t>(std::ranges::count_if(m_items, isBelow)));
    }

    std::size_t dropInFirstGap(const Server& server)
    {
        std::size_t index = 0;
        double free = 0;
        for (; index < m_items.size() && m_items[index].bottom - free < server.rackUnits; ++index)
            free = m_items[index].top();
        return insert({&server, 0, free}, index);
    }

    std::size_t nudge(std::size_t index, bool up)
    {
        const double step = stepOf(at(index).server->rackUnits);
        const bool last = up ? index + 1 == m_items.size() : index == 0;
        const double room = up ? ceilingOver(index) - m_items[index].top() : m_items[index].bottom - floorUnder(index);
        if (room > 0 || last) {
            m_items[index].bottom += std::clamp(room, 0.0, step) * (up ? 1 : -1);
            return index;
        }
        const std::size_t lower = up ? index : index - 1;
        std::swap(m_items[lower].server, m_items[lower + 1].server);
        m_items[lower + 1].bottom = m_items[lower].top();
        return up ? lower + 1 : lower;
    }

    /// The plan with the cabinet as it now stands.
    Plan finish()
    {
        lowerUnder(m_items.size(), m_height);
        raiseFrom(0);
        if (devices() == m_before)
            return m_plan;
        RackType changed = m_type;
        changed.devices = devices();
        if (changed.devices.empty()) // its height is then all that tells it from a whole system
            changed.rackUnits = m_height;
        Plan plan = m_plan;
        adopt(plan, catalog_key::rackTypes, changed.listing.id, m_builtIn);
        adoptForAll(plan, {&RackType::schema(), &changed}, m_builtIn);
        changed.uid = entry(plan.catalog.rackTypes, changed.listing.id).uid;
        return withChanged<RackType>(plan, changed.uid, [&](RackType& type) { type = changed; });
    }

private:
    const Mounted& at(std::size_t index) const
    {
        if (index >= m_items.size())
            throw InputError(text(TR("the device is no longer in the cabinet")));
        return m_items[index];
    }

    double floorUnder(std::size_t index) const { return index == 0 ? 0 : m_items[index - 1].top(); }
    double ceilingOver(std::size_t index) const
    {
        return index + 1 == m_items.size() ? m_height : m_items[index + 1].bottom;
    }

    std::size_t insert(const Mounted& item, std::size_t index)
    {
        m_items.insert(m_items.begin() + static_cast<std::ptrdiff_t>(index), item);
        lowerUnder(index, item.bottom);
        raiseFrom(0);
        return index;
    }

    void lowerUnder(std::size_t index, double ceiling)
    {
        while (index-- > 0)
            ceiling = m_items[index].bottom =
                std::min(m_items[index].bottom, ceiling - m_items[index].server->rackUnits);
    }

    void raiseFrom(double free)
    {
        for (Mounted& item : m_items) {
            item.bottom = std::max(item.bottom, free);
            free = item.top();
        }
    }

    std::vector<Device> devices() const
    {
        std::vector<Device> all;
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            const Mounted& item = m_items[index];
            const bool gap = item.bottom > floorUnder(index);
            if (!gap && index > 0 && m_items[index - 1].server == item.server)
                ++all.back().count;
            else
                all.push_back({item.server->listing.id, 1, gap ? std::optional(item.bottom + 1) : std::nullopt});
        }
        return all;
    }

    const Plan& m_plan;
    const Catalog& m_builtIn;
    Catalog m_offered;
    const RackType& m_type;
    double m_height;
    std::vector<Mounted> m_items;
    std::vector<Device> m_before;
};

} // namespace

std::optional<double> valueFromDevices(const RackType& type, const Field& field, const Catalog& catalog)
{
    if (!isCabinet(type) && field.key != "gpus") // a whole system that states none has none
        return std::nullopt;
    RackType uncapped = type;
    uncapped.cap.reset();
    const RackTerms terms = termsOf(uncapped, catalog);
    const auto share = [&](const Term<Power>& part) { return ratio("", part, terms.design, ""); };
    const std::initializer_list<std::pair<std::string_view, AnyTerm>> sums{{"gpus", terms.gpus},
                                                                           {"gpus_per_node", terms.gpusPerNode},
                                                                           {"design_kw", terms.design},
                                                                           {"peak_kw", terms.peak},
                                                                           {"busy_share", share(terms.busy)},
                                                                           {"idle_share", share(terms.idle)},
                                                                           {"liquid_share", terms.liquidShare},
                                                                           {"weight_kg", terms.weight},
                                                                           {"price", terms.price},
                                                                           {"max_coolant_c", terms.warmestSupply},
                                                                           {"coolant_return_c", terms.coolantReturn}};
    for (const auto& [key, term] : sums)
        if (key == field.key && term.hasValue())
            return term.si() / field.unit.si;
    return std::nullopt;
}

double snappedUnit(double bottom, double height)
{
    return std::round(bottom / stepOf(height)) * stepOf(height);
}

Mounting mountServer(const Plan& plan, const std::string& rackType, const std::string& server,
                     std::optional<double> bottom, const Catalog& builtIn)
{
    Stack stack(plan, rackType, builtIn);
    const Server& item = stack.server(server);
    const std::size_t index = bottom ? stack.drop(item, *bottom, false) : stack.dropInFirstGap(item);
    return {stack.finish(), index};
}

Mounting moveServer(const Plan& plan, const std::string& rackType, std::size_t index, double bottom,
                    const Catalog& builtIn)
{
    Stack stack(plan, rackType, builtIn);
    const Mounted item = stack.take(index);
    const std::size_t landed = stack.drop(*item.server, bottom, bottom > item.bottom);
    return {stack.finish(), landed};
}

Mounting nudgeServer(const Plan& plan, const std::string& rackType, std::size_t index, bool up, const Catalog& builtIn)
{
    Stack stack(plan, rackType, builtIn);
    const std::size_t landed = stack.nudge(index, up);
    return {stack.finish(), landed};
}

Plan unmountServer(const Plan& plan, const std::string& rackType, std::size_t index, const Catalog& builtIn)
{
    Stack stack(plan, rackType, builtIn);
    stack.take(index);
    return stack.finish();
}

} // namespace rackatlas
