#pragma once

#include "core/evaluation/figures.h"
#include "core/model/rack_spec.h"

#include <QWidget>

class QAbstractButton;

namespace rackatlas {

/// What one rack comes to. Its accessible description has the same in words. Each figure is a button named
/// "total:<key>".
class RackTotals : public QWidget {
    Q_OBJECT
public:
    explicit RackTotals(QWidget* parent = nullptr);

    /// Each figure shows how it differs from that of `before`, which is the catalogue without a running drag.
    void display(const std::string& rackType, const Catalog& offered, const Catalog& before);

    std::vector<Reported> figures() const;
    /// As it reads, with the headings first.
    std::vector<QStringList> lines() const;

signals:
    /// The index is into figures().
    void explanationWanted(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        const char* key;
        QString label;
        Term<double> term;
        QString value;
        QString change;
        /// How full its bar is, if it has one.
        std::optional<double> share;
        QRect box;
    };

    static std::vector<Line> linesOf(const RackType& type, const Catalog& catalog);
    static QString notesOn(const RackType& type, const Catalog& catalog);
    void placeButtons();

    std::vector<Line> m_lines;
    std::vector<QAbstractButton*> m_buttons;
    QString m_overflow;
    QString m_notes;
};

} // namespace rackatlas
