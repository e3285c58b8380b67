#pragma once

#include "widgets/document/workspace.h"

#include <QWidget>

#include <set>

class QAbstractButton;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace rackatlas {

class CatalogCard;
struct CatalogItem;

/// The hardware on offer, in groups that fold, under a filter.
class CatalogPanel : public QWidget {
    Q_OBJECT
public:
    /// Of a dragged rack type. The data is its id in UTF-8.
    static constexpr const char* mimeType = "application/x-rackatlas-rack-type";

    explicit CatalogPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 400}; }

signals:
    /// For the workspace's entry.
    void menuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Group {
        const char* title;
        QAbstractButton* heading;
        std::vector<CatalogCard*> cards;
    };

    void showCatalog();
    void rebuild(const std::vector<CatalogItem>& items);
    QAbstractButton* makeHeading(const char* group);
    CatalogCard* makeCard(const CatalogItem& item);
    void applyFilter();
    void markChosen();
    void revealChosen();

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QLabel* m_note;
    QScrollArea* m_area;
    std::optional<Catalog> m_shown;
    /// Beside any other, the dollar is written "US$".
    std::string m_currency;
    std::vector<CatalogCard*> m_cards;
    std::vector<Group> m_groups;
    std::set<std::string_view> m_unfolded;
};

} // namespace rackatlas
