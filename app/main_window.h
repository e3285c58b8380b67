#pragma once

#include "widgets/document/workspace.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace rackatlas {

class CanvasControls;
class FileActions;
class FitWindow;
class ImportActions;
class StartPage;
class StatusLine;
class WeatherImport;
class Workbench;

/// Wires the start page, the workbench, the menus and the status bar to one document.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// The library must outlive the window.
    explicit MainWindow(const Library& library);
    ~MainWindow() override;

    /// A file's path or "example:NAME". If it cannot be opened, a message says why.
    bool open(const QString& name, const std::string& scenario = {});

    /// Offers the work that a window left unsaved when it died, if there is any.
    void offerRecovery();

    Workspace& workspace() { return m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    FitWindow& fitWindow();
    void importFile(const QString& path);
    void askRetrofitsQuestion();
    void addMenus();
    /// Gives the action that exports a report.
    QAction* addFileMenu();
    void addViewMenu(const CanvasControls& controls);
    void addStatusBar();
    void showPlan(bool open);
    void showFileState();

    Document m_document;
    Workspace m_workspace;
    QStackedWidget* m_stack;
    StartPage* m_startPage;
    Workbench* m_workbench;
    FileActions* m_files;
    WeatherImport* m_weather;
    ImportActions* m_imports;
    /// Made when it is first needed.
    FitWindow* m_fit = nullptr;
    /// Menus and actions that have nothing to do on the start page.
    QList<QAction*> m_needPlan;
    StatusLine* m_status;
    QLabel* m_fileState;
};

} // namespace rackatlas
