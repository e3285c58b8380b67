#pragma once

#include "core/evaluation/scenario_results.h"
#include "widgets/present/deck_pdf.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

class QProgressDialog;

namespace rackatlas {

class Document;

/// Writes a document's deck as it is now, with progress, and then deletes itself. A message says why if it cannot.
class DeckExport : public QObject {
    Q_OBJECT
public:
    DeckExport(QWidget* window, const Document& document, std::vector<View> views, QString path,
               BackdropLayers layers = {});
    ~DeckExport() override;

signals:
    void written();

private:
    void startPage();
    void addPage(const std::shared_ptr<const SlideFacts>& facts, QString failure);

    QWidget* m_window;
    const Library& m_library;
    Project m_project;
    std::shared_ptr<ScenarioResults> m_cache;
    std::vector<View> m_views;
    QString m_path;
    DeckWriter m_writer;
    QProgressDialog* m_progress;
    std::stop_source m_stop;
    /// Last, so that it waits for its work before the rest goes.
    QThreadPool m_pool;
};

} // namespace rackatlas
