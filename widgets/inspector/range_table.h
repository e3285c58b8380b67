#pragma once

#include "core/model/field.h"

#include <QWidget>

#include <functional>

namespace rackatlas {

class FieldRow;

/// The plan's ranges for risk: a line for each uncertain input, with its low and its high end side by side.
class RangeTable : public QWidget {
    Q_OBJECT
public:
    /// `commit` throws InputError to refuse a value.
    explicit RangeTable(const std::function<void(const Field&, const Value&)>& commit);

    const std::vector<FieldRow*>& rows() const { return m_rows; }

private:
    std::vector<FieldRow*> m_rows;
};

} // namespace rackatlas
