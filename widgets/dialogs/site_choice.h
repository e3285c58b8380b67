#pragma once

#include "widgets/document/workspace.h"

#include <QObject>

class QComboBox;
class QFormLayout;

namespace rackatlas {

class SearchBox;

/// Two lines of a dialog's form that ask where: at one of the plan's sites, or at a new one in a place that is found.
class SiteChoice : public QObject {
    Q_OBJECT
public:
    /// With planId for `site` it starts with a new site, at `position` if there is one.
    SiteChoice(Workspace& workspace, QFormLayout& form, ObjectId site, std::optional<GeoPoint> position);

    /// Null for a new one.
    const Site* site() const;
    /// Throws InputError until a place is chosen.
    GeoPoint position() const;
    bool isChosen() const { return site() || m_position; }
    void focusSearch();

signals:
    void changed();
    /// The planner is done with the search.
    void left();

private:
    void choosePlace(GeoPoint position, const QString& name);

    const Document& m_document;
    std::optional<GeoPoint> m_position;
    QComboBox* m_sites;
    SearchBox* m_search;
};

} // namespace rackatlas
