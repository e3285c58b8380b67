#pragma once

#include "widgets/charts/ledger.h"
#include "widgets/theme/stamp.h"

#include <QWidget>

class QVBoxLayout;

namespace rackatlas {

class ChapterView;
class ChartView;
class Workspace;

/// Some chapters of a page, and the terms behind their figures. Their charts can be copied and saved.
class ChapterList : public QWidget {
    Q_OBJECT
public:
    ChapterList(Workspace& workspace, const char* name, QWidget* parent = nullptr);

    const Ledger& ledger() const { return m_ledger; }

    void display(const std::vector<Chapter>& chapters, Ledger ledger = {});
    /// What it shows stays, so that the page does not jump, but as out of date. The title is for when it has none.
    void displayWaiting(const QString& title, const QString& words);
    void arrange(int pageWidth);

    /// What an export says that it is of, if that is not the workspace's scope in the scenario shown.
    void setSource(const Stamp& stamp, const QString& subject) { m_source = {stamp, subject}; }

signals:
    void figureClicked(rackatlas::ObjectId id, const std::string& key);
    void choiceMade(const rackatlas::Datum& cell);

private:
    void offerExports(const ChartView& view, QPoint globalPosition);

    Workspace& m_workspace;
    QVBoxLayout* m_column;
    std::vector<ChapterView*> m_views;
    Ledger m_ledger;
    std::optional<std::pair<Stamp, QString>> m_source;
    int m_pageWidth = 0;
};

} // namespace rackatlas
