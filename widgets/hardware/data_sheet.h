#pragma once

#include "core/model/tree.h"

#include <QWidget>

class QScrollArea;

namespace rackatlas {

/// The figures that an entry states, each with its source. Its accessible description has the same in words.
class DataSheet : public QWidget {
    Q_OBJECT
public:
    explicit DataSheet(QWidget* parent = nullptr);

    void display(const Crumb& entry, const Catalog& offered);
    /// As it reads, with the headings first.
    const std::vector<QStringList>& lines() const { return m_lines; }

private:
    QScrollArea* m_area;
    std::vector<QStringList> m_lines;
};

} // namespace rackatlas
