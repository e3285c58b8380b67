#pragma once

// The parts of the placement panels that are no plain charts.

#include "widgets/charts/chart_view.h"
#include "widgets/charts/exhibit.h"
#include "widgets/placement/placement_map.h"

#include <QFrame>

class QLabel;

namespace rackatlas {

class Workspace;

/// A title and a note over a picture, which can be copied and saved.
class PictureCard : public QFrame {
    Q_OBJECT
public:
    /// `exhibit` gets one with the title, the note and the stamp, and adds the drawing.
    PictureCard(Workspace& workspace, QWidget* picture, std::function<Exhibit(Exhibit)> exhibit, bool withCells);

    void setWords(const QString& title, const QString& note);

private:
    QLabel* m_title;
    QLabel* m_note;
};

/// Shows a PlacementMap from a cached picture.
class PlacementMapView : public QWidget {
    Q_OBJECT
public:
    explicit PlacementMapView(const Library& library);

    /// None until one is set.
    const std::optional<PlacementMap>& map() const { return m_map; }
    void setMap(PlacementMap map);
    Exhibit drawnInto(Exhibit exhibit) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Library& m_library;
    BaseMap m_baseMap;
    std::optional<PlacementMap> m_map;
    /// It is made when first needed.
    QPixmap m_picture;
};

/// A line chart with one chosen point, which a drag or the arrow keys move.
class CurveSlider : public ChartView {
    Q_OBJECT
public:
    CurveSlider();

    void setChosen(std::size_t index);

signals:
    void moved(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveTo(std::ptrdiff_t index);

    std::size_t m_chosen = 0;
};

} // namespace rackatlas
