#include "widgets/present/slide_painter.h"

#include "widgets/canvas/colour_chooser.h"
#include "widgets/canvas/picture.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/charts/lettering.h"
#include "widgets/panels/severity_words.h"
#include "widgets/placement/placement_map.h"
#include "widgets/present/shown_currency.h"
#include "widgets/present/slide_charts.h"
#include "widgets/present/slide_text.h"
#include "widgets/present/view_parts.h"
#include "widgets/scene3d/view_picture.h"

#include <QPainter>

namespace rackatlas {
namespace {

constexpr double margin = 40;
constexpr double across = slideSize.width() - 2 * margin;
/// Between the title and the line that warns of errors.
constexpr QRectF body(margin, 80, across, 412);
constexpr QRectF mapRect(340, 84, 580, 406);
constexpr double figureHeight = 64;
constexpr double figureColumn = 168;
constexpr Type answerType{19, 14};

void paintFigure(QPainter& painter, const QRectF& cell, const SlideFigure& item, const Theme& theme)
{
    const KeyFigure& figure = item.figure;
    const double width = cell.width() - 10;
    write(painter, {cell.topLeft(), QSizeF(width, 17)}, figure.label, {13, 10}, theme.muted);
    const Type unitType{14, 14};
    const double unit = sizeOf(figure.unit, unitType, {width, 0}).width();
    const bool known = figure.whyNot.isEmpty();
    const Type numberType{known ? 26 : 18, 12, true};
    const QSizeF room(width - unit - 4, 0);
    const double rise = sizeOf(figure.number, numberType, room).height() / 1.25;
    const double baseline = cell.top() + 43;
    const QSizeF number = write(painter, {QPointF(cell.left(), baseline - rise), room}, figure.number, numberType,
                                known ? theme.text : theme.muted);
    write(painter, {cell.left() + number.width() + 4, baseline - unitType.size, unit + 1, 0}, figure.unit, unitType,
          theme.muted);
    write(painter, {cell.left(), baseline + 4, width, 0}, item.change, {13, 10, true}, theme.accent);
}

void paintFigures(QPainter& painter, const QRectF& room, std::span<const SlideFigure> figures, std::size_t columns,
                  const Theme& theme)
{
    const std::size_t rows = (figures.size() + columns - 1) / columns;
    const QSizeF cell(room.width() / static_cast<double>(columns),
                      std::min(figureHeight + 14, room.height() / static_cast<double>(std::max<std::size_t>(rows, 1))));
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const std::size_t row = index / columns;
        const QPointF offset(static_cast<double>(index % columns) * cell.width(),
                             static_cast<double>(row) * cell.height());
        paintFigure(painter, {room.topLeft() + offset, cell}, figures[index], theme);
    }
}

/// The plan's name, the scenario's, and what marks a what-if.
void paintEyebrow(QPainter& painter, const Slide& slide, const Theme& theme)
{
    QRectF line(margin, 17, across, 0);
    const auto add = [&](const QString& words, Type type, const QColor& colour, double most) {
        const QRectF box(line.topLeft(), QSizeF(std::min(most, line.width()), 0));
        if (!words.isEmpty())
            line.setLeft(line.left() + write(painter, box, words, type, colour).width() + 14);
    };
    if (slide.whatIf.isEmpty() && slide.stamp.title != slide.title)
        add(slide.stamp.title, {13, 13}, theme.muted, 400);
    if (!slide.stamp.scenario.isEmpty() || slide.stamp.month || (slide.facts && !slide.facts->comparison))
        add(slide.stamp.state(), {13, 13, true}, theme.accent, slide.whatIf.isEmpty() ? across : 300);
    if (slide.whatIf.isEmpty())
        return;
    const QString tag = said(TR("What-if"));
    const QRectF plate(line.left(), line.top() - 2, sizeOf(tag, {13, 13, true}, {200, 0}).width() + 16, 21);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(plate, spacing::small, spacing::small);
    line.setLeft(line.left() + 8);
    add(tag, {13, 13, true}, theme.onAccent, 200);
    add(slide.whatIf, {13, 11}, theme.accent, across);
}

void paintFooter(QPainter& painter, const Slide& slide, const Theme& theme)
{
    write(painter, {margin, 495, across, 0}, slide.warning, {13, 11, true}, theme.violation);
    painter.fillRect(QRectF(margin, 515, across, 0.75), theme.border);
    Stamp stamp = slide.stamp;
    stamp.scenario = shortened(stamp.scenario.toStdString());
    write(painter, {margin, 519, across - 80, 0}, stamp.line(), {11, 9}, theme.muted);
    write(painter, {margin, 519, across, 0}, slide.number, {11, 11}, theme.muted, Qt::AlignRight);
}

void paintCover(QPainter& painter, const Slide& slide, const Theme& theme)
{
    if (!slide.logo.isNull()) {
        const QSizeF size = QSizeF(slide.logo.size()).scaled(240, 64, Qt::KeepAspectRatio);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(QPointF(body.right() - size.width(), 44), size), slide.logo);
    }
    constexpr Type titleType{48, 24, true};
    constexpr QSizeF room(across, 124);
    constexpr double foot = 238;
    write(painter, {QPointF(margin, foot - sizeOf(slide.title, titleType, room).height()), room}, slide.title,
          titleType, theme.text);
    painter.fillRect(QRectF(margin, foot + 10, 72, 4), theme.accent);
    write(painter, {margin, foot + 28, across, 56}, slide.answer, {22, 16}, theme.muted);
    paintFigures(painter, {margin, 340, across, figureHeight}, slide.figures, 4, theme);
    double top = body.bottom() - 4 - 23 * static_cast<double>(slide.byline.size());
    for (const QString& line : slide.byline)
        write(painter, {margin, std::exchange(top, top + 23), across, 0}, line, {17, 12}, theme.text);
}

/// The figures stand over the charts or beside them, whichever leaves the charts larger.
void paintChartsAndFigures(QPainter& painter, const QRectF& room, const Slide& slide, const Theme& theme)
{
    const QRectF under = room.adjusted(0, slide.figures.empty() ? 0 : figureHeight + 6, 0, 0);
    const QRectF beside = room.adjusted(0, 0, -figureColumn - 20, 0);
    std::span<const Chart> charts = slide.charts;
    if (charts.size() > 1 && std::max(zoomFor(charts, under.size()), zoomFor(charts, beside.size())) < 0.95)
        charts = charts.first(1);
    const double zoomUnder = charts.empty() ? 0 : zoomFor(charts, under.size());
    const bool inRow =
        charts.empty() || slide.figures.empty() || (zoomUnder > 0 && zoomUnder >= zoomFor(charts, beside.size()));
    if (inRow)
        paintFigures(painter, room, slide.figures, std::max<std::size_t>(slide.figures.size(), 4), theme);
    else
        paintFigures(painter, room.adjusted(room.width() - figureColumn, 0, 0, 0), slide.figures, 1, theme);
    if (!charts.empty())
        paintCharts(painter, inRow ? under : beside, charts, theme);
}

void paintFindings(QPainter& painter, QRectF room, const std::vector<Finding>& findings, const Theme& theme)
{
    const std::array colours{theme.violation, theme.caution, theme.caution, theme.muted};
    const Type type{findings.size() > 4 ? 16 : 19, 13};
    constexpr double indent = 108;
    constexpr double forRemark = 20;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const QString message = shown(findings[index].message);
        const QSizeF size(room.width() - indent, 4 * type.size);
        const double height = sizeOf(message, type, size).height() + 18;
        if (height + (index + 1 < findings.size() ? forRemark : 0) > room.height()) {
            write(painter, room, said(TR("The first %1 of %2 findings."), countOf(index), countOf(findings.size())),
                  {13, 13}, theme.muted);
            return;
        }
        const auto severity = static_cast<std::size_t>(findings[index].severity);
        painter.fillRect(QRectF(room.topLeft(), QSizeF(room.width(), 0.75)), theme.border);
        write(painter, {room.left(), room.top() + 9, indent - 8, 0}, severityName(findings[index].severity),
              {type.size, 12, true}, colours.at(severity));
        write(painter, {room.topLeft() + QPointF(indent, 9), size}, message, type, theme.text);
        room.setTop(room.top() + height);
    }
}

} // namespace

SlidePainter::SlidePainter(const Library& library, Medium medium, BackdropLayers layers)
    : m_baseMap(library.resources, library.atlas.cities()), m_medium(medium), m_layers(layers)
{
}

std::optional<Camera> SlidePainter::cameraOf(const Slide& slide)
{
    if (!slide.facts || slide.facts->view.page != ViewPage::Map)
        return std::nullopt;
    const View& view = slide.facts->view;
    return view.hasCamera() ? rackatlas::cameraOf(view, mapRect.size())
                            : pictureCamera(*slide.facts->whole, view.subject, mapRect.size(), lightTheme());
}

void SlidePainter::paint(QPainter& painter, const Slide& slide, const Theme& theme, const std::optional<Camera>& camera)
{
    std::optional<ShownCurrency> currency;
    if (slide.facts)
        currency.emplace(slide.plan());
    const ViewPage page = slide.facts ? slide.facts->view.page : ViewPage::Energy;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, slideSize), theme.surface);
    paintEyebrow(painter, slide, theme);
    paintFooter(painter, slide, theme);
    if (page != ViewPage::Title)
        write(painter, {margin, 38, across, 40}, slide.title, {30, 16, true}, theme.text);

    if (page == ViewPage::Title) {
        paintCover(painter, slide, theme);
    } else if (page == ViewPage::Map || page == ViewPage::Space || (slide.facts && slide.facts->showsPlacementMap())) {
        const QRectF side(margin, mapRect.top(), mapRect.left() - margin - 10, mapRect.height());
        write(painter, {side.topLeft(), QSizeF(side.width() - 10, 150)}, slide.answer, {21, 14}, theme.text);
        paintFigures(painter, side.adjusted(0, 170, 0, 0), slide.figures, 2, theme);
        painter.save();
        painter.translate(mapRect.topLeft());
        if (page == ViewPage::Map)
            paintMap(painter, slide, theme, camera ? *camera : *cameraOf(slide));
        else if (page == ViewPage::Space)
            paintMap(painter, slide, theme,
                     pictureCamera(*slide.facts->whole, subjectOnPlan(slide.facts->view, slide.plan()), mapRect.size(),
                                   theme));
        else
            paintPlacement(painter, *slide.facts, theme);
        painter.restore();
        painter.setPen(QPen(theme.border, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(mapRect);
    } else {
        const QSizeF answer =
            write(painter, {body.topLeft(), QSizeF(across, 54)}, slide.answer, answerType, theme.text);
        const QRectF room = body.adjusted(0, answer.height() + 12, 0, 0);
        paintChartsAndFigures(painter, room, slide, theme);
        if (page == ViewPage::Findings)
            paintFindings(painter, room.adjusted(0, slide.figures.empty() ? 0 : figureHeight + 12, 0, 0),
                          slide.facts->whole->findings, theme);
    }
    painter.restore();
}

void SlidePainter::paintMap(QPainter& painter, const Slide& slide, const Theme& theme, const Camera& camera)
{
    const SlideFacts& facts = *slide.facts;
    Scene scene(facts.whole->plan, *facts.whole, camera, theme, colouringOf(facts.view.part));
    scene.printing = true;
    scene.backdrop = facts.backdrop.get();
    if (facts.results->whole) {
        scene.stages = &facts.stages;
        scene.then = facts.results.get();
    }
    scene.overlays.floorPlans = m_layers.floorPlans;
    scene.overlays.landmarks = m_layers.landmarks;
    scene.overlays.air = facts.air;
    if (facts.view.page == ViewPage::Space) {
        if (const std::pair shown(slide.facts, &theme); std::exchange(m_inSpace, shown) != shown)
            m_space.forgetModel();
        const double scale = m_medium == Medium::Print ? 4 : 2 * painter.deviceTransform().m11();
        if (paintInSpace(painter, scene, facts.view, m_space, scale))
            return;
    }
    painter.setClipRect(camera.viewport(), Qt::IntersectClip);
    paintScene(painter, scene, m_baseMap, {}, {}, m_medium == Medium::Screen);
}

void SlidePainter::paintPlacement(QPainter& painter, const SlideFacts& facts, const Theme& theme)
{
    const PlacementMap map = facts.proposal ? PlacementMap(*facts.proposal) : PlacementMap(facts.results);
    map.paint(painter, map.cameraFor(mapRect.size()), theme, m_baseMap, m_medium == Medium::Screen);
}

} // namespace rackatlas
