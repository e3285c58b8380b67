#include "widgets/inspector/result_list.h"

#include "core/facility/floor.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QAbstractButton>
#include <QPainter>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

void addFigures(std::vector<ResultLine>& lines, const Figures& figures, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        const Figure& item = figure(key);
        lines.push_back({translated(item.label), shown(item.of(figures)), std::string(key)});
    }
}

void addSite(std::vector<ResultLine>& lines, const SiteResult* site)
{
    const Figures figures = site ? site->figures : Figures{};
    addFigures(lines, figures,
               {"gpus", "it_design_kw", "facility_peak_kw", "pue", "capex", "cost_per_gpu_hour", "storage_tb",
                "fabric/switches"});
    if (!site || site->fabric.clos.switches.size() < 2)
        return;
    constexpr std::array tiers{TR("Leaf"), TR("Spine"), TR("Core"), TR("Fourth tier")};
    const std::vector<std::int64_t>& switches = site->fabric.clos.switches;
    for (std::size_t tier = 0; tier < std::min(switches.size(), tiers.size()); ++tier)
        lines.push_back(
            {translated(tiers.at(tier)), shown(countOf(static_cast<double>(switches[tier]))), "fabric/switches", true});
}

void addRows(std::vector<ResultLine>& lines, const Selected& selected)
{
    RowContent sum;
    for (const Crumb& object : selected.objects) {
        const RowContent content = contentOf(object.as<Row>()->runs, selected.plan.catalog);
        sum.racks += content.racks;
        sum.gpus += content.gpus;
        sum.design += content.design;
    }
    lines.push_back({translated(figure("racks").label), shown(countOf(sum.racks))});
    lines.push_back({translated(figure("gpus").label), shown(countOf(sum.gpus))});
    lines.push_back({translated(figure("compute_design_kw").label), shown(amount(sum.design))});
}

} // namespace

std::vector<ResultLine> resultLinesOf(const Selected& selected, const Results& results)
{
    std::vector<ResultLine> lines;
    if (const Site* site = selected.only<Site>()) {
        addSite(lines, results.site(site->uid));
    } else if (const Hall* hall = selected.only<Hall>()) {
        addFigures(lines, results.hall(hall->uid) ? results.figuresOf(hall->uid) : Figures{},
                   {"racks", "gpus", "it_design_kw", "compute_design_kw", "kw_per_m2", "air_kw", "liquid_kw"});
    } else if (const Link* link = selected.only<Link>()) {
        const LinkResult* result = results.link(link->uid);
        for (const Reported& item : reported(result ? result->figures : LinkFigures{}))
            if (item.key != "gbps")
                lines.push_back({translated(item.label), shown(item.term), std::string(item.key)});
    } else if (selected.schema == &Row::schema()) {
        addRows(lines, selected);
    } else if (selected.only<Plan>() && !selected.plan.sites.empty()) {
        addFigures(
            lines, results.totals,
            {"annual_cost", "annual_running_cost", "break_even_utilization", "facility_mwh", "water_m3", "co2_t"});
    }
    return lines;
}

class ResultList::Button : public QAbstractButton {
public:
    Button()
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(24);
    }

    const ResultLine& line() const { return m_line; }

    void display(const ResultLine& line)
    {
        if (line == m_line)
            return;
        if (line.label != m_line.label) {
            setObjectName(line.part || line.key.empty() ? QString() : "result:" + qt(line.key));
            setAccessibleName(line.label);
            setEnabled(!line.key.empty());
            setCursor(Qt::PointingHandCursor);
        }
        m_line = line;
        setText(line.value);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const bool lit = isEnabled() && (underMouse() || showsFocus(*this));
        QPainter painter(this);
        if (lit)
            drawPlate(painter, rect(), mixed(theme.surface, theme.muted, 0.08));
        const QFont font = fontFor(m_line.part ? TextStyle::Small : TextStyle::Body);
        const QColor ink = m_line.part ? theme.muted : theme.text;
        drawPair(painter, rect().adjusted(m_line.part ? 20 : spacing::medium, 0, -spacing::medium, 0), m_line.label,
                 font, theme.muted, m_line.value, font, lit ? theme.accent : ink);
    }

private:
    ResultLine m_line;
};

ResultList::ResultList(QWidget* parent) : QWidget(parent), m_layout(new QVBoxLayout(this))
{
    setObjectName("results");
    QLabel* heading = plainLabel(tr("Results"), TextStyle::Strong);
    heading->setContentsMargins(spacing::medium, 0, 0, spacing::small);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(heading);
}

void ResultList::display(const std::vector<ResultLine>& lines)
{
    while (m_buttons.size() < lines.size()) {
        Button* button = m_buttons.emplace_back(new Button);
        connect(button, &Button::clicked, this, [this, button] { emit chosen(std::string(button->line().key)); });
        m_layout->addWidget(button);
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->display(index < lines.size() ? lines[index] : ResultLine{});
        m_buttons[index]->setVisible(index < lines.size());
    }
}

} // namespace rackatlas
