#pragma once

#include "widgets/report/pages.h"
#include "widgets/report/report_work.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;

namespace rackatlas {

class CoverEditor;
class PagePreview;
class Workspace;

/// The scenario and the month that are on screen.
ReportSource sourceOnScreen(Workspace& workspace);

/// "Export report…": the choices, beside the pages that they give.
class ReportDialog : public QDialog {
    Q_OBJECT
public:
    ReportDialog(Workspace& workspace, QWidget* parent);
    ~ReportDialog() override;

    /// Asks where to, saves the cover in the project and writes the file. If that fails, the dialog stays.
    void accept() override;

signals:
    void exported(const QString& path);

private:
    QLayout* formatRows();
    QLayout* sectionTicks();
    QLayout* lastRow();
    void restoreChoices();
    void rememberChoices() const;

    bool isHtml() const;
    SectionChoice ticked() const;
    /// That of the month that is chosen, which it starts if it must.
    ReportWork& work();
    void refresh();
    void showProgress();
    bool saveCover();

    Workspace& m_workspace;
    ReportSource m_source;
    /// The timeline's.
    std::optional<YearMonth> m_month;
    /// Of the full build-out, and of the month.
    std::array<std::unique_ptr<ReportWork>, 2> m_works;
    std::optional<ReportPages> m_pages;

    QComboBox* m_format;
    QComboBox* m_paper;
    QComboBox* m_when;
    std::vector<QCheckBox*> m_ticks;
    CoverEditor* m_cover;
    PagePreview* m_preview;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_export;
};

} // namespace rackatlas
