// The part of site_model.h that makes rows: racks, containment and cable trays.

#include "core/facility/layout.h"
#include "widgets/air/air_layer.h"
#include "widgets/canvas/air_painter.h"
#include "widgets/canvas/hall_view.h"
#include "widgets/canvas/stage_painter.h"
#include "widgets/scene3d/site_model.h"

#include <algorithm>

namespace rackatlas {
namespace {

// In metres.
constexpr double tankHeight = 1.1;
constexpr double trayAbove = 0.45;
constexpr double trayWidth = 0.22;
constexpr double trayDepth = 0.07;

class RowModel {
public:
    RowModel(SiteModel& model, const Scene& scene, const Hall& hall, const HallResult* result, const Row& row)
        : m_model(model),
          m_scene(scene),
          m_theme(scene.theme),
          m_hall(hall),
          m_result(result),
          m_row(row),
          m_progress(scene.progressOf(row.uid)),
          m_box(onSite(hall, boxOf(row, scene.plan.catalog))),
          m_immersed(result && result->plant.cooling == HallCooling::Immersion)
    {
        for (const Run& run : row.runs)
            m_height = std::max(m_height, tallnessOf(*scene.colours.of(run.rackType)->type));
    }

    void add(bool isNear)
    {
        const Block3 block{m_box, 0, m_height};
        const bool isThere = m_progress.stage == Stage::Live || m_progress.waits;
        if (m_scene.faulty.contains(m_row.uid) || isSelected())
            m_model.solids.addEdges({{m_box.pose, m_box.width + 0.08, m_box.depth + 0.08}, 0.03, m_height + 0.04},
                                    m_scene.faulty.contains(m_row.uid) ? m_theme.violation : m_theme.accent);
        if (!isThere) {
            m_model.solids.addOutline(m_box, 0.03, ghostColour(m_theme));
            m_model.pieces.push_back({{m_box, 0, 0.03}, m_row.uid, m_hall.uid});
            m_model.drawn.signs.insert(Sign::Undelivered);
            return;
        }
        m_model.pieces.push_back({block, m_row.uid, m_hall.uid});
        m_model.shadows.addShadow(block, m_theme.dark ? 0.4 : 0.18);
        addRacks(isNear);
        if (m_progress.waits) {
            m_model.drawn.signs.insert(Sign::Waiting);
        } else if (!m_immersed) {
            addContainment(isNear);
            if (isNear && !m_scene.overlays.air) // their yellow would pass for warm air
                addTray();
        }
    }

private:
    bool isSelected() const { return m_scene.selected.contains(m_row.uid); }

    double tallnessOf(const RackType& type) const
    {
        return m_immersed && type.role == RackRole::Compute ? tankHeight
                                                            : std::min(heightOf(type), heightOf(m_hall) - 0.6);
    }

    /// So far along and across from the row's centre.
    Box partAt(Point centre, double width, double depth) const
    {
        return {{m_box.pose.toParent(centre), m_box.pose.rotationDeg}, width, depth};
    }

    QColor colourOf(const RackLook& look)
    {
        const RackRole role = look.type->role;
        const ClusterLook* cluster = m_scene.colours.clusterOf(m_hall, m_row);
        QColor colour = look.colour;
        if (role != RackRole::Compute) {
            m_model.drawn.signs.insert(supportSign(role));
            colour = role == RackRole::Cdu ? mixed(colour, m_theme.plant, 0.3) : colour;
        } else {
            m_model.drawn.looks.insert(&look);
            if (cluster)
                colour = (*m_model.drawn.clusters.insert(cluster).first)->colour;
        }
        colour = m_progress.waits ? waitingColour(m_theme) : colour;
        return isSelected() ? mixed(colour, m_theme.accent, 0.55) : colour;
    }

    void addRacks(bool isNear)
    {
        constexpr double gap = 0.035;
        double left = -m_box.width / 2;
        for (const Run& run : m_row.runs) {
            const RackLook& look = *m_scene.colours.of(run.rackType);
            const RackType& type = *look.type;
            const QColor colour = colourOf(look);
            const int blocks = isNear ? run.count : 1;
            const double width = type.width.si * run.count / blocks;
            for (int index = 0; index < blocks; ++index, left += width) {
                const Block3 rack{partAt({left + width / 2, 0}, width - (isNear ? gap : 0), type.depth.si), 0,
                                  tallnessOf(type)};
                m_model.solids.addBlock(rack, colour);
                if (isNear && type.role != RackRole::Cdu && !m_immersed)
                    addFaces(rack, colour);
            }
        }
    }

    /// Servers behind the front door, and a plain one at the back.
    void addFaces(const Block3& rack, const QColor& colour)
    {
        constexpr int servers = 6;
        const Box& box = rack.box;
        const auto at = [&box](double side, double face, double out) {
            return box.pose.toParent({side * (box.width / 2 - 0.05), face * (box.depth / 2 + out)});
        };
        const double pitch = (rack.top - 0.22) / servers;
        for (int server = 0; server < servers; ++server)
            m_model.solids.addPanel(at(-1, -1, 0.01), at(1, -1, 0.01), 0.14 + server * pitch,
                                    0.08 + (server + 1) * pitch, mixed(colour, QColor(14, 20, 32), 0.5));
        m_model.solids.addPanel(at(1, 1, 0.01), at(-1, 1, 0.01), 0.14, rack.top - 0.14,
                                mixed(colour, QColor(14, 20, 32), 0.25));
    }

    /// Half an aisle, as on the floor plan: a chimney for a hot one, and a lid for a cold one, with a door at each end.
    void addContainment(bool isNear)
    {
        const Containment kind = m_result ? m_result->plant.containment : Containment::None;
        if (kind == Containment::None)
            return;
        const bool hot = kind == Containment::HotAisle;
        const double side = hot ? 1 : -1;
        const double half = (hot ? aisle::hot : aisle::cold) / 2;
        const double top = hot ? std::max(m_height, heightOf(m_hall) - std::min(1.2, heightOf(m_hall) / 5)) : m_height;
        const QColor edge = hot ? exhaustColour(m_theme) : coldWallColour(m_theme);
        const QColor glass = withAlpha(edge, hot ? 0.13 : 0.3);
        const Box aisleBox = partAt({0, side * (m_box.depth + half) / 2}, m_box.width, half);
        const auto corner = [&](double end, double out) {
            return m_box.pose.toParent({end * m_box.width / 2, side * (m_box.depth / 2 + out)});
        };
        m_model.drawn.signs.insert(hot ? Sign::HotAisle : Sign::ColdAisle);
        m_model.solids.addFloor(aisleBox, 0.015, hot ? m_theme.hotAisle : coldAisleColour(m_theme));
        if (!hot)
            m_model.glass.addFloor(aisleBox, top, glass);
        if (!isNear)
            return;
        if (hot)
            m_model.glass.addPanel(corner(-1, 0), corner(1, 0), m_height, top, glass);
        m_model.solids.addLine(above(corner(-1, 0), top), above(corner(1, 0), top), edge);
        for (const double end : {-1.0, 1.0}) {
            m_model.glass.addPanel(corner(end, 0), corner(end, half), 0, top, withAlpha(edge, 0.3));
            m_model.solids.addLine(above(corner(end, 0), top), above(corner(end, half), top), edge);
            m_model.solids.addLine(above(corner(end, 0), 0), above(corner(end, 0), top), edge);
        }
    }

    /// Over the racks' fronts, and out to the middle of the cross aisles, where neighbours' trays meet.
    void addTray()
    {
        const double level = std::min(m_height + trayAbove, heightOf(m_hall) - 0.2);
        const double across = -m_box.depth / 2 + trayWidth;
        const Block3 tray{partAt({0, across}, m_box.width + aisle::cross / 2, trayWidth), level, level + trayDepth};
        m_model.solids.addBlock(tray, trayColour(m_theme));
        const double reach = m_box.depth + (aisle::cold + aisle::hot) / 2;
        for (const double end : {-1.0, 1.0})
            m_model.solids.addBlock(
                {partAt({end * (tray.box.width + trayWidth) / 2, (aisle::hot - aisle::cold) / 4}, trayWidth, reach),
                 tray.bottom, tray.top},
                trayColour(m_theme));
        m_model.drawn.signs.insert(Sign::CableTray);
    }

    SiteModel& m_model;
    const Scene& m_scene;
    const Theme& m_theme;
    const Hall& m_hall;
    const HallResult* m_result;
    const Row& m_row;
    const Progress& m_progress;
    Box m_box;
    bool m_immersed;
    double m_height = 0;
};

/// Each rack's front takes the colours of the air that it draws, and one that is too warm a cap.
void addInlets(SiteModel& model, const Scene& scene, const Hall& hall, const HallAir& air)
{
    for (std::size_t index = 0; index < air.inletsC.size(); ++index) {
        const AirRack& rack = air.setup.racks[index];
        const Box box = onSite(hall, rack.box);
        const auto at = [&box](double side) {
            return box.pose.toParent({side * (box.width / 2 - 0.03), -box.depth / 2 - 0.025});
        };
        for (std::size_t band = index * bandsInRack; band < (index + 1) * bandsInRack; ++band) {
            const air::Prism& inlet = air.setup.room.heaters[band].inlet;
            model.solids.addPanel(at(-1), at(1), inlet.bottom, inlet.top - 0.02,
                                  scene.overlays.air->colourOf(air.field->heaters[band].inC, scene.theme));
        }
        if (const QColor alarm = alarmOf(air, index, scene.theme); alarm.isValid())
            model.solids.addBlock({{box.pose, box.width - 0.03, box.depth}, rack.height, rack.height + 0.08}, alarm);
    }
    addAirSigns(model.drawn, air);
}

} // namespace

void addRows(SiteModel& model, const Scene& scene, const Hall& hall, const HallResult* result, bool isNear)
{
    for (const Shared<Row>& row : hall.rows)
        RowModel(model, scene, hall, result, *row).add(isNear);
    const AirLayer::Entry* solved = scene.overlays.air ? scene.overlays.air->of(hall.uid) : nullptr;
    if (!solved || !solved->air->field)
        return;
    model.drawn.showsAir = true;
    if (!solved->stale && (isNear || solved == scene.overlays.air->halls.data()))
        addInlets(model, scene, hall, *solved->air);
}

} // namespace rackatlas
