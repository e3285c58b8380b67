#include "widgets/fit/fit_table.h"

#include "widgets/inspector/limit_bars.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include <utility>

namespace rackatlas {
namespace {

constexpr int lineHeight = 27;

/// Works that are only proposed are in no plan, so their sizes were not typed and have no field to go to.
StepPtr asProposed(const StepPtr& step)
{
    Step copy = *step;
    copy.field = nullptr;
    if (copy.origin == Origin::Typed) {
        copy.origin = Origin::Default;
        copy.note = TR("Sized for the racks that you ask about");
    }
    for (StepPtr& operand : copy.operands)
        operand = asProposed(operand);
    return std::make_shared<const Step>(std::move(copy));
}

StepPtr costOf(const Fix& fix)
{
    StepPtr cost = asProposed(fix.cost.step);
    while (cost->operation == Operation::Same && *cost->operands.front()->label)
        cost = cost->operands.front();
    return cost;
}

/// In all, for a rack, and for a kW if the racks draw any.
std::vector<Reported> totalsOf(const FitAnswer& answer)
{
    std::vector<Term<Money>> parts;
    auto names = std::make_shared<std::vector<std::string>>();
    for (const FitLine& line : answer.fit->lines) {
        if (line.fix && line.fix->cost.hasValue()) {
            parts.push_back({{costOf(*line.fix)}});
            names->push_back(translated(line.limit.label()).toStdString());
        }
    }
    const Term<Money> all = total(TR("Estimated cost of all the works"), parts, std::move(names));
    const Term<double> racks{
        {steps::leaf(TR("Racks asked about"), answer.question.count, Measure::Count, Origin::Typed, "")}};
    const Term<Money> perRack = named(TR("Works for each rack"), all / racks);
    std::vector<AnyTerm> terms{all, perRack};
    if (const Term<Power> load = rackLoadOf(answer); *load > Power{})
        terms.push_back(worked(TR("Works for each kW"), *perRack / (*load / kilowatt),
                               TR("The works for each rack, over its design load in kW."), {perRack, load}));
    std::vector<Reported> figures(terms.size());
    std::ranges::transform(terms, figures.begin(),
                           [](const AnyTerm& term) { return Reported{"cost", term.step->label, unit::money, term}; });
    return figures;
}

Reported allowanceOf(const FitLine& line)
{
    const char* label = TR("Racks allowed");
    const Limit& limit = line.limit;
    Term<double> racks = absent<double>(label, TR("The limit holds however many racks are added."), Measure::Count);
    if (limit.state == LimitState::Unknown)
        racks = absent<double>(label, TR("The limit is not known, so no count can be given."), Measure::Count);
    else if (line.racks)
        racks = worked<double>(label, *line.racks,
                               TR("The most racks with which this limit holds, found by trying counts. Its use below "
                                  "is with all that you ask about."),
                               {limit.capacity, limit.used}, Measure::Count);
    return {"racks", label, unit::count, racks};
}

} // namespace

/// The racks that a limit allows, on a track that is full at the number asked about.
class FitTable::Allowed : public PaintedButton {
public:
    Allowed()
    {
        setFixedSize(140, lineHeight);
        setToolTip(FitTable::tr("Click to see how it came about"));
    }

    void display(const FitLine& line, int asked)
    {
        m_state = line.limit.state;
        m_share = line.racks ? *line.racks / static_cast<double>(asked) : 1;
        setAccessibleName(FitTable::tr("Racks allowed"));
        setAccessibleDescription(allowedInWords(line));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int numberWidth = 58;
        const QColor colour = colourOf(m_state, 0);
        QFont font = fontFor(TextStyle::Body);
        font.setUnderline(underMouse() || hasFocus());
        QPainter painter(this);
        drawLine(painter, {0, 0, numberWidth, height()}, accessibleDescription(), font,
                 m_state == LimitState::Within ? currentTheme().text : colour, Qt::AlignRight);
        drawTrack(painter,
                  QRectF(numberWidth + spacing::medium, height() / 2.0 - 3, width() - numberWidth - spacing::medium, 6),
                  m_state == LimitState::Unknown ? std::nullopt : std::optional(m_share), colour);
    }

private:
    LimitState m_state = LimitState::Within;
    double m_share = 0;
};

struct FitTable::Line {
    QFrame* rule = ruleLine();
    QPushButton* limit = linkButton();
    QLabel* use = plainLabel({});
    Allowed* allowed = new Allowed;
    QLabel* lift = plainLabel({});
    QPushButton* cost = linkButton();
};

FitTable::FitTable(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout), m_totalsLine(makeTotals())
{
    setObjectName("fit:table");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::small);
    layout->addLayout(m_grid);
    layout->addWidget(m_totalsLine);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(spacing::large);
    m_grid->setVerticalSpacing(0);
    m_grid->setColumnStretch(3, 1);
    m_grid->setRowMinimumHeight(0, 22);
    const QStringList titles{tr("LIMIT"), tr("NEED AND CAPACITY"), tr("RACKS ALLOWED"), tr("WORKS THAT LIFT IT"),
                             tr("ESTIMATE")};
    for (int column = 0; column < titles.size(); ++column)
        m_grid->addWidget(plainLabel(titles[column], TextStyle::Caption, "muted"), 0, column,
                          column == 0 || column == 3 ? Qt::AlignLeft : Qt::AlignRight);
}

QWidget* FitTable::makeTotals()
{
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::large);
    layout->addStretch();
    constexpr std::array names{"fit:total", "fit:perRack", "fit:perKw"};
    for (std::size_t index = 0; index < m_totals.size(); ++index) {
        QPushButton* button = m_totals.at(index) = linkButton(names.at(index));
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, index] { emit explanationWanted({totalsOf(*m_answer).at(index)}); });
    }
    return line;
}

void FitTable::showTotals()
{
    const Fit& fit = *m_answer->fit;
    const std::vector<Reported> totals = totalsOf(*m_answer);
    const std::array patterns{tr("%1 in all"), tr("%1 a rack"), tr("%1 a kW")};
    m_totalsLine->setVisible(fit.cost > Money{});
    for (std::size_t index = 0; index < m_totals.size(); ++index) {
        // Works that also mend what is over today are not the racks' alone.
        const bool given = index < (fit.overAlready ? 1 : totals.size());
        m_totals.at(index)->setVisible(given);
        if (given)
            m_totals.at(index)->setText(patterns.at(index).arg(estimateMark() + ' ' + shown(totals[index].term)));
    }
}

void FitTable::explainTotal()
{
    emit explanationWanted({totalsOf(*m_answer).front()});
}

void FitTable::addLine()
{
    const std::size_t index = m_lines.size();
    QWidget* previous = index > 0 ? m_lines.back()->cost : static_cast<QWidget*>(this);
    const Line& line = *m_lines.emplace_back(std::make_shared<Line>());
    const int row = 2 * static_cast<int>(index) + 2;
    line.lift->setWordWrap(true);
    line.cost->setToolTip(tr("An estimate, which a quote should replace. Click to see how it came about."));
    m_grid->addWidget(line.rule, row - 1, 0, 1, 5);
    m_grid->addWidget(line.limit, row, 0, Qt::AlignLeft);
    m_grid->addWidget(line.use, row, 1, Qt::AlignRight);
    m_grid->addWidget(line.allowed, row, 2);
    m_grid->addWidget(line.lift, row, 3);
    m_grid->addWidget(line.cost, row, 4, Qt::AlignRight);
    setTabOrder(previous, line.limit);
    setTabOrder(line.limit, line.allowed);
    setTabOrder(line.allowed, line.cost);
    previous = line.cost;
    for (QPushButton* button : m_totals)
        setTabOrder(std::exchange(previous, button), button);
    connect(line.allowed, &Allowed::clicked, this,
            [this, index] { emit explanationWanted({allowanceOf(m_answer->fit->lines.at(index))}); });
    connect(line.limit, &QPushButton::clicked, this, [this, index] { explainLimit(index); });
    connect(line.cost, &QPushButton::clicked, this, [this, index] { explainCost(index); });
}

void FitTable::display(std::shared_ptr<const FitAnswer> answer)
{
    m_answer = std::move(answer);
    const std::vector<FitLine>& lines = m_answer->fit->lines;
    while (m_lines.size() < lines.size())
        addLine();
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const Line& line = *m_lines[index];
        if (index < lines.size())
            fill(line, lines[index]);
        for (QWidget* part : std::initializer_list<QWidget*>{line.rule, line.limit, line.use, line.allowed, line.lift})
            part->setVisible(index < lines.size());
        line.cost->setVisible(index < lines.size() && !line.cost->text().isEmpty());
    }
    showTotals();
}

void FitTable::fill(const Line& line, const FitLine& said) const
{
    const Limit& limit = said.limit;
    const QString key = qt(std::string(infoOf(limit.kind).key));
    const QString label = translated(limit.label());
    const bool binds = limit.kind == m_answer->fit->binding;
    line.limit->setObjectName("fit:limit:" + key);
    line.limit->setText(binds ? tr("%1 · binds").arg(label) : label);
    line.limit->setFont(fontFor(binds ? TextStyle::Strong : TextStyle::Body));
    line.limit->setAccessibleDescription(useInWords(said));
    line.use->setText(useInWords(said));
    const char* otherwise = limit.state == LimitState::Unknown ? "caution" : "muted";
    setRole(line.use, limit.state == LimitState::Over ? "violation" : otherwise);
    for (QWidget* part : std::initializer_list<QWidget*>{line.limit, line.use})
        part->setToolTip(*said.message.pattern ? plainToolTip(shown(said.message)) : QString());
    line.allowed->setObjectName("fit:allowed:" + key);
    line.allowed->display(said, m_answer->question.count);
    line.lift->setText(liftInWords(said));
    setRole(line.lift, said.fix ? "" : "muted");
    line.cost->setObjectName("fit:cost:" + key);
    line.cost->setText(costInWords(said));
    line.cost->setAccessibleDescription(tr("Estimated cost of the works for %1").arg(nameInSentence(limit.kind)));
}

void FitTable::explainLimit(std::size_t index)
{
    const Limit& limit = m_answer->fit->lines.at(index).limit;
    const LimitInfo& info = infoOf(limit.kind);
    emit explanationWanted({{info.usedKey, limit.used.step->label, info.unit, limit.used},
                            {info.capacityKey, limit.capacity.step->label, info.unit, limit.capacity}});
}

void FitTable::explainCost(std::size_t index)
{
    const StepPtr cost = costOf(*m_answer->fit->lines.at(index).fix);
    emit explanationWanted({{"cost", TR("Estimated cost of the works"), unit::money, {cost}}});
}

std::vector<QStringList> FitTable::lines() const
{
    std::vector<QStringList> all{
        {tr("Limit"), tr("Needed of available"), tr("Racks allowed"), tr("Works that lift it"), tr("Estimate")}};
    for (const FitLine& line : m_answer->fit->lines)
        all.push_back({translated(line.limit.label()), useInWords(line), allowedInWords(line), liftInWords(line),
                       costInWords(line)});
    return all;
}

} // namespace rackatlas
