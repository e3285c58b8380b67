#pragma once

#include "widgets/charts/ledger.h"

#include <QWidget>

class QVBoxLayout;

namespace rackatlas {

class ChapterView;

/// A part of the Costs page: some chapters, and the terms behind their figures.
class CostSection : public QWidget {
    Q_OBJECT
public:
    explicit CostSection(const char* name, QWidget* parent = nullptr);

    const Ledger& ledger() const { return m_ledger; }

    void display(const std::vector<Chapter>& chapters, Ledger ledger = {});
    /// What it shows stays, so that the page does not jump, but as out of date. The title is for when it has none.
    void displayWaiting(const QString& title, const QString& words);
    void arrange(int room);

signals:
    void figureClicked(rackatlas::ObjectId id, const std::string& key);
    void choiceMade(const rackatlas::Datum& cell);

private:
    QVBoxLayout* m_column;
    std::vector<ChapterView*> m_views;
    Ledger m_ledger;
    int m_room = 0;
};

} // namespace rackatlas
