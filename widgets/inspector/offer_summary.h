#pragma once

#include "core/studies/offers.h"
#include "widgets/document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rackatlas {

class ResultList;
struct Selected;

/// The figures that an offer's form shows.
std::vector<Reported> figuresOf(const OfferCase& item);

/// Whether the selected offer is in force, what it comes to, and the buttons that act on it.
class OfferSummary : public QWidget {
    Q_OBJECT
public:
    explicit OfferSummary(Workspace& workspace);

    /// It is hidden unless one offer is selected.
    void display(const Selected& selected, const Results& results);

    /// The site under the offer. Null while there is no result for it.
    const OfferCase* offerCase() const { return m_case ? &*m_case : nullptr; }

private:
    void study(const Results& results);

    Workspace& m_workspace;
    ObjectId m_offer = planId;
    /// What `m_case` was worked out from.
    std::shared_ptr<const SiteResult> m_basis;
    std::optional<OfferCase> m_case;

    QLabel* m_state;
    QPushButton* m_use;
    ResultList* m_figures;
};

} // namespace rackatlas
