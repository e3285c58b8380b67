#pragma once

// What a project keeps for meetings and reports. None of it changes a figure.

#include "core/model/schema.h"
#include "core/model/year_month.h"

namespace rackatlas {

enum class ViewPage : std::uint8_t { Title, Map, Energy, Network, Costs, Compare, Findings, Placement, Space };

/// What a view shows of a hall's air. Places count from the middle of its floor.
struct AirDisplay {
    bool shown = false;
    /// The rest are for 3D. The first three are slices.
    std::optional<Length> acrossX;
    std::optional<Length> acrossY;
    std::optional<Length> level;
    /// That of the surface round the hot air.
    std::optional<Temperature> hotAir;
    bool streamlines = false;

    bool operator==(const AirDisplay&) const = default;
};

/// A saved view, which is also a slide.
struct View {
    std::string title;
    std::string notes;
    ViewPage page = ViewPage::Map;
    /// The id of a chart of the page, or on the map and in 3D what the racks are coloured by. Empty for the page's own
    /// choice.
    std::string part;
    /// Empty for the base.
    std::string scenario;
    /// None for the full build-out.
    std::optional<YearMonth> month;
    /// The site or the hall whose figures it shows. The fleet stands in for one that has gone.
    ObjectId subject = planId;
    /// The camera. Unless the first three are set, the map frames the subject.
    std::optional<double> lat;
    std::optional<double> lon;
    std::optional<Length> width;
    std::optional<double> rotationDeg;
    /// In 3D, the camera looks at a point of the site. Without a distance, it frames the subject.
    std::optional<Length> distance;
    std::optional<double> tiltDeg;
    std::optional<Length> east;
    std::optional<Length> north;
    AirDisplay air;

    bool hasCamera() const { return lat && lon && width; }

    bool operator==(const View&) const = default;
    static const Schema& schema();
};

/// A numeric input that has a slider while presenting. A plan that lacks the object has no such slider.
struct Pin {
    ObjectId object = planId;
    /// Of the object's field.
    std::string key;
    /// The slider's ends, in the field's unit. Left out, they lie around the input's value.
    std::optional<double> low;
    std::optional<double> high;

    bool operator==(const Pin&) const = default;
    static const Schema& schema();
};

/// What the cover of a report and the first slide say.
struct Cover {
    std::string preparedBy;
    std::string preparedFor;
    /// A PNG or a JPEG file, in Base64.
    std::string logo;

    bool operator==(const Cover&) const = default;
    static const Schema& schema();
};

inline constexpr std::size_t mostViews = 200;
inline constexpr std::size_t mostPins = 8;
/// In bytes, as it is stored.
inline constexpr std::size_t longestLogo = 4'000'000;

/// Whether it starts as a PNG or a JPEG file does in Base64.
bool isStoredPicture(std::string_view stored);

/// Any text of several lines that goes with a scenario or a view.
const Field& notesField();

/// Whether a slider can move it.
bool canBePinned(const Field& field);

} // namespace rackatlas
