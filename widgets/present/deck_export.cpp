#include "widgets/present/deck_export.h"

#include "core/database/files.h"
#include "widgets/dialogs/messages.h"
#include "widgets/document/document.h"
#include "widgets/present/slide_facts.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QProgressDialog>

namespace rackatlas {

DeckExport::DeckExport(QWidget* window, const Document& document, std::vector<View> views, QString path,
                       BackdropLayers layers)
    : QObject(window),
      m_window(window),
      m_library(document.library()),
      m_project(document.project()),
      m_cache(document.scenarioResults()),
      m_views(std::move(views)),
      m_path(std::move(path)),
      m_writer(m_project.cover, m_views.size(), document.library(),
               {.title = document.title(), .dark = currentTheme().dark, .layers = layers}),
      m_progress(
          new QProgressDialog(tr("Writing the deck…"), tr("Cancel"), 0, static_cast<int>(m_views.size()), window))
{
    m_progress->setWindowTitle(tr("Export the deck"));
    m_progress->setMinimumDuration(700);
    m_progress->setValue(0);
    connect(m_progress, &QProgressDialog::canceled, this, [this] { m_stop.request_stop(); });
    startPage();
}

DeckExport::~DeckExport()
{
    m_stop.request_stop();
}

/// Its studies run on another thread, and it is painted on this one.
void DeckExport::startPage()
{
    m_pool.start([this, view = m_views.at(m_writer.pages())] {
        std::shared_ptr<const SlideFacts> facts;
        const QString failure =
            failureOf([&] { facts = factsOf(m_project, view, *m_cache, m_library, {}, m_stop.get_token()); });
        QMetaObject::invokeMethod(this, [this, facts, failure] { addPage(facts, failure); });
    });
}

void DeckExport::addPage(const std::shared_ptr<const SlideFacts>& facts, QString failure)
{
    const bool goesOn = facts && !m_stop.stop_requested();
    if (goesOn) {
        m_writer.add(facts);
        if (m_writer.pages() < m_views.size()) {
            m_progress->setValue(static_cast<int>(m_writer.pages()));
            startPage();
            return;
        }
        failure = failureOf([this] { replaceFile(m_path.toStdString(), m_writer.finish().toStdString()); });
    }
    delete m_progress;
    if (!failure.isEmpty())
        showError(m_window, tr("The deck could not be written."), failure);
    else if (goesOn)
        emit written();
    deleteLater();
}

} // namespace rackatlas
