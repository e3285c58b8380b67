#include "widgets/dialogs/site_choice.h"

#include "core/editing/naming.h"
#include "widgets/canvas/search_box.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/words.h"

#include <QComboBox>
#include <QFormLayout>

namespace rackatlas {

SiteChoice::SiteChoice(Workspace& workspace, QFormLayout& form, ObjectId site, std::optional<GeoPoint> position)
    : QObject(form.parentWidget()),
      m_document(workspace.document()),
      m_sites(narrowed(chooser("siteChoice", {tr("New site")}))),
      m_search(new SearchBox(workspace, form.parentWidget()))
{
    const Atlas& atlas = m_document.library().atlas;
    if (position)
        choosePlace(*position, qt(nameFor(atlas.placeAt(*position), atlas)));
    for (const Shared<Site>& other : m_document.committed().sites)
        m_sites->addItem(qt(other->name), static_cast<uint>(other->uid));
    const auto chooseSite = [this](ObjectId id) {
        m_sites->setCurrentIndex(std::max(0, m_sites->findData(static_cast<uint>(id))));
    };
    chooseSite(site);
    form.addRow(tr("&Site"), m_sites);
    form.addRow(tr("Or &find"), m_search);
    connect(m_sites, &QComboBox::currentIndexChanged, this, &SiteChoice::changed);
    connect(m_search, &SearchBox::placeChosen, this, &SiteChoice::choosePlace);
    connect(m_search, &SearchBox::siteChosen, this, chooseSite);
    connect(m_search, &SearchBox::left, this, &SiteChoice::left);
}

const Site* SiteChoice::site() const
{
    return m_document.committed().site(static_cast<ObjectId>(m_sites->currentData().toUInt()));
}

GeoPoint SiteChoice::position() const
{
    if (site())
        return site()->position;
    if (!m_position)
        throw InputError(text(TR("find a city or type coordinates, to say where it is")));
    return *m_position;
}

void SiteChoice::focusSearch()
{
    m_search->setFocus();
}

void SiteChoice::choosePlace(GeoPoint position, const QString& name)
{
    m_position = position;
    m_sites->setItemText(0, tr("New site: %1").arg(name));
    if (m_sites->currentIndex() == 0)
        emit changed();
    m_sites->setCurrentIndex(0);
}

} // namespace rackatlas
