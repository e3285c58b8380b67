#pragma once

#include "widgets/canvas/canvas.h"

class QAction;
class QComboBox;
class QFrame;
class QMenu;
class QPushButton;

namespace rackatlas {

class AirCard;
class ColourChooser;
class LayerChooser;
class SearchBox;
class ToolChoices;

/// What floats over the canvas: the tools and their choices, the search box, "Layers", the zoom buttons,
/// "Colour by", and on an empty map "New campus…".
class CanvasControls : public QObject {
    Q_OBJECT
public:
    explicit CanvasControls(Canvas& canvas);

    /// One for each tool, with its key.
    const QList<QAction*>& toolActions() const { return m_toolActions; }
    /// Zoom in, zoom out, show the whole fleet.
    const QList<QAction*>& zoomActions() const { return m_zoomActions; }
    /// What racks may be coloured by.
    QMenu* colourMenu() const;
    QMenu* layerMenu() const;
    /// The interconnection metros by region. Choosing one places a hub there.
    QMenu* metroMenu() const;
    void focusSearch();

signals:
    void campusRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addAir();
    void showLayers();
    void placeAirSwitch();
    void placeAir();
    void addTools();
    void addZoomButtons();
    void addCampusButton();
    void addMetros();
    void showCampusButton();
    void showTool();
    void arrange();

    Canvas& m_canvas;
    QList<QAction*> m_toolActions;
    QList<QAction*> m_zoomActions;
    QFrame* m_tools;
    QFrame* m_zoom;
    QComboBox* m_rackType;
    QPushButton* m_metros;
    SearchBox* m_search;
    ColourChooser* m_colours;
    QPushButton* m_campus;
    ToolChoices* m_choices;
    QFrame* m_layerCard;
    LayerChooser* m_layers;
    QFrame* m_airSwitch;
    AirCard* m_air;
};

} // namespace rackatlas
