// The part of Form that shows the limits of a site or a hall.

#include "widgets/inspector/field_row.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/limit_bars.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/words.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

QString feedInWords(const HallResult* hall)
{
    if (!hall)
        return {};
    if (hall->feed.capacity.hasValue())
        return shown(hall->feed.inWords());
    if (!hall->hall->existing)
        return Form::tr("No racks to design it for");
    const auto& feed = hall->hall->feed;
    if (feed.volts)
        return Form::tr("Enter the breaker");
    return feed.amps ? Form::tr("Enter the voltage") : Form::tr("Enter the voltage and the breaker");
}

} // namespace

void Form::addFeedLine(QVBoxLayout* layout)
{
    m_feed = linkButton("feedInWords");
    m_feed->setFont(fontFor(TextStyle::Small));
    m_feed->setFixedHeight(18);
    m_feed->setToolTip(tr("Sources × circuits × breaker. Click to change them."));
    connect(m_feed, &QPushButton::clicked, this, [this] {
        if (FieldRow* row = unfoldTo(*ratingOf(LimitKind::RackFeed)))
            row->reveal();
    });
    layout->addWidget(m_feed, 0, Qt::AlignRight);
}

void Form::addLimits(QVBoxLayout* layout)
{
    layout->addWidget(m_limits = new LimitBars);
    connect(m_limits, &LimitBars::unknownChosen, this, &Form::goToUnknown);
    connect(m_limits, &LimitBars::explanationWanted, this, &Form::explain);
}

void Form::showLimits(const Selected& selected, const Results& results)
{
    const SiteResult* site = selected.only<Site>() ? results.site(m_ids.front()) : nullptr;
    const HallResult* hall = selected.only<Hall>() ? results.hall(m_ids.front()) : nullptr;
    if (site)
        m_limits->display(site->limits, site->figures.stranded);
    else if (hall)
        m_limits->display(hall->limits, hall->stranded);
    else
        m_limits->display({}, {});
    m_limits->setVisible(m_ids.size() == 1);
    if (m_feed) {
        m_feed->setText(feedInWords(hall));
        m_feed->setVisible(m_ids.size() == 1);
    }
}

void Form::goToUnknown(LimitKind kind)
{
    if (m_ids.empty())
        return;
    const Field* field = ratingOf(kind);
    for (const Finding& finding : m_workspace->document().results()->findings)
        if (finding.object == m_ids.front() && finding.limit == kind && finding.field)
            field = finding.field;
    if (FieldRow* row = field ? unfoldTo(*field) : nullptr)
        row->reveal();
}

} // namespace rackatlas
