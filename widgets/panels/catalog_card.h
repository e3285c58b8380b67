#pragma once

#include <QAbstractButton>

#include <string>

namespace rackatlas {

/// What the catalogue panel says of an entry.
struct CatalogItem {
    /// One of catalog_key.
    std::string_view list;
    std::string id;
    QString name;
    QStringList facts;
    QString source;

    bool operator==(const CatalogItem&) const = default;
};

/// An entry of the catalogue. That of a rack type can be dragged.
class CatalogCard : public QAbstractButton {
    Q_OBJECT
public:
    explicit CatalogCard(const CatalogItem& item, QWidget* parent = nullptr);

    const CatalogItem& item() const { return m_item; }
    void display(const CatalogItem& item);

signals:
    void editRequested();

protected:
    /// The panel says which card is checked.
    void nextCheckState() override {}
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CatalogItem m_item;
    QAbstractButton* m_edit;
    QPoint m_pressedAt;
};

} // namespace rackatlas
