#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace rackatlas {

class ManualPage;

/// The pages under docs/, as the README lists them, with a search of their text.
class Manual : public QDialog {
    Q_OBJECT
public:
    explicit Manual(QWidget* window);

    /// Such as "docs/guide.md#tools".
    void openAt(const QString& page);

private:
    void addContents();
    void search();
    void showPlace(const QUrl& address);

    QLineEdit* m_words;
    QTreeWidget* m_contents;
    ManualPage* m_page;
};

} // namespace rackatlas
