#pragma once

#include "widgets/canvas/canvas.h"

class QAction;
class QMenu;

namespace rackatlas {

class BackdropActions;
class DemandActions;
class NetworkActions;

/// The Edit menu, and the context menus of the canvas and the outline.
class EditActions : public QObject {
    Q_OBJECT
public:
    EditActions(Workspace& workspace, Canvas& canvas, QMenu& menu);

    QAction* undoAction() const { return m_undo; }
    QAction* redoAction() const { return m_redo; }
    QAction* campusAction() const { return m_campus; }
    BackdropActions& backdrop() const { return *m_backdrop; }

    /// Opens "New campus…" for the site that is selected and in view, or zoomed into, or else for a new one in the
    /// middle of the map.
    void openCampus();

    /// The commands that suit the selection.
    void showContextMenu(QPoint globalPosition);

private:
    void addHistory(QMenu& menu);
    void addClipboard(QMenu& menu);
    void addLayout(QMenu& menu);
    void updateEnabled();

    /// What is selected and can be copied, moved and deleted, as catalogue entries cannot.
    std::vector<ObjectId> chosen() const;
    /// The hall or site that is selected, or else zoomed into; planId if there is none.
    ObjectId fillTarget() const;

    void copy();
    void pasteClip();
    void rename();
    void remove(const QString& description);
    void selectAll();
    void openFill(ObjectId target);

    Workspace& m_workspace;
    Canvas& m_canvas;
    Clip m_clip;
    Plan m_copiedFrom;
    std::vector<ObjectId> m_copied;
    /// Where the context menu was opened, while it is.
    std::optional<PasteTarget> m_menuTarget;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_fill = nullptr;
    QAction* m_campus = nullptr;
    QAction* m_removeParcel = nullptr;
    QAction* m_finance = nullptr;
    QAction* m_rename = nullptr;
    NetworkActions* m_network = nullptr;
    DemandActions* m_demand = nullptr;
    BackdropActions* m_backdrop = nullptr;
    QList<QAction*> m_needSelection;
    /// A cluster or an offer is part of its site, and goes on no clipboard alone.
    QList<QAction*> m_needCopyable;
    /// For sites, halls and rows.
    QList<QAction*> m_turns;
    QList<QAction*> m_context;
};

} // namespace rackatlas
