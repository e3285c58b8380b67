#include "widgets/dialogs/import_dialog.h"

#include "core/editing/backdrop_edits.h"
#include "widgets/dialogs/import_preview.h"
#include "widgets/document/workspace.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace rackatlas {
namespace {

QString settingFor(const TableRow& headings)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const std::string& heading : headings.cells)
        hash.addData(QByteArray::fromStdString(squashed(heading) + '\n'));
    return "importMappings/" + hash.result().toHex();
}

/// The kind and each column's key; and apart from them, which of the ways to read numbers and dates were chosen.
void remember(const SourceTable& table, const Mapping& mapping, QPoint notation)
{
    QStringList words{importKinds()[static_cast<std::size_t>(mapping.kind)].key};
    for (const std::string& key : mapping.columns)
        words << qt(key);
    if (mapping.columns.empty())
        return;
    const QString setting = settingFor(table.rows[mapping.headings]);
    QSettings().setValue(setting, words);
    QSettings().setValue(setting + "Notation", notation);
}

std::optional<Mapping> remembered(const SourceTable& table)
{
    const QSettings settings;
    for (std::size_t row = 0; row < std::min(table.rows.size() - 1, std::size_t{30}); ++row) {
        const QStringList words = settings.value(settingFor(table.rows[row])).toStringList();
        const auto kind =
            std::ranges::find(importKinds(), words.value(0), [](const Choice& each) { return QString(each.key); });
        if (kind == importKinds().end() || words.size() != std::ssize(table.rows[row].cells) + 1)
            continue;
        Mapping mapping{static_cast<ImportKind>(kind - importKinds().begin()), row};
        for (const QString& key : words.mid(1))
            mapping.columns.push_back(targetOf(mapping.kind, key.toStdString()) ? key.toStdString() : "");
        return mapping;
    }
    return std::nullopt;
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, const QString& name, std::function<std::vector<SourceTable>()> read,
                           QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_name(name),
      m_sheet(chooser("import:sheet")),
      m_kind(chooser("import:kind")),
      m_decimal(chooser("import:decimal", {tr("As the table shows"), "1,234.5", "1.234,5"})),
      m_dates(chooser("import:dates", {tr("As the table shows"), tr("Day first"), tr("Month first")})),
      m_preview(new ImportPreview),
      m_summary(plainLabel({}, TextStyle::Strong)),
      m_notes(new QPlainTextEdit),
      m_import(new QPushButton(tr("&Import")))
{
    setWindowTitle(tr("Import %1").arg(name));
    resize(1000, 640);
    for (QComboBox* box : {m_sheet, m_kind, m_decimal, m_dates})
        box->setEnabled(false); // until the file is read
    m_summary->setObjectName("import:summary");
    m_summary->setWordWrap(true);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notes->setObjectName("import:notes");
    m_notes->setAccessibleName(tr("What is skipped or assumed"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->setFixedHeight(130);
    m_import->setObjectName("import:accept");
    m_import->setDefault(true);
    setRole(m_import, "primary");
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        plainLabel(tr("Nothing changes until you import, and one undo takes it back."), TextStyle::Small, "muted"), 1);
    buttons->addWidget(cancel);
    buttons->addWidget(m_import);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::medium);
    column->addLayout(makeChoices());
    column->addWidget(m_preview, 1);
    column->addWidget(m_summary);
    column->addWidget(m_notes);
    column->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::accept);
    connect(m_preview, &ImportPreview::chosen, this, [this](int index, const QString& key) {
        m_mapping.assign(static_cast<std::size_t>(index), key.toStdString());
        m_preview->showTargets(m_mapping);
        tryOut();
    });
    connect(m_preview, &ImportPreview::headingsChosen, this,
            [this](int row) { remap(mappingAt(table(), static_cast<std::size_t>(row), m_mapping.kind, currency())); });
    connect(&m_errand, &Errand::ended, this, [this](const QString& failure) {
        if (!failure.isEmpty())
            say(failure, "violation");
    });
    say(tr("Reading…"), "muted");
    m_errand.start([this, work = std::move(read)](const Errand::Line& line) {
        line.post([this, tables = std::make_shared<const std::vector<SourceTable>>(work())] {
            m_tables = tables;
            for (const SourceTable& each : *tables)
                m_sheet->addItem(each.name.empty() || tables->size() == 1 ? m_name : qt(excerpt(each.name)));
            m_sheet->setCurrentIndex(static_cast<int>(tableToImport(*tables, {}, currency())));
            for (QComboBox* box : {m_sheet, m_kind, m_decimal, m_dates})
                box->setEnabled(box->count() > 1);
            showTable();
        });
    });
}

QLayout* ImportDialog::makeChoices()
{
    for (const Choice& kind : importKinds())
        m_kind->addItem(translated(kind.label));
    m_kind->setMaxVisibleItems(m_kind->count());
    m_sheet->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* row = new QHBoxLayout;
    for (const auto& [box, words] : {std::pair(m_sheet, tr("&Sheet")),
                                     {m_kind, tr("&As")},
                                     {m_decimal, tr("&Numbers")},
                                     {m_dates, tr("&Dates")}}) {
        QLabel* label = plainLabel(words, TextStyle::Body, "muted");
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box, 1);
    }
    connect(m_sheet, &QComboBox::activated, this, &ImportDialog::showTable);
    connect(m_kind, &QComboBox::activated, this,
            [this](int index) { remap(mappingFor(table(), static_cast<ImportKind>(index), currency())); });
    for (const QComboBox* box : {m_decimal, m_dates})
        connect(box, &QComboBox::activated, this, &ImportDialog::tryOut);
    return row;
}

const SourceTable& ImportDialog::table() const
{
    return m_tables->at(static_cast<std::size_t>(m_sheet->currentIndex()));
}

const CurrencyInfo& ImportDialog::currency() const
{
    return currencyOf(m_workspace.document().committed());
}

void ImportDialog::showTable()
{
    const std::optional<ImportKind> kind =
        m_wanted ? m_wanted : kindOf(table(), QFileInfo(m_name).completeBaseName().toStdString(), currency());
    const std::optional<Mapping> before = remembered(table());
    const QPoint notation =
        before ? QSettings().value(settingFor(table().rows[before->headings]) + "Notation").toPoint() : QPoint();
    m_decimal->setCurrentIndex(std::clamp(notation.x(), 0, 2));
    m_dates->setCurrentIndex(std::clamp(notation.y(), 0, 2));
    // The same headings may serve sites, candidates, demand and hubs, and then the file's name tells which.
    const bool isOther = before &&
                         ((kind > ImportKind::Sites && kind <= ImportKind::Hubs) || kind == ImportKind::Reference) &&
                         kind != before->kind;
    remap(before && !isOther ? *before : mappingFor(table(), kind.value_or(ImportKind::Sites), currency()));
}

void ImportDialog::remap(Mapping mapping)
{
    m_mapping = std::move(mapping);
    m_kind->setCurrentIndex(static_cast<int>(m_mapping.kind));
    m_preview->display(table(), m_mapping);
    tryOut();
}

void ImportDialog::tryOut()
{
    m_mapping.decimal = std::array<std::optional<char>, 3>{std::nullopt, '.', ','}.at(
        static_cast<std::size_t>(m_decimal->currentIndex()));
    m_mapping.dates = m_dates->currentIndex() == 0 ? std::nullopt
                                                   : std::optional(static_cast<DateOrder>(m_dates->currentIndex() - 1));
    m_outcome.reset();
    say(tr("Checking…"), "muted");
    const Document& document = m_workspace.document();
    m_errand.start([this, tables = m_tables, rows = &table(), mapping = m_mapping, plan = document.committed(),
                    library = &document.library()](const Errand::Line& line) {
        line.post([this, outcome = importTable(plan, *rows, mapping, *library)] {
            m_outcome = outcome;
            QStringList notes;
            for (const Text& note : outcome.notes)
                notes << "• " + shown(note);
            say(shown(summaryOf(outcome, m_mapping.kind)), "", notes);
        });
    });
}

void ImportDialog::say(const QString& outcome, const char* role, const QStringList& notes)
{
    m_summary->setText(outcome);
    setRole(m_summary, role);
    m_notes->setPlainText(notes.join('\n'));
    m_import->setEnabled(m_outcome.has_value());
}

void ImportDialog::accept()
{
    if (!m_outcome)
        return;
    const Imported outcome = *m_outcome;
    try {
        Document& document = m_workspace.document();
        const QString description = tr("Import %1").arg(m_name);
        if (m_mapping.kind == ImportKind::Reference)
            document.applyToProject(
                description, withLandmarks(document.project(), excerpt(m_name.toStdString()), outcome.landmarks));
        else
            document.apply(description, outcome.plan);
    } catch (const InputError& error) {
        say(sentence(error), "violation");
        return;
    }
    remember(table(), m_mapping, {m_decimal->currentIndex(), m_dates->currentIndex()});
    emit imported(m_summary->text(), outcome.objects);
    QDialog::accept();
}

} // namespace rackatlas
