#pragma once

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;
class QSplitter;

namespace rackatlas {

/// Which panels are shown, which tab the sidebar is on and how high the findings are, from one start to the next.
class PanelLayout : public QObject {
    Q_OBJECT
public:
    /// The findings are the second part of `split`.
    PanelLayout(QWidget& sidebar, QActionGroup& tabs, QSplitter& split, QWidget& inspector, QWidget* parent);

    QMenu* menu() const { return m_menu; }
    void showInspector();
    /// Gives the findings the height that they were dragged to, as far as they take it.
    void shareHeight();
    void remember() const;

private:
    QAction* addSwitch(const char* key, const QString& label, const QKeySequence& keys, QWidget& panel);

    QActionGroup& m_tabs;
    QSplitter& m_split;
    QMenu* m_menu;
    QAction* m_inspector = nullptr;
    int m_findingsHeight;
};

} // namespace rackatlas
