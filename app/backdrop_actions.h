#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace rackatlas {

struct Hall;
class Workspace;

/// The commands for floor plans and the reference layer.
class BackdropActions : public QObject {
    Q_OBJECT
public:
    /// Adds them to the menu.
    BackdropActions(Workspace& workspace, QMenu& menu);

    /// Adds those that suit the selection to a context menu.
    void offerIn(QMenu& menu);

    /// By its suffix.
    static bool takes(const QString& path);
    /// Puts a picture under the hall that is selected or zoomed into, or else the plan's only one.
    void placeFile(const QString& path);

private:
    /// Null if there is none.
    const Hall* hall() const;
    bool needHall();
    void browse();
    void openDialog(std::string picture);
    void updateEnabled();

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_place;
    QAction* m_align;
    QAction* m_remove;
    QMenu* m_lists;
};

} // namespace rackatlas
