#pragma once

#include "core/evaluation/figures.h"
#include "widgets/document/workspace.h"
#include "widgets/inspector/readings.h"

#include <QAbstractTableModel>

namespace rackatlas {

/// All objects of one kind, a line each: some of their fields, where they stand, and their main figures.
class ObjectModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// A number or a text.
    static constexpr int sortRole = Qt::UserRole;

    ObjectModel(Workspace& workspace, QObject* parent);

    /// Those that a column can show, and those of them that it starts with.
    static std::vector<const Field*> fieldsOf(const Schema& schema);
    static std::vector<const Field*> usualFieldsOf(const Schema& schema);

    void list(const Schema& schema, const std::vector<const Field*>& fields);

    ObjectId idAt(int row) const { return m_lines.at(static_cast<std::size_t>(row)).id; }
    /// Null for a column that is worked out.
    const Field* fieldAt(int column) const { return m_columns.at(static_cast<std::size_t>(column)).field; }
    /// Empty for one that is not a figure.
    std::string_view figureAt(int column) const { return m_columns.at(static_cast<std::size_t>(column)).figure; }
    /// Of a field's cell.
    const Reading& readingAt(const QModelIndex& index) const;
    /// Empty where it is typed.
    std::vector<Option> optionsAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// With neither, it names the object's owner.
    struct Column {
        const Field* field = nullptr;
        std::string_view figure;
    };

    struct Cell {
        Reading reading;
        QString words;
        QVariant order;
        bool applies = true;
    };

    struct Line {
        ObjectId id{};
        QString name;
        QString owner;
        /// They are read when they are first asked for, since a plan may have 100,000 rows.
        mutable std::vector<Cell> cells;
    };

    std::vector<Line> linesOf(const Plan& plan) const;
    void follow();
    const Cell& cellAt(const QModelIndex& index) const;
    static Cell cellOf(const Field& field, const Readings& readings);

    Workspace& m_workspace;
    const Schema* m_schema = nullptr;
    std::vector<Column> m_columns;
    std::vector<Line> m_lines;
};

} // namespace rackatlas
