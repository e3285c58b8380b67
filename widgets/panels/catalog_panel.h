#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

class QScrollArea;

namespace rackatlas {

class CatalogCard;
struct CatalogItem;

/// The rack types, switches and storage servers on offer.
class CatalogPanel : public QWidget {
    Q_OBJECT
public:
    /// Of a dragged rack type. The data is its id in UTF-8.
    static constexpr const char* mimeType = "application/x-rackatlas-rack-type";

    explicit CatalogPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 400}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showCatalog();
    void rebuild(const std::vector<CatalogItem>& items);
    void markChosen();
    void choose(const CatalogItem& item);
    void edit(const CatalogItem& item);

    Workspace& m_workspace;
    QScrollArea* m_area;
    std::optional<Catalog> m_shown;
    std::vector<CatalogCard*> m_cards;
};

} // namespace rackatlas
