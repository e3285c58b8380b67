#include "widgets/inspector/limit_bars.h"

#include "core/evaluation/spare_racks.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/figure_label.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

constexpr int lineHeight = 19;
constexpr int barPitch = 35;
/// Beside the track, for the spare racks.
constexpr int leastSpareWidth = 104;

struct BarLook {
    LimitKind kind = LimitKind::Space;
    LimitState state = LimitState::Within;
    QString use;
    QString spare;
    double share = 0;
    bool binds = false;
    /// The first of those that are designed to fit carries their heading.
    bool headed = false;
    /// The same for all bars, so that their tracks compare.
    int spareWidth = leastSpareWidth;

    bool operator==(const BarLook&) const = default;
};

} // namespace

QColor colourOf(LimitState state, double share)
{
    const Theme& theme = currentTheme();
    if (state == LimitState::Over)
        return theme.violation;
    return state == LimitState::Unknown || share > 0.9 ? theme.caution : theme.bar;
}

void drawTrack(QPainter& painter, QRectF track, std::optional<double> share, const QColor& colour)
{
    const Theme& theme = currentTheme();
    const double radius = track.height() / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    if (!share) {
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(track.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.surface, theme.muted, 0.14));
    painter.drawRoundedRect(track, radius, radius);
    painter.setBrush(colour);
    track.setWidth(track.width() * std::clamp(*share, 0.0, 1.0));
    painter.drawRoundedRect(track, radius, radius);
}

class LimitBars::Bar : public PaintedButton {
public:
    Bar() : m_spare(new FigureLabel(TextStyle::Caption, "muted", this))
    {
        m_spare->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }

    const BarLook& look() const { return m_look; }
    FigureLabel* spare() const { return m_spare; }

    void display(const BarLook& look)
    {
        if (look == m_look)
            return;
        m_look = look;
        const LimitInfo& info = infoOf(look.kind);
        QStringList words{look.use, look.spare, look.binds ? LimitBars::tr("binds") : QString(),
                          isDesigned() ? LimitBars::tr("designed to fit") : QString()};
        words.removeAll(QString());
        setObjectName("limit:" + qt(std::string(info.key)));
        setAccessibleName(translated(info.label));
        setAccessibleDescription(words.join(", "));
        setToolTip(look.state == LimitState::Unknown ? LimitBars::tr("Click to enter what is missing")
                                                     : LimitBars::tr("Click to see how it came about"));
        const int heading = look.headed ? lineHeight + spacing::small : 0;
        setFixedHeight(isDesigned() ? heading + lineHeight : barPitch);
        m_spare->setObjectName("spare:" + qt(std::string(info.key)));
        m_spare->setText(look.spare);
        m_spare->setGeometry(spareBox());
        m_spare->setVisible(!look.spare.isEmpty() && !isDesigned());
        setRole(m_spare, look.state == LimitState::Over ? "violation" : "muted");
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { m_spare->setGeometry(spareBox()); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const QFont small = fontFor(TextStyle::Small);
        const QColor ink = underMouse() || showsFocus(*this) ? theme.accent : theme.text;
        QPainter painter(this);
        if (!isDesigned()) {
            paintBar(painter, ink);
            return;
        }
        if (m_look.headed)
            drawLine(painter, {0, spacing::small, width(), lineHeight}, LimitBars::tr("NEEDS THAT ARE DESIGNED FOR"),
                     fontFor(TextStyle::Caption), theme.muted);
        drawPair(painter, {0, height() - lineHeight, width(), lineHeight}, accessibleName(), small, ink, m_look.use,
                 small, theme.muted);
    }

private:
    bool isDesigned() const { return m_look.state == LimitState::Designed; }
    QRect spareBox() const { return {width() - m_look.spareWidth + 2, lineHeight - 2, m_look.spareWidth - 2, 15}; }

    void paintBar(QPainter& painter, const QColor& ink) const
    {
        const Theme& theme = currentTheme();
        const QFont small = fontFor(TextStyle::Small);
        const QFont caption = fontFor(TextStyle::Caption);
        const bool unknown = m_look.state == LimitState::Unknown;
        const QColor colour = colourOf(m_look.state, m_look.share);
        const QColor figures = m_look.state == LimitState::Within ? theme.muted : colour;
        QFont label = small;
        label.setWeight(m_look.binds ? QFont::DemiBold : QFont::Normal);
        drawPair(painter, {0, 0, width(), lineHeight},
                 m_look.binds ? LimitBars::tr("%1 · binds").arg(accessibleName()) : accessibleName(), label, ink,
                 m_look.use, small, figures);
        drawTrack(painter, QRectF(0, lineHeight + 3, width() - m_look.spareWidth, 6),
                  unknown ? std::nullopt : std::optional(m_look.share), colour);
        if (unknown)
            drawLine(painter, spareBox(), LimitBars::tr("Enter it"), caption, theme.accent, Qt::AlignRight);
    }

    BarLook m_look;
    FigureLabel* m_spare;
};

LimitBars::LimitBars(QWidget* parent)
    : QWidget(parent),
      m_room(new FigureLabel(TextStyle::Small, "muted")),
      m_stranded(linkButton("limits:stranded")),
      m_layout(new QVBoxLayout(this))
{
    setObjectName("limits");
    setAccessibleName(tr("Limits"));
    m_room->setObjectName("limits:room");
    m_room->setWordWrap(true);
    m_room->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_room, &FigureLabel::clicked, this, [this] { emit explanationWanted(std::string(roomKey)); });
    m_stranded->setFont(fontFor(TextStyle::Small));
    m_stranded->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_stranded->setToolTip(plainToolTip(tr("Power that is there, and that another limit keeps racks from using.")));
    connect(m_stranded, &QPushButton::clicked, this, [this] { emit explanationWanted("stranded_kw"); });

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(0, 0, 0, spacing::small);
    heading->setSpacing(spacing::large);
    heading->addWidget(plainLabel(accessibleName(), TextStyle::Strong), 0, Qt::AlignTop);
    heading->addWidget(m_room, 1);
    m_layout->setContentsMargins(0, spacing::small, 0, spacing::medium);
    m_layout->setSpacing(0);
    m_layout->addLayout(heading);
    m_layout->addWidget(m_stranded);
    setTabOrder(m_room, m_stranded);
}

void LimitBars::showRoom(const std::vector<Limit>& limits, const AnyTerm& stranded)
{
    const Room room = roomWithin(limits);
    m_room->setText(limits.empty() ? tr("none yet") : roomInWords(room));
    m_room->setExplainable(room.racks.has_value());
    setRole(m_room, room.racks < 0.0 && room.binding ? "violation" : "muted");
    const bool strands = stranded.si() > 0 && room.binding;
    if (strands)
        m_stranded->setText(tr("%1 stranded by %2").arg(shown(stranded), nameInSentence(room.binding->kind)));
    m_stranded->setVisible(strands);
}

void LimitBars::display(const std::vector<Limit>& limits, const AnyTerm& stranded)
{
    showRoom(limits, stranded);
    while (m_bars.size() < limits.size()) {
        QWidget* previous = m_bars.empty() ? static_cast<QWidget*>(m_stranded) : m_bars.back()->spare();
        Bar* bar = m_bars.emplace_back(new Bar);
        connect(bar, &Bar::clicked, this, [this, bar] {
            if (bar->look().state == LimitState::Unknown)
                emit unknownChosen(bar->look().kind);
            else
                emit explanationWanted(std::string(infoOf(bar->look().kind).usedKey));
        });
        connect(bar->spare(), &FigureLabel::clicked, this,
                [this, bar] { emit explanationWanted(std::string(infoOf(bar->look().kind).spareKey)); });
        m_layout->addWidget(bar);
        setTabOrder(previous, bar);
        setTabOrder(bar, bar->spare());
    }
    const std::vector<Limit> ordered = bindingFirst(limits);
    const bool oneBinds = roomWithin(limits).binding != nullptr;
    int spareWidth = leastSpareWidth;
    for (const Limit& limit : limits)
        spareWidth = std::max(spareWidth, widthOf(spareRacksOf(limit), fontFor(TextStyle::Caption)) + spacing::medium);
    QStringList words{m_room->text()};
    for (std::size_t index = 0; index < m_bars.size(); ++index) {
        Bar& bar = *m_bars[index];
        bar.setVisible(index < ordered.size());
        if (index >= ordered.size())
            continue;
        const Limit& limit = ordered[index];
        bar.display({limit.kind, limit.state, useOf(limit), spareRacksOf(limit), limit.share(), oneBinds && index == 0,
                     index == 0 || ordered[index - 1].state != limit.state, spareWidth});
        words << bar.accessibleName() + ": " + bar.accessibleDescription();
    }
    setAccessibleDescription(words.join('\n'));
}

} // namespace rackatlas
