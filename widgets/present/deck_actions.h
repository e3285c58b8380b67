#pragma once

#include "widgets/document/workspace.h"

class QAction;
class QMenu;

namespace rackatlas {

class WindowView;

/// All that can be done with a project's deck, and which of its views is the current one.
class DeckActions : public QObject {
    Q_OBJECT
public:
    /// `owner` lies in the window over which dialogs and slides open.
    DeckActions(Workspace& workspace, WindowView& window, QWidget* owner);

    QMenu* menu() const { return m_menu; }
    /// By the end of its name, such as "present" for "deck:present".
    QAction* action(const QString& name) const;

    /// The project's own, or else the usual ones. It may have to evaluate the base.
    std::vector<View> views() const;
    std::optional<std::size_t> current() const { return m_current; }
    void setCurrent(std::optional<std::size_t> index);
    /// Makes it the current one, and shows it in the window.
    void goTo(std::size_t index);
    void move(std::size_t from, std::size_t to);

signals:
    void currentChanged();
    /// A view was added, which is worth showing.
    void added();

private:
    using Edit = std::function<void(std::vector<View>&)>;

    void addActions();
    void enableActions();
    bool edit(const QString& description, const Edit& change);
    void add(const QString& description, const std::function<View()>& make);
    void editCurrent(const QString& description, const std::function<void(View&)>& change);
    void updateCurrent();
    void renameCurrent();
    void removeCurrent();
    void present(std::size_t first);
    void leave();
    void exportDeck();

    Workspace& m_workspace;
    WindowView& m_window;
    QWidget* m_owner;
    QMenu* m_menu;
    std::optional<std::size_t> m_current;
};

} // namespace rackatlas
