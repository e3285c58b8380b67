// The part of Form that shows offers, quotes and dates.

#include "widgets/charts/lettering.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/live_dates.h"
#include "widgets/inspector/offer_list.h"
#include "widgets/inspector/offer_summary.h"
#include "widgets/panels/parts.h"

#include <QVBoxLayout>

namespace rackatlas {
namespace {

constexpr const char* offersGroup = TR("Colocation offers");

} // namespace

void Form::addMoney(QVBoxLayout* layout)
{
    for (const char* group : m_shape.moneyGroups())
        addGroup(layout, group);
    if (!m_offers && (m_offer || &m_schema == &Site::schema()))
        addSection(layout, offersGroup)->addWidget(m_offers = new OfferList(*m_workspace));
    if (m_offer)
        setUnfolded(offersGroup, true);
}

const OfferCase* Form::offerCase() const
{
    return m_offer ? m_offer->offerCase() : nullptr;
}

void Form::showMoney(const Selected& selected, const Results& results)
{
    if (m_offer)
        m_offer->display(selected, results);
    if (m_offers)
        m_offers->display(selected);
    if (const auto section = m_sections.find(offersGroup); section != m_sections.end())
        section->second.summary->setText(m_offers->summary());
    if (!m_live)
        return;
    const LiveWords live = liveInWords(selected, results);
    const Hall* hall = selected.only<Hall>();
    const bool hasWorks = hall && !hall->works.empty();
    m_live->setText(
        hasWorks ? said(TR("The ratings above are those before its upgrade works; the limits count those too.")) + ' ' +
                       live.words
                 : live.words);
    setRole(m_live, live.waits ? "caution" : "muted");
}

} // namespace rackatlas
