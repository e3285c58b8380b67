#pragma once

#include "widgets/present/slide_painter.h"
#include "widgets/present/slide_source.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace rackatlas {

class Document;
class SliderStrip;

/// Shows a deck on the whole screen. It works on a copy of the project, so nothing that it does reaches the document.
class Presenter : public QWidget {
    Q_OBJECT
public:
    /// There must be at least one view.
    Presenter(const Document& document, std::vector<View> views, std::size_t first, BackdropLayers layers,
              QWidget* window);

    const Slide& slide() const { return m_slide; }
    std::size_t index() const { return m_index; }
    bool isBlank() const { return m_blank; }
    /// Whether the slide is the one asked for, and the camera has landed.
    bool isSettled() const { return m_source.isSettled() && m_flight.state() != QAbstractAnimation::Running; }
    /// At most one for each scenario.
    std::vector<WhatIf> whatIfs() const { return m_whatIfs.made(); }

signals:
    void left();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void takeKey(const QKeyEvent& event);
    void step(int steps);
    void goTo(std::size_t index);
    void showNextScenario();
    void request();
    void receive(const SlideSource::Answer& answer);
    void fly(const std::optional<Camera>& from);

    std::vector<std::string> scenariosOnSlide() const;
    std::vector<WhatIf> whatIfsOnSlide() const;
    QString movesInWords(const std::vector<WhatIf>& shown) const;
    void moveSlider(const Slider& slider, double value);
    void reset();

    void arrange();
    /// Where the slide stands.
    QRectF stage() const;
    std::optional<Camera> camera() const;

    const Library& m_library;
    Project m_project;
    std::vector<View> m_views;
    DeckSetting m_deck;
    std::size_t m_index = 0;
    /// The one at the index, perhaps of another scenario.
    View m_view;
    WhatIfs m_whatIfs{m_project, m_library};

    /// Without the what-ifs.
    Slide m_own;
    Slide m_slide;
    SlidePainter m_painter;
    SliderStrip* m_strip;
    bool m_withSliders = true;
    bool m_withNotes = false;
    bool m_blank = false;
    /// The keys are shown while it runs.
    QTimer m_hint;
    /// The last slide stays while it runs.
    QTimer m_patience;
    QVariantAnimation m_flight;
    Camera m_flightStart;
    std::optional<Camera> m_goal;
    SlideSource m_source;
};

} // namespace rackatlas
