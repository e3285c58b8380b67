#include "widgets/panels/figures_strip.h"

#include "widgets/document/shown_month.h"
#include "widgets/panels/figure_cell.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QMenu>
#include <QPainter>

namespace rackatlas {
namespace {

struct Headline {
    std::string_view key;
    const char* caption;
    /// In pixels, in the narrowest window.
    int width;
    const char* meaning;
    /// Where a month is shown and they differ.
    const char* captionInMonth = nullptr;
    const char* meaningInMonth = nullptr;
};

constexpr std::array<Headline, 11> headlines{
    {{"gpus", TR("GPUs"), 80, TR("All GPUs, in racks that are drawn and in load that is not."), TR("GPUs live"),
      TR("The GPUs that are delivered and have a hall and power in the month shown.")},
     {"it_design_kw", TR("IT load"), 98,
      TR("The design load of compute, network, storage and other tenants, without cooling.")},
     {"facility_peak_kw", TR("Peak grid"), 98,
      TR("The most that is drawn from the grid: the IT load with its cooling and electrical losses.")},
     {"max_rack_kw", TR("Densest rack"), 96, TR("The highest design load of any one compute rack.")},
     {"kw_per_m2", TR("Power density"), 124,
      TR("The design load of the compute racks alone, over the whole floor of the halls.")},
     {"pue", TR("PUE"), 74,
      TR("A year's facility energy over its IT energy, with the plant that a site's halls share.")},
     {"wue_l_per_kwh", TR("WUE"), 114, TR("The water that cooling uses in a year, for each kWh of IT energy.")},
     {"capex", TR("CapEx"), 98,
      TR("What is paid to build the plan: compute, network, storage, facility, grid works and land, without "
         "refreshes."),
      TR("CapEx so far"), TR("What has been paid by the first day of the month shown, without refreshes.")},
     {"tco", TR("TCO"), 114,
      TR("The present cost of buying and running, net of the value that remains at the end, so it can be below "
         "CapEx."),
      nullptr, TR("The present cost of buying and running over the whole horizon, whichever month is shown.")},
     {"cost_per_gpu_hour", TR("Per GPU-hour"), 100,
      TR("The annual cost, capital included, over the GPU-hours that are used in a year."), nullptr,
      TR("The cost of the month shown, capital included, over the GPU-hours that are used in it.")},
     {"fabric/bisection_tbps", TR("Bisection"), 104,
      TR("The bandwidth between two halves of a site's fabric; for the fleet, the highest of any site.")}}};

/// With no term assigned where the results do not hold the scope.
Figures figuresIn(const Results* results, ObjectId scope)
{
    return results && (scope == planId || results->siteAround(scope)) ? results->figuresOf(scope) : Figures{};
}

/// What sets a month's figure against the full build-out's.
QString remarkInMonth(std::string_view key, const AnyTerm& then, const AnyTerm& whole)
{
    if (key == "tco")
        return FiguresStrip::tr("whole horizon");
    const bool grows = key == "gpus" || key == "it_design_kw" || key == "facility_peak_kw" || key == "capex";
    return grows && shown(then) != shown(whole) ? FiguresStrip::tr("of %1").arg(shown(whole)) : QString();
}

/// Says which month the figures are of.
class MonthTag : public QLabel {
public:
    explicit MonthTag(QWidget* parent) : QLabel(parent) { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const QFont font = fontFor(TextStyle::Strong);
        const QRect plate(0, 0, std::min(widthOf(text(), font) + 14, width()), height());
        QPainter painter(this);
        drawPlate(painter, plate, isEnabled() ? theme.accent : mixed(theme.surface, theme.muted, 0.13));
        drawLine(painter, plate, text(), font, isEnabled() ? theme.onAccent : theme.muted, Qt::AlignHCenter);
    }
};

class ScopeButton : public QAbstractButton {
public:
    explicit ScopeButton(QWidget* parent) : QAbstractButton(parent)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        if (underMouse() || showsFocus(*this))
            drawPlate(painter, rect(), mixed(theme.surface, theme.muted, 0.08),
                      showsFocus(*this) ? theme.accent : QColor(Qt::transparent));
        const int left = 10;
        const int room = width() - left - 24;
        drawLine(painter, {left, 6, room, 16}, accessibleName(), fontFor(TextStyle::Caption), theme.muted);
        const int taken =
            drawLine(painter, {left, 26, room, 22}, accessibleDescription(), fontFor(TextStyle::Heading), theme.text);
        drawChevron(painter, {left + taken + 11, 37}, true);
    }
};

} // namespace

FiguresStrip::FiguresStrip(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_month(ShownMonth::of(workspace)),
      m_scope(new ScopeButton(this)),
      m_asOf(new MonthTag(this))
{
    setObjectName("figures");
    setAccessibleName(tr("Figures"));
    setFixedHeight(80);
    m_scope->setObjectName("scope");
    m_scope->setAccessibleName(tr("Figures for"));
    m_asOf->setObjectName("asOf");
    connect(m_scope, &QAbstractButton::clicked, this, &FiguresStrip::offerScopes);
    for (const Headline& headline : headlines) {
        const std::string key(headline.key);
        FigureCell* cell = m_cells.emplace_back(new FigureCell(this));
        cell->setObjectName("figure:" + qt(key));
        connect(cell, &QAbstractButton::clicked, this, [this, key] {
            emit m_workspace.explanationRequested(m_workspace.scope(), std::string(ShownMonth::keyPrefix) + key);
        });
    }
    connect(&workspace.document(), &Document::planChanged, this, &FiguresStrip::showScope);
    connect(&m_month, &ShownMonth::resultsChanged, this, &FiguresStrip::showFigures);
    connect(&m_month, &ShownMonth::chosenChanged, this, &FiguresStrip::showMonth);
    connect(&workspace, &Workspace::scopeChanged, this, &FiguresStrip::showScope);
    connect(&workspace, &Workspace::scopeChanged, this, &FiguresStrip::showFigures);
    showScope();
    showFigures();
}

void FiguresStrip::showScope()
{
    const std::string name = locate(m_workspace.document().plan(), m_workspace.scope()).title();
    const QString title = name.empty() ? tr("Whole fleet") : qt(name);
    m_scope->setAccessibleDescription(title);
    m_scope->setText(withoutMnemonic(title));
    m_scope->setToolTip(plainToolTip(title));
}

void FiguresStrip::showFigures()
{
    const Results* whole = m_month.results()->whole.get();
    const Figures now = figuresIn(m_month.results().get(), m_workspace.scope());
    // Amounts in two currencies have no difference.
    const Results* earlier = m_month.resultsBefore().get();
    const bool comparable = earlier && &currencyOf(earlier->plan) == &currencyOf(m_month.results()->plan);
    const Figures before = figuresIn(comparable ? earlier : nullptr, m_workspace.scope());
    const Figures inTheEnd = figuresIn(whole, m_workspace.scope());
    for (std::size_t index = 0; index < headlines.size(); ++index) {
        const Headline& headline = headlines.at(index);
        const Figure& item = figure(headline.key);
        const char* caption = whole && headline.captionInMonth ? headline.captionInMonth : headline.caption;
        const char* meaning = whole && headline.meaningInMonth ? headline.meaningInMonth : headline.meaning;
        FigureCell& cell = *m_cells[index];
        cell.display(captionOf(headline.key, caption, cell.width()), translated(meaning), item.of(now),
                     item.of(before));
        cell.setRemark(whole ? remarkInMonth(headline.key, item.of(now), item.of(inTheEnd)) : QString());
    }
    showMonth();
}

void FiguresStrip::showMonth()
{
    const Results& results = *m_month.results();
    m_asOf->setText(results.whole ? tr("As of %1").arg(monthName(results.month)) : tr("Full build-out"));
    m_asOf->setEnabled(results.whole != nullptr);
    m_asOf->setVisible(m_month.chosen().has_value());
    update();
}

QString FiguresStrip::captionOf(std::string_view key, const char* usual, int cellWidth) const
{
    if (key == "tco") {
        const double years = *m_workspace.document().results()->assumptions->terms.horizonYears;
        const QString plain = years == 1 ? tr("TCO, 1 year") : tr("TCO, %1 years").arg(years);
        const QString net = years == 1 ? tr("Net TCO, 1 year") : tr("Net TCO, %1 years").arg(years);
        if (m_month.results()->whole && years > 1)
            return tr("TCO, all %1 years").arg(years);
        return widthOf(net, fontFor(TextStyle::Caption)) <= cellWidth - FigureCell::margins ? net : plain;
    }
    const bool bisection = key == "fabric/bisection_tbps";
    if (bisection && m_workspace.scope() == planId)
        return tr("Top bisection");
    if ((bisection || key == "pue") && locate(m_workspace.document().plan(), m_workspace.scope()).as<Hall>())
        return bisection ? tr("Site bisection") : tr("Site PUE");
    return translated(usual);
}

void FiguresStrip::offerScopes()
{
    auto* menu = new QMenu(this);
    menu->setObjectName("scopes");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](ObjectId id, const QString& title) {
        QAction* action = menu->addAction(withoutMnemonic(title), this, [this, id] { m_workspace.setScope(id); });
        action->setCheckable(true);
        action->setChecked(id == m_workspace.scope());
    };
    offer(planId, tr("Whole fleet"));
    const Plan& plan = m_workspace.document().plan();
    const Site* inScope = locate(plan, m_workspace.scope()).within<Site>();
    for (const Shared<Site>& site : plan.sites) {
        offer(site->uid, qt(site->name));
        if (site.get() == inScope)
            for (const Shared<Hall>& hall : site->halls)
                offer(hall->uid, qt(site->name + " › " + hall->name));
    }
    menu->popup(m_scope->mapToGlobal(m_scope->rect().bottomLeft()));
}

void FiguresStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    painter.fillRect(rect(), mixed(theme.surface, theme.accentSoft, m_month.results()->whole ? 0.6 : 0));
    painter.fillRect(scopeWidth, 0, 1, height(), theme.border);
}

void FiguresStrip::resizeEvent(QResizeEvent* /*event*/)
{
    const int top = spacing::small;
    const int cellHeight = height() - 2 * top;
    m_scope->setGeometry(6, top, scopeWidth - 12, cellHeight);
    m_asOf->setGeometry(spacing::large, 54, scopeWidth - 2 * spacing::large, 20);
    int left = scopeWidth + 10;
    int needed = 0;
    for (const Headline& headline : headlines)
        needed += headline.width;
    const int room = width() - left - spacing::small;
    for (std::size_t index = 0; index < headlines.size(); ++index) {
        const int cellWidth = headlines.at(index).width * room / needed;
        m_cells[index]->limitType(std::max(20 * room / needed, 12));
        m_cells[index]->setGeometry(left, top, cellWidth, cellHeight);
        left += cellWidth;
    }
    showFigures();
}

} // namespace rackatlas
