#pragma once

#include "widgets/canvas/rack_colours.h"

#include <set>

namespace rackatlas {

/// What the legend explains besides the colours of compute racks, in its order.
enum class Sign : std::uint8_t {
    OverLimit,
    InletOverAllowable,
    InletOverRecommended,
    FailedUnit,
    HallPlanned,
    HallBuilding,
    Undelivered,
    Waiting,
    Network,
    Storage,
    Cdu,
    AirHandler,
    Gallery,
    CableTray,
    Generator,
    OutdoorCooler,
    RearDoor,
    Tank,
    HotAisle,
    ColdAisle,
    Exhaust,
    NetworkRoom,
    Site,
    SiteBuilding,
    SitePlanned,
    SiteWaiting,
    Candidate,
    SiteLost,
    Served,
    Unserved,
    Dormant,
    Flow,
    Hub,
    Metro,
    Landmark,
    Dedicated,
    Backbone,
    Cut,
    Domain,
    Reach,
};

/// What a frame has drawn, so that the legend explains that and no more.
struct Drawn {
    std::set<Sign> signs;
    /// Of compute racks, in the catalogue's order.
    std::set<const RackLook*> looks;
    /// Those that the racks are coloured by, if they are.
    std::set<const ClusterLook*> clusters;
    bool showsAir = false;
};

inline QColor airHandlerColour(const Theme& theme)
{
    return mixed(theme.floor, theme.plant, 0.4);
}

inline QColor failedUnitColour(const Theme& theme)
{
    return mixed(theme.floor, theme.muted, 0.3);
}

inline QColor trayColour(const Theme& theme)
{
    return mixed(theme.series[3], theme.floor, 0.2);
}

inline QColor generatorColour(const Theme& theme)
{
    return mixed(theme.ground, theme.series[2], 0.35);
}

inline QColor outdoorCoolerColour(const Theme& theme)
{
    return mixed(theme.ground, theme.bar, theme.dark ? 0.55 : 0.3);
}

inline QColor galleryColour(const Theme& theme)
{
    return mixed(theme.floor, theme.plant, 0.08);
}

inline QColor galleryWallColour(const Theme& theme)
{
    return mixed(theme.floor, theme.wall, 0.6);
}

inline QColor coldAisleColour(const Theme& theme)
{
    return mixed(theme.floor, theme.accent, 0.15);
}

/// The walls and doors of a contained hot aisle, and the backs of racks in an open one.
inline QColor exhaustColour(const Theme& theme)
{
    return mixed(theme.hotAisle, theme.caution, 0.5);
}

inline QColor coldWallColour(const Theme& theme)
{
    return mixed(theme.floor, theme.accent, 0.55);
}

inline QColor networkRoomColour(const Theme& theme)
{
    return mixed(theme.floor, theme.link, 0.15);
}

inline QColor metroColour(const Theme& theme)
{
    return theme.accent;
}

inline QColor landmarkColour(const Theme& theme)
{
    return theme.series[3];
}

inline QColor demandColour(const Theme& theme)
{
    return theme.series[2];
}

inline QColor reachColour(const Theme& theme)
{
    return withAlpha(theme.accent, theme.dark ? 0.16 : 0.12);
}

inline QColor domainColour(const Theme& theme)
{
    return theme.plant;
}

} // namespace rackatlas
