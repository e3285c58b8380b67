#pragma once

#include "core/exchange/import/importer.h"
#include "widgets/document/errand.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace rackatlas {

class ImportPreview;
class Workspace;

/// Shows what an import would do, and lets the planner say how its table is to be read. Reading and trying are done off
/// the UI thread.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// `read` may throw InputError. `name` is that of the file, without its folder.
    ImportDialog(Workspace& workspace, const QString& name, std::function<std::vector<SourceTable>()> read,
                 QWidget* parent);

    /// In place of what its headings suggest.
    void importAs(ImportKind kind) { m_wanted = kind; }

    /// Whether it shows the outcome of the present choices.
    bool isSettled() const { return !m_errand.isRunning(); }

    /// Applies the import as one undo step, and remembers the mapping for tables with the same headings.
    void accept() override;

signals:
    void imported(const QString& summary, const std::vector<rackatlas::ObjectId>& objects);

private:
    QLayout* makeChoices();
    const SourceTable& table() const;
    const CurrencyInfo& currency() const;
    void showTable();
    void remap(Mapping mapping);
    void tryOut();
    void say(const QString& outcome, const char* role, const QStringList& notes = {});

    Workspace& m_workspace;
    QString m_name;
    std::shared_ptr<const std::vector<SourceTable>> m_tables;
    std::optional<ImportKind> m_wanted;
    Mapping m_mapping;
    std::optional<Imported> m_outcome;
    QComboBox* m_sheet;
    QComboBox* m_kind;
    QComboBox* m_decimal;
    QComboBox* m_dates;
    ImportPreview* m_preview;
    QLabel* m_summary;
    QPlainTextEdit* m_notes;
    QPushButton* m_import;
    Errand m_errand;
};

} // namespace rackatlas
