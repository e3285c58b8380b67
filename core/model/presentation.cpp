#include "core/model/presentation.h"

#include "core/model/describe.h"

namespace rackatlas {
namespace {

void checkCamera(const void* object)
{
    const auto& view = *static_cast<const View*>(object);
    if (!view.hasCamera() && (view.lat || view.lon || view.width))
        throw InputError(text(TR("a camera needs all of lat, lon and width_km")));
}

void addSpace(Describer<View>& d)
{
    constexpr double farthest = 100'000;
    const View& view = d.sample;
    const auto addLength = [&d](const std::optional<Length>& member, const char* key, const char* label,
                                const char* help, double least) {
        d.add(member, {.key = key,
                       .label = label,
                       .help = help,
                       .unit = unit::m,
                       .min = least,
                       .max = 10 * farthest,
                       .whenUnset = TR("None"),
                       .since = 6});
    };
    addLength(view.distance, "distance_m", TR("Distance"), TR("From the 3D camera to what it looks at."), 1);
    addLength(view.east, "x_m", TR("X"), TR("What the 3D camera looks at, east of the site."), -10 * farthest);
    addLength(view.north, "y_m", TR("Y"), TR("What the 3D camera looks at, north of the site."), -10 * farthest);
    d.add(view.tiltDeg, {.key = "tilt_deg",
                         .label = TR("Tilt"),
                         .help = TR("How steeply the 3D camera looks down."),
                         .unit = unit::degrees,
                         .max = 90,
                         .whenUnset = TR("From a corner"),
                         .since = 6});
    d.add(view.air.shown,
          {.key = "air", .label = TR("Air"), .help = TR("The map or the 3D view shows air temperatures."), .since = 6});
    addLength(view.air.acrossX, "slice_x_m", TR("Slice across"), TR("From the hall's centre along its width."),
              -farthest);
    addLength(view.air.acrossY, "slice_y_m", TR("Slice along"), TR("From the hall's centre along its depth."),
              -farthest);
    addLength(view.air.level, "slice_z_m", TR("Level slice"), TR("Above the floor."), 0);
    d.add(view.air.hotAir, {.key = "hot_air_c",
                            .label = TR("Hot air"),
                            .help = TR("A surface is drawn round the air that is warmer than this."),
                            .unit = unit::degreesC,
                            .max = 200,
                            .whenUnset = TR("None"),
                            .since = 6});
    d.add(view.air.streamlines,
          {.key = "streamlines", .label = TR("Streamlines"), .help = TR("The air's paths are drawn."), .since = 6});
}

void checkEnds(const void* object)
{
    const auto& pin = *static_cast<const Pin*>(object);
    if (pin.low && pin.high && *pin.low >= *pin.high)
        throw InputError(text(TR("the slider's low end must be below its high end")));
}

void checkLogo(const void* object)
{
    const std::string& logo = static_cast<const Cover*>(object)->logo;
    if (!logo.empty() && !isStoredPicture(logo))
        throw InputError(text(TR("the logo must be a PNG or a JPEG picture, in Base64")));
}

} // namespace

const Schema& View::schema()
{
    static const Schema schema = [] {
        Describer<View> d("views", TR("view"));
        const View& view = d.sample;
        d.add(view.title, {.key = "title", .label = TR("Title"), .help = TR("Of the slide."), .required = true});
        d.add(view.notes, {.key = "notes", .label = TR("Notes"), .help = TR("For the speaker."), .max = 20'000});
        d.add(view.page, {.key = "page",
                          .label = TR("Page"),
                          .help = TR("What it shows."),
                          .choices = {{"title", TR("Title")},
                                      {"map", TR("Map")},
                                      {"energy", TR("Energy")},
                                      {"network", TR("Network")},
                                      {"costs", TR("Costs")},
                                      {"compare", TR("Compare")},
                                      {"findings", TR("Findings")},
                                      {"placement", TR("Placement")},
                                      {"3d", TR("3D")}}});
        d.add(view.part, {.key = "part",
                          .label = TR("Part"),
                          .help = TR("A chart of the page, or on the map and in 3D what the racks are coloured by.")});
        d.add(view.scenario, {.key = "scenario", .label = TR("Scenario"), .help = TR("Its name; empty for the base.")});
        d.add(view.month, {.key = "month",
                           .label = TR("Month"),
                           .help = TR("The plan is shown as of then."),
                           .whenUnset = TR("Full build-out")});
        d.add(view.subject, {.key = "subject",
                             .label = TR("Subject"),
                             .help = TR("The path of a site or a hall; left out, the fleet.")});
        d.add(view.lat, {.key = "lat",
                         .label = TR("Latitude"),
                         .help = TR("Of the middle of the map."),
                         .unit = unit::degrees,
                         .min = -90,
                         .max = 90,
                         .whenUnset = TR("Frames the subject")});
        d.add(view.lon, {.key = "lon",
                         .label = TR("Longitude"),
                         .help = TR("Of the middle of the map."),
                         .unit = unit::degrees,
                         .min = -180,
                         .max = 180,
                         .whenUnset = TR("Frames the subject")});
        d.add(view.width, {.key = "width_km",
                           .label = TR("Width"),
                           .help = TR("What the map shows from side to side, at the scale of its middle."),
                           .unit = unit::km,
                           .min = 1e-4,
                           .max = 1e6,
                           .whenUnset = TR("Frames the subject")});
        d.add(view.rotationDeg, {.key = "rotation_deg",
                                 .label = TR("Rotation"),
                                 .help = TR("The direction, anticlockwise from east, that points to the right."),
                                 .unit = unit::degrees,
                                 .min = -360,
                                 .max = 360,
                                 .whenUnset = TR("North up")});
        addSpace(d);
        return d.finish(checkCamera);
    }();
    return schema;
}

const Schema& Pin::schema()
{
    static const Schema schema = [] {
        Describer<Pin> d("pins", TR("pinned input"));
        const Pin& pin = d.sample;
        d.add(pin.object, {.key = "object"});
        d.add(pin.key, {.key = "key", .required = true});
        d.add(pin.low, {.key = "low", .min = -1e18, .max = 1e18});
        d.add(pin.high, {.key = "high", .min = -1e18, .max = 1e18});
        return d.finish(checkEnds);
    }();
    return schema;
}

const Schema& Cover::schema()
{
    static const Schema schema = [] {
        Describer<Cover> d("cover", TR("cover"));
        const Cover& cover = d.sample;
        d.add(cover.preparedBy, {.key = "prepared_by", .label = TR("Prepared by"), .help = TR("The author.")});
        d.add(cover.preparedFor, {.key = "prepared_for", .label = TR("Prepared for"), .help = TR("The reader.")});
        d.add(cover.logo, {.key = "logo",
                           .label = TR("Logo"),
                           .help = TR("A PNG or a JPEG picture, in Base64."),
                           .max = longestLogo});
        return d.finish(checkLogo);
    }();
    return schema;
}

bool isStoredPicture(std::string_view stored)
{
    return stored.starts_with("iVBORw0KGg") || stored.starts_with("/9j/");
}

const Field& notesField()
{
    return *View::schema().field("notes");
}

bool canBePinned(const Field& field)
{
    const bool isNumeric = field.type == FieldType::Number || field.type == FieldType::Integer;
    const bool places = field.unit.measure == Measure::Angle || field.key == "x_m" || field.key == "y_m";
    return isNumeric && !field.snapshot && !places && field.min < field.max;
}

} // namespace rackatlas
