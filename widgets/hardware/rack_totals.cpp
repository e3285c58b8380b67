#include "widgets/hardware/rack_totals.h"

#include "core/editing/cabinet.h"
#include "core/model/input.h"
#include "widgets/hardware/elevation_painter.h"
#include "widgets/hardware/entry_words.h"
#include "widgets/inspector/limit_bars.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QAbstractButton>
#include <QPainter>

namespace rackatlas {
namespace {

constexpr int totalsWidth = 228;
constexpr int headingHeight = 36;
constexpr int textHeight = 28;
constexpr int barHeight = 12;
constexpr std::size_t mostLines = 8;

/// It lies over a line that its parent paints.
class LineButton : public PaintedButton {
public:
    explicit LineButton(QWidget* parent) : PaintedButton(parent)
    {
        setToolTip(RackTotals::tr("Click to see how it came about"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        drawPlate(painter, rect(), withAlpha(theme.muted, underMouse() ? 0.08 : 0),
                  showsFocus(*this) ? theme.accent : QColor(Qt::transparent));
    }
};

/// The sums within a rack's price do not know that they are in the catalogue's currency.
StepPtr inDollars(const StepPtr& step)
{
    auto copy = std::make_shared<Step>(*step);
    copy->inDollars = true;
    std::ranges::transform(copy->operands, copy->operands.begin(), inDollars);
    return copy;
}

} // namespace

RackTotals::RackTotals(QWidget* parent) : QWidget(parent)
{
    setObjectName("rackTotals");
    setAccessibleName(tr("One rack"));
    setFixedWidth(totalsWidth);
    for (std::size_t index = 0; index < mostLines; ++index)
        connect(m_buttons.emplace_back(new LineButton(this)), &QAbstractButton::clicked, this,
                [this, index] { emit explanationWanted(index); });
}

std::vector<RackTotals::Line> RackTotals::linesOf(const RackType& type, const Catalog& catalog)
{
    const RackTerms terms = termsOf(type, catalog);
    std::vector<Line> lines;
    const auto add = [&](const char* key, const QString& label, const AnyTerm& term,
                         std::optional<double> share = {}) -> Line& {
        return lines.emplace_back(Line{key, label, {term}, shown(term), {}, share});
    };
    if (isCabinet(type)) {
        const Term<double> taken = unitsTaken(type, catalog);
        const double height = setting(type, type.rackUnits);
        add("space", tr("Space"), taken, *taken / height).value =
            tr("%1 of %2").arg(qt(formatExact(*taken, uiLanguage())), unitsText(height));
    }
    const bool draws = *terms.design > Power{};
    add("gpus", tr("GPUs"), terms.gpus);
    add("design", tr("Design load"), terms.design);
    add("air", tr("To air"), named(TR("Heat to air"), terms.design * (literal(1) - terms.liquidShare)),
        draws ? 1 - *terms.liquidShare : 0);
    add("liquid", tr("To liquid"), named(TR("Heat to liquid"), terms.design * terms.liquidShare),
        draws ? *terms.liquidShare : 0);
    add("peak", tr("Peak"), terms.peak);
    add("weight", tr("Weight"), terms.weight);
    add("price", tr("Price"), {inDollars(terms.price.step)});
    return lines;
}

QString RackTotals::notesOn(const RackType& type, const Catalog& catalog)
{
    QStringList typed;
    for (const char* key : {"gpus", "design_kw", "liquid_share", "peak_kw", "weight_kg", "price"})
        if (const Field& field = *RackType::schema().field(key); isCabinet(type) && isSet(field.get(&type)))
            typed << translated(field.label);
    QStringList notes;
    if (!typed.isEmpty())
        notes << tr("Typed for the whole rack, and so not added up: %1.").arg(shown(listInWords(typed)));
    if (type.cap)
        notes << tr("The power is capped at %1.").arg(shown(amount(*type.cap)));
    if (!specOf(type, catalog).price && type.role == RackRole::Compute)
        notes << (isCabinet(type) ? tr("A server with GPUs has no price.") : tr("The rack has no price."));
    return notes.join(' ');
}

void RackTotals::display(const std::string& rackType, const Catalog& offered, const Catalog& before)
{
    const RackType& type = entry(offered.rackTypes, rackType);
    const RackType* earlier = findEntry(before.rackTypes, rackType);
    m_lines = linesOf(type, offered);
    const std::vector<Line> old = earlier ? linesOf(*earlier, before) : m_lines;
    const double over = reachOf(type, offered) - setting(type, type.rackUnits);
    m_overflow = over > 0 ? tr("Overfull by %1").arg(unitsText(over)) : QString();
    m_notes = notesOn(type, offered);

    QStringList words{m_overflow};
    int top = spacing::small + headingHeight;
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        Line& line = m_lines[index];
        const Amount change{old.size() == m_lines.size() ? *line.term - *old[index].term : 0, line.term.step->measure,
                            line.term.step->inDollars};
        if (std::abs(change.si) > 1e-6)
            line.change = qt(formatChange(change, uiLanguage()));
        line.box = {spacing::large, top, totalsWidth - 2 * spacing::large, textHeight + (line.share ? barHeight : 0)};
        top += line.box.height();
        words << line.label + ": " + line.value;
    }
    setAccessibleDescription((words << m_notes).join('\n').trimmed());
    placeButtons();
    update();
}

void RackTotals::placeButtons()
{
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QAbstractButton& button = *m_buttons[index];
        button.setVisible(index < m_lines.size());
        if (index >= m_lines.size())
            continue;
        const Line& line = m_lines[index];
        button.setObjectName(QString("total:") + line.key);
        button.setAccessibleName(line.label + ": " + line.value);
        button.setGeometry(line.box.adjusted(-spacing::medium, 0, spacing::medium, 0));
    }
}

std::vector<Reported> RackTotals::figures() const
{
    std::vector<Reported> all(m_lines.size());
    std::ranges::transform(m_lines, all.begin(),
                           [](const Line& line) { return Reported{line.key, line.term.step->label, {}, line.term}; });
    return all;
}

void RackTotals::paintEvent(QPaintEvent* /*event*/)
{
    if (m_lines.empty())
        return;
    const Theme& theme = currentTheme();
    const QFont small = fontFor(TextStyle::Small);
    const QFont strong = fontFor(TextStyle::Strong);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPair(painter, {spacing::large, spacing::small, width() - 2 * spacing::large, headingHeight}, accessibleName(),
             strong, theme.text, m_overflow, small, theme.violation);
    for (const Line& line : m_lines) {
        const bool over = !m_overflow.isEmpty() && line.term.step->measure == Measure::RackUnits;
        QRect box(line.box.topLeft(), QSize(line.box.width(), textHeight));
        const int taken =
            drawLine(painter, box, line.value, strong, over ? theme.violation : theme.text, Qt::AlignRight);
        box.setRight(box.right() - taken - 6);
        const bool room = widthOf(line.label, small) + widthOf(line.change, small) + spacing::medium <= box.width();
        drawPair(painter, box, line.label, small, theme.muted, room ? line.change : QString(), small, theme.accent);
        if (line.share)
            drawTrack(painter, QRectF(box.left(), box.bottom(), line.box.width(), 6), line.share,
                      over ? theme.violation : theme.bar);
    }
    const QRect last = m_lines.back().box;
    painter.setFont(small);
    painter.setPen(theme.caution);
    painter.drawText(QRect(last.left(), last.bottom() + spacing::medium, last.width(), height()), Qt::TextWordWrap,
                     m_notes);
}

std::vector<QStringList> RackTotals::lines() const
{
    std::vector<QStringList> all{{tr("Figure"), tr("One rack")}};
    for (const Line& line : m_lines)
        all.push_back({line.label, line.value});
    return all;
}

} // namespace rackatlas
