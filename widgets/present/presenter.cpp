#include "widgets/present/presenter.h"

#include "widgets/canvas/framing.h"
#include "widgets/document/document.h"
#include "widgets/present/shown_currency.h"
#include "widgets/present/slide_text.h"
#include "widgets/present/slider_strip.h"
#include "widgets/present/view_parts.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace rackatlas {
namespace {

int stepsFor(int key)
{
    constexpr std::array on{Qt::Key_Right, Qt::Key_Down,   Qt::Key_PageDown,
                            Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter};
    constexpr std::array back{Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp, Qt::Key_Backspace};
    return static_cast<int>(std::ranges::count(on, key) - std::ranges::count(back, key));
}

/// Just above the slide's footer.
void paintNotice(QPainter& painter, const QString& words, Type type, const Theme& theme)
{
    constexpr QMarginsF padding(16, 10, 16, 12);
    constexpr QSizeF room(848, 300);
    QRectF box({}, sizeOf(words, type, room));
    box.moveBottomLeft({(slideSize.width() - box.width()) / 2, slideSize.height() - 54});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.tip);
    painter.drawRoundedRect(box + padding, spacing::radius, spacing::radius);
    write(painter, {box.topLeft(), room}, words, type, theme.onTip);
}

} // namespace

Presenter::Presenter(const Document& document, std::vector<View> views, std::size_t first, BackdropLayers layers,
                     QWidget* window)
    : QWidget(window, Qt::Window),
      m_library(document.library()),
      m_project(document.project()),
      m_views(std::move(views)),
      m_deck{document.title(), QDate::currentDate(), m_project.cover, m_views.size()},
      m_painter(m_library, SlidePainter::Medium::Screen, layers),
      m_strip(new SliderStrip(this)),
      m_source(m_project, document.library(), document.scenarioResults())
{
    setObjectName("presenter");
    setWindowTitle(tr("Presenting"));
    setWindowModality(Qt::WindowModal);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setGeometry(window->screen()->geometry());
    m_strip->hide();

    m_hint.setSingleShot(true);
    m_hint.start(7000);
    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_hint, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this] { update(stage().toAlignedRect()); });
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_slide = plainSlide(m_view, tr("Working it out…"), m_deck, m_index);
        update();
    });
    connect(&m_source, &SlideSource::answered, this, &Presenter::receive);
    connect(m_strip, &SliderStrip::moved, this, &Presenter::moveSlider);
    connect(m_strip, &SliderStrip::resetRequested, this, &Presenter::reset);
    goTo(std::min(first, m_views.size() - 1));
    m_slide = plainSlide(m_view, {}, m_deck, m_index);
}

bool Presenter::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) // here, where Tab still comes by
        takeKey(*static_cast<QKeyEvent*>(event));
    else if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    event->accept();
    return true;
}

void Presenter::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (event.modifiers().testFlag(Qt::ControlModifier) || key == Qt::Key_Shift)
        return;
    m_hint.stop();
    if (key == Qt::Key_Escape)
        close();
    else if (key == Qt::Key_B || key == Qt::Key_Period)
        m_blank = !m_blank;
    else if (const int steps = stepsFor(key); steps != 0 || m_blank)
        step(steps);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        goTo(key == Qt::Key_Home ? 0 : m_views.size() - 1);
    else if (key == Qt::Key_N)
        m_withNotes = !m_withNotes;
    else if (key == Qt::Key_W)
        m_withSliders = !m_withSliders;
    else if (key == Qt::Key_S)
        showNextScenario();
    else if (key == Qt::Key_F1 || key == Qt::Key_Question)
        m_hint.start();
    else if (m_strip->isVisible())
        m_strip->takeKey(event);
    arrange();
}

void Presenter::mousePressEvent(QMouseEvent* event)
{
    m_hint.stop();
    step(event->button() == Qt::RightButton ? -1 : 1);
    arrange();
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    emit left();
}

/// A blank screen only comes back.
void Presenter::step(int steps)
{
    const auto next = static_cast<std::ptrdiff_t>(m_index) + steps;
    if (!std::exchange(m_blank, false) && next >= 0 && next < std::ssize(m_views))
        goTo(static_cast<std::size_t>(next));
}

void Presenter::goTo(std::size_t index)
{
    m_index = index;
    m_view = m_views[index];
    m_own = {};
    m_patience.start();
    request();
}

void Presenter::showNextScenario()
{
    const std::vector<Scenario>& all = m_project.scenarios;
    const auto now = std::ranges::find(all, m_view.scenario, &Scenario::name);
    auto next = now == all.end() ? all.begin() : now + 1;
    if (next == all.end() && isOfOneScenario(m_view))
        next = all.begin();
    m_view.scenario = next == all.end() ? std::string() : next->name;
    m_own = {};
    m_patience.start();
    request();
}

void Presenter::request()
{
    m_source.request(m_view, whatIfsOnSlide());
}

void Presenter::receive(const SlideSource::Answer& answer)
{
    m_patience.stop();
    const std::optional<Camera> before = camera();
    const bool isNew = !m_own.facts;
    if (!answer.failure.isEmpty() || !answer.own) {
        m_slide = plainSlide(m_view, tr("This slide could not be worked out: %1").arg(answer.failure), m_deck, m_index);
    } else {
        if (isNew)
            m_own = slideOf(answer.own, m_deck, m_index);
        m_slide = answer.tried ? slideOf(answer.tried, m_deck, m_index) : m_own;
    }
    if (answer.tried) {
        addChanges(m_slide, m_own);
        m_slide.whatIf = movesInWords(answer.whatIfs);
    }
    if (isNew) {
        m_strip->display(m_view.page == ViewPage::Title ? std::vector<Slider>() : answer.sliders,
                         m_whatIfs.on(m_view.scenario));
        fly(before);
    }
    m_strip->offerReset(answer.tried != nullptr);
    setAccessibleName(m_slide.title);
    setAccessibleDescription(m_slide.answer);
    arrange();
    if (isNew && m_index + 1 < m_views.size())
        m_source.prepare(m_views[m_index + 1]);
}

void Presenter::fly(const std::optional<Camera>& from)
{
    m_flight.stop();
    m_goal = SlidePainter::cameraOf(m_own);
    if (!from || !m_goal || from == m_goal)
        return;
    m_flightStart = *from;
    const double widest = std::min({from->scale, m_goal->scale, between(*from, *m_goal, 0.5).scale});
    const double octaves = std::log2(from->scale / widest) + std::log2(m_goal->scale / widest);
    m_flight.setDuration(static_cast<int>(std::min(500 + 90 * octaves, 2200.0)));
    m_flight.start();
}

std::optional<Camera> Presenter::camera() const
{
    if (m_flight.state() != QAbstractAnimation::Running)
        return m_goal;
    return between(m_flightStart, *m_goal, m_flight.currentValue().toDouble());
}

std::vector<std::string> Presenter::scenariosOnSlide() const
{
    if (m_view.page != ViewPage::Compare)
        return {m_view.scenario};
    if (isOfOneScenario(m_view))
        return {{}, m_view.scenario};
    return comparedIn(m_project, m_view.scenario);
}

std::vector<WhatIf> Presenter::whatIfsOnSlide() const
{
    std::vector<WhatIf> shown;
    for (const std::string& scenario : scenariosOnSlide())
        if (WhatIf whatIf = m_whatIfs.on(scenario); !whatIf.moves.empty())
            shown.push_back(std::move(whatIf));
    return shown;
}

/// A move that holds for only some of the plans on the slide names them.
QString Presenter::movesInWords(const std::vector<WhatIf>& shown) const
{
    QStringList moves;
    for (const WhatIf& whatIf : shown)
        moves << whatIf.inWords();
    moves.removeDuplicates();
    for (QString& move : moves) {
        QStringList moved;
        for (const WhatIf& whatIf : shown)
            if (whatIf.inWords().contains(move))
                moved << (whatIf.scenario.empty() ? tr("the base") : tr("“%1”").arg(qt(whatIf.scenario)));
        if (moved.size() < std::ssize(scenariosOnSlide()))
            move = tr("%1, only in %2").arg(move, rackatlas::shown(listInWords(moved)));
    }
    return moves.join(" · ");
}

void Presenter::moveSlider(const Slider& slider, double value)
{
    if (!m_own.facts) // the sliders are still those of the last slide
        return;
    QString refusal;
    if (const WhatIf before = m_whatIfs.on(m_view.scenario); value != before.valueOf(slider)) {
        try {
            m_whatIfs.move(m_view.scenario, slider, value);
            request();
        } catch (const InputError& error) {
            const ShownCurrency currency(before.plan);
            refusal = tr("The plan cannot take %1. %2").arg(valueInWords(slider, value), sentence(error));
        }
    }
    m_strip->display(m_strip->sliders(), m_whatIfs.on(m_view.scenario), refusal);
}

void Presenter::reset()
{
    for (const std::string& scenario : scenariosOnSlide())
        m_whatIfs.reset(scenario);
    m_strip->display(m_strip->sliders(), m_whatIfs.on(m_view.scenario));
    request();
}

void Presenter::arrange()
{
    const double zoom = std::min(width() / slideSize.width(), height() / slideSize.height());
    const int tall = qRound(m_strip->designHeight() * zoom);
    m_strip->setGeometry(0, height() - tall, width(), tall);
    m_strip->setVisible(m_withSliders && !m_blank && !m_strip->isEmpty());
    setCursor(m_blank ? Qt::BlankCursor : Qt::ArrowCursor);
    update();
}

QRectF Presenter::stage() const
{
    const QSizeF room(width(), m_strip->isHidden() ? height() : m_strip->y());
    const QSizeF size = slideSize.scaled(room, Qt::KeepAspectRatio);
    return {QPointF(std::round((room.width() - size.width()) / 2), std::round((room.height() - size.height()) / 2)),
            size};
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), m_blank ? QColor(Qt::black) : theme.surface);
    if (m_blank)
        return;
    const double zoom = stage().width() / slideSize.width();
    painter.translate(stage().topLeft());
    painter.scale(zoom, zoom);
    m_painter.paint(painter, m_slide, theme, camera());
    if (m_hint.isActive())
        paintNotice(
            painter,
            tr("Arrows step · B blanks · N shows the notes · S switches scenario · W hides the sliders · Esc leaves"),
            {15, 12}, theme);
    else if (m_withNotes)
        paintNotice(painter, qt(m_view.notes).trimmed().isEmpty() ? tr("This slide has no notes.") : qt(m_view.notes),
                    {18, 11}, theme);
}

} // namespace rackatlas
