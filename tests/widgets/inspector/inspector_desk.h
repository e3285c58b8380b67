#pragma once

#include "tests/widgets/panels/desk.h"
#include "widgets/inspector/inspector.h"

#include <QLabel>
#include <QLineEdit>

namespace rackatlas::test {

/// The inspector, with North selected.
struct InspectorDesk : Desk<Inspector> {
    InspectorDesk() : Desk<Inspector>({310, 590}) { workspace.select({north}); }

    QLineEdit* edit(const QString& key) const { return find<QLineEdit>("field:" + key); }
    QString hint(const QString& key) const { return edit(key)->placeholderText(); }
    QString words(const QString& name) const { return find<QLabel>(name)->text(); }
    const Site& site() const { return *document.plan().site(north); }

    void ask(ObjectId id, std::string_view key)
    {
        emit workspace.fieldRequested(id, locate(document.plan(), id).last().schema->field(key));
        settle();
    }

    void type(const QString& key, const QString& text)
    {
        edit(key)->setFocus();
        edit(key)->setText(text);
        QTest::keyClick(edit(key), Qt::Key_Return);
        settle();
    }

    void undo()
    {
        document.history().undo();
        settle();
    }
};

} // namespace rackatlas::test
