#pragma once

#include <QTextBrowser>

namespace rackatlas {

/// The address of a page of the bundled manual, such as "docs/guide.md#tools".
QUrl manualAddress(const QString& page);

/// What links call a heading: "will-it-fit" for "Will it fit?".
QString anchorOf(const QString& heading);

/// Shows the manual's Markdown in the theme's type, with its pictures fitted and its headings as anchors.
class ManualPage : public QTextBrowser {
    Q_OBJECT
public:
    ManualPage();

    /// Marks each place that has the words, and goes to the first.
    void mark(const QString& words);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;

private:
    void follow(const QUrl& link);
    void restyle();
    void goToHeading(const QString& anchor);
};

} // namespace rackatlas
