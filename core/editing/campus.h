#pragma once

#include "core/editing/edits.h"
#include "core/evaluation/results.h"

namespace rackatlas {

enum class CampusMeasure : std::uint8_t { Gpus, ItPower, GridPower };

struct CampusRequest {
    /// planId for a new site at `position`.
    ObjectId site = planId;
    GeoPoint position;
    std::string rackType;
    CampusMeasure measure = CampusMeasure::Gpus;
    /// To be added, and rounded up to whole racks.
    double gpus = 0;
    /// What the whole site's IT design load or peak draw must stay within. A grid offer becomes its connection.
    Power power;
    /// The site's connection from now on, where the size is not given by it.
    std::optional<Power> gridOffer;
    /// Width and depth of a parcel around the site, in place of any that it has.
    std::optional<Point> parcel;
    /// The most in one hall; usualRacksPerHall() if it is not set.
    std::optional<int> racksPerHall;
    /// Where these are not set, the site keeps what it has.
    std::optional<Tier> tier;
    std::optional<HeatRejection> heatRejection;
    /// Where the site has no parcel, or the halls do not fit in it, it gets one that suits.
    bool drawParcel = false;
};

struct Campus {
    Plan plan;
    ObjectId site{};
    /// What was added.
    int halls = 0;
    int racks = 0;
    /// In each of those halls but the last.
    int racksPerHall = 0;
    /// How many of the halls have room in the parcel that the site had.
    int hallsFitting = 0;
    /// All the site's halls with their yards.
    Term<Area> landUsed;
    /// Of the site by itself.
    std::shared_ptr<const SiteResult> result;
};

/// Whole pairs of rows that come near 40 MW.
int usualRacksPerHall(Power rackDesign);

/// Lays out like halls with their pods, rows and aisles, and positions for the CDUs and switches that they need. Halls
/// that do not fit in the parcel stand east of it.
Campus layOutCampus(const Plan& plan, const CampusRequest& request, const Library& library);

} // namespace rackatlas
