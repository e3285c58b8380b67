#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace rackatlas {

class Workspace;

/// Finds any command of the menus, or any field of what is selected, by words of its name.
class CommandSearch : public QDialog {
    Q_OBJECT
public:
    /// `workspace` is null while no plan is open.
    CommandSearch(const QMenuBar& menus, Workspace* workspace, QWidget* window);

    /// Closes, and then does what is chosen.
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QString name;
        QString place;
        QString keys;
        /// Empty while it cannot be done.
        std::function<void()> deed;
    };

    void addFields(Workspace& workspace);
    void list(const QString& typed);

    std::vector<Entry> m_entries;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace rackatlas
