#pragma once

#include "widgets/panels/finding_actions.h"
#include "widgets/panels/severity_words.h"
#include "widgets/theme/words.h"

#include <QAbstractListModel>
#include <QCoreApplication>

namespace rackatlas {

/// A line's text is the finding's message.
class FindingsModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(FindingsModel)
public:
    using QAbstractListModel::QAbstractListModel;

    void setResults(const std::shared_ptr<const Results>& results)
    {
        const int before = rowCount({});
        const int after = static_cast<int>(results->findings.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_results = results;
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
        emit layoutChanged(); // the lines that stay may have other words
    }

    const std::shared_ptr<const Results>& results() const { return m_results; }

    const Finding& findingAt(const QModelIndex& index) const
    {
        return m_results->findings[static_cast<std::size_t>(index.row())];
    }

    QString titleAt(const QModelIndex& index) const { return subjectOf(findingAt(index), m_results->plan); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !m_results ? 0 : static_cast<int>(m_results->findings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Finding& finding = findingAt(index);
        if (role == Qt::DisplayRole)
            return shown(finding.message);
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        QString words = severityName(finding.severity) + " · " + titleAt(index) + '\n' + shown(finding.message);
        if (const QString action = actionOf(finding); !action.isEmpty())
            words += '\n' + tr("%1 (Ctrl+Enter)").arg(action);
        return role == Qt::ToolTipRole ? plainToolTip(words) : words;
    }

private:
    std::shared_ptr<const Results> m_results;
};

} // namespace rackatlas
