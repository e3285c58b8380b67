#pragma once

#include "widgets/inspector/readings.h"
#include "widgets/inspector/standings.h"

#include <QWidget>

class QBoxLayout;
class QContextMenuEvent;
class QGridLayout;
class QLabel;
class QToolButton;

namespace rackatlas {

class BaseLine;
class CheckList;
class ChoiceBox;
class UnitEdit;

/// One field of the inspector: its label, its editor, and under them the base's value if a scenario changes it, and the
/// reason if a value was refused.
class FieldRow : public QWidget {
    Q_OBJECT
public:
    /// Throws InputError to refuse the value.
    using Commit = std::function<void(const Value&)>;

    /// Without `commit` the field is read-only.
    FieldRow(const Field& field, Commit commit);

    /// A number's box alone, for a table. A refusal goes at the end of `refusals`.
    FieldRow(const Field& field, Commit commit, const QString& unit, QBoxLayout& refusals);

    /// What stands to the left of an editor.
    static QSize labelSize();

    const Field& field() const { return m_field; }
    bool isRefused() const { return m_refused; }
    bool hasOptions() const { return m_box || m_checks; }

    /// What is being typed, or was refused, stays unless the value under it has changed.
    void display(const Reading& reading);
    /// Likewise, with its options.
    void display(const Readings& readings);
    void setOptions(std::vector<Option> options);
    void setStanding(const Standing& standing);
    bool differsFromBase() const { return !m_standing.base.isEmpty(); }

    /// Drops what is being typed, or was refused.
    void revert();
    void focusEditor();
    /// Scrolls to it too.
    void reveal();

signals:
    void baseWanted();
    void pinToggled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditor();
    std::vector<ObjectId> tickedIds() const;
    void toggle(std::size_t option);
    bool isPending() const;
    bool takeKey(const QKeyEvent& key);
    void commitText();
    void commit(const std::function<Value()>& read);
    void showMark();
    void showPin();
    void showTip();
    void takeBase();
    void showSource();
    void showRefusal(const QString& reason);

    const Field& m_field;
    Commit m_commit;
    Reading m_reading;
    Standing m_standing;
    std::vector<Option> m_options;
    bool m_refused = false;
    /// The symbol of the unit that it was last shown in.
    QString m_unit;
    /// Null unless it is a box alone.
    QBoxLayout* m_refusals = nullptr;

    QGridLayout* m_grid;
    QLabel* m_label;
    // The editor is one of these four.
    UnitEdit* m_edit = nullptr;
    ChoiceBox* m_box = nullptr;
    CheckList* m_checks = nullptr;
    QLabel* m_words = nullptr;
    QWidget* m_editor;
    // These are made when they are first needed.
    QLabel* m_estimate = nullptr;
    QToolButton* m_reset = nullptr;
    QToolButton* m_pin = nullptr;
    BaseLine* m_baseLine = nullptr;
    QLabel* m_refusal = nullptr;
    QLabel* m_source = nullptr;
};

} // namespace rackatlas
